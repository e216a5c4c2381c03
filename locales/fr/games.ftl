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
games-won =
    { $how ->
        [resignation] Victoire par abandon
        [time] Victoire au temps
       *[play] Victoire
    }
games-lost =
    { $how ->
        [resignation] Défaite par abandon
        [time] Défaite au temps
       *[play] Défaite
    }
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
        [blocked] Enregistrement impossible : ce navigateur bloque le stockage.
        [interrupted] Enregistrement impossible : le navigateur s’est interrompu. Réessayez, ou rechargez la page.
       *[full] Enregistrement impossible : le stockage est plein.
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
games-backup-about = Un seul fichier réunit vos parties, vos réglages et vos progrès. Le restaurer, ici ou sur un autre appareil, garde la dernière version de chaque partie et rétablit les réglages sauvegardés.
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
games-huge-backup = Cette sauvegarde dépasse { $megabytes } Mo.
games-bad-backup = Cette sauvegarde est abîmée ou vient d’une version plus récente de l’application. Rien n’a été modifié.
games-bad-file = Ouverture impossible. Il s’agit peut-être d’un dossier, ou d’un fichier déplacé.

games-winner =
    { $how ->
        [resignation] { $name } gagne par abandon
        [time] { $name } gagne au temps
       *[play] { $name } gagne
    }
games-round = Manche { $number }
games-rounds = Manches de ce match
games-left-to-other =
    { $count ->
        [one] La partie a quitté votre liste. L’autre joueur la garde.
       *[other] { $count } parties ont quitté votre liste. Les autres joueurs les gardent.
    }
games-export-missing =
    { $saved ->
        [0] Rien n’a été exporté : ces parties ne sont plus dans ce navigateur, ou sont illisibles.
       *[other] Parties exportées : { $saved } seulement. Absentes ou illisibles : { $missing }.
    }
games-several-files = C’était trop pour un seul fichier : il y en a { $count }. Gardez-les tous.

games-risk = Ce navigateur peut effacer vos parties et vos progrès.
games-risk-why = Safari le fait après sept jours sans visite. Sauvegardez-les, ou installez l’application depuis le menu.
games-cleared = Le navigateur a effacé les données de ce site depuis l’ouverture de la page. Si vous avez une sauvegarde, restaurez-la.
games-backup-empty = Il n’y a encore rien à sauvegarder.
games-backup-erased =
    { $left ->
        [some] Aucune sauvegarde n’a été faite : le navigateur a effacé les parties qui étaient ici. Gardez vos sauvegardes précédentes.
       *[none] Aucune sauvegarde n’a été faite : le navigateur a tout effacé. Si vous avez une sauvegarde précédente, restaurez-la.
    }
games-backup-rest = Sauvegarder le reste
games-some-unreadable =
    { $count ->
        [one] { $count } partie est abîmée ou vient d’une version plus récente, et ne figure pas dans la liste. Elle est gardée intacte : mettez l’application à jour, ou restaurez une sauvegarde.
       *[other] { $count } parties sont abîmées ou viennent d’une version plus récente, et ne figurent pas dans la liste. Elles sont gardées intactes : mettez l’application à jour, ou restaurez une sauvegarde.
    }
games-some-clash =
    { $count ->
        [one] { $count } partie a été modifiée à deux endroits.
       *[other] { $count } parties ont été modifiées à deux endroits.
    }
games-show-clashing = Comparer

games-stopped =
    { $what ->
        [restore] La restauration a été arrêtée avant la fin.
       *[import] L’import a été arrêté avant la fin.
    }
games-stopped-about = Ce qui est déjà entré reste. Rouvrez le fichier pour terminer : aucune partie n’est ajoutée deux fois.
games-interrupted = Le navigateur s’est interrompu pendant l’enregistrement : le reste n’a pas été importé. Rechargez la page et recommencez ; aucune partie n’est ajoutée deux fois.
games-backup-unreadable =
    { $count ->
        [one] { $count } partie illisible a été mise de côté.
       *[other] { $count } parties illisibles ont été mises de côté.
    }
games-updated =
    { $count ->
        [one] { $count } partie mise à jour.
       *[other] { $count } parties mises à jour.
    }
games-clashed =
    { $count ->
        [one] { $count } partie avait aussi été modifiée ici : les deux versions sont gardées.
       *[other] { $count } parties avaient aussi été modifiées ici : les deux versions sont gardées.
    }
games-binned =
    { $count ->
        [one] { $count } partie mise à la corbeille.
       *[other] { $count } parties mises à la corbeille.
    }
games-earlier =
    { $count ->
        [one] { $count } était déjà là, dans une version plus récente.
       *[other] { $count } étaient déjà là, dans des versions plus récentes.
    }
games-left-out =
    { $count ->
        [one] { $count } partie que vous aviez supprimée le reste.
       *[other] { $count } parties que vous aviez supprimées le restent.
    }
games-last-import =
    { $what ->
        [restore] Ce que la restauration a changé
       *[import] Ce que l’import a changé
    }
games-group =
    { $group ->
        [clashed] Deux versions gardées
        [updated] Mises à jour
        [binned] Mises à la corbeille
        [left-out] Supprimées ici, donc ignorées
       *[added] Nouvelles
    } ({ $count })
games-name-more =
    { $shown ->
        [0] Voir lesquelles
       *[other] Voir la suite
    }
games-dismiss = Masquer ce bilan
games-bring-back = Rétablir les parties supprimées
games-undo-import =
    { $what ->
        [restore] Annuler la restauration
       *[import] Annuler l’import
    }
games-undone =
    { $kept ->
        [0] C’est annulé.
        [one] C’est annulé, sauf pour { $kept } partie modifiée depuis.
       *[other] C’est annulé, sauf pour { $kept } parties modifiées depuis.
    }
games-undone-documents = Les réglages et les progrès modifiés depuis restent tels quels.
file-needs-connection = Ce fichier utilise un ancien codage de texte, dont la lecture demande une connexion la première fois. Connectez-vous et réessayez, ou enregistrez-le en UTF-8.
