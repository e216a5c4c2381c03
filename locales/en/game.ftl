side =
    { $side ->
       *[south] South
        [north] North
    }
pit-name = { side } { $letter }
player-you = You
player-computer = Computer
player-friend = Your friend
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
level-about =
    { $level ->
       *[1] Just starting out, and misses a lot. Right for a first game.
        [2] Likes to capture, and forgets to defend.
        [3] Sees the obvious threats, but not much further.
        [4] Looks a little way ahead. Careless moves get punished.
        [5] A steady player who sets small traps.
        [6] Counts carefully and waits for big harvests.
        [7] Plans well ahead, but can be caught off guard.
        [8] Patient and precise. You will need a plan.
        [9] Very strong, from the opening to the last seed.
        [10] The engine at full strength. A draw is a feat.
    }
rule-name =
    { $rule ->
       *[standard] Standard
        [repetition] Repetition
    }
rule-about =
    { $rule ->
       *[standard] If nobody has won after 240 moves, each side counts its own row.
        [repetition] As in clubs: when a position comes back, each side counts its own row.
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
board-store =
    { side }’s store, { $seeds ->
        [one] { $seeds } seed
       *[other] { $seeds } seeds
    }
board-mark =
    { $kind ->
        [hint] Suggested move.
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
told-capture = { $seeds } seeds captured. South { $south }, North { $north }.
told-row = { $side }: { $pits }. Store: { $store }.
told-turn = { side } to move.
slam-cancelled = Grand slam: { $letter } would have taken every seed the opponent had, so it takes none.

result-draw = Draw
result-side-wins = { $side } wins
ending-majority = { $side } has captured { $seeds } seeds, more than half of the 48.
ending-no-seeds = { $side } has no seeds left to play, so each side adds its own row.
ending-cannot-feed = { $side } cannot feed the empty row, so each side adds its own row.
ending-move-limit = 240 moves have been played, so each side adds its own row.
ending-repetition = The position came back, so each side adds its own row.
ending-agreement = Both players agreed to stop, so each side adds its own row.
ending-resignation = { $side } resigned. The score shows the stores as they stood.
ending-time = { $side } ran out of time. The score shows the stores as they stood.
ending-draw = Both players agreed to a draw. The score shows the stores as they stood.

refused-slam = Pit { $letter } would take every seed the opponent has, which these rules forbid.
refused-single-seed = Pit { $letter } holds a single seed, and in Ouril a larger pit must be played first.
refused-game-over = The game is already over.
refused-wrong-side = Pit { $letter } belongs to { side }, and it is the other side’s turn.
refused-empty = Pit { $letter } is empty: there is nothing to sow.
refused-must-feed = The opponent has no seeds and must be fed, but pit { $letter } does not reach their row.
refused-field-count = A position has 15 parts joined by hyphens, and this one has { $count }.
refused-field = Part { $field } of the position is not a number of seeds.
refused-turn = A position ends with the side to move, S or N.
refused-total = A position must hold 48 seeds, and this one holds { $seeds }.
refused-letter = Move { $number }, “{ $found }”, is not a pit’s letter.
refused-move = Move { $number } is not allowed. { $cause }
refused-value = “{ $name }” cannot be “{ $found }”. It takes: { $expected }.
refused-no-such-game = That game is not saved in this browser.
refused-screen = There is no page called “{ $name }”, so here is the board.
refused-link = This link could not be opened. { $cause }
