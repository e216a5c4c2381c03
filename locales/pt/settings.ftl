settings-look = Aspeto e som
settings-language = Idioma
settings-theme = Tema
settings-theme-device = Automático
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-pace = Velocidade a semear
settings-pace-slow = Lenta
settings-pace-normal = Normal
settings-pace-fast = Rápida
settings-pace-instant = Imediata
settings-sound = Som
settings-sound-help = O bater das sementes na madeira.
settings-vibration = Vibração
settings-vibration-help = Um toque leve a cada semente que cai.
settings-play = Enquanto jogas
settings-preview = Antever a jogada
settings-preview-help = Passa o rato por uma casa, ou mantém o dedo sobre ela, para ver para onde iriam as sementes.
settings-confirm = Confirmar cada jogada
settings-confirm-help = Numa partida, o primeiro toque escolhe a casa e o segundo joga-a.
settings-coach = Treinador
settings-board = Tabuleiro e sementes
settings-wood = Madeira
settings-ebony = Ébano
settings-sunlight = Luz do sol
settings-tips = Conselhos na primeira partida
settings-tips-help = Contra o adversário amigável: explica cada regra uma vez e assinala as capturas.
settings-coach-help = Contra o computador: mostra as ameaças e avisa-te antes de ofereceres sementes. Uma partida em que ele ajuda não pontua.
settings-face-to-face = Frente a frente
settings-face-to-face-help = Numa partida a dois, vira a metade de lá para quem está do outro lado da mesa.
settings-number-keys = Teclas numéricas
settings-number-keys-help = As teclas 1 a 6 jogam uma casa. As setas e o Enter funcionam sempre.
settings-about = Gratuito e de código aberto. Sem conta nem rastreio: as tuas partidas ficam neste dispositivo, a não ser que as jogues online.
settings-offline = Sem Internet
settings-packs = Transferir tudo
settings-packs-help = O jogo já funciona sem Internet. Assim guardas também o livro de aberturas, os desafios adicionais e os outros extras, que de outro modo só são transferidos quando os usas.
settings-packs-status =
    { $status ->
       *[idle] {""}
        [fetching] A transferir…
        [done] Está tudo neste dispositivo.
        [failed] A transferência falhou. Verifica a ligação e tenta de novo.
    }
