## The notice and the menu

play-analyse = Ouvrir dans l’analyse
play-the-computer = L’ordinateur
play-last-move =
    { $who ->
        [you] Vous avez
       *[named] { $name } a
    } joué le trou { $letter }{ $seeds ->
        [0] .
       *[other] {" "}et récolté { $seeds } graines.
    }
play-must-feed = L’autre camp n’a plus de graines : { $who ->
        [you] vous devez
       *[named] { $name } doit
    } le nourrir par un coup qui l’atteint.
play-moves-left =
    { $moves ->
        [one] Encore { $moves } coup avant le décompte.
       *[other] Encore { $moves } coups avant le décompte.
    }
play-anyway = Jouer quand même
play-win-proven = Votre victoire est désormais assurée.
play-finish = Finir pour moi
play-finishing = L’ordinateur conclut pour vous…
play-stop-finishing = Reprendre la main
play-send-prompt = Envoyez le lien à votre adversaire, puis ouvrez celui qui vous reviendra.
play-send = Envoyer
play-cycling = Les graines tournent en rond.
play-count-ask-both = Si vous êtes d’accord tous les deux, la partie s’arrête et chacun ramasse les graines de son camp.
play-count-ask-computer = Si l’ordinateur accepte, la partie s’arrête et chacun ramasse les graines de son camp.
play-count-agree = Nous sommes d’accord
play-count-offer = Proposer l’arrêt
play-count-declined = L’ordinateur préfère continuer : il espère encore mieux que ce décompte.
play-resign-ask = { $name } abandonne et perd la partie, quel que soit le contenu des greniers.
play-resign-ask-you = Vous abandonnez et perdez la partie, quel que soit le contenu des greniers.
play-keep-playing = Continuer
play-clocks-paused = La pendule est en pause.
play-pause = Pause
play-resume = Reprendre
play-accept = Accepter
play-decline = Refuser
play-not-your-turn = C’est au tour de votre adversaire. Son coup arrivera dans le lien qu’il vous renverra.
play-disagreement = Les coups de ce lien diffèrent des vôtres. Ils sont gardés en variante. Renvoyez votre lien, ou repartez du sien.
play-use-their-moves = Prendre ses coups
play-count-ask-friend = Si votre adversaire accepte, la partie s’arrête et chacun ramasse les graines de son camp.
play-offer-made =
    { $request ->
       *[count] Vous avez proposé d’arrêter et de compter.
        [take-back] Vous avez demandé à reprendre votre coup.
    }
play-offer-received =
    { $request ->
       *[count] Votre adversaire propose d’arrêter : chacun compte les graines de son camp.
        [take-back] Votre adversaire demande à reprendre son coup.
    }
play-offer-declined =
    { $request ->
       *[count] Votre adversaire préfère continuer.
        [take-back] Votre adversaire refuse : le coup reste joué.
    }
play-offer-you-declined = Vous avez refusé.
play-can-capture = Le trou { $pit } peut récolter { $seeds } graines.
play-show-me = Voir
play-showing = Regardez ce qui pourrait arriver. Ces coups ne comptent pas.
play-stop-showing = Revenir au jeu
tradition-about =
    { $rules ->
       *[abapa] L’abapa, la règle habituelle : un coup qui prendrait toutes les graines adverses (grand chelem) ne récolte rien.
        [slam-forbidden] Le grand chelem est interdit : aucun coup ne peut prendre toutes les graines adverses.
        [slam-captures] Le grand chelem récolte : prendre toutes les graines adverses termine la partie.
        [ouril] Ouril : une graine seule ne se joue qu’en dernier recours. Le grand chelem récolte et fait rejouer.
        [nam-nam] Nam-Nam : on ressème là où l’on arrive, et on prend les quatre.
    }

## Refusals

refused-slam = Le trou { $letter } prendrait toutes les graines de l’adversaire, ce que ces règles interdisent.
refused-single-seed = Le trou { $letter } n’a qu’une graine : à l’ouril, il faut d’abord jouer un trou plus garni.
refused-endless = Le semis du trou { $letter } tournerait sans fin : on ne peut pas le jouer.
refused-game-over = La partie est déjà terminée.
refused-wrong-side = Le trou { $letter } appartient à l’autre joueur.
refused-empty = Le trou { $letter } est vide : il n’y a rien à semer.
refused-must-feed = L’adversaire n’a plus de graines et doit être nourri, mais le trou { $letter } ne lui en laisse aucune.
refused-field-count = Une position compte 15 éléments séparés par des tirets ; celle-ci en a { $count }.
refused-field = L’élément { $field } de la position n’est pas un nombre de graines.
refused-turn = Une position se termine par le camp qui a le trait, S ou N.
refused-total = Une position doit compter 48 graines ; celle-ci en compte { $seeds }.
refused-pits = Le nombre de trous de Sud doit aller de 1 à 11.
refused-uneven = Seul le nam-nam permet d’avoir plus ou moins de six trous.
refused-letter = Le coup { $number }, « { $found } », n’est pas la lettre d’un trou.
refused-move = Le coup { $number } n’est pas permis. { $cause }
refused-too-long = La partie compte plus de { $most } coups.
refused-no-such-game = Cette partie n’est pas enregistrée dans ce navigateur.
refused-link = Impossible d’ouvrir ce lien. { $cause }

## Endings and results

result-draw = Partie nulle
result-side-wins = { $side } gagne
ending-majority =
    { $who ->
        [you] Vous avez
       *[named] { $name } a
    } récolté { $seeds } graines, plus de la moitié des 48.
ending-no-seeds =
    { $who ->
        [you] Vous n’avez
       *[named] { $name } n’a
    } plus de graines à jouer : chacun ramasse son camp.
ending-cannot-feed =
    { $who ->
        [you] Vous ne pouvez
       *[named] { $name } ne peut
    } pas nourrir l’adversaire : chacun ramasse son camp.
ending-move-limit = Les 240 coups sont joués : chacun ramasse son camp.
ending-repetition = La position s’est répétée : chacun ramasse son camp.
ending-last-four = Les quatre dernières graines vont à qui a pris les quatre précédentes.
ending-endless = Les seuls coups restants tourneraient sans fin : chacun ramasse son camp.
ending-agreement = Arrêt d’un commun accord : chacun ramasse son camp.
ending-resignation =
    { $who ->
        [you] Vous avez
       *[named] { $name } a
    } abandonné. Le score est celui des greniers.
ending-time =
    { $who ->
        [you] Vous avez
       *[named] { $name } a
    } perdu au temps. Le score est celui des greniers.
ending-draw = Les deux joueurs ont convenu de la nulle. Le score est celui des greniers.
ending-only-slams =
    { $who ->
        [you] Vous ne pouvez
       *[named] { $name } ne peut
    } jouer qu’un grand chelem, interdit ici : chacun ramasse son camp.
ending-only-single-seed =
    { $who ->
        [you] Vous ne pourriez
       *[named] { $name } ne pourrait
    } nourrir qu’avec une graine seule, ce que l’ouril interdit ici : chacun ramasse son camp.

result-you-win = Vous gagnez !
result-sum = grenier { $store } + camp { $row } =
result-rematch = Revanche
result-review = Bilan
result-try-level = Passer au niveau { $level }
result-told = { $headline }. { $reason } { $score }.
result-match = Parties gagnées : { $score }
result-hard-run = Série difficile. Un adversaire plus doux ?
result-next-level = Niveau { $level }
result-lesson = Leçon
result-beat-gentle = Bien joué ! Le premier de vos dix adversaires vous attend.
result-beat-unaided = Vous avez battu { $name } sans aide. L’étoile est à vous !
result-beat-top = Vous avez battu { $name } sans aide, tout en haut de l’échelle !
result-beat-aided = Vous avez battu { $name } ! Pour l’étoile, gagnez { $help ->
        [hint] sans indice
        [coach] sans l’entraîneur
        [finish] en jouant vous-même jusqu’au bout
        [analysis] sans passer par l’analyse
        [undo] sans reprendre de coup
       *[unrecorded] une nouvelle partie sans aide
    }.
result-given-start = Bien joué ! Étoiles et résultats exigent la position de départ habituelle.
result-abapa-only = Règle : { $name }. Résultats, étoiles et classement sont réservés à l’abapa.
play-names-save = Enregistrer
play-confirm = Jouer
play-confirm-move = Jouer le trou { $letter } ?
play-looking = { $ply ->
        [0] Vous revoyez la position de départ.
       *[other] Vous revoyez le coup { $ply } sur { $played }.
    }
play-undo-ask = { $name } ne peut reprendre son coup que si { $other } est d’accord.
