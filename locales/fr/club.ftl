club-home = Aller au club
club-back = Retour
club-tournaments = Tournois
club-welcome = Appariements, résultats et classement pour un club ou une classe. Tout marche hors ligne, et les noms restent sur cet appareil.
club-new = Nouveau tournoi
club-untitled = Tournoi du { $date }
club-tools = Autres outils
club-clock = Pendule
club-clock-about = Pour un plateau en bois
club-homework = Devoirs
club-homework-about = Donnez-les par lien, et voyez qui a fait quoi
club-sharers = Joueurs de cet appareil
club-sharers-about = À chacun ses parties et ses progrès
club-season = Saison
club-season-about = Les tournois d’une même saison forment un seul classement.
club-season-table = Classement de la saison
club-season-played = Joués
club-season-won = Gagnés
club-not-here = Ce tournoi n’est pas sur cet appareil. Il a peut-être été supprimé, ou se trouve dans un autre navigateur.

club-roster = Joueurs
club-roster-help = Un nom par ligne, ou collez-les depuis un tableur.
club-roster-file = Ouvrir un fichier
club-roster-columns = Colonnes qui forment le nom
club-roster-read = { $count } : { $names }
club-roster-left-out = Lignes ignorées : { $lines }
club-roster-known = Ajouter quelqu’un qui a déjà joué
club-roster-line = Ligne { $line }. { $cause }
club-roster-twice = { $name } figure déjà dans la liste. Ajoutez une initiale pour les distinguer.
club-roster-no-name = Il n’y a pas de nom dans les colonnes choisies.
club-roster-quote = Un guillemet n’est jamais refermé.
club-roster-large = Ce texte est trop long pour une liste de joueurs. Ne copiez que la colonne des noms.
club-roster-not-text = Ce fichier n’est pas du texte. Enregistrez la feuille en CSV, ou copiez ses noms et collez-les ici.
club-needs-two = Il faut au moins deux joueurs.
club-too-many = Un tournoi compte au plus { $most } joueurs.
club-no-name = Saisissez un nom.
club-long-name = Un nom compte au plus { $most } caractères.
club-name-taken = Quelqu’un porte déjà ce nom. Ajoutez une initiale pour les distinguer.
club-format = Formule
club-format-name =
    { $format ->
       *[swiss] Suisse
        [round-robin] Toutes rondes
        [knockout] Coupe
    }
club-format-about =
    { $format ->
       *[swiss] Tout le monde joue à chaque ronde, contre un adversaire au score voisin.
        [round-robin] Chacun rencontre tous les autres une fois.
        [knockout] Élimination directe : seuls les vainqueurs continuent.
    }
club-name = Nom (facultatif)
club-rounds = Rondes
club-rounds-refused = Donnez un nombre entier de rondes, de 1 à { $most }.
club-options = Règles, pendule et départages
club-games = Parties par match
club-ending = Fin de partie
club-clock-refused = Pour une pendule, donnez 1 à 180 minutes et 0 à 180 secondes. Sinon, laissez les deux cases vides.
club-tie-breaks = Départages, dans l’ordre
club-seeded = Les plus forts en premier
club-seeded-about = L’ordre de la liste donne les têtes de série, sans tirage au sort.
club-player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
club-round-count =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
club-game-count = { $count } parties par match
club-plan-repeats = { $count } joueurs ne peuvent pas jouer { $rounds } rondes sans se rencontrer deux fois.
club-start = Commencer

club-pairings = Rondes
club-standings = Classement
club-players = Joueurs
club-undo = Annuler
club-redo = Rétablir
club-more = Plus
club-save = Valider
club-round = Ronde { $round }
club-round-of = Ronde { $round } sur { $rounds }
club-knockout-round =
    { $left ->
       *[1] Finale
        [2] Demi-finales
        [3] Quarts de finale
    }
club-earlier-round = Ronde précédente
club-later-round = Ronde suivante
club-tap-winner = Touchez le nom du vainqueur. Celui de gauche commence.
club-board = Table { $number } : { $players }
club-board-more = Graines, forfait et autres choix
club-draw = Partie nulle
club-draw-short = Nul
club-won-by = { $name } gagne
club-won-by-forfeit = { $name } gagne par forfait
club-shared-first = { $count } joueurs se partagent la première place
club-did-not-come = { $name } est forfait
club-neither-came = Double forfait
club-play-off = Égalité. Une partie de plus les départagera.
club-bye = Exempt
club-bye-point = { $name } ne joue pas cette ronde, et marque 1 point.
club-bye-rests = { $name } ne joue pas cette ronde.
club-bye-through = { $name } passe directement au tour suivant.
club-sitting-out-list = En pause : { $names }
club-seeds-help = Les graines, si vous les comptez. Un seul nombre suffit.
club-seeds-refused = Donnez des nombres entiers, { $most } graines au plus en tout.
club-swap-start = Inverser qui commence
club-clear-result = Effacer le résultat
club-results-cleared =
    { $count ->
        [one] { $count } résultat a été effacé, car ses joueurs ont changé.
       *[other] { $count } résultats ont été effacés, car leurs joueurs ont changé.
    }
club-play-here = Jouer sur cet appareil
club-play-elsewhere = Jouer sur un autre appareil
club-time-board = Ouvrir la pendule
club-send-about = Scannez ce code avec l’appareil des joueurs. En fin de partie, il affichera un code à scanner avec celui-ci.
club-enter-result = Enregistrer le résultat
club-hand-in = Remettre le résultat
club-hand-in-about = Faites scanner ce code avec l’appareil qui contient le tournoi.
club-result-entered = { $players }. Enregistré : { $result }.
club-result-known = Déjà enregistré : { $result }.
club-result-differs = Ronde { $round }, { $players }. Vous avez saisi « { $old } », mais le lien indique « { $new } ».
club-result-keep = Garder le mien
club-result-replace = Prendre celui du lien
club-result-no-board = Ce résultat n’a pas été enregistré : ses joueurs ne se rencontrent plus dans cette ronde.
club-result-elsewhere = Ce résultat appartient à un tournoi qui n’est pas dans ce navigateur. Ouvrez le lien là où se trouve le tournoi, ou saisissez-y le résultat à la main.
club-results-to-go =
    { $count ->
        [one] Encore { $count } résultat
       *[other] Encore { $count } résultats
    }
club-results-in = Tous les résultats sont saisis.
club-missing-earlier = Il manque un résultat à la ronde { $round }.
club-show-round = La voir
club-pair-round = Lancer la ronde { $round }
club-stale = Les joueurs ont changé depuis cet appariement.
club-pair-again = Refaire l’appariement
club-only-repeats = Aucun appariement n’est possible sans que des joueurs se rencontrent à nouveau.
club-only-apart = Aucun appariement n’est possible en séparant ces joueurs. Modifiez cela dans Joueurs.
club-too-few = Aucun appariement n’est possible : il reste trop peu de joueurs. Rappelez-en dans Joueurs.
club-allow-repeats = Permettre les revanches
club-finish-now = Terminer ici
club-outdated = Le tournoi vient de changer, et rien n’a été fait. Vérifiez, puis réessayez.
club-bracket-full = Il n’y a pas de place pour cela dans le tableau.
club-undone = Annulé : { $change }.
club-change-pair = l’appariement de la ronde { $round }
club-change-score = le résultat { $players }
club-change-meet = l’appariement fait à la main
club-change-enter = l’inscription tardive ({ $name })
club-change-player = le changement concernant { $name }
club-change-rounds = le changement du nombre de rondes
club-change-details = le changement de nom, de saison ou de départages

club-late-entry = Inscription tardive
club-add = Ajouter
club-entered = { $name } rejoint le tournoi.
club-entered-against = { $name } rejoint le tournoi et affronte { $opponent }, qui n’avait pas d’adversaire.
club-presence = Participation
club-playing = Joue
club-sits-out = Passe la ronde { $round }
club-withdrawn = Abandon
club-keep-apart = Ne doit pas rencontrer
club-kept-from = Ne rencontre pas { $name }
club-kept-apart = À séparer
club-may-meet = Permettre de rencontrer { $name }
club-already-met = Déjà joué
club-opponent-of = À la ronde { $round }, { $name } affronte
club-player-name = Nom
club-rename = Renommer

club-place = Place
club-player = Joueur
club-points = Points
club-standings-at = Classement à la ronde { $round }
club-final-standings = Classement final
club-lead =
    Devant { $name } { $by ->
       *[head-to-head] à la confrontation directe
        [sonneborn-berger] au Sonneborn-Berger
        [buchholz] au Buchholz
        [seeds] aux graines
    }, { $own } à { $other }
club-tie-break-name =
    { $name ->
       *[head-to-head] Confrontation directe
        [sonneborn-berger] Sonneborn-Berger
        [buchholz] Buchholz
        [seeds] Graines
    }
club-tie-break-short =
    { $name ->
       *[head-to-head] CD
        [sonneborn-berger] SB
        [buchholz] Bu
        [seeds] Gr
    }
club-tie-break-about =
    { $name ->
       *[head-to-head] Confrontation directe : les points marqués entre les ex æquo, s’ils se sont tous rencontrés.
        [sonneborn-berger] Sonneborn-Berger : les points des adversaires battus, et la moitié des points de ceux qui ont fait match nul.
        [buchholz] Buchholz : les points de tous les adversaires.
        [seeds] Graines : toutes les graines récoltées, si elles ont été comptées dans chaque partie des ex æquo.
    }
club-how-ties = Comment on départage
club-ties-shared = Ces critères s’appliquent dans l’ordre. Les joueurs encore à égalité se partagent la place.
club-share = Partager
club-share-title = Partager le classement
club-share-about = Le lien contient les noms et les points actuels. Il n’est conservé sur aucun serveur.
club-share-link = Partager le lien
club-copy-link = Copier le lien
club-export = Exporter en CSV
club-decimal-mark = ,
club-round-column =
    { $column ->
       *[opponent] Adversaire
        [points] Points
        [seeds] Graines
    } ronde { $round }

club-projector = Affichage pour projecteur
club-print = Imprimer
club-details = Nom, saison et départages
club-add-round = Ajouter une ronde
club-play-on = Jouer les rondes restantes
club-last-round = Arrêter après la ronde { $round }
club-delete = Supprimer le tournoi
club-deleted = Le tournoi a été supprimé.
club-timer = Minuteur
club-timer-title = Temps restant dans la ronde
club-timer-start = Lancer
club-timer-less = −5 min
club-timer-more = +5 min
club-time-up = Le temps de la ronde est écoulé.

club-sheet = Document
club-sheet-name =
    { $sheet ->
       *[pairings] Appariements
        [score-sheets] Feuilles de partie
        [cross-table] Grille
        [certificates] Diplômes
    }
club-which-round = Ronde
club-preview = Ce qui sera imprimé
club-board-number = Table
club-starts = Commence
club-result = Résultat
club-opponent = Adversaire
club-number = Nº
club-round-short = R{ $round }
club-cross-key = Chaque ronde donne les points, puis le numéro de l’adversaire, ou un tiret pour un exempt.
club-cross-byes = Une ronde sans adversaire vaut 1 point.
club-cross-forfeit = L’astérisque signale un forfait.
club-game-number = Partie { $number }
club-sheet-players = { $south } (commence, A–F) – { $north } (a–f)
club-sheet-sign = { $name } : graines et signature
club-podium-only = Seulement les trois premières places
club-certificates-later = Les diplômes seront prêts une fois le dernier résultat saisi.
club-certificate = Diplôme d’awalé
club-certificate-place =
    { $place ->
        [1] a remporté la première place
        [2] a remporté la deuxième place
        [3] a remporté la troisième place
       *[other] a participé
    }
club-certificate-shared =
    { $place ->
       *[1] a remporté la première place ex æquo
        [2] a remporté la deuxième place ex æquo
        [3] a remporté la troisième place ex æquo
    }
club-certificate-points =
    { $quarters ->
        [2] ½ point
        [4] 1 point
        [6] 1½ point
       *[other] { $points } points
    }
club-organiser = Pour l’organisation

clock-ready = Touchez pour lancer le temps adverse
clock-pause = Pause
clock-resume = Reprendre
clock-paused = En pause
clock-reset = À zéro
clock-was-reset = La pendule a été remise à zéro.
clock-set = Cadence
clock-low = Il reste peu de temps.
clock-out = Temps écoulé
clock-game-left = Encore { $time } pour la partie
clock-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
clock-usual = Cadences courantes
clock-ayo = 30 s par coup
clock-minutes = Minutes chacun
clock-other-minutes = Minutes de l’autre joueur
clock-increment = Secondes ajoutées par coup
clock-per-move = Secondes au plus par coup
clock-help = Laissez vide ce qui ne sert pas. L’autre joueur a la moitié du haut, ou de droite.
clock-limits = Donnez des nombres entiers : au plus 180 minutes, 180 secondes ajoutées et 600 secondes par coup.
clock-needs-minutes = Donnez les minutes, ou seulement les secondes au plus par coup.
clock-confirm = Régler la pendule
