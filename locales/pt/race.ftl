## Kakuro Race: ways to play

race-pitch = Uma soma é virada. Ache antes de todo mundo uma fileira de peças que dê essa soma.
race-bots = Contra robôs
race-bots-about = Três níveis, ou sem adversário
race-device = Em um só aparelho
race-device-about = Até seis em volta desta tela
race-open = Abrir uma sala
race-open-about = Cada amigo entra na própria tela
race-lesson = Fazer a lição
race-lesson-about = Seis cartas, dois minutos
race-learn = Regras e dicas
race-learn-about = Com perguntas frequentes
race-continue = Continuar
race-code-label = Tem o código de uma sala?
race-code-wrong = O código de uma sala tem seis letras, sem vogais.
race-join = Entrar
race-no-rooms = Este site não tem servidor de salas.
race-count-opponents = Adversários
race-count-people = Pessoas
race-count-bots = Robôs
race-strength = Nível dos robôs
race-easy-about = É lento, não vê a maioria das fileiras e às vezes erra a soma.
race-medium-about = Acha as fileiras simples e conhece um ou outro truque.
race-hard-about = É rápido, vê todas as fileiras e não desperdiça cartas.
race-clock = Relógio
race-clock-standard = Normal
race-clock-slow = Lento
race-clock-off = Nenhum
race-clock-about = { $seconds } segundos para mostrar uma fileira, e mais { $more } por carta jogada.
race-clock-off-about = Sem limite de tempo para mostrar uma fileira.
race-start = Começar
race-replaces = Isso substitui o seu jogo em andamento.
race-player = Jogador { $number }
race-you = Você
race-bot = Robô

## Rooms

race-room = Sala { $code }
race-door-open = Você vai receber um link, um código e um QR code para até cinco pessoas.
race-door-join = Você recebeu um convite para uma partida de Kakuro Race.
race-door-playing = Há uma partida em andamento. Você pode assistir enquanto espera um lugar na próxima.
race-door-full = Os seis lugares estão ocupados. Você pode assistir enquanto espera um.
race-name = Seu nome
race-sit = Pegar um lugar
race-watch = Só assistir
race-stand = Deixar o seu lugar
race-code = Código da sala
race-invite = Convidar
race-invitation = Venha jogar Kakuro Race comigo na sala { $code }.
race-seats = Lugares
race-free-seat = Lugar livre
race-host = Anfitrião
race-remove = Remover { $name }
race-add-bot = Adicionar um robô
race-watchers = { $count ->
    [one] { $count } pessoa está assistindo.
   *[other] { $count } pessoas estão assistindo.
}
race-waiting = Esperando { $name } começar
race-watching = Você está assistindo.
race-ask-for-seat = Jogar a próxima
race-seat-promised = Você está assistindo e terá um lugar na próxima partida.
race-in-queue = Os seis lugares estão ocupados. Você é o número { $place } na fila.
race-removed = O anfitrião removeu você do seu lugar.
race-seat-lost = Você perdeu o seu lugar enquanto estava ausente.
race-no-host = A sala está sem anfitrião: pegue um lugar para assumir.
race-queue = { $count ->
    [one] { $names } está esperando um lugar.
   *[other] { $names } estão esperando um lugar.
}
race-queue-long = Esperando um lugar: { $count }.
race-queue-count = { $count } na fila
race-make-room = Remova um robô ou um jogador para abrir lugar.
race-waiting-for = Esperando { $names }.
race-hurry = Não esperar
race-last-chance-for = Últimos segundos para { $names }.
race-anyone-there = Tem alguém aí?
race-host-asked = Se { $name } não responder, outra pessoa vira anfitriã.
race-asked = Ainda está aí? Estão esperando você.
race-hurried = Os outros vão continuar sem você.
race-idle = Você consta como ausente.
race-here = Estou aqui
race-awaiting-return = Esperando { $name } voltar.
race-deserted = Nenhum jogador presente
race-deserted-about = Espere, ou encerre esta partida com “Novo jogo”.
race-connecting = Conectando à sala
race-unreachable = O servidor da sala não responde. Ainda tentando.
race-reconnecting = Reconectando…
race-tap-waits = Seu toque será enviado.
race-tap-late = Seu toque chegou tarde demais à sala.
race-tap-unanswered = Não foi possível falar com a sala. Tente de novo.
race-retry = Tentar de novo
race-closed-no-such-room = Não existe sala com este código. Confira o código; uma sala também fecha depois de um dia sem jogo.
race-closed-bad-name = Digite um nome com 1 a 20 caracteres.
race-closed-bad-message = A sala não entendeu este aplicativo. Recarregue a página.
race-closed-version = Este aplicativo e o servidor da sala têm versões diferentes. Recarregue a página.
race-closed-too-many-attempts = Houve muitas tentativas com códigos errados na sua rede. Espere um minuto.
race-closed-too-many-rooms = Não é possível abrir mais salas agora. Tente mais tarde.
race-closed-room-full = Esta sala está cheia.
race-closed-replaced = Seu lugar está aberto em outras janelas.

## The game

race-round = Rodada { $round }
race-board = Peças
race-sum-card = Carta de soma
race-misses = Furos: { $count } de { $most }
race-misses-listed = { $misses } ({ $sums })
race-seat = { $name }: { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}, { $cards ->
    [0] { $cards } cartas
    [one] { $cards } carta
   *[other] { $cards } cartas
}
race-calling = está com a vez
race-passed = passou
race-out = fora nesta carta
race-away = Ausente
race-winner = venceu
race-cell-silver = { $digit }
race-cell-red = { $digit }, vermelha
race-cell-corner = Canto
race-cell-sum = { $sum } { way-name }
race-cell-top = acima da coluna { $col }
race-cell-left = antes da linha { $row }
race-cell-place = { $place }
race-hand = Suas cartas
race-field = Campo
race-swap = Troca
race-change = Mudança
race-twin = Gêmeo
race-field-count = { $count ->
    [0] { $count } campos
    [one] { $count } campo
   *[other] { $count } campos
}
race-swap-count = { $count ->
    [0] { $count } trocas
    [one] { $count } troca
   *[other] { $count } trocas
}
race-change-count = { $count ->
    [0] { $count } mudanças
    [one] { $count } mudança
   *[other] { $count } mudanças
}
race-twin-count = { $count ->
    [0] { $count } gêmeos
    [one] { $count } gêmeo
   *[other] { $count } gêmeos
}
race-call = Kakuro!
race-pass = Passo
race-all-pass = Todos passam
race-next = Próxima carta
race-show = Mostrar a fileira
race-lay-and-show = Jogar e mostrar
race-show-anyway = Mostrar mesmo assim
race-give-up = Desistir
race-take-back = Pegar de volta
race-pause = Pausar
race-paused = Pausado
race-resume = Continuar jogando
race-keys = K chama e mostra, P passa, N traz a próxima carta. As setas movem; Enter marca cada ponta da fileira. F, S, C e T escolhem campo, troca, mudança e gêmeo.
race-keys-shared = 1 a 6 chamam, ou passam com Shift. As setas movem; Enter marca cada ponta da fileira; K mostra. F, S, C e T escolhem uma carta.
race-keys-read = Com um leitor de tela, X lê a linha, Y a coluna, I os pontos e suas cartas, e L o que está acontecendo.

## What is going on

race-get-ready = Prepare-se
race-get-ready-about = A primeira carta de soma já vem.
race-find = Ache uma fileira de { $sum }
race-tap-to-call = Toque no seu nome para chamar.
race-you-are-out = Você está fora nesta carta
race-you-passed = Você passou, mas ainda pode chamar.
race-last-seconds = Metade já parou: última chance.
race-seconds-left = { $seconds ->
    [0] Faltam { $seconds } segundos
    [one] Falta { $seconds } segundo
   *[other] Faltam { $seconds } segundos
}
race-wrong-call = { $name }: { $fault }.
race-has-floor = { $name } chamou
race-your-floor = Mostre sua fileira
race-drag = Arraste sobre as peças.
race-other-end = Agora escolha a outra ponta.
race-field-first = Escolha a peça a cobrir.
race-swap-first = Escolha uma peça para trocar.
race-swap-second = Escolha a outra peça.
race-change-first = Escolha a peça a mudar.
race-change-second = Escolha o novo algarismo.
race-twin-first = Escolha uma das duas peças iguais.
race-offer-needs = Precisa de { $cards }.
race-offer-problem = Ainda não: { $fault }.
race-offer-red = uma peça vermelha não pode virar campo
race-offer-no-cards = faltam cartas para os campos
race-fault-no-field = a fileira não começa em um campo
race-fault-arrow-taken = essa seta está ocupada
race-fault-too-short = uma fileira precisa de duas peças
race-fault-repeats = o { $digit } se repete
race-fault-total = a fileira soma { $total }
race-fault-time-up = o tempo acabou
race-fault-gave-up = nenhuma fileira foi mostrada
race-scores = { $name }: +{ $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
race-row-from = Início: { $place }, { way-name }
race-miss-odd = Furo: todos compram uma carta
race-miss-even = Furo
race-missed = Havia { $row }.
race-missed-with = Havia { $row }, com { $cards }.
race-missed-none = Suas cartas não formavam nenhuma fileira.
race-call-first = Primeiro chame “Kakuro!”, depois arraste.
race-back-chosen = Agora seus campos gastam primeiro as cartas “{ $card }”.
race-back-any = Seus campos gastam a carta que você mais tem. Chame “Kakuro!” para jogar uma.
race-refused-floor-taken = Alguém foi mais rápido.
race-refused-no-card = Você não tem essa carta.
race-refused-not-silver = As cartas só valem em peças prateadas.
race-refused-no-effect = Isso não mudaria nada.
race-refused-too-late = É tarde demais para pegar essa carta de volta.
race-refused-no-room = Os seis lugares estão ocupados.

## The end

race-you-win = Você venceu!
race-last-miss = Essa era a última carta.
race-wins = { $name } venceu
race-tie = Empate: { $names }
race-alone = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
} sem adversário
race-rows = { $count ->
    [0] { $count } fileiras
    [one] { $count } fileira
   *[other] { $count } fileiras
}
race-result = Resultado
race-see-board = Ver o tabuleiro
race-see-missed = Ver a fileira que escapou
race-rematch = Revanche
race-rematch-waiting = Esperando os outros
race-rematch-asked = { $count ->
    [one] { $count } jogador quer revanche.
   *[other] { $count } jogadores querem revanche.
}
race-change-seats = Mudar os lugares
race-new-game = Novo jogo

## The lesson

race-lesson-step = Carta { $step } de { $steps }
race-lesson-1 = A carta diz 12, e 3+8+1 está entre dois campos escuros. Chame “Kakuro!” e arraste sobre essas peças.
race-lesson-1-done = As peças ficam vermelhas, e cada uma vale um ponto. A carta de soma vai para a seta onde a fileira começa.
race-lesson-2 = 2+8+5 dá 15, descendo por uma peça vermelha. Falta um campo no fim: chame e arraste, e uma carta é sugerida.
race-lesson-2-done = O verso de qualquer carta é um campo. As peças vermelhas contam na soma, mas só pontuam as que você vira.
race-lesson-3 = Falta um para 3+1+8 dar 13. Chame, escolha Mudança e transforme o 1 em 2. Depois arraste sobre a fileira.
race-lesson-3-done = A peça mudada fica com o novo algarismo. Em um jogo, cada carta jogada dá mais 4 segundos.
race-lesson-4 = Faltam três para 6+5 dar 14. Chame, escolha Troca e toque no 6 e no 9 acima dele. Depois arraste sobre a fileira.
race-lesson-4-done = Uma troca inverte duas peças prateadas quaisquer, por mais longe que estejam.
race-lesson-5 = 7+7+4+9 dá 27, mas nenhum algarismo pode se repetir. Um gêmeo permite um par: chame e arraste, e ele é sugerido.
race-lesson-5-done = Essa era a sua última carta. Fileiras que começam ou terminam em um campo que já existe economizam cartas.
race-lesson-6 = Sem cartas, nada aqui dá 35. Avise com “Passo”.
race-lesson-6-done = Isso é um furo. Se a soma for ímpar, todos compram uma carta; o terceiro furo encerra o jogo. Vence quem tiver mais pontos.
race-lesson-there = Existe uma fileira: veja as peças marcadas.
race-lesson-again = Em um jogo, você ficaria fora nesta carta: { $fault }. Tente de novo.
race-lesson-play = Jogar uma partida

## Rules, tips and questions

race-rules = Regras
race-rule-1 = Uma carta de soma é virada, e todos procuram ao mesmo tempo. Quem chamar “Kakuro!” primeiro pode jogar cartas e precisa mostrar uma fileira.
race-rule-2 = Uma fileira vai na horizontal ou na vertical, de um campo com a seta livre até o próximo campo ou a borda. Tem pelo menos duas peças, não repete algarismos e soma o valor da carta.
race-rule-3 = As peças prateadas da fileira ficam vermelhas e valem um ponto cada. As vermelhas continuam contando nas fileiras que passam por elas.
race-rule-4 = Quem chama tem 6 segundos, e mais 4 por carta jogada, até 20. Se errar a fileira ou não mostrar nenhuma, recebe as cartas de volta e fica fora nesta soma.
race-rule-5 = Se ninguém achar uma fileira, a soma é um furo; se for ímpar, todos compram uma carta. Quando metade dos jogadores passa, os outros têm 30 segundos.
race-rule-6 = O terceiro furo encerra o jogo. Vence quem tiver mais pontos.
race-cards = Cartas de ação
race-cards-about = As cartas só valem em peças prateadas, e cada uma é usada uma vez.
race-field-about = O verso de qualquer carta. Cobre uma peça de vez, para que as fileiras possam começar ou terminar ali.
race-swap-about = Troca de lugar duas peças prateadas quaisquer.
race-change-about = Dá a uma peça outro algarismo, que fica com ela.
race-twin-about = Permite um par de algarismos iguais, só nesta fileira.
race-tips = Dicas
race-tip-1 = Procure primeiro, chame depois. O tempo dá para mostrar uma fileira, não para achar uma.
race-tip-2 = Comece pelas bordas e ao lado dos campos: essas fileiras gastam uma carta ou nenhuma.
race-tip-3 = As cartas acabam antes das peças. Uma fileira longa por uma carta vale mais que uma curta por duas.
race-tip-4 = Em uma soma grande, conte o que falta: de 1 a 9 dá 45, então oito peças diferentes dão 38 se faltar o 7.
race-questions = Perguntas frequentes
race-question-1 = Posso jogar sem arrastar?
race-answer-1 = Sim. Depois de chamar, toque em uma ponta da fileira e depois na outra. No teclado, K chama, as setas movem e Enter marca cada ponta. Se precisar de mais tempo, escolha o relógio lento ou nenhum.
race-question-2 = Qual carta é gasta em um campo?
race-answer-2 = O tipo que você mais tem. Para gastar outro tipo primeiro, toque nele na sua mão antes de chamar.
race-question-3 = E se a minha conexão cair?
race-answer-3 = Você volta para o mesmo lugar, mesmo depois de recarregar a página. Após 15 segundos de ausência, conta como se você tivesse passado, para que os outros possam continuar.
race-question-4 = Os robôs trapaceiam?
race-answer-4 = Não. Eles veem o tabuleiro e as próprias cartas, nunca as suas nem o baralho, e levam tempo procurando, como as pessoas.
race-question-5 = Estas são as regras do jogo de tabuleiro?
race-answer-5 = O jogo segue “Kakuro – Das Spiel”, de 2007. Os tempos, a mistura de peças e cartas e alguns detalhes da pontuação são regras da casa.
race-question-6 = E se alguém deixar todo mundo esperando?
race-answer-6 = Toque em “Não esperar”, ou aperte W. A pessoa tem 30 segundos e depois consta como ausente até voltar. Se só os robôs ainda estiverem procurando, o jogo avança na hora.
