online-title = Play someone far away
online-not-offered = This site does not offer online play.
online-back-to-board = Back to the board
online-privacy = Moves travel through relays, which are servers run by other people. They see your internet address and when you play. They cannot read a game that you share by invitation.
online-nickname = Nickname (optional)

online-no-clock-about = With no clock, a game can last for weeks: each move waits for the other player.
online-invite = Send an invitation

online-you-play =
    { $first ->
       *[yes] You move first
        [no] You move second
    }
online-clock = { $minutes } min each, plus { $seconds } s a move
online-no-clock = No clock
online-ending = Ends by repetition
online-from-position = From a set position

online-send-invitation = Send this invitation. The first to accept it plays, and the others watch.
online-share = Share
online-copy = Copy
online-qr-about = Your friend scans this with their phone’s camera.
online-cancel = Cancel the invitation
online-invited = You are invited to a game
online-invited-by = { $name } invites you to a game
online-join = Play

online-find = Find an opponent
online-offers =
    { $count ->
        [0] Nobody else is looking for a game just now.
        [one] One player is looking for a game.
       *[other] { $count } players are looking for a game.
    }
online-lobby-offline = No relay can be reached. Trying again…
online-somebody = A player
online-take = Play
online-offer-about = You can offer a game on the terms above. Anybody can see your offer and its nickname for five minutes, and watch the game.
online-offer = Offer a game
online-offer-posted = Your offer is up for five minutes. You will be told if somebody takes it.
online-withdraw = Withdraw it
online-play-meanwhile = Play the computer meanwhile
online-offer-expired = Nobody took your offer of a game, and it has been withdrawn.
online-opponent-arrived = Your opponent is here.
online-your-turn = It is your move in an online game.
online-open = Open

online-connecting = Connecting…
online-connected = Connected
online-sending = Sending…
online-sent = Sent. Waiting for your opponent.
online-refused = Not sent: the relays refuse it.
online-offline = Offline. Trying again…
online-watching = You are watching.
online-waiting-for-guest = Waiting for an opponent.
online-waiting-for-host = Waiting for your opponent to confirm your seat.

online-not-your-turn = It is your opponent’s turn.
online-go-on-by-link = No relay is carrying your moves. The game can go on by link meanwhile.
online-send-link = Send by link
online-bad-message = The move in this link could not be read. The link may have been cut short.
online-can-claim = Your opponent has been silent for longer than their time.
online-claim = Claim the win
online-own-contradiction = You also played on another device. The game goes on from what your opponent received first.
online-seat-taken = Somebody else got the seat first. You can watch.
online-newer-version = Your opponent has a newer version of this app. Update yours to go on.

online-take-back = Take back
online-say = Say
online-said = { $name }: “{ $words }”
online-said-enough = You have said all that can be said in one game.
online-phrase =
    { $phrase ->
       *[hello] Hello!
        [good-luck] Good luck!
        [well-played] Well played!
        [oops] Oops!
        [thanks] Thanks!
        [good-game] Good game!
    }
online-invite-watchers = Share the link to this game

online-match = Match: { $first }–{ $second }
online-rematch-wanted = Your opponent offers a rematch.
online-round-wanted = Your opponent is ready for the next round.
online-rematch-accept = Accept rematch
online-next-game = Next game

online-settings = Online play
online-relays-about = Each invitation names three of these relays that have just carried a test message. The others stand in if those fail.
online-relays = Relays, one per line
online-relays-reset = Use this site’s
online-relays-test = Test them
online-relay-bad = “{ $relay }” is not a relay’s address, which starts with wss://. The list has not been changed.
online-relays-too-many = Give no more than { $most } relays. The list has not been changed.
online-relay-result =
    { $relay }: { $outcome ->
       *[testing] testing…
        [works] works
        [refuses] answers, but refuses our messages
        [withholds] takes our messages, but does not pass them on
        [unreachable] cannot be reached
    }

online-new-game = A new game
online-by-link = Play by link alone
online-paste = Open a link that you were sent
online-paste-here = Paste the link, or the whole message
online-paste-none = There is no link to a game in this text.
online-cut-off = This link has been cut off. Ask for it again, or copy the whole of it.
online-unlisted = Going on also connects to { $relays }, which this site does not list.
online-watch = Watch
online-decline = Not now

online-resting = The relays are busy. Your clock is stopped, and it will be sent shortly.
online-challenge-sent = Your challenge waits for { $name }, who will see it on opening the app.
online-not-yet-here = Your opponent has not seen the game yet, so their clock waits.
online-call-off = Call off
online-called-off =
    { $why ->
       *[own] The game was called off. It has no result.
        [other] Your opponent called the game off. It has no result.
        [cancelled] This invitation has been cancelled.
        [unanswered] That player is no longer there.
        [declined] Your challenge was declined or withdrawn.
    }
online-another-game = Another game
online-early-claim = A claim on time came too early, and does not count. The game goes on.
online-no-key = A backup cannot move for you. On the device where you played, choose “Use another device”, or ask a friend to let you back in.
online-replaced = Your opponent has let you back in on another device. Go on from there.
online-remind = Remind
online-reminder = It is your move in our game of Oware.
online-challenge-reminder = I have challenged you to a game of Oware.
online-rematch-withdraw = Withdraw the offer
online-rematch-begun = Your rematch has begun.
online-game-over = An online game has ended.
online-delete-about =
    { $count ->
        [one] An online game is still going on. Deleting it resigns it, or calls it off if you have not both moved.
       *[other] { $count } online games are still going on. Deleting them resigns them, or calls off any in which you have not both moved.
    }
online-delete = Resign and delete
online-planned = { $letter } will be played as soon as it is your turn.
