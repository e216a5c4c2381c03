play-new = Nova
play-undo = Anular
play-redo = Refazer
play-hint = Dica
play-more = A partida
play-menu = Esta partida
play-moves = Jogadas
play-your-move = É a tua vez
play-their-move = A jogar
play-thinking = A pensar…
play-first-move = Semeia uma das tuas casas. Captura 25 sementes para ganhar.
play-count = Terminar e contar
play-resign = Desistir
play-clock-pause = Parar os relógios
play-clock-start = Pôr os relógios a contar
play-paused = Em pausa

new-title = Nova partida
play-no-tips = Sem conselhos
play-wins =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }
play-round = Ronda { $number }
tip-sowing = { $count ->
        [1] Semeaste uma semente na casa seguinte, que está assinalada.
       *[other] Semeaste { $count } sementes, uma em cada casa. A última caiu na casa assinalada.
    }
play-friend = A dois
play-names = Nomes dos jogadores
play-look-back = Ver a jogada anterior
play-look-forward = Ver a jogada seguinte
play-short-of-time = { $name }: o tempo está a acabar.
