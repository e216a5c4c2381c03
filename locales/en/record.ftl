# Where a record is at fault, then why. $found is the record’s own text.

record-line = Line { $line }
record-line-move = Line { $line }, move { $number }
record-found = { $place } (“{ $found }”)
record-problem = { $place }: { $cause }

record-no-game = No game was found. A game has tags, a position, or moves such as 1. F f 2. C b.
record-not-text = This is not a text file. Save the game as plain text and try again.
record-too-large = The file is larger than { $limit } MB. Split it and import each part.

record-not-a-move = this is not a move. South’s moves are A–F, North’s are a–f, and notes go in curly brackets.
record-game-over = the game is already over.
record-wrong-side = it is the other side’s turn. South’s moves are the capitals A–F, and North’s are a–f.
record-empty-pit = that pit is empty.
record-must-feed = the opponent has no seeds, and this move does not feed them.
record-grand-slam = under these rules, a move may not take all the opponent’s seeds.
record-single-seed = in Ouril, a single seed may not be played while a larger pit remains.
record-no-beginning = the moves do not start at 1, and no starting position is given.
record-other-variant = this is another variant. Only Oware Abapa can be read.
record-unknown-ending = the Ending tag must be “standard” or “repetition”.
record-unclosed-tag = this tag is not closed. The file may have been cut short.
record-conflicting-tag = this tag is given twice, with different values.
record-unclosed-comment = the comment that opens here is never closed.
record-unclosed-variation = the variation that opens here is never closed.
record-too-many-moves = a game can have at most { $limit } moves.
record-too-many-variations = a game’s variations can have at most { $limit } moves in all.
record-too-deep = variations can be nested at most { $limit } deep.
record-too-many-tags = a game can have at most { $limit } tags.

record-position = this position is not possible. { $cause }
record-position-layout = A PlayStrategy position has two rows of six pits, two scores and the side to move.

## The game was read all the same

record-gain = { $captured ->
        [0] this move captures nothing, although a capture is written.
       *[other] this move captures { $captured } seeds, not the number written.
    }
record-gap = the numbering jumps here, so some moves may be missing.
record-other-result = this does not match the moves, which end { $score }.
record-unfinished = the moves stop before this result, so the game is kept as unfinished.
