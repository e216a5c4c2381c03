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
games-won =
    { $how ->
        [resignation] Ganhaste por desistência
        [time] Ganhaste por tempo
       *[play] Ganhaste
    }
games-lost =
    { $how ->
        [resignation] Desististe
        [time] Perdeste por tempo
       *[play] Perdeste
    }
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
        [blocked] Não foi possível guardar: este navegador bloqueia o armazenamento.
        [interrupted] Não foi possível guardar: o navegador interrompeu a gravação. Tenta de novo, ou recarrega a página.
       *[full] Não foi possível guardar: o armazenamento está cheio.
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
games-backup-about = Um único ficheiro guarda as tuas partidas, definições e progresso. Ao restaurá-lo, aqui ou noutro dispositivo, fica a versão mais recente de cada partida, e as definições passam a ser as da cópia.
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
games-huge-backup = Esta cópia de segurança tem mais de { $megabytes } MB.
games-bad-backup = Esta cópia de segurança está danificada ou vem de uma versão mais recente da aplicação. Nada foi alterado.
games-bad-file = Não foi possível abrir. Pode ser uma pasta, ou ter mudado de sítio.

games-winner =
    { $how ->
        [resignation] { $name } ganha por desistência
        [time] { $name } ganha por tempo
       *[play] { $name } ganha
    }
games-round = Ronda { $number }
games-rounds = Rondas deste encontro
games-left-to-other =
    { $count ->
        [one] A partida saiu da tua lista. O outro jogador fica com ela.
       *[other] { $count } partidas saíram da tua lista. Os outros jogadores ficam com elas.
    }
games-export-missing =
    { $saved ->
        [0] Nada foi exportado: estas partidas já não estão neste navegador, ou não se conseguem ler.
       *[other] Partidas exportadas: só { $saved }. Em falta ou ilegíveis: { $missing }.
    }
games-several-files = Era demasiado para um só ficheiro, por isso são { $count }. Guarda-os todos.

games-risk = Este navegador pode apagar as tuas partidas e o teu progresso.
games-risk-why = O Safari fá-lo ao fim de sete dias sem visitas. Guarda uma cópia, ou instala a aplicação a partir do menu.
games-cleared = O navegador apagou os dados deste site desde que a página foi aberta. Se tens uma cópia de segurança, restaura-a.
games-backup-empty = Ainda não há nada para guardar.
games-backup-erased =
    { $left ->
        [some] Não foi guardada nenhuma cópia: o navegador apagou as partidas que aqui estavam. Conserva as cópias anteriores.
       *[none] Não foi guardada nenhuma cópia: o navegador apagou tudo o que aqui estava. Se tens uma cópia anterior, restaura-a.
    }
games-backup-rest = Guardar o que resta
games-some-unreadable =
    { $count ->
        [one] { $count } partida está danificada ou vem de uma versão mais recente, por isso não aparece na lista. Fica intacta: atualiza a aplicação, ou restaura uma cópia.
       *[other] { $count } partidas estão danificadas ou vêm de uma versão mais recente, por isso não aparecem na lista. Ficam intactas: atualiza a aplicação, ou restaura uma cópia.
    }
games-some-clash =
    { $count ->
        [one] { $count } partida foi alterada em dois sítios.
       *[other] { $count } partidas foram alteradas em dois sítios.
    }
games-show-clashing = Comparar

games-stopped =
    { $what ->
        [restore] O restauro foi parado antes do fim.
       *[import] A importação foi parada antes do fim.
    }
games-stopped-about = O que já entrou fica. Abre o ficheiro outra vez para terminar: nenhuma partida é adicionada duas vezes.
games-interrupted = O navegador interrompeu a gravação, por isso o resto não foi importado. Recarrega a página e importa de novo: nenhuma partida é adicionada duas vezes.
games-backup-unreadable =
    { $count ->
        [one] { $count } partida ilegível foi posta de parte.
       *[other] { $count } partidas ilegíveis foram postas de parte.
    }
games-updated =
    { $count ->
        [one] { $count } partida atualizada.
       *[other] { $count } partidas atualizadas.
    }
games-clashed =
    { $count ->
        [one] { $count } partida também tinha sido alterada aqui: ficam as duas versões.
       *[other] { $count } partidas também tinham sido alteradas aqui: ficam as duas versões.
    }
games-binned =
    { $count ->
        [one] { $count } partida foi para o lixo.
       *[other] { $count } partidas foram para o lixo.
    }
games-earlier =
    { $count ->
        [one] { $count } já cá estava, numa versão mais recente.
       *[other] { $count } já cá estavam, em versões mais recentes.
    }
games-left-out =
    { $count ->
        [one] { $count } que tinhas apagado continua apagada.
       *[other] { $count } que tinhas apagado continuam apagadas.
    }
games-last-import =
    { $what ->
        [restore] O que o restauro mudou
       *[import] O que a importação mudou
    }
games-group =
    { $group ->
        [clashed] Com duas versões
        [updated] Atualizadas
        [binned] Foram para o lixo
        [left-out] Apagadas aqui, por isso ignoradas
       *[added] Novas
    } ({ $count })
games-name-more =
    { $shown ->
        [0] Ver quais
       *[other] Ver mais
    }
games-dismiss = Esconder este resumo
games-bring-back = Recuperar as partidas apagadas
games-undo-import =
    { $what ->
        [restore] Anular o restauro
       *[import] Anular a importação
    }
games-undone =
    { $kept ->
        [0] Anulado.
        [one] Anulado, exceto { $kept } partida que foi alterada entretanto.
       *[other] Anulado, exceto { $kept } partidas que foram alteradas entretanto.
    }
games-undone-documents = As definições e o progresso alterados entretanto ficam como estão.
file-needs-connection = Este ficheiro usa uma codificação de texto antiga, que da primeira vez só se lê com ligação. Liga-te e tenta de novo, ou guarda-o em UTF-8.
