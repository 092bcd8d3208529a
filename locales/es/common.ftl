cell-short = F{ $row }C{ $col }
cell-long = fila { $row }, columna { $col }
list-and = { $others } { $initial ->
    [I] e
   *[other] y
} { $last }
list-or = { $others } { $initial ->
    [8] u
   *[other] o
} { $last }
list-comma = ,{ " " }
full-stop = .
sentence-gap = { " " }

kind-futoshiki = Futoshiki
kind-kakuro = Kakuro
kind-shikaku = Shikaku
grade-easy = Fácil
grade-medium = Medio
grade-hard = Difícil
grade-expert = Experto
shape-square = cuadrada
shape-tall = alta
shape-wide = ancha
sum-range = { $length ->
    [9] siempre { $most }
   *[other] de { $least } a { $most }
}
way-name = { $way ->
    [across] horizontal
   *[down] vertical
}

error-on-line = línea { $line }: { $cause }
error-date = «{ $text }» no es una fecha; escríbela como AAAA-MM-DD
error-size = el tablero mide { $rows } de alto y { $cols } de ancho; cada lado debe medir de 1 a { $limit }
error-futoshiki-size = un Futoshiki va de 3×3 a 9×9; no puede ser de { $side }×{ $side }
error-futoshiki-square = un Futoshiki tiene tantas filas como columnas, pero este mide { $rows } de alto y { $cols } de ancho
error-given = la cifra fija { $given } de la { $place } es demasiado grande: este tablero admite del 1 al { $side }
error-sign-outside = el signo entre la { $first } y la { $second } está fuera del tablero
error-sign-apart = el signo entre la { $first } y la { $second } une casillas que no son vecinas
error-sign-both-ways = entre la { $first } y la { $second } hay dos signos, en sentidos opuestos
error-white-border = la casilla de la { $place } es blanca, pero la primera fila y la primera columna son para las sumas
error-no-white = el Kakuro no tiene casillas blancas
error-givens-size = las cifras fijas deben formar una cuadrícula de { $rows } filas y { $cols } columnas, como el tablero
error-kakuro-given = el valor fijo { $given } de la { $place } debe ser una cifra del 1 al 9 en una casilla blanca
error-run-too-long = el tramo { way-name } desde la { $place } tiene { $length } casillas; el máximo es 9, pues ninguna cifra se repite
error-sum-without-run = a la suma { $sum } { way-name } de la { $place } no le sigue ninguna casilla blanca
error-sum-impossible = la suma { $sum } { way-name } de la { $place } es imposible: un tramo de { $length } suma { sum-range }
error-block-outside = el bloque de la { $place } está fuera del tablero de { $cols }×{ $rows }
error-anchor-outside = la clave de la { $place } está fuera del tablero de { $cols }×{ $rows }
error-anchor-on-block = la clave de la { $place } está sobre un bloque
error-two-anchors = hay dos claves en la { $place }
error-area-zero = la clave de la { $place } tiene área 0; una pieza tiene al menos una casilla
error-no-anchors = el Shikaku no tiene claves

violation-repeat = El { $digit } se repite en { $line ->
    [row] una fila
    [column] una columna
    [across] un tramo horizontal
   *[down] un tramo vertical
}.
violation-sign = El signo no se cumple: { $small } no es menor que { $large }.
violation-sum-over = Se pasa: el { $sum } { way-name } ya suma { $total }.
violation-sum-under = No llega: el { $sum } { way-name } solo suma { $total }.
