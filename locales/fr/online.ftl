online-title = Jouer en ligne
online-not-offered = Ce site ne propose pas le jeu en ligne.
online-back-to-board = Revenir au plateau
online-privacy = Les coups passent par des relais, des serveurs tenus par d’autres personnes. Ils voient votre adresse Internet et les moments où vous jouez. Ils ne peuvent pas lire une partie partagée par invitation.
online-nickname = Pseudo (facultatif)

online-no-clock-about = Sans pendule, une partie peut durer des semaines : chaque coup attend l’autre joueur.
online-invite = Inviter un ami

online-you-play = Vous jouez { side }
online-clock = Pendule { $minutes }+{ $seconds }
online-no-clock = Sans pendule
online-ending =
    { $rule ->
       *[standard] Fin standard
        [repetition] Fin par répétition
    }
online-tradition =
    { $rules ->
       *[abapa] Règles abapa
        [slam-forbidden] Grand chelem interdit
        [slam-captures] Grand chelem qui récolte
        [ouril] Règles de l’ouril
    }
online-from-position = Depuis une position donnée

online-send-invitation = Envoyez cette invitation. Le premier à l’accepter joue, les autres regardent.
online-share = Partager
online-copy = Copier
online-qr-code = Code QR
online-qr-about = Votre adversaire le scanne avec l’appareil photo de son téléphone.
online-cancel = Annuler l’invitation
online-invited = On vous invite à une partie
online-invited-by = { $name } vous invite à jouer
online-join = Jouer

online-find = Trouver un adversaire
online-offers =
    { $count ->
        [0] Personne d’autre ne cherche de partie pour l’instant.
        [one] Une personne cherche une partie.
       *[other] { $count } personnes cherchent une partie.
    }
online-lobby-offline = Aucun relais n’est joignable. Nouvel essai en cours…
online-somebody = Quelqu’un
online-take = Jouer
online-offer-about = Vous pouvez proposer une partie aux conditions ci-dessus. Tout le monde verra votre offre et votre pseudo pendant cinq minutes, et pourra suivre la partie.
online-offer = Proposer une partie
online-offer-posted = Votre offre est affichée pour cinq minutes. Un message vous préviendra si quelqu’un l’accepte.
online-withdraw = La retirer
online-play-meanwhile = Jouer contre l’ordinateur en attendant
online-offer-expired = Personne n’a accepté votre offre de partie : elle a été retirée.
online-opponent-arrived = Votre adversaire est là.
online-your-turn = C’est à vous dans une partie en ligne.
online-open = Ouvrir

online-connecting = Connexion…
online-connected = En ligne
online-sending = Envoi…
online-sent = Envoyé. En attente de votre adversaire.
online-refused = Pas encore envoyé : les relais refusent. Nouvel essai…
online-offline = Hors ligne. Nouvel essai…
online-watching = Vous regardez la partie.
online-waiting-for-guest = En attente d’un adversaire.
online-waiting-for-host = Votre adversaire doit encore confirmer votre place.

online-not-your-turn = C’est au tour de votre adversaire.
online-go-on-by-link = Aucun relais ne transmet vos coups. En attendant, la partie peut continuer par lien.
online-send-link = Envoyer par lien
online-bad-message = Le coup contenu dans ce lien est illisible. Le lien a peut-être été coupé.
online-can-claim = Votre adversaire ne répond plus, et son temps est écoulé.
online-claim = Réclamer la victoire
online-behind = Vous avez continué cette partie sur un autre appareil. Ces coups sont en cours de récupération ; s’ils n’arrivent pas, ouvrez la partie sur cet autre appareil.
online-contradiction = { $name } a envoyé des messages qui se contredisent. Le premier a été retenu.
online-own-contradiction = Des coups différents ont été joués en votre nom depuis un autre appareil. Continuez sur un seul appareil.
online-seat-taken = Quelqu’un a pris la place avant vous. Vous pouvez regarder la partie.
online-newer-version = Votre adversaire utilise une version plus récente de l’application. Mettez la vôtre à jour pour continuer.

online-take-back = Reprendre
online-say = Dire
online-said = { $name } : « { $words } »
online-said-enough = Vous avez épuisé vos messages pour cette partie.
online-phrase =
    { $phrase ->
       *[hello] Bonjour !
        [good-luck] Bonne chance !
        [well-played] Bien joué !
        [oops] Oups !
        [thanks] Merci !
        [good-game] Belle partie !
    }
online-invite-watchers = Partager le lien de la partie

online-match = Match : { $first }–{ $second }
online-rematch-offered = Revanche proposée
online-rematch-wanted = Votre adversaire propose une revanche.
online-rematch-accept = Accepter la revanche
online-next-game = Partie suivante

online-settings = Jeu en ligne
online-relays-about = Chacune de vos invitations utilise les trois premiers de ces relais à répondre.
online-relays = Relais, un par ligne
online-relays-reset = Reprendre ceux du site
online-relays-test = Les tester
online-relay-bad = « { $relay } » n’est pas l’adresse d’un relais, qui commence par wss://. La liste n’a pas été modifiée.
online-relays-too-many = Indiquez { $most } relais au plus. La liste n’a pas été modifiée.
online-relay-result =
    { $relay } : { $outcome ->
       *[testing] test en cours…
        [works] fonctionne
        [refuses] répond, mais refuse nos messages
        [unreachable] injoignable
    }
