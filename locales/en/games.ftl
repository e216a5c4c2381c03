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
games-won =
    { $how ->
        [resignation] You won by resignation
        [time] You won on time
       *[play] You won
    }
games-lost =
    { $how ->
        [resignation] You resigned
        [time] You lost on time
       *[play] You lost
    }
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
        [blocked] That could not be saved: this browser blocks storage.
        [interrupted] That could not be saved: the browser broke off. Try again, or reload the page.
       *[full] That could not be saved: storage is full.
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
games-backup-about = One file holds all your games, settings and progress. Restoring it, here or on another device, keeps the later version of each game, and brings back its settings.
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
games-huge-backup = This backup is larger than { $megabytes } MB.
games-bad-backup = This backup is damaged, or comes from a newer version of the app. Nothing was changed.
games-bad-file = This could not be opened. It may be a folder, or have been moved.

games-winner =
    { $how ->
        [resignation] { $name } wins by resignation
        [time] { $name } wins on time
       *[play] { $name } wins
    }
games-round = Round { $number }
games-rounds = Rounds of this match
games-left-to-other =
    { $count ->
        [one] The game has left your list. The other player keeps it.
       *[other] { $count } games have left your list. The other players keep them.
    }
games-export-missing =
    { $saved ->
        [0] Nothing was exported: these games are no longer in this browser, or cannot be read.
       *[other] Only { $saved } could be exported. Missing or unreadable: { $missing }.
    }
games-several-files = It was too large for one file, so there are { $count }. Keep them all.

games-risk = This browser may erase your games and progress.
games-risk-why = Safari does so after seven days without a visit. Save a backup, or install the app from the menu.
games-cleared = The browser has erased this site’s data since the page was opened. If you have a backup, restore it.
games-backup-empty = There is nothing to back up yet.
games-backup-erased =
    { $left ->
        [some] No backup was saved: the browser has erased the games that were here. Keep your earlier backups.
       *[none] No backup was saved: the browser has erased everything that was here. If you have an earlier backup, restore it.
    }
games-backup-rest = Save what is left
games-some-unreadable =
    { $count ->
        [one] { $count } game is damaged or comes from a newer version, so it is not listed. It is kept untouched: update the app, or restore a backup.
       *[other] { $count } games are damaged or come from a newer version, so they are not listed. They are kept untouched: update the app, or restore a backup.
    }
games-some-clash =
    { $count ->
        [one] { $count } game was changed in two places.
       *[other] { $count } games were changed in two places.
    }
games-show-clashing = Compare

games-stopped =
    { $what ->
        [restore] The restore was stopped before the end.
       *[import] The import was stopped before the end.
    }
games-stopped-about = What came in before the stop stays. Open the file again to finish: no game is added twice.
games-interrupted = The browser broke off while saving, so the rest was not imported. Reload the page and import again: no game is added twice.
games-backup-unreadable =
    { $count ->
        [one] { $count } game in it cannot be read, and has been set aside.
       *[other] { $count } games in it cannot be read, and have been set aside.
    }
games-updated =
    { $count ->
        [one] { $count } game updated.
       *[other] { $count } games updated.
    }
games-clashed =
    { $count ->
        [one] { $count } game was also changed here: both versions are kept.
       *[other] { $count } games were also changed here: both versions are kept.
    }
games-binned =
    { $count ->
        [one] { $count } game moved to the bin.
       *[other] { $count } games moved to the bin.
    }
games-earlier =
    { $count ->
        [one] { $count } was already here, in a later version.
       *[other] { $count } were already here, in later versions.
    }
games-left-out =
    { $count ->
        [one] { $count } that you had deleted stays deleted.
       *[other] { $count } that you had deleted stay deleted.
    }
games-last-import =
    { $what ->
        [restore] What the restore changed
       *[import] What the import changed
    }
games-group =
    { $group ->
        [clashed] Two versions kept
        [updated] Updated
        [binned] Moved to the bin
        [left-out] Deleted here, so left out
       *[added] New
    } ({ $count })
games-name-more =
    { $shown ->
        [0] See which
       *[other] Show more
    }
games-dismiss = Hide this report
games-bring-back = Bring back the deleted games
games-undo-import =
    { $what ->
        [restore] Undo the restore
       *[import] Undo the import
    }
games-undone =
    { $kept ->
        [0] Undone.
        [one] Undone, but for { $kept } game that has been changed since.
       *[other] Undone, but for { $kept } games that have been changed since.
    }
games-undone-documents = Settings and progress that have changed since stay as they are.
file-needs-connection = This file is in an older text encoding. Reading those needs a connection the first time. Connect and try again, or save the file as UTF-8.
