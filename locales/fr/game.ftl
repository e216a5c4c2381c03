side =
    { $side ->
       *[south] Sud
        [north] Nord
    }
pit-name = { $letter } de { side }
player-you = Vous
player-computer = Ordinateur
player-friend = Votre adversaire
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
level-about =
    { $level ->
       *[1] Il débute et rate beaucoup de choses. Idéal pour commencer.
        [2] Il aime récolter, et oublie de se défendre.
        [3] Il voit les menaces évidentes, mais guère plus loin.
        [4] Il anticipe un peu. Les étourderies se paient.
        [5] Un joueur régulier, qui tend de petits pièges.
        [6] Il compte avec soin et attend les grosses récoltes.
        [7] Il prévoit loin, mais se laisse parfois surprendre.
        [8] Patient et précis. Il vous faudra un plan.
        [9] Très fort, de l’ouverture à la dernière graine.
        [10] Le moteur à pleine force. Faire nulle est un exploit.
    }
rule-name =
    { $rule ->
       *[standard] Standard
        [repetition] Répétition
    }
rule-about =
    { $rule ->
       *[standard] Sans vainqueur après 240 coups, chacun ramasse son camp.
        [repetition] Comme en club : si une position revient, chacun ramasse son camp.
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
board-store =
    Grenier de { side }, { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }
board-mark =
    { $kind ->
        [hint] Coup suggéré.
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
told-capture = { $seeds } graines récoltées. Sud { $south }, Nord { $north }.
told-row = { $side } : { $pits }. Grenier : { $store }.
told-turn = À { side } de jouer.
slam-cancelled = Le coup { $letter } aurait pris toutes les graines adverses (un « grand chelem ») : il n’en prend donc aucune.

result-draw = Partie nulle
result-side-wins = { $side } gagne
ending-majority = { $side } a récolté { $seeds } graines, plus de la moitié des 48.
ending-no-seeds = { $side } n’a plus de graines à jouer : chacun ramasse son camp.
ending-cannot-feed = { $side } ne peut pas nourrir l’adversaire : chacun ramasse son camp.
ending-move-limit = Les 240 coups sont joués : chacun ramasse son camp.
ending-repetition = La position s’est répétée : chacun ramasse son camp.
ending-agreement = Arrêt d’un commun accord : chacun ramasse son camp.
ending-resignation = { $side } a abandonné. Le score est celui des greniers.
ending-time = { $side } a perdu au temps. Le score est celui des greniers.
ending-draw = Les deux joueurs ont convenu de la nulle. Le score est celui des greniers.

refused-slam = Le trou { $letter } prendrait toutes les graines de l’adversaire, ce que ces règles interdisent.
refused-single-seed = Le trou { $letter } n’a qu’une graine : à l’ouril, il faut d’abord jouer un trou plus garni.
refused-game-over = La partie est déjà terminée.
refused-wrong-side = Le trou { $letter } appartient à { side }, et c’est à l’autre camp de jouer.
refused-empty = Le trou { $letter } est vide : il n’y a rien à semer.
refused-must-feed = L’adversaire n’a plus de graines et doit être nourri, mais le trou { $letter } n’atteint pas son camp.
refused-field-count = Une position compte 15 éléments séparés par des tirets ; celle-ci en a { $count }.
refused-field = L’élément { $field } de la position n’est pas un nombre de graines.
refused-turn = Une position se termine par le camp qui a le trait, S ou N.
refused-total = Une position doit compter 48 graines ; celle-ci en compte { $seeds }.
refused-letter = Le coup { $number }, « { $found } », n’est pas la lettre d’un trou.
refused-move = Le coup { $number } n’est pas permis. { $cause }
refused-value = « { $name } » ne peut pas valoir « { $found } ». Valeurs possibles : { $expected }.
refused-no-such-game = Cette partie n’est pas enregistrée dans ce navigateur.
refused-screen = Il n’y a pas de page « { $name } » : voici le plateau.
refused-link = Impossible d’ouvrir ce lien. { $cause }
