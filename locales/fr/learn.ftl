# Les *étoiles* marquent la lettre d’un trou ou un mot clé. L’élève joue toujours Sud.

learn-title = Apprendre l’awalé
learn-intro = Douze courtes leçons où c’est vous qui jouez. Les quatre premières prennent environ cinq minutes et suffisent pour une première partie.
learn-progress = { $done ->
        [one] { $done } leçon terminée sur { $total }
       *[other] { $done } leçons terminées sur { $total }
    }
learn-start = Commencer
learn-resume = Continuer : { $title }
learn-all = Toutes les leçons
learn-done = Terminée
learn-place = Leçon { $lesson } sur { $lessons } · Étape { $step } sur { $steps }
learn-step = Étape { $step } sur { $steps }
learn-traditions = Autres traditions
learn-nam-nam = Le jeu des enfants du Ghana et des Antilles : on sème encore et encore, et l’on récolte par quatre.
learn-in-nam-nam = { $title } (nam-nam)
learn-continue = Continuer
learn-next = Leçon suivante
learn-play = Jouer une partie
learn-puzzles = Essayer les problèmes
learn-ready = Vous en savez assez pour une vraie partie.
learn-finished = C’était la dernière leçon. À vous de jouer !
learn-skipped = Vous avez sauté une étape. Résolvez-la aussi pour finir la leçon.
learn-unknown = Aucune leçon ni finale ne s’appelle « { $id } ». Voici celles qui existent.

## Pourquoi un coup n’est pas celui qu’on attend

learn-miss-landed = { $seeds ->
        [one] Ce trou n’avait qu’une graine : elle est tombée en *{ $pit }*.
       *[other] Ce trou avait { $seeds } graines : la dernière est tombée en *{ $pit }*.
    }
learn-miss-own-row = Votre dernière graine est tombée en *{ $pit }*, dans votre camp. On ne récolte que chez l’adversaire.
learn-miss-count = Votre dernière graine a porté *{ $pit }* à { $seeds }. Pour récolter, il en faut exactement 2 ou 3.
learn-miss-slam = Ce coup prendrait toutes les graines de Nord. C’est un grand chelem : il ne récolte rien.
learn-miss-too-few = Ce coup récolte { $seeds } graines. C’est bien, mais il y a mieux.
learn-miss-ended = Ce coup s’est arrêté en *{ $pit }*, car votre dernière graine l’a trouvé vide.
learn-miss-no-four = Ce coup ne porte aucun trou à 4 exactement.
learn-miss-gave-four = Une graine a porté *{ $pit }* à 4 en passant. Ce trou est à Nord, qui les a donc récoltées.
learn-miss-gave = { $seeds ->
        [one] Ce coup envoie une graine chez Nord.
       *[other] Ce coup envoie { $seeds } graines chez Nord.
    }
learn-miss-hasty = Ce coup reste dans votre camp, mais { $moves ->
        [0] ne vous laisse aucun autre coup d’attente.
        [one] ne vous laisse qu’un autre coup d’attente.
       *[other] ne vous laisse que { $moves } autres coups d’attente.
    }

## Les finales d’entraînement

drills-title = Finales d’entraînement
drills-intro = Jouez les dernières graines contre un adversaire qui ne se trompe jamais. Si un coup laisse filer le résultat, vous le savez aussitôt.
drills-win = Gagner la partie
drills-hold = Tenir la nulle
drill-title = { $task ->
       *[win] Gagner, finale { $number }
        [hold] Tenir la nulle, finale { $number }
    }
drill-detail = Contre un jeu parfait · Règles abapa
drill-win = *Vous pouvez gagner, quoi que fasse Nord.* Jouez jusqu’au bout. Les graines restées dans votre camp comptent pour vous.
drill-hold = *Vous pouvez faire nulle, quoi que fasse Nord.* Tenez { $moves } coups, ou jusqu’à la fin de la partie.
drill-still-winning = Bien : la position reste gagnante.
drill-still-holding = Bien : la nulle reste assurée. { $moves ->
        [0] C’est ça !
        [one] Tenez encore un coup.
       *[other] Tenez encore { $moves } coups.
    }
drill-win-gone = *{ $pit }* laisse filer la victoire.
drill-draw-gone = *{ $pit }* laisse filer la nulle.
drill-won = *Vous gagnez { $south }–{ $north }*, contre un jeu parfait.
drill-drawn = *Partie nulle*, contre un jeu parfait.
drill-held = *Vous avez tenu la nulle* pendant { $moves } coups, contre un jeu parfait.
drill-restart = Recommencer
drill-next = Finale suivante

## Les leçons

learn-sowing-title = Semer
learn-sowing-summary = Comment les graines se déplacent
learn-sowing-1 = Vous jouez Sud : les six trous devant vous forment votre camp. Choisissez-en un, et regardez où vont ses graines.
learn-sowing-1-done = Vous venez de *semer* : on vide un trou, puis on dépose ses graines une à une dans les suivants, en sens inverse des aiguilles d’une montre.
learn-sowing-2 = Tout dépend de l’endroit où tombe la *dernière* graine. Chaque trou en contient 4. Choisissez celui dont la dernière tombe en *b*.
learn-sowing-2-done = Oui : 4 graines, en *E*, *F*, *a* et *b*. Le semis continue dans le camp de Nord, sans jamais passer par les greniers.
learn-sowing-3 = Cette fois, les trous sont inégaux. Comptez un trou par graine, et faites tomber la dernière en *d*.
learn-sowing-3-done = Bien compté : les 7 graines de *C* mènent en *d*. Les bons joueurs comptent ainsi avant chaque coup.

learn-capture-title = Récolter
learn-capture-summary = Faire 2 ou 3, et arriver à 25
learn-capture-1 = Quand votre dernière graine porte un trou de Nord à *2 ou 3*, vous le récoltez. Nord a une graine isolée en *b*. Visez-la !
learn-capture-1-done = Avec la vôtre, cela fait 2 graines. Elles sont dans votre grenier, pour de bon.
learn-capture-2 = Les trous à viser sont donc ceux de *1 ou 2* graines. Trouvez celui de Nord, et récoltez-le.
learn-capture-2-done = *d* avait 2 graines, et votre dernière l’a porté à 3.
learn-capture-3 = Le premier à récolter *25* des 48 graines l’emporte. Vous en avez 22. Gagnez la partie !
learn-capture-3-done = 22 et 3 font 25. Nord ne peut plus vous rattraper : la partie est à vous.

learn-chains-title = La prise multiple
learn-chains-summary = Plusieurs trous d’un seul coup
learn-chains-1 = Quand vous récoltez un trou, vous prenez aussi le précédent s’il contient 2 ou 3 graines. Récoltez deux trous d’un seul coup.
learn-chains-1-done = Vous avez pris *c*, puis *b* : 5 graines. La série s’arrête à *a*, qui en contient 5.
learn-chains-2 = La prise remonte depuis votre dernière graine, tant que les trous en ont 2 ou 3. Ici, trois coups récoltent. Trouvez le meilleur.
learn-chains-2-done = *c*, *b* et *a* : 7 graines d’un coup. Côte à côte, les trous de 1 et 2 tombent ensemble.

learn-defence-title = Se défendre
learn-defence-summary = Sauver ses trous de 1 ou 2
learn-defence-1 = Nord aussi sait récolter ! Les 4 graines de *d* mènent à votre graine isolée en *B*. Mettez-la à l’abri.
learn-defence-1-done = *B* est vide : une graine qui y tomberait ne ferait que 1. Première parade : *fuir*.
learn-defence-2 = Cette fois, *d* vise vos 2 graines en *C*, et fuir les exposerait ailleurs. Remplissez *C* pour le rendre imprenable.
learn-defence-2-done = *C* contient 3 graines : une de plus ferait 4. Deuxième parade : *remplir le trou*.
learn-defence-3 = *d* menace à la fois *B* et *A*, et jouer l’un ou l’autre perd quand même des graines. Déréglez plutôt le tir : semez une graine en *d*.
learn-defence-3-done = Avec 5 graines, *d* va un trou trop loin. Troisième parade : *surcharger l’attaquant*.

learn-look-ahead-title = Anticiper
learn-look-ahead-summary = Penser à la riposte avant de prendre
learn-look-ahead-1 = Semer modifie aussi votre camp. Deux prises s’offrent à vous. Choisissez celle qui ne laisse rien à Nord en retour.
learn-look-ahead-1-done = 2 graines, sans risque. *C* en aurait récolté 3, pour en perdre 5 aussitôt.
learn-look-ahead-2 = Vous pourriez récolter *a*, mais n’est-ce pas un appât ? Trouvez le seul coup qui ne perd rien.
learn-look-ahead-2-done = La patience paie. Prendre 2 graines avec *B* aurait permis à *f* d’en récolter 5.

learn-double-threat-title = La double menace
learn-double-threat-summary = Attaquer deux trous à la fois
learn-double-threat-1 = Une menace se pare facilement, mais pas deux. Trouvez le coup tranquille qui pointe un de vos trous sur *b* et un autre sur *e*.
learn-double-threat-1-done = Vous avez pointé *F* sur *b* et *E* sur *e*. Nord a sauvé *e*, mais ne pouvait pas sauver les deux.
learn-double-threat-2 = Il ne reste qu’à cueillir l’autre.
learn-double-threat-2-done = Un coup joué dans votre camp change la portée de vos autres trous. C’est ainsi qu’on prépare une attaque.

learn-lap-title = Le tour complet
learn-lap-summary = Sauter le trou de départ
learn-lap-1 = *C* contient 12 graines, assez pour faire tout le tour. Semez-les, en gardant un œil sur le trou que vous videz.
learn-lap-1-done = Le semis a sauté *C* pour finir en *D*. On saute toujours le trou de départ.
learn-lap-2 = Un tour consomme 11 graines : retirez 11, puis comptez le reste comme d’habitude. Faites tomber la dernière en *a*.
learn-lap-2-done = 14 graines : 11 pour le tour, puis 3 autres en *E*, *F* et *a*.

learn-kroo-title = Le kroo
learn-kroo-summary = Frapper au second tour
learn-kroo-1 = Un trou de 12 graines ou plus est un *kroo*. Il passe deux fois par certains trous, et peut donc récolter même un trou vide. Prenez 5 graines.
learn-kroo-1-done = Deux passages chacun : *a* est passé de 0 à 2, et *b* de 1 à 3.
learn-kroo-2 = Votre kroo pourrait déjà récolter 6 graines, mais Nord ne peut pas fuir. Ajoutez d’abord une graine au kroo, sans semer chez Nord.
learn-kroo-2-done = Avec 15 graines, *F* atteint maintenant *d*. Le seul coup de Nord n’y a rien changé.
learn-kroo-3 = C’est l’heure de la moisson. Récoltez 8 graines.
learn-kroo-3-done = Quatre trous vides, tous récoltés. Un kroo rapporte d’autant plus qu’il finit loin dans le camp adverse.

learn-grand-slam-title = Le grand chelem
learn-grand-slam-summary = Qui veut tout prendre ne récolte rien
learn-grand-slam-1 = On dirait que vous pouvez prendre toutes les graines de Nord. Terminez votre semis en *c*, et observez.
learn-grand-slam-1-done = Rien n’est pris ! Un coup qui viderait le camp adverse s’appelle un *grand chelem*. Il est permis, mais les graines restent en place.
learn-grand-slam-2 = Laissez donc à Nord de quoi jouer. Récoltez tout ce qui peut vraiment l’être.
learn-grand-slam-2-done = 5 graines, car il en reste une à Nord en *c*. Trop gourmand, *F* n’aurait rien pris.

learn-feeding-title = Nourrir
learn-feeding-summary = Quand un camp est vide
learn-feeding-1 = Nord n’a plus de graines. Vous devez alors le *nourrir* : jouez un coup qui atteint son camp.
learn-feeding-1-done = Seul *D* allait assez loin : c’était votre unique coup permis.
learn-feeding-2 = Si vous *ne pouvez pas* nourrir, la partie s’arrête et vous gardez les graines de votre camp. Nord va jouer sa dernière graine. Aucun de vos trous ne doit atteindre son camp.
learn-feeding-2-done = Impossible de nourrir : les 4 graines de votre camp sont à vous. Vous gagnez 25–23.

learn-moves-in-hand-title = Les coups en réserve
learn-moves-in-hand-summary = Attendre plus longtemps que l’autre
learn-moves-in-hand-1 = On ne passe jamais son tour : les *coups d’attente*, qui restent dans votre camp, sont précieux. Jouez celui qui vous en laisse le plus.
learn-moves-in-hand-1-done = Il vous en reste 2 : *D*, puis de nouveau *E*. Commencer par *D* ne vous en aurait laissé aucun.
learn-moves-in-hand-2 = Nord n’a plus que deux coups, et il vous faut toutes les graines du plateau. Attendez, sans qu’aucun trou grossisse assez pour nourrir.
learn-moves-in-hand-2-done = Nord n’a plus qu’un coup, et vous en avez encore un en réserve.
learn-moves-in-hand-3 = Encore un coup tranquille. Lequel évite que vos trous n’atteignent le camp de Nord ?
learn-moves-in-hand-3-done = Nord a épuisé ses coups le premier. Vous gardez les 5 graines et gagnez 25–23.

learn-one-seed-title = Donner une seule graine
learn-one-seed-summary = Maîtriser la finale
learn-one-seed-1 = Il vous manque 2 graines, et vous devez nourrir Nord. Donnez-lui le moins possible.
learn-one-seed-1-done = Avec une seule graine, Nord n’a aucun choix. Vous savez où elle sera à chaque tour.
learn-one-seed-2 = *F* vise *c*, et la graine de Nord s’y dirige. Attendez-la.
learn-one-seed-2-done = Nord était bien obligé de tomber dans le piège.
learn-one-seed-3 = Terminez la partie.
learn-one-seed-3-done = 25 graines ! Ce n’est pas un grand chelem, car votre semis a laissé des graines en *a* et *b*.

learn-ouril-title = L’ouril
learn-ouril-summary = Comme au Cap-Vert
learn-ouril-1 = À l’ouril, on ne joue pas une *graine seule* tant qu’on a un trou plus garni. *F* ne peut donc pas récolter *a*. Trouvez la prise permise.
learn-ouril-1-done = *D* récolte 3 graines. Comme une graine seule ne peut pas fuir non plus, elle est plus facile à attaquer.
learn-ouril-2 = À l’ouril, le *grand chelem* récolte pour de bon. Prenez toutes les graines de Nord.
learn-ouril-2-done = Les 4 graines sont à vous. Nord n’a plus rien à jouer : vous *rejouez*.
learn-ouril-3 = Ce second coup doit nourrir Nord. Donnez-lui le moins possible.
learn-ouril-3-done = Une seule graine, venue de *C*. Pour le reste, l’ouril se joue comme vous l’avez appris.

## Nam-Nam

learn-nam-relay-title = Le relais
learn-nam-relay-summary = Reprendre, et semer encore
learn-nam-relay-1 = Au nam-nam, quand votre dernière graine tombe parmi d’autres, vous les reprenez toutes et semez encore : c’est un *relais*. Trouvez le coup qui en fait un.
learn-nam-relay-1-done = Votre graine est tombée en *C* : vous avez repris ces 2 graines et continué. Le coup s’est arrêté en *E*, qui était vide.
learn-nam-relay-2 = Les relais s’enchaînent jusqu’à ce qu’une dernière graine tombe dans un trou vide. Suivez-les du regard, et finissez en *d*.
learn-nam-relay-2-done = De *D* à *E*, de *E* à *b*, puis de *b* à *d*. Que de chemin pour une petite graine !

learn-nam-fours-title = Les quatre
learn-nam-fours-summary = Faire quatre, et récolter
learn-nam-fours-1 = Quand votre dernière graine porte un trou à *4*, vous le récoltez et le coup s’arrête. Cherchez donc les trous de 3. À vous !
learn-nam-fours-1-done = *b* avait 3 graines, et votre dernière l’a porté à 4. Cela vaut des deux côtés du plateau.
learn-nam-fours-2 = Une graine peut aussi faire 4 en passant. Si c’est dans un de *vos* trous, ces graines sont à vous. Récoltez de cette façon.
learn-nam-fours-2-done = Vous avez fait 4 en *F* au passage, récolté, puis continué à semer.
learn-nam-fours-3 = Et maintenant, tout à la fois. Récoltez 8 graines en un coup.
learn-nam-fours-3-done = Quatre en *F* au passage, un relais en *b*, et encore quatre avec votre dernière graine, en *e*.

learn-nam-giving-title = Les cadeaux
learn-nam-giving-summary = Gare aux trous de trois de l’adversaire
learn-nam-giving-1 = Attention ! Un 4 fait en passant revient au *propriétaire* du trou. Nord a 3 graines en *a*. Trouvez le coup qui ne lui offre rien.
learn-nam-giving-1-done = Bien vu. *E* et *F* seraient passés par *a*, et auraient offert quatre graines à Nord.
learn-nam-giving-2 = Ici, deux coups vous rapportent quatre graines, mais l’un en offre autant à Nord. Choisissez l’autre.
learn-nam-giving-2-done = Votre *dernière* graine a fait 4 en *c* : elles sont à vous. *E* n’aurait fait qu’y passer, et Nord les aurait eues.

learn-nam-pits-title = Gagner des trous
learn-nam-pits-summary = Les quatre dernières, et la manche suivante
learn-nam-pits-1 = Il ne reste que 8 graines. Qui récolte les quatre prochaines prend aussi les *quatre dernières*, et la manche s’arrête. Gagnez-la !
learn-nam-pits-1-done = Vous gagnez 28–20. Il faut 4 graines pour garnir un trou à la manche suivante : vous en aurez 7, votre camp et *a* en plus.
learn-nam-pits-2 = Voici la manche suivante, et *a* est à vous. Il se joue comme vos autres trous. Récoltez quatre graines.
learn-nam-pits-2-done = De *a* à *c*. Plus vous avez de trous, plus vous avez le choix.
learn-nam-pits-3 = Un quatre fait en passant revient au propriétaire du trou, et c’est vous désormais. Profitez des 3 graines de *a*.
learn-nam-pits-3-done = À la manche précédente, elles auraient été pour Nord. Chaque trou gagné travaille pour vous.
