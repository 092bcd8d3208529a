## Places and lists

# In capitals, as a small l reads as 1 or I.
cell-short = L{ $row }C{ $col }
cell-long = linha { $row }, coluna { $col }
list-and = { $others } e { $last }
list-or = { $others } ou { $last }
list-comma = ,{ " " }
full-stop = .
sentence-gap = { " " }

## Names

kind-futoshiki = Futoshiki
kind-kakuro = Kakuro
kind-shikaku = Shikaku
grade-easy = Fácil
grade-medium = Médio
grade-hard = Difícil
grade-expert = Especialista
shape-square = quadrado
shape-tall = alto
shape-wide = largo
# What a run of $length cells can add up to.
sum-range = { $length ->
    [9] sempre { $most }
   *[other] de { $least } a { $most }
}
way-name = { $way ->
    [across] na horizontal
   *[down] na vertical
}

## Malformed puzzles. An error is a clause: no capital, no full stop.

error-on-line = linha { $line }: { $cause }
error-date = “{ $text }” não é uma data; escreva no formato AAAA-MM-DD
error-size = o tabuleiro tem { $rows } de altura e { $cols } de largura; cada lado precisa ir de 1 a { $limit }
error-futoshiki-size = um Futoshiki vai de 3×3 a 9×9; não pode ser { $side }×{ $side }
error-futoshiki-square = um Futoshiki é quadrado, mas este tem { $rows } de altura e { $cols } de largura
error-given = o número dado { $given } na { $place } é grande demais: este tabuleiro vai de 1 a { $side }
error-sign-outside = o sinal entre { $first } e { $second } está fora do tabuleiro
error-sign-apart = o sinal entre { $first } e { $second } liga células que não são vizinhas
error-sign-both-ways = entre { $first } e { $second } há dois sinais, em sentidos opostos
error-white-border = a célula na { $place } é branca, mas a linha de cima e a coluna da esquerda são para as somas
error-no-white = o Kakuro não tem células brancas
error-givens-size = os dígitos dados devem formar uma grade de { $rows } linhas e { $cols } colunas, como o tabuleiro
error-kakuro-given = o { $given } dado ({ $place }) deve ser um dígito de 1 a 9 em uma casa branca
error-run-too-long = a sequência { way-name } a partir da { $place } tem { $length } células; o máximo é 9, pois nenhum número se repete
error-sum-without-run = a soma { $sum } { way-name } ({ $place }) não tem nenhuma célula branca depois dela
error-sum-impossible = a soma { $sum } { way-name } ({ $place }) é impossível: uma sequência de { $length } dá { sum-range }
error-block-outside = o bloco na { $place } está fora do tabuleiro de { $cols }×{ $rows }
error-anchor-outside = a âncora na { $place } está fora do tabuleiro de { $cols }×{ $rows }
error-anchor-on-block = a âncora na { $place } está sobre um bloco
error-two-anchors = há duas âncoras na { $place }
error-area-zero = a âncora na { $place } tem área 0; um retalho tem pelo menos uma célula
error-no-anchors = o Shikaku não tem âncoras

## Violations

violation-repeat = O { $digit } se repete em uma { $line ->
    [row] linha
    [column] coluna
    [across] sequência horizontal
   *[down] sequência vertical
}.
violation-sign = O sinal não foi respeitado: { $small } não é menor que { $large }.
violation-sum-over = Passou: { $sum } { way-name } já soma { $total }.
violation-sum-under = Faltou: { $sum } { way-name } só soma { $total }.
