# Each line of a message is a paragraph. *Stars* mark a pit's letter or a key word.

rules-title = How to play Oware
rules-description = The rules of Oware (Awalé), with diagrams: sowing, capturing, the grand slam, feeding and every ending. Plus strategy tips and a free game to play.
rules-summary = Pick up the seeds in one of your pits and sow them round the board. If the last one makes 2 or 3 in your opponent’s row, you capture them. The first to 25 seeds wins.
rules-contents = Contents
rules-play = Play Oware
rules-back-to-game = Back to the game
rules-learn = Learn by playing
rules-printable = Printable version
rules-language = English
rules-example-play = Show me
rules-example-reset = Back to the start
rules-before = Before
rules-after = After
rules-south = South
rules-north = North
rules-diagram = South’s pits, A to F: { $south }. North’s pits, a to f: { $north }. South’s store: { $southStore }. North’s store: { $northStore }.

rules-basics-title = The rules

rules-setup-title = The board
rules-setup =
    Two players, South and North, each own the row of six pits nearest them, and a *store* at their right hand for the seeds they capture.
    Every pit starts with 4 seeds, which makes 48 in all. South moves first, then the players take turns.
rules-setup-example = South’s pits are *A* to *F*, and North’s are *a* to *f*, each from its owner’s left.

rules-sowing-title = Sowing
rules-sowing =
    On your turn, take all the seeds from one of your pits and *sow* them: drop one in each of the following pits, counter-clockwise, along your row and on into your opponent’s.
    Seeds are never sown into the stores. A seed belongs to no one until it is captured.
rules-sowing-example = South sows the 4 seeds of *E* into *F*, *a*, *b* and *c*.

rules-lap-title = The skipped pit
rules-lap = With 12 seeds or more, you go all the way round the board. Skip the pit you started from, every time you pass it: it always ends the move empty.
rules-lap-example = The 12 seeds of *C* make a full lap. The last one jumps over *C* and lands in *D*.

rules-capture-title = Capturing
rules-capture =
    If your *last* seed lands in your opponent’s row, and that pit now holds exactly *2 or 3* seeds, you capture them. They go to your store for good.
    You never capture in your own row.
rules-capture-example = The last seed from *E* lands in *b* and makes 2. South captures both.

rules-chain-title = Chains
rules-chain = After a capture, look at the pit just before it. If that one also holds 2 or 3, capture it too, and carry on backwards. Stop at the first pit with any other count, or at the end of your opponent’s row.
rules-chain-example = *F* captures *e*, *d* and *c*: 7 seeds. The 5 seeds in *b* break the chain, so *a* is safe.

rules-slam-title = The grand slam
rules-slam =
    A move that would capture every seed in your opponent’s row is a *grand slam*. You may play it, but it captures nothing: the seeds stay where you sowed them. That is why five pits is the largest capture.
    Traditions differ here. This is the Abapa tournament rule of the World Oware Federation. You can also choose one of the other traditions below.
rules-slam-example = *F* would capture *c*, *b* and *a*, which is all that North has. Nothing is taken.

rules-feeding-title = Feeding
rules-feeding = If your opponent’s row is empty, you must *feed* it: only a move that puts at least one seed there is allowed.
rules-feeding-example = Only *D* reaches North’s empty row, so South has to play it.

rules-endings-title = How a game ends

rules-majority-title = 25 seeds
rules-majority = As soon as a store holds 25 seeds or more, its owner wins: that is more than half. The seeds left on the board are not counted.
rules-majority-example = South has 22, captures 3 with *F*, and wins.

rules-no-move-title = No move left
rules-no-move = If the player to move has no seeds, or cannot feed an empty row, the game ends. Each player adds the seeds in their own row to their store, and the higher total wins. 24 each is a draw.
rules-no-move-example = North plays the last seed from *f*. South cannot feed, keeps the 4 seeds left, and wins 25–23.

rules-limit-title = The move limit
rules-limit = The last few seeds can chase each other for ever. So a standard game stops after 240 moves, counting both players’, and each player adds their own row.
rules-limit-example = The last two of 240 moves. Each side keeps 1 seed, and South wins 25–23.

rules-repetition-title = Repetition
rules-repetition = Club players often prefer another rule, which you can choose in place of the move limit. The game stops as soon as a position comes back with the same player to move, and each player adds their own row.
rules-repetition-example = After 12 moves both seeds are back where they began. South wins 25–23.

rules-stopping-title = Agreement, resignation and time
rules-stopping =
    When the game is going nowhere, the players may agree to stop. Each adds their own row.
    A player who resigns, or whose clock runs out, loses the game, whatever the stores hold.

rules-tips-title = Strategy tips

rules-count-title = Count before you sow
rules-count = Only the last seed captures, so find where it lands, for each of your pits. Then do the same for your opponent’s. Most beginners’ games are decided by this habit alone.

rules-weak-title = Watch pits of 1 and 2
rules-weak =
    A pit holding 1 or 2 is open to capture, because one more seed makes 2 or 3. Several side by side can fall together.
    There are three defences: empty the pit, fill it up to 3, or drop a seed in the attacking pit so that it overshoots.
rules-weak-example = South left *A* and *B* open. North plays *d* and captures both: 5 seeds.

rules-kroo-title = Build a kroo
rules-kroo = A *kroo* is a pit of 12 seeds or more. It seeds your opponent’s row on its first lap and strikes on the second, so even empty pits are in danger. Let one grow, and keep counting where it ends.
rules-kroo-example = The 13 seeds of *F* pass *a* and *b* twice, and capture 5.

rules-waiting-title = Keep moves in hand
rules-waiting = You cannot pass. A small move that stays in your own row lets you wait while your opponent runs out of good ones. Spread your seeds out, and save those moves for when you need them.

rules-one-seed-title = Feed as little as you can
rules-one-seed = In the endgame, the seeds in your row are likely to end up yours. When you have to feed, give as few as possible, often just one: your opponent then has no choice of move.
rules-one-seed-example = South feeds one seed with *E*, waits with *B*, then captures with *F* and wins.

rules-traditions-title = Traditions

rules-play-tradition = { $rules ->
       *[abapa] Play Abapa
        [slam-forbidden] Play with no grand slams
        [slam-captures] Play with slams that capture
        [ouril] Play Ouril
        [nam-nam] Play Nam-Nam
    }
rules-take-lesson = { $rules ->
       *[ouril] Take the Ouril lesson
        [nam-nam] Take the Nam-Nam lessons
    }

rules-abapa-title = Abapa
rules-abapa =
    Everything above is *Abapa*, the adults’ game of the Akan of Ghana. It is played across West Africa and the Caribbean, and in international tournaments.
    You play Abapa unless you choose otherwise in a new game. The puzzles and the endgame drills always follow it. Each tradition below differs from Abapa only in the ways described.

rules-slam-forbidden-title = Grand slam forbidden
rules-slam-forbidden =
    You may not play a move that would capture all your opponent’s seeds. If you have no other move, the game ends and each player adds their own row.
    This is a house rule rather than one country’s game. You will meet it among families and clubs who hold that an opponent must never be starved.
rules-slam-forbidden-example = *F* would take everything, so it is not allowed. South plays *D* instead, and captures 5.

rules-slam-captures-title = Grand slam captures
rules-slam-captures =
    A grand slam captures like any other move. Your opponent then has nothing to play, so the game ends and you keep the seeds in your own row too.
    This too is a house rule, for tables where a clean sweep is the best way to win.
rules-slam-captures-example = *F* captures *c*, *b* and *a*, all 7 of North’s seeds, and South wins.

rules-ouril-title = Ouril
rules-ouril =
    In Cape Verde the game is *Ouril*, or ouri, which Portugal’s school tournaments once played too. It changes two rules.
    First, you may play a *single seed* only when you have no larger pit, even if it is the only way to feed.
rules-ouril-example = The single seed in *F* may not be played, though it would capture *a*. South plays *D*, and captures 3.

rules-ouril-slam-title = The grand slam in Ouril
rules-ouril-slam = Second, a grand slam captures, and you *move again* at once to feed your opponent. If you cannot feed, the game ends and you keep your own row.
rules-ouril-slam-example = *F* captures all 4 of North’s seeds. South moves again, and feeds with *C*.

rules-second-game-title = Nam-Nam

rules-nam-nam-title = Another game on the same board
rules-nam-nam =
    The children’s game of Ghana, the West African coast and the Caribbean is *Nam-Nam*. You may know it as Jerin-Jerin, or Round and Round.
    It starts like Abapa, with 4 seeds in every pit. But you sow on and on, you capture fours, and you win your opponent’s pits from round to round.

rules-nam-relay-title = The relay
rules-nam-relay =
    Sow as usual, but skip no pit. If your last seed falls in a pit that held seeds, pick them all up and sow on: a *relay*.
    Your move ends when a last seed falls in an empty pit, or makes four.
rules-nam-relay-example = *D* falls in *E*, whose 3 seeds go on to *b*. Those 2 go on to *d*, which was empty.

rules-nam-fours-title = Fours
rules-nam-fours = When your *last* seed brings a pit to exactly *4*, you take them, whoever owns the pit.
rules-nam-fours-example = The last seed from *F* makes 4 in *b*. South takes them.

rules-nam-passing-title = Fours made in passing
rules-nam-passing = When any other seed brings a pit to exactly 4, the pit’s *owner* takes them at once, and the sowing goes on. So your move can score for your opponent.
rules-nam-passing-example = On its way, *E* makes 4 in *F*, which South takes, and 4 in *c*, which North takes.

rules-nam-feeding-title = Moves that are not allowed
rules-nam-feeding =
    If your opponent’s pits are empty, your move must leave them a seed. If no move can, the round ends and each player adds the seeds in their own pits.
    Very rarely, a relay would go round for ever. Tradition says nothing about it, so here such a move may not be played.

rules-nam-last-title = The last four
rules-nam-last = Whoever takes the next-to-last four takes the last four too, and the round ends. It does not end at 25 seeds, because every four counts.
rules-nam-last-example = *D* makes four in *E*. South takes all 8 seeds, and wins the round 28–20.

rules-nam-pits-title = Winning pits
rules-nam-pits =
    For the next round, the winner owns one pit for every 4 seeds, and one more if 3 are left over. Their pits run on from their own row into the other, in sowing order, and the loser has the rest.
    Every pit is filled with 4 seeds again, and the other player starts. After a draw, each has their own row.
rules-nam-pits-example = South won 28–20, and so owns *a* as well as *A* to *F*.

rules-nam-match-title = The match
rules-nam-match =
    By tradition, you play until someone owns ten pits, or all twelve. That can take days.
    For a short match, play two rounds and add up the seeds. Each player then starts once, which is fair, since moving second is an advantage.

rules-questions-title = Questions

rules-origin-title = What is Oware, and where does it come from?
rules-origin = Oware is a strategy game for two, from the mancala family of sowing games. It has no luck and nothing hidden. It comes from West Africa, where it is closely tied to the Akan people of Ghana, and it crossed the Atlantic to the Caribbean. You may know it, or a close cousin, as awalé, ayo, wari, warri or ouril.

rules-kalah-title = Is it the same as Mancala or Kalah?
rules-kalah = The game sold as “Mancala” is usually Kalah. The board looks the same, but the rules differ. In Kalah you sow into your store, earn extra turns, and capture by landing in an empty pit of your own. In Oware the stores are outside the loop, the players take strict turns (except after a grand slam in Ouril), and you capture by making 2 or 3 in your opponent’s row.

rules-draw-title = Can a game be drawn?
rules-draw = Yes, when both players finish with 24 seeds, either by capturing them or once each has added their own row.

rules-free-title = Is it free?
rules-free = Yes. There is nothing to download, no sign-up and no advertising. The game runs in your browser, and your games stay on your device unless you play them online.

rules-offline-title = Does it work offline, on Android and on iPhone?
rules-offline = Yes. After your first visit it works without a connection, computer opponent included. To keep it on your home screen, choose “Install app” in the browser’s menu on Android, or Share and then “Add to Home Screen” in Safari on iPhone.
