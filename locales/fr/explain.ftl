explain-seeds = { $count ->
        [one] { $count } graine
       *[other] { $count } graines
    }
explain-and = { $first } et { $last }

explain-net = Au total, { $side } y gagne { $net }.

## Pourquoi un coup est moins bon que le meilleur

explain-missed = { $best } aurait récolté { $seeds } en { $pits }.
explain-missed-kroo = Le kroo en { $best } était prêt à frapper et à récolter { $seeds } en { $pits }.
explain-missed-later = { $best } était plus fort : après { $moves }, { $shape ->
        [kroo] le kroo en { $origin }
       *[other] { $origin }
    } récolte { $seeds } en { $pits }.
explain-allowed = { $shape ->
        [kroo] Après { $pit }, le kroo de { $opponent } en { $origin } frappe et récolte { $seeds } en { $pits }.
        [chain] { $pit } permet une prise multiple : { $opponent } joue { $origin } et récolte { $seeds } en { $pits }.
       *[pit] { $pit } laisse le trou { $pits } en prise : { $opponent } joue { $origin } et récolte { $seeds }.
    }
explain-allowed-later = { $pit } tourne mal : après { $moves }, { $shape ->
        [kroo] le kroo de { $opponent } en { $origin } frappe et récolte
       *[other] { $opponent } joue { $origin } et récolte
    } { $seeds } en { $pits }.
explain-slam = { $pit } prendrait toutes les graines de { $opponent } et ne récolte donc rien : c’est un grand chelem.
explain-moves-run-out = Après { $moves }, { $mover } n’a plus de coup d’attente et doit semer dans le camp de { $opponent }.
explain-forced-to-feed = Après { $moves }, le camp de { $opponent } est vide et { $mover } doit le nourrir au lieu d’attendre.
explain-gives = { $pit } donne { $seeds } à { $opponent } au moment où chacune compte. { $fewer ->
        [0] { $best } n’en donne aucune.
        [1] { $best } n’en donne qu’une.
       *[other] { $best } n’en donne que { $fewer }.
    }
explain-ends-badly = Après { $moves }, { $ending ->
        [repetition] la position se répète
        [move-limit] la limite de coups est atteinte
        [no-move] plus aucun coup n’est possible
       *[majority] la partie est finie
    } et { $result ->
        [draw] c’est une nulle
       *[loss] { $opponent } gagne
    }, { $score }.
explain-finish-missed = { $length ->
        [1] { $best } gagnait sur-le-champ, { $score }.
       *[other] { $best } menait à la victoire : après { $moves }, la partie s’achève sur { $score }.
    }
explain-win-thrown = { $best } gagne à coup sûr. { $result ->
        [loss] { $pit } perd contre un jeu parfait.
        [draw] { $pit } ne fait que nulle contre un jeu parfait.
       *[unknown] Après { $pit }, le moteur ne trouve plus de gain certain.
    }
explain-draw-thrown = { $best } assure la nulle. { $pit } perd contre un jeu parfait.
explain-proven-loss = { $pit } perd contre un jeu parfait.
explain-unclear = Aucune suite courte ne montre pourquoi, mais le moteur estime les chances de { $mover } à { $after } % après { $pit }, contre { $before } % après { $best }.
explain-better = Il valait mieux jouer { $best }.

## Pourquoi le meilleur coup est bon

explain-only-move = { $pit } est le seul coup possible.
explain-only-feed = { $pit } est le seul coup qui nourrit { $opponent }.
explain-finishes = { $length ->
        [1] { $pit } gagne sur-le-champ, { $score }.
       *[other] { $pit } gagne à coup sûr. Par exemple, après { $moves }, la partie s’achève sur { $score }.
    }
explain-captures = { $shape ->
        [kroo] Le kroo en { $pit } frappe et récolte
       *[other] { $pit } récolte
    } { $seeds } en { $pits }.
explain-captures-later = { $pit } prépare une prise : après { $moves }, { $shape ->
        [kroo] le kroo en { $origin }
       *[other] { $origin }
    } récolte { $seeds } en { $pits }.
explain-defends = { $pit } pare une menace : { $opponent } s’apprêtait à jouer { $origin } et à récolter { $seeds } en { $pits }.
explain-only-safe = Tout autre coup que { $pit } laisse { $opponent } gagner aussitôt des graines.
explain-threatens = { $pit } crée une menace : { $origin } récolterait ensuite { $seeds } en { $pits }.
explain-keeps-seeds = { $pit } est un coup d’attente : toutes les graines restent dans le camp de { $mover }.
explain-proven-win = { $pit } gagne à coup sûr.
explain-only-win = { $pit } est le seul coup gagnant.
explain-proven-draw = { $pit } assure la nulle.
explain-only-draw = { $pit } est le seul coup qui assure la nulle.
explain-preferred = Le moteur préfère { $pit }, sans raison simple, et estime les chances de { $mover } à { $percent } %.

## Les indices, qui s’adressent au joueur

hint-only-move = { $pit } est votre seul coup.
hint-feeds = Le camp d’en face est vide, et seul { $pit } l’atteint.
hint-wins-now = Jouez { $pit }, et c’est gagné !
hint-leads-to-win = Jouez { $pit } : vous pouvez gagner !
hint-holds-draw = Jouez { $pit } : vous tenez la nulle.
hint-captures = Jouez { $pit } : vous récoltez { $seeds } !
hint-prepares = Essayez { $pit } : vous pourriez récolter { $seeds } un peu plus tard.
hint-defends = Essayez { $pit } : { $origin } ne pourra plus récolter vos graines en { $pits }.
hint-threatens = Essayez { $pit } : votre trou { $origin } visera alors { $pits }.
hint-waits = Essayez { $pit } : vos graines restent dans votre camp.
hint-safe = Essayez { $pit } : votre adversaire n’aura rien à récolter.
hint-sound = Essayez { $pit } : c’est un bon coup.

## L’entraîneur

coach-threat = { $origin } vise vos graines en { $pits }.
coach-gives-away = Après { $pit }, { $origin } peut récolter { $seeds } en { $pits }.
coach-gives-away-later = Après { $pit }, vous risquez de perdre { $seeds } quelques coups plus tard.
coach-misses = Il y a une prise à faire, et { $pit } passe à côté.
coach-misses-later = Un autre coup pourrait vous rapporter { $seeds } un peu plus tard.
coach-misses-win = Un autre coup gagne la partie !
coach-slam = { $pit } prendrait toutes les graines d’en face, et ne récolte donc rien.
coach-hands-over = Avec { $pit }, vous cédez des graines que vous pourriez garder.
coach-ends-badly = Avec { $pit }, la partie peut finir trop tôt pour vous.
coach-stronger = Il y a bien mieux que { $pit }.

## La première partie

tip-capture = Jouez { $pit } ! Sa dernière graine porte { $landing } à { $made } : faire 2 ou 3 en face, c’est récolter.
tip-captured = La dernière graine de { $pit } a porté votre trou { $landing } à { $made } : il est récolté. Protégez vos trous de 1 ou 2.
tip-chain = Jouez { $pit } ! Les trous de 2 ou 3 juste avant votre dernière graine tombent aussi : { $seeds } en tout.
tip-chain-played = Prise multiple ! { $pits } avaient 2 ou 3 graines et sont tombés ensemble : { $seeds }.
tip-feeding = Le camp d’en face est vide, il faut le nourrir : jouez un trou qui l’atteint.
tip-fed = Votre camp était vide : votre adversaire a dû vous nourrir.

## Après une défaite, à côté d’un lien vers la leçon

weakness = { $lesson ->
       *[capture] Des prises vous tendaient les bras. Une courte leçon apprend à les voir.
        [chains] De grosses prises vous tendaient les bras. Une courte leçon apprend à les voir.
        [defence] Vos trous de 1 et 2 ont été récoltés. Une courte leçon apprend à les sauver.
        [look-ahead] Une prise vous a coûté plus qu’elle n’a rapporté. Une courte leçon apprend à vérifier avant.
        [double-threat] Un piège s’est refermé sur vous. Une courte leçon montre comment en tendre un.
        [kroo] Un gros trou a frappé à son second tour. Une courte leçon montre comment.
        [grand-slam] Un grand chelem vous a coûté une prise. Une courte leçon explique pourquoi.
        [moves-in-hand] Les dernières graines ont tout décidé. Une courte leçon apprend à les garder.
    }

## Nam-Nam

explain-fours-missed = { $best } aurait fait quatre et pris { $seeds }.
explain-fours-allowed = Après { $pit }, { $opponent } joue { $origin }, fait quatre et prend { $seeds }.
explain-fours-taken = { $pit } fait quatre et prend { $seeds }.
explain-fours-given = { $pit } fait quatre en passant dans les trous de { $opponent }, ce qui lui donne { $seeds }.
coach-fours-given = En passant, { $pit } fait quatre chez l’adversaire et lui donne { $seeds }.
coach-fours-allowed = Après { $pit }, { $origin } peut faire quatre et prendre { $seeds }.
tip-relay = Trou garni : on reprend tout et on ressème. Touchez pour abréger.
tip-four = Jouez { $pit } ! La dernière graine fait quatre en { $landing } : à vous !
tip-four-in-passing = Quatre en { $pits }, en passant : elles vont au propriétaire du trou.
tip-last-four = Plus que huit graines : qui en prend quatre les prend toutes !
