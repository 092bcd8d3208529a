undo = Deshacer
redo = Rehacer
erase = Borrar
notes = Notas
fill = Rellenar
hint = Pista
hint-thinking = Pensando…
clear = Vaciar
pencil = Lápiz

pad = Cifras
key-missing = { $digit }, { $missing } por colocar
mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
advice-futoshiki = Pon del 1 al { $top } en cada fila y columna, sin repetir. El signo apunta al menor.
advice-kakuro = Elige una casilla blanca. Cada tramo da su suma, sin repetir cifras.
advice-shikaku = Traza un rectángulo en torno a cada clave. Su número es el área.
advice-notes = Notas activadas: las teclas anotan cifras pequeñas.
advice-several = Este pasatiempo tiene más de una solución. Vale cualquiera.
ending-none = Este pasatiempo no tiene solución: sus datos se contradicen.
keys-digits = Teclado: las flechas mueven, las cifras escriben, Mayús y una cifra hace una nota, Supr borra, N alterna las notas, H da una pista, Ctrl+Z deshace y Ctrl+Y rehace.
keys-patches = Teclado: las flechas mueven, Enter marca una esquina y luego la otra, Mayús y una flecha estira una pieza, Supr la quita, H da una pista, Ctrl+Z deshace y Ctrl+Y rehace.
keys-read = Con un lector de pantalla, X lee la fila, Y la columna, I lo que tienen las líneas o la pieza de la casilla y lo que falta, y L el texto bajo el tablero. Mayús y H retrocede una página de la pista.
refused-no-cell = Elige primero una casilla.
refused-given = Esa cifra es fija: no se cambia.
refused-note = Una casilla con cifra no admite notas.
refused-used-up = Ya están todos los { $digit } en el tablero.
refused-overlap = Se superpondría a otra pieza.
refused-block = Una pieza no puede cubrir un bloque.
refused-no-anchor = Una pieza necesita una clave.
refused-two-anchors = Una pieza contiene una sola clave.
patch-corner = Ahora elige la esquina opuesta.
patch-size = { $width } de ancho, { $height } de alto: { $area ->
    [one] { $area } casilla
   *[other] { $area } casillas
}
patch-wrong-area = La pieza punteada tiene { $has ->
    [one] { $has } casilla
   *[other] { $has } casillas
} y necesita { $needs }.
patch-wrong-shape = La pieza punteada debe ser { $shape ->
    [square] cuadrada
    [tall] más alta que ancha
   *[wide] más ancha que alta
}.
menu-clear = Vaciar el tablero
menu-share-progress = Compartir con mi progreso
menu-checkpoint = Empezar un tanteo
menu-checkpoint-about = Prueba algo y vuelve aquí
menu-pencil = Líneas a lápiz
menu-pencil-about = Anota qué casillas van juntas y por dónde pasa un borde
menu-singles = { $count ->
    [one] Convertir la nota única en cifra
   *[other] Convertir { $count } notas únicas en cifras
}
menu-pause = Pausar
pause-title = En pausa
pause-about = El reloj está detenido.
pause-resume = Seguir
menu-erase-notes = Borrar todas las notas
menu-erase-lines = Borrar las líneas a lápiz
said-marks-erased = Borradas. «Deshacer» las recupera.
patches-left-over = Todas las claves tienen pieza, pero { $count ->
    [one] sobra una casilla
   *[other] sobran { $count } casillas
}. Alguna pieza debe ser mayor.
menu-explain = Explicar la solución
menu-print = Imprimir este pasatiempo
menu-learn = Cómo se juega
link-broken = Puede que el enlace esté cortado. Vuelve a pedirlo, completo.

run-lacks = { $lacks ->
    [one] falta { $lacks }
   *[other] faltan { $lacks }
}
run-cells = en { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
}
run-over = { $over } de más
run-under = { $under } de menos
run-repeats = cifra repetida
run-complete = completo
run-impossible = sin combinación
run-no-sum = sin suma
run-strike = Tachar { $set }

won = ¡Resuelto!
won-alone = Sin pistas y sin errores.
won-reasoned = Bien razonado.
won-helped = Terminado, con algo de ayuda.
won-explained = Terminado tras mirar la solución.
won-lesson = Y eso es todo.
won-all = Ese era el nivel cien.
result-time = Tiempo
result-mistakes = Errores
result-hints = Pistas
result-is-best = Es tu mejor resultado aquí.
result-best = Tu récord: { $figures }
hints = { $count ->
    [one] { $count } pista
   *[other] { $count } pistas
}
next-level = Siguiente nivel
next-daily = { $kind } del día
next-free = Otro más
play-level = Jugar el nivel { $level }
play-again = Jugar de nuevo

board = Tablero de { $kind }, { $rows } por { $cols }
board-about = En el tablero, el signo de interrogación enumera las teclas.
cell-row = Fila { $row }
cell-column = columna { $col }
cell-empty = vacía
cell-given = { $digit }, fija
cell-notes = notas { $notes }
cell-broken = incumple una regla
cell-marked = marcada
cell-mistake = error
cell-smaller = menor que { cell-side }
cell-larger = mayor que { cell-side }
cell-side = { $side ->
    [left] la casilla de la izquierda
    [right] la casilla de la derecha
    [above] la casilla de arriba
   *[below] la casilla de abajo
}
cell-black = negra
cell-run = { $sum ->
    [0] sin suma
   *[other] { $sum }
} { way-name } en { $length ->
    [one] { $length } casilla
   *[other] { $length } casillas
}
cell-block = bloque
cell-anchor = clave { $area ->
    [0] de área desconocida
   *[other] { $area }
}
cell-patch = pieza de { $width } de ancho y { $height } de alto
cell-patch-unfinished = pieza sin terminar de { $width } de ancho y { $height } de alto
said-marked = Casillas marcadas: { $places }.
said-written = { $digit } en { $place }.
said-mistake = Esa cifra no está en la solución.
said-erased = Borrado.
said-undone = Deshecho.
said-redone = Rehecho.
said-cleared = Tablero vaciado. «Deshacer» lo recupera.
said-notes-on = Notas activadas.
said-notes-off = Notas desactivadas.
said-filled = Notas rellenadas.
said-lifted = Pieza quitada.
said-corner-dropped = Esquina desmarcada.

read-smaller = menor que
read-larger = mayor que
read-stretch = { $way ->
    [across] { $count ->
        [1] Columna { $first }
       *[other] Columnas { $first } a { $last }
    }
   *[down] { $count ->
        [1] Fila { $first }
       *[other] Filas { $first } a { $last }
    }
}
read-lacks = { $way ->
    [across] En la fila
   *[down] En la columna
} { $count ->
    [0] no falta nada
   *[other] falta poner { $digits }
}
read-sets = Puede ser { $sets }
read-patch = De { $first } a { $last }
read-open = Por hacer: { $count }. Lo más cercano está en { $place }
