install = Instalar a aplicação
install-update-ready = Há uma nova versão. A tua partida fica guardada.
install-update = Atualizar
install-update-app = Atualizar a aplicação
