players-offer = Sharing this device?
players-offer-about = Each person can have their own games, progress and settings.
players-title = Players
players-whose = These games belong to { $name }.
players-add = Add a player
players-change = Change player
players-switch = { $name } is playing. Change player
players-who = Who is playing?
players-first = First, who are you?
players-first-about = The games, progress and settings that are here now stay yours.
players-name = Name
players-name-taken = Another player here has that name.
players-face = Face
players-face-name =
    { $face ->
        [0] Lion
        [1] Elephant
        [2] Monkey
        [3] Frog
        [4] Owl
        [5] Rabbit
        [6] Cat
       *[other] Panda
    }
players-next = Next
players-add-this = Add
players-edit = Edit { $name }
players-save = Save
players-remove = Remove
players-removed = { $name } (removed)
players-bring-back = Bring back
players-erase-ask = Delete { $name }’s games, progress and settings for good? Games against another player here stay in that player’s list. This cannot be undone.
players-against = Against
