progress-next = Et maintenant ?
progress-next-mistakes =
    { $count ->
        [one] Reprendre une de vos erreurs
       *[other] Reprendre { $count } de vos erreurs
    }
progress-next-lesson = Suivre une leçon : { $name }
progress-next-theme = Travailler un thème : { puzzles-theme }
progress-next-review = Faire le bilan de vos parties
progress-next-weakness = Travailler un point faible : { $topic }
progress-next-level = Jouer : { $name }
progress-next-puzzle = Résoudre un problème
progress-days =
    { $days ->
        [one] jour de jeu pour l’instant
       *[other] jours d’affilée
    }

progress-playing = Classement en partie
progress-playing-about = Il compte les parties d’abapa contre les dix niveaux, jouées depuis la position initiale, sans indice, entraîneur ni annulation. Ce n’est pas un classement de club.
progress-results-about = Seules comptent les parties d’abapa jouées depuis la position initiale.
progress-like-level = proche du niveau { $level }
progress-games =
    D’après { $count ->
        [one] une partie
       *[other] { $count } parties
    }{ $kind ->
        [early] , donc encore très provisoire.
       *[settled] .
    }
progress-chart = De { $first } à { $last } depuis le { $date }. Record : { $best }.

progress-puzzles = Classement aux problèmes
progress-no-puzzles = Résolvez un problème pour en obtenir un.
progress-puzzle-level = proche de la difficulté { $level }
progress-not-rated = Pas encore. Une série ne compte pas : essayez un problème seul.
progress-solved = Résolus : { $count }. Meilleure série : { $streak }.

progress-ladder = L’échelle
progress-ladder-about = Battez un adversaire sans aide pour gagner son étoile. Le nombre indique son classement.

progress-themes = Thèmes
progress-themes-about = Problèmes résolus du premier coup. Un thème apparaît après trois problèmes tentés.
progress-strong = Vos points forts
progress-weak = À travailler
progress-theme-score = { $solved } sur { $tried }
progress-private = Tout cela est calculé sur votre appareil, et n’en sort jamais.
