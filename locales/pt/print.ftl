print-contents = { $count ->
    [1] 1 quebra-cabeça
   *[other] { $count } quebra-cabeças
} · { $kinds }
print-contents-heading = Sumário
print-chapter = Capítulo { $number }
print-solutions = Soluções
print-solutions-on = Soluções: página { $page }
print-scan = Escaneie para ter uma dica
print-multiple = Tem várias soluções.
print-none = Não tem solução.
print-undecided = Não foi resolvido a tempo.
print-rules-futoshiki = Futoshiki: cada linha e coluna tem uma vez cada número de 1 { $side ->
    [0] até o tamanho da grade
   *[other] a { $side }
}. O sinal aponta para o menor.
print-rules-kakuro = Kakuro: preencha cada sequência com números de 1 a 9, sem repetir, até dar a soma. A soma de cima vale na horizontal; a de baixo, na vertical.
print-rules-shikaku = Shikaku: divida a grade em retângulos, cada um com uma só âncora. O número é a área do retângulo.
print-rules-shapes = Uma âncora quadrada, alta ou larga indica também a forma.
print-rules-unknown = Um “?” deixa a área em aberto.
print-rules-blocks = As células hachuradas ficam descobertas.
print-per-page = uma página leva 1, 2, 4 ou 6 quebra-cabeças, não { $count }
print-title-long = { $field ->
    [author] o nome do autor
   *[title] o título
} pode ter no máximo { $limit } caracteres
print-title-character = { $field ->
    [author] o nome do autor
   *[title] o título
} tem “{ $text }” (U+{ $code }), que falta na fonte do livro; ela tem letras latinas, gregas e cirílicas
print-title-left-out = o título ficou de fora: { $cause }
print-order = não foi possível ler o pedido do livro
print-count = um livro feito no aplicativo tem de 1 a { $limit } quebra-cabeças
print-cells = um livro feito no aplicativo tem no máximo { $limit } células; escolha menos quebra-cabeças, ou menores
print-cancelled = a impressão foi cancelada
print-flawed = { $flaw ->
    [multiple] tem várias soluções
    [none] não tem solução
   *[undecided] não foi resolvido a tempo
}, e o livro avisa isso
print-tiny = as células têm só { $millimetres } mm de largura
print-no-qr = é grande demais para um código QR legível, e ficou sem ele
print-length = “{ $text }” não é uma medida como 10mm ou 0.5in
print-paper = “{ $text }” não é a4, a5, letter nem um tamanho como 6x9in ou 170x240mm
print-paper-size = cada lado da página deve ter de { $least } a { $most } mm
print-no-room = as margens e a medianiz devem deixar pelo menos { $width } × { $height } mm da página
print-same-puzzle = é igual ao quebra-cabeça { $number }
print-same-answer = tem a mesma solução que o quebra-cabeça { $number }
print-warning-alike = quebra-cabeça { $number }{ $others ->
    [0] {""}
   *[other] {" "}(e mais { $others })
}: { $cause }
print-warning = quebra-cabeça { $number }{ $id }: { $cause }
print-unwritable = não foi possível gravar { $name }: { $cause }
print-not-written = { $name } não foi gravado, porque parte da entrada não pôde ser lida
print-terminal = um PDF não serve para o terminal; indique um arquivo com -o
print-done = { $name } gravado: { $puzzles ->
    [1] 1 quebra-cabeça
   *[other] { $puzzles } quebra-cabeças
} em { $pages ->
    [1] 1 página
   *[other] { $pages } páginas
}.
print-over-input = { $name } é uma das entradas e seria perdido; grave em outro arquivo
print-qr-local = os códigos QR levam a { $url }, que só este computador abre; passe um endereço público em --app-url, ou omita a opção
convert-png-needs-folder = a saída padrão aceita um só PNG, e não em um terminal; use --output-dir para ter um arquivo por quebra-cabeça
convert-several-svgs = cada linha é um documento SVG separado; use --output-dir para ter um arquivo por quebra-cabeça
convert-solutions-need-pictures = --solutions pede --format svg ou --format png
convert-no-solution = nenhuma solução foi desenhada para { $name }, pois { $flaw ->
    [multiple] há várias
    [none] não há nenhuma
   *[undecided] nenhuma foi encontrada a tempo
}
