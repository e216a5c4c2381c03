# Where a record is at fault, then why. $found is the record’s own text.

record-line = Linha { $line }
record-line-move = Linha { $line }, jogada { $number }
record-found = { $place } («{ $found }»)
record-problem = { $place }: { $cause }

record-no-game = Não foi encontrada nenhuma partida. Uma partida tem etiquetas, uma posição ou jogadas como 1. F f 2. C b.
record-not-text = Este ficheiro não é de texto. Guarda a partida como texto simples (UTF-8) e tenta de novo.
record-too-large = O ficheiro tem mais de { $limit } MB. Divide-o e importa cada parte.

record-not-a-move = isto não é uma jogada. As de Sul são A–F, as de Norte são a–f, e as notas escrevem-se entre chavetas.
record-game-over = a partida já acabou.
record-wrong-side = é a vez do outro lado. As jogadas de Sul são as maiúsculas A–F e as de Norte são a–f.
record-empty-pit = essa casa está vazia.
record-must-feed = o adversário não tem sementes, e esta jogada não o alimenta.
record-grand-slam = com estas regras, uma jogada não pode levar todas as sementes do adversário.
record-single-seed = no ouril, não se pode jogar uma semente isolada enquanto houver uma casa com mais.
record-endless = a sementeira nunca acabaria.
record-no-beginning = as jogadas não começam no 1, e não é indicada a posição inicial.
record-other-variant = esta variante é desconhecida. A etiqueta Variant pode ser Oware Abapa, Oware Slam Forbidden, Oware Slam Captures ou Ouril.
record-unknown-ending = a etiqueta Ending tem de ser «standard» ou «repetition».
record-unclosed-tag = esta etiqueta não está fechada. O ficheiro pode estar incompleto.
record-conflicting-tag = esta etiqueta aparece duas vezes, com valores diferentes.
record-unclosed-comment = o comentário que começa aqui nunca é fechado.
record-unclosed-variation = a variante que começa aqui nunca é fechada.
record-too-many-moves = uma partida pode ter, no máximo, { $limit } jogadas.
record-too-many-variations = as variantes de uma partida podem ter, ao todo, { $limit } jogadas no máximo.
record-too-deep = as variantes podem ter, no máximo, { $limit } níveis.
record-too-many-tags = uma partida pode ter, no máximo, { $limit } etiquetas.

record-illegal-in = lendo com { $notation }, { $cause }
record-ambiguous = estas jogadas dão uma partida com { $one } e outra com { $other }. Escreve A–F para Sul e a–f para Norte, a contar da esquerda de cada jogador.
record-zero-to-eleven = não é possível ler casas numeradas de 0 a 11. Escreve A–F para Sul e a–f para Norte, a contar da esquerda de cada jogador.
record-letters-to-l = não é possível ler casas com letras de A a L. Escreve A–F para Sul e a–f para Norte, a contar da esquerda de cada jogador.
record-link-without-game = este link não descreve uma partida. Abre-o e exporta a partida a partir daí.
record-link-value = não foi possível interpretar esta parte do link.

record-position = esta posição é impossível. { $cause }
record-position-layout = Um diagrama só é lido assim: as seis casas de Norte por cima das seis de Sul, e depois o depósito de Sul, o de Norte e o lado que joga (S ou N).

## The game was read all the same

record-gain = { $captured ->
        [0] esta jogada não captura nada, embora esteja anotada uma captura.
       *[other] esta jogada captura { $captured } sementes, e não o número anotado.
    }
record-gap = a numeração dá aqui um salto, por isso podem faltar jogadas.
record-other-result = isto não corresponde às jogadas, que terminam em { $score }.
record-declared = as jogadas não chegam a este resultado, por isso fica como resultado declarado.
record-unfinished = as jogadas param antes deste resultado, por isso a partida fica por terminar.
record-notation = as jogadas foram lidas com { $notation }.
record-played-on = a partida já estava ganha, por { $score }. Fica guardada até à vitória, com as jogadas seguintes num comentário.
record-two-rows = a fila de cima foi lida como a de Norte, de f até a, e o primeiro depósito como o de Sul.
record-a-game-a-line = cada linha foi lida como uma partida. Se for tudo a mesma partida, escreve-a numa só linha.

## Other ways to name the pits

record-notation-letters = maiúsculas para Sul e minúsculas para Norte
record-notation-capitals = maiúsculas para os dois lados
record-notation-small-letters = minúsculas para os dois lados
record-notation-small-south = minúsculas para Sul e maiúsculas para Norte
record-notation-side = os números de { $first } a { $last } em cada lado
record-notation-start-and-end = dois algarismos para o início e o fim de cada jogada
record-notation-round = os números de 1 a 12 à volta do tabuleiro

## Comments in an export for Aualé. $side is the loser.

record-auale-repeat = O Aualé termina a partida numa repetição. Esta continuou assim:
record-auale-other-rules = O Aualé só joga Abapa. A partida continuou assim:
record-auale-agreement = Os jogadores combinaram parar, e cada um recolheu a sua fila.
record-auale-resigned = { $side ->
        [south] Sul desistiu, por isso ganhou Norte.
       *[north] Norte desistiu, por isso ganhou Sul.
    }
record-auale-time = { $side ->
        [south] Sul ficou sem tempo, por isso ganhou Norte.
       *[north] Norte ficou sem tempo, por isso ganhou Sul.
    }
record-auale-draw = Os jogadores concordaram em empatar.
record-auale-move-limit = Atingiu-se o limite de jogadas, e cada jogador recolheu a sua fila.

## A link that holds something packed

refused-damaged = O conteúdo está danificado, talvez por ter sido cortado. Pede-o outra vez.
refused-too-large = Tem mais do que cabe num link: 100 000 caracteres, ou 1 MB depois de descomprimido.
