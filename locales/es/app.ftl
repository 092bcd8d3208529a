back = Atrás
close = Cerrar
cancel = Cancelar
home = Inicio
menu = Menú
play = Jugar
settings = Ajustes
level = Nivel { $level }
daily = Del día
lesson = Lección
finished = terminado
paused = en pausa
locked = bloqueado
making = Creando tu pasatiempo…
step-down = { $what }: menos
step-up = { $what }: más
limit-most = Máximo: { $most }
limit-least = Mínimo: { $least }
pan-by-touch = Mueve el tablero con dos dedos
pan-by-wheel = Mueve el tablero con la rueda
trace-by-hold = Mantén y arrastra para anotar en varias casillas
zoom-in = Acercar
zoom-out = Alejar

date = { $day } de { month-name }
month-title = { month-name }
month-name = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
weekday-short = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}

motto = Pura lógica, sin azar
today-is = Hoy · { $date }
continue = Continuar
paused-all = Ver las { $count }
paused-fewer = Ver menos
list-newer = Recientes
list-older = Anteriores
list-page = Página { $page } de { $pages }
home-more = Más
home-bring = Trae tu pasatiempo
home-print = Imprime un libro
about-futoshiki = Mayor o menor, sin repetir
about-kakuro = Un crucigrama de sumas
about-shikaku = Divide el tablero en piezas
race-title = Carrera Kakuro
about-race = ¿Quién ve antes la suma?
about-bring = Pistas a partir de una foto o un PDF
about-print = Para la clase o para el tren
discard = Descartar
discard-named = Descartar { $game }
discard-title = ¿Descartar esta partida?
discard-about = Se perderán las jugadas que hiciste.
discard-keep = Conservar
game-own = Tu pasatiempo
game-shared = Tablero compartido

tab-levels = Niveles
tab-daily = Del día
tab-free = Modo libre
tab-learn = Aprender
review = Repaso
progress = Progreso
progress-about = Tus tiempos y técnicas
levels-won = Resueltos: { $won } de { $all }
best-in = Récord: { $time }, { share-hints }
best-untimed = Récord: { share-hints }
band-numbers = Números
band-shapes = Formas
band-blocks = Bloques
band-numberless = Interrogantes
daily-about = El mismo pasatiempo para todos
daily-archive = Los últimos 30 días están siempre abiertos. Juégalos cuando quieras, en cualquier orden.
lesson-offer = ¿Primera vez? Haz la lección
lesson-about = Dos minutos, un tablero pequeño
lesson-start = Empezar

free-start = Nuevo pasatiempo
recipe-side = Tamaño
recipe-cols = Columnas
recipe-rows = Filas
recipe-grade = Dificultad
recipe-signs = Signos
recipe-givens = Cifras fijas
recipe-clues = Datos
clues-many = Muchos
clues-some = Algunos
clues-fewest = Mínimos
recipe-needs = Requiere
recipe-needs-any = Cualquier técnica
recipe-symmetric = Simétrico
recipe-symmetric-about = Las claves quedan igual al dar media vuelta al tablero.
recipe-large-patches = Piezas grandes
recipe-large-patches-about = Menos claves, con números mayores.
recipe-shapes = Formas
recipe-shapes-about = Las claves piden piezas cuadradas, altas o anchas.
recipe-numberless = Claves «?»
recipe-blocks = Bloques

share = Compartir
file-ready = Tu archivo está listo
file-downloaded = Busca el archivo en las descargas del navegador.
file-shared = El archivo se envió adonde elegiste.
file-cancelled = El archivo no se guardó.
file-failed = No se pudo entregar el archivo. Inténtalo de nuevo.
file-save = Guardar o enviar
share-link = Enlace
share-private = Esta dirección solo funciona en este equipo. Para que entren otros, inicia Quadrille con --host 0.0.0.0 y abre la dirección que muestre.
share-qr = Código QR del enlace
share-copy = Copiar enlace
share-copied = Copiado
share-send = Enviar
share-board = Prueba este: { $game }
share-won = Resolví { $game }, { share-hints }. ¡Te toca!
share-won-in = Resolví { $game } en { $time }, { share-hints }. ¡Te toca!
share-hints = { $hints ->
    [0] sin pistas
    [one] con { $hints } pista
   *[other] con { $hints } pistas
}

combinations = Combinaciones
combinations-about = Las cifras que dan cada suma
combinations-look-up = Buscar una suma
combinations-sum = Suma
combinations-length = Casillas
combinations-none = No hay combinación: un tramo de { $length } suma { sum-range }.
combinations-single = Las { $count } sumas con una sola combinación
combinations-cells = { $count } casillas

backup = Copia de seguridad
backup-about = Tu progreso está en este navegador. Guárdalo en un archivo para conservarlo o para importarlo en otro dispositivo.
backup-export = Guardar archivo
backup-import = Importar archivo
backup-merged = { $taken ->
    [0] Importado: el archivo no tenía nada nuevo.
    [one] Importado: se añadió o actualizó un registro.
   *[other] Importado: se añadieron o actualizaron { $taken } registros.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }Un registro no se pudo leer y sigue en el archivo.
   *[other] { " " }{ $unreadable } registros no se pudieron leer y siguen en el archivo.
}
backup-unstored = El almacenamiento de este navegador está lleno o bloqueado, así que lo importado no se guarda. Durará hasta que cierres la pestaña. Conserva el archivo.
backup-parted = { $count ->
    [one] En una partida, cada copia tenía sus propias jugadas.
   *[other] En { $count } partidas, cada copia tenía sus propias jugadas.
} La más avanzada está en el tablero, y «Deshacer» recupera la otra.
backup-newer = Esa copia es de una versión más reciente de Quadrille. Actualiza la aplicación e inténtalo de nuevo. No se cambió nada.
backup-damaged = Ese archivo no es una copia de seguridad de Quadrille, o está dañado. No se cambió nada.

notice-no-page = Esa página no existe.
notice-locked = El nivel { $level } se abre cuando resuelves el anterior.
notice-day-closed = Solo están abiertos los últimos 30 días.
durability-title = Protege tu progreso
durability-expiring = Safari lo borra tras una semana sin visitas, salvo que Quadrille esté en tu pantalla de inicio.
durability-evictable = Este navegador puede borrarlo si falta espacio en el dispositivo.
durability-framed = Dentro de otro sitio, Safari solo lo conserva hasta que se cierra.
notice-file-large = Supera los 16 MB, el máximo que lee la aplicación.
notice-file-unreadable = El navegador no pudo leer ese archivo.
awaited = Un momento
awaited-about = Esta pantalla se abrirá en cuanto se descargue. Los niveles, los pasatiempos del día y las lecciones ya funcionan.
notice-reconnecting = Reconectando… Tu partida está a salvo.
notice-storage = El almacenamiento de este navegador está lleno o bloqueado. Puedes seguir jugando, pero guarda una copia en Ajustes antes de cerrar la pestaña.
notice-damaged = { $count ->
    [one] Un registro está dañado. Se guarda aparte, sin tocarlo.
   *[other] { $count } registros están dañados. Se guardan aparte, sin tocarlos.
}
notice-newer = { $count ->
    [one] Un registro es de una versión más reciente de Quadrille. Se guarda aparte, sin tocarlo.
   *[other] { $count } registros son de una versión más reciente de Quadrille. Se guardan aparte, sin tocarlos.
}
