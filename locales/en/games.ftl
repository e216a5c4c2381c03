games-loading = Reading your games…
games-empty = No games yet
games-empty-about = Every game you play is kept here, finished or not. You can also import games from Aualé or PlayStrategy.
games-play = Play a game

games-show = Show
games-show-all = All
games-show-unfinished = Unfinished
games-show-finished = Finished
games-search = Search by player or event
games-no-match = No game matches.
games-page = Page { $page } of { $pages }
games-newer = Newer games
games-older = Older games

games-by-link = A friend, by link
games-online = Online game
games-won = You won
games-lost = You lost
games-unfinished = Unfinished
games-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

games-actions = Actions: { $game }
games-resume = Resume
games-replay = Replay
games-export = Export as an OGN file
games-copy = Copy as text
games-delete = Delete
games-export-all = Export these { $count } games
games-delete-all = Delete these { $count } games
games-deleted =
    { $count ->
        [one] Game moved to the bin.
       *[other] { $count } games moved to the bin.
    }
games-undo = Undo
# The computer’s name in an exported record.
games-computer = Computer, level { $level }
games-study = Study
games-unreadable = Your games could not be read. Reload the page and try again.
games-export-auale = Export for Aualé
games-export-all-auale = For Aualé (zip)
games-not-changed =
    { $why ->
       *[full] That could not be saved: storage is full.
        [blocked] That could not be saved: this browser blocks storage.
    }

games-collections = Collections
games-file = File in a collection
games-collection-name = Name of the collection
games-file-here = File it
games-unfile = In none

games-bin = Bin
games-bin-count = Bin ({ $count })
games-bin-about = Deleted games stay here for { $days } days.
games-bin-is-empty = The bin is empty.
games-leave-bin = Back to my games
games-put-back = Put back
games-put-back-all =
    { $count ->
        [one] Put it back
       *[other] Put these { $count } games back
    }
games-no-room-for-bin = Storage is too full even for the bin.
games-erase = Delete for good
games-empty-bin = Empty the bin
games-delete-ask = Move these { $count } games to the bin? You can put them back for { $days } days.
games-erase-ask =
    { $count ->
        [one] Delete this game for good?
       *[other] Delete these { $count } games for good?
    } This cannot be undone.

games-results = Results by level
games-level = Computer
games-wins = Won
games-draws = Drawn
games-losses = Lost

games-backup = Backup
games-backup-about = Your games, settings and progress live only in this browser, which may clear them. A backup is one file that holds them all. Restoring it, here or on another device, merges its games and progress with what is there, and brings back its settings.
games-backup-save = Save a backup
games-backup-restore = Restore a backup

games-import = Import
games-import-title = Import games
games-import-about = An OGN file from Aualé, a PGN file from PlayStrategy, a list of moves or a position. You can also drop files on this page.
games-paste = Paste or type a game
games-choose = Choose files
games-import-text = Import the text
games-importing = Importing…
games-stop = Stop
games-open = Open
games-restored = Backup restored.
games-added =
    { $count ->
        [0] No game added.
        [one] { $count } game added.
       *[other] { $count } games added.
    }
games-known =
    { $count ->
        [one] { $count } was already here.
       *[other] { $count } were already here.
    }
games-in-file = { $file } — { $problem }
games-more-problems =
    { $count ->
        [one] { $count } more problem is not shown.
       *[other] { $count } more problems are not shown.
    }
games-full = Storage is full, so the rest was not imported. Nothing was removed. Save a backup, delete games you no longer need and empty the bin, then import again: no game is added twice.
games-blocked = This browser blocks storage, so nothing will be kept once this page closes.
games-settings-replaced = Its settings have replaced this device’s.
games-merged =
    { $count ->
        [one] New moves or notes were merged into 1 game.
       *[other] New moves or notes were merged into { $count } games.
    }
games-huge-backup = This backup is larger than { $megabytes } MB.
games-bad-backup = This backup is damaged, or comes from a newer version of the app. Nothing was changed.
games-bad-file = This could not be opened. It may be a folder, or have been moved.
