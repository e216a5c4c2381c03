# $pit is the move explained and $best the engine’s choice. $mover and $opponent are the sides’ names.
# $seeds and $net are explain-seeds, and $moves and $pits are lists of pit letters.

explain-seeds = { $count ->
        [1] { $count } semente
       *[other] { $count } sementes
    }
explain-and = { $first } e { $last }

# Follows a capture when other seeds change hands on the way.
explain-net = Contando todas as capturas, { $side } ganha { $net }.

## Why a move is worse than the best

explain-missed = { $best } teria capturado { $seeds } em { $pits }.
explain-missed-kroo = O kroo de { $best } estava pronto a atacar e capturava { $seeds } em { $pits }.
explain-missed-later = { $best } era mais forte: depois de { $moves }, { $shape ->
        [kroo] o kroo de { $origin }
       *[other] { $origin }
    } captura { $seeds } em { $pits }.
explain-allowed = { $shape ->
        [kroo] Depois de { $pit }, { $opponent } ataca com o kroo de { $origin } e captura { $seeds } em { $pits }.
        [chain] { $pit } deixa uma cadeia exposta: { $opponent } joga { $origin } e captura { $seeds } em { $pits }.
       *[pit] { $pit } deixa a casa { $pits } exposta: { $opponent } joga { $origin } e captura { $seeds }.
    }
explain-allowed-later = { $pit } traz problemas: depois de { $moves }, { $shape ->
        [kroo] { $opponent } ataca com o kroo de { $origin } e captura
       *[other] { $opponent } joga { $origin } e captura
    } { $seeds } em { $pits }.
explain-slam = { $pit } levaria todas as sementes de { $opponent }, por isso não captura nada: é um grand slam.
explain-moves-run-out = Depois de { $moves }, { $mover } fica sem jogadas de espera e tem de semear na fila de { $opponent }.
explain-forced-to-feed = Depois de { $moves }, a fila de { $opponent } fica vazia e { $mover } tem de a alimentar em vez de esperar.
explain-gives = { $pit } dá { $seeds } a { $opponent }, logo quando todas contam. { $fewer ->
        [0] { $best } não dá nenhuma.
       *[other] { $best } dá só { $fewer }.
    }
explain-ends-badly = Depois de { $moves }, { $ending ->
        [repetition] a posição repete-se
        [move-limit] atinge-se o limite de jogadas
        [no-move] deixa de haver jogadas
       *[majority] a partida acaba
    } e { $result ->
        [draw] há empate
       *[loss] { $opponent } ganha
    }: { $score }.
explain-finish-missed = { $length ->
        [1] { $best } teria ganho de imediato, por { $score }.
       *[other] { $best } era o caminho para a vitória: depois de { $moves }, a partida acaba em { $score }.
    }
explain-win-thrown = { $best } garante a vitória. { $result ->
        [loss] { $pit } perde contra as melhores respostas.
        [draw] { $pit } só empata contra as melhores respostas.
       *[unknown] Depois de { $pit }, o motor já não encontra uma vitória certa.
    }
explain-draw-thrown = { $best } segura o empate. { $pit } perde contra as melhores respostas.
explain-proven-loss = { $pit } perde contra as melhores respostas.
explain-unclear = Nenhuma sequência curta mostra porquê, mas o motor dá a { $mover } { $after }% de hipóteses depois de { $pit }, contra { $before }% depois de { $best }.
explain-better = { $best } era melhor.

## Why the best move is good

explain-only-move = { $pit } é a única jogada válida.
explain-only-feed = { $pit } é a única jogada que alimenta { $opponent }.
explain-finishes = { $length ->
        [1] { $pit } ganha de imediato, por { $score }.
       *[other] { $pit } garante a vitória. Por exemplo, depois de { $moves }, a partida acaba em { $score }.
    }
explain-captures = { $shape ->
        [kroo] O kroo de { $pit } ataca e captura
       *[other] { $pit } captura
    } { $seeds } em { $pits }.
explain-captures-later = { $pit } prepara uma captura: depois de { $moves }, { $shape ->
        [kroo] o kroo de { $origin }
       *[other] { $origin }
    } leva { $seeds } de { $pits }.
explain-defends = { $pit } trava uma ameaça: { $opponent } preparava-se para jogar { $origin } e capturar { $seeds } em { $pits }.
explain-only-safe = Qualquer jogada que não seja { $pit } deixa { $opponent } ganhar sementes de imediato.
explain-threatens = { $pit } cria uma ameaça: a seguir, { $origin } capturaria { $seeds } em { $pits }.
explain-keeps-seeds = { $pit } é uma jogada de espera: mantém todas as sementes do lado de { $mover }.
explain-proven-win = { $pit } garante a vitória.
explain-only-win = { $pit } é a única jogada que ganha.
explain-proven-draw = { $pit } segura o empate.
explain-only-draw = { $pit } é a única jogada que segura o empate.
explain-preferred = O motor prefere { $pit }, sem uma razão simples, e dá a { $mover } { $percent }% de hipóteses.

## Hints, which speak to the player. $origin is the pit that attacks.

hint-only-move = { $pit } é a tua única jogada.
hint-feeds = A outra fila está vazia, e só { $pit } lá chega.
hint-wins-now = Joga { $pit } e ganhas!
hint-leads-to-win = Joga { $pit }: a partir daqui, podes ganhar!
hint-holds-draw = Joga { $pit }: seguras o empate.
hint-captures = Joga { $pit }: capturas { $seeds }!
hint-prepares = Experimenta { $pit }: pode render-te { $seeds } daqui a pouco.
hint-defends = Experimenta { $pit }: impede que { $origin } capture as tuas sementes em { $pits }.
hint-threatens = Experimenta { $pit }: a tua casa { $origin } fica a ameaçar { $pits }.
hint-waits = Experimenta { $pit }: as tuas sementes ficam do teu lado.
hint-safe = Experimenta { $pit }: o adversário fica sem nada para capturar.
hint-sound = Experimenta { $pit }: aqui é uma boa jogada.

## The coach

coach-threat = { $origin } ameaça as tuas sementes em { $pits }.
coach-gives-away = Depois de { $pit }, { $origin } pode capturar { $seeds } em { $pits }.
coach-gives-away-later = Depois de { $pit }, podes perder { $seeds } daqui a umas jogadas.
coach-misses = Há aqui uma captura, e { $pit } deixa-a passar.
coach-misses-later = Outra jogada podia render-te { $seeds } daqui a pouco.
coach-misses-win = Há outra jogada que ganha a partida!
coach-slam = { $pit } levaria todas as sementes da outra fila, por isso não captura nada.
coach-hands-over = { $pit } acaba por dar ao adversário sementes que podias guardar.
coach-ends-badly = Com { $pit }, a partida acaba demasiado cedo para ti.
coach-stronger = Há uma jogada muito mais forte do que { $pit }.

## The first game

tip-capture = Joga { $pit }! A última semente faz { $made } em { $landing }, e quem faz 2 ou 3 na outra fila captura.
tip-captured = A última semente de { $pit } fez { $made } na tua casa { $landing }, que foi capturada. Protege as casas com 1 ou 2.
tip-chain = Joga { $pit }! As casas com 2 ou 3 logo antes da última semente também caem: { $seeds } ao todo.
tip-chain-played = Uma cadeia! { $pits } tinham 2 ou 3, por isso caíram juntas: { $seeds }.
tip-feeding = A outra fila está vazia, por isso tens de a alimentar: joga uma casa que lá chegue.
tip-fed = A tua fila estava vazia, por isso o adversário teve de te alimentar.

## After a loss, beside a link to the lesson

weakness = { $lesson ->
       *[capture] Havia capturas à tua espera. Uma lição curta ensina-te a vê-las.
        [chains] Havia grandes capturas à tua espera. Uma lição curta ensina-te a vê-las.
        [defence] As tuas casas com 1 e 2 foram capturadas. Uma lição curta ensina-te a salvá-las.
        [look-ahead] Uma captura custou-te mais do que rendeu. Uma lição curta ensina-te a prever isso.
        [double-threat] Caíste numa armadilha. Uma lição curta mostra como se prepara uma.
        [kroo] Uma casa grande atacou na segunda volta. Uma lição curta mostra como isso se faz.
        [grand-slam] Um grand slam custou-te uma captura. Uma lição curta mostra porquê.
        [moves-in-hand] As últimas sementes decidiram tudo. Uma lição curta ensina-te a guardá-las.
    }

## Nam-Nam

explain-fours-missed = { $best } teria feito quatro e capturado { $seeds }.
explain-fours-allowed = Depois de { $pit }, { $opponent } joga { $origin }, faz quatro e captura { $seeds }.
explain-fours-taken = { $pit } faz quatro e captura { $seeds }.
explain-fours-given = { $pit } faz quatro de passagem nas casas de { $opponent }, o que lhe oferece { $seeds }.
coach-fours-given = De passagem, { $pit } faz quatro nas casas do adversário e oferece-lhe { $seeds }.
coach-fours-allowed = Depois de { $pit }, { $origin } pode fazer quatro e capturar { $seeds }.
tip-relay = Casa com sementes: pega em todas e continua. Toca para avançar.
tip-four = Joga { $pit }! A última semente faz quatro em { $landing }: são tuas.
tip-four-in-passing = Quatro em { $pits }, de passagem: ficam para o dono da casa.
tip-last-four = Restam oito sementes: quem capturar quatro fica com todas!
