# Chaque ligne d’un message est un paragraphe. Les *étoiles* marquent la lettre d’un trou ou un mot clé.

rules-title = Les règles de l’awalé
rules-description = Les règles de l’awalé (oware) en images : semis, prises, grand chelem, obligation de nourrir et fins de partie. Avec des conseils et un jeu gratuit.
rules-summary = Prenez les graines d’un de vos trous et semez-les autour du plateau. Si la dernière porte un trou adverse à 2 ou 3 graines, vous les récoltez. Le premier à 25 graines gagne.
rules-contents = Sommaire
rules-play = Jouer à l’awalé
rules-back-to-game = Revenir à la partie
rules-learn = Apprendre en jouant
rules-printable = Version imprimable
rules-language = Français
rules-example-play = Voir l’exemple
rules-example-reset = Revenir au début
rules-before = Avant
rules-after = Après
rules-south = Sud
rules-north = Nord
rules-diagram = Trous de Sud, de A à F : { $south }. Trous de Nord, de a à f : { $north }. Grenier de Sud : { $southStore }. Grenier de Nord : { $northStore }.

rules-basics-title = Les règles

rules-setup-title = Le plateau
rules-setup =
    Deux joueurs, Sud et Nord, ont chacun leur *camp*, la rangée de six trous devant eux, et à leur droite un *grenier* pour les graines récoltées.
    Au départ, chaque trou contient 4 graines, soit 48 en tout. Sud commence, puis chacun joue à son tour.
rules-setup-example = Les trous de Sud vont de *A* à *F*, ceux de Nord de *a* à *f*, en partant de la gauche de chaque joueur.

rules-sowing-title = Semer
rules-sowing =
    À votre tour, prenez toutes les graines d’un de vos trous et *semez-les* une à une dans les trous suivants, dans le sens inverse des aiguilles d’une montre : dans votre camp, puis dans celui de l’adversaire.
    On ne sème jamais dans les greniers. Tant qu’elle n’est pas récoltée, une graine n’est à personne.
rules-sowing-example = Sud sème les 4 graines de *E* en *F*, *a*, *b* et *c*.

rules-lap-title = Le trou sauté
rules-lap = Avec 12 graines ou plus, vous faites le tour complet du plateau. Sautez le trou de départ à chaque passage : il reste toujours vide à la fin du coup.
rules-lap-example = Les 12 graines de *C* font un tour complet. La dernière saute *C* et tombe en *D*.

rules-capture-title = Récolter
rules-capture =
    Si votre *dernière* graine tombe dans le camp adverse et que ce trou contient alors exactement *2 ou 3* graines, vous les récoltez : c’est une prise. Elles rejoignent votre grenier pour de bon.
    On ne récolte jamais dans son propre camp.
rules-capture-example = La dernière graine de *E* tombe en *b*, qui passe à 2. Sud récolte les deux.

rules-chain-title = La prise multiple
rules-chain = Après une prise, regardez le trou précédent. S’il contient lui aussi 2 ou 3 graines, récoltez-le, et continuez à reculons. Arrêtez-vous au premier trou qui n’en contient ni 2 ni 3, ou au bout du camp adverse.
rules-chain-example = *F* récolte *e*, *d* et *c* : 7 graines. Les 5 graines de *b* interrompent la série, et *a* est sauvé.

rules-slam-title = Le grand chelem
rules-slam =
    On appelle *grand chelem* un coup qui récolterait toutes les graines du camp adverse. Vous pouvez le jouer, mais il ne prend rien : les graines restent là où vous les avez semées. On récolte donc cinq trous au plus.
    Sur ce point, les traditions varient. Cette règle est celle de l’abapa, jouée dans les tournois de la World Oware Federation. Vous pouvez aussi choisir une des traditions décrites plus bas.
rules-slam-example = *F* récolterait *c*, *b* et *a*, c’est-à-dire tout ce qui reste à Nord. Rien n’est pris.

rules-feeding-title = Nourrir
rules-feeding = On n’affame pas son adversaire. Si son camp est vide, vous devez le *nourrir* : seuls sont permis les coups qui y déposent au moins une graine.
rules-feeding-example = Seul *D* atteint le camp vide de Nord : Sud est obligé de le jouer.

rules-endings-title = La fin de la partie

rules-majority-title = 25 graines
rules-majority = Dès qu’un grenier contient 25 graines ou plus, son propriétaire gagne : c’est plus de la moitié. Les graines restées sur le plateau ne comptent pas.
rules-majority-example = Sud a 22 graines, en récolte 3 avec *F* et gagne.

rules-no-move-title = Plus de coup possible
rules-no-move = Si celui qui doit jouer n’a plus de graines, ou ne peut pas nourrir un camp vide, la partie s’arrête. Chacun ajoute les graines de son camp à son grenier, et le plus grand total l’emporte. À 24 partout, la partie est nulle.
rules-no-move-example = Nord joue sa dernière graine, celle de *f*. Sud ne peut pas nourrir, garde les 4 graines restantes et gagne 25–23.

rules-limit-title = La limite de coups
rules-limit = Les dernières graines peuvent se pourchasser sans fin. Une partie standard s’arrête donc après 240 coups, ceux des deux joueurs réunis, et chacun ramasse les graines de son camp.
rules-limit-example = Les deux derniers des 240 coups. Chacun garde 1 graine, et Sud gagne 25–23.

rules-repetition-title = La répétition
rules-repetition = En club, on préfère souvent une autre règle, que vous pouvez choisir à la place de la limite de coups. La partie s’arrête dès qu’une position se répète avec le même joueur au trait, et chacun ramasse les graines de son camp.
rules-repetition-example = Après 12 coups, les deux graines sont revenues à leur point de départ. Sud gagne 25–23.

rules-stopping-title = Accord, abandon et temps
rules-stopping =
    Quand la partie tourne en rond, les joueurs peuvent convenir d’arrêter. Chacun ramasse les graines de son camp.
    Celui qui abandonne, ou dont le temps est écoulé, perd la partie, quel que soit le contenu des greniers.

rules-tips-title = Conseils de stratégie

rules-count-title = Comptez avant de semer
rules-count = Seule la dernière graine déclenche une prise : cherchez où elle tombe, pour chacun de vos trous. Faites ensuite de même pour ceux de l’adversaire. Entre débutants, cette habitude suffit souvent à gagner.

rules-weak-title = Surveillez les trous de 1 et 2
rules-weak =
    Un trou de 1 ou 2 graines est vulnérable, car une graine de plus le porte à 2 ou 3. Côte à côte, plusieurs peuvent tomber ensemble.
    Il y a trois parades : vider le trou, le porter à 3, ou ajouter une graine au trou attaquant pour qu’il aille trop loin.
rules-weak-example = Sud a laissé *A* et *B* sans défense. Nord joue *d* et récolte les deux : 5 graines.

rules-kroo-title = Bâtissez un kroo
rules-kroo = Un *kroo* est un trou de 12 graines ou plus. Il ensemence le camp adverse au premier tour et frappe au second : même les trous vides sont menacés. Laissez-le grossir, sans cesser de compter où il aboutit.
rules-kroo-example = Les 13 graines de *F* passent deux fois par *a* et *b*, et en récoltent 5.

rules-waiting-title = Gardez des coups en réserve
rules-waiting = On ne peut pas passer son tour. Un petit coup qui reste dans votre camp permet d’attendre que l’adversaire épuise ses bons coups. Répartissez vos graines, et gardez ces coups d’attente pour le bon moment.

rules-one-seed-title = Nourrissez le moins possible
rules-one-seed = En finale, les graines de votre camp ont de bonnes chances de vous revenir. S’il faut nourrir, donnez-en le moins possible, souvent une seule : l’adversaire n’a alors plus le choix de son coup.
rules-one-seed-example = Sud donne une seule graine avec *E*, attend avec *B*, puis récolte avec *F* et gagne.

rules-traditions-title = Les traditions

rules-play-tradition = { $rules ->
       *[abapa] Jouer à l’abapa
        [slam-forbidden] Jouer sans grand chelem
        [slam-captures] Jouer avec un chelem qui récolte
        [ouril] Jouer à l’ouril
        [nam-nam] Jouer au nam-nam
    }
rules-take-lesson = { $rules ->
       *[ouril] Suivre la leçon d’ouril
        [nam-nam] Suivre les leçons de nam-nam
    }

rules-abapa-title = L’abapa
rules-abapa =
    Tout ce qui précède décrit l’*abapa*, le jeu des adultes chez les Akan du Ghana. On y joue dans toute l’Afrique de l’Ouest, aux Antilles et dans les tournois internationaux.
    Vous jouez à l’abapa, sauf si vous choisissez autre chose pour une nouvelle partie. Les problèmes et les finales d’entraînement en suivent toujours les règles. Les traditions ci-dessous n’en diffèrent que sur les points indiqués.

rules-slam-forbidden-title = Grand chelem interdit
rules-slam-forbidden =
    Un coup qui récolterait toutes les graines adverses est interdit. Si vous n’en avez pas d’autre, la partie s’arrête et chacun ramasse les graines de son camp.
    C’est une règle maison plutôt que le jeu d’un pays. On la rencontre dans les familles et les clubs où l’on refuse d’affamer l’adversaire.
rules-slam-forbidden-example = *F* prendrait tout : ce coup est interdit. Sud joue *D* à la place, et récolte 5 graines.

rules-slam-captures-title = Grand chelem qui récolte
rules-slam-captures =
    Le grand chelem récolte comme tout autre coup. L’adversaire n’a alors plus rien à jouer : la partie s’arrête, et vous gardez aussi les graines de votre camp.
    C’est là encore une règle maison, chez ceux pour qui tout rafler est la plus belle des victoires.
rules-slam-captures-example = *F* récolte *c*, *b* et *a*, soit les 7 graines de Nord, et Sud gagne.

rules-ouril-title = L’ouril
rules-ouril =
    L’*ouril*, ou ouri, est le jeu du Cap-Vert. On l’a aussi joué autrefois dans les tournois scolaires du Portugal. Il change deux règles.
    D’abord, on ne joue pas une *graine seule* tant qu’on a un trou plus garni, même si c’est le seul moyen de nourrir.
rules-ouril-example = La graine seule de *F* ne peut pas être jouée, alors qu’elle récolterait *a*. Sud joue *D*, et en récolte 3.

rules-ouril-slam-title = Le grand chelem à l’ouril
rules-ouril-slam = Ensuite, le grand chelem récolte, et vous *rejouez* aussitôt pour nourrir l’adversaire. Si c’est impossible, la partie s’arrête et vous gardez les graines de votre camp.
rules-ouril-slam-example = *F* récolte les 4 graines de Nord. Sud rejoue, et nourrit avec *C*.

rules-second-game-title = Le nam-nam

rules-nam-nam-title = Un autre jeu sur le même plateau
rules-nam-nam =
    Le *nam-nam* est le jeu des enfants du Ghana, de la côte ouest-africaine et des Antilles. On l’appelle aussi jerin-jerin, ou Round and Round.
    Il commence comme l’abapa, avec 4 graines par trou. Mais on sème encore et encore, on récolte par quatre, et l’on gagne les trous de l’adversaire de manche en manche.

rules-nam-relay-title = Le relais
rules-nam-relay =
    Semez comme d’habitude, mais sans sauter aucun trou. Si votre dernière graine tombe dans un trou garni, reprenez tout et semez encore : c’est un *relais*.
    Le coup s’arrête quand une dernière graine tombe dans un trou vide, ou le porte à quatre.
rules-nam-relay-example = *D* tombe en *E*, dont les 3 graines vont jusqu’en *b*. Ces 2 graines vont jusqu’en *d*, qui était vide.

rules-nam-fours-title = Les quatre
rules-nam-fours = Quand votre *dernière* graine porte un trou à *4* exactement, vous le récoltez, qu’il soit à vous ou non.
rules-nam-fours-example = La dernière graine de *F* porte *b* à 4. Sud les récolte.

rules-nam-passing-title = Les quatre faits en passant
rules-nam-passing = Quand une autre graine porte un trou à 4 exactement, son *propriétaire* le récolte aussitôt, et le semis continue. Votre coup peut donc rapporter à l’adversaire.
rules-nam-passing-example = En passant, *E* fait 4 en *F*, pour Sud, et 4 en *c*, pour Nord.

rules-nam-feeding-title = Les coups interdits
rules-nam-feeding =
    Si les trous de l’adversaire sont vides, votre coup doit lui laisser une graine. Si c’est impossible, la manche s’arrête et chacun ajoute les graines de ses propres trous.
    Très rarement, un relais tournerait sans fin. La tradition n’en dit rien : ici, un tel coup est interdit.

rules-nam-last-title = Les quatre dernières
rules-nam-last = Qui récolte les quatre avant-dernières graines prend aussi les quatre dernières, et la manche s’arrête. Elle ne s’arrête pas à 25 graines, car chaque récolte compte.
rules-nam-last-example = *D* porte *E* à quatre. Sud prend les 8 graines, et gagne la manche 28–20.

rules-nam-pits-title = Gagner des trous
rules-nam-pits =
    À la manche suivante, le gagnant possède un trou pour 4 graines, et un de plus s’il lui en reste 3. Ses trous prolongent son camp dans l’autre, dans le sens du semis, et le perdant a le reste.
    Chaque trou reçoit de nouveau 4 graines, et c’est l’autre joueur qui commence. Après une égalité, chacun a son camp.
rules-nam-pits-example = Sud a gagné 28–20 : il possède *a*, en plus des trous *A* à *F*.

rules-nam-match-title = Le match
rules-nam-match =
    La tradition veut qu’on joue jusqu’à posséder dix trous, ou les douze. Cela peut prendre des jours.
    Pour un match court, jouez deux manches et additionnez les graines. Chacun commence alors une fois, ce qui est équitable, car jouer en second est un avantage.

rules-questions-title = Questions fréquentes

rules-origin-title = Qu’est-ce que l’awalé, et d’où vient-il ?
rules-origin = L’awalé est un jeu de stratégie à deux, de la famille des mancalas, ou jeux de semailles. Il ne laisse aucune place au hasard et rien n’y est caché. Né en Afrique de l’Ouest, où il est étroitement lié aux peuples akan du Ghana et de Côte d’Ivoire, il a traversé l’Atlantique jusqu’aux Antilles. On le connaît aussi, lui ou un proche cousin, sous les noms d’oware, ayo, wari, warri ou ouril.

rules-kalah-title = Est-ce le même jeu que le mancala ou le kalah ?
rules-kalah = Le jeu vendu sous le nom de « mancala » est le plus souvent le kalah. Les plateaux se ressemblent, mais pas les règles. Au kalah, on sème dans son grenier, on peut rejouer, et l’on prend en tombant dans un trou vide de son propre camp. À l’awalé, les greniers sont hors du circuit, on ne rejoue pas (sauf après un grand chelem à l’ouril), et l’on récolte en portant un trou adverse à 2 ou 3.

rules-draw-title = Une partie peut-elle être nulle ?
rules-draw = Oui, quand chaque joueur termine avec 24 graines, qu’il les ait toutes récoltées ou qu’il y ait ajouté celles de son camp.

rules-free-title = Est-ce gratuit ?
rules-free = Oui : ni téléchargement, ni inscription, ni publicité. Le jeu tourne dans votre navigateur, et vos parties restent sur votre appareil, sauf celles que vous jouez en ligne.

rules-offline-title = Peut-on jouer hors ligne, sur Android et sur iPhone ?
rules-offline = Oui. Après votre première visite, tout fonctionne sans connexion, même contre l’ordinateur. Pour garder le jeu sur votre écran d’accueil, choisissez « Installer l’application » dans le menu du navigateur sur Android, ou Partager puis « Sur l’écran d’accueil » dans Safari sur iPhone.
