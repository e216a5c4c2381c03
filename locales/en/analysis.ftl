percent = { $value }%
analysis-first = Start
analysis-back = Back
analysis-next = Next
analysis-last = End
analysis-empty = Play a move on the board to begin, or set up a position from “This game”.
analysis-engine = Engine
analysis-engine-help = Chances, and the best lines.
analysis-depth = { side } to move · depth { $depth }
analysis-won = Win
analysis-drawn = Draw
analysis-lost = Loss
analysis-comment = Comment
analysis-comment-label = Your note on this position
analysis-set-up = Set up a position
analysis-share-link = Share a link
analysis-import = Import or export games
analysis-to-move = To move
analysis-start-position = Start position
analysis-percent-help = Percentages are expected scores: wins, plus half of the draws.
analysis-breakdown = { side }’s { $score }% is { $win }% wins and { $draw }% draws.
analysis-fair-play = The engine, the review and the opening book are off until this online game is over.
analysis-moves-again = Grand slam: { side } moves again, to feed the opponent.
analysis-panel =
    { $panel ->
       *[moves] Moves
        [engine] Engine
        [review] Review
        [openings] Openings
    }
analysis-helped = You are still playing this game, so the engine here counts as help: a win will earn no star.
analysis-declared = This is the declared result: the moves do not reach it.
analysis-bad-record = This record could not be read. { $cause }

## Editing

analysis-undo = Undo
analysis-redo = Redo
analysis-note = Note
analysis-draw = Arrows
analysis-edit-move = Edit move
analysis-done = Done
analysis-promote = Promote this variation
analysis-make-main = Make it the main line
analysis-replace = Replace this move
analysis-replace-with = Replace { $played } with
analysis-keeps-all = keeps every later move
analysis-keeps =
    { $kept ->
        [0] keeps no later move
       *[other] keeps { $kept } of the { $later } later moves
    }
analysis-replaced =
    { $lost ->
        [0] The move is replaced.
        [one] The move is replaced. One later move was no longer legal, and is deleted.
       *[other] The move is replaced. { $lost } later moves were no longer legal, and are deleted.
    }
analysis-remove-codes = Remove the other marks
analysis-before-label = Before the move
analysis-delete = Delete from here
analysis-deleted = The move and all that followed it are deleted.
analysis-put-back = Put back
analysis-copied = The game that was played keeps its moves. This is now a copy of it, saved in Games as a study.
analysis-keys = Keys: arrows to move about, M for this menu, N for a note, P to promote, Shift+P for the main line, Delete, and Ctrl+Z or Ctrl+Y to undo or redo.
analysis-glyphs = Mark
analysis-glyph =
    { $glyph ->
        [brilliant] Brilliant
       *[good] Good
        [interesting] Interesting
        [dubious] Dubious
        [mistake] Mistake
        [blunder] Blunder
    }
analysis-draw-help = Choose two pits for an arrow, or one pit twice for a ring.
analysis-erase = Erase all
analysis-colour =
    { $colour ->
       *[green] Green
        [red] Red
        [blue] Blue
        [yellow] Yellow
    }
analysis-ring = { analysis-colour } ring round { $pit }.
analysis-arrow = { analysis-colour } arrow from { $from } to { $to }.

## The game

analysis-new = New analysis
analysis-save = Save in Games
analysis-saved = Saved in Games.
analysis-details = Players, event and result
analysis-tag =
    { $tag ->
       *[South] South
        [North] North
        [Event] Event
        [Site] Place
        [Date] Date
        [Round] Round
    }
analysis-round = round { $round }
analysis-result = Result
analysis-finish =
    { $finish ->
       *[none] Unfinished
        [declared] Final score
        [count] Rows counted
        [draw] Draw agreed
        [south-resigned] South resigned
        [north-resigned] North resigned
        [south-time] South lost on time
        [north-time] North lost on time
    }
analysis-seeds-of = Seeds: { $name }
analysis-score-help = 48 seeds at most between them. If you know only who won, write 1 and 0.
analysis-score-not-saved = The result was not changed: a final score needs two numbers, 48 at most in all.
analysis-play-from = Play from here
analysis-online = Online
analysis-side-to-move = { side } (to move)
analysis-play = Play

## Setting up

analysis-store = { side }’s store
set-up-tap = Each tap
set-up-rest = All left
set-up-empty = Empty
set-up-clear = Clear
set-up-start = Start
set-up-apply = Analyse
set-up-south-pits = South’s pits
set-up-text = Or type or paste a position
set-up-left =
    { $seeds ->
        [one] { $seeds } seed
       *[other] { $seeds } seeds
    } left to place.
set-up-ready = All 48 seeds are placed.
set-up-none-left = No seed is left: take some out first.
set-up-won = { side }’s store holds 25 or more: the game is over.
set-up-stuck = { side } is to move, but has no legal move.

## Opening explorer

explorer-reading = Reading your games…
explorer-column =
    { $column ->
       *[move] Move
        [score] Book
        [depth] Depth
        [games] Games
        [results] W / D / L
    }
explorer-help = Expected score and results for { side }. Depth is how many more moves the book holds.
explorer-book-told = Expected score { $score }%, book depth { $depth }.
explorer-own-told =
    { $games ->
        [0] In none of your games.
       *[other] In { $games } of your games: { $won } won, { $drawn } drawn, { $lost } lost.
    }
explorer-out-of-book = This position is not in the book.
explorer-abapa-only = The book is for Abapa only. Your own games under these rules still count.
explorer-failed = The book is not on this device yet, and could not be downloaded.

## Publishing

analysis-publish = Share, export or print
analysis-copy-position = Copy the position
publish-print = Print with diagrams
publish-position = This position
publish-share-picture = Share
publish-png = PNG
publish-svg = SVG
publish-no-png = This browser would not draw the picture. Try SVG instead.
publish-exercise = Make an exercise
print-after = After { $played }
share-long = With its notes, this game makes a link of { $length } characters. Some chats cut a message at 2,000.
share-too-large = The game is too large for a link, which holds 100,000 characters or a record of 1 MB. It needs a file.
share-file = Save the file, with everything
share-moves = Share the moves alone, without names or notes
share-anyway = Share the long link

## Learn from your mistakes

mistakes-title = Learn from your mistakes
mistakes-of-side = Practise as { side }
mistakes-count = { $number } of { $total }
mistakes-ask = { side } played { $pit } here, which was a mistake. Find a better move.
mistakes-wrong =
    Not { $pit }: { $seeds ->
        [0] after { $line },
        [one] { $line } loses { $seeds } seed, and
       *[other] { $line } loses { $seeds } seeds, and
    } your expected score falls from { $best }% to { $score }%.
mistakes-best = Yes: { $pit } is the best move.
mistakes-good = Yes: { $pit } is good enough. The engine’s own choice is { $best }.
mistakes-answer = The best move is { $pit }.
mistakes-again =
    This one comes back { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
mistakes-show = Show the answer
mistakes-next = Next
mistakes-score = Right at the first try: { $right } of { $total }.
mistakes-more-due =
    { $count ->
        [one] { $count } more is
       *[other] { $count } more are
    } due today.
mistakes-next-due =
    Nothing more is due until { $days ->
        [one] tomorrow
       *[other] { $days } days from now
    }.
mistakes-none = No mistakes are waiting. Review one of your games to find some.
mistakes-go-on = Practise those
mistakes-back = Back to the game

## Review

review-start = Review this game
review-running = Reviewing…
review-done = The review is ready.
review-graph = Winning chances through the game. The moves that changed them are listed below.
review-turning-point = Turning point: { $played }
review-counts =
    { $inaccuracies ->
        [one] { $inaccuracies } inaccuracy
       *[other] { $inaccuracies } inaccuracies
    }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }, { $blunders ->
        [one] { $blunders } blunder
       *[other] { $blunders } blunders
    }
review-judgement =
    { $judgement ->
        [inaccuracy] an inaccuracy
       *[mistake] a mistake
        [blunder] a blunder
    }
review-finding = { $played } is { review-judgement } by { side }.
review-best = Best
review-show = Show me
review-retry = Play it again
review-about = The engine checks every move, rates each side’s accuracy and finds the turning point.
review-accuracy = { $value }% accuracy
review-write = Write into the game
new-opponent = Opponent
