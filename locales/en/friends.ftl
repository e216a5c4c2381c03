friends-title = Friends
friends-about = Keep somebody as a friend, and one tap challenges them. No account is needed.
friends-nameless = A friend
friends-add = Add a friend
friends-make-link = Make a link
friends-link-about = Send this link to one person, or let them scan it. The first to accept becomes your friend.
friends-too-many = You can keep { $most } friends. Remove one first.
friends-asks = { $name } would like to be your friend
friends-asks-about = Friends can challenge each other and keep a score. Either of you can end it at any time.
friends-accept = Be friends
friends-keep = Keep as a friend
friends-asked = Friendship offered
friends-wanted = Your opponent would like to be your friend.
friends-made = You and { $name } are now friends.

friends-score = You { $own }, { $name } { $other }
friends-state =
    { $state ->
       *[new] No games yet
        [link] Your link has not been used yet
        [pending] Has not reopened the app yet
        [challenges] Challenges you
        [turn] Your move
        [waiting] Their move
        [offered] Challenge sent
        [left] Is no longer your friend
        [taken] Somebody else used that link first
    }
friends-challenge = Challenge
friends-challenged = { $name } challenges you to a game
friends-too-many-games = Two friends can have { $most } games open at once.
friends-more = More about { $name }
friends-tally = Won { $won }, drawn { $drawn }, lost { $lost }
friends-game =
    { $stage ->
       *[playing] In progress
        [offered] Challenge sent
        [won] Won
        [drawn] Drawn
        [lost] Lost
    }
friends-remove = Remove
friends-remove-about = { $name } will be told, and can no longer challenge you. Your score is forgotten, and your games stay in Games.

friends-let-in = Let them back in
friends-let-in-about = If { $name } has lost their device, a link gives them back your games and score, and their old device stops working with you. Be sure that it is really { $name } who asks.
seats-title = Use another device
seats-about = A link takes your friends and your seats at online games to another device. Whoever opens it can move for you, so send it to nobody else. This device keeps them too.
seats-posting = Getting it ready. Keep this page open…
seats-failed = The link could not be made.
seats-ready =
    { $whose ->
       *[own] Open this on your other device. It works once, for an hour.
        [friend] Send this to your friend. It works once, for a week.
    }
seats-collected = The link has been opened on the other device.
seats-offered =
    { $whose ->
       *[own] Your friends and online games, from your other device
        [friend] { $name } lets you back in, with your games and score
    }
seats-once = The link works once, so use it in the app or browser where you will play.
seats-collect = Bring them here
seats-missing = Nothing has come yet. The link may be too old: ask for a new one.
seats-gone = This link has already been used. Ask for a new one.
seats-done = Now on this device. Friends: { $friends }. Games: { $games }.
seats-go-on = Continue
friends-terms = Your challenges: { $terms }
