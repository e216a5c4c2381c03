play-new = Nouvelle
play-undo = Annuler
play-redo = Rétablir
play-hint = Indice
play-more = Plus
play-menu = Cette partie
play-moves = Coups joués
play-no-moves = Aucun coup joué
play-tips = Survolez un trou pour voir où iraient ses graines. Les touches 1 à 6 jouent aussi.
play-your-move = À vous
play-their-move = À son tour
play-thinking = Réfléchit…
play-first-move = Semez un de vos trous. Le but : récolter 25 graines.
play-lessons = Apprendre
play-count = Arrêter et compter
play-resign = Abandonner
play-clock-pause = Mettre la pendule en pause
play-clock-start = Lancer la pendule
play-paused = En pause

new-title = Nouvelle partie
play-no-tips = Sans conseils
play-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
tip-sowing = { $count ->
        [one] Vous avez semé la graine de { $pit } dans le trou suivant, { $landing }.
       *[other] Vous avez semé les { $count } graines de { $pit }, une par trou. La dernière est tombée en { $landing }.
    }
