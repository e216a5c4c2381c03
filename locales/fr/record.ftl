record-line = Ligne { $line }
record-line-move = Ligne { $line }, coup { $number }
record-found = { $place } (« { $found } »)
record-problem = { $place } : { $cause }

record-no-game = Aucune partie n’a été trouvée. Une partie comporte des balises, une position ou des coups comme 1. F f 2. C b.
record-not-text = Ce fichier n’est pas du texte. Enregistrez la partie en texte brut, puis réessayez.
record-too-large = Le fichier dépasse { $limit } Mo. Découpez-le et importez chaque morceau.

record-not-a-move = ceci n’est pas un coup. Les coups de Sud vont de A à F, ceux de Nord de a à f, et les notes se mettent entre accolades.
record-game-over = la partie est déjà finie.
record-wrong-side = c’est à l’autre camp de jouer. Les coups de Sud s’écrivent en majuscules (A–F), ceux de Nord en minuscules (a–f).
record-empty-pit = ce trou est vide.
record-must-feed = l’adversaire n’a plus de graines, et ce coup ne le nourrit pas.
record-grand-slam = avec ces règles, un coup ne peut pas prendre toutes les graines de l’adversaire.
record-single-seed = à l’ouril, on ne joue pas une graine seule tant qu’il reste un trou plus garni.
record-no-beginning = les coups ne commencent pas à 1, et aucune position de départ n’est donnée.
record-other-variant = c’est une autre variante du jeu. Seul l’awalé Abapa peut être lu.
record-unknown-ending = la balise Ending doit valoir « standard » ou « repetition ».
record-unclosed-tag = cette balise n’est pas fermée. Le fichier est peut-être tronqué.
record-conflicting-tag = cette balise figure deux fois, avec des valeurs différentes.
record-unclosed-comment = le commentaire ouvert ici n’est jamais fermé.
record-unclosed-variation = la variante ouverte ici n’est jamais fermée.
record-too-many-moves = une partie ne peut pas dépasser { $limit } coups.
record-too-many-variations = les variantes d’une partie ne peuvent pas dépasser { $limit } coups en tout.
record-too-deep = les variantes ne peuvent pas s’imbriquer sur plus de { $limit } niveaux.
record-too-many-tags = une partie ne peut pas avoir plus de { $limit } balises.

record-position = cette position est impossible. { $cause }
record-position-layout = Une position PlayStrategy comporte deux rangées de six trous, deux scores et le camp au trait.

## La partie a tout de même été lue

record-gain = { $captured ->
        [0] ce coup ne récolte rien, alors qu’une prise est notée.
       *[other] ce coup récolte { $captured } graines, et non le nombre noté.
    }
record-gap = la numérotation saute ici ; il manque peut-être des coups.
record-other-result = ceci ne correspond pas aux coups, qui aboutissent à { $score }.
record-unfinished = les coups s’arrêtent avant ce résultat ; la partie est conservée comme inachevée.
