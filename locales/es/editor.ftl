import-paste = Pega o suelta un pasatiempo
import-formats = Una cuadrícula en texto, un enlace de puzz.link, un ID de Tatham, un archivo pzprv3 o JSON. Pueden ser varios a la vez.
import-file = Elegir archivo
import-empty-file = Ese archivo está vacío o no se puede leer.
import-long = El texto es demasiado largo para mostrarlo aquí.
import-enter = O copia uno del papel
import-kind = Tipo de pasatiempo
import-auto = Auto
import-grid-which-kind = puede ser un Futoshiki sin signos o un Shikaku; elige el tipo abajo
import-grid-areas = si es un Shikaku, sus áreas suman { $total }, pero sus casillas, { $cells }; revisa los números o elige el tipo abajo
import-grid-unsolvable = si es un Shikaku, sus piezas no encajan y quizá falte una fila; revisa la cuadrícula o elige el tipo abajo
import-more-errors = { $count ->
    [one] Hay otro que no se puede leer.
   *[other] Hay otros { $count } que no se pueden leer.
}
import-count = { $count ->
    [one] { $count } pasatiempo
   *[other] { $count } pasatiempos
}
import-cut = El texto sigue. Solo se muestran sus primeros { $count } pasatiempos.
import-earlier = Pasatiempos anteriores
import-later = Pasatiempos siguientes
import-print-all = Imprimirlos como libro
import-merged = Añadido a tu partida en pausa de este tablero. «Deshacer» lo quita.

import-steps = Pasos
import-print = Imprimir
import-edit = Editar

verdict-waiting = Comprobando…
verdict-none = Sin solución
verdict-one = Solución única
verdict-several = Varias soluciones
verdict-unknown = Sin decidir
verdict-one-about = Los datos concuerdan y no dejan nada abierto.
verdict-several-about = Dos de ellas difieren en { $count ->
    [one] la casilla marcada
   *[other] las { $count } casillas marcadas
}, a partir de { $cell }. Quizá falte ahí un dato.
verdict-unknown-about = La búsqueda terminó sin poder decidirlo. Aun así, puedes jugarlo.
verdict-other-mends = O bien:
verdict-no-sum = { $count ->
    [one] El tramo que sigue a { $cell } no tiene suma.
   *[other] { $count } tramos no tienen suma; el primero sigue a { $cell }.
}
verdict-needs-givens = Con las cifras que contiene, tiene solución única. ¿Vienen impresas en el pasatiempo?
verdict-mark-printed = Marcarlas como impresas
verdict-techniques = Técnicas necesarias: { $names }.
verdict-grid = Las sumas cuadrarían { $ifs }.
verdict-if-colour = si { $count ->
    [one] la casilla { $cells } fuera { $colour ->
        [black] negra
       *[white] blanca
    }
   *[other] las casillas { $cells } fueran { $colour ->
        [black] negras
       *[white] blancas
    }
}

edit-title = Editor
edit-steps = Pasos del editor
edit-step-grid = Tablero
edit-step-clues = Datos
edit-step-progress = Progreso
edit-step-check = Revisar
edit-clear = Empezar de cero
edit-replaced = «Deshacer» recupera tu borrador anterior.
edit-symmetry = Simetría
edit-symmetry-none = Ninguna
edit-symmetry-turn = Giro
edit-symmetry-mirror = Espejo
edit-sort = ¿Esta cifra viene impresa o es tuya?
edit-sort-printed = Impresa
edit-sort-own = Mía
edit-given = Si esta casilla trae una cifra impresa, escríbela.
edit-no-notes = Podrás hacer notas al jugar.
edit-mend = Toca un dato para cambiarlo.
edit-advice-grid = { $kind ->
    [kakuro] Cuenta también la primera fila y columna. Luego marca las casillas negras.
   *[other] Indica el tamaño de la cuadrícula impresa.
}
edit-advice-clues = { $kind ->
    [futoshiki] Cifra: toca su casilla. Signo: desliza hacia donde apunta.
    [kakuro] Toca una suma y escríbela.
   *[shikaku] Toca una casilla y escribe su número.
}
edit-advice-progress = { $kind ->
    [shikaku] Traza las piezas que ya tienes.
   *[other] Añade las cifras que ya tienes.
}
edit-sum = { $way ->
    [across] Horizontal
   *[down] Vertical
}, { $length ->
    [one] { $length } casilla
   *[other] { $length } casillas
}: { sum-range }
edit-sum-at = { $place }. { $sum }
edit-sum-impossible = { $sum } es imposible: un tramo de { $length } suma { sum-range }.
edit-run-too-long = Un tramo de { $length } es demasiado largo: falta una casilla negra.
edit-sums-left = { $count ->
    [one] Falta { $count } suma
   *[other] Faltan { $count } sumas
}
edit-areas-left = Casillas contadas: { $total } de { $cells }
edit-mend-grid = Toca la casilla marcada para cambiar su color.
edit-sum-to-mend = Corregir el { $sum } en { $cell }
edit-areas-open = Casillas contadas: { $total } de { $cells }, y { $count } «?»
edit-colour = Negra o blanca
edit-fill = Crear sumas para este diseño
edit-not-filled = No se crearon sumas: { $cause }.
edit-fill-gave-up = No se encontraron sumas a tiempo. Divide las zonas blancas más grandes e inténtalo de nuevo.
edit-pick-sum = Elige primero una suma.
edit-border = La primera fila y la primera columna son siempre negras, para las sumas.
edit-no-gap = El tablero termina por ese lado.
edit-skip = Siguiente suma
edit-unknown = Área desconocida
edit-shape = Siguiente forma
edit-block = Bloque
edit-sign-0 = Menor que la casilla de la derecha
edit-sign-1 = Mayor que la casilla de la derecha
edit-sign-2 = Menor que la casilla de abajo
edit-sign-3 = Mayor que la casilla de abajo
edit-cell-clashes = en conflicto
edit-cell-differs = cambia según la solución
edit-keys-futoshiki = Teclado: las flechas mueven, las cifras escriben, < y > ponen el signo de la derecha, A y V el de abajo, Supr borra, H da una pista.
edit-keys-kakuro = Teclado: las flechas mueven, Enter vuelve negra una casilla o pasa a su otra suma, las cifras escriben, la coma salta una suma, Supr borra, H da una pista.
edit-keys-shikaku = Teclado: las flechas mueven, las cifras y ? escriben, S, T y W dan forma cuadrada, alta o ancha, B pone un bloque, Enter marca las esquinas de una pieza, Supr borra, H da una pista.
