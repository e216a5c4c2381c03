players-offer = Vous partagez cet appareil ?
players-offer-about = Chacun peut avoir ses parties, ses progrès et ses réglages.
players-title = Joueurs
players-whose = Ces parties sont à { $name }.
players-add = Ajouter un joueur
players-change = Changer de joueur
players-switch = C’est { $name } qui joue. Changer de joueur
players-who = Qui joue ?
players-first = D’abord, qui êtes-vous ?
players-first-about = Les parties, les progrès et les réglages déjà présents restent les vôtres.
players-name = Nom
players-name-taken = Un autre joueur porte déjà ce nom ici.
players-face = Visage
players-face-name =
    { $face ->
        [0] Lion
        [1] Éléphant
        [2] Singe
        [3] Grenouille
        [4] Hibou
        [5] Lapin
        [6] Chat
       *[other] Panda
    }
players-next = Suivant
players-add-this = Ajouter
players-edit = Modifier { $name }
players-save = Enregistrer
players-remove = Retirer
players-removed = { $name } (hors liste)
players-bring-back = Rétablir
players-erase-ask = Supprimer définitivement les parties, les progrès et les réglages de { $name } ? Les parties contre un autre joueur d’ici restent dans la liste de celui-ci. C’est irréversible.
players-against = Contre
