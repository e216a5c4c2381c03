percent = { $value } %
analysis-first = Début
analysis-back = Reculer
analysis-next = Avancer
analysis-last = Fin
analysis-empty = Jouez un coup sur le plateau, ou composez une position depuis « La partie ».
analysis-engine = Moteur
analysis-engine-help = Chances et meilleures suites.
analysis-depth = Trait à { side } · profondeur { $depth }
analysis-won = Gain
analysis-drawn = Nulle
analysis-lost = Perte
analysis-comment = Commenter
analysis-comment-label = Votre note sur cette position
analysis-set-up = Composer une position
analysis-share-link = Partager un lien
analysis-import = Importer ou exporter des parties
analysis-to-move = Trait
analysis-start-position = Position initiale
analysis-percent-help = Les pourcentages sont des scores attendus : les victoires, plus la moitié des nulles.
analysis-breakdown = Les { $score } % de { side } : { $win } % de victoires et { $draw } % de nulles.
analysis-fair-play = Le moteur, le bilan et le livre d’ouvertures sont désactivés jusqu’à la fin de cette partie en ligne.
analysis-moves-again = Grand chelem : { side } rejoue, pour nourrir l’adversaire.
analysis-panel =
    { $panel ->
       *[moves] Coups
        [engine] Moteur
        [review] Bilan
        [openings] Ouvertures
    }
analysis-helped = Cette partie est en cours, donc le moteur compte ici comme une aide : une victoire ne donnera pas d’étoile.
analysis-declared = C’est le résultat déclaré : les coups n’y mènent pas.
analysis-bad-record = Cette partie n’a pas pu être lue. { $cause }

## Editing

analysis-undo = Annuler
analysis-redo = Rétablir
analysis-note = Note
analysis-draw = Flèches
analysis-edit-move = Ce coup
analysis-done = Terminé
analysis-promote = Remonter cette variante
analysis-make-main = En faire la ligne principale
analysis-replace = Remplacer ce coup
analysis-replace-with = Remplacer { $played } par
analysis-keeps-all = garde tous les coups suivants
analysis-keeps =
    { $kept ->
        [0] ne garde aucun coup suivant
       *[other] garde { $kept } des { $later } coups suivants
    }
analysis-replaced =
    { $lost ->
        [0] Le coup est remplacé.
        [one] Le coup est remplacé. Un coup suivant, devenu impossible, est supprimé.
       *[other] Le coup est remplacé. { $lost } coups suivants, devenus impossibles, sont supprimés.
    }
analysis-remove-codes = Retirer les autres signes
analysis-before-label = Avant le coup
analysis-delete = Supprimer à partir d’ici
analysis-deleted = Le coup et toute sa suite sont supprimés.
analysis-put-back = Les remettre
analysis-copied = La partie jouée garde ses coups. Vous travaillez maintenant sur une copie, rangée dans Parties comme étude.
analysis-keys = Clavier : les flèches pour se déplacer, M pour ce menu, N pour une note, P pour remonter, Maj+P pour la ligne principale, Suppr, et Ctrl+Z ou Ctrl+Y pour annuler ou rétablir.
analysis-glyphs = Appréciation
analysis-glyph =
    { $glyph ->
        [brilliant] Brillant
       *[good] Bon
        [interesting] Intéressant
        [dubious] Douteux
        [mistake] Erreur
        [blunder] Gaffe
    }
analysis-draw-help = Choisissez deux trous pour une flèche, ou deux fois le même pour un cercle.
analysis-erase = Tout effacer
analysis-colour =
    { $colour ->
       *[green] Vert
        [red] Rouge
        [blue] Bleu
        [yellow] Jaune
    }
analysis-ring = { analysis-colour } : cercle autour de { $pit }.
analysis-arrow = { analysis-colour } : flèche de { $from } vers { $to }.

## The game

analysis-new = Nouvelle analyse
analysis-save = Enregistrer dans Parties
analysis-saved = Enregistrée dans Parties.
analysis-details = Joueurs, événement et résultat
analysis-tag =
    { $tag ->
       *[South] Sud
        [North] Nord
        [Event] Événement
        [Site] Lieu
        [Date] Date
        [Round] Ronde
    }
analysis-round = ronde { $round }
analysis-result = Résultat
analysis-finish =
    { $finish ->
       *[none] Inachevée
        [declared] Score final
        [count] Décompte final
        [draw] Nulle par accord
        [south-resigned] Sud abandonne
        [north-resigned] Nord abandonne
        [south-time] Sud perd au temps
        [north-time] Nord perd au temps
    }
analysis-seeds-of = Graines : { $name }
analysis-score-help = 48 graines au plus en tout. Si vous ne connaissez que le vainqueur, écrivez 1 et 0.
analysis-score-not-saved = Le résultat n’a pas changé : un score final demande deux nombres, 48 au plus en tout.
analysis-play-from = Jouer à partir d’ici
analysis-online = En ligne
analysis-side-to-move = { side } (au trait)
analysis-play = Jouer

## Setting up

analysis-store = Grenier de { side }
set-up-tap = Chaque appui
set-up-rest = Le reste
set-up-empty = Vider
set-up-clear = Effacer
set-up-start = Départ
set-up-apply = Analyser
set-up-south-pits = Trous de Sud
set-up-text = Ou tapez ou collez une position
set-up-left =
    Il reste { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    } à placer.
set-up-ready = Les 48 graines sont placées.
set-up-none-left = Plus de graines : retirez-en d’abord.
set-up-won = { side } a déjà 25 graines ou plus : la partie est finie.
set-up-stuck = { side } a le trait, mais aucun coup permis.

## Opening explorer

explorer-reading = Lecture de vos parties…
explorer-column =
    { $column ->
       *[move] Coup
        [score] Livre
        [depth] Suite
        [games] Parties
        [results] G / N / P
    }
explorer-help = Score attendu et résultats pour { side }. Suite : le nombre de coups que le livre contient encore.
explorer-book-told = Score attendu { $score } %, profondeur du livre { $depth }.
explorer-own-told =
    { $games ->
        [0] Dans aucune de vos parties.
       *[other] Dans { $games } de vos parties. Gagnées : { $won }, nulles : { $drawn }, perdues : { $lost }.
    }
explorer-out-of-book = Cette position n’est pas dans le livre.
explorer-abapa-only = Le livre ne vaut que pour l’abapa. Vos parties jouées avec ces règles comptent tout de même.
explorer-failed = Le livre n’est pas encore sur cet appareil, et n’a pas pu être téléchargé.

## Publishing

analysis-publish = Partager, exporter ou imprimer
analysis-copy-position = Copier la position
publish-print = Imprimer avec des diagrammes
publish-position = Cette position
publish-share-picture = Partager
publish-png = PNG
publish-svg = SVG
publish-no-png = Ce navigateur n’a pas pu dessiner l’image. Essayez le format SVG.
publish-exercise = En faire un exercice
print-after = Après { $played }
share-long = Avec ses notes, cette partie donne un lien de { $length } caractères. Certaines messageries coupent un message à 2 000.
share-too-large = La partie est trop grande pour un lien, limité à 100 000 caractères ou 1 Mo de notation. Il faut un fichier.
share-file = Enregistrer le fichier, avec tout
share-moves = Partager les coups seuls, sans noms ni notes
share-anyway = Partager le lien long

## Learn from your mistakes

mistakes-title = Apprendre de vos erreurs
mistakes-of-side = S’exercer avec { side }
mistakes-count = { $number } sur { $total }
mistakes-ask = Ici, { side } a joué { $pit }, et c’était une erreur. Trouvez mieux.
mistakes-wrong =
    Pas { $pit } : { $seeds ->
        [0] après { $line },
        [one] { $line } perd { $seeds } graine, et
       *[other] { $line } perd { $seeds } graines, et
    } votre score attendu tombe de { $best } % à { $score } %.
mistakes-best = Oui : { $pit } est le meilleur coup.
mistakes-good = Oui : { $pit } convient. Le moteur, lui, choisit { $best }.
mistakes-answer = Le meilleur coup est { $pit }.
mistakes-again =
    Cette question reviendra { $days ->
        [one] demain
       *[other] dans { $days } jours
    }.
mistakes-show = Voir la réponse
mistakes-next = Suivante
mistakes-score = Trouvées du premier coup : { $right } sur { $total }.
mistakes-more-due =
    Il en reste { $count ->
        [one] une
       *[other] { $count }
    } à revoir aujourd’hui.
mistakes-next-due =
    Plus rien à revoir avant { $days ->
        [one] demain
       *[other] { $days } jours
    }.
mistakes-none = Aucune erreur à revoir. Faites le bilan d’une de vos parties pour en trouver.
mistakes-go-on = Les revoir
mistakes-back = Retour à la partie

## Review

review-start = Faire le bilan de la partie
review-running = Bilan en cours…
review-done = Le bilan est prêt.
review-graph = Les chances de gain au fil de la partie. Les coups qui les ont fait basculer sont listés ci-dessous.
review-turning-point = Le tournant : { $played }
review-counts =
    { $inaccuracies ->
        [one] { $inaccuracies } imprécision
       *[other] { $inaccuracies } imprécisions
    }, { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }, { $blunders ->
        [one] { $blunders } gaffe
       *[other] { $blunders } gaffes
    }
review-judgement =
    { $judgement ->
        [inaccuracy] une imprécision
       *[mistake] une erreur
        [blunder] une gaffe
    }
review-finding = { $played } est { review-judgement } de { side }.
review-best = Mieux
review-show = Montrer
review-retry = Rejouer d’ici
review-about = Le moteur vérifie chaque coup, note la précision de chaque camp et trouve le tournant.
review-accuracy = précision { $value } %
review-write = Inscrire dans la partie
new-opponent = Adversaire
