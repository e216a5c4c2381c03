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
new-set-aside = La partie en cours reste dans Parties.
new-start = Commencer
new-gentle = En douceur, avec conseils
new-name = Nom de { side }
new-continue-match = Poursuivre le match ({ $south }–{ $north })
new-options = Options
new-back = Retour
new-tradition = Façon de jouer
new-head-start = Graines d’avance
new-head-start-seeds =
    { $seeds ->
        [0] Aucune
       *[other] +{ $seeds }
    }
new-head-start-worth =
    { $seeds ->
       *[0] Un handicap compense un écart de niveau entre joueurs.
        [4] Vaut un tiers de niveau d’ordinateur.
        [8] Vaut presque un niveau d’ordinateur.
        [12] Vaut plus d’un niveau d’ordinateur.
    }
new-time = Temps du plus fort
new-time-share =
    { $divisor ->
       *[1] Égal
        [2] La moitié
        [4] Le quart
    }
new-weaker = Qui reçoit l’aide
new-unequal-clocks = Temps inégaux
new-uncounted = Hors résultats

level-beaten = { $label }, battu
level-about =
    { $level ->
        [0] « Je vous laisse des prises à trouver. C’est pour s’entraîner. »
       *[1] « Je viens d’apprendre à semer. J’ai raté quelque chose ? »
        [2] « Je prends tout ce que je vois ! Se défendre ? C’est quoi ? »
        [3] « Je vois les menaces évidentes. Le reste, pas encore. »
        [4] « J’anticipe un peu, et j’arrache les mauvais coups. »
        [5] « Une graine ici, une graine là… et voilà un piège. »
        [6] « Je compte avec soin et j’attends la grande récolte. »
        [7] « J’ai un plan pour tout. Enfin, presque tout. »
        [8] « Rien ne presse, mon enfant. Il vous faudra un plan. »
        [9] « De la première à la dernière graine, je ne cède rien. »
        [10] « J’ai vu mille ans de parties. Faire nulle est un exploit. »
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
new-computer-about = Dix niveaux, du débutant au maître
new-friend-here-about = Chacun son tour sur cet appareil
new-far-away = Quelqu’un à distance
new-far-away-about = En direct, ou sur plusieurs jours
new-no-help = Sans aide
new-no-help-about = Pas d’indice, et on n’annule que d’un commun accord.
new-keep-start = Repartir de la position de cette partie
