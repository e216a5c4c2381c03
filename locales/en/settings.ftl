settings-look = Look and sound
settings-language = Language
settings-theme = Theme
settings-theme-device = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-pace = Sowing speed
settings-pace-slow = Slow
settings-pace-normal = Normal
settings-pace-fast = Fast
settings-pace-instant = Instant
settings-sound = Sound
settings-sound-help = The click of seeds on wood.
settings-vibration = Vibration
settings-vibration-help = A light tap as each seed falls.
settings-play = While you play
settings-preview = Move preview
settings-preview-help = Hover over a pit, or press and hold it, to see where its seeds would go.
settings-confirm = Confirm each move
settings-confirm-help = In a game, a first tap chooses a pit, and a second plays it.
settings-coach = Coach
settings-board = Board and seeds
settings-wood = Wood
settings-ebony = Ebony
settings-sunlight = Sunlight
settings-tips = First-game tips
settings-tips-help = Against the gentle opponent: explains each rule once, and points out captures.
settings-coach-help = Against the computer: shows threats, and asks before you give seeds away. A game that it helps with is not rated.
settings-face-to-face = Face to face
settings-face-to-face-help = In a game for two, turns the far side round for the player across the table.
settings-number-keys = Number keys
settings-number-keys-help = Keys 1 to 6 play a pit. Arrows and Enter always work.
settings-about = Free and open source. No account, no tracking: your games stay on this device, unless you play them online.
settings-offline = Offline
settings-packs = Download everything
settings-packs-help = The game works offline already. This also keeps the opening book, the extra puzzles and the other extras, which are otherwise fetched when first used.
settings-packs-status =
    { $status ->
       *[idle] {""}
        [fetching] Downloading…
        [done] Everything is on this device.
        [failed] The download failed. Check your connection and try again.
    }
