record-line = Ligne { $line }
record-line-move = Ligne { $line }, coup { $number }
record-found = { $place } (« { $found } »)
record-problem = { $place } : { $cause }

record-no-game = Aucune partie n’a été trouvée. Une partie comporte des balises, une position ou des coups comme 1. F f 2. C b.
record-not-text = Ce fichier n’est pas du texte. Enregistrez la partie en texte brut (UTF-8), puis réessayez.
record-too-large = Le fichier dépasse { $limit } Mo. Découpez-le et importez chaque morceau.

record-not-a-move = ceci n’est pas un coup. Les coups de Sud vont de A à F, ceux de Nord de a à f, et les notes se mettent entre accolades.
record-game-over = la partie est déjà finie.
record-wrong-side = c’est à l’autre camp de jouer. Les coups de Sud s’écrivent en majuscules (A–F), ceux de Nord en minuscules (a–f).
record-empty-pit = ce trou est vide.
record-must-feed = l’adversaire n’a plus de graines, et ce coup ne le nourrit pas.
record-grand-slam = avec ces règles, un coup ne peut pas prendre toutes les graines de l’adversaire.
record-single-seed = à l’ouril, on ne joue pas une graine seule tant qu’il reste un trou plus garni.
record-endless = le semis ne finirait jamais.
record-no-beginning = les coups ne commencent pas à 1, et aucune position de départ n’est donnée.
record-other-variant = cette variante est inconnue. La balise Variant peut valoir Oware Abapa, Oware Slam Forbidden, Oware Slam Captures ou Ouril.
record-unknown-ending = la balise Ending doit valoir « standard » ou « repetition ».
record-unclosed-tag = cette balise n’est pas fermée. Le fichier est peut-être tronqué.
record-conflicting-tag = cette balise figure deux fois, avec des valeurs différentes.
record-unclosed-comment = le commentaire ouvert ici n’est jamais fermé.
record-unclosed-variation = la variante ouverte ici n’est jamais fermée.
record-too-many-moves = une partie ne peut pas dépasser { $limit } coups.
record-too-many-variations = les variantes d’une partie ne peuvent pas dépasser { $limit } coups en tout.
record-too-deep = les variantes ne peuvent pas s’imbriquer sur plus de { $limit } niveaux.
record-too-many-tags = une partie ne peut pas avoir plus de { $limit } balises.

record-illegal-in = si on lit la partie avec { $notation }, { $cause }
record-ambiguous = ces coups donnent une partie avec { $one }, et une autre avec { $other }. Écrivez A–F pour Sud et a–f pour Nord, en partant de la gauche de chaque joueur.
record-zero-to-eleven = les trous numérotés de 0 à 11 ne peuvent pas être lus. Écrivez A–F pour Sud et a–f pour Nord, en partant de la gauche de chaque joueur.
record-letters-to-l = les trous notés de A à L ne peuvent pas être lus. Écrivez A–F pour Sud et a–f pour Nord, en partant de la gauche de chaque joueur.
record-link-without-game = ce lien ne contient pas les coups d’une partie. Ouvrez-le, puis exportez la partie.
record-link-value = ce passage du lien n’est pas reconnu.

record-position = cette position est impossible. { $cause }
record-position-layout = Un diagramme n’est lu que sous cette forme : les six trous de Nord au-dessus des six de Sud, puis le grenier de Sud, celui de Nord et le camp au trait (S ou N).

## La partie a tout de même été lue

record-gain = { $captured ->
        [0] ce coup ne récolte rien, alors qu’une prise est notée.
       *[other] ce coup récolte { $captured } graines, et non le nombre noté.
    }
record-gap = la numérotation saute ici ; il manque peut-être des coups.
record-other-result = ceci ne correspond pas aux coups, qui aboutissent à { $score }.
record-declared = les coups ne mènent pas à ce résultat, qui est donc gardé comme résultat déclaré.
record-unfinished = les coups s’arrêtent avant ce résultat ; la partie est conservée comme inachevée.
record-notation = les coups ont été lus avec { $notation }.
record-played-on = la partie était déjà gagnée, { $score }. Elle est conservée jusqu’à la victoire, et les coups suivants sont mis en commentaire.
record-two-rows = la rangée du haut a été lue comme celle de Nord, de f à a, et le premier grenier comme celui de Sud.
record-a-game-a-line = chaque ligne a été lue comme une partie. S’il s’agit d’une seule partie, écrivez-la sur une seule ligne.

## Autres façons de nommer les trous

record-notation-letters = des majuscules pour Sud et des minuscules pour Nord
record-notation-capitals = des majuscules pour les deux camps
record-notation-small-letters = des minuscules pour les deux camps
record-notation-small-south = des minuscules pour Sud et des majuscules pour Nord
record-notation-side = les numéros { $first } à { $last } dans chaque camp
record-notation-start-and-end = deux chiffres pour le départ et l’arrivée de chaque coup
record-notation-round = les numéros 1 à 12 autour du plateau

## Commentaires d’un export pour Aualé. $side est le perdant.

record-auale-repeat = Aualé s’arrête à la première répétition. La partie a continué ainsi :
record-auale-other-rules = Aualé ne connaît que les règles abapa. La partie a continué ainsi :
record-auale-agreement = Les joueurs se sont arrêtés d’un commun accord, et chacun a ramassé les graines de son camp.
record-auale-resigned = { $side ->
        [south] Sud a abandonné : Nord l’emporte.
       *[north] Nord a abandonné : Sud l’emporte.
    }
record-auale-time = { $side ->
        [south] Sud a perdu au temps : Nord l’emporte.
       *[north] Nord a perdu au temps : Sud l’emporte.
    }
record-auale-draw = Les joueurs ont convenu d’une partie nulle.
record-auale-move-limit = La limite de coups est atteinte, et chacun a ramassé les graines de son camp.

## A link that holds something packed

refused-damaged = Son contenu est abîmé, peut-être parce qu’il a été coupé. Demandez-le à nouveau.
refused-too-large = Il contient plus qu’un lien ne le permet : 100 000 caractères, ou 1 Mo une fois décompressé.
