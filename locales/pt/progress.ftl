progress-next = E agora?
progress-next-mistakes =
    { $count ->
        [1] Corrigir um dos teus erros
       *[other] Corrigir { $count } dos teus erros
    }
progress-next-lesson = Fazer uma lição: { $name }
progress-next-theme = Treinar um tema: { puzzles-theme }
progress-next-review = Rever os teus jogos
progress-next-weakness = Treinar um ponto fraco: { $topic }
progress-next-level = Jogar: { $name }
progress-next-puzzle = Resolver um desafio
progress-days =
    { $days ->
        [1] dia de jogo até agora
       *[other] dias seguidos
    }

progress-playing = Pontuação de jogo
progress-playing-about = Contam as partidas de Abapa contra os dez níveis, com o início habitual e sem dicas, treinador nem jogadas anuladas. Não é uma classificação de clube.
progress-like-level = perto do nível { $level }
progress-games =
    Com base { $count ->
        [1] numa partida
       *[other] em { $count } partidas
    }{ $kind ->
        [early] , por isso ainda pode mudar muito.
       *[settled] .
    }
progress-chart = De { $first } para { $last } desde { $date }. Máximo: { $best }.

progress-puzzles = Pontuação nos desafios
progress-no-puzzles = Resolve um desafio para teres pontuação.
progress-puzzle-level = perto da dificuldade { $level }
progress-not-rated = Ainda não tens. Uma série não conta: tenta um desafio avulso.
progress-solved = Resolvidos: { $count }. Melhor série: { $streak }.

progress-ladder = A escada
progress-ladder-about = Vence um adversário sem ajuda para ganhares a estrela dele. Cada número é a pontuação desse adversário.

progress-themes = Temas
progress-themes-about = Desafios resolvidos à primeira. Um tema aparece depois de tentares três desafios.
progress-strong = Os teus pontos fortes
progress-weak = Vale a pena treinar
progress-theme-score = { $solved } de { $tried }
progress-private = Tudo isto é calculado no teu dispositivo e nunca sai de lá.
progress-results-about = Só contam as partidas de Abapa com o início habitual.
