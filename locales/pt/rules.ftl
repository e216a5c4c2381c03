# Each line of a message is a paragraph. *Stars* mark a pit's letter or a key word.

rules-title = Como se joga oware
rules-description = As regras do oware e do ouril (ouri), com diagramas: semear, capturar, o grand slam, alimentar e o fim da partida. Com conselhos de estratégia e um jogo gratuito.
rules-summary = Pega nas sementes de uma das tuas casas e semeia-as à volta do tabuleiro. Se a última fizer 2 ou 3 numa casa do adversário, capturas essas sementes. Ganha quem chegar primeiro às 25 sementes.
rules-contents = Índice
rules-play = Jogar oware
rules-back-to-game = Voltar ao jogo
rules-learn = Aprender jogando
rules-printable = Versão para imprimir
rules-language = Português
rules-example-play = Mostrar
rules-example-reset = Voltar ao início
rules-before = Antes
rules-after = Depois
rules-south = Sul
rules-north = Norte
rules-diagram = Casas de Sul, de A até F: { $south }. Casas de Norte, de a até f: { $north }. Depósito de Sul: { $southStore }. Depósito de Norte: { $northStore }.

rules-basics-title = As regras

rules-setup-title = O tabuleiro
rules-setup =
    Há dois jogadores, Sul e Norte. Cada um tem a fila de seis casas mais próxima de si e, à sua direita, um *depósito* para as sementes que capturar.
    Cada casa começa com 4 sementes, o que dá 48 ao todo. Sul joga primeiro e, a partir daí, jogam à vez.
rules-setup-example = As casas de Sul vão de *A* até *F* e as de Norte de *a* até *f*, sempre a contar da esquerda do dono.

rules-sowing-title = Semear
rules-sowing =
    Na tua vez, tira todas as sementes de uma das tuas casas e *semeia-as*: deixa uma em cada uma das casas seguintes, no sentido contrário ao dos ponteiros do relógio, primeiro na tua fila e depois na do adversário.
    Nunca se semeia nos depósitos. Uma semente não é de ninguém enquanto não for capturada.
rules-sowing-example = Sul semeia as 4 sementes de *E* em *F*, *a*, *b* e *c*.

rules-lap-title = A casa que se salta
rules-lap = Com 12 sementes ou mais, dás a volta completa ao tabuleiro. Salta a casa de onde partiste sempre que passares por ela: no fim da jogada, fica sempre vazia.
rules-lap-example = As 12 sementes de *C* dão uma volta completa. A última salta *C* e cai em *D*.

rules-capture-title = Capturar
rules-capture =
    Se a tua *última* semente cair na fila do adversário e essa casa ficar com exatamente *2 ou 3* sementes, captura-as. Vão para o teu depósito e já de lá não saem.
    Nunca capturas na tua própria fila.
rules-capture-example = A última semente de *E* cai em *b* e faz 2. Sul captura as duas.

rules-chain-title = Capturas em cadeia
rules-chain = Depois de uma captura, olha para a casa anterior. Se também tiver 2 ou 3 sementes, captura-a e continua a recuar. A captura termina na primeira casa que tenha outro número, ou no fim da fila do adversário.
rules-chain-example = *F* captura *e*, *d* e *c*: 7 sementes. As 5 sementes de *b* quebram a cadeia, por isso *a* está a salvo.

rules-slam-title = O grand slam
rules-slam =
    Uma jogada que capturaria todas as sementes da fila do adversário chama-se *grand slam*. Podes fazê-la, mas não captura nada: as sementes ficam onde as semeaste. É por isso que nunca se capturam mais de cinco casas.
    Neste ponto, as tradições variam. Esta é a regra Abapa dos torneios da Federação Mundial de Oware. Também podes escolher uma das outras tradições, descritas mais abaixo.
rules-slam-example = *F* capturaria *c*, *b* e *a*, que é tudo o que Norte tem. Nada é capturado.

rules-feeding-title = Alimentar
rules-feeding = Se a fila do adversário estiver vazia, tens de a *alimentar*: só valem as jogadas que lá deixem pelo menos uma semente.
rules-feeding-example = Só *D* chega à fila vazia de Norte, por isso Sul tem de jogar essa casa.

rules-endings-title = Como acaba uma partida

rules-majority-title = 25 sementes
rules-majority = Assim que um depósito tiver 25 sementes ou mais, o dono ganha, porque já tem mais de metade. As sementes que ficam no tabuleiro não contam.
rules-majority-example = Sul tem 22, captura 3 com *F* e ganha.

rules-no-move-title = Sem jogada possível
rules-no-move = Se quem tem a vez não tiver sementes, ou não puder alimentar uma fila vazia, a partida acaba. Cada jogador junta ao seu depósito as sementes da sua fila, e ganha quem tiver mais. Com 24 para cada um, há empate.
rules-no-move-example = Norte joga a última semente, de *f*. Sul não pode alimentar, fica com as 4 sementes que restam e ganha por 25–23.

rules-limit-title = O limite de jogadas
rules-limit = As últimas sementes podem andar umas atrás das outras para sempre. Por isso, uma partida normal termina ao fim de 240 jogadas, contando as dos dois jogadores, e cada um recolhe a sua fila.
rules-limit-example = As duas últimas de 240 jogadas. Cada lado fica com 1 semente, e Sul ganha por 25–23.

rules-repetition-title = Repetição
rules-repetition = Nos clubes prefere-se muitas vezes outra regra, que podes escolher em vez do limite de jogadas. A partida termina assim que uma posição se repete com o mesmo jogador a jogar, e cada um recolhe a sua fila.
rules-repetition-example = Ao fim de 12 jogadas, as duas sementes voltam ao ponto de partida. Sul ganha por 25–23.

rules-stopping-title = Acordo, desistência e tempo
rules-stopping =
    Quando a partida não avança, os jogadores podem combinar parar. Cada um recolhe a sua fila.
    Quem desiste, ou fica sem tempo no relógio, perde a partida, haja o que houver nos depósitos.

rules-tips-title = Conselhos de estratégia

rules-count-title = Conta antes de semear
rules-count = Só a última semente captura, por isso vê onde ela cai, para cada uma das tuas casas. Depois faz o mesmo com as do adversário. Este hábito chega para decidir a maioria das partidas entre principiantes.

rules-weak-title = Atenção às casas com 1 ou 2
rules-weak =
    Uma casa com 1 ou 2 sementes está exposta, porque com mais uma faz 2 ou 3. Várias casas seguidas podem cair de uma só vez.
    Há três defesas: esvaziar a casa, enchê-la até 3, ou deixar uma semente na casa que ataca, para que passe do alvo.
rules-weak-example = Sul deixou *A* e *B* expostas. Norte joga *d* e captura as duas: 5 sementes.

rules-kroo-title = Constrói um kroo
rules-kroo = Um *kroo* é uma casa com 12 sementes ou mais. Semeia a fila do adversário na primeira volta e ataca na segunda, de modo que até as casas vazias correm perigo. Deixa crescer um e vai contando onde termina.
rules-kroo-example = As 13 sementes de *F* passam duas vezes por *a* e *b*, e capturam 5.

rules-waiting-title = Guarda jogadas de reserva
rules-waiting = Não podes passar a vez. Uma jogada curta, que não saia da tua fila, permite-te esperar enquanto o adversário esgota as boas jogadas. Espalha as tuas sementes e guarda essas jogadas para quando precisares delas.

rules-one-seed-title = Alimenta o mínimo possível
rules-one-seed = No final, as sementes da tua fila costumam acabar por ser tuas. Quando tiveres de alimentar, dá o mínimo possível, muitas vezes uma só: assim, o adversário não pode escolher a jogada.
rules-one-seed-example = Sul dá uma semente com *E*, espera com *B*, depois captura com *F* e ganha.

rules-traditions-title = Tradições

rules-play-tradition = { $rules ->
       *[abapa] Jogar Abapa
        [slam-forbidden] Jogar sem grand slam
        [slam-captures] Jogar com o grand slam a capturar
        [ouril] Jogar ouril
        [nam-nam] Jogar nam-nam
    }
rules-take-lesson = { $rules ->
       *[ouril] Fazer a lição de ouril
        [nam-nam] Fazer as lições de nam-nam
    }

rules-abapa-title = Abapa
rules-abapa =
    Tudo o que leste acima é o *Abapa*, o jogo dos adultos entre o povo acã, do Gana. Joga-se em toda a África Ocidental, nas Caraíbas e nos torneios internacionais.
    Jogas Abapa, a não ser que escolhas outra tradição ao começar uma partida. Os desafios e os treinos de finais seguem sempre estas regras. Cada uma das tradições seguintes muda apenas o que se indica.

rules-slam-forbidden-title = Grand slam proibido
rules-slam-forbidden =
    Não podes fazer uma jogada que capture todas as sementes do adversário. Se não tiveres outra, a partida acaba e cada jogador recolhe a sua fila.
    É uma regra caseira, e não o jogo de um país em particular. Encontra-se em famílias e clubes que acham que o adversário nunca deve passar fome.
rules-slam-forbidden-example = *F* levaria tudo, por isso não vale. Em vez disso, Sul joga *D* e captura 5.

rules-slam-captures-title = Grand slam com captura
rules-slam-captures =
    O grand slam captura como qualquer outra jogada. O adversário fica sem nada para jogar, por isso a partida acaba e ficas também com as sementes da tua fila.
    É outra regra caseira, para quem acha que limpar a fila é a melhor maneira de ganhar.
rules-slam-captures-example = *F* captura *c*, *b* e *a*, as 7 sementes de Norte, e Sul ganha.

rules-ouril-title = Ouril
rules-ouril =
    Em Cabo Verde joga-se *ouril*, ou ouri, que também já se jogou nos campeonatos escolares de Portugal. Mudam duas regras.
    Primeira: não podes jogar uma *semente isolada* enquanto tiveres uma casa com mais, mesmo que seja a única maneira de alimentar.
rules-ouril-example = A semente isolada de *F* não pode ser jogada, embora capturasse *a*. Sul joga *D* e captura 3.

rules-ouril-slam-title = O grand slam no ouril
rules-ouril-slam = Segunda: o grand slam captura, e *voltas a jogar* logo a seguir, para alimentar o adversário. Se não o puderes alimentar, a partida acaba e ficas com a tua fila.
rules-ouril-slam-example = *F* captura as 4 sementes de Norte. Sul volta a jogar e alimenta com *C*.

rules-second-game-title = Nam-nam

rules-nam-nam-title = Outro jogo no mesmo tabuleiro
rules-nam-nam =
    O *nam-nam* é o jogo das crianças do Gana, da costa da África Ocidental e das Caraíbas. Também lhe chamam jerin-jerin, ou Round and Round.
    Começa como o Abapa, com 4 sementes em cada casa. Mas semeias sem parar, capturas de quatro em quatro e vais ganhando as casas do adversário, de ronda em ronda.

rules-nam-relay-title = A estafeta
rules-nam-relay =
    Semeia como de costume, mas sem saltar nenhuma casa. Se a tua última semente cair numa casa com sementes, apanha-as todas e continua a semear: é uma *estafeta*.
    A jogada acaba quando a última semente cai numa casa vazia, ou faz quatro.
rules-nam-relay-example = *D* cai em *E*, cujas 3 sementes seguem até *b*. Essas 2 seguem até *d*, que estava vazia.

rules-nam-fours-title = Fazer quatro
rules-nam-fours = Quando a tua *última* semente faz exatamente *4* numa casa, ficas com elas, seja a casa de quem for.
rules-nam-fours-example = A última semente de *F* faz 4 em *b*. Sul fica com elas.

rules-nam-passing-title = Fazer quatro de passagem
rules-nam-passing = Quando outra semente faz exatamente 4 numa casa, o *dono* da casa fica logo com elas, e continuas a semear. Por isso, a tua jogada pode dar sementes ao adversário.
rules-nam-passing-example = Pelo caminho, *E* faz 4 em *F*, para Sul, e 4 em *c*, para Norte.

rules-nam-feeding-title = Jogadas proibidas
rules-nam-feeding =
    Se as casas do adversário estiverem vazias, a tua jogada tem de lhe deixar uma semente. Se não for possível, a ronda acaba e cada um junta as sementes das suas casas.
    Muito raramente, uma estafeta andaria à volta para sempre. A tradição não fala disso; aqui, essa jogada é proibida.

rules-nam-last-title = As últimas quatro
rules-nam-last = Quem captura as penúltimas quatro sementes leva também as últimas quatro, e a ronda acaba. Não acaba às 25 sementes, porque todas as capturas contam.
rules-nam-last-example = *D* faz quatro em *E*. Sul leva as 8 sementes e ganha a ronda por 28–20.

rules-nam-pits-title = Ganhar casas
rules-nam-pits =
    Na ronda seguinte, o vencedor tem uma casa por cada 4 sementes, e mais uma se lhe sobrarem 3. As suas casas continuam da sua fila para a outra, no sentido em que se semeia, e o vencido fica com as restantes.
    Todas as casas voltam a ter 4 sementes, e começa o outro jogador. Depois de um empate, cada um tem a sua fila.
rules-nam-pits-example = Sul ganhou por 28–20, por isso tem *a*, além das casas *A* a *F*.

rules-nam-match-title = O encontro
rules-nam-match =
    Manda a tradição que se jogue até alguém ter dez casas, ou as doze. Pode levar dias.
    Para um encontro curto, joguem duas rondas e somem as sementes. Assim, cada um começa uma vez, o que é justo, porque jogar em segundo é uma vantagem.

rules-questions-title = Perguntas

rules-origin-title = O que é o oware e de onde vem?
rules-origin = O oware é um jogo de estratégia para dois, da família dos jogos de semear, ou mancalas. Não depende da sorte e nada está escondido. Vem da África Ocidental, onde está muito ligado ao povo acã, do Gana, e atravessou o Atlântico até às Caraíbas. Talvez o conheças, ou a um parente próximo, como ouril, ouri, awalé, ayo, wari ou warri.

rules-kalah-title = É o mesmo que o Mancala ou o Kalah?
rules-kalah = O jogo que se vende como «Mancala» costuma ser o Kalah. O tabuleiro parece igual, mas as regras são diferentes. No Kalah, semeias no teu depósito, ganhas jogadas extra e capturas ao terminar numa casa tua vazia. No oware, os depósitos ficam fora do percurso, joga-se sempre à vez (exceto depois de um grand slam no ouril) e capturas ao fazer 2 ou 3 na fila do adversário.

rules-draw-title = Uma partida pode acabar empatada?
rules-draw = Pode, quando os dois jogadores terminam com 24 sementes, seja por as terem capturado, seja depois de cada um recolher a sua fila.

rules-free-title = É gratuito?
rules-free = É. Não há nada para transferir, nem registo, nem publicidade. O jogo funciona no teu navegador e as tuas partidas ficam no teu dispositivo, a não ser que as jogues online.

rules-offline-title = Funciona sem Internet, em Android e no iPhone?
rules-offline = Funciona. Depois da primeira visita, podes jogar sem ligação, mesmo contra o computador. Para o teres no ecrã principal, escolhe «Instalar app» no menu do navegador, em Android, ou Partilhar e depois «Adicionar ao ecrã principal» no Safari, no iPhone.
