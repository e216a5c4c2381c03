# European Portuguese, which says “tu” to the player.
# Plurals select on [1], not [one], which for “pt” would also take 0, as in Brazil.

# This language's name for itself. The build reads this line.
language-name = Português
app-name = Oware
page-title = { $screen } · { app-name }
screen-name =
    { $screen ->
       *[play] Jogar
        [learn] Aprender
        [puzzles] Desafios
        [analysis] Análise
        [games] Partidas
        [progress] Progresso
        [rules] Regras
        [homework] Trabalhos de casa
        [settings] Definições
        [club] Clube
        [clock] Relógio
    }
screens = Ecrãs
menu = Menu
close = Fechar
cancel = Cancelar
copied = Copiado para a área de transferência.
copy-title = Copiar
copy-by-hand = O teu navegador não deixou copiar este texto. Seleciona-o e copia-o.
loading = A carregar…
download-failed = Esta parte ainda não está no teu dispositivo, e não foi possível transferi-la. A tua partida está a salvo. Verifica a ligação e tenta de novo.
language = Idioma
language-failed = Esse idioma ainda não está no teu dispositivo, e não foi possível transferi-lo. Verifica a ligação e tenta de novo.
storage-blocked = As tuas partidas, definições e progresso não estão a ser guardados: este navegador bloqueia o armazenamento. Podes continuar a jogar.
storage-full =
    Não é possível guardar { $what ->
       *[all] as tuas partidas, definições e progresso
        [games] as tuas últimas jogadas
        [settings] as tuas definições e o teu progresso
    }: o armazenamento está cheio. Podes continuar a jogar, ou apagar partidas antigas.
storage-interrupted = As tuas últimas jogadas não estão a ser guardadas: o navegador interrompeu o armazenamento. Podes continuar a jogar. Se isto continuar, guarda uma cópia e recarrega a página.
storage-unreadable = Alguns dados guardados estão danificados ou vêm de uma versão mais recente. Foram postos de parte, intactos.
engine-failed = O motor parou e não voltou a arrancar. A tua partida está a salvo.
try-again = Tentar de novo
flip-board = Virar o tabuleiro
read-board = Ler o tabuleiro com o leitor de ecrã
share-game = Partilhar esta partida
turns-waiting = { $games ->
    [1] partida em que é a tua vez
   *[other] partidas em que é a tua vez
}
