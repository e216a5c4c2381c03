# *Stars* mark a pit's letter or a key word. The solver is always South.

## Shared by lessons and puzzles

exercise-hint = Hint
exercise-show = Show the move
exercise-answer = Play *{ $pit }*.
exercise-retry = Try again
exercise-share = Share a link
exercise-reply = { $seeds ->
        [0] North answers with *{ $pit }*.
       *[other] North answers with *{ $pit }* and captures { $seeds } seeds.
    }
exercise-sequel = Then comes { $moves }.
exercise-lost = You lose the game.
exercise-drawn = The game ends in a draw.
exercise-capture-missed = You passed up a bigger capture.
exercise-too-generous = You sowed more into North’s row than you had to.
exercise-no-win = You can no longer reach 25 seeds in time.
exercise-slower-win = You could still win, but more slowly.
exercise-now-drawn = With best play, it is now a draw.
exercise-now-lost = With best play, North now wins.
exercise-likely-lost = North is now likely to win.
exercise-not-yours = Pit { $pit } is your opponent’s. Yours are the six nearest you.
exercise-again = Solve it again
exercise-no-such-lesson = There is no lesson or drill called “{ $id }”.
exercise-ahead = { $seeds ->
        [0] In the end you gain nothing.
        [one] At best you gain only one seed.
       *[other] At best you gain only { $seeds } seeds.
    }
exercise-behind = { $seeds ->
        [one] Overall, that move costs you a seed.
       *[other] Overall, that move costs you { $seeds } seeds.
    }

## Puzzles

puzzles-title = Puzzle { $id }
puzzles-daily-title = Puzzle of the day
puzzles-easy-title = Easy puzzle of the day
puzzles-difficulty = Difficulty { $puzzle }
puzzles-unrated = Unrated: this solution is not the best play
puzzles-levels = Difficulty { $puzzle } · Your level: { $solver }
puzzles-unknown = There is no puzzle “{ $id }”, so here is another.
puzzles-unknown-topic = There is no theme “{ $name }”, so here is a mix.
puzzles-daily = Daily
puzzles-easy = Easy
puzzles-streak = Streak
puzzles-more = More
puzzles-hint-costs = Hint (counts as a miss)
puzzles-analyse-unsolved = Analysis (the puzzle will not be rated)
puzzles-abapa = Puzzles always follow the Abapa rules.
puzzles-abapa-short = Abapa rules
puzzles-themes = Themes
puzzles-analyse = Analysis
puzzles-skip = Skip
puzzles-next = Next puzzle
puzzles-count = { $solved } of { $total } solved

puzzles-goal-gain = { $moves ->
        [one] Gain { $seeds } seeds in one move.
       *[other] Gain { $seeds } seeds in { $moves } moves.
    }
puzzles-goal-hold = { $moves ->
        [one] Find the only move that loses no seeds.
       *[other] Play { $moves } moves without losing seeds.
    }
puzzles-goal-win = { $moves ->
        [one] Win the game in one move.
       *[other] Win the game in { $moves } moves.
    }
puzzles-terms = { $aim ->
       *[gain] Anything that North captures counts against you.
        [hold] North will take whatever you leave open.
        [win] { $moves ->
            [one] It takes 25 seeds to win.
           *[other] North will hold out as long as possible.
        }
    }
puzzles-going-well = { $moves ->
        [0] That’s it!
        [one] Good. One move to go.
       *[other] Good. { $moves } moves to go.
    }
puzzles-solved = Solved.
puzzles-given-away = You were shown the answer, so it is not counted among those you solved.
puzzles-solved-unaided = Solved at the first try!
puzzles-won = You win { $south }–{ $north }.

puzzles-theme = { $theme ->
       *[any] A bit of everything
        [capture] Single capture
        [chain] Chain
        [kroo] Kroo
        [threat] Quiet threat
        [sacrifice] Sacrifice
        [defence] Defence
        [grand-slam] Grand slam
        [feeding] Feeding
        [starving] No move left
        [endgame] Endgame
    }
puzzles-idea = { $theme ->
       *[capture] Aim at a pit of 1 or 2, and check North’s reply.
        [chain] Several neighbouring pits can fall together.
        [kroo] Count where a kroo ends on its second lap.
        [threat] Don’t capture yet. Prepare it first.
        [sacrifice] Let North capture first: you will get more back.
        [defence] Count where each of North’s pits lands.
        [grand-slam] Remember that taking everything captures nothing.
        [feeding] An empty row has to be fed. Make use of that.
        [starving] If no one can be fed, you keep your own row.
    }

## The streak

streak-title = Streak: { $length }
streak-over-title = Streak over at { $length }
streak-detail = Difficulty { $puzzle } · Your best: { $best }
streak-intro = The puzzles get harder until your first miss.
streak-hint = Hint (ends the streak)
streak-analyse = Analysis (ends the streak)
streak-again = New streak
streak-praise = { $length ->
        [one] *Solved!* Your streak has begun.
       *[other] *Solved!* That makes { $length } in a row.
    }
streak-record = *{ $length } in a row:* your best streak yet!

## A teacher's own exercise

assignment-title = Exercise
assignment-conditions = { $side ->
       *[south] South to move
        [north] North to move
    }{ $rules ->
       *[abapa] {""}
        [slam-forbidden] {" "}· Grand slam forbidden
        [slam-captures] {" "}· Grand slam captures
        [ouril] {" "}· Ouril
    }
assignment-best-move = Find the best move.
assignment-right = *That’s right!*
assignment-right-too = *That’s right!* { $count ->
        [one] { $pits } is right too.
       *[other] These are right too: { $pits }.
    }
assignment-wrong = *{ $pit }* is not the answer. Look again.
assignment-punished = *{ $pit }* is not the answer: *{ $reply }* then captures { $seeds } seeds.
assignment-either = { $first } or { $last }
assignment-refused = This exercise cannot be opened. { $cause }
assignment-unknown-rules = Its rules must be abapa, slam-forbidden, slam-captures or ouril.
assignment-game-over = The game is already over in this position.
assignment-no-answer = It names no move as its answer.
assignment-not-a-move = Its answer “{ $found }” is not a legal move in this position.
assignment-long-question = The question is longer than { $most } characters.

compose-title = Write an exercise
compose-question = Your question
compose-position = Position
compose-choose = Tap each pit that you accept as an answer.
compose-accepted = Accepted: { $pits }. Tap a pit to add or remove it.
compose-try = Try it
compose-embed = Embed
compose-set-up = Change it in Analysis
compose-back = Use this position in your exercise

## The worksheet

sheet-title = Worksheet
sheet-open = Worksheet to print
sheet-add = Add to the worksheet
sheet-added = Added. The worksheet now has { $count }.
sheet-show = Show
sheet-full = A worksheet holds { $most } exercises at most.
sheet-theme = Theme
sheet-difficulty = Difficulty
sheet-easy = Easy
sheet-medium = Medium
sheet-hard = Hard
sheet-add-some = Add { $count ->
        [3] three
        [6] six
       *[other] { $count }
    } puzzles
sheet-few = { $count ->
        [0] There are no more puzzles of that theme and difficulty.
        [one] There was only one more puzzle of that theme and difficulty.
       *[other] There were only { $count } more puzzles of that theme and difficulty.
    }
sheet-numbers = Puzzles by number, such as 12, 40
sheet-add-numbers = Add
sheet-no-such-puzzle = There is no puzzle “{ $id }”.
sheet-count = { $count ->
        [0] The worksheet is empty. Add puzzles, or exercises of your own.
        [one] One exercise, and a page with its answer.
       *[other] { $count } exercises on { $pages ->
            [one] one page
           *[other] { $pages } pages
        }, and a page of answers.
    }
sheet-print = Print
sheet-share-key = Link with the answers
sheet-clear = Clear
sheet-remove = Remove exercise { $number }
sheet-removed = Removed from the worksheet.
sheet-undo = Undo
sheet-heading = Oware exercises
sheet-terms = South’s row is the lower one. Seeds that your opponent captures count against you.
sheet-name = Name
sheet-key = Answers
sheet-key-help = Capital letters are South’s moves, and small letters are North’s.
sheet-solution = { $moves } (puzzle { $id })
