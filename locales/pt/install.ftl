install = Instalar a aplicação
install-update-ready = Há uma nova versão. A tua partida fica guardada.
install-update = Atualizar
install-update-app = Atualizar a aplicação
install-risk = Este navegador pode apagar as tuas partidas e o teu progresso.
install-keep = Proteger
install-keep-title = Proteger as tuas partidas
