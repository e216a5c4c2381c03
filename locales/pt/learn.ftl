# *Stars* mark a pit's letter or a key word. The learner is always South.

learn-title = Aprender oware
learn-intro = Doze lições curtas em que és tu que jogas. As quatro primeiras levam cerca de cinco minutos e chegam para uma primeira partida.
learn-progress = Lições concluídas: { $done } de { $total }
learn-start = Começar a primeira lição
learn-resume = Continuar: { $title }
learn-all = Todas as lições
learn-done = Concluída
learn-place = Lição { $lesson } de { $lessons } · Passo { $step } de { $steps }
learn-step = Passo { $step } de { $steps }
learn-traditions = Outras tradições
learn-nam-nam = O jogo das crianças do Gana e das Caraíbas: semeias sem parar e capturas de quatro em quatro.
learn-in-nam-nam = { $title } (nam-nam)
learn-continue = Continuar
learn-next = Lição seguinte
learn-play = Jogar uma partida
learn-puzzles = Tentar os desafios
learn-ready = Já sabes o suficiente para uma partida a sério.
learn-finished = Esta foi a última lição. O tabuleiro é teu!
learn-skipped = Saltaste um passo. Resolve-o também, para acabares a lição.
learn-unknown = Não há nenhuma lição nem treino com o nome «{ $id }». Eis o que temos.

## Why a move is not the one asked for

learn-miss-landed = { $seeds ->
        [1] Essa casa tinha uma só semente, que caiu em *{ $pit }*.
       *[other] Essa casa tinha { $seeds } sementes, por isso a última caiu em *{ $pit }*.
    }
learn-miss-own-row = A tua última semente caiu em *{ $pit }*, na tua fila. Só capturas na de Norte.
learn-miss-count = A tua última semente caiu em *{ $pit }* e fez { $seeds }. Para capturar, é preciso fazer exatamente 2 ou 3.
learn-miss-slam = Isso levaria todas as sementes de Norte. É um grand slam, por isso não captura nada.
learn-miss-too-few = Assim capturas { $seeds } sementes. Não está mal, mas podes conseguir mais.
learn-miss-ended = Essa jogada acabou em *{ $pit }*, porque a tua última semente encontrou a casa vazia.
learn-miss-no-four = Essa jogada não faz exatamente 4 em nenhuma casa.
learn-miss-gave-four = Uma semente fez 4 em *{ $pit }*, de passagem. Essa casa é de Norte, que ficou com elas.
learn-miss-gave = { $seeds ->
        [1] Assim passas uma semente para Norte.
       *[other] Assim passas { $seeds } sementes para Norte.
    }
learn-miss-hasty = Essa jogada não sai da tua fila, mas { $moves ->
        [0] deixa-te sem jogadas de espera.
        [1] deixa-te só com mais uma jogada de espera.
       *[other] deixa-te só com mais { $moves } jogadas de espera.
    }

## Endgame drills

drills-title = Treinos de finais
drills-intro = Joga as últimas sementes contra um adversário que nunca erra. Se uma jogada deitar o resultado a perder, ficas logo a saber.
drills-win = Ganhar a partida
drills-hold = Segurar o empate
drill-title = { $task ->
       *[win] Ganhar a partida, treino { $number }
        [hold] Segurar o empate, treino { $number }
    }
drill-detail = Adversário perfeito · Regras Abapa
drill-win = *Podes ganhar, faça Norte o que fizer.* Joga até ao fim. As sementes que ficarem na tua fila contam para ti.
drill-hold = *Podes empatar, faça Norte o que fizer.* Aguenta { $moves } jogadas, ou até ao fim da partida.
drill-still-winning = Boa: a vitória continua ao teu alcance.
drill-still-holding = Boa: o empate mantém-se. { $moves ->
        [0] Já está!
        [1] Aguenta mais uma jogada.
       *[other] Aguenta mais { $moves } jogadas.
    }
drill-win-gone = *{ $pit }* deixa fugir a vitória.
drill-draw-gone = *{ $pit }* deixa fugir o empate.
drill-won = *Ganhaste por { $south }–{ $north }*, contra um adversário perfeito.
drill-drawn = *Empate*, contra um adversário perfeito.
drill-held = *Seguraste o empate* durante { $moves } jogadas, contra um adversário perfeito.
drill-restart = Recomeçar
drill-next = Treino seguinte

## The lessons

learn-sowing-title = Semear
learn-sowing-summary = Como se movem as sementes
learn-sowing-1 = Tu és Sul, e as seis casas mais perto de ti são tuas. Escolhe uma qualquer e vê para onde vão as sementes.
learn-sowing-1-done = A isto chama-se *semear*: esvazias uma casa e deixas as sementes, uma a uma, nas casas seguintes, ao contrário dos ponteiros do relógio. Todas as jogadas são assim.
learn-sowing-2 = O mais importante é onde cai a *última* semente. Cada casa tem 4. Escolhe a casa cuja última semente cai em *b*.
learn-sowing-2-done = Isso mesmo: 4 sementes, em *E*, *F*, *a* e *b*. A sementeira dobra a esquina para a fila de Norte e nunca entra nos depósitos.
learn-sowing-3 = Agora as casas não são iguais. Conta uma casa por cada semente e faz cair a última em *d*.
learn-sowing-3-done = Bem contado: as 7 sementes de *C* terminam em *d*. Os bons jogadores contam assim antes de cada jogada.

learn-capture-title = Capturar
learn-capture-summary = Fazer 2 ou 3 e chegar às 25
learn-capture-1 = Quando a tua última semente faz *2 ou 3* numa casa de Norte, capturas essas sementes. Norte tem uma sozinha em *b*. Acerta-lhe!
learn-capture-1-done = A tua semente fez 2, e foram as duas para o teu depósito. Já ninguém tas tira.
learn-capture-2 = Deves, então, apontar às casas que têm *1 ou 2* sementes. Descobre a que há na fila de Norte e captura-a.
learn-capture-2-done = *d* tinha 2, e a tua última semente fez 3.
learn-capture-3 = Ganha quem capturar primeiro *25* das 48 sementes. Tens 22. Ganha a partida!
learn-capture-3-done = 22 mais 3 são 25. Norte já não te apanha, por isso a partida é tua.

learn-chains-title = Capturas em cadeia
learn-chains-summary = Várias casas numa só jogada
learn-chains-1 = Quando capturas uma casa, levas também a anterior, se tiver 2 ou 3 sementes. Captura duas casas numa só jogada.
learn-chains-1-done = Levaste *c* e depois *b*: 5 sementes. A cadeia parou em *a*, que tem 5.
learn-chains-2 = A cadeia recua a partir da última semente e termina na primeira casa que não tenha 2 nem 3. Aqui há três jogadas que capturam. Descobre a que rende mais.
learn-chains-2-done = *c*, *b* e *a*: 7 sementes de uma vez. As casas seguidas com 1 ou 2 caem juntas.

learn-defence-title = Defender
learn-defence-summary = Três maneiras de salvar uma casa com 1 ou 2
learn-defence-1 = Norte também captura! As 4 sementes de *d* terminariam em *B*, onde tens uma sozinha. Tira-a do caminho.
learn-defence-1-done = *B* ficou vazia, e uma semente que lá caia só faz 1. Primeira defesa: *fugir*.
learn-defence-2 = Desta vez, *d* aponta às tuas 2 sementes de *C*, e fugir ia deixá-las expostas noutro sítio. Enche *C* para que não possa ser capturada.
learn-defence-2-done = *C* tem 3, e com mais uma semente faria 4. Segunda defesa: *encher a casa*.
learn-defence-3 = *d* ameaça *B* e *A*, e perdes sementes mesmo que jogues uma delas. Mais vale estragar a pontaria a Norte: deixa uma semente em *d*.
learn-defence-3-done = Com 5 sementes, *d* anda uma casa a mais. Terceira defesa: *fazer o atacante passar do alvo*.

learn-look-ahead-title = Prever
learn-look-ahead-summary = Ver a resposta antes de capturar
learn-look-ahead-1 = Semear também muda a tua fila. Tens aqui duas capturas. Escolhe a que não dá nada a Norte em troca.
learn-look-ahead-1-done = 2 sementes, sem correr riscos. *C* capturava 3, mas perdia 5 logo a seguir.
learn-look-ahead-2 = Podias capturar *a*, mas não será um isco? Descobre a única jogada que não perde nada.
learn-look-ahead-2-done = A paciência compensa. Se capturasses 2 com *B*, deixavas *f* levar 5.

learn-double-threat-title = Ameaças duplas
learn-double-threat-summary = Atacar duas casas ao mesmo tempo
learn-double-threat-1 = É fácil travar uma ameaça, mas duas já não. Descobre a jogada discreta que aponta uma das tuas casas a *b* e outra a *e*.
learn-double-threat-1-done = Apontaste *F* a *b* e *E* a *e*. Norte salvou *e*, mas não podia salvar as duas.
learn-double-threat-2 = Agora vai buscar a outra.
learn-double-threat-2-done = Uma jogada dentro da tua fila muda o alcance das tuas outras casas. É assim que se preparam os ataques.

learn-lap-title = A volta completa
learn-lap-summary = Saltar a casa de partida
learn-lap-1 = *C* tem 12 sementes, que chegam para dar a volta toda. Semeia-as e não percas de vista a casa que esvaziaste.
learn-lap-1-done = A sementeira saltou *C* e terminou em *D*. A casa de partida salta-se sempre.
learn-lap-2 = Uma volta gasta 11 sementes: subtrai 11 e conta o resto como de costume. Faz cair a última semente em *a*.
learn-lap-2-done = 14 sementes: 11 para a volta e mais 3 em *E*, *F* e *a*.

learn-kroo-title = O kroo
learn-kroo-summary = Atacar na segunda volta
learn-kroo-1 = Uma casa com 12 sementes ou mais é um *kroo*. Passa duas vezes por algumas casas, por isso até captura as vazias. Captura 5 sementes.
learn-kroo-1-done = Duas visitas a cada uma: *a* passou de 0 a 2, e *b* de 1 a 3.
learn-kroo-2 = O teu kroo já capturava 6, mas Norte não tem como fugir. Junta-lhe primeiro mais uma semente, sem semear na fila de Norte.
learn-kroo-2-done = Com 15 sementes, *F* chega agora a *d*. A única jogada de Norte não o impediu.
learn-kroo-3 = Chegou a hora da colheita. Captura 8 sementes.
learn-kroo-3-done = Quatro casas vazias, e capturaste-as todas. Um kroo rende mais quando termina perto do fim da fila.

learn-grand-slam-title = O grand slam
learn-grand-slam-summary = Quem tudo quer, tudo perde
learn-grand-slam-1 = Parece que podes capturar todas as sementes de Norte. Termina em *c* e vê o que acontece.
learn-grand-slam-1-done = Nada é capturado! Uma jogada que esvaziaria a fila de Norte é um *grand slam*. Podes fazê-la, mas as sementes ficam no tabuleiro.
learn-grand-slam-2 = Deixa, então, alguma coisa para Norte jogar. Captura o máximo que realmente podes.
learn-grand-slam-2-done = 5 sementes, porque Norte ainda tem uma em *c*. Com *F*, querias todas e não levavas nenhuma.

learn-feeding-title = Alimentar
learn-feeding-summary = Quando uma fila fica vazia
learn-feeding-1 = Norte não tem sementes. Quando isso acontece, tens de *alimentar*: faz uma jogada que chegue à fila de Norte.
learn-feeding-1-done = Só *D* lá chegava, por isso era a tua única jogada válida.
learn-feeding-2 = Se *não puderes* alimentar, a partida acaba e ficas com as sementes da tua fila. Norte vai jogar a última semente. Garante que nenhuma das tuas casas chega ao outro lado.
learn-feeding-2-done = Não podes alimentar, por isso as 4 sementes da tua fila são tuas. Ganhas por 25–23.

learn-moves-in-hand-title = Jogadas de reserva
learn-moves-in-hand-summary = Esperar mais do que o adversário
learn-moves-in-hand-1 = Não podes passar a vez, por isso as *jogadas de espera*, que não saem da tua fila, são preciosas. Faz a que te deixa com mais de reserva.
learn-moves-in-hand-1-done = Ainda tens 2 de reserva: *D* e depois outra vez *E*. Se começasses por *D*, ficavas sem nenhuma.
learn-moves-in-hand-2 = Norte só tem mais duas jogadas, e tu precisas de todas as sementes do tabuleiro. Espera, sem deixar que nenhuma casa cresça ao ponto de alimentar.
learn-moves-in-hand-2-done = Norte já só tem uma jogada, e tu ainda tens uma de reserva.
learn-moves-in-hand-3 = Mais uma jogada discreta. Qual é a que não deixa nenhuma casa chegar à fila de Norte?
learn-moves-in-hand-3-done = Norte ficou sem jogadas primeiro. Ficas com as 5 sementes e ganhas por 25–23.

learn-one-seed-title = Dar uma só semente
learn-one-seed-summary = Dominar o final
learn-one-seed-1 = Faltam-te 2 sementes e tens de alimentar Norte. Dá o mínimo que puderes.
learn-one-seed-1-done = Com uma só semente, Norte não tem escolha. Sabes onde ela vai estar a cada jogada.
learn-one-seed-2 = *F* aponta a *c*, e a semente de Norte vai a caminho. Espera por ela.
learn-one-seed-2-done = Norte não teve outro remédio senão cair na armadilha.
learn-one-seed-3 = Acaba a partida.
learn-one-seed-3-done = 25 sementes! Não foi grand slam, porque deixaste sementes em *a* e em *b*.

learn-ouril-title = Ouril
learn-ouril-summary = Como se joga em Cabo Verde
learn-ouril-1 = No ouril, não podes jogar uma *semente isolada* enquanto tiveres uma casa com mais. Por isso, aqui *F* não pode capturar *a*. Descobre a captura permitida.
learn-ouril-1-done = *D* leva 3 sementes. As sementes isoladas também não podem fugir, por isso são mais fáceis de atacar.
learn-ouril-2 = No ouril, o *grand slam* captura mesmo. Leva todas as sementes de Norte.
learn-ouril-2-done = As 4 sementes são tuas. Norte ficou sem nada para jogar, por isso *voltas a jogar*.
learn-ouril-3 = A tua segunda jogada tem de alimentar Norte. Dá o mínimo que puderes.
learn-ouril-3-done = Uma semente, vinda de *C*. Em tudo o resto, o ouril é como já sabes.

## Nam-Nam

learn-nam-relay-title = A estafeta
learn-nam-relay-summary = Apanha e continua a semear
learn-nam-relay-1 = No nam-nam, quando a tua última semente cai junto de outras, apanha-las todas e continuas a semear: é uma *estafeta*. Descobre a jogada que o faz.
learn-nam-relay-1-done = A tua semente caiu em *C*, por isso apanhaste essas 2 e continuaste. A jogada acabou em *E*, que estava vazia.
learn-nam-relay-2 = Uma estafeta pode levar a outra, até a última semente cair numa casa vazia. Segue-as com os olhos e acaba a jogada em *d*.
learn-nam-relay-2-done = De *D* para *E*, de *E* para *b* e de *b* para *d*. Uma sementinha foi longe!

learn-nam-fours-title = Fazer quatro
learn-nam-fours-summary = Faz quatro e fica com elas
learn-nam-fours-1 = Quando a tua última semente faz *4* numa casa qualquer, ficas com elas e a jogada acaba. Procura, então, as casas com 3. Captura!
learn-nam-fours-1-done = *b* tinha 3, e a tua última semente fez 4. Vale dos dois lados do tabuleiro.
learn-nam-fours-2 = Uma semente também pode fazer 4 de passagem. Se for numa casa *tua*, ficas com elas. Captura assim.
learn-nam-fours-2-done = Fizeste 4 em *F* ao passar, ficaste com elas e continuaste a semear.
learn-nam-fours-3 = Agora junta tudo. Captura 8 sementes numa só jogada.
learn-nam-fours-3-done = Quatro em *F* pelo caminho, uma estafeta em *b* e mais quatro com a última semente, em *e*.

learn-nam-giving-title = Oferecer quatro
learn-nam-giving-summary = Cuidado com as casas de três do adversário
learn-nam-giving-1 = Atenção! As 4 que fazes de passagem vão para o *dono* da casa. Norte tem 3 sementes em *a*. Descobre a jogada que não lhe oferece nada.
learn-nam-giving-1-done = Boa. *E* e *F* passavam por *a* e ofereciam quatro sementes a Norte.
learn-nam-giving-2 = Aqui, há duas jogadas que te dão quatro sementes, mas uma delas também dá quatro a Norte. Escolhe a outra.
learn-nam-giving-2-done = A tua *última* semente fez 4 em *c*, por isso são tuas. *E* só passava por lá, e Norte ficava com elas.

learn-nam-pits-title = Ganhar casas
learn-nam-pits-summary = As últimas quatro e a ronda seguinte
learn-nam-pits-1 = Só restam 8 sementes. Quem capturar as próximas quatro leva também as *últimas quatro*, e a ronda acaba. Ganha-a!
learn-nam-pits-1-done = Ganhas por 28–20. Cada 4 sementes enchem uma casa na ronda seguinte, por isso vais ter 7: a tua fila e ainda *a*.
learn-nam-pits-2 = Esta é a ronda seguinte, e *a* é tua. Joga-se como as tuas outras casas. Captura quatro sementes.
learn-nam-pits-2-done = De *a* para *c*. Quantas mais casas tens, mais jogadas podes escolher.
learn-nam-pits-3 = As quatro feitas de passagem vão para o dono da casa, que agora és tu. Aproveita as 3 sementes de *a*.
learn-nam-pits-3-done = Na ronda anterior, teriam sido de Norte. Cada casa que ganhas trabalha para ti.
