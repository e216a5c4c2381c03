online-title = Play online
online-not-offered = This site does not offer online play.
online-back-to-board = Back to the board
online-privacy = Moves travel through relays, which are servers run by other people. They see your internet address and when you play. They cannot read a game that you share by invitation.
online-nickname = Nickname (optional)

online-no-clock-about = With no clock, a game can last for weeks: each move waits for the other player.
online-invite = Invite a friend

online-you-play = You play { side }
online-clock = Clock { $minutes }+{ $seconds }
online-no-clock = No clock
online-ending =
    { $rule ->
       *[standard] Standard ending
        [repetition] Ends by repetition
    }
online-tradition =
    { $rules ->
       *[abapa] Abapa rules
        [slam-forbidden] Grand slam forbidden
        [slam-captures] Grand slam captures
        [ouril] Ouril rules
    }
online-from-position = From a set position

online-send-invitation = Send this invitation. The first to accept it plays, and the others watch.
online-share = Share
online-copy = Copy
online-qr-code = QR code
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
online-refused = Not sent yet: the relays refuse it. Trying again…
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
online-behind = You have played on in this game from another device. Those moves are being fetched; if they do not come, open the game there.
online-contradiction = { $name } has sent messages that contradict each other. The first has been kept.
online-own-contradiction = Different moves have been made from your seat on another device. Go on from one device only.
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
online-rematch-offered = Rematch offered
online-rematch-wanted = Your opponent offers a rematch.
online-rematch-accept = Accept rematch
online-next-game = Next game

online-settings = Online play
online-relays-about = Each of your invitations uses the three of these relays that answer first.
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
        [unreachable] cannot be reached
    }
