# *Stars* mark a pit's letter or a key word. The solver is always South.

## Shared by lessons and puzzles

exercise-hint = Dica
exercise-show = Mostrar a jogada
exercise-answer = Joga *{ $pit }*.
exercise-retry = Tentar de novo
exercise-share = Partilhar um link
exercise-reply = { $seeds ->
        [0] Norte responde com *{ $pit }*.
       *[other] Norte responde com *{ $pit }* e captura { $seeds } sementes.
    }
exercise-sequel = Segue-se { $moves }.
exercise-lost = Perdes a partida.
exercise-drawn = A partida acaba empatada.
exercise-capture-missed = Deixaste passar uma captura maior.
exercise-too-generous = Semeaste na fila de Norte mais do que era preciso.
exercise-no-win = Já não consegues chegar às 25 sementes a tempo.
exercise-slower-win = Ainda podias ganhar, mas mais devagar.
exercise-now-drawn = Com as melhores jogadas, agora é empate.
exercise-now-lost = Com as melhores jogadas, agora ganha Norte.
exercise-likely-lost = Agora é provável que Norte ganhe.
exercise-not-yours = A casa { $pit } é do adversário. As tuas são as seis mais perto de ti.
exercise-again = Resolver outra vez
exercise-no-such-lesson = Não há nenhuma lição nem treino com o nome «{ $id }».
exercise-ahead = { $seeds ->
        [0] No fim, não ganhas nada.
        [1] Na melhor das hipóteses, ganhas só uma semente.
       *[other] Na melhor das hipóteses, ganhas só { $seeds } sementes.
    }
exercise-behind = { $seeds ->
        [1] Feitas as contas, essa jogada custa-te uma semente.
       *[other] Feitas as contas, essa jogada custa-te { $seeds } sementes.
    }

## Puzzles

puzzles-title = Desafio { $id }
puzzles-daily-title = Desafio do dia
puzzles-easy-title = Desafio fácil do dia
puzzles-difficulty = Dificuldade { $puzzle }
puzzles-unrated = Não pontua: esta solução não é a melhor
puzzles-levels = Dificuldade { $puzzle } · O teu nível: { $solver }
puzzles-unknown = O desafio «{ $id }» não existe, por isso aqui tens outro.
puzzles-unknown-topic = O tema «{ $name }» não existe, por isso aqui tens um pouco de tudo.
puzzles-daily = Do dia
puzzles-easy = Fácil
puzzles-streak = Série
puzzles-more = Mais
puzzles-hint-costs = Dica (conta como erro)
puzzles-analyse-unsolved = Análise (o desafio deixa de pontuar)
puzzles-abapa = Os desafios seguem sempre as regras Abapa.
puzzles-abapa-short = Regras Abapa
puzzles-themes = Temas
puzzles-analyse = Análise
puzzles-skip = Saltar
puzzles-next = Desafio seguinte
puzzles-count = Resolvidos: { $solved } de { $total }

puzzles-goal-gain = { $moves ->
        [1] Ganha { $seeds } sementes numa jogada.
       *[other] Ganha { $seeds } sementes em { $moves } jogadas.
    }
puzzles-goal-hold = { $moves ->
        [1] Descobre a única jogada que não perde sementes.
       *[other] Faz { $moves } jogadas sem perder sementes.
    }
puzzles-goal-win = { $moves ->
        [1] Ganha a partida numa jogada.
       *[other] Ganha a partida em { $moves } jogadas.
    }
puzzles-terms = { $aim ->
       *[gain] Tudo o que Norte capturar conta contra ti.
        [hold] Norte leva tudo o que deixares exposto.
        [win] { $moves ->
            [1] São precisas 25 sementes para ganhar.
           *[other] Norte vai resistir o mais que puder.
        }
    }
puzzles-going-well = { $moves ->
        [0] Já está!
        [1] Boa. Falta uma jogada.
       *[other] Boa. Faltam { $moves } jogadas.
    }
puzzles-solved = Resolvido.
puzzles-given-away = Viste a resposta, por isso não conta entre os que resolveste.
puzzles-solved-unaided = Resolvido à primeira!
puzzles-won = Ganhaste por { $south }–{ $north }.

puzzles-theme = { $theme ->
       *[any] Um pouco de tudo
        [capture] Captura simples
        [chain] Cadeia
        [kroo] Kroo
        [threat] Ameaça discreta
        [sacrifice] Sacrifício
        [defence] Defesa
        [grand-slam] Grand slam
        [feeding] Alimentar
        [starving] Sem jogada possível
        [endgame] Final
    }
puzzles-idea = { $theme ->
       *[capture] Aponta a uma casa com 1 ou 2 e vê a resposta de Norte.
        [chain] Várias casas vizinhas podem cair juntas.
        [kroo] Conta onde termina um kroo na segunda volta.
        [threat] Não captures já. Prepara primeiro a captura.
        [sacrifice] Deixa Norte capturar primeiro: vais recuperar mais.
        [defence] Conta onde termina cada uma das casas de Norte.
        [grand-slam] Lembra-te de que quem leva tudo não captura nada.
        [feeding] Uma fila vazia tem de ser alimentada. Tira partido disso.
        [starving] Se não for possível alimentar, ficas com a tua fila.
    }

## The streak

streak-title = Série: { $length }
streak-over-title = Fim da série: { $length }
streak-detail = Dificuldade { $puzzle } · O teu recorde: { $best }
streak-intro = Os desafios vão ficando mais difíceis, até ao teu primeiro erro.
streak-hint = Dica (termina a série)
streak-analyse = Análise (termina a série)
streak-again = Nova série
streak-praise = { $length ->
        [1] *Resolvido!* A tua série começou.
       *[other] *Resolvido!* Já vão { $length } seguidos.
    }
streak-record = *Série de { $length }:* é o teu novo recorde!

## A teacher's own exercise

assignment-title = Exercício
assignment-conditions = { $side ->
       *[south] Joga Sul
        [north] Joga Norte
    }{ $rules ->
       *[abapa] {""}
        [slam-forbidden] {" "}· Grand slam proibido
        [slam-captures] {" "}· Grand slam com captura
        [ouril] {" "}· Ouril
    }
assignment-best-move = Descobre a melhor jogada.
assignment-right = *Certo!*
assignment-right-too = *Certo!* { $count ->
        [1] { $pits } também está certa.
       *[other] Estas também estão certas: { $pits }.
    }
assignment-wrong = *{ $pit }* não é a resposta. Vê melhor.
assignment-punished = *{ $pit }* não é a resposta: a seguir, *{ $reply }* captura { $seeds } sementes.
assignment-either = { $first } ou { $last }
assignment-refused = Não é possível abrir este exercício. { $cause }
assignment-unknown-rules = As regras têm de ser abapa, slam-forbidden, slam-captures ou ouril.
assignment-game-over = Nesta posição, a partida já acabou.
assignment-no-answer = Não indica nenhuma jogada como resposta.
assignment-not-a-move = A resposta «{ $found }» não é uma jogada válida nesta posição.
assignment-long-question = A pergunta tem mais de { $most } caracteres.

compose-title = Criar um exercício
compose-question = A tua pergunta
compose-position = Posição
compose-choose = Toca em cada casa que aceitas como resposta.
compose-accepted = Respostas aceites: { $pits }. Toca numa casa para a juntar ou retirar.
compose-try = Experimentar
compose-embed = Incorporar
compose-set-up = Alterar na Análise
compose-back = Usar esta posição no teu exercício

## The worksheet

sheet-title = Ficha de trabalho
sheet-open = Ficha para imprimir
sheet-add = Juntar à ficha
sheet-added = Adicionado. A ficha já tem { $count }.
sheet-show = Mostrar
sheet-full = Uma ficha tem, no máximo, { $most } exercícios.
sheet-theme = Tema
sheet-difficulty = Dificuldade
sheet-easy = Fácil
sheet-medium = Média
sheet-hard = Difícil
sheet-add-some = Juntar { $count ->
        [3] três
        [6] seis
       *[other] { $count }
    } desafios
sheet-few = { $count ->
        [0] Não há mais desafios com esse tema e essa dificuldade.
        [1] Só havia mais um desafio com esse tema e essa dificuldade.
       *[other] Só havia mais { $count } desafios com esse tema e essa dificuldade.
    }
sheet-numbers = Desafios por número, por exemplo 12, 40
sheet-add-numbers = Juntar
sheet-no-such-puzzle = O desafio «{ $id }» não existe.
sheet-count = { $count ->
        [0] A ficha está vazia. Junta-lhe desafios ou exercícios teus.
        [1] Um exercício e uma página com a solução.
       *[other] { $count } exercícios { $pages ->
            [1] numa página
           *[other] em { $pages } páginas
        } e uma página de soluções.
    }
sheet-print = Imprimir
sheet-share-key = Link com as soluções
sheet-clear = Limpar
sheet-remove = Retirar o exercício { $number }
sheet-removed = Retirado da ficha.
sheet-undo = Anular
sheet-heading = Exercícios de oware
sheet-terms = A fila de Sul é a de baixo. As sementes que o adversário capturar contam contra ti.
sheet-name = Nome
sheet-key = Soluções
sheet-key-help = As maiúsculas são as jogadas de Sul e as minúsculas são as de Norte.
sheet-solution = { $moves } (desafio { $id })
