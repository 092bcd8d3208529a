read-nothing = não há aqui nenhum puzzle
read-several = começa aqui um segundo puzzle, mas só se espera um
read-stray = «{ $text }» não é um puzzle: esperava-se uma grelha, JSON, uma ligação ou um ID de jogo
read-binary = isto não é texto; guarda o puzzle como texto simples ou CSV
read-too-long = um puzzle pode ter no máximo 4 MB, e este é maior
read-failed = a leitura falhou: { $cause }
read-unknown-kind = «{ $name }» não é um dos nossos puzzles; usa futoshiki, kakuro ou shikaku
read-genre = este é um puzzle «{ $name }»; só é possível ler Futoshiki, Kakuro e Shikaku
read-other-kind = isto é um { $found }, não um { $expected }
read-area = a área { $area } na { $place } é maior do que qualquer tabuleiro
read-sum = a soma { $sum } na { $place } é impossível: o máximo é 45
read-entry = o valor { $digit } na { $place } não é um algarismo
read-kakuro-cell = «{ $text }» na { $place } não é uma célula de Kakuro; escreve . para branca, # para preta e as somas como vertical\horizontal, por exemplo 17\4

json-syntax = o JSON tem um erro no carácter { $column } ({ $detail })
json-cut-off = o JSON é interrompido antes do fim
json-open-array = a lista JSON que abre aqui nunca é fechada
json-missing = falta o campo «{ $field }»
json-type = «{ $field }» tem de ser { $field ->
    [kind] futoshiki, kakuro ou shikaku, entre aspas
    [givens] uma lista de linhas de algarismos, com 0 para uma célula vazia
    [less] uma lista de sinais, cada um [linha, coluna, linha, coluna], a contar de 0
    [cells] uma lista de linhas de textos, como "." e "#"
    [anchors] uma lista de âncoras como {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"}, a contar de 0
    [blocks] uma lista de células, cada uma [linha, coluna], a contar de 0
    [progress] uma lista de linhas de algarismos ou, num Shikaku, de [linha, coluna, altura, largura]
   *[other] um número inteiro maior do que 0
}
json-rows = «{ $field }» tem { $found ->
    [one] { $found } linha
   *[other] { $found } linhas
} em vez de { $expected }
json-row = a linha { $row } de «{ $field }» tem { $found ->
    [one] { $found } célula
   *[other] { $found } células
} em vez de { $expected }
json-outside = { $field ->
    [less] o sinal
    [anchors] a âncora
    [blocks] o bloco
   *[progress] o retalho
} { $item } em «{ $field }» não está no tabuleiro
json-shape = a âncora na { $place } tem a forma «{ $name }»; usa square, tall ou wide

grid-missing = não há nenhuma grelha depois deste cabeçalho
grid-rows = a grelha tem mais de { $limit } linhas, que é o limite
grid-columns = a grelha tem mais de { $limit } colunas, que é o limite
grid-ragged = a linha { $row } da grelha tem { $found ->
    [one] { $found } célula
   *[other] { $found } células
} em vez de { $expected }
grid-size = aqui o tamanho é { $size }, mas a grelha abaixo tem { $cols } de largura e { $rows } de altura
grid-which-kind = esta grelha é ambígua: pode ser um Futoshiki sem sinais ou um Shikaku cujas áreas não batem certo; indica o tipo numa linha acima dela, ou com --kind
grid-which-colour = a célula vazia na { $place } é ambígua: pode ser branca ou preta; escreve . nas brancas ou # nas pretas
grid-header-or-row = esta linha é ambígua: pode ser o tamanho ou a primeira linha da grelha, e as áreas não batem certo em nenhum dos casos; escreve o tamanho como «Shikaku 2x3», com as colunas primeiro
grid-margin = a grelha é ambígua: as linhas ou colunas vazias podem ser células ou margem; escreve . nas células vazias
grid-run-together = não é possível distinguir as células; separa-as com espaços
grid-shikaku-cell = «{ $text }» na { $place } não é uma célula de Shikaku; escreve . para vazia, # para um bloco e as âncoras como 6, 6t ou ?
grid-futoshiki-cell = «{ $text }» na { $place } não é uma célula de Futoshiki; escreve um algarismo, ou . para vazia
grid-futoshiki-line = «{ $text }» não é uma linha de células de Futoshiki nem uma linha de sinais
grid-title-or-row = «{ $text }» é ambíguo: pode ser um título, ou uma primeira linha mal escrita sem a qual as áreas não batem certo; corrige-a, ou deixa uma linha em branco depois de um título
grid-sign-at-end = o sinal { $text } junto à { $place } só tem célula de um dos lados
grid-sign-in-row = o sinal { $text } junto à { $place } deve ficar numa linha só sua, entre duas linhas de células
grid-sign-outside = estes sinais não estão entre duas linhas de células
grid-sign-astray = o sinal { $text } no carácter { $position } é ambíguo: alinha-o com as células de cima e de baixo
grid-progress = «{ $text }» não é uma jogada neste tabuleiro; escreve as jogadas como { $example }
grid-progress-below = a linha «progress» deve ficar acima da sua grelha

code-damaged = a ligação está danificada ou incompleta
code-newer = a ligação foi criada por uma versão mais recente do Quadrille
link-size = a ligação não indica o tamanho; esperava-se TIPO/COLUNAS/LINHAS/DADOS
link-short = a ligação acaba antes de o tabuleiro estar completo; pode ter sido cortada
link-long = a ligação contém mais do que cabe num tabuleiro deste tamanho
link-character = «{ $text }» não tem significado nesta ligação ou ID de jogo
tatham-seed = «{ $id }» é uma semente aleatória, que só o programa de origem transforma num puzzle; usa o ID de jogo, que tem dois pontos
tatham-adjacent = este é o modo Adjacent do Unequal, que não é Futoshiki
tatham-length = o ID de jogo descreve { $found ->
    [one] { $found } célula
   *[other] { $found } células
}, mas um tabuleiro { $cols }×{ $rows } tem { $expected }
tatham-item = «{ $text }», para a { $place }, não é um número seguido de U, R, D ou L
tatham-edge = «{ $text }», para a { $place }, tem um sinal que aponta para fora do tabuleiro
pzpr-short = o ficheiro pzprv3 acaba antes do fim do tabuleiro
pzpr-size = «{ $text }» não é um número de linhas ou de colunas
pzpr-cell = «{ $text }» na { $place } não tem significado num ficheiro pzprv3

format-name = { $format ->
    [url] uma ligação do puzz.link
    [tatham] um ID de jogo de Tatham
   *[pzprv3] um ficheiro pzprv3
}
write-kind = { format-name } não pode conter um { $kind }; o texto e o JSON podem
write-clue = { format-name } não pode conter { $what ->
    [shape] a forma
    [block] o bloco
    [unknown] o «?»
   *[area] uma área tão grande como a que está
} na { $place }; o texto e o JSON podem
write-app-url = o endereço da aplicação tem de começar por http:// ou https:// e ter no máximo { $limit } caracteres, sem espaços

cli-open-failed = { $name }: não é possível abrir: { $cause }
cli-write-failed = a escrita falhou: { $cause }
cli-no-seed = o sistema não deu uma semente aleatória ({ $cause }); indica uma com --seed
cli-no-threads = o sistema não deu mais threads ({ $cause }); pede menos com --threads
cli-type = Escreve ou cola um puzzle e, no fim, prime Ctrl+D numa linha nova.
cli-type-windows = Escreve ou cola um puzzle e, no fim, prime Ctrl+Z e Enter numa linha nova.
cli-seed = Criado com --seed { $seed }.
cli-unique = Esta é a única solução.
cli-multiple = Há várias soluções. A primeira diferença entre estas duas está na { $place }.
cli-none = Não há solução.
cli-undecided = Não ficou decidido em { $seconds } s. Dá mais tempo com --time-limit.
cli-combos-impossible = a soma { $sum } é impossível: uma sequência de { $length } dá { sum-range }
cli-combos-none = Não resta nenhuma combinação.
cli-legend = { $cell } significa { $place }.
cli-ending-solved = O tabuleiro está completo.
cli-ending-stuck = Nenhuma técnica permite avançar a partir daqui.
cli-ending-multiple = Não se pode provar mais nada: o puzzle tem várias soluções.
cli-ending-none = O puzzle não tem solução.
cli-wrong-digit = O { $digit } em { $cell } está errado. Apaga-o primeiro.
cli-wrong-patch = O retalho de { $first } a { $last } está errado. Retira-o primeiro.
