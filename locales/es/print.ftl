print-contents = { $count ->
    [one] 1 pasatiempo
   *[other] { $count } pasatiempos
} · { $kinds }
print-contents-heading = Índice
print-chapter = Capítulo { $number }
print-solutions = Soluciones
print-notes = Notas
print-puzzles = { $count ->
    [one] 1 pasatiempo
   *[other] { $count } pasatiempos
}
print-untitled = { $kinds }
print-large = Letra grande
print-on-page = { $what ->
    [nudge] Sugerencia
   *[solution] Solución
}: pág. { $page }
print-scan = Escanea el código de un pasatiempo para ver una pista.
print-how = Cómo se juega al { $kind }
print-how-futoshiki =
    Completa la cuadrícula de modo que cada fila y cada columna tenga todas las cifras una vez: del 1 al 4 en una de 4×4, del 1 al 5 en una de 5×5, etc.
    El signo entre dos casillas apunta a la cifra menor. No tienen por qué ser consecutivas.
print-how-kakuro =
    Escribe una cifra del 1 al 9 en cada casilla blanca.
    Una línea de casillas blancas es un tramo, y debe dar la suma que lo precede. En una casilla dividida, la suma de arriba es para el tramo horizontal, y la de abajo, para el vertical.
    Ninguna cifra se repite en un tramo.
print-how-shikaku =
    Divide la cuadrícula en rectángulos, llamados piezas, que la cubran sin superponerse.
    Cada pieza contiene exactamente una insignia, su clave. El número de la clave dice cuántas casillas tiene la pieza.
print-example = Un ejemplo
print-example-legend = Los pasos nombran las casillas por su posición: { $cell } es la { $place }.
print-example-rest = El resto se deduce del mismo modo.
print-combinations = Combinaciones de Kakuro
print-combinations-about = Estas son las cifras que pueden dar cada suma, en cualquier orden: «124» es 1, 2 y 4. Una combinación en negrita es la única para su suma, y un buen punto de partida.
print-combinations-cells = { $count } casillas
print-nudges = Sugerencias
print-nudges-about = Cada sugerencia dice por dónde empezar y nombra la técnica más difícil que requiere el pasatiempo. Las filas se cuentan desde arriba y las columnas desde la izquierda, incluidas las casillas sombreadas.
print-nudge =
    Empieza en la { $place }.
    Técnica: { $idea }.
print-no-nudge = No tiene sugerencia.
print-back-unique = Todos con solución única
print-back-example = Las reglas, con un ejemplo resuelto
print-back-nudges = Una sugerencia para cuando no sepas seguir
print-back-solutions = Todas las soluciones al final
print-multiple = Tiene varias soluciones.
print-none = No tiene solución.
print-undecided = No se resolvió a tiempo.
print-rules-futoshiki = Futoshiki: cada fila y columna lleva { $side ->
    [0] las cifras del 1 al tamaño de la cuadrícula
   *[other] las cifras del 1 al { $side }
}, sin repetir. El signo apunta a la cifra menor.
print-rules-kakuro = Kakuro: cada tramo da su suma con cifras del 1 al 9, sin repetir. La suma de arriba es la horizontal; la de abajo, la vertical.
print-rules-shikaku = Shikaku: divide la cuadrícula en rectángulos con una insignia cada uno. Su número es el área del rectángulo.
print-rules-shapes = Una insignia cuadrada, alta o ancha indica también la forma.
print-rules-unknown = Un «?» no indica el área.
print-rules-blocks = Las casillas rayadas no se cubren.

print-per-page = una página admite 1, 2, 4 o 6 pasatiempos, no { $count }
print-title-long = { $field ->
    [author] el nombre del autor
   *[title] el título
} puede tener { $limit } caracteres como máximo
print-field = { $field ->
    [author] el nombre del autor
    [front] las páginas iniciales
    [back] las páginas finales
   *[title] el título
}
print-character = la fuente del libro no tiene «{ $text }»; no lo uses en { print-field }, o imprime desde la línea de comandos con una fuente (--font) que lo tenga
print-picture = un libro no admite imágenes; quita la que hay en { print-field }
print-prose-long = tus páginas pueden tener { $kilobytes } KB de texto como máximo
print-too-large = el pasatiempo { $number } ({ $size }) es demasiado grande para este papel, pues ningún número puede bajar de 7 puntos; { $paper ->
    [none] elige márgenes más estrechos
   *[other] el libro cabría en papel «{ $paper }»
}
print-gutter = un libro de { $pages } páginas necesita más espacio junto al lomo; bastaría un margen de encuadernación de { $millimetres }mm
print-fewer = algunas páginas llevan menos de { $asked } pasatiempos, para que todo sea legible; la primera es la del pasatiempo { $number }
print-not-large = el pasatiempo { $number } llena su página y aun así tiene números de solo { $points } puntos; la letra grande requiere un papel mayor o pasatiempos más pequeños
print-page-count = el libro tiene { $pages } páginas, y los servicios de impresión bajo demanda suelen admitir solo de { $least } a { $most }
print-title-left-out = se omite su título: { $cause }
print-order = no se puede leer el pedido del libro
print-count = un libro hecho en la aplicación lleva de 1 a { $limit } pasatiempos
print-cells = un libro hecho en la aplicación lleva { $limit } casillas como máximo; elige menos pasatiempos, o más pequeños
print-cancelled = se canceló la impresión
print-flawed = { $flaw ->
    [multiple] tiene varias soluciones
    [none] no tiene solución
   *[undecided] no se resolvió a tiempo
}, y el libro lo indica
print-no-qr = es demasiado grande para un código QR legible, así que no lleva ninguno
print-length = «{ $text }» no es una medida como 10mm o 0.5in
print-paper = «{ $text }» no es a4, a5, letter ni un tamaño como 6x9in o 170x240mm
print-paper-size = cada lado de la página debe medir de { $least } a { $most } mm
print-no-room = los márgenes, incluido el de encuadernación, deben dejar libres al menos { $width } × { $height } mm de la página
print-same-puzzle = es igual al pasatiempo { $number }
print-same-answer = tiene la misma solución que el pasatiempo { $number }
print-warning-alike = pasatiempo { $number }{ $others ->
    [0] {""}
   *[other] {" "}(y { $others } más)
}: { $cause }

print-warning = pasatiempo { $number }{ $id }: { $cause }
print-not-written = no se escribió { $name }, porque parte de la entrada no se pudo leer
print-terminal = un PDF no se puede mostrar en una terminal; indica un archivo con -o
print-in-file = { $name }: { $cause }
print-font-unreadable = no es una fuente TrueType u OpenType con contornos que un PDF admita
print-font-licence = la licencia de esta fuente no permite incluirla en un PDF
print-cover-is-book = el libro y su cubierta necesitan un archivo cada uno
print-done = Se escribió { $name }: { $puzzles ->
    [one] 1 pasatiempo
   *[other] { $puzzles } pasatiempos
} en { $pages ->
    [one] 1 página
   *[other] { $pages } páginas
}.
print-qr-local = los códigos QR llevan a { $url }, que solo se abre en este equipo; indica una dirección pública en --app-url, u omite la opción
