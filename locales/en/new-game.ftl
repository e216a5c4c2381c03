new-friend-here = Friend here
new-friend-by-link = Friend by link
new-by-link-about = After each move you send a link, by any messaging app. Your friend opens it, plays, and sends one back.
new-side = Your side
new-side-south = South (first)
new-side-north = North (second)
new-ending = Ending
new-clock = Clock
new-clock-none = None
new-clock-custom = Custom
new-minutes = Minutes each
new-increment = Seconds added per move
new-clock-limits = Give whole numbers: 1 to 180 minutes, and 0 to 180 seconds.
new-set-aside = Your current game will be kept in Games.
new-start = Start
new-gentle = Gentle game, with tips
new-name = { side }’s name
new-continue-match = Continue the match ({ $south }–{ $north })
new-options = Options
new-back = Back
new-tradition = How to play
new-head-start = Head start, in seeds
new-head-start-seeds =
    { $seeds ->
        [0] None
       *[other] +{ $seeds }
    }
new-head-start-worth =
    { $seeds ->
       *[0] A handicap evens out a game between unequal players.
        [4] Worth a third of a computer level.
        [8] Worth nearly one computer level.
        [12] Worth a little over one computer level.
    }
new-time = Stronger player’s time
new-time-share =
    { $divisor ->
       *[1] Equal
        [2] Half
        [4] A quarter
    }
new-weaker = Who gets the help
new-unequal-clocks = Unequal clocks
new-uncounted = Not counted in results

level-beaten = { $label }, beaten
level-about =
    { $level ->
        [0] “I leave captures for you to find. This one is just for practice.”
       *[1] “I have only just learnt to sow. Did I miss something?”
        [2] “I grab every seed I see! Defend? What is that?”
        [3] “I spot the obvious threats. Not much else, yet.”
        [4] “I look a little way ahead, and I weed out careless moves.”
        [5] “A seed here, a seed there, and oh look: a trap.”
        [6] “I count with care, and I wait for the big harvest.”
        [7] “I have a plan for everything. Well, nearly everything.”
        [8] “There is no hurry, child. You will need a plan.”
        [9] “From the first seed to the last, I give nothing away.”
        [10] “I have watched a thousand years of games. A draw is a feat.”
    }
rule-name =
    { $rule ->
       *[standard] Standard
        [repetition] Repetition
    }
rule-about =
    { $rule ->
       *[standard] If nobody has won after 240 moves, each side counts its own pits.
        [repetition] As in clubs: when a position comes back, each side counts its own pits.
    }
new-computer-about = Ten levels, from a first game to a master
new-friend-here-about = Take turns on this device
new-far-away = Someone far away
new-far-away-about = Live, or over several days
new-no-help = No help
new-no-help-about = No hints, and undo only if both agree.
new-keep-start = Start from this game’s position
