## Kakuro Race: ways to play

race-title = Kakuro Race
race-pitch = Vira-se uma soma. Descobre antes de todos uma fila de peças que a dê.
race-bots = Contra robôs
race-bots-about = Três níveis, ou a solo
race-device = Num só aparelho
race-device-about = Até seis à volta deste ecrã
race-open = Abrir uma sala
race-open-about = Os amigos entram nos seus ecrãs
race-lesson = Fazer a lição
race-lesson-about = Cinco cartas, dois minutos
race-learn = Regras e conselhos
race-learn-about = Com perguntas frequentes
race-continue = Continuar
race-code-label = Tens o código de uma sala?
race-code-wrong = O código de uma sala tem seis letras, sem vogais.
race-join = Entrar
race-no-rooms = Este site não tem servidor de salas.
race-count-opponents = Adversários
race-count-people = Pessoas
race-count-bots = Robôs
race-strength = Nível dos robôs
race-easy-about = É lento, não vê a maioria das filas e às vezes soma mal.
race-medium-about = Encontra as filas simples e conhece um truque ou dois.
race-hard-about = É rápido, vê todas as filas e não desperdiça cartas.
race-clock = Relógio
race-clock-standard = Normal
race-clock-slow = Lento
race-clock-off = Nenhum
race-clock-about = { $seconds } segundos para mostrar uma fila, e mais { $more } por cada carta jogada.
race-clock-off-about = Sem limite de tempo para mostrar uma fila.
race-start = Começar
race-replaces = Isto substitui o teu jogo por acabar.
race-player = Jogador { $number }
race-you = Tu
race-bot = Robô

## Rooms

race-room = Sala { $code }
race-door-open = Vais receber uma ligação, um código e um código QR para mais cinco pessoas, no máximo.
race-door-join = Tens um convite para um jogo de Kakuro Race.
race-name = O teu nome
race-sit = Ocupar um lugar
race-watch = Só assistir
race-stand = Deixar o teu lugar
race-code = Código da sala
race-invite = Convidar
race-invitation = Joga Kakuro Race comigo na sala { $code }.
race-private = Este endereço só funciona neste computador. Para outros entrarem, inicia o Quadrille com --host 0.0.0.0 e abre o endereço que ele indicar.
race-seats = Lugares
race-host = Anfitrião
race-remove = Retirar { $name }
race-add-bot = Juntar um robô
race-watchers = { $count ->
    [one] { $count } pessoa está a assistir.
   *[other] { $count } pessoas estão a assistir.
}
race-waiting = À espera de que { $name } comece
race-watching = Estás a assistir. Os lugares são dados entre jogos.
race-connecting = A ligar à sala
race-unreachable = O servidor da sala não responde. A tentar de novo.
race-reconnecting = A restabelecer a ligação…
race-retry = Tentar de novo
race-closed-no-such-room = Não há nenhuma sala com este código. Confirma-o; uma sala também fecha após um dia sem jogo.
race-closed-bad-name = Escreve um nome com 1 a 20 caracteres.
race-closed-bad-message = A sala não entendeu esta aplicação. Recarrega a página.
race-closed-version = Esta aplicação e o servidor da sala têm versões diferentes. Recarrega a página.
race-closed-too-many-attempts = Foram tentados demasiados códigos errados a partir da tua rede. Espera um minuto.
race-closed-too-many-rooms = De momento não é possível abrir mais salas. Tenta mais tarde.
race-closed-room-full = Esta sala não tem espaço para mais espectadores.
race-closed-replaced = O teu lugar está aberto noutras janelas.

## The table

race-round = Ronda { $round }
race-board = Peças
race-sum-card = Carta de soma
race-misses = Falhas: { $count } de { $most }
race-misses-listed = { $misses } ({ $sums })
race-seat = { $name }: { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
}, { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
race-calling = tem a palavra
race-passed = passou
race-out = fora nesta carta
race-away = Ausente
race-winner = vence
race-cell-silver = { $digit }
race-cell-red = { $digit }, vermelha
race-cell-corner = Canto
race-cell-sum = { $sum } { way-name }
race-cell-top = por cima da coluna { $col }
race-cell-left = antes da linha { $row }
race-cell-place = { $place }
race-hand = As tuas cartas
race-field = Campo
race-swap = Troca
race-change = Mudança
race-twin = Gémeo
race-field-count = { $count ->
    [one] { $count } campo
   *[other] { $count } campos
}
race-swap-count = { $count ->
    [one] { $count } troca
   *[other] { $count } trocas
}
race-change-count = { $count ->
    [one] { $count } mudança
   *[other] { $count } mudanças
}
race-twin-count = { $count ->
    [one] { $count } gémeo
   *[other] { $count } gémeos
}
race-call = Kakuro!
race-pass = Não há fila
race-all-pass = Ninguém vê uma fila
race-next = Carta seguinte
race-show = Mostrar a fila
race-lay-and-show = Pôr e mostrar
race-show-anyway = Mostrar mesmo assim
race-give-up = Desistir
race-take-back = Recolher
race-pause = Pausa
race-paused = Em pausa
race-resume = Continuar a jogar
race-keys = K chama e mostra, P passa, N é a carta seguinte. As setas movem; Enter marca cada ponta da fila. F, S, C e T escolhem campo, troca, mudança e gémeo.
race-keys-shared = 1 a 6 chamam, ou passam com Shift. As setas movem; Enter marca cada ponta da fila; K mostra-a. F, S, C e T escolhem uma carta.

## What is going on

race-get-ready = Prepara-te
race-get-ready-about = Vem aí a primeira carta de soma.
race-find = Procura uma fila de { $sum }
race-tap-to-call = Toca no teu nome para chamar.
race-you-are-out = Estás fora nesta carta
race-you-passed = Passaste, mas ainda podes chamar.
race-last-seconds = Metade já parou: última hipótese.
race-seconds-left = { $seconds ->
    [one] Falta { $seconds } segundo
   *[other] Faltam { $seconds } segundos
}
race-wrong-call = { $name }: { $fault }.
race-has-floor = { $name } chamou
race-your-floor = Mostra a tua fila
race-drag = Arrasta ao longo das peças.
race-other-end = Agora escolhe a outra ponta.
race-field-first = Escolhe a peça a tapar.
race-swap-first = Escolhe uma peça para trocar.
race-swap-second = Escolhe a outra peça.
race-change-first = Escolhe a peça a mudar.
race-change-second = Escolhe o novo algarismo.
race-twin-first = Escolhe uma das duas peças iguais.
race-offer-needs = Leva { $cards }.
race-offer-problem = Ainda não: { $fault }.
race-offer-red = uma peça vermelha não pode ser campo
race-offer-no-cards = faltam-te cartas para os campos
race-fault-no-field = a fila não começa num campo
race-fault-arrow-taken = essa seta está ocupada
race-fault-too-short = uma fila precisa de duas peças
race-fault-repeats = o { $digit } repete-se
race-fault-total = a fila soma { $total }
race-fault-time-up = o tempo acabou
race-fault-gave-up = nenhuma fila foi mostrada
race-scores = { $name }: +{ $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
}
race-row-from = Início: { $place }, { way-name }
race-miss-odd = Falha: todos tiram uma carta
race-miss-even = Falha
race-missed = Havia { $row }.
race-missed-with = Havia { $row }, com { $cards }.
race-missed-none = As tuas cartas não davam nenhuma fila.
race-call-first = Chama primeiro «Kakuro!» e depois arrasta.
race-back-chosen = Os teus campos gastam agora primeiro as cartas «{ $card }».
race-back-any = Os teus campos gastam a carta de que tens mais. Chama «Kakuro!» para jogar uma.
race-refused-floor-taken = Alguém foi mais rápido.
race-refused-no-card = Não tens essa carta.
race-refused-not-silver = As cartas só atuam em peças prateadas.
race-refused-no-effect = Isso não mudaria nada.
race-refused-too-late = É tarde para recolher essa carta.
race-refused-no-room = Os seis lugares estão ocupados.

## The end

race-you-win = Ganhaste!
race-wins = { $name } ganha
race-tie = Empate: { $names }
race-alone = { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
} a solo
race-rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
race-result = Resultado
race-see-board = Ver o tabuleiro
race-see-missed = Ver a fila que escapou
race-rematch = Desforra
race-rematch-waiting = À espera dos outros
race-rematch-asked = { $count ->
    [one] { $count } jogador quer a desforra.
   *[other] { $count } jogadores querem a desforra.
}
race-change-seats = Mudar os lugares
race-new-game = Novo jogo

## The lesson

race-lesson-step = Carta { $step } de { $steps }
race-lesson-1 = A carta diz 12, e 3+8+1 fica entre dois campos escuros. Chama «Kakuro!» e arrasta ao longo dessas peças.
race-lesson-1-done = As peças ficam vermelhas e cada uma vale um ponto. A carta de soma vai para a seta onde a fila começa.
race-lesson-2 = 2+8+5 dá 15, a descer por uma peça vermelha. Falta um campo no fim: chama e arrasta, e é-te proposta uma carta.
race-lesson-2-done = O verso de qualquer carta é um campo. As peças vermelhas contam para a soma, mas só pontuam as que viras.
race-lesson-3 = A 3+1+8 falta um para 13. Chama, escolhe Mudança e faz do 1 um 2. Depois arrasta ao longo da fila.
race-lesson-3-done = Uma troca também servia: troca quaisquer duas peças prateadas. Num jogo, cada carta dá mais 4 segundos.
race-lesson-4 = 7+7+4+9 dá 27, mas nenhum algarismo se pode repetir. Um gémeo permite um par: chama e arrasta, e ele é-te proposto.
race-lesson-4-done = Era a tua última carta. As filas que começam ou acabam num campo já posto poupam cartas.
race-lesson-5 = Sem cartas, nada aqui dá 35. Diz isso com «Não há fila».
race-lesson-5-done = Isso é uma falha. Se a soma for ímpar, todos tiram uma carta; a terceira falha acaba o jogo. Ganha quem tiver mais pontos.
race-lesson-there = Há uma fila: olha para as peças marcadas.
race-lesson-again = Num jogo ficarias fora nesta carta: { $fault }. Tenta de novo.
race-lesson-play = Jogar um jogo

## Rules, tips and questions

race-rules = Regras
race-rule-1 = Vira-se uma carta de soma e todos procuram ao mesmo tempo. Quem chamar «Kakuro!» primeiro pode jogar cartas e tem de mostrar uma fila.
race-rule-2 = Uma fila vai na horizontal ou na vertical, de um campo com a seta livre até ao campo seguinte ou à borda. Tem pelo menos duas peças, não repete algarismos e soma o valor da carta.
race-rule-3 = As peças prateadas da fila ficam vermelhas e valem um ponto cada. As vermelhas continuam a contar nas filas que as cruzam.
race-rule-4 = Quem chama tem 6 segundos, e mais 4 por carta jogada, até 20. Se a fila estiver errada ou não aparecer, recupera as cartas e fica fora nesta soma.
race-rule-5 = Se ninguém vir uma fila, a soma é uma falha; se for ímpar, todos tiram uma carta. Quando metade dos jogadores passa, os outros têm 30 segundos.
race-rule-6 = A terceira falha acaba o jogo. Ganha quem tiver mais pontos.
race-cards = Cartas de ação
race-cards-about = As cartas só atuam em peças prateadas, e cada uma usa-se uma vez.
race-field-about = O verso de qualquer carta. Tapa uma peça para sempre, para que as filas possam começar ou acabar ali.
race-swap-about = Troca quaisquer duas peças prateadas.
race-change-about = Dá a uma peça outro algarismo, que ela mantém.
race-twin-about = Permite um par de algarismos iguais, só nesta fila.
race-tips = Conselhos
race-tip-1 = Procura primeiro e chama depois. O tempo chega para mostrar uma fila, não para a encontrar.
race-tip-2 = Começa pelas bordas e junto aos campos: essas filas levam uma carta ou nenhuma.
race-tip-3 = As cartas acabam antes das peças. Uma fila longa por uma carta vale mais do que uma curta por duas.
race-tip-4 = Numa soma grande, conta o que falta: 1 a 9 dão 45, por isso oito peças diferentes dão 38 se lhes faltar o 7.
race-questions = Perguntas frequentes
race-question-1 = Posso jogar sem arrastar?
race-answer-1 = Sim. Depois de chamar, toca numa ponta da fila e depois na outra. No teclado, K chama, as setas movem e Enter marca cada ponta. Se precisares de mais tempo, escolhe o relógio lento ou nenhum.
race-question-2 = Que carta se gasta num campo?
race-answer-2 = O tipo de que tens mais. Para gastar primeiro outro tipo, toca-lhe na tua mão antes de chamar.
race-question-3 = E se eu perder a ligação?
race-answer-3 = Voltas ao mesmo lugar, mesmo depois de recarregar a página. Após 15 segundos de ausência conta como se tivesses passado, para os outros poderem continuar.
race-question-4 = Os robôs fazem batota?
race-answer-4 = Não. Veem o tabuleiro e as suas cartas, nunca as tuas nem o baralho, e levam tempo a procurar, como as pessoas.
race-question-5 = São estas as regras do jogo de tabuleiro?
race-answer-5 = O jogo segue «Kakuro – Das Spiel», de 2007. Os tempos, a mistura de peças e cartas e alguns pormenores da pontuação são regras da casa.
