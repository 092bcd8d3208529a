learn-rules = Regras
learn-controls = Controlos
learn-tips = Conselhos
learn-questions = Perguntas frequentes
learn-origin = De onde vem
learn-controls-digits = Toca numa célula e depois numa tecla. A mesma tecla outra vez apaga o algarismo. Com as Notas ligadas, as teclas anotam algarismos pequenos. Num tabuleiro grande, arrasta para te moveres e usa dois dedos para ampliar.
learn-controls-patches = Arrasta a partir de uma âncora ou de um canto para traçar um retalho, ou toca num canto e depois no outro. Se a âncora ficar no meio, arrasta até uma ponta e volta, passando por ela, até à outra. Arrasta de dentro de um retalho para o esticar e toca-lhe para o remover. Com dois dedos, moves e amplias um tabuleiro grande.

learn-any-question-1 = Alguma vez tenho de adivinhar?
learn-any-answer-1 = Não. Todos os puzzles criados aqui têm uma única solução e resolvem-se só com raciocínio. Se não vires como avançar, uma dica mostra-te o caminho.
learn-any-question-2 = Quanto custa uma dica?
learn-any-answer-2 = Nada. As dicas são ilimitadas. Uma dica mostra porque é que uma jogada está certa e deixa-te ser tu a fazê-la. O resultado diz quantas pediste.
learn-any-question-3 = E se eu falhar um dia?
learn-any-answer-3 = Não perdes nada. Os puzzles dos últimos 30 dias estão sempre abertos, e um jogo começado espera por ti o tempo que quiseres.

## Futoshiki

learn-futoshiki-rule-1 = Preenche a grelha de modo que cada linha e cada coluna tenha cada algarismo uma vez: de 1 a 4 num tabuleiro de 4×4, de 1 a 5 num de 5×5, e assim por diante.
learn-futoshiki-rule-2 = Um sinal entre duas células aponta para o algarismo menor.
learn-futoshiki-rule-3 = Os números a negrito são dados e não mudam.
learn-futoshiki-tip-1 = Ataca uma cadeia de sinais pelas duas pontas. Uma cadeia do tamanho do tabuleiro fica logo decidida.
learn-futoshiki-tip-2 = O número pequeno numa tecla é um facto sobre a solução: diz quantas vezes ainda falta pôr esse algarismo.
learn-futoshiki-tip-3 = Uma célula preenchida limita logo a vizinha do outro lado do sinal.
learn-futoshiki-tip-4 = Em tabuleiros grandes, tira notas cedo.
learn-futoshiki-tip-5 = Vê onde cabe o 1 numa linha: nunca do lado aberto de um sinal. O maior algarismo nunca fica no bico de um sinal.
learn-futoshiki-question-1 = Os algarismos dos dois lados de um sinal diferem sempre em 1?
learn-futoshiki-answer-1 = Não. O sinal só diz qual é o menor. Onde não há sinal, pode ser qualquer um.
learn-futoshiki-question-2 = Há regiões, como no Sudoku?
learn-futoshiki-answer-2 = Não. Só contam as linhas, as colunas e os sinais.
learn-futoshiki-question-3 = Porque não há fácil nem difícil?
learn-futoshiki-answer-3 = As mesmas quatro técnicas resolvem todos os tabuleiros. O que torna um mais difícil é o tamanho, e ter menos sinais e números dados.

lesson-futoshiki-1 = O sinal aponta para o menor, por isso a linha de cima sobe sempre. Uma cadeia de ponta a ponta só pode ser 1, 2, 3, 4. Toca em cada célula marcada e depois na sua tecla.
lesson-futoshiki-2 = Uma célula preenchida limita logo a vizinha. Só o 1 é menor do que o 2, e só o 4 é maior do que o 3. Escreve-os.
lesson-futoshiki-3 = O número pequeno em cada tecla conta o que falta: apenas um 1. Só a última linha e a última coluna não o têm, por isso escreve-o onde se cruzam.
lesson-futoshiki-4 = Na segunda linha faltam o 2 e o 3. Liga as Notas e anota ambos na célula marcada. Em tabuleiros grandes, tira notas cedo.
lesson-futoshiki-5 = Sem ideias? Uma dica é grátis e mostra o raciocínio, não só o algarismo. Toca em Dica.
lesson-futoshiki-6 = Agora desliga as Notas e termina: cada algarismo uma vez por linha e por coluna.

## Kakuro

learn-kakuro-rule-1 = Põe um algarismo de 1 a 9 em cada célula branca.
learn-kakuro-rule-2 = Cada sequência de células brancas dá a soma que a antecede. Numa célula dividida, a metade de cima é da sequência horizontal e a de baixo é da vertical.
learn-kakuro-rule-3 = Nenhum algarismo se repete numa sequência.
learn-kakuro-tip-1 = Começa pelas sequências curtas com somas muito pequenas ou muito grandes. Têm poucas combinações: 3 em duas células é sempre 1+2, e 17 é 8+9.
learn-kakuro-tip-2 = Onde duas sequências se cruzam, a célula comum leva um algarismo que sirva às duas. Muitas vezes só há um.
learn-kakuro-tip-3 = Depois de cada algarismo, vê o que ainda falta às suas duas sequências. O resto de uma sequência é uma sequência mais curta.
learn-kakuro-tip-4 = Quando souberes que uma combinação não serve, toca-lhe por baixo do tabuleiro para a riscar.
learn-kakuro-question-1 = Um algarismo pode repetir-se numa linha?
learn-kakuro-answer-1 = Sim, se houver uma célula preta pelo meio. Só não pode repetir-se na mesma sequência.
learn-kakuro-question-2 = Tenho de saber as combinações de cor?
learn-kakuro-answer-2 = Não. Aparecem por baixo do tabuleiro para a célula que escolheres. As mais comuns acabam por ficar na memória.
learn-kakuro-question-3 = O que significam as dificuldades?
learn-kakuro-answer-3 = O Fácil dispensa notas. O Médio precisa de notas para excluir combinações. O Difícil pede ainda que vejas como arrumar os algarismos numa sequência.
learn-kakuro-origin = O jogo surgiu em livros americanos de palavras cruzadas dos anos 60, e a Nikoli publicou o seu primeiro livro de Kakuro no Japão em 1986. Chegou à Europa em 2004 e 2005.

lesson-kakuro-1 = Começa pelas sequências curtas. À direita, a horizontal de 4 é 1+3 e a vertical de 3 é 1+2: a célula comum é 1. Escreve-o e completa as duas.
lesson-kakuro-2 = Esse 2 está na horizontal de 10, que não pode ter outro. Logo, a outra vertical de 3 tem o 1 em cima e o 2 em baixo, o que resolve a horizontal de 3, no fundo.
lesson-kakuro-3 = À horizontal de 10 faltam 7, e só 3+4 não repete. A vertical de 10 já tem um 3, por isso leva o 4. Põe os dois e completa a vertical.
lesson-kakuro-4 = A vertical de 14 é 9+5 ou 8+6. Só o 5 cabe na horizontal de 6. Escreve-o e completa as duas.
lesson-kakuro-5 = A horizontal de 5 é 1+4 ou 2+3. A vertical de 11 tem 1 e 3, faltam 2+5: só o 2 serve às duas. Põe-no à esquerda e completa a horizontal.
lesson-kakuro-6 = As duas últimas células saem das somas verticais: 11 e 4.

## Shikaku

learn-shikaku-rule-1 = Corta o tabuleiro em retângulos, os retalhos, que cubram todas as células livres sem se sobreporem.
learn-shikaku-rule-2 = Cada retalho tem exatamente uma âncora. O número da âncora é a área do retalho.
learn-shikaku-rule-3 = Uma âncora quadrada, alta ou larga indica a forma do retalho. Uma redonda deixa a forma livre.
learn-shikaku-rule-4 = Com um «?», és tu que descobres a área. A forma continua a valer.
learn-shikaku-rule-5 = Nenhum retalho cobre os blocos, as células escuras às riscas.
learn-shikaku-tip-1 = Começa pelos números grandes, e pelo 5 e pelo 7: cabem de poucas maneiras.
learn-shikaku-tip-2 = Olha para os cantos. Se só uma âncora chega a uma célula, essa célula é do seu retalho.
learn-shikaku-tip-3 = As células que uma âncora cobre em qualquer posição ficam vedadas a todas as outras.
learn-shikaku-tip-4 = Deixa os «?» para o fim. Os vizinhos acabam por lhes desenhar o retalho.
learn-shikaku-question-1 = A âncora tem de ficar num canto do retalho?
learn-shikaku-answer-1 = Não. Pode ficar em qualquer célula dele.
learn-shikaku-question-2 = Porque está o meu retalho a tracejado?
learn-shikaku-answer-2 = A área ou a forma ainda não corresponde à âncora. Estica-o, ou toca-lhe para o remover.
learn-shikaku-question-3 = Um quadrado conta como alto ou largo?
learn-shikaku-answer-3 = Não. Alto quer dizer mais alto do que largo, e largo, mais largo do que alto.

lesson-shikaku-1 = Cada âncora tem um retângulo, e o número é a área. Cinco células só podem ficar em fila, e só há espaço na linha de cima. Arrasta do 5 até à outra ponta.
lesson-shikaku-2 = Uma âncora quadrada pede um retalho quadrado; uma redonda deixa a forma livre. Este 4 tem de ser dois por dois. Traça-o.
lesson-shikaku-3 = Só o 3 ainda chega ao canto inferior esquerdo, e nenhum retalho cobre um bloco escuro. Arrasta desse canto por três células.
lesson-shikaku-4 = O «?» deixa a área contigo, mas a âncora é alta. Há que cobrir todas as células livres: traça o que resta.
