print-contents = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
} · { $kinds }
print-solutions = Soluções
print-solutions-on = Soluções: página { $page }
print-scan = Lê o código para uma dica
print-multiple = Tem várias soluções.
print-none = Não tem solução.
print-undecided = Não foi resolvido a tempo.
print-rules-futoshiki = Futoshiki: cada linha e coluna tem uma vez cada algarismo de 1 { $side ->
    [0] ao tamanho da grelha
   *[other] a { $side }
}. O sinal aponta para o menor.
print-rules-kakuro = Kakuro: preenche cada sequência com algarismos de 1 a 9, sem repetir, até dar a sua soma. A soma de cima é horizontal; a de baixo, vertical.
print-rules-shikaku = Shikaku: divide a grelha em retângulos, cada um com uma só âncora. O número é a área do retângulo.
print-rules-shapes = Uma âncora quadrada, alta ou larga indica também a forma.
print-rules-unknown = Um «?» deixa a área em aberto.
print-rules-blocks = As células tracejadas ficam por cobrir.
print-per-page = uma página leva 1, 2, 4 ou 6 puzzles, não { $count }
print-title-long = um título pode ter no máximo { $limit } caracteres
print-title-character = o tipo de letra do livro não tem «{ $text }» (U+{ $code }), que está no título; tem letras latinas, gregas e cirílicas
print-title-left-out = o seu título fica de fora: { $cause }
print-order = não é possível ler o pedido do livro
print-count = um livro feito na aplicação tem de 1 a { $limit } puzzles
print-cells = um livro feito na aplicação tem no máximo { $limit } células; escolhe menos puzzles, ou mais pequenos
print-cancelled = a impressão foi cancelada
print-flawed = { $flaw ->
    [multiple] tem várias soluções
    [none] não tem solução
   *[undecided] não foi resolvido a tempo
}, e o livro di-lo
print-tiny = as suas células têm só { $millimetres } mm de largura
print-no-qr = é demasiado grande para um código QR legível, e fica sem ele
print-warning = puzzle { $number }{ $id }: { $cause }
print-unwritable = não é possível escrever { $name }: { $cause }
print-not-written = { $name } não foi escrito, porque parte dos dados não pôde ser lida
print-terminal = um PDF não é para um terminal; indica um ficheiro com -o
print-done = Escrito { $name }: { $puzzles ->
    [one] { $puzzles } puzzle
   *[other] { $puzzles } puzzles
} em { $pages ->
    [one] { $pages } página
   *[other] { $pages } páginas
}.
