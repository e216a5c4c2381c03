online-title = Jogar à distância
online-not-offered = Este site não permite jogar online.
online-back-to-board = Voltar ao tabuleiro
online-privacy = As jogadas passam por retransmissores, que são servidores geridos por outras pessoas. Eles veem o teu endereço de Internet e sabem quando jogas. Não conseguem ler uma partida que partilhes por convite.
online-nickname = Alcunha (opcional)

online-no-clock-about = Sem relógio, uma partida pode durar semanas: cada jogada fica à espera do outro jogador.
online-invite = Enviar um convite

online-you-play =
    { $first ->
       *[yes] Jogas primeiro
        [no] Jogas em segundo
    }
online-clock = { $minutes } min para cada um, mais { $seconds } s por jogada
online-no-clock = Sem relógio
online-ending = Acaba por repetição
online-from-position = A partir de uma posição dada

online-send-invitation = Envia este convite. Quem o aceitar primeiro joga, e os outros assistem.
online-share = Partilhar
online-copy = Copiar
online-qr-about = O teu amigo lê este código com a câmara do telemóvel.
online-cancel = Cancelar o convite
online-invited = Tens um convite para uma partida
online-invited-by = { $name } convida-te para uma partida
online-join = Jogar

online-find = Procurar adversário
online-offers =
    { $count ->
        [0] De momento, mais ninguém procura partida.
        [1] Há um jogador à procura de partida.
       *[other] Há { $count } jogadores à procura de partida.
    }
online-lobby-offline = Nenhum retransmissor responde. A tentar de novo…
online-somebody = Um jogador
online-take = Jogar
online-offer-about = Podes propor uma partida nas condições acima. Durante cinco minutos, qualquer pessoa pode ver a tua proposta e a tua alcunha, e pode depois assistir à partida.
online-offer = Propor uma partida
online-offer-posted = A tua proposta fica visível durante cinco minutos. Se alguém a aceitar, recebes um aviso.
online-withdraw = Retirar a proposta
online-play-meanwhile = Entretanto, jogar com o computador
online-offer-expired = Ninguém aceitou a tua proposta de partida, por isso foi retirada.
online-opponent-arrived = O teu adversário chegou.
online-your-turn = É a tua vez numa partida online.
online-open = Abrir

online-connecting = A ligar…
online-connected = Ligado
online-sending = A enviar…
online-sent = Enviada. À espera do adversário.
online-refused = Por enviar: os retransmissores recusam.
online-offline = Sem ligação. A tentar de novo…
online-watching = Estás a assistir.
online-waiting-for-guest = À espera de um adversário.
online-waiting-for-host = À espera de que o adversário confirme o teu lugar.

online-not-your-turn = É a vez do teu adversário.
online-go-on-by-link = Nenhum retransmissor está a levar as tuas jogadas. Entretanto, a partida pode continuar por link.
online-send-link = Enviar por link
online-bad-message = Não foi possível ler a jogada deste link, que pode estar incompleto.
online-can-claim = O teu adversário está em silêncio há mais tempo do que tinha no relógio.
online-claim = Reclamar a vitória
online-own-contradiction = Também jogaste noutro dispositivo. A partida segue o que o teu adversário recebeu primeiro.
online-seat-taken = Outra pessoa ocupou o lugar primeiro. Podes assistir.
online-newer-version = O teu adversário tem uma versão mais recente desta aplicação. Atualiza a tua para continuar.

online-take-back = Voltar atrás
online-say = Dizer
online-said = { $name }: «{ $words }»
online-said-enough = Já disseste tudo o que se pode dizer numa partida.
online-phrase =
    { $phrase ->
       *[hello] Olá!
        [good-luck] Boa sorte!
        [well-played] Bem jogado!
        [oops] Ups!
        [thanks] Obrigado/a!
        [good-game] Boa partida!
    }
online-invite-watchers = Partilhar o link desta partida

online-match = Encontro: { $first }–{ $second }
online-rematch-wanted = O teu adversário propõe uma desforra.
online-round-wanted = O teu adversário está à tua espera para a ronda seguinte.
online-rematch-accept = Aceitar a desforra
online-next-game = Partida seguinte

online-settings = Jogo online
online-relays-about = Cada convite indica três destes retransmissores, que acabaram de levar uma mensagem de teste. Os outros substituem-nos se falharem.
online-relays = Retransmissores, um por linha
online-relays-reset = Usar os deste site
online-relays-test = Testar
online-relay-bad = «{ $relay }» não é o endereço de um retransmissor, que começa por wss://. A lista não foi alterada.
online-relays-too-many = Indica, no máximo, { $most } retransmissores. A lista não foi alterada.
online-relay-result =
    { $relay }: { $outcome ->
       *[testing] a testar…
        [works] funciona
        [refuses] responde, mas recusa as nossas mensagens
        [withholds] aceita as nossas mensagens, mas não as entrega
        [unreachable] não responde
    }

online-new-game = Uma nova partida
online-by-link = Jogar só por links
online-paste = Abrir um link que recebeste
online-paste-here = Cola o link, ou a mensagem inteira
online-paste-none = Este texto não tem nenhum link para uma partida.
online-cut-off = Este link está cortado. Pede-o outra vez, ou copia-o por inteiro.
online-unlisted = Se continuares, ligas-te também a { $relays }, que não consta da lista deste site.
online-watch = Assistir
online-decline = Agora não

online-resting = Os retransmissores estão ocupados. O teu relógio está parado, e o envio segue em breve.
online-challenge-sent = O teu desafio espera por { $name }, que o vai ver ao abrir a aplicação.
online-not-yet-here = O teu adversário ainda não viu a partida, por isso o relógio espera.
online-call-off = Cancelar
online-called-off =
    { $why ->
       *[own] A partida foi cancelada. Não tem resultado.
        [other] O teu adversário cancelou a partida. Não tem resultado.
        [cancelled] Este convite foi cancelado.
        [unanswered] Esse jogador já não está cá.
        [declined] O teu desafio foi recusado ou retirado.
    }
online-another-game = Outra partida
online-early-claim = Uma vitória por tempo foi reclamada cedo demais, e não conta. A partida continua.
online-no-key = Uma cópia de segurança não pode jogar por ti. No dispositivo onde jogaste, escolhe «Usar outro dispositivo», ou pede a um amigo que te devolva o acesso.
online-replaced = O teu adversário devolveu-te o acesso noutro dispositivo. Continua nesse.
online-remind = Lembrar
online-reminder = É a tua vez na nossa partida de Oware.
online-challenge-reminder = Desafiei-te para uma partida de Oware.
online-rematch-withdraw = Retirar a proposta
online-rematch-begun = A tua desforra começou.
online-game-over = Uma partida online terminou.
online-delete-about =
    { $count ->
        [1] Há uma partida online a decorrer. Ao apagá-la desistes, ou cancela-se se ainda não jogaram os dois.
       *[other] Há { $count } partidas online a decorrer. Ao apagá-las desistes, e cancelam-se aquelas em que ainda não jogaram os dois.
    }
online-delete = Desistir e apagar
online-planned = { $letter } vai ser jogada assim que for a tua vez.
