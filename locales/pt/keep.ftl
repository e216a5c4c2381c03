# Installing, and saving files.

install-step-share = Toca no botão Partilhar do navegador. Pode estar dentro de «…».
install-step-add = Escolhe «Adicionar ao ecrã principal» e depois «Adicionar».
install-step-open = Abre o Oware pelo novo ícone. A partir daí, funciona sem Internet.
install-own-storage = A aplicação instalada começa sem partidas guardadas. Para levares as tuas, faz uma cópia de segurança em Partidas e restaura-a na aplicação.

keep-copied = Este navegador não transfere ficheiros, por isso o texto foi copiado. Cola-o numa nota para o guardar.
keep-no-download = Este navegador não transfere ficheiros. Abre o jogo no Chrome, no Safari ou no Firefox, e leva as tuas partidas numa cópia de segurança.
keep-understood = OK
