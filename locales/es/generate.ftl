generate-cancelled = se canceló la generación
generate-no-such-level = no existe el nivel { $level }; los niveles van del 1 al { $last }
generate-futoshiki-grade = el Futoshiki no tiene grados de dificultad; elige en su lugar el número de signos y de cifras fijas
generate-foreign-field = { $field ->
    [signs] los signos
    [givens] las cifras fijas
    [shapes] las formas
    [numberless] las claves «?»
    [symmetric] las claves simétricas
    [large] las piezas grandes
    [layout] los diseños para rellenar
   *[blocks] los bloques
} son del { $owner }, no del { $kind }
generate-too-many-signs = en un Futoshiki de { $side }×{ $side } caben { $most } signos, no { $count }
generate-too-many-givens = un Futoshiki de { $side }×{ $side } admite como máximo { $most } cifras fijas, no { $count }
generate-clues-never-enough = con tan pocos signos y cifras fijas, un Futoshiki de { $side }×{ $side } siempre tiene varias soluciones; pide más
generate-too-few-clues = con tan pocos signos y cifras fijas no se encontró ningún Futoshiki de { $side }×{ $side } que se resuelva sin adivinar; pide más
generate-shikaku-size = { $grade ->
    [hard] un nuevo Shikaku difícil
    [expert] un nuevo Shikaku experto
   *[other] un nuevo Shikaku
} va de { $least }×{ $least } a { $most }×{ $most }; no puede ser de { $cols }×{ $rows }
generate-too-many-blocks = los bloques pueden ocupar hasta medio tablero: aquí, { $most }, no { $count }
generate-too-many-numberless = una pieza tiene al menos dos casillas, así que el máximo de claves «?» es { $most }, no { $count }
generate-shikaku-not-found = no se encontró ningún Shikaku { $grade ->
    [easy] fácil
    [medium] medio
    [expert] experto
   *[hard] difícil
} de { $cols }×{ $rows } con tantas claves «?» y bloques; pide menos, un tablero mayor u otra dificultad
generate-kakuro-size = un nuevo { $grade ->
    [hard] Kakuro difícil
    [expert] Kakuro experto
   *[other] Kakuro
} va de { $least }×{ $least } a { $most }×{ $most }, contando el borde de las sumas; no puede ser de { $cols }×{ $rows }
generate-patches-not-found = no se encontró ningún Shikaku { $grade ->
    [easy] fácil
    [medium] medio
    [expert] experto
   *[hard] difícil
} de { $cols }×{ $rows } con todas estas opciones; quita una, o pide otro tamaño u otra dificultad
generate-no-such-technique = el { $kind } no tiene la técnica «{ $technique }»; elige { $known }
generate-needs-grade = un tablero que requiere «{ $technique }» es { $grade ->
    [easy] fácil
    [medium] de dificultad media
   *[hard] difícil
}; no indiques la dificultad
generate-never-needed = ningún tablero de este tipo requiere «{ $technique }», porque «{ $other }» siempre hace su trabajo; pide esa otra técnica
generate-needs-size = solo un tablero de { $least }×{ $least } o mayor puede requerir «{ $technique }»
generate-needs-not-found = no se encontró ningún tablero de { $cols }×{ $rows } que requiera «{ $technique }»; prueba con otro tamaño o con menos opciones
generate-too-few-squares = un Futoshiki de { $side }×{ $side } solo tiene { $most } soluciones distintas, no { $count }; pide menos, o un tablero mayor
generate-too-few-answers = las soluciones distintas de este tipo de tablero se agotaron después de { $found }; pide menos, o un tablero mayor
generate-too-few-puzzles = no se encontró ningún pasatiempo nuevo de este tipo después de { $found }; pide menos, o un tablero mayor
generate-kakuro-not-found = no se encontró ningún Kakuro de { $cols }×{ $rows } de esa dificultad; prueba con otro tamaño u otra semilla
size-unreadable = un tamaño es un lado, como 7, o columnas x filas, como 10x12
generate-layout-too-large = se pueden rellenar diseños de hasta { $most }×{ $most }, contando el borde de las sumas, no de { $cols }×{ $rows }
generate-layout-other-size = el diseño es de { $cols }×{ $rows }, que no es el tamaño pedido
generate-layout-not-filled = { $grade ->
    [any] no se encontraron sumas que den a este diseño una solución única; divide sus zonas blancas grandes con casillas negras
   *[other] no se encontraron sumas que den a este diseño esa dificultad; pide otra o cambia el diseño
}
generate-layout-unread = no se puede leer el diseño: { $cause }
generate-layout-mark = un diseño lleva «#» para las casillas negras y «.» para las blancas, no «{ $mark }»
generate-layout-ragged = esta fila mide { $count }, pero la primera mide { $first }
generate-no-time-zone = no se encontró la zona horaria de este equipo, así que se usa la fecha de hoy en UTC; indica el día con --date
