# Where a record is at fault, then why. $found is the record’s own text.

record-line = Line { $line }
record-line-move = Line { $line }, move { $number }
record-found = { $place } (“{ $found }”)
record-problem = { $place }: { $cause }

record-no-game = No game was found. A game has tags, a position, or moves such as 1. F f 2. C b.
record-not-text = This is not a text file. Save the game as plain text (UTF-8) and try again.
record-too-large = The file is larger than { $limit } MB. Split it and import each part.

record-not-a-move = this is not a move. South’s moves are A–F, North’s are a–f, and notes go in curly brackets.
record-game-over = the game is already over.
record-wrong-side = it is the other side’s turn. South’s moves are the capitals A–F, and North’s are a–f.
record-empty-pit = that pit is empty.
record-must-feed = the opponent has no seeds, and this move does not feed them.
record-grand-slam = under these rules, a move may not take all the opponent’s seeds.
record-single-seed = in Ouril, a single seed may not be played while a larger pit remains.
record-endless = the sowing would never end.
record-no-beginning = the moves do not start at 1, and no starting position is given.
record-other-variant = this variant is not known. The Variant tag can be Oware Abapa, Oware Slam Forbidden, Oware Slam Captures or Ouril.
record-unknown-ending = the Ending tag must be “standard” or “repetition”.
record-unclosed-tag = this tag is not closed. The file may have been cut short.
record-conflicting-tag = this tag is given twice, with different values.
record-unclosed-comment = the comment that opens here is never closed.
record-unclosed-variation = the variation that opens here is never closed.
record-too-many-moves = a game can have at most { $limit } moves.
record-too-many-variations = a game’s variations can have at most { $limit } moves in all.
record-too-deep = variations can be nested at most { $limit } deep.
record-too-many-tags = a game can have at most { $limit } tags.

record-illegal-in = read with { $notation }, { $cause }
record-ambiguous = these moves make one game with { $one }, and another with { $other }. Write A–F for South and a–f for North, each from that player’s left.
record-zero-to-eleven = pits numbered 0 to 11 cannot be read. Write A–F for South and a–f for North, each from that player’s left.
record-letters-to-l = pits lettered A to L cannot be read. Write A–F for South and a–f for North, each from that player’s left.
record-link-without-game = this link does not spell out a game. Open it, and export the game from there.
record-link-value = this part of the link is not understood.

record-position = this position is not possible. { $cause }
record-position-layout = A diagram of the board is read only as North’s six pits above South’s six, and then South’s store, North’s and the side to move (S or N).

## The game was read all the same

record-gain = { $captured ->
        [0] this move captures nothing, although a capture is written.
       *[other] this move captures { $captured } seeds, not the number written.
    }
record-gap = the numbering jumps here, so some moves may be missing.
record-other-result = this does not match the moves, which end { $score }.
record-declared = the moves do not reach this result, so it is kept as the declared result.
record-unfinished = the moves stop before this result, so the game is kept as unfinished.
record-notation = the moves were read with { $notation }.
record-played-on = the game was already won, { $score }. It is kept up to the win, with the later moves in a comment.
record-two-rows = the top row was read as North’s, from f to a, and the first store as South’s.
record-a-game-a-line = each line was read as a game. If they are all one game, write it on one line.

## Other ways to name the pits

record-notation-letters = capitals for South and small letters for North
record-notation-capitals = capitals for both sides
record-notation-small-letters = small letters for both sides
record-notation-small-south = small letters for South and capitals for North
record-notation-side = the numbers { $first } to { $last } on each side
record-notation-start-and-end = two digits for where each move starts and ends
record-notation-round = the numbers 1 to 12 round the board

## Comments in an export for Aualé. $side is the loser.

record-auale-repeat = Aualé stops at a repetition. The game went on:
record-auale-other-rules = Aualé plays only Abapa. The game went on:
record-auale-agreement = The players agreed to stop, and each took their own row.
record-auale-resigned = { $side ->
        [south] South resigned, so North won.
       *[north] North resigned, so South won.
    }
record-auale-time = { $side ->
        [south] South ran out of time, so North won.
       *[north] North ran out of time, so South won.
    }
record-auale-draw = The players agreed a draw.
record-auale-move-limit = The move limit was reached, and each player took their own row.

## A link that holds something packed

refused-damaged = What it holds is damaged, perhaps because it was cut short. Ask for it again.
refused-too-large = It holds more than a link may: 100,000 characters, or 1 MB once unpacked.
