new-friend-here = Amigo aqui
new-friend-by-link = Amigo por link
new-by-link-about = Depois de cada jogada, envias um link por qualquer aplicação de mensagens. O teu amigo abre-o, joga e manda-te outro de volta.
new-side = O teu lado
new-side-south = Sul (primeiro)
new-side-north = Norte (segundo)
new-ending = Fim da partida
new-clock = Relógio
new-clock-none = Sem
new-clock-custom = Outro
new-minutes = Minutos para cada um
new-increment = Segundos extra por jogada
new-clock-limits = Indica números inteiros: de 1 a 180 minutos e de 0 a 180 segundos.
new-set-aside = A partida atual fica guardada em Partidas.
new-start = Começar
new-gentle = Amigável, com conselhos
new-name = Nome de { side }
new-continue-match = Continuar o encontro ({ $south }–{ $north })
new-options = Opções
new-back = Voltar
new-tradition = Como jogar
new-head-start = Avanço, em sementes
new-head-start-seeds =
    { $seeds ->
        [0] Sem
       *[other] +{ $seeds }
    }
new-head-start-worth =
    { $seeds ->
       *[0] Dar um avanço equilibra a partida entre jogadores de forças diferentes.
        [4] Vale um terço de nível do computador.
        [8] Vale quase um nível do computador.
        [12] Vale mais de um nível do computador.
    }
new-time = Tempo do jogador mais forte
new-time-share =
    { $divisor ->
       *[1] Igual
        [2] Metade
        [4] Um quarto
    }
new-weaker = Quem recebe a ajuda
new-unequal-clocks = Tempos diferentes
new-uncounted = Não conta para os resultados

level-beaten = { $label }, vencido
level-about =
    { $level ->
        [0] «Deixo capturas para tu descobrires. Isto é só um treino.»
       *[1] «Ainda agora aprendi a semear. Escapou-me alguma coisa?»
        [2] «Agarro todas as sementes que vejo! Defender? O que é isso?»
        [3] «Dou pelas ameaças óbvias. Por enquanto, pouco mais.»
        [4] «Vejo um pouco mais à frente, e arranco os descuidos pela raiz.»
        [5] «Uma semente aqui, outra ali e, olha, uma armadilha.»
        [6] «Conto com cuidado e espero pela grande colheita.»
        [7] «Tenho um plano para tudo. Enfim, para quase tudo.»
        [8] «Não há pressa, jovem. Vais precisar de um plano.»
        [9] «Da primeira à última semente, não dou nada a ninguém.»
        [10] «Vi mil anos de partidas. Empatar comigo é uma proeza.»
    }
rule-name =
    { $rule ->
       *[standard] Normal
        [repetition] Repetição
    }
rule-about =
    { $rule ->
       *[standard] Se ninguém ganhar em 240 jogadas, cada lado conta as suas casas.
        [repetition] Como nos clubes: quando uma posição se repete, cada lado conta as suas casas.
    }
new-computer-about = Dez níveis, de principiante a mestre
new-friend-here-about = À vez, neste aparelho
new-far-away = Alguém à distância
new-far-away-about = Em direto, ou ao longo de vários dias
new-no-help = Sem ajuda
new-no-help-about = Sem dicas, e só se anula se os dois concordarem.
new-keep-start = Começar na posição desta partida
