read-nothing = não há nenhum quebra-cabeça aqui
read-several = um segundo quebra-cabeça começa aqui, mas só um era esperado
read-stray = “{ $text }” não é um quebra-cabeça: era esperada uma grade, JSON, um link ou um ID de jogo
read-site = “{ $text }” não é um quebra-cabeça que possa ser lido: os links podem ser do puzz.link e de seus espelhos, do Unequal e do Rectangles de Simon Tatham, ou do Quadrille; digite a grade ou use uma captura de tela
read-binary = isto não é texto; salve o quebra-cabeça como texto simples ou CSV, em UTF-8
read-encoding = este texto não é UTF-8; salve o arquivo como UTF-8 (em uma planilha, como “CSV UTF-8”)
read-too-long = um quebra-cabeça pode ter no máximo 4 MB, e este é maior
read-file-too-long = este arquivo passa de 4 MB, que é o limite
read-failed = a leitura falhou: { $cause }
read-unknown-kind = “{ $name }” não é um dos nossos quebra-cabeças; use futoshiki, kakuro ou shikaku
read-genre = este é um quebra-cabeça “{ $name }”; só é possível ler Futoshiki, Kakuro e Shikaku
read-other-kind = isto é um { $found }, não um { $expected }
read-area = a área { $area } na { $place } é maior do que qualquer tabuleiro
read-sum = a soma { $sum } na { $place } é impossível: o máximo é 45
read-entry = o valor { $digit } na { $place } não é um algarismo
read-kakuro-cell = “{ $text }” na { $place } não é uma célula de Kakuro; escreva . para branca, # para preta e as somas como vertical\horizontal, por exemplo 17\4

json-syntax = o JSON tem um erro no caractere { $column } ({ $detail })
json-cut-off = o JSON termina antes do fim
json-open-array = a lista JSON que abre aqui nunca é fechada
json-missing = falta o campo “{ $field }”
json-several-links = este objeto JSON tem links para vários quebra-cabeças; dê a cada um o seu próprio objeto ou linha
json-foreign = este JSON não tem “kind”, nem uma tabela de células, nem um link para um quebra-cabeça; era esperado um objeto como {"{"}"kind": "shikaku", "rows": 1, "cols": 2, "anchors": [{"{"}"row": 0, "col": 0, "area": 2{"}"}]{"}"}
json-type = “{ $field }” precisa ser { $field ->
    [kind] futoshiki, kakuro ou shikaku, entre aspas
    [givens] uma lista de linhas de algarismos, com 0 para uma célula vazia
    [less] uma lista de sinais, cada um [linha, coluna, linha, coluna], contando a partir de 0
    [cells] uma lista de linhas de textos, como "." e "#"
    [anchors] uma lista de âncoras como {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"}, contando a partir de 0
    [blocks] uma lista de células, cada uma [linha, coluna], contando a partir de 0
    [progress] uma lista de linhas de algarismos ou, em um Shikaku, de [linha, coluna, altura, largura]
    [moves] uma lista de [linha, coluna, algarismo] ou, em um Shikaku, de [linha, coluna, altura, largura]
   *[other] um número inteiro maior que 0
}
json-rows = “{ $field }” tem { $found ->
    [0] 0 linhas
    [one] { $found } linha
   *[other] { $found } linhas
} em vez de { $expected }
json-row = a linha { $row } de “{ $field }” tem { $found ->
    [0] 0 células
    [one] { $found } célula
   *[other] { $found } células
} em vez de { $expected }
json-outside = { $field ->
    [less] o sinal
    [anchors] a âncora
    [blocks] o bloco
    [moves] a jogada
   *[progress] o retalho
} { $item } em “{ $field }” não está no tabuleiro
json-shape = a âncora na { $place } tem a forma “{ $name }”; use square, tall ou wide
json-anchor-field = uma âncora tem o campo desconhecido “{ $name }”; os campos são row, col, area e shape

grid-missing = não há nenhuma grade depois deste cabeçalho
grid-rows = a grade tem mais de { $limit } linhas, que é o limite
grid-columns = a grade tem mais de { $limit } colunas, que é o limite
grid-ragged = a linha { $row } da grade tem { $found ->
    [0] 0 células
    [one] { $found } célula
   *[other] { $found } células
} em vez de { $expected }
grid-size = aqui o tamanho é { $size }, mas a grade abaixo tem { $cols } de largura e { $rows } de altura
grid-which-kind = esta grade é ambígua: pode ser um Futoshiki sem sinais ou um Shikaku; indique o tipo em uma linha acima dela ou com --kind
grid-areas = se isto é um Shikaku, o total das áreas é { $total }, mas o de células é { $cells }; confira os números, ou indique o tipo em uma linha acima da grade ou com --kind
grid-unsolvable = se isto é um Shikaku, os retalhos não se encaixam, então pode estar faltando uma linha; confira a grade, ou indique o tipo em uma linha acima dela ou com --kind
grid-gap = a grade é ambígua: uma interrupção nela pode ser um engano ou o começo de outro quebra-cabeça; remova a interrupção ou dê um título a cada quebra-cabeça
grid-which-colour = a célula vazia na { $place } é ambígua: pode ser branca ou preta; escreva . nas brancas ou # nas pretas
grid-header-or-row = esta linha é ambígua: pode ser o tamanho ou a primeira linha da grade, e as áreas não resolvem a dúvida; escreva o tamanho como “Shikaku 2x3”, com as colunas primeiro
grid-margin = a grade é ambígua: as linhas ou colunas vazias podem ser células ou margem; escreva . nas células vazias
grid-run-together = não é possível distinguir as células; separe-as com espaços
grid-cell = “{ $text }” na { $place } não é uma célula de nenhum quebra-cabeça; escreva . para vazia, # para preta e as somas de um Kakuro como vertical\horizontal, por exemplo 17\4
grid-shikaku-cell = “{ $text }” na { $place } não é uma célula de Shikaku; escreva . para vazia, # para um bloco e as âncoras como 6, 6t ou ?
grid-futoshiki-cell = “{ $text }” na { $place } não é uma célula de Futoshiki; escreva um algarismo, ou . para vazia
grid-line = “{ $text }” não é uma linha de células nem uma linha de sinais
grid-left-over = “{ $text }” não faz parte da grade acima nem começa outro quebra-cabeça; corrija a linha, ou comece-a com // se for um comentário
grid-list = era esperada uma lista de linhas, cada uma delas uma lista de células, como [[2, 0], [0, 2]]
grid-no-signs = este Futoshiki não tem sinais, e os algarismos dados estão faltando ou se repetem; para lê-lo como está, escreva “Futoshiki { $side }x{ $side }” acima dele
grid-sign-at-end = o sinal { $text } ao lado da { $place } só tem célula de um dos lados
grid-sign-in-row = o sinal { $text } ao lado da { $place } deve ficar em uma linha própria, entre duas linhas de células
grid-sign-outside = estes sinais não estão entre duas linhas de células
grid-sign-astray = o sinal { $text } no caractere { $position } é ambíguo: alinhe-o com as células de cima e de baixo
grid-sign-tabs = estes sinais são ambíguos: suas colunas dependem da largura da tabulação; alinhe-os com espaços
grid-sign-list = “{ $text }” não é uma lista de sinais; escreva-os como r1c2 < r1c3, contando a partir de 1
grid-sign-sheet = aqui células e intervalos precisam se alternar, com < e > entre as colunas, e ^ e v entre as linhas
grid-progress = “{ $text }” não é uma jogada neste tabuleiro; escreva as jogadas como { $example }
grid-progress-below = a linha “progress” deve ficar acima da grade

code-damaged = o link está danificado ou incompleto
code-newer = o link foi criado por uma versão mais recente do Quadrille
link-size = o link não indica o tamanho; era esperado TIPO/COLUNAS/LINHAS/DADOS
link-short = o link termina antes de o tabuleiro estar completo; ele pode ter sido cortado
link-long = o link contém mais do que cabe em um tabuleiro deste tamanho
link-character = “{ $text }” não tem significado neste link ou ID de jogo
tatham-seed = “{ $id }” é uma semente aleatória, que só o programa de origem transforma em um quebra-cabeça; use o ID de jogo, que tem dois-pontos
tatham-adjacent = este é o modo Adjacent do Unequal, que não é Futoshiki
tatham-save = o jogo salvo está danificado ou incompleto
tatham-length = o ID de jogo descreve { $found ->
    [0] 0 células
    [one] { $found } célula
   *[other] { $found } células
}, mas um tabuleiro { $cols }×{ $rows } tem { $expected }
tatham-item = “{ $text }”, para a { $place }, não é um número seguido de U, R, D ou L
tatham-edge = “{ $text }”, para a { $place }, tem um sinal que aponta para fora do tabuleiro
pzpr-short = o arquivo pzprv3 termina antes do fim do tabuleiro
pzpr-size = “{ $text }” não é um número de linhas ou de colunas
pzpr-cell = “{ $text }” na { $place } não tem significado em um arquivo pzprv3

format-name = { $format ->
    [url] um link do puzz.link
    [tatham] um ID de jogo de Tatham
   *[pzprv3] um arquivo pzprv3
}
write-kind = { format-name } não pode conter um { $kind }; o texto e o JSON podem
write-clue = { format-name } não pode conter { $what ->
    [shape] a forma
    [given] o algarismo dado
    [block] o bloco
    [unknown] o “?”
    [overlap] a sobreposição
   *[area] uma área tão grande quanto a que está
} na { $place }; o texto e o JSON podem
write-app-url = o endereço do aplicativo precisa começar com http:// ou https:// e ter no máximo { $limit } caracteres, sem espaços
write-progress = um link não pode conter este progresso, que tem uma jogada que o aplicativo não permite; o texto e o JSON podem

## Answers

answer-none = não há aqui resposta para um tabuleiro de largura { $cols } e altura { $rows }; dê a grade preenchida, uma linha por vez ou, em um Shikaku, uma lista de [linha, coluna, altura, largura]
answer-rows = o número de linhas da resposta é { $found } em vez de { $expected }
answer-cell = “{ $text }” na { $place } não é um algarismo
answer-other-puzzle = a imagem não mostra este quebra-cabeça
check-no-place = a resposta tem { $digit } na { $place }, onde não pode ficar
check-other-board = a resposta é para um tabuleiro de outro tipo ou tamanho
