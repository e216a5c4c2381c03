## This is me

me-question = Are you { $name }?
me-why = Your games, the review and the report then take your side.
me-yes = This is me
me-no = No
me-search = Find a name
me-nobody = None of your games names its players. Those that you play here count as yours already.
opponent-unnamed = No name

## Review all

review-all =
    { $count ->
        [one] Review 1 game
       *[other] Review all { $count }
    }
review-all-progress = Reviewed: { $done } of { $total }
review-all-pause = Pause
review-all-resume = Continue
review-all-stop = Stop reviewing
review-all-unstored = A review could not be saved, so the work has paused.

## Report

report-title = Your report
report-about = See where you lose points, and how you do by side, opening and opponent.
report-playing-as = Playing as { $names }
report-no-name = Imported games count once you have marked your name.
report-empty = Nothing to add up yet. Finish a game here, or import yours.
report-unreadable = Your games could not be read.
report-finished =
    { $count ->
        [one] in 1 finished game
       *[other] in { $count } finished games
    }, { $reviewed } reviewed
report-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
report-results = { $won } won, { $drawn } drawn, { $lost } lost
report-weaknesses = Where you lose points
report-too-few = This needs { $needed } reviewed games. You have { $count }.
report-row-too-few = { report-games }: too few to tell
report-by-phase = Points given up, by phase
report-by-kind = Points given up, by kind of mistake
report-points = Expected score given up in a game, where a win is worth 100. Choose a row to practise its positions.
report-worst = Your costliest: { $topic }.
report-no-worst = These games do not show clearly which costs you most.
report-phase =
    { $phase ->
       *[opening] Opening
        [middle] Middle game
        [ending] Ending
    }
report-kind =
    { $kind ->
       *[missed] Captures missed
        [allowed] Captures allowed
        [tempo] Moves in hand
        [finish] Results let go
        [position] Long-term play
    }
report-endings = Won endings
report-slipped =
    { $slipped ->
        [one] has slipped
       *[other] have slipped
    }, of { report-games } in which you had a proven win
report-practise = Practise these positions
report-practise-latest = Practise the latest
report-by-side = Results by side
report-by-opening = Results by opening
report-by-opponent = Results by opponent
report-side = As { side }
report-opening = 1. { $first } { $reply }, as { side }
report-more = Show more
report-trend = Accuracy over time
report-trend-about = { report-games }, from { $from } to { $to }.
report-trend-too-few = A trend needs { $needed } reviewed games, played on different days.
report-trend-unclear = No clear change.
report-trend-rising = Your later games are more accurate than your earlier ones.
report-trend-falling = Your later games are less accurate than your earlier ones.
report-stretch = { $accuracy }% in { report-games }, from { $from } to { $to }

## Repertoire

repertoire-title = Repertoire
repertoire-list = Repertoires
repertoire-how = Write your lines on the analysis board, then choose Repertoire in its menu.
repertoire-for = Repertoire for { side }
repertoire-none = No
repertoire-legend = Learn this study as a repertoire
repertoire-open = Drill and check it
repertoire-missing = This repertoire is not on this device.
repertoire-about = A position that you miss comes back after 1, 3, 7 and 21 days. Moves marked ? or ?? are not asked.
repertoire-no-moves = It has no move of yours to learn yet.
repertoire-due = Positions to drill today: { $due } of { $count }.
repertoire-resting =
    Positions: { $count }. The next comes back { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
repertoire-learnt = Positions: { $count }, all learnt.
repertoire-drill = Drill
repertoire-drill-again = Drill again
repertoire-edit = Open the study
repertoire-back = Back to the repertoire
repertoire-ask = What does your repertoire play here?
repertoire-in-games = In your games
repertoire-no-games = None of your games on this side has met it yet.
repertoire-games = { report-games }. You left it in { $you }, and your opponents in { $they }.
repertoire-you-left = Move { $number }: you played { $played }, not { $prepared }
repertoire-they-left = Move { $number }: your opponent left it with { $played }
repertoire-followed = Followed to its end, at move { $number }
repertoire-book = The book’s view
repertoire-book-about = Only positions that the book holds are checked.
repertoire-doubts =
    { $count ->
        [0] The book disagrees with none of your moves.
        [one] The book disagrees with one of your moves.
       *[other] The book disagrees with { $count } of your moves.
    }
repertoire-doubt = Move { $number }: { $played } gives up { $points } points; the book plays { $better }

## Solved endgames

solved-win-by = { side } wins { $most }–{ $least }
solved-win = { side } wins by force
solved-draw-by = A proven draw, 24–24
solved-draw = A proven draw
solved-about = Solved. { side }’s count after each move, with every seed played out.
solved-play = Play it against perfect defence
solved-building = Solving the endgame…

## The explorer's games

explorer-whose = Games
explorer-mine = Mine as { side }
explorer-anyone = All
explorer-against = Against
explorer-everyone = Anyone
explorer-help-mine = Expected score for { side }, and your own results. Depth is how many more moves the book holds.
