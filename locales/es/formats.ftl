read-nothing = aquí no hay ningún pasatiempo
read-several = aquí empieza un segundo pasatiempo, pero solo se espera uno
read-stray = «{ $text }» no es un pasatiempo: se esperaba una cuadrícula, JSON, un enlace o un ID de partida
read-site = «{ $text }» no es un pasatiempo que se pueda leer: valen los enlaces de puzz.link y sus réplicas, de Unequal y Rectangles de Simon Tatham, y de Quadrille; escribe la cuadrícula o usa una captura de pantalla
read-binary = esto no es texto; guarda el pasatiempo como texto sin formato o CSV, en UTF-8
read-encoding = este texto no está en UTF-8; guarda el archivo en UTF-8 (en una hoja de cálculo, como «CSV UTF-8»)
read-too-long = un pasatiempo puede ocupar 4 MB como máximo, y este ocupa más
read-file-too-long = este archivo supera el límite de 4 MB
read-failed = error al leer: { $cause }
read-unknown-kind = «{ $name }» no es un tipo de pasatiempo conocido; usa futoshiki, kakuro o shikaku
read-genre = este pasatiempo es de tipo «{ $name }»; solo se pueden leer Futoshiki, Kakuro y Shikaku
read-other-kind = esto es un { $found }, no un { $expected }
read-area = el área { $area } de la { $place } es mayor que cualquier tablero
read-sum = la suma { $sum } de la { $place } es imposible: el máximo es 45
read-entry = el valor { $digit } de la { $place } no es una cifra
read-kakuro-cell = «{ $text }» ({ $place }) no es una casilla de Kakuro; escribe . para las blancas, # para las negras y las sumas como vertical\horizontal, por ejemplo 17\4

json-syntax = el JSON está mal formado en el carácter { $column } ({ $detail })
json-cut-off = el JSON se corta antes del final
json-open-array = la lista JSON que se abre aquí no se cierra
json-missing = falta el campo «{ $field }»
json-several-links = este objeto JSON tiene enlaces a varios pasatiempos; dale a cada uno su propio objeto o línea
json-foreign = este JSON no tiene «kind», ni tabla de casillas, ni enlace a un pasatiempo; se esperaba un objeto como {"{"}"kind": "shikaku", "rows": 1, "cols": 2, "anchors": [{"{"}"row": 0, "col": 0, "area": 2{"}"}]{"}"}
json-type = «{ $field }» debe ser { $field ->
    [kind] futoshiki, kakuro o shikaku, entre comillas
    [givens] una lista de filas de cifras, con 0 en las casillas vacías
    [less] una lista de signos, cada uno [fila, columna, fila, columna], contando desde 0
    [cells] una lista de filas de cadenas, como "." y "#"
    [anchors] una lista de claves como {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"}, contando desde 0
    [blocks] una lista de casillas, cada una [fila, columna], contando desde 0
    [progress] una lista de filas de cifras o, en un Shikaku, de [fila, columna, alto, ancho]
    [moves] una lista de [fila, columna, cifra] o, en un Shikaku, de [fila, columna, alto, ancho]
   *[other] un número entero mayor que 0
}
json-rows = «{ $field }» tiene { $found ->
    [one] 1 fila
   *[other] { $found } filas
} en vez de { $expected }
json-row = la fila { $row } de «{ $field }» tiene { $found ->
    [one] 1 casilla
   *[other] { $found } casillas
} en vez de { $expected }
json-outside = { $field ->
    [less] el signo
    [anchors] la clave
    [blocks] el bloque
    [moves] la jugada
   *[progress] la pieza
} { $item } de «{ $field }» no está en el tablero
json-shape = la clave de la { $place } tiene la forma «{ $name }»; usa square, tall o wide
json-anchor-field = una clave tiene el campo desconocido «{ $name }»; sus campos son row, col, area y shape

grid-missing = a este encabezado no le sigue ninguna cuadrícula
grid-rows = la cuadrícula supera el límite de { $limit } filas
grid-columns = la cuadrícula supera el límite de { $limit } columnas
grid-ragged = la fila { $row } tiene { $found ->
    [one] 1 casilla
   *[other] { $found } casillas
} en vez de { $expected }
grid-size = aquí se indica el tamaño { $size }, pero la cuadrícula de abajo mide { $cols } de ancho y { $rows } de alto
grid-which-kind = esta cuadrícula es ambigua: puede ser un Futoshiki sin signos o un Shikaku; indica el tipo en una línea encima o con --kind
grid-areas = si es un Shikaku, sus áreas suman { $total }, pero sus casillas, { $cells }; revisa los números, o indica el tipo en una línea encima o con --kind
grid-unsolvable = si es un Shikaku, sus piezas no encajan y quizá falte una fila; revisa la cuadrícula, o indica el tipo en una línea encima o con --kind
grid-gap = la cuadrícula es ambigua: tiene un hueco que puede ser un descuido o el comienzo de otro pasatiempo; quita el hueco o ponle un título a cada pasatiempo
grid-which-colour = la casilla vacía de la { $place } es ambigua: puede ser blanca o negra; escribe . en las blancas o # en las negras
grid-header-or-row = esta línea es ambigua: puede ser el tamaño o la primera fila, y las áreas no lo aclaran; escribe el tamaño como «Shikaku 2x3», con las columnas primero
grid-margin = la cuadrícula es ambigua: sus filas o columnas vacías pueden ser casillas o margen; escribe . en las casillas vacías
grid-run-together = no se distinguen las casillas; sepáralas con espacios
grid-cell = «{ $text }» ({ $place }) no es una casilla de ningún pasatiempo; escribe . para las vacías, # para las negras y las sumas de un Kakuro como vertical\horizontal, por ejemplo 17\4
grid-shikaku-cell = «{ $text }» ({ $place }) no es una casilla de Shikaku; escribe . para las vacías, # para los bloques y las claves como 6, 6t o ?
grid-futoshiki-cell = «{ $text }» ({ $place }) no es una casilla de Futoshiki; escribe una cifra, o . si está vacía
grid-line = «{ $text }» no es una fila de casillas ni una línea de signos
grid-left-over = «{ $text }» no forma parte de la cuadrícula de arriba ni empieza otro pasatiempo; corrígelo o, si es un comentario, empieza la línea con //
grid-list = se esperaba una lista de filas, cada una con su lista de casillas, como [[2, 0], [0, 2]]
grid-no-signs = este Futoshiki no tiene signos, y sus cifras fijas faltan o se repiten; para leerlo tal cual, escribe encima «Futoshiki { $side }x{ $side }»
grid-sign-at-end = el signo { $text } junto a la { $place } solo tiene casilla a un lado
grid-sign-in-row = el signo { $text } junto a la { $place } debe ir en su propia línea, entre dos filas
grid-sign-outside = estos signos no están entre dos filas
grid-sign-astray = el signo { $text } del carácter { $position } es ambiguo: alinéalo con las casillas de arriba y de abajo
grid-sign-tabs = estos signos son ambiguos: sus columnas dependen del ancho del tabulador; alinéalos con espacios
grid-sign-list = «{ $text }» no es una lista de signos; escríbelos como r1c2 < r1c3 (r es la fila y c la columna), contando desde 1
grid-sign-sheet = aquí deben alternarse casillas y huecos, con < y > entre columnas, y ^ y v entre filas
grid-progress = «{ $text }» no es una jugada de este tablero; escribe las jugadas como { $example }
grid-progress-below = la línea de progreso va encima de su cuadrícula

code-damaged = el enlace está dañado o cortado
code-newer = el enlace se creó con una versión más reciente de Quadrille
link-size = el enlace no indica el tamaño; se esperaba TIPO/COLUMNAS/FILAS/CONTENIDO
link-short = el enlace termina antes de llenar el tablero; quizá esté cortado
link-long = el enlace contiene más de lo que cabe en un tablero de su tamaño
link-character = «{ $text }» no significa nada en este enlace o ID de partida
tatham-seed = «{ $id }» es una semilla aleatoria, que solo su propio programa puede convertir en pasatiempo; usa el ID de partida, que lleva dos puntos
tatham-adjacent = este es el modo Adjacent de Unequal, que no es Futoshiki
tatham-save = la partida guardada está dañada o cortada
tatham-length = el ID de partida describe { $found ->
    [one] 1 casilla
   *[other] { $found } casillas
}, pero un tablero de { $cols }×{ $rows } tiene { $expected }
tatham-item = «{ $text }» ({ $place }) no es un número seguido de U, R, D o L
tatham-edge = «{ $text }» ({ $place }) tiene un signo que apunta fuera del tablero
pzpr-short = el archivo pzprv3 termina antes que su tablero
pzpr-size = «{ $text }» no es un número de filas o columnas
pzpr-cell = «{ $text }» ({ $place }) no significa nada en un archivo pzprv3

format-name = { $format ->
    [url] un enlace de puzz.link
    [tatham] un ID de partida de Tatham
   *[pzprv3] un archivo pzprv3
}
write-kind = { format-name } no admite un { $kind }; el texto y JSON, sí
write-clue = { format-name } no admite { $what ->
    [shape] la forma
    [given] la cifra fija
    [block] el bloque
    [unknown] el «?»
    [overlap] el solapamiento
   *[area] un área tan grande como la
} de la { $place }; el texto y JSON, sí
write-app-url = la dirección de la aplicación debe empezar por http:// o https:// y tener { $limit } caracteres como máximo, sin espacios
write-progress = un enlace no admite este progreso, que tiene una jugada que la aplicación no permite; el texto y JSON, sí

answer-none = aquí no hay respuesta para un tablero de { $cols } de ancho y { $rows } de alto; escribe la cuadrícula completa, una fila por línea, o, en un Shikaku, una lista de [fila, columna, alto, ancho]
answer-rows = el número de filas de la respuesta es { $found } en vez de { $expected }
answer-cell = «{ $text }» ({ $place }) no es una cifra
answer-other-puzzle = la imagen no muestra este pasatiempo
check-no-place = la respuesta tiene un { $digit } en la { $place }, donde no puede ir
check-other-board = la respuesta es para un tablero de otro tipo o tamaño
