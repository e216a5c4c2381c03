# A match of Nam-Nam. $pits and $score name each player with their number.

play-last-gave = { $who ->
        [you] { $seeds } graines vous reviennent.
       *[named] { $seeds } graines vont à l’autre camp.
    }
round-begins = Manche { $number }. Trous : { $pits }.
round-hatched = { $who ->
        [you] Les trous rayés sont à vous.
       *[named] { $name } joue les trous rayés.
    }
round-won = { $who ->
        [you] Vous gagnez
       *[named] { $name } gagne
    } { $what ->
        [match] le match
       *[round] la manche { $number }
    }
round-drawn = { $what ->
        [match] Match nul
       *[round] Manche { $number } nulle
    }
round-pits = Trous gagnés : { $pits }.
round-pits-next = Trous pour la manche suivante : { $pits }. { $length ->
       *[two-rounds] Le total des deux manches décide.
        [ten-pits] Il en faut dix pour gagner.
        [twelve-pits] Il faut les douze pour gagner.
    }
round-total = Les deux manches comptent. Celle-ci : { $score }.
round-resigning = Tout le match est alors perdu, pas seulement cette manche.
result-next-round = Manche suivante

## Choosing how to play

tradition-play = { $rules ->
       *[abapa] Récolter les deux et les trois
        [nam-nam] Ressemer, et prendre les quatre
        [ouril] Deux et trois, graines seules à la fin
        [slam-forbidden] Deux et trois, mais jamais tout
        [slam-captures] Deux et trois, quitte à tout prendre
    }
tradition-names = { $rules ->
       *[abapa] Awalé, abapa, warri : le jeu habituel
        [nam-nam] Nam-Nam, Jerin-Jerin, Round and Round
        [ouril] Ouril ou ouri, du Cap-Vert
        [slam-forbidden] Il faut laisser une graine à l’adversaire
        [slam-captures] Vider le camp adverse finit la partie
    }
new-match = Match
new-match-length = { $length ->
       *[two-rounds] Deux manches
        [ten-pits] Dix trous
        [twelve-pits] Les douze
    }
new-match-about = { $length ->
       *[two-rounds] Chacun commence une fois, et le total des graines décide.
        [ten-pits] Quatre graines valent un trou, et il en faut dix. Cela peut durer : vous pourrez reprendre plus tard.
        [twelve-pits] Jusqu’à posséder tout le plateau. Cela peut durer des jours : vous pourrez reprendre plus tard.
    }
