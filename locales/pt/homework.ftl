homework-title = Trabalhos de casa
homework-all = Todos os trabalhos
homework-to-do = Os teus trabalhos
homework-teachers = Para professores
homework-intro = Escolhe lições, desafios e exercícios, e dá um só link à turma. Cada aluno entrega-te um link, que preenche a tua tabela.
homework-private = Os nomes e os resultados ficam neste dispositivo. Ninguém precisa de conta.
homework-count = { $count ->
        [0] Ainda sem perguntas
        [1] Uma pergunta
       *[other] { $count } perguntas
    }
homework-hand-ins = { $count ->
        [0] Ainda sem entregas
        [1] Uma entrega
       *[other] { $count } entregas
    }
homework-progress = { $done } de { $total }
homework-remove = Retirar { $name }
homework-deleted = Trabalho apagado.
homework-lesson = Lição · { $steps } passos
homework-drill = Treino de finais
homework-puzzle = Desafio · Dificuldade { $level }
homework-send = Enviar o link
homework-copy = Copiar o link

## Setting it

homework-new = Marcar um trabalho
homework-go-on-setting = Continuar a preparar o trabalho ({ $count })
homework-choose = Juntar
homework-lessons = Lições
homework-drills = Treinos
homework-own = Os teus
homework-own-help = Escreve uma pergunta sobre qualquer posição e escolhe «Juntar ao trabalho». O que já escolheste fica guardado.
homework-title-field = Título (opcional)
homework-make = Criar o link
homework-add = Juntar ao trabalho
homework-added = Juntaste. O trabalho tem agora { $count }.
homework-from-sheet = Link para os alunos
homework-no-items = Não tem perguntas.
homework-full = Um trabalho tem, no máximo, { $most } perguntas.
homework-long-title = O título tem mais de { $most } caracteres.

## Doing it

homework-welcome = { $count ->
        [1] Há uma pergunta.
       *[other] Há { $count } perguntas.
    } Podes parar quando quiseres e continuar mais tarde neste dispositivo.
homework-name = O teu nome
homework-other-name = És outra pessoa? O teu nome
homework-name-private = O teu nome só vai no link que entregares.
homework-no-name = Escreve o teu nome, para o professor saber de quem é o trabalho.
homework-long-name = O nome tem mais de { $most } caracteres.
homework-start = Começar
homework-resume = Continuar como { $name } ({ $done } de { $total })
homework-question = Pergunta { $number } de { $total }
homework-questions = As perguntas
homework-next = Pergunta seguinte
homework-finish = Terminar
homework-skip = Deixar para depois
homework-score = Resolveste { $done } de { $total }, { $first } à primeira
homework-hand-in = Entrega o trabalho
homework-hand-in-now = Entregar o que já fiz
homework-hand-in-help = O professor só fica com o teu trabalho depois de ler este código ou de receber o link. Se fizeres mais, entrega outra vez.
homework-someone-else = É a vez de outro aluno
homework-refused = Não é possível abrir este trabalho. { $cause }
homework-cut = O link deste trabalho está cortado ou danificado. Pede outra vez o link inteiro.
homework-too-large = Este link é demasiado longo para ser um trabalho ou uma entrega.
homework-newer = Este link vem de uma versão mais recente do jogo. Atualiza-o e volta a abrir o link.

## Collecting it

homework-give = Dá-o aos alunos
homework-give-help = Eles leem o código ou abrem o link, e jogam sem dicas nem respostas à vista.
homework-try = Experimentar como aluno
homework-collect = Recolher as entregas
homework-collect-help = Lê o código de um aluno com a câmara deste dispositivo, ou abre aqui o link dele. Também podes colar vários links de uma vez, até uma conversa inteira.
homework-paste = Links dos alunos
homework-take = Juntar à tabela
homework-arrived = A entrega de { $name } entrou na tabela.
homework-further = { $name } fez mais. A tabela está atualizada.
homework-known = A entrega de { $name } já estava na tabela e só conta uma vez.
homework-not-taken = A entrega de { $name } não contou. { $cause }
homework-hand-in-cut = A entrega de { $name } está cortada ou danificada, por isso não contou. Pede outra vez o link inteiro.
homework-hand-in-cut-nameless = Esta entrega está cortada ou danificada, por isso não contou. Pede outra vez o link inteiro.
homework-none-found = Este texto não tem o link de nenhuma entrega.
homework-too-many-links = Cola, no máximo, { $most } links de cada vez.
homework-not-set-here = Este trabalho não foi marcado neste dispositivo.
homework-wrong-length = Não corresponde às perguntas do trabalho.
homework-too-many-pupils = Uma tabela tem, no máximo, { $most } alunos.
homework-no-table = Esta tabela não está neste dispositivo. Fica onde o trabalho foi marcado.
homework-elsewhere = Se és o aluno, envia este link ao professor. Se és o professor, abre-o onde marcaste o trabalho, ou cola o link que deste aos alunos para recolheres aqui as entregas.
homework-pupils-link = O link que deste aos alunos
homework-collect-here = Recolher aqui
homework-other-link = Esse não é o link do trabalho desta entrega.
homework-marks = Quem fez o quê
homework-pupil = Aluno
homework-column-first = À primeira
homework-column-solved = Resolvidas
homework-first-try = Certa à primeira
homework-solved = Resolvida depois de { $misses ->
        [1] um erro
       *[other] { $misses } erros
    }
homework-unsolved = Por resolver, { $misses ->
        [1] um erro
       *[other] { $misses } erros
    }
homework-not-done = Por fazer
homework-hardest = A mais difícil: a pergunta { $number }.
homework-missed-by = Falhada por { $missed } em { $tried }, entre quem a tentou.
homework-no-misses = Ninguém falhou nenhuma pergunta.
homework-equally-hard = Nenhuma pergunta se destaca: { $count } foram falhadas o mesmo número de vezes.
homework-row-removed = Entrega retirada.
homework-csv = Guardar para folha de cálculo
homework-csv-name = oware-trabalho.csv
homework-csv-separator = ;
homework-again = Usar outra vez
homework-delete = Apagar
