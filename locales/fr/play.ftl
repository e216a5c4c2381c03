play-new = Nouvelle
play-undo = Annuler
play-redo = Rétablir
play-hint = Indice
play-more = Plus
play-menu = Cette partie
play-analyse = Ouvrir dans l’analyse
play-moves = Coups joués
play-no-moves = Aucun coup joué
play-tips = Survolez un trou pour voir où iraient ses graines. Les touches 1 à 6 jouent aussi.
play-your-move = À vous
play-their-move = À son tour
play-thinking = Réfléchit…
play-first-move = Semez un de vos trous. Le but : récolter 25 graines.
play-lessons = Apprendre
play-the-computer = L’ordinateur
play-last-move =
    { $who ->
        [you] Vous avez
       *[named] { $name } a
    } joué le trou { $letter }{ $seeds ->
        [0] .
       *[other] {" "}et récolté { $seeds } graines.
    }
play-must-feed = { $starving } n’a plus de graines : { $side } doit le nourrir par un coup qui atteint son camp.
play-moves-left =
    { $moves ->
        [one] Encore { $moves } coup avant le décompte.
       *[other] Encore { $moves } coups avant le décompte.
    }
play-anyway = Jouer quand même
play-win-proven = Votre victoire est désormais assurée.
play-finish = Finir pour moi
play-finishing = La partie se termine pour vous…
play-stop-finishing = Reprendre la main
play-send-prompt = Envoyez le lien à votre adversaire, puis ouvrez celui qui vous reviendra.
play-send = Envoyer
play-cycling = Les graines tournent en rond.
play-count = Arrêter et compter
play-count-ask-both = Si vous êtes d’accord tous les deux, la partie s’arrête et chacun ajoute son camp à son grenier.
play-count-ask-computer = Si l’ordinateur accepte, la partie s’arrête et chacun ajoute son camp à son grenier.
play-count-agree = Nous sommes d’accord
play-count-offer = Proposer l’arrêt
play-count-declined = L’ordinateur préfère continuer : il espère encore mieux que ce décompte.
play-resign = Abandonner
play-resign-ask = { side } abandonne et perd la partie, quel que soit le contenu des greniers.
play-resign-ask-you = Vous abandonnez et perdez la partie, quel que soit le contenu des greniers.
play-keep-playing = Continuer
play-clock-pause = Mettre la pendule en pause
play-clock-start = Lancer la pendule
play-paused = En pause
play-clocks-paused = Les pendules sont en pause.
play-pause = Pause
play-resume = Reprendre
play-accept = Accepter
play-decline = Refuser
play-not-your-turn = C’est au tour de votre adversaire. Son coup arrivera dans le lien qu’il vous renverra.
play-disagreement = Les coups de ce lien diffèrent des vôtres. Ils sont gardés en variante. Renvoyez votre lien, ou repartez du sien.
play-use-their-moves = Prendre ses coups
play-count-ask-friend = Si votre adversaire accepte, la partie s’arrête ici et chaque camp ajoute ses graines à son grenier.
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

result-you-win = Vous gagnez !
result-computer-wins = L’ordinateur gagne
result-friend-wins = Votre adversaire gagne
result-sum = grenier { $store } + camp { $row } =
result-told = { $headline }. { $reason } Sud { $south }, Nord { $north }.
result-rematch = Revanche
result-review = Bilan
result-run =
    { $direction ->
       *[up] Vous enchaînez les victoires !
        [down] Série difficile. Un adversaire plus doux ?
    }
result-try-level = Passer au niveau { $level }

new-title = Nouvelle partie
new-opponent = Adversaire
new-friend-here = À deux, ici
new-friend-by-link = Par lien
new-by-link-about = Après chaque coup, envoyez un lien par la messagerie de votre choix. Votre adversaire l’ouvre, joue et vous en renvoie un.
new-side = Votre camp
new-side-south = Sud (commence)
new-side-north = Nord
new-ending = Fin de partie
new-clock = Pendule
new-clock-none = Aucune
new-clock-custom = Autre
new-minutes = Minutes chacun
new-increment = Secondes ajoutées par coup
new-clock-limits = Indiquez des nombres entiers : de 1 à 180 minutes, et de 0 à 180 secondes.
new-set-aside = La partie en cours sera conservée dans Parties.
new-start = Commencer
