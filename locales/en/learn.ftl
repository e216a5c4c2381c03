# *Stars* mark a pit's letter or a key word. The learner is always South.

learn-title = Learn Oware
learn-intro = Twelve short lessons in which you make the moves. The first four take about five minutes, and are all you need for a first game.
learn-progress = { $done } of { $total } lessons done
learn-start = Start the first lesson
learn-resume = Continue: { $title }
learn-all = All lessons
learn-done = Done
learn-place = Lesson { $lesson } of { $lessons } · Step { $step } of { $steps }
learn-step = Step { $step } of { $steps }
learn-traditions = Other traditions
learn-nam-nam = The children’s game of Ghana and the Caribbean: sow on and on, and capture fours.
learn-in-nam-nam = { $title } (Nam-Nam)
learn-continue = Continue
learn-next = Next lesson
learn-play = Play a game
learn-puzzles = Try the puzzles
learn-ready = You now know enough for a real game.
learn-finished = That was the last lesson. The board is yours!
learn-skipped = You skipped an earlier step. Solve that too, to finish the lesson.
learn-unknown = There is no lesson or drill called “{ $id }”. Here are the ones we have.

## Why a move is not the one asked for

learn-miss-landed = { $seeds ->
        [one] That pit held a single seed, so it landed in *{ $pit }*.
       *[other] That pit held { $seeds } seeds, so the last one landed in *{ $pit }*.
    }
learn-miss-own-row = Your last seed landed in *{ $pit }*, in your own row. You only capture in North’s.
learn-miss-count = Your last seed landed in *{ $pit }* and made { $seeds }. A capture needs exactly 2 or 3.
learn-miss-slam = That would take all of North’s seeds. It is a grand slam, so it captures nothing.
learn-miss-too-few = That captures { $seeds } seeds. Good, but there is more to be had.
learn-miss-ended = That move ended in *{ $pit }*, because your last seed found it empty.
learn-miss-no-four = That move brings no pit to exactly 4.
learn-miss-gave-four = A seed made 4 in *{ $pit }* on its way past. That pit is North’s, so North took them.
learn-miss-gave = { $seeds ->
        [one] That sends a seed over to North.
       *[other] That sends { $seeds } seeds over to North.
    }
learn-miss-hasty = That stays in your row, but { $moves ->
        [0] leaves you no other waiting move.
        [one] leaves you only one more waiting move.
       *[other] leaves you only { $moves } more waiting moves.
    }

## Endgame drills

drills-title = Endgame drills
drills-intro = Play the last few seeds against an opponent who never errs. You are told at once if a move lets the result go.
drills-win = Win the game
drills-hold = Hold the draw
drill-title = { $task ->
       *[win] Win the game, drill { $number }
        [hold] Hold the draw, drill { $number }
    }
drill-detail = Against perfect play · Abapa rules
drill-win = *You can win this, whatever North does.* Play it out to the end. Seeds left in your row count for you.
drill-hold = *You can draw this, whatever North does.* Hold on for { $moves } moves, or to the end of the game.
drill-still-winning = Good: you are still winning.
drill-still-holding = Good: it is still a draw. { $moves ->
        [0] That’s it!
        [one] Hold on for one more move.
       *[other] Hold on for { $moves } more moves.
    }
drill-win-gone = *{ $pit }* lets the win go.
drill-draw-gone = *{ $pit }* lets the draw go.
drill-won = *You win { $south }–{ $north }*, against perfect play.
drill-drawn = *A draw*, against perfect play.
drill-held = *You held the draw* for { $moves } moves, against perfect play.
drill-restart = Restart
drill-next = Next drill

## The lessons

learn-sowing-title = Sowing
learn-sowing-summary = How the seeds move
learn-sowing-1 = You are South, and the six pits nearest you are yours. Choose any one of them, and watch where its seeds go.
learn-sowing-1-done = That is *sowing*: you empty a pit and drop its seeds one by one in the pits that follow, counter-clockwise. Every move in Oware is like this.
learn-sowing-2 = What matters most is where the *last* seed lands. Each pit holds 4 seeds. Choose the one whose last seed lands in *b*.
learn-sowing-2-done = Yes: 4 seeds, into *E*, *F*, *a* and *b*. Sowing turns the corner into North’s row, and never goes into the stores.
learn-sowing-3 = Now the pits are uneven. Count ahead, one pit for each seed, and land your last seed in *d*.
learn-sowing-3-done = Well counted: the 7 seeds of *C* end in *d*. Good players count like this before every move.

learn-capture-title = Capturing
learn-capture-summary = Make 2 or 3, and race to 25
learn-capture-1 = When your last seed makes *2 or 3* in one of North’s pits, you capture them. North has a lone seed in *b*. Land on it!
learn-capture-1-done = Your seed made 2, and both went to your store. They are yours for good.
learn-capture-2 = So the pits to aim at are those that hold *1 or 2*. Find the one in North’s row, and capture it.
learn-capture-2-done = *d* held 2, and your last seed made 3.
learn-capture-3 = The first player to capture *25* of the 48 seeds wins. You have 22. Win the game!
learn-capture-3-done = 22 and 3 make 25. North can never catch up, so the game is yours.

learn-chains-title = Chains
learn-chains-summary = Several pits in one move
learn-chains-1 = When you capture a pit, you also take the one just before it if that holds 2 or 3 too. Capture two pits with one move.
learn-chains-1-done = You took *c*, then *b*: 5 seeds. The chain stopped at *a*, which holds 5.
learn-chains-2 = A chain runs backwards from your last seed, and stops at the first pit without 2 or 3. Three moves capture here. Find the biggest.
learn-chains-2-done = *c*, *b* and *a*: 7 seeds at once. Pits of 1 and 2 side by side fall together.

learn-defence-title = Defending
learn-defence-summary = Three ways to save a pit of 1 or 2
learn-defence-1 = North captures too! The 4 seeds in *d* would end on your lone seed in *B*. Get it out of the way.
learn-defence-1-done = *B* is empty now, and a seed landing there would only make 1. The first defence: *run*.
learn-defence-2 = This time *d* is aimed at your 2 seeds in *C*, and running would expose them elsewhere. Make *C* too full to capture.
learn-defence-2-done = *C* holds 3, so one more seed would make 4. The second defence: *fill the pit*.
learn-defence-3 = *d* threatens both *B* and *A*, and moving either one still loses seeds. Spoil North’s aim instead: drop a seed into *d*.
learn-defence-3-done = With 5 seeds, *d* goes one pit too far. The third defence: *make the attacker overshoot*.

learn-look-ahead-title = Looking ahead
learn-look-ahead-summary = Check the reply before you capture
learn-look-ahead-1 = Sowing changes your own row too. You have two captures here. Choose the one that gives North nothing in return.
learn-look-ahead-1-done = 2 seeds, safe and sound. *C* would have captured 3, but then lost 5.
learn-look-ahead-2 = You could capture *a*, but is it bait? Find the one move that loses nothing.
learn-look-ahead-2-done = Patience pays. Capturing 2 with *B* would have let *f* take 5.

learn-double-threat-title = Double threats
learn-double-threat-summary = Attack two pits at once
learn-double-threat-1 = One threat is easy to parry, but two are not. Find the quiet move that aims one of your pits at *b* and another at *e*.
learn-double-threat-1-done = You aimed *F* at *b* and *E* at *e*. North has saved *e*, but could not save both.
learn-double-threat-2 = Now collect the other one.
learn-double-threat-2-done = A move inside your own row changes where your other pits land. That is how attacks are prepared.

learn-lap-title = The full lap
learn-lap-summary = Skip the pit you started from
learn-lap-1 = *C* holds 12 seeds, enough to go all the way round. Sow it, and keep an eye on the pit you emptied.
learn-lap-1-done = The sowing jumped over *C* and ended in *D*. The pit you start from is always skipped.
learn-lap-2 = A lap uses 11 seeds, so subtract 11 and count the rest as usual. Land your last seed in *a*.
learn-lap-2-done = 14 seeds: 11 for the lap, then 3 more into *E*, *F* and *a*.

learn-kroo-title = The kroo
learn-kroo-summary = Strike on the second lap
learn-kroo-1 = A pit of 12 seeds or more is a *kroo*. It passes some pits twice, so it can capture even an empty one. Take 5 seeds.
learn-kroo-1-done = Two visits each: *a* went from 0 to 2, and *b* from 1 to 3.
learn-kroo-2 = Your kroo could capture 6 now, but North cannot escape. Give it one more seed first, without sowing into North’s row.
learn-kroo-2-done = With 15 seeds, *F* now reaches *d*. North’s only move did nothing to stop it.
learn-kroo-3 = Time for the harvest. Capture 8 seeds.
learn-kroo-3-done = Four empty pits, and you captured them all. A kroo is at its best when it ends far along the row.

learn-grand-slam-title = The grand slam
learn-grand-slam-summary = Take everything, and you get nothing
learn-grand-slam-1 = It looks as though you can capture every seed that North has. Land in *c*, and see what happens.
learn-grand-slam-1-done = Nothing is captured! A move that would empty North’s row is a *grand slam*. You may play it, but the seeds stay on the board.
learn-grand-slam-2 = So leave North something to play with. Capture as much as you really can.
learn-grand-slam-2-done = 5 seeds, because North still has one in *c*. Greedy *F* would have taken none.

learn-feeding-title = Feeding
learn-feeding-summary = When a row runs empty
learn-feeding-1 = North has no seeds. When that happens you must *feed*: play a move that reaches North’s row.
learn-feeding-1-done = Only *D* went far enough, so it was your only legal move.
learn-feeding-2 = If you *cannot* feed, the game ends and you keep the seeds in your row. North is about to play a last seed. Make sure that none of your pits can reach across.
learn-feeding-2-done = You cannot feed, so the 4 seeds in your row are yours. You win 25–23.

learn-moves-in-hand-title = Moves in hand
learn-moves-in-hand-summary = Outwait your opponent
learn-moves-in-hand-1 = You cannot pass, so *waiting moves*, which stay in your own row, are precious. Play the one that leaves you the most of them for later.
learn-moves-in-hand-1-done = You still have 2 in hand: *D*, then *E* again. Starting with *D* would have left you none.
learn-moves-in-hand-2 = North has only two moves left, and you need every seed on the board. Wait, without letting any pit grow big enough to feed.
learn-moves-in-hand-2-done = North is down to one move, and you still have one in hand.
learn-moves-in-hand-3 = One more quiet move. Which one keeps every pit short of North’s row?
learn-moves-in-hand-3-done = North ran out of moves first. You keep all 5 seeds, and win 25–23.

learn-one-seed-title = Feeding one seed
learn-one-seed-summary = Control the endgame
learn-one-seed-1 = You need 2 more seeds, and you must feed North. Give as little as you can.
learn-one-seed-1-done = With a single seed, North has no choices. You know where it will be at every turn.
learn-one-seed-2 = *F* is aimed at *c*, and North’s seed is on its way there. Wait for it.
learn-one-seed-2-done = North had no choice but to walk into it.
learn-one-seed-3 = Finish the game.
learn-one-seed-3-done = 25 seeds! It was no grand slam, because your sowing left seeds in *a* and *b*.

learn-ouril-title = Ouril
learn-ouril-summary = How Cape Verde plays
learn-ouril-1 = In Ouril you may play a *single seed* only when you have no larger pit. So *F* cannot capture *a* here. Find the capture that is allowed.
learn-ouril-1-done = *D* takes 3 seeds. Single seeds cannot run away either, so they are easier to attack.
learn-ouril-2 = In Ouril a *grand slam* really captures. Take every seed that North has.
learn-ouril-2-done = All 4 seeds are yours. North has nothing left to play, so you *move again*.
learn-ouril-3 = Your second move must feed North. Give as little as you can.
learn-ouril-3-done = One seed, from *C*. Everything else in Ouril is as you know it.

## Nam-Nam

learn-nam-relay-title = The relay
learn-nam-relay-summary = Pick up, and sow on
learn-nam-relay-1 = In Nam-Nam, when your last seed falls among other seeds, you pick them all up and sow on: a *relay*. Find the move that does.
learn-nam-relay-1-done = Your seed fell in *C*, so you lifted those 2 and went on. The move ended in *E*, which was empty.
learn-nam-relay-2 = One relay can lead to another, until a last seed falls in an empty pit. Follow them with your eyes, and end your move in *d*.
learn-nam-relay-2-done = From *D* to *E*, from *E* to *b*, and from *b* to *d*. One little seed went a long way!

learn-nam-fours-title = Fours
learn-nam-fours-summary = Make four, and take them
learn-nam-fours-1 = When your last seed makes *4* in any pit, you take them and your move ends. So look for pits of 3. Take a four!
learn-nam-fours-1-done = *b* held 3, and your last seed made 4. It works on either side of the board.
learn-nam-fours-2 = A seed can also make 4 on its way past. In one of *your own* pits, that four is yours. Take one this way.
learn-nam-fours-2-done = You made 4 in *F* as you passed, took them, and went on sowing.
learn-nam-fours-3 = Now put it all together. Take 8 seeds with one move.
learn-nam-fours-3-done = A four in *F* on the way, a relay from *b*, and another four with your last seed, in *e*.

learn-nam-giving-title = Giving fours away
learn-nam-giving-summary = Beware of your opponent’s threes
learn-nam-giving-1 = Careful! A 4 that you make in passing goes to the pit’s *owner*. North has 3 seeds in *a*. Find the move that gives nothing away.
learn-nam-giving-1-done = Safe. Both *E* and *F* would have passed through *a*, and handed North a four.
learn-nam-giving-2 = Two moves win you a four here, but one of them gives North a four as well. Choose the other.
learn-nam-giving-2-done = Your *last* seed made 4 in *c*, so they are yours. *E* would only have passed through, and North would have had them.

learn-nam-pits-title = Winning pits
learn-nam-pits-summary = The last four, and the next round
learn-nam-pits-1 = Only 8 seeds are left. Whoever takes the next four takes the *last four* too, and the round ends. Win it!
learn-nam-pits-1-done = You win 28–20. Every 4 seeds fill one pit for the next round, so you will own 7 pits: your row, and *a* as well.
learn-nam-pits-2 = This is the next round, and *a* is yours. You play it like any of your pits. Take a four.
learn-nam-pits-2-done = From *a* to *c*. The more pits you own, the more moves you have to choose from.
learn-nam-pits-3 = A four made in passing goes to the pit’s owner, and now that is you. Make use of the 3 seeds in *a*.
learn-nam-pits-3-done = Last round, that four would have been North’s. Every pit that you win works for you.
