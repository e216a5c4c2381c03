versions-title = Two versions
versions-notice = This game was changed in two places. Both versions are kept.
versions-choose = Choose a version
versions-about =
    { $left ->
        [one] This was changed in two places. Tap the one to keep.
       *[other] { $left } things were changed in two places. For each, tap the one to keep.
    }
versions-keep-both = Keep both
versions-moves = The moves
versions-result = The result
versions-player = { $side }’s name
versions-tag =
    { $name ->
        [Event] The event
        [Site] The place
        [Date] The date
        [Round] The round
       *[other] The tag “{ $name }”
    }
versions-note = The note on { $number }. { $letter }
versions-introduction = The note before the first move
versions-collection = The collection
versions-bin = Deleted in one place, and changed in the other
versions-nothing = Nothing: it was removed
versions-keep-game = Keep the game
versions-bin-game = Move it to the bin
versions-link =
    { $outcome ->
        [clashed] You had changed this game too. Both versions are kept.
        [earlier] This link is older than your copy, which is the one on show.
        [binned] This game is in your bin. Any change takes it out.
       *[updated] Your copy of this game has been updated from the link.
    }
