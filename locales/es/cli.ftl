cli-write-failed = error al escribir: { $cause }
cli-no-seed = el sistema no dio una semilla aleatoria ({ $cause }); indica una con --seed
cli-type = Escribe o pega un pasatiempo y, al terminar, pulsa Ctrl+D en una línea nueva.
cli-type-windows = Escribe o pega un pasatiempo y, al terminar, pulsa Ctrl+Z y Enter en una línea nueva.
cli-seed = Creado con --seed { $seed }.
cli-unique = Esta es la única solución.
cli-multiple = Hay varias soluciones. Estas dos empiezan a diferir en la { $place }.
cli-none = No hay solución.
cli-undecided = Sin decidir tras { $seconds } s. Amplía el tiempo con --time-limit.
cli-combos-impossible = la suma { $sum } es imposible: un tramo de { $length } suma { sum-range }
cli-combos-none = No queda ninguna combinación.
cli-unopened = no se puede abrir: { $cause }
cli-mark-givens = Con las cifras ya escritas solo hay una. Si vienen impresas, márcalas como fijas: escribe [5] en vez de 5 o, en JSON, ponlas en «givens».
cli-several-solutions-drawn = la salida estándar admite una sola imagen; para tener un archivo por cada una, usa convert --format svg --solutions --output-dir DIR
file-exists = { $name } ya existe y se deja como está; escribe en otro lugar o añade --force
file-several-pictures = la salida estándar admite una sola imagen; añade --output-dir para tener un archivo por pasatiempo
file-unwritable = no se puede escribir { $name }: { $cause }
file-is-input = { $name } es una de las entradas y se perdería; escribe en otro archivo
file-png-on-terminal = la salida estándar admite un solo PNG, y no en una terminal; añade --output-dir para tener un archivo por pasatiempo
file-solutions-need-pictures = --solutions necesita --format svg o --format png
file-no-solution = no se dibuja la solución de { $name }, porque { $flaw ->
    [multiple] tiene varias
    [none] no tiene ninguna
   *[undecided] no se encontró ninguna a tiempo
}

check-both-piped = el pasatiempo y la respuesta no pueden venir ambos de la entrada estándar; indica un archivo para uno de los dos
check-in-answer = la respuesta, { $name }: { $cause }
check-one-answer = responde a un solo pasatiempo; para corregir varios, dale a cada uno su «progress»
check-solved = Resuelto.
check-incomplete = Correcto hasta ahora, pero sin terminar.
check-wrong = Incorrecto: ninguna solución tiene todas estas jugadas.
check-undecided = Sin terminar, y no dio tiempo a decidir si se puede. Amplía el tiempo con --time-limit.
check-score = Correctas: { $right }. Erróneas: { $wrong }. Vacías: { $empty }.
check-mistakes = Fuera de la solución: { $entries }.
check-digit = { $cell }={ $digit }
check-patch = { $first }-{ $last }
check-broken = Reglas incumplidas: { $rules }.
check-rule-line = { $rule ->
    [row] fila
   *[column] columna
} { $number }
check-rule-sign = { $smaller } < { $larger }
check-rule-at = { $rule ->
    [across] el tramo horizontal desde
    [down] el tramo vertical desde
   *[cover] una sola pieza válida sobre
} { $cell }
