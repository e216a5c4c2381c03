play-new = Nova
play-undo = Anular
play-redo = Refazer
play-hint = Dica
play-more = Mais
play-menu = Esta partida
play-moves = Jogadas
play-no-moves = Ainda sem jogadas
play-tips = Passa o rato por uma casa para ver para onde iriam as sementes. Também podes jogar com as teclas 1 a 6.
play-your-move = É a tua vez
play-their-move = A jogar
play-thinking = A pensar…
play-first-move = Semeia uma das tuas casas. Captura 25 sementes para ganhar.
play-lessons = Aprender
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
tip-sowing = { $count ->
        [1] Semeaste a semente de { $pit } na casa seguinte, { $landing }.
       *[other] Semeaste { $count } sementes de { $pit }, uma em cada casa. A última caiu em { $landing }.
    }
