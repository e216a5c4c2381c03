settings-look = Affichage et son
settings-language = Langue
settings-theme = Thème
settings-theme-device = Automatique
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-pace = Vitesse du semis
settings-pace-slow = Lente
settings-pace-normal = Normale
settings-pace-fast = Rapide
settings-pace-instant = Immédiate
settings-sound = Son
settings-sound-help = Le cliquetis des graines sur le bois.
settings-vibration = Vibration
settings-vibration-help = Une légère vibration à chaque graine semée.
settings-play = Pendant la partie
settings-preview = Aperçu du coup
settings-preview-help = Survolez un trou, ou gardez le doigt dessus, pour voir où iraient ses graines.
settings-confirm = Confirmer chaque coup
settings-confirm-help = En partie, un premier appui choisit le trou, un second le joue.
settings-coach = Entraîneur
settings-board = Plateau et graines
settings-wood = Bois
settings-ebony = Ébène
settings-sunlight = Plein soleil
settings-tips = Conseils de première partie
settings-tips-help = Contre l’adversaire indulgent : explique chaque règle une fois et signale les prises.
settings-coach-help = Contre l’ordinateur : montre les menaces et vous prévient si vous allez céder des graines. Une partie ainsi aidée n’est pas classée.
settings-face-to-face = Face à face
settings-face-to-face-help = À deux, tourne le camp opposé vers la personne assise en face.
settings-number-keys = Touches numériques
settings-number-keys-help = Les touches 1 à 6 jouent un trou. Les flèches et Entrée fonctionnent toujours.
settings-about = Libre et gratuit. Ni compte ni pistage : vos parties restent sur cet appareil, sauf celles que vous jouez en ligne.
settings-offline = Hors ligne
settings-packs = Tout télécharger
settings-packs-help = Le jeu fonctionne déjà hors ligne. Cette option garde aussi le livre d’ouvertures, les problèmes supplémentaires et les autres compléments, sinon téléchargés à leur première utilisation.
settings-packs-status =
    { $status ->
       *[idle] {""}
        [fetching] Téléchargement…
        [done] Tout est sur cet appareil.
        [failed] Le téléchargement a échoué. Vérifiez votre connexion, puis réessayez.
    }
