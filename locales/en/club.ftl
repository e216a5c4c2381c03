## The club's page

club-home = Go to the club
club-back = Back
club-tournaments = Tournaments
club-welcome = Pairings, results and standings for a club or a class. It works offline, and names stay on this device.
club-new = New tournament
club-untitled = Tournament of { $date }
club-tools = Other tools
club-clock = Clock
club-clock-about = For a wooden board
club-homework = Homework
club-homework-about = Set it by link, and see who did what
club-sharers = Players on this device
club-sharers-about = Each with their own games and progress
club-season = Season
club-season-about = Tournaments of the same season add up to one table.
club-season-table = Season’s table
club-season-played = Played
club-season-won = Won
club-not-here = This tournament is not on this device. It may have been deleted, or be kept in another browser.

## A new tournament

club-roster = Players
club-roster-help = One name a line, or paste them from a spreadsheet.
club-roster-file = Open a file
club-roster-columns = Columns that make the name
club-roster-read = { $count }: { $names }
club-roster-left-out = Not taken as names: { $lines }
club-roster-known = Add someone who has played before
club-roster-line = Line { $line }: { $cause }
club-roster-twice = { $name } is already in the list. Add an initial to tell them apart.
club-roster-no-name = There is no name in the chosen columns.
club-roster-quote = A quotation mark is never closed.
club-roster-large = That is too much text for a list of players. Copy just the column of names.
club-roster-not-text = That file is not text. Save the sheet as CSV, or copy its names and paste them here.
club-needs-two = It takes at least two players.
club-too-many = A tournament can have { $most } players at most.
club-no-name = Type a name.
club-long-name = A name can have { $most } characters at most.
club-name-taken = Another player has that name. Add an initial to tell them apart.
club-format = Format
club-format-name =
    { $format ->
       *[swiss] Swiss
        [round-robin] All-play-all
        [knockout] Knockout
    }
club-format-about =
    { $format ->
       *[swiss] Everyone plays each round, against someone with a similar score.
        [round-robin] Everyone meets everyone once.
        [knockout] Winners go through, until one is left.
    }
club-name = Name (optional)
club-rounds = Rounds
club-rounds-refused = Give a whole number of rounds, from 1 to { $most }.
club-options = Rules, clock and tie-breaks
club-games = Games in a match
club-ending = Ending
club-clock-refused = For a clock, give 1 to 180 minutes and 0 to 180 seconds. For none, leave both empty.
club-tie-breaks = Tie-breaks, in order
club-seeded = Strongest players first
club-seeded-about = Use the order of the list as the seeding, and draw no lots.
club-player-count =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
club-round-count =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
club-game-count = { $count } games a match
club-plan-repeats = { $count } players cannot play { $rounds } rounds unless some meet twice.
club-start = Start

## Rounds and results

club-pairings = Pairings
club-standings = Standings
club-players = Players
club-undo = Undo
club-redo = Redo
club-more = More
club-save = Save
club-round = Round { $round }
club-round-of = Round { $round } of { $rounds }
club-knockout-round =
    { $left ->
       *[1] Final
        [2] Semi-finals
        [3] Quarter-finals
    }
club-earlier-round = Previous round
club-later-round = Next round
club-tap-winner = Tap the winner. The player on the left starts.
club-board = Board { $number }: { $players }
club-board-more = Seeds, forfeit and more
club-draw = Draw
club-draw-short = Draw
club-won-by = { $name } wins
club-won-by-forfeit = { $name } wins by forfeit
club-shared-first = { $count } players share first place
club-did-not-come = { $name } did not come
club-neither-came = Neither came
club-play-off = Level so far. One more game decides.
club-bye = Bye
club-bye-point = { $name } has the bye, worth 1 point.
club-bye-rests = { $name } has no game this round.
club-bye-through = { $name } goes straight through.
club-sitting-out-list = Sitting out: { $names }
club-seeds-help = Seeds, if you count them. One number is enough.
club-seeds-refused = Give whole numbers that come to { $most } seeds at most.
club-swap-start = Swap who starts
club-clear-result = Clear the result
club-results-cleared =
    { $count ->
        [one] 1 result was cleared, as its players changed.
       *[other] { $count } results were cleared, as their players changed.
    }
club-play-here = Play on this device
club-play-elsewhere = Play on another device
club-time-board = Open the clock
club-send-about = Scan this with the players’ device. When the game ends, it shows a code for you to scan with this one.
club-enter-result = Enter the result
club-hand-in = Hand in the result
club-hand-in-about = The organiser scans this with the device that keeps the tournament.
club-result-entered = { $players }. Entered: { $result }.
club-result-known = Already entered: { $result }.
club-result-differs = Round { $round }, { $players }. You entered “{ $old }”, but the link says “{ $new }”.
club-result-keep = Keep mine
club-result-replace = Use the link’s
club-result-no-board = That result was not entered: its players are no longer paired in that round.
club-result-elsewhere = This result belongs to a tournament that is not in this browser. Open the link where the tournament is kept, or enter the result there by hand.
club-results-to-go =
    { $count ->
        [one] 1 result to go
       *[other] { $count } results to go
    }
club-results-in = All results are in.
club-missing-earlier = Round { $round } lacks a result.
club-show-round = Show it
club-pair-round = Pair round { $round }
club-stale = The players have changed since this round was paired.
club-pair-again = Pair again
club-only-repeats = No pairing is possible unless some players meet again.
club-only-apart = No pairing is possible with these players kept apart. Change that under Players.
club-too-few = No pairing is possible: too few players are left. Bring some back under Players.
club-allow-repeats = Allow repeats
club-finish-now = Finish here
club-outdated = The tournament has just changed, so that was not done. Check it and try again.
club-bracket-full = The knockout’s bracket has no place for that.
club-undone = Undone: { $change }.
club-change-pair = the pairing of round { $round }
club-change-score = the result of { $players }
club-change-meet = the pairing made by hand
club-change-enter = the entry of { $name }
club-change-player = the change to { $name }
club-change-rounds = the change in the number of rounds
club-change-details = the change of name, season or tie-breaks

## Players

club-late-entry = Late entry
club-add = Add
club-entered = { $name } has joined.
club-entered-against = { $name } has joined, and plays { $opponent }, who had the bye.
club-presence = Taking part
club-playing = Playing
club-sits-out = Sits out round { $round }
club-withdrawn = Withdrawn
club-keep-apart = Keep apart from
club-kept-from = Kept apart from { $name }
club-kept-apart = Kept apart
club-may-meet = Stop keeping apart from { $name }
club-already-met = Already met
club-opponent-of = { $name }’s opponent in round { $round }
club-player-name = Name
club-rename = Rename

## Standings

club-place = Place
club-player = Player
club-points = Points
club-standings-at = Standings in round { $round }
club-final-standings = Final standings
club-lead =
    Above { $name } on { $by ->
       *[head-to-head] head-to-head
        [sonneborn-berger] Sonneborn-Berger
        [buchholz] Buchholz
        [seeds] seeds
    }, { $own } to { $other }
club-tie-break-name =
    { $name ->
       *[head-to-head] Head-to-head
        [sonneborn-berger] Sonneborn-Berger
        [buchholz] Buchholz
        [seeds] Seeds
    }
club-tie-break-short =
    { $name ->
       *[head-to-head] HH
        [sonneborn-berger] SB
        [buchholz] BH
        [seeds] Se
    }
club-tie-break-about =
    { $name ->
       *[head-to-head] Head-to-head: the points that the tied players took from each other, if they have all met.
        [sonneborn-berger] Sonneborn-Berger: the points of everyone you beat, and half the points of everyone you drew with.
        [buchholz] Buchholz: the points of all your opponents.
        [seeds] Seeds: all the seeds you took, if they were counted in every game of the tied players.
    }
club-how-ties = How ties are broken
club-ties-shared = These apply in turn. Players who are still level share a place.
club-share = Share
club-share-title = Share the standings
club-share-about = The link holds the names and points as they stand now. It is stored on no server.
club-share-link = Share the link
club-copy-link = Copy the link
club-export = Export CSV
# With a comma here, a CSV file has semicolons between its cells.
club-decimal-mark = .
club-round-column =
    Round { $round } { $column ->
       *[opponent] opponent
        [points] points
        [seeds] seeds
    }

## The menu and the timer

club-projector = Projector view
club-print = Print
club-details = Name, season and tie-breaks
club-add-round = Add a round
club-play-on = Play the remaining rounds
club-last-round = Make round { $round } the last
club-delete = Delete the tournament
club-deleted = The tournament has been deleted.
club-timer = Timer
club-timer-title = Time left in the round
club-timer-start = Start
club-timer-less = −5 min
club-timer-more = +5 min
club-time-up = The round’s time is up.

## On paper

club-sheet = What to print
club-sheet-name =
    { $sheet ->
       *[pairings] Pairings
        [score-sheets] Score sheets
        [cross-table] Cross-table
        [certificates] Certificates
    }
club-which-round = Round
club-preview = What will be printed
club-board-number = Board
club-starts = Starts
club-result = Result
club-opponent = Opponent
club-number = No.
club-round-short = R{ $round }
club-cross-key = Each round gives the points, then the opponent’s number, or a dash for a bye.
club-cross-byes = The points include 1 for a bye.
club-cross-forfeit = A star marks a forfeit.
club-game-number = Game { $number }
club-sheet-players = { $south } (starts, A–F) – { $north } (a–f)
club-sheet-sign = { $name }: seeds and signature
club-podium-only = Only the first three places
club-certificates-later = Certificates are ready once the last result is in.
club-certificate = Oware certificate
club-certificate-place =
    { $place ->
        [1] won first place
        [2] won second place
        [3] won third place
       *[other] took part
    }
club-certificate-shared =
    { $place ->
       *[1] shared first place
        [2] shared second place
        [3] shared third place
    }
club-certificate-points =
    { $quarters ->
        [2] ½ point
        [4] 1 point
       *[other] { $points } points
    }
club-organiser = The organiser

## The clock for a wooden board

clock-ready = Tap to start your opponent’s time
clock-pause = Pause
clock-resume = Resume
clock-paused = Paused
clock-reset = Reset
clock-was-reset = The clock has been reset.
clock-set = Times
clock-low = Time is running out.
clock-out = Out of time
clock-game-left = { $time } left in the game
clock-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
clock-usual = Usual times
clock-ayo = 30 s a move
clock-minutes = Minutes each
clock-other-minutes = Other player’s minutes
clock-increment = Seconds added per move
clock-per-move = Most seconds for one move
clock-help = Leave empty what you do not need. The other player has the top half, or the right.
clock-limits = Give whole numbers: up to 180 minutes, 180 seconds added and 600 seconds for one move.
clock-needs-minutes = Give the minutes, or only the seconds for one move.
clock-confirm = Set the clock
