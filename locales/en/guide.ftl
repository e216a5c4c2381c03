## The notice and the menu

play-analyse = Open in analysis
play-the-computer = The computer
play-last-move =
    { $who ->
        [you] You
       *[named] { $name }
    } played pit { $letter }{ $seeds ->
        [0] .
       *[other] {" "}and captured { $seeds } seeds.
    }
play-must-feed = The other side has no seeds, so { $who ->
        [you] you
       *[named] { $name }
    } must feed it with a move that reaches it.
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
play-count-ask-both = If you both agree, the game stops here and each side adds its own pits to its store.
play-count-ask-computer = If the computer agrees, the game stops here and each side adds its own pits to its store.
play-count-agree = We both agree
play-count-offer = Offer to stop
play-count-declined = The computer would rather play on: it still hopes for more than this count gives it.
play-resign-ask = { $name } gives up and loses the game, whatever the stores hold.
play-resign-ask-you = You give up and lose the game, whatever the stores hold.
play-keep-playing = Keep playing
play-clocks-paused = The clocks are paused.
play-pause = Pause
play-resume = Resume
play-accept = Accept
play-decline = Decline
play-not-your-turn = It is your friend’s turn. Their move will come in the link that they send back.
play-disagreement = The moves in this link differ from yours. They are kept as a variation. Send your link again, or go on from theirs.
play-use-their-moves = Use their moves
play-count-ask-friend = If your opponent agrees, the game stops here and each side adds its own pits to its store.
play-offer-made =
    { $request ->
       *[count] You have offered to end and count.
        [take-back] You have asked to take your move back.
    }
play-offer-received =
    { $request ->
       *[count] Your opponent offers to end the game, each side counting its own pits.
        [take-back] Your opponent asks to take their move back.
    }
play-offer-declined =
    { $request ->
       *[count] Your opponent would rather play on.
        [take-back] Your opponent says that the move stands.
    }
play-offer-you-declined = You have declined.
play-can-capture = Pit { $pit } can capture { $seeds } seeds.
play-show-me = Show me
play-showing = Watch what could happen. These moves do not count.
play-stop-showing = Back to the game
tradition-about =
    { $rules ->
       *[abapa] Abapa, the usual rules. A grand slam, which would take every seed the opponent has, captures nothing.
        [slam-forbidden] A grand slam is forbidden: no move may take every seed the opponent has.
        [slam-captures] A grand slam captures: take every seed the opponent has, and the game ends.
        [ouril] Ouril: larger pits are played before single seeds. A grand slam captures, and you move again.
        [nam-nam] Nam-Nam: sow on from where you land, and take the fours.
    }

## Refusals

refused-slam = Pit { $letter } would take every seed the opponent has, which these rules forbid.
refused-single-seed = Pit { $letter } holds a single seed, and in Ouril a larger pit must be played first.
refused-endless = Sowing pit { $letter } would go round for ever, so it cannot be played.
refused-game-over = The game is already over.
refused-wrong-side = Pit { $letter } belongs to the other player.
refused-empty = Pit { $letter } is empty: there is nothing to sow.
refused-must-feed = The opponent has no seeds and must be fed, but pit { $letter } would leave them none.
refused-field-count = A position has 15 parts joined by hyphens, and this one has { $count }.
refused-field = Part { $field } of the position is not a number of seeds.
refused-turn = A position ends with the side to move, S or N.
refused-total = A position must hold 48 seeds, and this one holds { $seeds }.
refused-pits = The number of South’s pits must be from 1 to 11.
refused-uneven = Only in Nam-Nam can a player own other than six pits.
refused-letter = Move { $number }, “{ $found }”, is not a pit’s letter.
refused-move = Move { $number } is not allowed. { $cause }
refused-too-long = The game has more than { $most } moves.
refused-no-such-game = That game is not saved in this browser.
refused-link = This link could not be opened. { $cause }

## Endings and results

result-draw = Draw
result-side-wins = { $side } wins
ending-majority =
    { $who ->
        [you] You have
       *[named] { $name } has
    } captured { $seeds } seeds, more than half of the 48.
ending-no-seeds =
    { $who ->
        [you] You have
       *[named] { $name } has
    } no seeds left to play, so each side adds its own pits.
ending-cannot-feed =
    { $who ->
        [you] You
       *[named] { $name }
    } cannot feed the other side, so each side adds its own pits.
ending-move-limit = 240 moves have been played, so each side adds its own pits.
ending-repetition = The position came back, so each side adds its own pits.
ending-last-four = The last four seeds go to whoever took the four before.
ending-endless = The only moves left would never end, so each side adds its own pits.
ending-agreement = Both players agreed to stop, so each side adds its own pits.
ending-resignation =
    { $who ->
        [you] You
       *[named] { $name }
    } resigned. The score shows the stores as they stood.
ending-time =
    { $who ->
        [you] You
       *[named] { $name }
    } ran out of time. The score shows the stores as they stood.
ending-draw = Both players agreed to a draw. The score shows the stores as they stood.
ending-only-slams =
    { $who ->
        [you] You have
       *[named] { $name } has
    } only grand slams to play, which these rules forbid, so each side adds its own pits.
ending-only-single-seed =
    { $who ->
        [you] You
       *[named] { $name }
    } could feed only with a single seed, which Ouril forbids here, so each side adds its own pits.

result-you-win = You win!
result-sum = { $store } in store + { $row } in pits =
result-rematch = Rematch
result-review = Review
result-try-level = Try level { $level }
result-told = { $headline }. { $reason } { $score }.
result-match = Games won: { $score }
result-hard-run = A hard run. Ease off?
result-next-level = Play level { $level }
result-lesson = Lesson
result-beat-gentle = Well played! You are ready for the first of ten opponents.
result-beat-unaided = You beat { $name } unaided. The star is yours!
result-beat-top = You beat { $name } unaided, at the very top of the ladder!
result-beat-aided = You beat { $name }! To earn the star, win { $help ->
        [hint] with no hint
        [coach] with the coach turned off
        [finish] by playing to the end yourself
        [analysis] without the analysis board
        [undo] with no move taken back
       *[unrecorded] a new game with no help
    }.
result-given-start = Well played! Stars and results count only games from the usual start.
result-abapa-only = { $name } rules. Results, stars and the rating count only Abapa.
play-names-save = Save
play-confirm = Play it
play-confirm-move = Play pit { $letter }?
play-looking = { $ply ->
        [0] Looking back at the start.
       *[other] Looking back: move { $ply } of { $played }.
    }
play-undo-ask = { $name } may take the move back only if { $other } agrees.
