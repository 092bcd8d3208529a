technique-naked-single = Única cifra
technique-naked-single-about = Si una casilla solo admite una cifra, esa es la suya.
technique-hidden-single = Único lugar
technique-hidden-single-about = Si una cifra solo cabe en una casilla de una fila o columna, va ahí.
technique-sign = Mayor y menor
technique-sign-about = Un signo mantiene la casilla menor por debajo del máximo de la mayor, y a la inversa.
technique-sign-chain = Cadena de signos
technique-sign-chain-about = En una cadena de signos, cada casilla vale al menos uno más que la anterior.
technique-naked-pair = Pareja cerrada
technique-naked-pair-about = Dos casillas alineadas que solo admiten las mismas dos cifras se las quitan al resto de la línea.
technique-hidden-pair = Pareja oculta
technique-hidden-pair-about = Dos cifras que solo caben en las mismas dos casillas de una fila o columna excluyen allí las demás.
technique-naked-set = Grupo cerrado
technique-naked-set-about = Tres o cuatro casillas alineadas que se reparten otras tantas cifras se las quitan al resto de la línea.
technique-hidden-set = Grupo oculto
technique-hidden-set-about = Tres o cuatro cifras que solo caben en otras tantas casillas de una fila o columna excluyen allí las demás.
technique-fish = Pez
technique-fish-about = Si en varias filas una cifra solo cabe en otras tantas columnas, ninguna otra fila la lleva allí; lo mismo con las columnas.
technique-last-cell = Última casilla
technique-last-cell-about = La última casilla vacía de un tramo lleva lo que le falta al tramo.
technique-crossing = Sumas cruzadas
technique-crossing-about = Cada casilla lleva una cifra que sirva a sus dos tramos.
technique-combinations = Combinaciones
technique-combinations-about = Las casillas de un tramo solo admiten cifras de las combinaciones que dan su suma.
technique-needed-digit = Cifra necesaria
technique-needed-digit-about = Una cifra imprescindible para un tramo va en la única casilla que la admite.
technique-pair = Dos casillas, una suma
technique-pair-about = Si dos casillas forman una suma, lo que admite una decide lo que admite la otra.
technique-notes-combinations = Menos combinaciones
technique-notes-combinations-about = Lo que admiten las casillas de un tramo descarta algunas de sus combinaciones.
technique-high-low = Máximo y mínimo
technique-high-low-about = El máximo y el mínimo que pueden sumar las demás casillas de un tramo ponen límites a esta.
technique-arrangement = Encajar un tramo
technique-arrangement-about = Una cifra solo vale si permite completar el resto del tramo.
technique-sum-difference = Diferencia de sumas
technique-sum-difference-about = Suma una zona en horizontal y en vertical: la diferencia está en las casillas que sobresalen.
technique-only-shape = Única forma
technique-only-shape-about = Una clave con un solo rectángulo posible debe ocuparlo.
technique-only-owner = Única clave
technique-only-owner-about = Si solo una clave alcanza una casilla, esa casilla es suya.
technique-common-cells = Casillas comunes
technique-common-cells-about = Las casillas comunes a todos los rectángulos de una clave quedan cerradas a las demás.
technique-stranded-cell = Casilla aislada
technique-stranded-cell-about = Ningún rectángulo puede dejar una casilla fuera del alcance de todas las claves.
technique-contradiction = Suposición
technique-contradiction-about = Supón una jugada y sigue sus consecuencias: si se incumple una regla, la jugada era errónea.

## A row, column, run or anchor may start with “el”, so “de” and “a” never stand before one.

step-group-at = { $apart ->
    [yes] {" "}de { $at }
    [letter] {" "}({ $at })
   *[no] {""}
}
step-group = { $way ->
    [row] la fila { $label }
    [column] la columna { $label }
   *[other] { $label ->
        [0] el tramo { way-name }
       *[other] el { $label } { way-name }
    }{ step-group-at }
}
step-group-opening = { $way ->
    [row] La fila { $label }
    [column] La columna { $label }
   *[other] { $label ->
        [0] El tramo { way-name }
       *[other] El { $label } { way-name }
    }{ step-group-at }
}
step-digit-range = del { $least } al { $most }
step-clauses = { $first }; { $second }
step-cell-is = en { $cells } va el { $digits }
step-cells-only = { $cells } solo { $count ->
    [one] admite
   *[other] admiten
} { $digits }
step-cells-not = { $cells } no { $count ->
    [one] admite
   *[other] admiten
} { $digits }

step-so = Así, { $what }.
step-so-placed = Así, { $cell } es { $digit }.
step-already = { $cell } ya es { $digit }.
step-could-be = ¿Podría { $cell } ser { $digits }?
step-so-far = Por ahora, { $cell } puede ser { $digits }.
step-narrowed-earlier = Ya sabemos que { $cell } es { $digits }.
step-excluded-earlier = Ya descartamos { $digits } en { $cell }.
step-seen = { $cells } no { $count ->
    [one] admite { $digits } (ya en su { $lines ->
        [row] fila
        [column] columna
        [across] tramo horizontal
        [down] tramo vertical
       *[both] fila o columna
    })
   *[other] admiten { $digits } (ya en sus { $lines ->
        [row] filas
        [column] columnas
        [across] tramos horizontales
        [down] tramos verticales
       *[both] filas o columnas
    })
}.
step-seen-in-lines = Cada { $digits } colocado se descarta en su fila y columna.
step-seen-in-runs = Cada { $digits } colocado se descarta en sus tramos.
step-group-has = { step-group-opening } ya contiene { $digits }.
step-in-group = En { step-group }, { $what }.
step-no-home-crossed = El { $digit } no cabe en { $crossed }, { step-no-home-because }.
step-no-home-shown = Ya descartamos el { $digit } en { $shown }.
step-no-home-because = { $count ->
    [one] { $way ->
        [row] cuya columna
        [column] cuya fila
       *[other] cuyo otro tramo
    } ya lo tiene
   *[other] { $way ->
        [row] cuyas columnas
        [column] cuyas filas
       *[other] cuyos otros tramos
    } ya lo tienen
}
step-naked-set = En { step-group }, las casillas { $cells } solo admiten { $digits }, así que acaparan esas cifras.

step-line-needs = { step-group-opening } necesita un { $digit }.
step-hidden-set = En { step-group }, las cifras { $digits } solo caben en { $cells }, así que ocupan esas casillas.
step-fish-rows = En las filas { $lines }, el { $digit } solo cabe en las columnas { $crossing }.
step-fish-columns = En las columnas { $lines }, el { $digit } solo cabe en las filas { $crossing }.
step-fish-uses-columns = Así, esas filas acaparan los { $digit } de esas columnas.
step-fish-uses-rows = Así, esas columnas acaparan los { $digit } de esas filas.
step-signs-alone = { $count ->
    [one] Según el signo, { $cells } es { $way ->
        [above] mayor
       *[below] menor
    } que { $others }.
   *[other] Según los signos, { $cells } son { $way ->
        [above] mayores
       *[below] menores
    } que alguna vecina.
}
step-signs = { $count ->
    [one] Según el signo, { $cells } es { $way ->
        [above] mayor
       *[below] menor
    } que { $others }, que vale { $bound }.
   *[other] Según los signos, { $cells } son { $way ->
        [above] mayores
       *[below] menores
    } que { $others }, que valen { $bound }.
}
step-sign-link = { $cell } { $way ->
    [above] >
   *[below] <
} { $rest }
step-sign-chain = Los signos dan { $chain }, y { $other } vale { $bound }.
step-so-bounds = Así, { $count ->
    [one] { $cells } vale
   *[other] esas { $count } casillas valen
} { $bound }.
step-bound-exactly = { $digit }
step-bound-at-least = al menos { $digit }
step-bound-at-most = como máximo { $digit }

step-run-whole = { step-group-opening } en { $count ->
    [one] una casilla
   *[other] { $count } casillas
} { $what }.
step-run-rest = { step-group-opening } aún necesita { $lacking } en { $count ->
    [one] una casilla
   *[other] { $count } casillas
}: { $what }.
step-run-is = { step-group-opening } debe ser { $sets }.
step-rest-is = { step-group-opening } aún necesita { $lacking }, es decir, { $sets }.
step-sets-are = debe ser { $sets }
step-sets-use = solo puede usar { $digits }
step-sets-avoid = no puede usar { $digits }
step-sets-with = solo puede usar { $digits } en { $sets }
step-so-combinations = Así, sus casillas solo conservan las cifras que encajan.
step-keep-combinations = Deja solo las cifras de las combinaciones para { $runs }.
step-try-ways = Repasa las formas de completar { step-group } con lo que aún admiten sus casillas.
step-compare-sums = Compara las sumas horizontales de { $across } con las verticales de { $down }.
step-each-has = Todas llevan el { $digit }.
step-sets-all-have = debe incluir el { $digit }
step-then-whole = Entonces su suma, en { $count ->
    [one] una casilla
   *[other] { $count } casillas
}, { $what }.
step-then-rest = Entonces el resto, { $lacking } en { $count ->
    [one] una casilla
   *[other] { $count } casillas
}, { $what }.
step-no-cell-takes = ninguna casilla vacía admite { $digits }
step-only-cell = { step-group-opening } solo tiene una casilla: { $cell } es { $digit }.
step-last-cell = { step-group-opening } ya suma { $total }, así que su última casilla, { $cell }, es { $digit }.
step-so-shared = Así, su casilla común, { $cell }, es { $digit }.
step-pair-whole = { $first } y { $second } forman { step-group }.
step-pair-rest = { $first } y { $second } suman { $total }, lo que aún necesita { step-group }.
step-pair-not-equal = No pueden valer ambas { $digit }.
step-others-at-most = { $cells } suman como máximo { $terms } = { $total }
step-others-at-least = { $cells } suman al menos { $terms } = { $total }
step-lacks-and = { step-group-opening } aún necesita { $lacking }, y { $what }.
step-leaves-bound = Eso deja { $bound } para { $cell }.
step-others-make = { $cells } solo pueden formar { $sets }
step-leaves-unrepeated = Eso deja { $bound } para { $cell }, pues { $repeated } repetiría una cifra.
step-leaves-sum = Eso deja { $rest } en { $count } casillas: { $what }.
step-with-sets = Con { $sets }, { $what }.
step-cells-take = { $cells } { $count ->
    [one] acapara el
   *[other] acaparan
} { $digits }
step-cells-short = { $cells } solo tienen { $digits } para repartirse
step-nothing-fits = nada cabe en { $cell }
step-only-home = solo { $cell } admite el { $digit }
step-run-lacks = { step-group-opening } necesita { $lacking } en { $count } casillas.
step-with-at-most = Con { $digits } en { $cell }, suman como máximo { $terms } = { $total }.
step-with-at-least = Con { $digits } en { $cell }, suman al menos { $terms } = { $total }.
step-area-across = { $count ->
    [one] El tramo horizontal{ step-group-at } necesita
   *[other] Los tramos horizontales{ step-group-at } necesitan
} { $total }.
step-area-down = { $count ->
    [one] El tramo vertical{ step-group-at } necesita
   *[other] Los verticales{ step-group-at } necesitan
} { $total }.
step-area-one = Comparten todas las casillas vacías salvo { $cell }, que vale entonces { $difference }.
step-area-sum = Comparten todas las casillas vacías salvo { $first } y { $second }, que suman { $difference }.
step-area-equal = Comparten todas las casillas vacías salvo { $first } y { $second }, que deben ser iguales.
step-area-more = Comparten todas las casillas vacías salvo { $first } y { $second }: { $first } supera a { $second } en { $difference }.
step-other-cell = Pero { $what }.

step-anchor = { $area }{ step-group-at }
step-the-anchor = el { $anchor }
step-span = { $first }–{ $last }
step-only-shape = Solo un { $shape ->
    [square] cuadrado
    [tall] rectángulo alto
    [wide] rectángulo ancho
   *[any] rectángulo
} { $why ->
    [anchors] le sirve al { $anchor } sin salirse del tablero ni incluir otra clave.
    [blocks] le sirve al { $anchor } sin salirse del tablero ni incluir otra clave o un bloque.
    [patches] le queda al { $anchor }: cualquier otro chocaría con una pieza.
   *[earlier] le queda al { $anchor } tras los pasos anteriores.
}
step-only-reaches = Solo el { $anchor } alcanza { $cell }.
step-so-owned = Así, su pieza debe cubrir esa casilla.
step-so-all-owned = Así, cada casilla pertenece a la clave que la alcanza.
step-always-covers = Todos los rectángulos posibles del { $anchor } cubren { $cells }.
step-so-closed = Así, { $anchors } no { $losers ->
    [one] puede
   *[other] pueden
} ocupar { $count ->
    [one] esa casilla
   *[other] esas casillas
}.
step-so-all-closed = Así, ninguna otra clave puede ocupar esas casillas.
step-reached-through = Todo rectángulo que alcanza { $cell } cubre también { $cells }.
step-so-not-stranded = Así, { $anchors } no { $losers ->
    [one] puede
   *[other] pueden
} ocupar { $cells } sin { $cell }: esa casilla quedaría aislada.
step-one-rectangle-left = Al { $anchor } le queda un solo rectángulo.
step-patch-is = Su pieza es { $patch }, de { $width }×{ $height }.
step-patch-is-cell = Su pieza es solo la casilla { $patch }.
step-overlaps = El rectángulo { $patch } choca con la pieza del { $anchor }.
step-misfit = Una pieza contiene una clave, con su área y su forma, y ningún bloque. El rectángulo { $patch } no lo cumple.

step-suppose-digit = Supón que { $cell } es { $digit }.
step-suppose-patch = Supón que el { $anchor } ocupa { $span }.
step-suppose-then = Entonces { $what }.
step-by-sign = { $cell } es { $way ->
    [above] mayor
   *[below] menor
} que { $other }, luego { $what }.
step-by-repeat = { step-group-opening } ya contiene { $digits }, luego { $what }.
step-by-home = { step-group-opening } necesita el { $digit }, que ahora solo cabe en { $cell }.
step-by-sum = Para completar { step-group }, { $what }.
step-by-rest = { $cell } no admite { $digit }: { step-group } necesitaría además { $sets }, que no encaja.
step-by-set = En { step-group }, { $cells } acaparan { $digits }, luego { $what }.
step-forced-patch = al { $anchor } solo le queda { $span }
step-forced-patch-to-reach = solo el rectángulo { $span }, del { $anchor }, puede cubrir { $cell }
step-forced-cells = el { $anchor } debe cubrir { $cells }
step-forced-together = la pieza sobre { $cell } debe cubrir también { $cells }
step-broken-sign = Pero entonces { $smaller } no puede ser menor que { $larger }, y eso incumple su signo.
step-broken-empty = Pero entonces no queda ninguna cifra para { $cell }.
step-broken-twice = Pero entonces { step-group } repite el { $digit }.
step-broken-cell = Pero entonces { step-group } no deja cifras para { $cell }.
step-broken-no-home = Pero entonces { step-group } no tiene lugar para el { $digit } que necesita.
step-broken-total = Pero entonces { step-group } suma { $total }.
step-broken-full = Pero entonces { step-group } alcanza { $total } antes de completarse.
step-broken-last = Pero entonces { step-group } necesita { $lacking } en { $cell }, donde no cabe.
step-broken-sum = Pero entonces ninguna combinación para { step-group } encaja en sus casillas.
step-broken-whole = Pero entonces { step-group } falla: { $what }.
step-broken-rest = Pero { step-group } aún necesita { $lacking }, y { $what }.
step-broken-with = con { $sets }, { $what }
step-broken-crowded = Pero entonces, en { step-group }, { $cells } solo tienen { $digits } para repartirse.
step-broken-starved = Pero entonces el { $anchor } se queda sin espacio.
step-broken-stranded = Pero entonces ningún rectángulo puede cubrir { $cell }.
step-rectangle-out = Así, el { $anchor } no puede ocupar { $span }.

step-hint-needs-digits = el progreso tiene piezas, pero este pasatiempo lleva cifras
step-hint-needs-patches = el progreso tiene cifras, pero este pasatiempo lleva piezas
step-hint-other-size = el progreso es de { $cols }×{ $rows }, pero el tablero es de { $width }×{ $height }
step-hint-black-cell = el progreso tiene una cifra en la { $place }, que es una casilla negra
step-hint-no-such-digit = el progreso tiene un { $digit } en la { $place }, pero este tablero admite del 1 al { $most }
step-hint-patch-outside = la pieza de la { $place } está vacía o no cabe en el tablero
step-hint-off-board = la jugada de la { $place } está fuera del tablero
step-review-unsolvable = el pasatiempo no tiene solución, así que ninguna jugada es correcta

clash-given = el { $digit } en { $cell }
clash-sign = el signo { $smaller } < { $larger }
clash-sum = el { $sum } { $way ->
    [across] horizontal
   *[down] vertical
} en { $cell }
clash-anchor = el { $anchor }
clash-bare = la casilla { $cell }
clash-totals = Las sumas horizontales dan { $across }, pero las verticales dan { $down }; los dos totales deben coincidir.
clash-totals-of-area = En la zona blanca que empieza en { $cell }, las sumas horizontales dan { $across }, pero las verticales dan { $down }; los dos totales deben coincidir.
clash-areas = Los números suman { $total }, pero el tablero tiene { $cells ->
    [one] una casilla
   *[other] { $cells } casillas
} que cubrir.
clash-areas-short = Algún número es demasiado pequeño, o falta una clave.
clash-areas-and-open = Los números suman { $total }, y cada «?» necesita además una casilla, pero el tablero solo tiene { $cells } que cubrir.
clash-clues = Estos datos no pueden ser todos correctos: { $clues }.
clash-cover = No hay piezas que sirvan para todo esto a la vez: { $clues }.
clash-no-fit = Ningún rectángulo sirve para { $clues }.
clash-no-reach = Ninguna clave alcanza { $cell }.
clash-region = Los datos se contradicen en algún punto entre { $first } y { $last }.
clash-somewhere = Los datos se contradicen, pero no en un solo lugar: puede haber más de un descuido.
clash-mend = Tendría solución { $ifs }.
clash-mend-many = Hay muchas formas de darle solución con un solo cambio: por ejemplo, { $ifs }.
clash-if-number = si { $clue } fuera { $number }
clash-if-moved = si { $clue } estuviera en { $cell }
clash-if-turned = si { $clue } apuntara al otro lado
clash-if-shape = si { $clue } fuera { $shape ->
    [square] cuadrado
    [tall] alto
   *[wide] ancho
}

difficulty-graded = { $grade }, con un índice de dificultad de { $rating }.
difficulty-rated = Su índice de dificultad es { $rating }.
difficulty-depth = Su profundidad es { $depth }, y su longitud, { $length ->
    [one] un paso
   *[other] { $length } pasos
}.

cli-legend = { $cell } significa { $place }.
cli-idea = La idea: { $technique }.
cli-ending-solved = El tablero está completo.
cli-ending-stuck = Ninguna técnica permite avanzar desde aquí.
cli-ending-undecided = Aquí se agotó el tiempo. Amplíalo con --time-limit.
cli-ending-multiple = No se puede demostrar nada más: el pasatiempo tiene varias soluciones.
cli-ending-none = El pasatiempo no tiene solución.
cli-wrong-digit = El { $digit } en { $cell } está mal. Bórralo primero.
cli-wrong-patch = La pieza de { $first } a { $last } está mal. Quítala primero.
cli-guess = Ninguna demostración breve descarta esa jugada desde aquí, así que fue una apuesta.
cli-review-digit = { $digit } en { $cell }
cli-review-proved = { $played }: jugada demostrada ({ $technique }).
cli-review-leap = { $played }: jugada correcta, pero no encontramos una demostración breve.
cli-review-wrong = { $played }: jugada errónea.
cli-review-undecided = { $played }: se agotó el tiempo.
cli-review-summary = Demostradas: { $proved }. Saltos: { $leaps }. Erróneas: { $wrong }.
cli-review-no-moves = no hay jugadas que repasar: ponlas en «moves», en el orden en que se hicieron
