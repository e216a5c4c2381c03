side =
    { $side ->
       *[south] South
        [north] North
    }
pit-name = { side } { $letter }
player-you = You
player-computer = Computer
player-elsewhere = Your opponent
level-label = Level { $level } · { $name }
level-name =
    { $level ->
       *[1] Seed
        [2] Sprout
        [3] Sapling
        [4] Gardener
        [5] Sower
        [6] Harvester
        [7] Strategist
        [8] Elder
        [9] Master
        [10] Baobab
    }

board-label = Oware board
board-pit =
    { $pit }, { $seeds ->
        [one] { $seeds } seed
       *[other] { $seeds } seeds
    }.
board-pit-outlook =
    { $seeds ->
        [0] Lands in { $landing }.
       *[other] Lands in { $landing } and captures { $seeds }.
    }
board-pit-gives = Gives away { $seeds }.
board-pit-owner = Belongs to { side }.
board-store =
    { side }’s store, { $seeds ->
        [one] { $seeds } seed
       *[other] { $seeds } seeds
    }
board-mark =
    { $kind ->
        [hint] Suggested move.
        [chosen] Chosen. Press it again to play it.
       *[focus] Highlighted.
        [danger] In danger.
        [good] Best move:
        [fair] Playable move:
        [poor] Weak move:
    } { $label }

told-move =
    { side } sows { $seeds ->
        [one] { $seeds } seed
       *[other] { $seeds } seeds
    } from { $letter }, ending in { $landing }.
told-relay = { side } sows on from { $letter } for { $laps } laps, ending in { $landing }.
told-given = { $seeds } captured, { $given } given away. { $score }.
told-row = { $side }: { $pits }. Store: { $store }.
told-turn = { side } to move.
slam-cancelled = Grand slam: { $letter } would have taken every seed the opponent had, so it takes none.

refused-value = “{ $name }” cannot be “{ $found }”. It takes: { $expected }.
refused-screen = There is no page called “{ $name }”, so here is the board.

level-gentle = Gentle opponent
tradition-name =
    { $rules ->
       *[abapa] Abapa
        [slam-forbidden] Slam forbidden
        [slam-captures] Slam captures
        [ouril] Ouril
        [nam-nam] Nam-Nam
    }
slam-captured = Grand slam: { $letter } took every seed the opponent had.
slam-moves-again = { slam-captured } In Ouril, { side } moves again, to feed.
told-capture = { $seeds } seeds captured. { $score }.
