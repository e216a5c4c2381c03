side =
    { $side ->
       *[south] Sul
        [north] Norte
    }
pit-name = { $letter } de { side }
player-you = Tu
player-computer = Computador
player-elsewhere = O teu adversário
level-label = Nível { $level } · { $name }
level-name =
    { $level ->
       *[1] Semente
        [2] Rebento
        [3] Arbusto
        [4] Jardineiro
        [5] Semeador
        [6] Ceifeiro
        [7] Estratega
        [8] Ancião
        [9] Mestre
        [10] Embondeiro
    }

board-label = Tabuleiro de oware
board-pit =
    { $pit }, { $seeds ->
        [1] { $seeds } semente
       *[other] { $seeds } sementes
    }.
board-pit-outlook =
    { $seeds ->
        [0] Termina em { $landing }.
       *[other] Termina em { $landing } e captura { $seeds }.
    }
board-pit-gives = Oferece { $seeds }.
board-pit-owner = Pertence a { side }.
board-store =
    Depósito de { side }, { $seeds ->
        [1] { $seeds } semente
       *[other] { $seeds } sementes
    }
board-mark =
    { $kind ->
        [hint] Jogada sugerida.
        [chosen] Escolhida. Toca outra vez para a jogar.
       *[focus] Em destaque.
        [danger] Em perigo.
        [good] Melhor jogada:
        [fair] Jogada aceitável:
        [poor] Jogada fraca:
    } { $label }

told-move =
    { side } semeia { $seeds ->
        [1] { $seeds } semente
       *[other] { $seeds } sementes
    } de { $letter } e termina em { $landing }.
told-relay = { side } semeia de { $letter } em { $laps } voltas e termina em { $landing }.
told-given = { $seeds } capturadas, { $given } oferecidas. { $score }.
told-row = { $side }: { $pits }. Depósito: { $store }.
told-turn = Joga { side }.
slam-cancelled = Grand slam: { $letter } levaria todas as sementes do adversário, por isso não leva nenhuma.

refused-value = «{ $name }» não pode ser «{ $found }». Valores aceites: { $expected }.
refused-screen = Não há nenhuma página chamada «{ $name }», por isso aqui tens o tabuleiro.

level-gentle = Adversário amigável
tradition-name =
    { $rules ->
       *[abapa] Abapa
        [slam-forbidden] Slam proibido
        [slam-captures] Slam com captura
        [ouril] Ouril
        [nam-nam] Nam-Nam
    }
slam-captured = Grand slam: { $letter } levou todas as sementes do adversário.
slam-moves-again = { slam-captured } No ouril, { side } volta a jogar, para alimentar.
told-capture = { $seeds } sementes capturadas. { $score }.
