print-contents = { $count ->
    [1] 1 quebra-cabeça
   *[other] { $count } quebra-cabeças
} · { $kinds }
print-contents-heading = Sumário
print-chapter = Capítulo { $number }
print-solutions = Soluções
print-notes = Notas
print-puzzles = { $count ->
    [1] 1 quebra-cabeça
   *[other] { $count } quebra-cabeças
}
print-untitled = { $kinds }
print-large = Letras grandes
print-on-page = { $what ->
    [nudge] Pista
   *[solution] Solução
}: página { $page }
print-scan = Escaneie um código para ter uma dica.
print-how = Como jogar { $kind }
print-how-futoshiki =
    Preencha a grade de modo que cada linha e cada coluna tenha cada algarismo uma vez: de 1 a 4 em uma grade 4×4, de 1 a 5 em uma 5×5, e assim por diante.
    Um sinal entre duas células aponta para o algarismo menor. A diferença entre os dois pode ser qualquer uma.
print-how-kakuro =
    Coloque um algarismo de 1 a 9 em cada célula branca.
    Uma fileira de células brancas é uma sequência, e dá a soma que vem antes dela. Em uma célula dividida, a soma de cima é da sequência horizontal, e a de baixo é da vertical.
    Nenhum algarismo se repete em uma sequência.
print-how-shikaku =
    Corte a grade em retângulos, os retalhos, que a cubram sem se sobrepor.
    Cada retalho tem exatamente uma marca, a sua âncora. O número da âncora diz quantas células o retalho tem.
print-example = Um exemplo
print-example-legend = Os passos indicam as células pela posição: { $cell } é { $place }.
print-example-rest = O resto sai da mesma maneira.
print-combinations = Combinações do Kakuro
print-combinations-about = Estes são os algarismos que podem formar cada soma, em qualquer ordem: “124” é 1, 2 e 4. Uma combinação em negrito é a única para a sua soma, e é um bom lugar para começar.
print-combinations-cells = { $count } células
print-nudges = Pistas
print-nudges-about = Uma pista diz por onde começar e qual é a ideia mais difícil de que o quebra-cabeça precisa. As linhas contam de cima e as colunas da esquerda, incluindo as células sombreadas.
print-nudge =
    Comece na { $place }.
    Mais difícil: { $idea }.
print-no-nudge = Não tem pista.
print-back-unique = Uma única solução para cada um
print-back-example = As regras, com um exemplo resolvido
print-back-nudges = Uma pista para quando você empacar
print-back-solutions = Todas as soluções no final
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
print-field = { $field ->
    [author] do nome do autor
    [front] das páginas iniciais
    [back] das páginas finais
   *[title] do título
}
print-character = a fonte do livro não tem “{ $text }”; tire esse caractere { print-field }, ou imprima pela linha de comando com uma --font que o tenha
print-picture = um livro não leva imagens; tire a imagem { print-field }
print-prose-long = as suas próprias páginas podem ter no máximo { $kilobytes } KB de texto
print-too-large = o quebra-cabeça { $number } ({ $size }) é grande demais para este papel, pois nenhum número pode ter menos de 7 pontos; { $paper ->
    [none] escolha margens mais estreitas
   *[other] o livro caberia no papel “{ $paper }”
}
print-gutter = um livro de { $pages } páginas precisa de mais espaço na lombada; uma medianiz de { $millimetres }mm bastaria
print-fewer = algumas páginas têm menos de { $asked } quebra-cabeças, para que tudo fique legível; a primeira é a do quebra-cabeça { $number }
print-not-large = o quebra-cabeça { $number } ocupa a página toda e ainda tem números de só { $points } pontos; letras grandes pedem papel maior ou quebra-cabeças menores
print-page-count = o livro tem { $pages } páginas, e os serviços de impressão sob demanda costumam aceitar só de { $least } a { $most }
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
print-not-written = { $name } não foi gravado, porque parte da entrada não pôde ser lida
print-terminal = um PDF não serve para o terminal; indique um arquivo com -o
print-in-file = { $name }: { $cause }
print-font-unreadable = isto não é uma fonte TrueType ou OpenType com contornos que um PDF possa conter
print-font-licence = a licença desta fonte não permite incorporá-la num PDF
print-cover-is-book = o livro e a capa precisam de um arquivo cada um
print-done = { $name } gravado: { $puzzles ->
    [1] 1 quebra-cabeça
   *[other] { $puzzles } quebra-cabeças
} em { $pages ->
    [1] 1 página
   *[other] { $pages } páginas
}.
print-qr-local = os códigos QR levam a { $url }, que só este computador abre; passe um endereço público em --app-url, ou omita a opção
