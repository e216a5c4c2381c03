## The notice and the menu

play-analyse = Abrir na análise
play-the-computer = O computador
play-last-move =
    { $who ->
        [you] Jogaste
       *[named] { $name } jogou
    } a casa { $letter }{ $seeds ->
        [0] .
       *[other] {" "}e { $who ->
            [you] capturaste
           *[named] capturou
        } { $seeds } sementes.
    }
play-must-feed = O outro lado não tem sementes, por isso { $who ->
        [you] tens
       *[named] { $name } tem
    } de o alimentar com uma jogada que lá chegue.
play-moves-left =
    { $moves ->
        [1] Falta { $moves } jogada para a contagem.
       *[other] Faltam { $moves } jogadas para a contagem.
    }
play-anyway = Jogar na mesma
play-win-proven = A partir daqui, tens a vitória garantida.
play-finish = Acabar por mim
play-finishing = A concluir a tua vitória…
play-stop-finishing = Jogo eu
play-send-prompt = Envia o link ao teu amigo e abre o que ele te mandar de volta.
play-send = Enviar
play-cycling = As sementes andam às voltas.
play-count-ask-both = Se os dois concordarem, a partida acaba aqui e cada lado junta as suas casas ao seu depósito.
play-count-ask-computer = Se o computador concordar, a partida acaba aqui e cada lado junta as suas casas ao seu depósito.
play-count-agree = Concordamos
play-count-offer = Propor terminar
play-count-declined = O computador prefere continuar: ainda espera conseguir mais do que esta contagem lhe dá.
play-resign-ask = { $name } desiste e perde a partida, haja o que houver nos depósitos.
play-resign-ask-you = Desistes e perdes a partida, haja o que houver nos depósitos.
play-keep-playing = Continuar a jogar
play-clocks-paused = Os relógios estão parados.
play-pause = Pausa
play-resume = Retomar
play-accept = Aceitar
play-decline = Recusar
play-not-your-turn = É a vez do teu amigo. A jogada dele vem no link que te mandar de volta.
play-disagreement = As jogadas deste link são diferentes das tuas e ficam guardadas como variante. Volta a enviar o teu link, ou continua a partir deste.
play-use-their-moves = Usar as jogadas do link
play-count-ask-friend = Se o teu adversário concordar, a partida acaba aqui e cada lado junta as suas casas ao seu depósito.
play-offer-made =
    { $request ->
       *[count] Propuseste terminar e contar.
        [take-back] Pediste para anular a tua jogada.
    }
play-offer-received =
    { $request ->
       *[count] O teu adversário propõe terminar a partida, contando cada lado as suas casas.
        [take-back] O teu adversário pede para anular a jogada que fez.
    }
play-offer-declined =
    { $request ->
       *[count] O teu adversário prefere continuar.
        [take-back] O teu adversário diz que a jogada se mantém.
    }
play-offer-you-declined = Recusaste.
play-can-capture = A casa { $pit } pode capturar { $seeds } sementes.
play-show-me = Mostrar
play-showing = Vê o que pode acontecer. Estas jogadas não contam.
play-stop-showing = Voltar à partida
tradition-about =
    { $rules ->
       *[abapa] Abapa, as regras habituais. Um grand slam, que levaria todas as sementes do adversário, não captura nada.
        [slam-forbidden] O grand slam é proibido: nenhuma jogada pode levar todas as sementes do adversário.
        [slam-captures] O grand slam captura: se levares todas as sementes do adversário, a partida acaba.
        [ouril] Ouril: as casas maiores jogam-se antes das sementes isoladas. O grand slam captura, e voltas a jogar.
        [nam-nam] Nam-Nam: continua a semear de onde chegas, e captura os quatros.
    }

## Refusals

refused-slam = A casa { $letter } levaria todas as sementes do adversário, o que estas regras proíbem.
refused-single-seed = A casa { $letter } tem uma só semente, e no ouril jogam-se primeiro as casas com mais.
refused-endless = Semear a casa { $letter } daria voltas sem fim, por isso não se pode jogar.
refused-game-over = A partida já acabou.
refused-wrong-side = A casa { $letter } é do outro jogador.
refused-empty = A casa { $letter } está vazia: não há nada para semear.
refused-must-feed = O adversário não tem sementes e tem de ser alimentado, mas a casa { $letter } não lhe deixa nenhuma.
refused-field-count = Uma posição tem 15 partes unidas por hífenes, e esta tem { $count }.
refused-field = A parte { $field } da posição não é um número de sementes.
refused-turn = Uma posição termina com o lado que joga, S ou N.
refused-total = Uma posição tem de ter 48 sementes, e esta tem { $seeds }.
refused-pits = O número de casas do Sul tem de ser de 1 a 11.
refused-uneven = Só no nam-nam se pode ter mais ou menos de seis casas.
refused-letter = A jogada { $number }, «{ $found }», não é a letra de uma casa.
refused-move = A jogada { $number } não é permitida. { $cause }
refused-too-long = A partida tem mais de { $most } jogadas.
refused-no-such-game = Essa partida não está guardada neste navegador.
refused-link = Não foi possível abrir este link. { $cause }

## Endings and results

result-draw = Empate
result-side-wins = { $side } ganhou
ending-majority =
    { $who ->
        [you] Capturaste
       *[named] { $name } capturou
    } { $seeds } sementes, mais de metade das 48.
ending-no-seeds =
    { $who ->
        [you] Já não tens
       *[named] { $name } já não tem
    } sementes para jogar, por isso cada lado recolhe as suas casas.
ending-cannot-feed =
    { $who ->
        [you] Não podes
       *[named] { $name } não pode
    } alimentar o outro lado, por isso cada lado recolhe as suas casas.
ending-move-limit = Já se fizeram 240 jogadas, por isso cada lado recolhe as suas casas.
ending-repetition = A posição repetiu-se, por isso cada lado recolhe as suas casas.
ending-last-four = As últimas quatro sementes ficam para quem capturou as quatro anteriores.
ending-endless = As únicas jogadas que restam nunca acabariam, por isso cada lado recolhe as suas casas.
ending-agreement = Os dois jogadores combinaram parar, por isso cada lado recolhe as suas casas.
ending-resignation =
    { $who ->
        [you] Desististe
       *[named] { $name } desistiu
    }. O resultado mostra os depósitos tal como estavam.
ending-time =
    { $who ->
        [you] Ficaste
       *[named] { $name } ficou
    } sem tempo. O resultado mostra os depósitos tal como estavam.
ending-draw = Os dois jogadores concordaram em empatar. O resultado mostra os depósitos tal como estavam.
ending-only-slams =
    { $who ->
        [you] Só podias
       *[named] { $name } só podia
    } fazer um grand slam, que estas regras proíbem, por isso cada lado recolhe as suas casas.
ending-only-single-seed =
    { $who ->
        [you] Só podias
       *[named] { $name } só podia
    } alimentar com uma semente isolada, o que o ouril aqui proíbe, por isso cada lado recolhe as suas casas.

result-you-win = Ganhaste!
result-sum = { $store } no depósito + { $row } nas casas =
result-rematch = Desforra
result-review = Rever
result-try-level = Tentar o nível { $level }
result-told = { $headline }. { $reason } { $score }.
result-match = Partidas ganhas: { $score }
result-hard-run = Tem sido difícil. Descer de nível?
result-next-level = Jogar o nível { $level }
result-lesson = Lição
result-beat-gentle = Bem jogado! Já podes enfrentar o primeiro de dez adversários.
result-beat-unaided = Venceste o nível { $name } sem ajuda. A estrela é tua!
result-beat-top = Venceste o nível { $name } sem ajuda, e não há nenhum mais alto!
result-beat-aided = Venceste o nível { $name }! Para ganhar a estrela, vence { $help ->
        [hint] sem dicas
        [coach] com o treinador desligado
        [finish] a jogar tu até ao fim
        [analysis] sem usar a análise
        [undo] sem anular jogadas
       *[unrecorded] uma nova partida sem ajuda
    }.
result-given-start = Bem jogado! Para as estrelas e os resultados, só contam as partidas com o início habitual.
result-abapa-only = Regras: { $name }. Para os resultados, as estrelas e a pontuação, só conta o Abapa.
play-names-save = Guardar
play-confirm = Jogar
play-confirm-move = Jogar a casa { $letter }?
play-looking = { $ply ->
        [0] Estás a ver a posição inicial.
       *[other] Estás a ver a jogada { $ply } de { $played }.
    }
play-undo-ask = { $name } só pode anular a jogada se { $other } concordar.
