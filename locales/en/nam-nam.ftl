# A match of Nam-Nam. $pits and $score name each player with their number.

play-last-gave = { $seeds } seeds went to { $who ->
        [you] you
       *[named] the other side
    }.
round-begins = Round { $number }. Pits: { $pits }.
round-hatched = { $who ->
        [you] The striped pits are yours.
       *[named] { $name } plays the striped pits.
    }
round-won = { $who ->
        [you] You win
       *[named] { $name } wins
    } { $what ->
        [match] the match
       *[round] round { $number }
    }
round-drawn = { $what ->
        [match] The match is drawn
       *[round] Round { $number } is drawn
    }
round-pits = Pits won: { $pits }.
round-pits-next = Pits for the next round: { $pits }. { $length ->
       *[two-rounds] Most seeds over both rounds wins.
        [ten-pits] Ten pits win the match.
        [twelve-pits] All twelve win the match.
    }
round-total = Both rounds are counted. This one: { $score }.
round-resigning = That loses the whole match, not just this round.
result-next-round = Next round

## Choosing how to play

tradition-play = { $rules ->
       *[abapa] Capture twos and threes
        [nam-nam] Sow on, and capture fours
        [ouril] Twos and threes, single seeds last
        [slam-forbidden] Twos and threes, but never all
        [slam-captures] Twos and threes, even all of them
    }
tradition-names = { $rules ->
       *[abapa] Abapa, awalé, warri: the usual game
        [nam-nam] Nam-Nam, Jerin-Jerin, Round and Round
        [ouril] Ouril or ouri, from Cape Verde
        [slam-forbidden] You must leave your opponent a seed
        [slam-captures] Taking the whole row ends the game
    }
new-match = Match
new-match-length = { $length ->
       *[two-rounds] Two rounds
        [ten-pits] First to ten pits
        [twelve-pits] All twelve
    }
new-match-about = { $length ->
       *[two-rounds] Each starts once, and the most seeds in all wins.
        [ten-pits] Every four seeds win a pit. It may take many rounds, and you can stop and come back.
        [twelve-pits] Until one player owns the whole board. It may take days, and you can stop and come back.
    }
