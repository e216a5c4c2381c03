side =
    { $side ->
       *[south] Sud
        [north] Nord
    }
pit-name = { $letter } de { side }
player-you = Vous
player-computer = Ordinateur
player-elsewhere = Votre adversaire
level-label = Niveau { $level } · { $name }
level-name =
    { $level ->
       *[1] Graine
        [2] Pousse
        [3] Arbuste
        [4] Jardinier
        [5] Semeur
        [6] Moissonneur
        [7] Stratège
        [8] Sage
        [9] Maître
        [10] Baobab
    }

board-label = Plateau d’awalé
board-pit =
    { $pit }, { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }.
board-pit-outlook =
    { $seeds ->
        [0] Arrive en { $landing }.
       *[other] Arrive en { $landing } et récolte { $seeds } graines.
    }
board-pit-gives = En donne { $seeds }.
board-pit-owner = Appartient à { side }.
board-store =
    Grenier de { side }, { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }
board-mark =
    { $kind ->
        [hint] Coup suggéré.
        [chosen] Choisi. Appuyez encore pour le jouer.
       *[focus] Mis en évidence.
        [danger] En danger.
        [good] Meilleur coup :
        [fair] Coup jouable :
        [poor] Coup faible :
    } { $label }

told-move =
    { side } sème { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    } depuis { $letter }, jusqu’en { $landing }.
told-relay = { side } sème depuis { $letter } en { $laps } poignées, jusqu’en { $landing }.
told-given = Récoltées : { $seeds }. Données : { $given }. { $score }.
told-row = { $side } : { $pits }. Grenier : { $store }.
told-turn = À { side } de jouer.
slam-cancelled = Le coup { $letter } aurait pris toutes les graines adverses (un « grand chelem ») : il n’en prend donc aucune.

refused-value = « { $name } » ne peut pas valoir « { $found } ». Valeurs possibles : { $expected }.
refused-screen = Il n’y a pas de page « { $name } » : voici le plateau.

level-gentle = Adversaire indulgent
tradition-name =
    { $rules ->
       *[abapa] Abapa
        [slam-forbidden] Chelem interdit
        [slam-captures] Chelem valide
        [ouril] Ouril
        [nam-nam] Nam-Nam
    }
slam-captured = Grand chelem : le coup { $letter } a pris toutes les graines adverses.
slam-moves-again = { slam-captured } À l’ouril, { side } rejoue pour nourrir.
told-capture = { $seeds } graines récoltées. { $score }.
