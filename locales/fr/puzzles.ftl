# Les *étoiles* marquent la lettre d’un trou ou un mot clé. On joue toujours Sud.

## Commun aux leçons et aux problèmes

exercise-hint = Indice
exercise-show = Montrer le coup
exercise-answer = Jouez *{ $pit }*.
exercise-retry = Réessayer
exercise-share = Partager le lien
exercise-reply = { $seeds ->
        [0] Nord répond *{ $pit }*.
       *[other] Nord répond *{ $pit }* et récolte { $seeds } graines.
    }
exercise-sequel = Suite : { $moves }.
exercise-lost = Vous perdez la partie.
exercise-drawn = La partie est nulle.
exercise-capture-missed = Vous avez laissé passer une meilleure prise.
exercise-too-generous = Vous avez semé chez Nord plus qu’il ne fallait.
exercise-no-win = Vous ne pouvez plus atteindre 25 graines à temps.
exercise-slower-win = Vous pourriez encore gagner, mais moins vite.
exercise-now-drawn = Avec un jeu parfait, la partie est désormais nulle.
exercise-now-lost = Avec un jeu parfait, c’est désormais Nord qui gagne.
exercise-likely-lost = Nord a désormais de bonnes chances de gagner.
exercise-not-yours = Le trou { $pit } est à votre adversaire. Les vôtres sont les six devant vous.
exercise-again = Le refaire
exercise-no-such-lesson = Aucune leçon ni aucun entraînement ne s’appelle « { $id } ».
exercise-ahead = { $seeds ->
        [0] Au bout du compte, vous ne gagnez rien.
        [one] Au mieux, vous ne gagnez qu’une graine.
       *[other] Au mieux, vous ne gagnez que { $seeds } graines.
    }
exercise-behind = { $seeds ->
        [one] Au total, ce coup vous coûte une graine.
       *[other] Au total, ce coup vous coûte { $seeds } graines.
    }

## Problèmes

puzzles-title = Problème { $id }
puzzles-daily-title = Problème du jour
puzzles-easy-title = Problème facile du jour
puzzles-difficulty = Difficulté { $puzzle }
puzzles-unrated = Non classé : cette solution n’est pas la meilleure
puzzles-levels = Difficulté { $puzzle } · Votre niveau : { $solver }
puzzles-unknown = Le problème « { $id } » n’existe pas : en voici un autre.
puzzles-unknown-topic = Le thème « { $name } » n’existe pas : voici un peu de tout.
puzzles-daily = Du jour
puzzles-easy = Facile
puzzles-streak = Série
puzzles-more = Plus
puzzles-hint-costs = Indice (compte comme un échec)
puzzles-analyse-unsolved = Analyse (le problème ne comptera pas)
puzzles-abapa = Les problèmes suivent toujours les règles abapa.
puzzles-abapa-short = Règles abapa
puzzles-themes = Thèmes
puzzles-analyse = Analyse
puzzles-skip = Passer
puzzles-next = Problème suivant
puzzles-count = { $solved ->
        [one] { $solved } résolu sur { $total }
       *[other] { $solved } résolus sur { $total }
    }

puzzles-goal-gain = { $moves ->
        [one] Gagnez { $seeds } graines en un coup.
       *[other] Gagnez { $seeds } graines en { $moves } coups.
    }
puzzles-goal-hold = { $moves ->
        [one] Trouvez le seul coup qui ne perd aucune graine.
       *[other] Jouez { $moves } coups sans perdre de graines.
    }
puzzles-goal-win = { $moves ->
        [one] Remportez la partie en un coup.
       *[other] Remportez la partie en { $moves } coups.
    }
puzzles-terms = { $aim ->
       *[gain] Tout ce que Nord récolte est déduit.
        [hold] Nord profitera de la moindre faille.
        [win] { $moves ->
            [one] Il faut 25 graines pour gagner.
           *[other] Nord résistera le plus longtemps possible.
        }
    }
puzzles-going-well = { $moves ->
        [0] C’est ça !
        [one] Bien. Plus qu’un coup.
       *[other] Bien. Encore { $moves } coups.
    }
puzzles-solved = Résolu.
puzzles-given-away = La réponse vous a été montrée : il ne compte pas parmi vos problèmes résolus.
puzzles-solved-unaided = Résolu au premier essai !
puzzles-won = Vous gagnez { $south }–{ $north }.

puzzles-theme = { $theme ->
       *[any] Un peu de tout
        [capture] Prise simple
        [chain] Prise multiple
        [kroo] Kroo
        [threat] Menace discrète
        [sacrifice] Sacrifice
        [defence] Défense
        [grand-slam] Grand chelem
        [feeding] Nourrir
        [starving] Famine
        [endgame] Finale
    }
puzzles-idea = { $theme ->
       *[capture] Visez un trou de 1 ou 2, et vérifiez la riposte de Nord.
        [chain] Plusieurs trous voisins peuvent tomber ensemble.
        [kroo] Comptez où finit un kroo à son second tour.
        [threat] Ne prenez pas encore : préparez d’abord la prise.
        [sacrifice] Laissez Nord récolter d’abord : vous reprendrez davantage.
        [defence] Comptez où aboutit chacun des trous de Nord.
        [grand-slam] Souvenez-vous : qui prend tout ne récolte rien.
        [feeding] Un camp vide doit être nourri. Profitez-en.
        [starving] S’il est impossible de nourrir, chacun garde les graines de son camp.
    }

## La série

streak-title = Série : { $length }
streak-over-title = Série arrêtée à { $length }
streak-detail = Difficulté { $puzzle } · Votre record : { $best }
streak-intro = Les problèmes se corsent jusqu’à votre première erreur.
streak-hint = Indice (arrête la série)
streak-analyse = Analyse (arrête la série)
streak-again = Nouvelle série
streak-praise = { $length ->
        [one] *Résolu !* Votre série commence.
       *[other] *Résolu !* Cela fait { $length } d’affilée.
    }
streak-record = *{ $length } d’affilée :* c’est votre record !

## L’exercice d’un enseignant

assignment-title = Exercice
assignment-conditions = { $side ->
       *[south] À Sud de jouer
        [north] À Nord de jouer
    }{ $rules ->
       *[abapa] {""}
        [slam-forbidden] {" "}· Grand chelem interdit
        [slam-captures] {" "}· Grand chelem qui récolte
        [ouril] {" "}· Ouril
    }
assignment-best-move = Trouvez le meilleur coup.
assignment-right = *Bonne réponse !*
assignment-right-too = *Bonne réponse !* { $count ->
        [one] { $pits } convient aussi.
       *[other] Ces coups conviennent aussi : { $pits }.
    }
assignment-wrong = *{ $pit }* n’est pas la réponse. Cherchez encore.
assignment-punished = *{ $pit }* n’est pas la réponse : *{ $reply }* récolte alors { $seeds } graines.
assignment-either = { $first } ou { $last }
assignment-refused = Cet exercice ne peut pas être ouvert. { $cause }
assignment-unknown-rules = Ses règles doivent être abapa, slam-forbidden, slam-captures ou ouril.
assignment-game-over = Dans cette position, la partie est déjà finie.
assignment-no-answer = Il n’indique aucun coup comme réponse.
assignment-not-a-move = Sa réponse « { $found } » n’est pas un coup permis dans cette position.
assignment-long-question = La question dépasse { $most } caractères.

compose-title = Créer un exercice
compose-question = Votre question
compose-position = Position
compose-choose = Touchez chaque trou que vous acceptez comme réponse.
compose-accepted = Réponse acceptée : { $pits }. Touchez un trou pour l’ajouter ou le retirer.
compose-try = Essayer
compose-embed = Intégrer
compose-set-up = La modifier dans l’analyse
compose-back = Reprendre l’exercice avec cette position

## La fiche d’exercices

sheet-title = Fiche d’exercices
sheet-open = Fiche à imprimer
sheet-add = Ajouter à la fiche
sheet-added = C’est ajouté. La fiche en compte { $count }.
sheet-show = Voir
sheet-full = Une fiche contient { $most } exercices au plus.
sheet-theme = Thème
sheet-difficulty = Difficulté
sheet-easy = Facile
sheet-medium = Moyenne
sheet-hard = Difficile
sheet-add-some = Ajouter { $count ->
        [3] trois
        [6] six
       *[other] { $count }
    } problèmes
sheet-few = { $count ->
        [0] Il ne reste aucun problème de ce thème et de cette difficulté.
        [one] Il ne restait qu’un problème de ce thème et de cette difficulté.
       *[other] Il ne restait que { $count } problèmes de ce thème et de cette difficulté.
    }
sheet-numbers = Problèmes par numéro, comme 12, 40
sheet-add-numbers = Ajouter
sheet-no-such-puzzle = Le problème « { $id } » n’existe pas.
sheet-count = { $count ->
        [0] La fiche est vide. Ajoutez des problèmes, ou vos propres exercices.
        [one] Un exercice, et une page pour son corrigé.
       *[other] { $count } exercices sur { $pages ->
            [one] une page
           *[other] { $pages } pages
        }, et une page de corrigé.
    }
sheet-print = Imprimer
sheet-share-key = Lien avec le corrigé
sheet-clear = Vider
sheet-remove = Retirer l’exercice { $number }
sheet-removed = Retiré de la fiche.
sheet-undo = Annuler
sheet-heading = Exercices d’awalé
sheet-terms = Le camp de Sud est celui du bas. Ce que l’adversaire récolte est déduit de vos gains.
sheet-name = Nom
sheet-key = Corrigé
sheet-key-help = Les majuscules sont les coups de Sud, les minuscules ceux de Nord.
sheet-solution = { $moves } (problème { $id })
