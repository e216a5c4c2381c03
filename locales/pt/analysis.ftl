percent = { $value }%
analysis-first = Início
analysis-back = Recuar
analysis-next = Avançar
analysis-last = Fim
analysis-empty = Faz uma jogada no tabuleiro para começar, ou monta uma posição em «A partida».
analysis-engine = Motor
analysis-engine-help = Hipóteses e melhores sequências.
analysis-depth = Joga { side } · profundidade { $depth }
analysis-won = Vitória
analysis-drawn = Empate
analysis-lost = Derrota
analysis-comment = Comentário
analysis-comment-label = A tua nota sobre esta posição
analysis-set-up = Montar uma posição
analysis-share-link = Partilhar um link
analysis-import = Importar ou exportar partidas
analysis-to-move = Quem joga
analysis-start-position = Posição inicial
analysis-percent-help = As percentagens são resultados esperados: as vitórias mais metade dos empates.
analysis-breakdown = Os { $score }% de { side } são { $win }% de vitórias e { $draw }% de empates.
analysis-fair-play = O motor, a revisão e o livro de aberturas ficam desligados até esta partida online acabar.
analysis-moves-again = Grand slam: { side } volta a jogar, para alimentar o adversário.
analysis-panel =
    { $panel ->
       *[moves] Jogadas
        [engine] Motor
        [review] Revisão
        [openings] Aberturas
    }
analysis-helped = Ainda estás a jogar esta partida, por isso o motor conta aqui como ajuda: uma vitória não dá estrela.
analysis-declared = É o resultado declarado: as jogadas não chegam até ele.
analysis-bad-record = Não foi possível ler este registo. { $cause }

## Editing

analysis-undo = Anular
analysis-redo = Refazer
analysis-note = Nota
analysis-draw = Setas
analysis-edit-move = Editar
analysis-done = Concluir
analysis-promote = Promover esta variante
analysis-make-main = Tornar linha principal
analysis-replace = Substituir esta jogada
analysis-replace-with = Substituir { $played } por
analysis-keeps-all = mantém todas as jogadas seguintes
analysis-keeps =
    { $kept ->
        [0] não mantém nenhuma jogada seguinte
       *[other] mantém { $kept } das { $later } jogadas seguintes
    }
analysis-replaced =
    { $lost ->
        [0] A jogada foi substituída.
        [one] A jogada foi substituída. Uma jogada seguinte deixou de ser possível e foi apagada.
       *[other] A jogada foi substituída. { $lost } jogadas seguintes deixaram de ser possíveis e foram apagadas.
    }
analysis-remove-codes = Retirar os outros sinais
analysis-before-label = Antes da jogada
analysis-delete = Apagar a partir daqui
analysis-deleted = A jogada e todas as seguintes foram apagadas.
analysis-put-back = Repor
analysis-copied = A partida que foi jogada mantém as suas jogadas. Esta passa a ser uma cópia, guardada em Partidas como estudo.
analysis-keys = Teclas: setas para navegar, M para este menu, N para uma nota, P para promover, Shift+P para a linha principal, Delete para apagar, e Ctrl+Z ou Ctrl+Y para anular ou refazer.
analysis-glyphs = Classificar
analysis-glyph =
    { $glyph ->
        [brilliant] Brilhante
       *[good] Boa
        [interesting] Interessante
        [dubious] Duvidosa
        [mistake] Erro
        [blunder] Erro grave
    }
analysis-draw-help = Escolhe duas casas para fazer uma seta, ou a mesma duas vezes para fazer um círculo.
analysis-erase = Apagar tudo
analysis-colour =
    { $colour ->
       *[green] Verde
        [red] Vermelho
        [blue] Azul
        [yellow] Amarelo
    }
analysis-ring = { analysis-colour }: círculo à volta de { $pit }.
analysis-arrow = { analysis-colour }: seta de { $from } para { $to }.

## The game

analysis-new = Nova análise
analysis-save = Guardar em Partidas
analysis-saved = Guardada em Partidas.
analysis-details = Jogadores, prova e resultado
analysis-tag =
    { $tag ->
       *[South] Sul
        [North] Norte
        [Event] Prova
        [Site] Local
        [Date] Data
        [Round] Ronda
    }
analysis-round = ronda { $round }
analysis-result = Resultado
analysis-finish =
    { $finish ->
       *[none] Por terminar
        [declared] Pontuação final
        [count] Filas contadas
        [draw] Empate por acordo
        [south-resigned] Sul desistiu
        [north-resigned] Norte desistiu
        [south-time] Sul perdeu por tempo
        [north-time] Norte perdeu por tempo
    }
analysis-seeds-of = Sementes: { $name }
analysis-score-help = No máximo 48 sementes ao todo. Se só sabes quem ganhou, escreve 1 e 0.
analysis-score-not-saved = O resultado não mudou: a pontuação final precisa de dois números, no máximo 48 ao todo.
analysis-play-from = Jogar a partir daqui
analysis-online = Online
analysis-side-to-move = { side } (tem a vez)
analysis-play = Jogar

## Setting up

analysis-store = Depósito de { side }
set-up-tap = Cada toque
set-up-rest = O resto
set-up-empty = Esvaziar
set-up-clear = Limpar
set-up-start = Início
set-up-apply = Analisar
set-up-south-pits = Casas de Sul
set-up-text = Ou então escreve ou cola uma posição
set-up-left =
    { $seeds ->
        [1] Falta colocar { $seeds } semente.
       *[other] Falta colocar { $seeds } sementes.
    }
set-up-ready = As 48 sementes estão colocadas.
set-up-none-left = Já não há sementes: retira algumas primeiro.
set-up-won = O depósito de { side } tem 25 ou mais: a partida acabou.
set-up-stuck = É a vez de { side }, que não tem nenhuma jogada válida.

## Opening explorer

explorer-reading = A ler as tuas partidas…
explorer-column =
    { $column ->
       *[move] Jogada
        [score] Livro
        [depth] Prof.
        [games] Tuas
        [results] V / E / D
    }
explorer-help = Resultado esperado e resultados obtidos por { side }. A profundidade é o número de jogadas que o livro ainda tem.
explorer-book-told = Resultado esperado de { $score }%, profundidade { $depth } no livro.
explorer-own-told =
    { $games ->
        [0] Em nenhuma das tuas partidas.
       *[other] Em { $games } das tuas partidas. Vitórias: { $won }. Empates: { $drawn }. Derrotas: { $lost }.
    }
explorer-out-of-book = Esta posição não está no livro.
explorer-abapa-only = O livro serve só para o Abapa. As tuas partidas com estas regras continuam a contar.
explorer-failed = O livro ainda não está neste dispositivo, e não foi possível transferi-lo.

## Publishing

analysis-publish = Partilhar, exportar ou imprimir
analysis-copy-position = Copiar a posição
publish-print = Imprimir com diagramas
publish-position = Esta posição
publish-share-picture = Partilhar
publish-png = PNG
publish-svg = SVG
publish-no-png = Este navegador não conseguiu desenhar a imagem. Experimenta SVG.
publish-exercise = Criar um exercício
print-after = Depois de { $played }
share-long = Com as notas, esta partida dá um link de { $length } caracteres. Algumas aplicações cortam as mensagens aos 2000.
share-too-large = A partida é demasiado grande para um link, que leva 100 000 caracteres ou um registo de 1 MB. É preciso um ficheiro.
share-file = Guardar o ficheiro, com tudo
share-moves = Partilhar só as jogadas, sem nomes nem notas
share-anyway = Partilhar o link comprido

## Learn from your mistakes

mistakes-title = Aprender com os erros
mistakes-of-side = Corrigir os erros de { side }
mistakes-count = { $number } de { $total }
mistakes-ask = Aqui, { side } jogou { $pit }, o que foi um erro. Descobre uma jogada melhor.
mistakes-wrong =
    { $pit } não serve: { $seeds ->
        [0] depois de { $line },
        [1] { $line } perde { $seeds } semente, e
       *[other] { $line } perde { $seeds } sementes, e
    } o teu resultado esperado desce de { $best }% para { $score }%.
mistakes-best = Sim: { $pit } é a melhor jogada.
mistakes-good = Sim: { $pit } também serve. O motor escolhe { $best }.
mistakes-answer = A melhor jogada é { $pit }.
mistakes-again =
    Esta posição volta { $days ->
        [1] amanhã
       *[other] daqui a { $days } dias
    }.
mistakes-show = Mostrar a resposta
mistakes-next = Seguinte
mistakes-score = Certas à primeira: { $right } de { $total }.
mistakes-more-due = Para hoje, ainda tens mais { $count }.
mistakes-next-due =
    Só voltas a ter erros para rever { $days ->
        [1] amanhã
       *[other] daqui a { $days } dias
    }.
mistakes-none = Não há erros à espera. Revê uma das tuas partidas para encontrar alguns.
mistakes-go-on = Continuar a treinar
mistakes-back = Voltar à partida

## Review

review-start = Rever esta partida
review-running = A rever…
review-done = A revisão está pronta.
review-graph = Hipóteses de vitória ao longo da partida. As jogadas que as alteraram estão na lista abaixo.
review-turning-point = Momento decisivo: { $played }
review-counts =
    { $inaccuracies ->
        [1] { $inaccuracies } imprecisão
       *[other] { $inaccuracies } imprecisões
    }, { $mistakes ->
        [1] { $mistakes } erro
       *[other] { $mistakes } erros
    }, { $blunders ->
        [1] { $blunders } erro grave
       *[other] { $blunders } erros graves
    }
review-judgement =
    { $judgement ->
        [inaccuracy] uma imprecisão
       *[mistake] um erro
        [blunder] um erro grave
    }
review-finding = { $played } é { review-judgement } de { side }.
review-best = Melhor
review-show = Mostrar
review-retry = Jogar de novo
review-about = O motor verifica todas as jogadas, avalia a precisão de cada lado e encontra o momento decisivo.
review-accuracy = { $value }% de precisão
review-write = Anotar na partida
new-opponent = Adversário
