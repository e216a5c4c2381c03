# This language's name for itself. The build reads this line.
language-name = English
app-name = Oware
page-title = { $screen } · { app-name }
screen-name =
    { $screen ->
       *[play] Play
        [learn] Learn
        [puzzles] Puzzles
        [analysis] Analysis
        [games] Games
        [progress] Progress
        [rules] Rules
        [homework] Homework
        [settings] Settings
        [club] Club
        [clock] Clock
    }
screens = Screens
menu = Menu
turns-waiting = { $games ->
    [one] game where it is your move
   *[other] games where it is your move
}
close = Close
cancel = Cancel
copied = Copied to the clipboard.
copy-title = Copy
copy-by-hand = Your browser would not copy this for you. Select it and copy it.
loading = Loading…
download-failed = This part is not on your device yet, and could not be downloaded. Your game is safe. Check your connection and try again.
language = Language
language-failed = That language is not on your device yet, and could not be downloaded. Check your connection and try again.
storage-blocked = Your games, settings and progress are not being saved: this browser blocks storage. You can play on.
storage-full =
    { $what ->
       *[all] Your games, settings and progress
        [games] Your latest moves
        [settings] Your settings and progress
    } are not being saved: storage is full. You can play on, or delete old games.
storage-interrupted = Your latest moves are not being saved: the browser broke off its storage. You can play on. If this lasts, save a backup and reload.
storage-unreadable = Some saved data is damaged or comes from a newer version. It has been set aside, untouched.
engine-failed = The engine has stopped and would not restart. Your game is safe.
try-again = Try again
flip-board = Flip the board
read-board = Read the board to my screen reader
share-game = Share this game
