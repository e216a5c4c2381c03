friends-title = Amigos
friends-about = Guarda alguém como amigo, e basta um toque para o desafiar. Não é preciso conta.
friends-nameless = Um amigo
friends-add = Adicionar amigo
friends-make-link = Criar um link
friends-link-about = Envia este link a uma só pessoa, ou deixa-a ler o código. Quem o aceitar primeiro fica teu amigo.
friends-too-many = Podes guardar { $most } amigos. Remove um primeiro.
friends-asks = { $name } quer a tua amizade
friends-asks-about = Os amigos podem desafiar-se e guardar o resultado. Qualquer um dos dois pode terminar a amizade quando quiser.
friends-accept = Ser amigos
friends-keep = Guardar como amigo
friends-asked = Amizade proposta
friends-wanted = O teu adversário quer a tua amizade.
friends-made = Tu e { $name } são agora amigos.

friends-score = Tu { $own }, { $name } { $other }
friends-state =
    { $state ->
       *[new] Ainda sem partidas
        [link] O teu link ainda não foi usado
        [pending] Ainda não voltou a abrir a aplicação
        [challenges] Desafia-te
        [turn] É a tua vez
        [waiting] À espera da jogada
        [offered] Desafio enviado
        [left] Já não está nos teus amigos
        [taken] Outra pessoa usou esse link primeiro
    }
friends-challenge = Desafiar
friends-challenged = { $name } desafia-te para uma partida
friends-too-many-games = Dois amigos podem ter { $most } partidas abertas ao mesmo tempo.
friends-more = Mais sobre { $name }
friends-tally = Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }
friends-game =
    { $stage ->
       *[playing] A decorrer
        [offered] Desafio enviado
        [won] Vitória
        [drawn] Empate
        [lost] Derrota
    }
friends-remove = Remover
friends-remove-about = { $name } recebe um aviso e deixa de te poder desafiar. O vosso resultado é esquecido, e as partidas ficam em Partidas.

friends-let-in = Devolver o acesso
friends-let-in-about = Se { $name } perdeu o dispositivo, um link devolve-lhe as vossas partidas e o resultado, e o dispositivo antigo deixa de funcionar contigo. Confirma que é mesmo { $name } quem o pede.
seats-title = Usar outro dispositivo
seats-about = Um link leva os teus amigos e os teus lugares nas partidas online para outro dispositivo. Quem o abrir pode jogar por ti, por isso não o envies a mais ninguém. Este dispositivo também fica com eles.
seats-posting = A preparar. Mantém esta página aberta…
seats-failed = Não foi possível criar o link.
seats-ready =
    { $whose ->
       *[own] Abre este link no teu outro dispositivo. Serve uma vez, durante uma hora.
        [friend] Envia este link ao teu amigo. Serve uma vez, durante uma semana.
    }
seats-collected = O link foi aberto no outro dispositivo.
seats-offered =
    { $whose ->
       *[own] Os teus amigos e partidas online, do teu outro dispositivo
        [friend] { $name } devolve-te o acesso às vossas partidas e ao resultado
    }
seats-once = O link só serve uma vez, por isso usa-o na aplicação ou no navegador onde vais jogar.
seats-collect = Trazer para aqui
seats-missing = Ainda não chegou nada. O link pode ser antigo demais: pede um novo.
seats-gone = Este link já foi usado. Pede um novo.
seats-done = Já está neste dispositivo. Amigos: { $friends }. Partidas: { $games }.
seats-go-on = Continuar
friends-terms = Os teus desafios: { $terms }
