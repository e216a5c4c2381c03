play-new = New
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-more = More
play-menu = This game
play-moves = Moves
play-no-moves = No moves yet
play-tips = Hover over a pit to see where its seeds would go. Keys 1 to 6 play too.
play-your-move = Your move
play-their-move = To move
play-thinking = Thinking…
play-first-move = Sow one of your pits. Capture 25 seeds to win.
play-lessons = Learn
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
tip-sowing = { $count ->
        [one] You sowed the seed from { $pit } into the next pit, { $landing }.
       *[other] You sowed { $count } seeds from { $pit }, one in each pit. The last fell in { $landing }.
    }
