play-new = New
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-more = This game
play-menu = This game
play-moves = Moves
play-your-move = Your move
play-their-move = To move
play-thinking = Thinking…
play-first-move = Sow one of your pits. Capture 25 seeds to win.
play-count = End and count
play-resign = Resign
play-clock-pause = Pause the clocks
play-clock-start = Start the clocks
play-paused = Paused

new-title = New game
play-no-tips = No tips
play-wins =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
play-round = Round { $number }
tip-sowing = { $count ->
        [one] You sowed one seed into the next pit, which is ringed.
       *[other] You sowed { $count } seeds, one in each pit. The last fell in the ringed pit.
    }
play-friend = With a friend
play-names = Players’ names
play-look-back = Look back one move
play-look-forward = Look forward one move
play-short-of-time = { $name }: time is running out.
