# Text that shows without the app. The build copies it into the page: plain text, with no placeables.

site-name = Oware
site-title = Oware: jogar, estudar e aprender
site-description = Joga oware e ouril (ouri) contra o computador ou um amigo. Lições, desafios e análise. É gratuito, não precisa de conta e funciona sem Internet.
site-picture = Um tabuleiro de oware em madeira talhada, com sementes nas doze casas
site-reload = Recarregar

site-script-title = O Oware precisa de JavaScript
site-script = Ativa o JavaScript neste site e recarrega. Numa moldura com sandbox, o dono do site tem de adicionar allow-scripts e allow-same-origin.
site-rules = Ler as regras do oware
site-wasm-title = O Oware precisa de WebAssembly
site-wasm = O WebAssembly está desativado ou não existe neste navegador. Atualiza-o, ou exclui este site do modo de bloqueio ou de alta segurança, e recarrega.
site-download-title = Não foi possível transferir o Oware
site-download = Verifica a ligação e recarrega. As tuas partidas estão a salvo.
site-sandbox-title = Esta moldura é demasiado restrita para o Oware
site-sandbox = O dono do site tem de adicionar allow-scripts e allow-same-origin ao atributo sandbox da moldura.
site-file-title = O Oware precisa de um servidor web
site-file = Não funciona a partir de um ficheiro. Põe esta pasta num alojamento estático, ou usa «make run».
site-panic-title = Algo correu mal
site-panic = O Oware parou. Recarrega para continuar a partir da última jogada guardada.
site-stalled-title = A transferência parou
site-stalled = Verifica a ligação.
site-retry = Tentar de novo
site-old-title = Este navegador é demasiado antigo para o Oware
site-old = Atualiza-o, no mínimo, para o Safari 15.4, o Chrome 100 ou o Firefox 100.
