# $pit is the move explained and $best the engine’s choice. $mover and $opponent are the sides’ names.
# $seeds and $net are explain-seeds, and $moves and $pits are lists of pit letters.

explain-seeds = { $count ->
        [one] { $count } seed
       *[other] { $count } seeds
    }
explain-and = { $first } and { $last }

# Follows a capture when other seeds change hands on the way.
explain-net = With every capture counted, { $side } gains { $net }.

## Why a move is worse than the best

explain-missed = { $best } would have captured { $seeds } from { $pits }.
explain-missed-kroo = The kroo in { $best } was ready to strike, capturing { $seeds } from { $pits }.
explain-missed-later = { $best } was stronger: after { $moves }, { $shape ->
        [kroo] the kroo in { $origin }
       *[other] { $origin }
    } captures { $seeds } from { $pits }.
explain-allowed = { $shape ->
        [kroo] After { $pit }, { $opponent }’s kroo in { $origin } strikes and captures { $seeds } from { $pits }.
        [chain] { $pit } leaves a chain open: { $opponent } plays { $origin } and captures { $seeds } from { $pits }.
       *[pit] { $pit } leaves pit { $pits } open: { $opponent } plays { $origin } and captures { $seeds }.
    }
explain-allowed-later = { $pit } runs into trouble: after { $moves }, { $shape ->
        [kroo] { $opponent }’s kroo in { $origin } strikes and captures
       *[other] { $opponent } plays { $origin } and captures
    } { $seeds } from { $pits }.
explain-slam = { $pit } would take every seed that { $opponent } has, so it captures nothing: that is a grand slam.
explain-moves-run-out = After { $moves }, { $mover } has run out of waiting moves and must sow into { $opponent }’s row.
explain-forced-to-feed = After { $moves }, { $opponent }’s row is empty and { $mover } has to feed it instead of waiting.
explain-gives = { $pit } hands { $opponent } { $seeds } just when every seed counts. { $fewer ->
        [0] { $best } gives none.
       *[other] { $best } gives only { $fewer }.
    }
explain-ends-badly = After { $moves }, { $ending ->
        [repetition] the position repeats
        [move-limit] the move limit is reached
        [no-move] no move is left
       *[majority] the game is over
    } and { $result ->
        [draw] it is a draw
       *[loss] { $opponent } wins
    }, { $score }.
explain-finish-missed = { $length ->
        [1] { $best } would have won at once, { $score }.
       *[other] { $best } was the way to win: after { $moves }, the game ends { $score }.
    }
explain-win-thrown = { $best } wins by force. { $result ->
        [loss] { $pit } loses against best play.
        [draw] { $pit } only draws against best play.
       *[unknown] After { $pit }, the engine no longer finds a sure win.
    }
explain-draw-thrown = { $best } holds the draw. { $pit } loses against best play.
explain-proven-loss = { $pit } loses against best play.
explain-unclear = No short line shows why, but the engine puts { $mover }’s chances at { $after }% after { $pit }, against { $before }% after { $best }.
explain-better = { $best } was better.

## Why the best move is good

explain-only-move = { $pit } is the only legal move.
explain-only-feed = { $pit } is the only move that feeds { $opponent }.
explain-finishes = { $length ->
        [1] { $pit } wins at once, { $score }.
       *[other] { $pit } wins by force. For example, after { $moves }, the game ends { $score }.
    }
explain-captures = { $shape ->
        [kroo] The kroo in { $pit } strikes and captures
       *[other] { $pit } captures
    } { $seeds } from { $pits }.
explain-captures-later = { $pit } prepares a capture: after { $moves }, { $shape ->
        [kroo] the kroo in { $origin }
       *[other] { $origin }
    } takes { $seeds } from { $pits }.
explain-defends = { $pit } stops a threat: { $opponent } was ready to play { $origin } and capture { $seeds } from { $pits }.
explain-only-safe = Any move but { $pit } lets { $opponent } win seeds at once.
explain-threatens = { $pit } sets up a threat: { $origin } would then capture { $seeds } from { $pits }.
explain-keeps-seeds = { $pit } is a waiting move: it keeps every seed on { $mover }’s side.
explain-proven-win = { $pit } wins by force.
explain-only-win = { $pit } is the only move that wins.
explain-proven-draw = { $pit } holds the draw.
explain-only-draw = { $pit } is the only move that holds the draw.
explain-preferred = The engine prefers { $pit }, for no simple reason, and puts { $mover }’s chances at { $percent }%.

## Hints, which speak to the player. $origin is the pit that attacks.

hint-only-move = { $pit } is your only move.
hint-feeds = The other row is empty, and only { $pit } reaches it.
hint-wins-now = Play { $pit } and you win!
hint-leads-to-win = Play { $pit }: you can win from here!
hint-holds-draw = Play { $pit }: it holds the draw.
hint-captures = Play { $pit }: you capture { $seeds }!
hint-prepares = Try { $pit }: it could win you { $seeds } a little later.
hint-defends = Try { $pit }: it stops { $origin } from capturing your seeds in { $pits }.
hint-threatens = Try { $pit }: then your pit { $origin } is aimed at { $pits }.
hint-waits = Try { $pit }: it keeps your seeds on your side.
hint-safe = Try { $pit }: it leaves nothing for your opponent to capture.
hint-sound = Try { $pit }: it is a good move here.

## The coach

coach-threat = { $origin } is aimed at your seeds in { $pits }.
coach-gives-away = After { $pit }, { $origin } can capture { $seeds } from { $pits }.
coach-gives-away-later = After { $pit }, you could lose { $seeds } a few moves later.
coach-misses = There is a capture here, and { $pit } misses it.
coach-misses-later = Another move could win you { $seeds } a little later.
coach-misses-win = Another move wins the game!
coach-slam = { $pit } would take every seed in the other row, so it captures nothing.
coach-hands-over = { $pit } soon hands your opponent seeds that you could keep.
coach-ends-badly = { $pit } lets the game end too soon for you.
coach-stronger = There is a much stronger move than { $pit }.

## The first game

tip-capture = Play { $pit }! Its last seed makes { $made } in { $landing }, and making 2 or 3 in the other row captures.
tip-captured = The last seed from { $pit } made { $made } in your pit { $landing }, so it was captured. Guard your pits of 1 or 2.
tip-chain = Play { $pit }! Pits of 2 or 3 just before your last seed fall too: { $seeds } in all.
tip-chain-played = A chain! { $pits } all held 2 or 3, so they fell together: { $seeds }.
tip-feeding = The other row is empty, so you must feed it: play a pit that reaches across.
tip-fed = Your row was empty, so your opponent had to feed you.

## After a loss, beside a link to the lesson

weakness = { $lesson ->
       *[capture] There were captures waiting for you. A short lesson shows how to spot them.
        [chains] There were big captures waiting for you. A short lesson shows how to spot them.
        [defence] Your pits of 1 and 2 were captured. A short lesson shows how to save them.
        [look-ahead] A capture cost you more than it won. A short lesson shows how to check first.
        [double-threat] You were caught in a trap. A short lesson shows how they are set.
        [kroo] A big pit struck on its second lap. A short lesson shows how that works.
        [grand-slam] A grand slam cost you a capture. A short lesson shows why.
        [moves-in-hand] The last seeds decided it. A short lesson shows how to keep them.
    }

## Nam-Nam

explain-fours-missed = { $best } would have made four and taken { $seeds }.
explain-fours-allowed = After { $pit }, { $opponent } plays { $origin }, makes four and takes { $seeds }.
explain-fours-taken = { $pit } makes four and takes { $seeds }.
explain-fours-given = { $pit } makes four in { $opponent }’s pits on its way, which gives away { $seeds }.
coach-fours-given = On its way, { $pit } makes four in your opponent’s pits and gives them { $seeds }.
coach-fours-allowed = After { $pit }, { $origin } can make four and take { $seeds }.
tip-relay = Land among seeds, and you lift them and sow on. A tap skips ahead.
tip-four = Play { $pit }! Your last seed makes four in { $landing }, so you take them.
tip-four-in-passing = Pit { $pits } reached four on the way, so its owner took them.
tip-last-four = Eight seeds are left: whoever takes the next four takes them all!
