players-offer = Partilhas este dispositivo?
players-offer-about = Cada pessoa pode ter as suas partidas, o seu progresso e as suas definições.
players-title = Jogadores
players-whose = Estas partidas são de { $name }.
players-add = Adicionar um jogador
players-change = Mudar de jogador
players-switch = Está a jogar { $name }. Mudar de jogador
players-who = Quem vai jogar?
players-first = Primeiro, quem és tu?
players-first-about = As partidas, o progresso e as definições que já cá estão continuam a ser teus.
players-name = Nome
players-name-taken = Já há aqui um jogador com esse nome.
players-face = Cara
players-face-name =
    { $face ->
        [0] Leão
        [1] Elefante
        [2] Macaco
        [3] Rã
        [4] Mocho
        [5] Coelho
        [6] Gato
       *[other] Panda
    }
players-next = Seguinte
players-add-this = Adicionar
players-edit = Editar { $name }
players-save = Guardar
players-remove = Retirar
players-removed = { $name } (fora da lista)
players-bring-back = Recuperar
players-erase-ask = Apagar de vez as partidas, o progresso e as definições de { $name }? As partidas contra outro jogador daqui ficam na lista dele. Não é possível anular.
players-against = Contra
