club-home = Ir para o clube
club-back = Voltar
club-tournaments = Torneios
club-welcome = Emparceiramentos, resultados e classificação para um clube ou uma turma. Funciona sem Internet, e os nomes ficam neste dispositivo.
club-new = Novo torneio
club-untitled = Torneio de { $date }
club-tools = Outras ferramentas
club-clock = Relógio
club-clock-about = Para um tabuleiro de madeira
club-homework = Trabalhos de casa
club-homework-about = Envia-os por link e vê quem fez o quê
club-sharers = Jogadores deste dispositivo
club-sharers-about = Cada um com as suas partidas e o seu progresso
club-season = Época
club-season-about = Os torneios da mesma época somam-se numa só tabela.
club-season-table = Tabela da época
club-season-played = Jogados
club-season-won = Ganhos
club-not-here = Este torneio não está neste dispositivo. Pode ter sido apagado, ou estar noutro navegador.

club-roster = Jogadores
club-roster-help = Um nome por linha, ou cola-os de uma folha de cálculo.
club-roster-file = Abrir ficheiro
club-roster-columns = Colunas que formam o nome
club-roster-read = { $count }: { $names }
club-roster-left-out = Linhas ignoradas: { $lines }
club-roster-known = Juntar alguém que já jogou
club-roster-line = Linha { $line }. { $cause }
club-roster-twice = { $name } já está na lista. Junta uma inicial para os distinguir.
club-roster-no-name = Não há nome nas colunas escolhidas.
club-roster-quote = Há aspas que nunca se fecham.
club-roster-large = É demasiado texto para uma lista de jogadores. Copia só a coluna dos nomes.
club-roster-not-text = Esse ficheiro não é de texto. Guarda a folha como CSV, ou copia os nomes e cola-os aqui.
club-needs-two = São precisos pelo menos dois jogadores.
club-too-many = Um torneio pode ter no máximo { $most } jogadores.
club-no-name = Escreve um nome.
club-long-name = Um nome pode ter no máximo { $most } caracteres.
club-name-taken = Já há alguém com esse nome. Junta uma inicial para os distinguir.
club-format = Sistema
club-format-name =
    { $format ->
       *[swiss] Suíço
        [round-robin] Todos contra todos
        [knockout] Eliminatórias
    }
club-format-about =
    { $format ->
       *[swiss] Todos jogam em cada ronda, contra alguém com pontuação parecida.
        [round-robin] Cada um defronta todos os outros uma vez.
        [knockout] Quem ganha segue em frente, até restar só um.
    }
club-name = Nome (opcional)
club-rounds = Rondas
club-rounds-refused = Indica um número inteiro de rondas, de 1 a { $most }.
club-options = Regras, relógio e desempates
club-games = Partidas por encontro
club-ending = Fim da partida
club-clock-refused = Para ter relógio, indica 1 a 180 minutos e 0 a 180 segundos. Se não, deixa os dois campos vazios.
club-tie-breaks = Desempates, por ordem
club-seeded = Os mais fortes primeiro
club-seeded-about = A ordem da lista dá os cabeças de série, sem sorteio.
club-player-count =
    { $count ->
        [1] 1 jogador
       *[other] { $count } jogadores
    }
club-round-count =
    { $count ->
        [1] 1 ronda
       *[other] { $count } rondas
    }
club-game-count = { $count } partidas por encontro
club-plan-repeats = { $count } jogadores não podem fazer { $rounds } rondas sem repetir adversários.
club-start = Começar

club-pairings = Rondas
club-standings = Classificação
club-players = Jogadores
club-undo = Anular
club-redo = Refazer
club-more = Mais
club-save = Guardar
club-round = Ronda { $round }
club-round-of = Ronda { $round } de { $rounds }
club-knockout-round =
    { $left ->
       *[1] Final
        [2] Meias-finais
        [3] Quartos de final
    }
club-earlier-round = Ronda anterior
club-later-round = Ronda seguinte
club-tap-winner = Toca no nome de quem ganhou. Começa quem está à esquerda.
club-board = Mesa { $number }: { $players }
club-board-more = Sementes, faltas e mais
club-draw = Empate
club-draw-short = Empate
club-won-by = { $name } ganha
club-won-by-forfeit = { $name } ganha por falta de comparência
club-shared-first = { $count } jogadores partilham o primeiro lugar
club-did-not-come = { $name } faltou
club-neither-came = Faltaram os dois
club-play-off = Estão empatados. Mais uma partida decide.
club-bye = Folga
club-bye-point = { $name } folga e recebe 1 ponto.
club-bye-rests = { $name } folga nesta ronda.
club-bye-through = { $name } passa diretamente à ronda seguinte.
club-sitting-out-list = Não jogam esta ronda: { $names }
club-seeds-help = As sementes, se as contares. Basta um número.
club-seeds-refused = Indica números inteiros que somem no máximo { $most } sementes.
club-swap-start = Trocar quem começa
club-clear-result = Apagar o resultado
club-results-cleared =
    { $count ->
        [1] Foi apagado 1 resultado, porque os jogadores mudaram.
       *[other] Foram apagados { $count } resultados, porque os jogadores mudaram.
    }
club-play-here = Jogar neste dispositivo
club-play-elsewhere = Jogar noutro dispositivo
club-time-board = Abrir o relógio
club-send-about = Lê este código com o dispositivo dos jogadores. No fim da partida, ele mostra um código para leres com este.
club-enter-result = Registar o resultado
club-hand-in = Entregar o resultado
club-hand-in-about = Quem organiza lê este código com o dispositivo onde está o torneio.
club-result-entered = { $players }. Registado: { $result }.
club-result-known = Já estava registado: { $result }.
club-result-differs = Ronda { $round }, { $players }. Registaste «{ $old }», mas o link diz «{ $new }».
club-result-keep = Manter o meu
club-result-replace = Usar o do link
club-result-no-board = Esse resultado não foi registado: os jogadores já não se defrontam nessa ronda.
club-result-elsewhere = Este resultado é de um torneio que não está neste navegador. Abre o link onde o torneio está guardado, ou regista lá o resultado à mão.
club-results-to-go =
    { $count ->
        [1] Falta 1 resultado
       *[other] Faltam { $count } resultados
    }
club-results-in = Já tens todos os resultados.
club-missing-earlier = Falta um resultado na ronda { $round }.
club-show-round = Ver
club-pair-round = Lançar a ronda { $round }
club-stale = Os jogadores mudaram desde que esta ronda foi emparceirada.
club-pair-again = Emparceirar de novo
club-only-repeats = Não há emparceiramento possível sem repetir adversários.
club-only-apart = Não há emparceiramento possível com estes jogadores separados. Muda isso em Jogadores.
club-too-few = Não há emparceiramento possível: restam poucos jogadores. Chama alguns de volta em Jogadores.
club-allow-repeats = Permitir repetições
club-finish-now = Terminar aqui
club-outdated = O torneio acabou de mudar, por isso nada foi feito. Confirma e tenta outra vez.
club-bracket-full = Não há lugar para isso no quadro das eliminatórias.
club-undone = Anulaste { $change }.
club-change-pair = o emparceiramento da ronda { $round }
club-change-score = o resultado de { $players }
club-change-meet = o emparceiramento feito à mão
club-change-enter = a inscrição de { $name }
club-change-player = a alteração feita a { $name }
club-change-rounds = a alteração do número de rondas
club-change-details = a alteração do nome, da época ou dos desempates

club-late-entry = Inscrição tardia
club-add = Juntar
club-entered = { $name } entrou no torneio.
club-entered-against = { $name } entrou no torneio e joga com { $opponent }, que estava de folga.
club-presence = Participação
club-playing = Joga
club-sits-out = Não joga a ronda { $round }
club-withdrawn = Desistiu
club-keep-apart = Não deve defrontar
club-kept-from = Não defronta { $name }
club-kept-apart = A separar
club-may-meet = Deixar defrontar { $name }
club-already-met = Já jogaram
club-opponent-of = Adversário de { $name } na ronda { $round }
club-player-name = Nome
club-rename = Mudar o nome

club-place = Lugar
club-player = Jogador
club-points = Pontos
club-standings-at = Classificação na ronda { $round }
club-final-standings = Classificação final
club-lead =
    À frente de { $name } { $by ->
       *[head-to-head] no confronto direto
        [sonneborn-berger] no Sonneborn-Berger
        [buchholz] no Buchholz
        [seeds] nas sementes
    }, { $own } a { $other }
club-tie-break-name =
    { $name ->
       *[head-to-head] Confronto direto
        [sonneborn-berger] Sonneborn-Berger
        [buchholz] Buchholz
        [seeds] Sementes
    }
club-tie-break-short =
    { $name ->
       *[head-to-head] CD
        [sonneborn-berger] SB
        [buchholz] Bu
        [seeds] Se
    }
club-tie-break-about =
    { $name ->
       *[head-to-head] Confronto direto: os pontos feitos entre os empatados, se todos se defrontaram.
        [sonneborn-berger] Sonneborn-Berger: os pontos de quem venceste e metade dos pontos de quem empatou contigo.
        [buchholz] Buchholz: os pontos de todos os teus adversários.
        [seeds] Sementes: todas as que apanhaste, se foram contadas em todas as partidas dos empatados.
    }
club-how-ties = Como se desempata
club-ties-shared = Aplicam-se por esta ordem. Quem continuar empatado partilha o lugar.
club-share = Partilhar
club-share-title = Partilhar a classificação
club-share-about = O link leva os nomes e os pontos tal como estão agora. Não fica guardado em nenhum servidor.
club-share-link = Partilhar o link
club-copy-link = Copiar o link
club-export = Exportar CSV
club-decimal-mark = ,
club-round-column =
    { $column ->
       *[opponent] Adversário
        [points] Pontos
        [seeds] Sementes
    } na ronda { $round }

club-projector = Vista para projetor
club-print = Imprimir
club-details = Nome, época e desempates
club-add-round = Juntar uma ronda
club-play-on = Jogar as rondas que faltam
club-last-round = Terminar depois da ronda { $round }
club-delete = Apagar o torneio
club-deleted = O torneio foi apagado.
club-timer = Tempo
club-timer-title = Tempo que resta na ronda
club-timer-start = Iniciar
club-timer-less = −5 min
club-timer-more = +5 min
club-time-up = Acabou o tempo da ronda.

club-sheet = O que imprimir
club-sheet-name =
    { $sheet ->
       *[pairings] Mesas
        [score-sheets] Folhas de registo
        [cross-table] Tabela cruzada
        [certificates] Diplomas
    }
club-which-round = Ronda
club-preview = O que vai ser impresso
club-board-number = Mesa
club-starts = Começa
club-result = Resultado
club-opponent = Adversário
club-number = N.º
club-round-short = R{ $round }
club-cross-key = Cada ronda mostra os pontos e depois o número do adversário, ou um traço para uma folga.
club-cross-byes = Uma folga vale 1 ponto.
club-cross-forfeit = O asterisco indica falta de comparência.
club-game-number = Partida { $number }
club-sheet-players = { $south } (começa, A–F) – { $north } (a–f)
club-sheet-sign = { $name }: sementes e assinatura
club-podium-only = Só os três primeiros lugares
club-certificates-later = Os diplomas ficam prontos quando registares o último resultado.
club-certificate = Diploma de oware
club-certificate-place =
    { $place ->
        [1] conquistou o primeiro lugar
        [2] conquistou o segundo lugar
        [3] conquistou o terceiro lugar
       *[other] participou
    }
club-certificate-shared =
    { $place ->
       *[1] partilhou o primeiro lugar
        [2] partilhou o segundo lugar
        [3] partilhou o terceiro lugar
    }
club-certificate-points =
    { $quarters ->
        [2] ½ ponto
        [4] 1 ponto
       *[other] { $points } pontos
    }
club-organiser = A organização

clock-ready = Toca para iniciar o tempo do adversário
clock-pause = Pausa
clock-resume = Continuar
clock-paused = Em pausa
clock-reset = Repor
clock-was-reset = O relógio foi reposto.
clock-set = Tempos
clock-low = O tempo está a acabar.
clock-out = Acabou o tempo
clock-game-left = Restam { $time } na partida
clock-moves =
    { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    }
clock-usual = Tempos habituais
clock-ayo = 30 s por jogada
clock-minutes = Minutos para cada um
clock-other-minutes = Minutos do outro jogador
clock-increment = Segundos extra por jogada
clock-per-move = Máximo de segundos por jogada
clock-help = Deixa vazio o que não precisares. O outro jogador fica com a metade de cima, ou da direita.
clock-limits = Indica números inteiros: até 180 minutos, 180 segundos extra e 600 segundos por jogada.
clock-needs-minutes = Indica os minutos, ou só o máximo de segundos por jogada.
clock-confirm = Acertar o relógio
