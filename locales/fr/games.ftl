games-loading = Lecture de vos parties…
games-empty = Pas encore de partie
games-empty-about = Toutes vos parties sont conservées ici, terminées ou non. Vous pouvez aussi en importer depuis Aualé ou PlayStrategy.
games-play = Jouer une partie

games-show = Afficher
games-show-all = Toutes
games-show-unfinished = En cours
games-show-finished = Terminées
games-search = Chercher un joueur, un tournoi
games-no-match = Aucune partie ne correspond.
games-page = Page { $page } sur { $pages }
games-newer = Parties plus récentes
games-older = Parties plus anciennes

games-by-link = Entre amis, par lien
games-online = Partie en ligne
games-won = Victoire
games-lost = Défaite
games-unfinished = En cours
games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }

games-actions = Actions : { $game }
games-resume = Reprendre
games-replay = Revoir coup par coup
games-export = Exporter en fichier OGN
games-copy = Copier le texte de la partie
games-delete = Supprimer
games-export-all = Exporter ces { $count } parties
games-delete-all = Supprimer ces { $count } parties
games-deleted =
    { $count ->
        [one] Partie mise à la corbeille.
       *[other] { $count } parties mises à la corbeille.
    }
games-undo = Annuler
games-computer = Ordinateur, niveau { $level }
games-study = Étude
games-unreadable = Vos parties n’ont pas pu être lues. Rechargez la page, puis réessayez.
games-export-auale = Exporter pour Aualé
games-export-all-auale = Pour Aualé (zip)
games-not-changed =
    { $why ->
       *[full] Enregistrement impossible : le stockage est plein.
        [blocked] Enregistrement impossible : ce navigateur bloque le stockage.
    }

games-collections = Collections
games-file = Ranger dans une collection
games-collection-name = Nom de la collection
games-file-here = Ranger
games-unfile = Dans aucune

games-bin = Corbeille
games-bin-count = Corbeille ({ $count })
games-bin-about = Les parties supprimées restent ici { $days } jours.
games-bin-is-empty = La corbeille est vide.
games-leave-bin = Revenir à mes parties
games-put-back = Récupérer
games-put-back-all =
    { $count ->
        [one] La récupérer
       *[other] Récupérer ces { $count } parties
    }
games-no-room-for-bin = Le stockage est trop plein, même pour la corbeille.
games-erase = Supprimer définitivement
games-empty-bin = Vider la corbeille
games-delete-ask = Mettre ces { $count } parties à la corbeille ? Vous pourrez les récupérer pendant { $days } jours.
games-erase-ask =
    { $count ->
        [one] Supprimer définitivement cette partie ?
       *[other] Supprimer définitivement ces { $count } parties ?
    } C’est irréversible.

games-results = Résultats par niveau
games-level = Ordinateur
games-wins = Gagnées
games-draws = Nulles
games-losses = Perdues

games-backup = Sauvegarde
games-backup-about = Vos parties, vos réglages et vos progrès n’existent que dans ce navigateur, qui peut les effacer. La sauvegarde les réunit dans un seul fichier. La restaurer, ici ou sur un autre appareil, complète les parties et les progrès qui s’y trouvent, et rétablit les réglages sauvegardés.
games-backup-save = Tout sauvegarder
games-backup-restore = Restaurer un fichier

games-import = Importer
games-import-title = Importer des parties
games-import-about = Un fichier OGN d’Aualé, un fichier PGN de PlayStrategy, une liste de coups ou une position. Vous pouvez aussi déposer des fichiers sur cette page.
games-paste = Collez ou saisissez une partie
games-choose = Choisir des fichiers
games-import-text = Importer le texte
games-importing = Importation…
games-stop = Arrêter
games-open = Ouvrir
games-restored = Sauvegarde restaurée.
games-added =
    { $count ->
        [0] Aucune partie ajoutée.
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
games-known =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
games-in-file = { $file } — { $problem }
games-more-problems =
    { $count ->
        [one] { $count } autre anomalie n’est pas affichée.
       *[other] { $count } autres anomalies ne sont pas affichées.
    }
games-full = Le stockage est plein : la suite n’a pas été importée. Rien n’a été effacé. Enregistrez une sauvegarde, supprimez les parties devenues inutiles et videz la corbeille, puis recommencez : aucune ne sera ajoutée deux fois.
games-blocked = Ce navigateur bloque le stockage : rien ne sera conservé après la fermeture de la page.
games-settings-replaced = Ses réglages ont remplacé ceux de cet appareil.
games-merged =
    { $count ->
        [one] 1 partie a reçu de nouveaux coups ou des notes.
       *[other] { $count } parties ont reçu de nouveaux coups ou des notes.
    }
games-huge-backup = Cette sauvegarde dépasse { $megabytes } Mo.
games-bad-backup = Cette sauvegarde est abîmée ou vient d’une version plus récente de l’application. Rien n’a été modifié.
games-bad-file = Ouverture impossible. Il s’agit peut-être d’un dossier, ou d’un fichier déplacé.
