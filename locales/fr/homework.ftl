homework-title = Devoirs
homework-all = Tous les devoirs
homework-to-do = Vos devoirs
homework-teachers = Pour les enseignants
homework-intro = Choisissez des leçons, des problèmes et des exercices, et donnez un seul lien à la classe. Chaque élève vous rend un lien, qui remplit votre tableau.
homework-private = Les noms et les résultats restent sur cet appareil. Personne n’a besoin de compte.
homework-count = { $count ->
        [0] Aucune question
        [one] Une question
       *[other] { $count } questions
    }
homework-hand-ins = { $count ->
        [0] Aucune copie rendue
        [one] Une copie rendue
       *[other] { $count } copies rendues
    }
homework-progress = { $done } sur { $total }
homework-remove = Retirer { $name }
homework-deleted = Devoir supprimé.
homework-lesson = Leçon · { $steps } étapes
homework-drill = Finale d’entraînement
homework-puzzle = Problème · Difficulté { $level }
homework-send = Envoyer le lien
homework-copy = Copier le lien

## Setting it

homework-new = Donner un devoir
homework-go-on-setting = Reprendre le devoir en préparation ({ $count })
homework-choose = Ajouter
homework-lessons = Leçons
homework-drills = Finales
homework-own = À moi
homework-own-help = Posez une question sur la position de votre choix, puis choisissez « Ajouter au devoir ». Votre sélection est conservée entre-temps.
homework-title-field = Titre (facultatif)
homework-make = Créer le lien
homework-add = Ajouter au devoir
homework-added = Ajouté. Le devoir en compte maintenant { $count }.
homework-from-sheet = Lien pour les élèves
homework-no-items = Il ne contient aucune question.
homework-full = Un devoir contient { $most } questions au plus.
homework-long-title = Le titre dépasse { $most } caractères.

## Doing it

homework-welcome = { $count ->
        [one] Il y a une question.
       *[other] Il y a { $count } questions.
    } Vous pouvez vous arrêter à tout moment, et reprendre plus tard sur cet appareil.
homework-name = Votre nom
homework-other-name = Quelqu’un d’autre ? Votre nom
homework-name-private = Votre nom ne figure que dans le lien que vous rendez.
homework-no-name = Écrivez votre nom, pour que l’enseignant sache à qui est la copie.
homework-long-name = Le nom dépasse { $most } caractères.
homework-start = Commencer
homework-resume = Continuer : { $name } ({ $done } sur { $total })
homework-question = Question { $number } sur { $total }
homework-questions = Les questions
homework-next = Question suivante
homework-finish = Terminer
homework-skip = Passer
homework-score = Questions résolues : { $done } sur { $total }, dont { $first } au premier essai
homework-hand-in = Rendre le devoir
homework-hand-in-now = Rendre ce que j’ai fait
homework-hand-in-help = Votre enseignant n’a votre copie qu’une fois ce code scanné, ou le lien reçu. Si vous en faites plus, rendez-la de nouveau.
homework-someone-else = Au tour d’un autre élève
homework-refused = Ce devoir ne peut pas être ouvert. { $cause }
homework-cut = Le lien de ce devoir est coupé ou abîmé. Redemandez le lien entier.
homework-too-large = Ce lien est trop long pour être un devoir ou une copie.
homework-newer = Ce lien vient d’une version plus récente du jeu. Mettez-le à jour, puis rouvrez le lien.

## Collecting it

homework-give = À donner aux élèves
homework-give-help = Ils scannent le code ou ouvrent le lien, et jouent sans indices ni réponses.
homework-try = Essayer comme un élève
homework-collect = Ramasser les copies
homework-collect-help = Scannez le code d’un élève avec la caméra de cet appareil, ou ouvrez son lien ici. Vous pouvez aussi coller plusieurs liens à la fois, même toute une conversation.
homework-paste = Liens des élèves
homework-take = Ajouter au tableau
homework-arrived = { $name } : la copie a été ajoutée au tableau.
homework-further = { $name } a avancé. Le tableau est à jour.
homework-known = { $name } : la copie était déjà dans le tableau, et ne compte qu’une fois.
homework-not-taken = { $name } : la copie n’a pas été comptée. { $cause }
homework-hand-in-cut = { $name } : le lien de la copie est coupé ou abîmé, et n’a pas été compté. Redemandez le lien entier.
homework-hand-in-cut-nameless = Le lien de cette copie est coupé ou abîmé, et n’a pas été compté. Redemandez le lien entier.
homework-none-found = Ce texte ne contient le lien d’aucune copie.
homework-too-many-links = Collez { $most } liens au plus à la fois.
homework-not-set-here = Ce devoir n’a pas été donné depuis cet appareil.
homework-wrong-length = Elle ne correspond pas aux questions du devoir.
homework-too-many-pupils = Un tableau contient { $most } élèves au plus.
homework-no-table = Ce tableau n’est pas sur cet appareil. Il reste là où le devoir a été donné.
homework-elsewhere = Si vous êtes l’élève, envoyez ce lien à votre enseignant. Si vous êtes l’enseignant, ouvrez-le là où vous avez donné le devoir, ou collez le lien donné aux élèves pour ramasser les copies ici.
homework-pupils-link = Le lien donné aux élèves
homework-collect-here = Ramasser ici
homework-other-link = Ce n’est pas le lien du devoir de cette copie.
homework-marks = Qui a fait quoi
homework-pupil = Élève
homework-column-first = 1er essai
homework-column-solved = Résolues
homework-first-try = Juste au premier essai
homework-solved = Résolue après { $misses ->
        [one] une erreur
       *[other] { $misses } erreurs
    }
homework-unsolved = Non résolue, { $misses ->
        [one] une erreur
       *[other] { $misses } erreurs
    }
homework-not-done = Pas faite
homework-hardest = La plus difficile : la question { $number }.
homework-missed-by = Manquée par { $missed } sur { $tried }, parmi ceux qui l’ont tentée.
homework-no-misses = Personne n’a fait d’erreur.
homework-equally-hard = Aucune question ne se détache : { $count } ont été manquées aussi souvent.
homework-row-removed = Copie retirée.
homework-csv = Enregistrer pour un tableur
homework-csv-name = awale-devoir.csv
homework-csv-separator = ;
homework-again = Réutiliser
homework-delete = Supprimer
