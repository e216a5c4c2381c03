online-title = Jouer à distance
online-not-offered = Ce site ne propose pas le jeu en ligne.
online-back-to-board = Revenir au plateau
online-privacy = Les coups passent par des relais, des serveurs tenus par d’autres personnes. Ils voient votre adresse Internet et les moments où vous jouez. Ils ne peuvent pas lire une partie partagée par invitation.
online-nickname = Pseudo (facultatif)

online-no-clock-about = Sans pendule, une partie peut durer des semaines : chaque coup attend l’autre joueur.
online-invite = Envoyer une invitation

online-you-play =
    { $first ->
       *[yes] Vous commencez
        [no] Vous jouez en second
    }
online-clock = { $minutes } min chacun, plus { $seconds } s par coup
online-no-clock = Sans pendule
online-ending = Fin par répétition
online-from-position = Depuis une position donnée

online-send-invitation = Envoyez cette invitation. Le premier à l’accepter joue, les autres regardent.
online-share = Partager
online-copy = Copier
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
online-refused = Non envoyé : les relais refusent.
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
online-own-contradiction = Vous avez aussi joué sur un autre appareil. La partie suit ce que votre adversaire a reçu en premier.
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
online-rematch-wanted = Votre adversaire propose une revanche.
online-round-wanted = Votre adversaire vous attend pour la manche suivante.
online-rematch-accept = Accepter la revanche
online-next-game = Partie suivante

online-settings = Jeu en ligne
online-relays-about = Chaque invitation désigne trois de ces relais, qui viennent de transmettre un message d’essai. Les autres les remplacent en cas de panne.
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
        [withholds] accepte nos messages, mais ne les transmet pas
        [unreachable] injoignable
    }

online-new-game = Une nouvelle partie
online-by-link = Jouer seulement par liens
online-paste = Ouvrir un lien reçu
online-paste-here = Collez le lien, ou tout le message
online-paste-none = Ce texte ne contient aucun lien vers une partie.
online-cut-off = Ce lien a été coupé. Redemandez-le, ou copiez-le en entier.
online-unlisted = En continuant, vous vous connectez aussi à { $relays }, que ce site ne propose pas.
online-watch = Regarder
online-decline = Pas maintenant

online-resting = Les relais sont occupés. Votre pendule est arrêtée, et l’envoi va suivre.
online-challenge-sent = Votre défi attend { $name }, qui le verra en ouvrant l’application.
online-not-yet-here = Votre adversaire n’a pas encore vu la partie : sa pendule attend.
online-call-off = Annuler
online-called-off =
    { $why ->
       *[own] La partie a été annulée. Elle n’a pas de résultat.
        [other] Votre adversaire a annulé la partie. Elle n’a pas de résultat.
        [cancelled] Cette invitation a été annulée.
        [unanswered] Cette personne n’est plus là.
        [declined] Votre défi a été refusé ou retiré.
    }
online-another-game = Une autre partie
online-early-claim = Une victoire au temps a été réclamée trop tôt, et ne compte pas. La partie continue.
online-no-key = Une sauvegarde ne peut pas jouer à votre place. Sur l’appareil où vous avez joué, choisissez « Utiliser un autre appareil », ou demandez à un ami de vous rendre l’accès.
online-replaced = Votre adversaire vous a rendu l’accès sur un autre appareil. Continuez sur celui-là.
online-remind = Relancer
online-reminder = C’est à toi dans notre partie d’awalé.
online-challenge-reminder = Je te propose une partie d’awalé.
online-rematch-withdraw = Retirer la proposition
online-rematch-begun = Votre revanche a commencé.
online-game-over = Une partie en ligne est terminée.
online-delete-about =
    { $count ->
        [one] Une partie en ligne est en cours. La supprimer revient à abandonner, ou à l’annuler si vous n’avez pas joué tous les deux.
       *[other] { $count } parties en ligne sont en cours. Les supprimer revient à abandonner, ou à annuler celles où vous n’avez pas joué tous les deux.
    }
online-delete = Abandonner et supprimer
online-planned = { $letter } sera joué dès que ce sera à vous.
