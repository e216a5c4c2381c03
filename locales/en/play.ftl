play-new = New
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-more = More
play-menu = This game
play-analyse = Open in analysis
play-moves = Moves
play-no-moves = No moves yet
play-tips = Hover over a pit to see where its seeds would go. Keys 1 to 6 play too.
play-your-move = Your move
play-their-move = To move
play-thinking = Thinking…
play-first-move = Sow one of your pits. Capture 25 seeds to win.
play-lessons = Learn
play-the-computer = The computer
play-last-move =
    { $who ->
        [you] You
       *[named] { $name }
    } played pit { $letter }{ $seeds ->
        [0] .
       *[other] {" "}and captured { $seeds } seeds.
    }
play-must-feed = { $starving } has no seeds, so { $side } must feed them with a move that reaches their row.
play-moves-left =
    { $moves ->
        [one] { $moves } move left before the count.
       *[other] { $moves } moves left before the count.
    }
play-anyway = Play it anyway
play-win-proven = You have a certain win from here.
play-finish = Finish it for me
play-finishing = Playing out your win…
play-stop-finishing = Let me play
play-send-prompt = Send your friend the link, and open the one they send back.
play-send = Send
play-cycling = The seeds are going round in circles.
play-count = End and count
play-count-ask-both = If you both agree, the game stops here and each side adds its own row to its store.
play-count-ask-computer = If the computer agrees, the game stops here and each side adds its own row to its store.
play-count-agree = We both agree
play-count-offer = Offer to stop
play-count-declined = The computer would rather play on: it still hopes for more than this count gives it.
play-resign = Resign
play-resign-ask = { side } gives up and loses the game, whatever the stores hold.
play-resign-ask-you = You give up and lose the game, whatever the stores hold.
play-keep-playing = Keep playing
play-clock-pause = Pause the clocks
play-clock-start = Start the clocks
play-paused = Paused
play-clocks-paused = The clocks are paused.
play-pause = Pause
play-resume = Resume
play-accept = Accept
play-decline = Decline
play-not-your-turn = It is your friend’s turn. Their move will come in the link that they send back.
play-disagreement = The moves in this link differ from yours. They are kept as a variation. Send your link again, or go on from theirs.
play-use-their-moves = Use their moves
play-count-ask-friend = If your opponent agrees, the game stops here and each side adds its own row to its store.
play-offer-made =
    { $request ->
       *[count] You have offered to end and count.
        [take-back] You have asked to take your move back.
    }
play-offer-received =
    { $request ->
       *[count] Your opponent offers to end the game, each side counting its own row.
        [take-back] Your opponent asks to take their move back.
    }
play-offer-declined =
    { $request ->
       *[count] Your opponent would rather play on.
        [take-back] Your opponent says that the move stands.
    }
play-offer-you-declined = You have declined.

result-you-win = You win!
result-computer-wins = The computer wins
result-friend-wins = Your friend wins
result-sum = { $store } in store + { $row } in row =
result-told = { $headline }. { $reason } South { $south }, North { $north }.
result-rematch = Rematch
result-review = Review
result-run =
    { $direction ->
       *[up] You are on a winning run!
        [down] A hard run. Ease off?
    }
result-try-level = Try level { $level }

new-title = New game
new-opponent = Opponent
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
new-increment = Seconds added a move
new-clock-limits = Give whole numbers: 1 to 180 minutes, and 0 to 180 seconds.
new-set-aside = Your present game will be kept in Games.
new-start = Start
