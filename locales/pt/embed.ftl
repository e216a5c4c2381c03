embed-title = Incorporar no teu site
embed-back = Voltar
embed-open = Abrir no Oware
