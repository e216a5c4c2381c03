play-new = Nouvelle
play-undo = Annuler
play-redo = Rétablir
play-hint = Indice
play-more = La partie
play-menu = Cette partie
play-moves = Coups joués
play-your-move = À vous
play-their-move = À son tour
play-thinking = Réfléchit…
play-first-move = Semez un de vos trous. Le but : récolter 25 graines.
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
play-round = Manche { $number }
tip-sowing = { $count ->
        [one] Vous avez semé une graine dans le trou suivant, qui est entouré.
       *[other] Vous avez semé { $count } graines, une par trou. La dernière est tombée dans le trou entouré.
    }
play-friend = À deux
play-names = Noms des joueurs
play-look-back = Revoir le coup précédent
play-look-forward = Voir le coup suivant
play-short-of-time = { $name } : le temps presse.
