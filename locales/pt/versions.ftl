versions-title = Duas versões
versions-notice = Esta partida foi alterada em dois sítios. Ficam as duas versões.
versions-choose = Escolher uma versão
versions-about =
    { $left ->
        [one] Isto foi alterado em dois sítios. Toca na versão que queres manter.
       *[other] Houve { $left } alterações feitas em dois sítios. Em cada uma, toca na versão que queres manter.
    }
versions-keep-both = Manter as duas
versions-moves = As jogadas
versions-result = O resultado
versions-player = O nome de { $side }
versions-tag =
    { $name ->
        [Event] O evento
        [Site] O local
        [Date] A data
        [Round] A ronda
       *[other] A etiqueta «{ $name }»
    }
versions-note = A nota em { $number }. { $letter }
versions-introduction = A nota antes da primeira jogada
versions-collection = A coleção
versions-bin = Apagada num sítio e alterada no outro
versions-nothing = Nada: foi retirado
versions-keep-game = Manter a partida
versions-bin-game = Pô-la no lixo
versions-link =
    { $outcome ->
        [clashed] Também tinhas alterado esta partida. Ficam as duas versões.
        [earlier] Esta ligação é mais antiga do que a tua cópia, que é a que estás a ver.
        [binned] Esta partida está no teu lixo. Qualquer alteração tira-a de lá.
       *[updated] A tua cópia desta partida foi atualizada a partir da ligação.
    }
