friends-title = Amis
friends-about = Gardez quelqu’un comme ami, et un geste suffit pour le défier. Aucun compte n’est nécessaire.
friends-nameless = Un ami
friends-add = Ajouter un ami
friends-make-link = Créer un lien
friends-link-about = Envoyez ce lien à une seule personne, ou faites-le-lui scanner. La première à l’accepter devient votre amie.
friends-too-many = Vous pouvez garder { $most } amis. Retirez-en un d’abord.
friends-asks = { $name } vous propose d’être amis
friends-asks-about = Des amis peuvent se défier et tenir le score. Chacun peut y mettre fin à tout moment.
friends-accept = Devenir amis
friends-keep = Garder comme ami
friends-asked = Amitié proposée
friends-wanted = Votre adversaire vous propose d’être amis.
friends-made = { $name } et vous êtes maintenant amis.

friends-score = Vous { $own }, { $name } { $other }
friends-state =
    { $state ->
       *[new] Pas encore de partie
        [link] Votre lien n’a pas encore servi
        [pending] N’a pas encore rouvert l’application
        [challenges] Vous défie
        [turn] À vous de jouer
        [waiting] À son tour
        [offered] Défi envoyé
        [left] Ne fait plus partie de vos amis
        [taken] Quelqu’un a utilisé ce lien avant vous
    }
friends-challenge = Défier
friends-challenged = { $name } vous défie
friends-too-many-games = Deux amis peuvent avoir { $most } parties en cours à la fois.
friends-more = En savoir plus sur { $name }
friends-tally = Gagnées : { $won }, nulles : { $drawn }, perdues : { $lost }
friends-game =
    { $stage ->
       *[playing] En cours
        [offered] Défi envoyé
        [won] Gagnée
        [drawn] Nulle
        [lost] Perdue
    }
friends-remove = Retirer
friends-remove-about = { $name } en sera informé et ne pourra plus vous défier. Votre score est oublié, et vos parties restent dans Parties.

friends-let-in = Lui rendre l’accès
friends-let-in-about = Si { $name } a perdu son appareil, un lien lui rend vos parties et votre score, et son ancien appareil ne fonctionne plus avec vous. Assurez-vous que c’est bien { $name } qui le demande.
seats-title = Utiliser un autre appareil
seats-about = Un lien copie vos amis et vos places dans les parties en ligne sur un autre appareil. Qui l’ouvre peut jouer à votre place : ne l’envoyez à personne d’autre. Cet appareil les garde aussi.
seats-posting = Préparation en cours. Gardez cette page ouverte…
seats-failed = Le lien n’a pas pu être créé.
seats-ready =
    { $whose ->
       *[own] Ouvrez ce lien sur votre autre appareil. Il sert une fois, pendant une heure.
        [friend] Envoyez ce lien à votre ami. Il sert une fois, pendant une semaine.
    }
seats-collected = Le lien a été ouvert sur l’autre appareil.
seats-offered =
    { $whose ->
       *[own] Vos amis et vos parties en ligne, depuis votre autre appareil
        [friend] { $name } vous rend l’accès à vos parties et à votre score
    }
seats-once = Le lien ne sert qu’une fois : utilisez-le dans l’application ou le navigateur où vous jouerez.
seats-collect = Les récupérer ici
seats-missing = Rien n’est encore arrivé. Le lien est peut-être trop ancien : demandez-en un autre.
seats-gone = Ce lien a déjà servi. Demandez-en un autre.
seats-done = C’est sur cet appareil. Amis : { $friends }. Parties : { $games }.
seats-go-on = Continuer
friends-terms = Vos défis : { $terms }
