# A match of Nam-Nam. $pits and $score name each player with their number.

play-last-gave = { $seeds } sementes foram para { $who ->
        [you] ti
       *[named] o outro lado
    }.
round-begins = Ronda { $number }. Casas: { $pits }.
round-hatched = { $who ->
        [you] As casas às riscas são tuas.
       *[named] { $name } joga nas casas às riscas.
    }
round-won = { $who ->
        [you] Ganhaste
       *[named] { $name } ganhou
    } { $what ->
        [match] o encontro
       *[round] a ronda { $number }
    }
round-drawn = { $what ->
        [match] Encontro empatado
       *[round] Ronda { $number } empatada
    }
round-pits = Casas ganhas: { $pits }.
round-pits-next = Casas para a ronda seguinte: { $pits }. { $length ->
       *[two-rounds] Decide o total das duas rondas.
        [ten-pits] São precisas dez para ganhar.
        [twelve-pits] São precisas as doze para ganhar.
    }
round-total = Contam as duas rondas. Esta: { $score }.
round-resigning = Perde-se assim todo o encontro, e não só esta ronda.
result-next-round = Ronda seguinte

## Choosing how to play

tradition-play = { $rules ->
       *[abapa] Capturar dois e três
        [nam-nam] Continuar a semear, e capturar quatro
        [ouril] Dois e três, sementes isoladas no fim
        [slam-forbidden] Dois e três, mas nunca tudo
        [slam-captures] Dois e três, mesmo que seja tudo
    }
tradition-names = { $rules ->
       *[abapa] Abapa, awalé, warri: o jogo habitual
        [nam-nam] Nam-Nam, Jerin-Jerin, Round and Round
        [ouril] Ouril ou ouri, de Cabo Verde
        [slam-forbidden] Tens de deixar uma semente ao adversário
        [slam-captures] Levar a fila toda acaba a partida
    }
new-match = Encontro
new-match-length = { $length ->
       *[two-rounds] Duas rondas
        [ten-pits] Dez casas
        [twelve-pits] As doze
    }
new-match-about = { $length ->
       *[two-rounds] Cada um começa uma vez, e ganha quem tiver mais sementes no total.
        [ten-pits] Quatro sementes valem uma casa, e são precisas dez. Pode demorar: podes parar e voltar.
        [twelve-pits] Até um jogador ter o tabuleiro todo. Pode levar dias: podes parar e voltar.
    }
