## This is me

me-question = És tu, { $name }?
me-why = As tuas partidas, a revisão e o relatório passam a ser vistos do teu lado.
me-yes = Sou eu
me-no = Não
me-search = Procurar um nome
me-nobody = Nenhuma das tuas partidas tem o nome dos jogadores. As que jogas aqui já contam como tuas.
opponent-unnamed = Sem nome

## Review all

review-all =
    { $count ->
        [1] Rever 1 partida
       *[other] Rever as { $count } partidas
    }
review-all-progress = Revistas: { $done } de { $total }
review-all-pause = Pausa
review-all-resume = Continuar
review-all-stop = Parar de rever
review-all-unstored = Não foi possível guardar uma revisão, por isso o trabalho ficou em pausa.

## Report

report-title = O teu relatório
report-about = Vê onde perdes pontos, e os teus resultados por lado, abertura e adversário.
report-playing-as = Jogas como { $names }
report-no-name = As partidas importadas contam assim que indicares o teu nome.
report-empty = Ainda não há nada para somar. Acaba uma partida aqui, ou importa as tuas.
report-unreadable = Não foi possível ler as tuas partidas.
report-finished =
    { $count ->
        [1] em 1 partida terminada
       *[other] em { $count } partidas terminadas
    }, { $reviewed } com revisão
report-games =
    { $count ->
        [1] 1 partida
       *[other] { $count } partidas
    }
report-results =
    { $won ->
        [1] 1 vitória
       *[other] { $won } vitórias
    }, { $drawn ->
        [1] 1 empate
       *[other] { $drawn } empates
    }, { $lost ->
        [1] 1 derrota
       *[other] { $lost } derrotas
    }
report-weaknesses = Onde perdes pontos
report-too-few = São precisas { $needed } partidas revistas. Tens { $count }.
report-row-too-few = { report-games }: poucas para concluir
report-by-phase = Pontos cedidos, por fase
report-by-kind = Pontos cedidos, por tipo de erro
report-points = Resultado esperado que cedes por partida, valendo 100 uma vitória. Escolhe uma linha para treinar as suas posições.
report-worst = O que te custa mais: { $topic }.
report-no-worst = Estas partidas não mostram claramente o que te custa mais.
report-phase =
    { $phase ->
       *[opening] Abertura
        [middle] Meio-jogo
        [ending] Final
    }
report-kind =
    { $kind ->
       *[missed] Capturas falhadas
        [allowed] Capturas permitidas
        [tempo] Jogadas de reserva
        [finish] Resultados desperdiçados
        [position] Jogo a longo prazo
    }
report-endings = Finais ganhos
report-slipped =
    { $slipped ->
        [1] escapou-te
       *[other] escaparam-te
    }, em { report-games } com vitória provada
report-practise = Treinar estas posições
report-practise-latest = Treinar as mais recentes
report-by-side = Resultados por lado
report-by-opening = Resultados por abertura
report-by-opponent = Resultados por adversário
report-side = Como { side }
report-opening = 1. { $first } { $reply }, como { side }
report-more = Mostrar mais
report-trend = Precisão ao longo do tempo
report-trend-about = { report-games }, de { $from } a { $to }.
report-trend-too-few = Para uma tendência são precisas { $needed } partidas revistas, jogadas em dias diferentes.
report-trend-unclear = Sem mudança clara.
report-trend-rising = As tuas partidas recentes são mais precisas do que as antigas.
report-trend-falling = As tuas partidas recentes são menos precisas do que as antigas.
report-stretch = { $accuracy }% em { report-games }, de { $from } a { $to }

## Repertoire

repertoire-title = Repertório
repertoire-list = Repertórios
repertoire-how = Escreve as tuas variantes no tabuleiro de análise e escolhe Repertório no menu.
repertoire-for = Repertório para { side }
repertoire-none = Não
repertoire-legend = Aprender este estudo como repertório
repertoire-open = Treinar e verificar
repertoire-missing = Este repertório não está neste dispositivo.
repertoire-about = Uma posição que falhes volta ao fim de 1, 3, 7 e 21 dias. As jogadas marcadas com ? ou ?? não são perguntadas.
repertoire-no-moves = Ainda não tem nenhuma jogada tua para aprender.
repertoire-due = Posições para treinar hoje: { $due } de { $count }.
repertoire-resting =
    Posições: { $count }. A próxima volta { $days ->
        [1] amanhã
       *[other] daqui a { $days } dias
    }.
repertoire-learnt = Posições: { $count }, todas aprendidas.
repertoire-drill = Treinar
repertoire-drill-again = Treinar de novo
repertoire-edit = Abrir o estudo
repertoire-back = Voltar ao repertório
repertoire-ask = O que joga aqui o teu repertório?
repertoire-in-games = Nas tuas partidas
repertoire-no-games = Nenhuma das tuas partidas deste lado passou ainda por ele.
repertoire-games = { report-games }. Saíste dele em { $you }, e os teus adversários em { $they }.
repertoire-you-left = Jogada { $number }: jogaste { $played } em vez de { $prepared }
repertoire-they-left = Jogada { $number }: o teu adversário saiu dele com { $played }
repertoire-followed = Seguido até ao fim, na jogada { $number }
repertoire-book = A opinião do livro
repertoire-book-about = Só são verificadas as posições que o livro tem.
repertoire-doubts =
    { $count ->
        [0] O livro não discorda de nenhuma das tuas jogadas.
        [1] O livro discorda de uma das tuas jogadas.
       *[other] O livro discorda de { $count } das tuas jogadas.
    }
repertoire-doubt = Jogada { $number }: { $played } cede { $points } pontos; o livro joga { $better }

## Solved endgames

solved-win-by = { side } ganha por { $most }–{ $least }
solved-win = { side } tem vitória forçada
solved-draw-by = Empate provado, 24–24
solved-draw = Empate provado
solved-about = Resolvido. A contagem de { side } após cada jogada, jogadas todas as sementes.
solved-play = Jogar contra a defesa perfeita
solved-building = A resolver o final…

## The explorer's games

explorer-whose = Partidas
explorer-mine = Eu como { side }
explorer-anyone = Todas
explorer-against = Contra
explorer-everyone = Qualquer um
explorer-help-mine = Resultado esperado para { side }, e os teus resultados. A profundidade é o número de jogadas que o livro ainda tem.
