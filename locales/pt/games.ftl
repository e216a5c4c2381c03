games-loading = A ler as tuas partidas…
games-empty = Ainda não há partidas
games-empty-about = Todas as partidas que jogas ficam aqui guardadas, terminadas ou não. Também podes importar partidas do Aualé ou do PlayStrategy.
games-play = Jogar uma partida

games-show = Mostrar
games-show-all = Todas
games-show-unfinished = Por terminar
games-show-finished = Terminadas
games-search = Procurar por jogador ou prova
games-no-match = Nenhuma partida corresponde à pesquisa.
games-page = Página { $page } de { $pages }
games-newer = Partidas mais recentes
games-older = Partidas mais antigas

games-by-link = Um amigo, por link
games-online = Partida online
games-won = Ganhaste
games-lost = Perdeste
games-unfinished = Por terminar
games-moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }

games-actions = Ações: { $game }
games-resume = Retomar
games-replay = Ver
games-export = Exportar como ficheiro OGN
games-copy = Copiar como texto
games-delete = Apagar
games-export-all = Exportar estas { $count } partidas
games-delete-all = Apagar estas { $count } partidas
games-deleted =
    { $count ->
        [1] A partida foi para o lixo.
       *[other] { $count } partidas foram para o lixo.
    }
games-undo = Anular
# The computer’s name in an exported record.
games-computer = Computador, nível { $level }
games-study = Estudo
games-unreadable = Não foi possível ler as tuas partidas. Recarrega a página e tenta de novo.
games-export-auale = Exportar para o Aualé
games-export-all-auale = Para o Aualé (zip)
games-not-changed =
    { $why ->
       *[full] Não foi possível guardar: o armazenamento está cheio.
        [blocked] Não foi possível guardar: este navegador bloqueia o armazenamento.
    }

games-collections = Coleções
games-file = Arquivar numa coleção
games-collection-name = Nome da coleção
games-file-here = Arquivar
games-unfile = Em nenhuma

games-bin = Lixo
games-bin-count = Lixo ({ $count })
games-bin-about = As partidas apagadas ficam aqui durante { $days } dias.
games-bin-is-empty = O lixo está vazio.
games-leave-bin = Voltar às minhas partidas
games-put-back = Repor
games-put-back-all =
    { $count ->
        [1] Repor a partida
       *[other] Repor estas { $count } partidas
    }
games-no-room-for-bin = O armazenamento está tão cheio que nem há espaço para o lixo.
games-erase = Apagar de vez
games-empty-bin = Esvaziar o lixo
games-delete-ask = Queres pôr estas { $count } partidas no lixo? Podes repô-las durante { $days } dias.
games-erase-ask =
    { $count ->
        [1] Queres apagar de vez esta partida?
       *[other] Queres apagar de vez estas { $count } partidas?
    } Não é possível voltar atrás.

games-results = Resultados por nível
games-level = Computador
games-wins = Vitórias
games-draws = Empates
games-losses = Derrotas

games-backup = Cópia de segurança
games-backup-about = As tuas partidas, definições e progresso existem só neste navegador, que os pode apagar. Uma cópia de segurança é um único ficheiro com tudo. Ao restaurá-la, aqui ou noutro dispositivo, as partidas e o progresso juntam-se aos que já lá estão, e as definições passam a ser as da cópia.
games-backup-save = Guardar uma cópia
games-backup-restore = Restaurar uma cópia

games-import = Importar
games-import-title = Importar partidas
games-import-about = Um ficheiro OGN do Aualé, um ficheiro PGN do PlayStrategy, uma lista de jogadas ou uma posição. Também podes largar ficheiros nesta página.
games-paste = Cola ou escreve uma partida
games-choose = Escolher ficheiros
games-import-text = Importar o texto
games-importing = A importar…
games-stop = Parar
games-open = Abrir
games-restored = Cópia de segurança restaurada.
games-added =
    { $count ->
        [0] Nenhuma partida adicionada.
        [1] { $count } partida adicionada.
       *[other] { $count } partidas adicionadas.
    }
games-known =
    { $count ->
        [1] { $count } já cá estava.
       *[other] { $count } já cá estavam.
    }
games-in-file = { $file } — { $problem }
games-more-problems =
    { $count ->
        [1] Há mais { $count } problema, que não é mostrado.
       *[other] Há mais { $count } problemas, que não são mostrados.
    }
games-full = O armazenamento está cheio, por isso o resto não foi importado. Nada foi removido. Guarda uma cópia de segurança, apaga as partidas de que já não precisas, esvazia o lixo e volta a importar: nenhuma partida é adicionada duas vezes.
games-blocked = Este navegador bloqueia o armazenamento, por isso nada fica guardado quando fechares esta página.
games-settings-replaced = As definições da cópia substituíram as deste dispositivo.
games-merged =
    { $count ->
        [1] Juntaram-se novas jogadas ou notas a 1 partida.
       *[other] Juntaram-se novas jogadas ou notas a { $count } partidas.
    }
games-huge-backup = Esta cópia de segurança tem mais de { $megabytes } MB.
games-bad-backup = Esta cópia de segurança está danificada ou vem de uma versão mais recente da aplicação. Nada foi alterado.
games-bad-file = Não foi possível abrir. Pode ser uma pasta, ou ter mudado de sítio.
