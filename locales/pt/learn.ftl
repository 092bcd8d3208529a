learn-rules = Regras
learn-controls = Controles
learn-tips = Conselhos
learn-questions = Perguntas frequentes
learn-origin = De onde vem
learn-controls-digits = Toque em uma célula e depois em uma tecla. A mesma tecla de novo apaga o algarismo. Com as Notas ativadas, as teclas anotam algarismos pequenos. Em um tabuleiro grande, arraste para se mover e use dois dedos para dar zoom.
learn-controls-patches = Arraste a partir de uma âncora ou de um canto para desenhar um retalho, ou toque em um canto e depois no outro. Se a âncora ficar no meio, arraste até uma ponta e volte, passando por ela, até a outra. Arraste de dentro de um retalho para esticá-lo e toque nele para removê-lo. Com dois dedos, você move e amplia um tabuleiro grande.

learn-any-question-1 = Vou precisar chutar alguma vez?
learn-any-answer-1 = Não. Todo quebra-cabeça criado aqui tem uma única solução e pode ser resolvido só com raciocínio. Se você não souber como avançar, uma dica mostra o caminho.
learn-any-question-2 = Quanto custa uma dica?
learn-any-answer-2 = Nada. As dicas são ilimitadas. Uma dica mostra por que uma jogada está certa e deixa a jogada para você. O resultado diz quantas você pediu.
learn-any-question-3 = E se eu perder um dia?
learn-any-answer-3 = Você não perde nada. Os quebra-cabeças dos últimos 30 dias ficam sempre abertos, e um jogo começado espera por você o tempo que for preciso.
lesson-intro = Antes de começar
lesson-notes-only = Este passo é sobre notas. Ative as Notas primeiro.
lesson-erase-first = Primeiro apague o algarismo da célula marcada.

## Futoshiki

learn-futoshiki-rule-1 = Preencha a grade de modo que cada linha e cada coluna tenha cada algarismo uma vez: de 1 a 4 em um tabuleiro 4×4, de 1 a 5 em um 5×5, e assim por diante.
learn-futoshiki-rule-2 = Um sinal entre duas células aponta para o algarismo menor.
learn-futoshiki-rule-3 = Os números em negrito são dados e não mudam.
learn-futoshiki-tip-1 = Ataque uma cadeia de sinais pelas duas pontas. Uma cadeia do tamanho do tabuleiro já está toda decidida.
learn-futoshiki-tip-2 = O número pequeno em uma tecla é um fato sobre a solução: diz quantas vezes ainda falta colocar esse algarismo.
learn-futoshiki-tip-3 = Uma célula preenchida limita na hora a vizinha do outro lado do sinal.
learn-futoshiki-tip-4 = Em tabuleiros grandes, faça notas desde cedo.
learn-futoshiki-tip-5 = Veja onde cabe o 1 em uma linha: nunca do lado aberto de um sinal. O maior algarismo nunca fica na ponta de um sinal.
learn-futoshiki-question-1 = A diferença entre os dois lados de um sinal é sempre 1?
learn-futoshiki-answer-1 = Não. O sinal só diz qual é o menor. Onde não há sinal, pode ser qualquer um.
learn-futoshiki-question-2 = Existem regiões, como no Sudoku?
learn-futoshiki-answer-2 = Não. Só contam as linhas, as colunas e os sinais.
learn-futoshiki-question-3 = Por que não existe fácil nem difícil?
learn-futoshiki-answer-3 = As mesmas quatro técnicas resolvem todos os tabuleiros. O que deixa um mais difícil é o tamanho, e ter menos sinais e números dados.

lesson-futoshiki-1 = Cada linha e cada coluna tem de 1 a 4 uma vez. O sinal aponta para o menor, então a linha de cima só sobe: só pode ser 1, 2, 3, 4. Toque em cada célula marcada e depois na tecla dela.
lesson-futoshiki-2 = Uma célula preenchida limita a vizinha na hora. Só o 1 é menor que o 2, e só o 4 é maior que o 3. Escreva os dois.
lesson-futoshiki-3 = O número pequeno em cada tecla conta o que falta: apenas um 1. Só a última linha e a última coluna estão sem ele, então escreva-o onde elas se cruzam.
lesson-futoshiki-4 = Na segunda linha faltam o 2 e o 3. Ative as Notas e anote os dois na célula marcada. Em tabuleiros grandes, faça notas desde cedo.
lesson-futoshiki-5 = Travou? Uma dica é grátis e mostra o raciocínio, não só o algarismo. Toque em Dica.
lesson-futoshiki-6 = Agora termine o tabuleiro: cada algarismo uma vez por linha e por coluna.

## Kakuro

learn-kakuro-rule-1 = Coloque um algarismo de 1 a 9 em cada célula branca.
learn-kakuro-rule-2 = Cada sequência de células brancas dá a soma que vem antes dela. Em uma célula dividida, a metade de cima é da sequência horizontal, e a de baixo é da vertical.
learn-kakuro-rule-3 = Nenhum algarismo se repete em uma sequência.
learn-kakuro-tip-1 = Comece pelas sequências curtas com somas muito pequenas ou muito grandes. Elas têm poucas combinações: 3 em duas células é sempre 1+2, e 17 é 8+9.
learn-kakuro-tip-2 = Onde duas sequências se cruzam, a célula comum leva um algarismo que sirva para as duas. Muitas vezes só existe um.
learn-kakuro-tip-3 = Depois de cada algarismo, veja o que ainda falta nas duas sequências dele. O resto de uma sequência é uma sequência mais curta.
learn-kakuro-tip-4 = Quando souber que uma combinação não serve, toque nela embaixo do tabuleiro para riscá-la.
learn-kakuro-question-1 = Um algarismo pode se repetir em uma linha?
learn-kakuro-answer-1 = Sim, se houver uma célula preta no meio. Ele só não pode se repetir na mesma sequência.
learn-kakuro-question-2 = Preciso saber as combinações de cor?
learn-kakuro-answer-2 = Não. Elas aparecem embaixo do tabuleiro para a célula que você escolher. As mais comuns você acaba decorando.
learn-kakuro-question-3 = O que significam as dificuldades?
learn-kakuro-answer-3 = O Fácil dispensa notas. O Médio precisa de notas para descartar combinações. O Difícil também pede que você veja como arrumar os algarismos em uma sequência.
learn-kakuro-origin = O jogo surgiu em revistas americanas de palavras cruzadas dos anos 60, e a Nikoli publicou seu primeiro livro de Kakuro no Japão em 1986. Chegou à Europa em 2004 e 2005.
lesson-kakuro-intro = Uma sequência é uma fila de células brancas, como as duas destacadas. A pista, na célula escura antes dela, é a soma: em cima para a horizontal, embaixo para a vertical. Ela leva algarismos de 1 a 9, sem repetir. Toque na célula marcada.

lesson-kakuro-1 = O painel abaixo mostra as combinações das duas sequências da sua célula. À direita, a horizontal de 4 é 1+3 e a vertical de 3 é 1+2, então a célula comum é 1. Escreva-o e complete as duas.
lesson-kakuro-2 = Esse 2 está na horizontal de 10, que não pode ter outro. Então a outra vertical de 3 tem o 1 em cima e o 2 embaixo, o que resolve a horizontal de 3, na última linha.
lesson-kakuro-3 = Na horizontal de 10 faltam 7, e só 3+4 não repete. A vertical de 10 já tem um 3, então fica com o 4. Coloque os dois e complete a vertical.
lesson-kakuro-4 = A vertical de 14 é 5+9 ou 6+8, e só o 5 cabe na horizontal de 6. Você pode tocar em 6+8 no painel para riscar. Escreva o 5 e complete as duas.
lesson-kakuro-5 = A horizontal de 5 é 1+4 ou 2+3. A vertical de 11 tem 1 e 3, faltam 2+5: só o 2 serve para as duas. Coloque-o à esquerda e complete a horizontal.
lesson-kakuro-6 = As duas últimas células saem das somas verticais: 11 e 4.

## Shikaku

learn-shikaku-rule-1 = Corte o tabuleiro em retângulos, os retalhos, que cubram todas as células livres sem se sobrepor.
learn-shikaku-rule-2 = Cada retalho tem exatamente uma âncora. O número da âncora é a área do retalho.
learn-shikaku-rule-3 = Uma âncora quadrada, alta ou larga indica a forma do retalho. Uma redonda deixa a forma livre.
learn-shikaku-rule-4 = Com um “?”, é você quem descobre a área. A forma continua valendo.
learn-shikaku-rule-5 = Nenhum retalho cobre os blocos, as células escuras e listradas.
learn-shikaku-tip-1 = Comece pelos números grandes, e pelo 5 e pelo 7: eles cabem de poucas maneiras.
learn-shikaku-tip-2 = Olhe os cantos. Se só uma âncora alcança uma célula, essa célula é do retalho dela.
learn-shikaku-tip-3 = As células que uma âncora cobre em qualquer posição ficam fechadas para todas as outras.
learn-shikaku-tip-4 = Deixe os “?” para o fim. Os vizinhos acabam desenhando o retalho deles.
learn-shikaku-question-1 = A âncora precisa ficar em um canto do retalho?
learn-shikaku-answer-1 = Não. Ela pode ficar em qualquer célula dele.
learn-shikaku-question-2 = Por que meu retalho está tracejado?
learn-shikaku-answer-2 = A área ou a forma ainda não combina com a âncora. Estique o retalho, ou toque nele para removê-lo.
learn-shikaku-question-3 = Um quadrado conta como alto ou largo?
learn-shikaku-answer-3 = Não. Alto quer dizer mais alto do que largo, e largo, mais largo do que alto.

lesson-shikaku-1 = Cada âncora ganha um retângulo, e o número é a área. Cinco células só podem ficar em fila, e só há espaço na linha de cima. Arraste do 5 até a outra ponta.
lesson-shikaku-2 = Uma âncora quadrada pede um retalho quadrado; uma redonda deixa a forma livre. Este 4 precisa ser dois por dois. Desenhe-o.
lesson-shikaku-3 = Só o 3 ainda alcança o canto inferior esquerdo, e nenhum retalho cobre um bloco escuro. Arraste desse canto por três células.
lesson-shikaku-4 = O “?” deixa a área com você, mas a âncora é alta. Todas as células livres precisam ser cobertas, então desenhe o que sobrou.
