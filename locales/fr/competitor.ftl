## This is me

me-question = Êtes-vous { $name } ?
me-why = Vos parties, leur bilan et le rapport prendront alors votre point de vue.
me-yes = C’est moi
me-no = Non
me-search = Chercher un nom
me-nobody = Aucune de vos parties ne nomme ses joueurs. Celles que vous jouez ici comptent déjà comme les vôtres.
opponent-unnamed = Sans nom

## Review all

review-all =
    { $count ->
        [one] Faire le bilan d’une partie
       *[other] Faire les { $count } bilans
    }
review-all-progress = Bilans faits : { $done } sur { $total }
review-all-pause = Pause
review-all-resume = Reprendre
review-all-stop = Arrêter les bilans
review-all-unstored = Un bilan n’a pas pu être enregistré : le travail est en pause.

## Report

report-title = Votre rapport
report-about = Voyez où vous perdez des points, et vos résultats par camp, ouverture et adversaire.
report-playing-as = Vous jouez sous le nom de { $names }
report-no-name = Les parties importées comptent dès que vous avez indiqué votre nom.
report-empty = Rien à additionner pour l’instant. Terminez une partie ici, ou importez les vôtres.
report-unreadable = Vos parties n’ont pas pu être lues.
report-finished =
    { $count ->
        [one] sur { $count } partie terminée
       *[other] sur { $count } parties terminées
    }, dont { $reviewed } avec bilan
report-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
report-results =
    { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $drawn ->
        [one] { $drawn } nulle
       *[other] { $drawn } nulles
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }
report-weaknesses = Où vous perdez des points
report-too-few = Il faut le bilan de { $needed } parties. Vous en avez { $count }.
report-row-too-few = { report-games } : trop peu pour juger
report-by-phase = Points cédés, par phase
report-by-kind = Points cédés, par type d’erreur
report-points = Score attendu cédé par partie, une victoire valant 100. Choisissez une ligne pour travailler ses positions.
report-worst = Ce qui vous coûte le plus : { $topic }.
report-no-worst = Ces parties ne montrent pas nettement ce qui vous coûte le plus.
report-phase =
    { $phase ->
       *[opening] Ouverture
        [middle] Milieu de partie
        [ending] Finale
    }
report-kind =
    { $kind ->
       *[missed] Prises manquées
        [allowed] Prises concédées
        [tempo] Coups en réserve
        [finish] Résultats gâchés
        [position] Jeu à long terme
    }
report-endings = Finales gagnantes
report-slipped =
    { $slipped ->
        [one] vous a échappé
       *[other] vous ont échappé
    }, sur { report-games } où votre gain était prouvé
report-practise = Travailler ces positions
report-practise-latest = Travailler les plus récentes
report-by-side = Résultats par camp
report-by-opening = Résultats par ouverture
report-by-opponent = Résultats par adversaire
report-side = Avec { side }
report-opening = 1. { $first } { $reply }, avec { side }
report-more = Voir plus
report-trend = Précision au fil du temps
report-trend-about = { report-games }, du { $from } au { $to }.
report-trend-too-few = Pour une tendance, il faut le bilan de { $needed } parties, jouées à des dates différentes.
report-trend-unclear = Pas d’évolution nette.
report-trend-rising = Vos parties récentes sont plus précises que les anciennes.
report-trend-falling = Vos parties récentes sont moins précises que les anciennes.
report-stretch = { $accuracy } % sur { report-games }, du { $from } au { $to }

## Repertoire

repertoire-title = Répertoire
repertoire-list = Répertoires
repertoire-how = Écrivez vos variantes sur le plateau d’analyse, puis choisissez Répertoire dans son menu.
repertoire-for = Répertoire pour { side }
repertoire-none = Non
repertoire-legend = Apprendre cette étude comme répertoire
repertoire-open = Le réviser et le vérifier
repertoire-missing = Ce répertoire n’est pas sur cet appareil.
repertoire-about = Une position manquée revient après 1, 3, 7 puis 21 jours. Les coups marqués ? ou ?? ne sont pas demandés.
repertoire-no-moves = Il ne contient encore aucun de vos coups.
repertoire-due = Positions à réviser aujourd’hui : { $due } sur { $count }.
repertoire-resting =
    Positions : { $count }. La prochaine revient { $days ->
        [one] demain
       *[other] dans { $days } jours
    }.
repertoire-learnt = Positions : { $count }, toutes apprises.
repertoire-drill = Réviser
repertoire-drill-again = Réviser encore
repertoire-edit = Ouvrir l’étude
repertoire-back = Retour au répertoire
repertoire-ask = Que joue votre répertoire ici ?
repertoire-in-games = Dans vos parties
repertoire-no-games = Aucune de vos parties avec ce camp ne l’a encore rencontré.
repertoire-games = { report-games }. Vous l’avez quitté { $you } fois, et vos adversaires { $they } fois.
repertoire-you-left = Coup { $number } : vous avez joué { $played } au lieu de { $prepared }
repertoire-they-left = Coup { $number } : votre adversaire en est sorti par { $played }
repertoire-followed = Suivi jusqu’au bout, au coup { $number }
repertoire-book = L’avis du livre
repertoire-book-about = Seules les positions que contient le livre sont vérifiées.
repertoire-doubts =
    { $count ->
        [0] Le livre ne conteste aucun de vos coups.
        [one] Le livre conteste un de vos coups.
       *[other] Le livre conteste { $count } de vos coups.
    }
repertoire-doubt = Coup { $number } : { $played } cède { $points } points ; le livre joue { $better }

## Solved endgames

solved-win-by = { side } gagne { $most }–{ $least }
solved-win = { side } a un gain forcé
solved-draw-by = Nulle prouvée, 24–24
solved-draw = Nulle prouvée
solved-about = Résolue. Le compte de { side } après chaque coup, toutes graines jouées.
solved-play = La jouer contre une défense parfaite
solved-building = Résolution de la finale…

## The explorer's games

explorer-whose = Parties
explorer-mine = Moi avec { side }
explorer-anyone = Toutes
explorer-against = Contre
explorer-everyone = Tout le monde
explorer-help-mine = Score attendu pour { side }, et vos propres résultats. Suite : le nombre de coups que le livre contient encore.
