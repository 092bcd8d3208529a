photo-take = Tomar una foto
photo-retake = Otra foto
photo-about = Fotografía la cuadrícula entera de un Futoshiki, Kakuro o Shikaku. También puedes elegir, pegar o soltar una imagen o un PDF.
photo-reading = Leyendo la imagen…
photo-retry = Reintentar
photo-refused-heic = Este navegador no abre imágenes HEIC. Haz una captura de pantalla o guarda la imagen como JPEG.
photo-refused-pdf = Este PDF está dañado o es demasiado pesado para mostrarlo. Haz una captura del pasatiempo y elígela.
photo-refused-slow = Este PDF tarda demasiado en mostrarse. Haz una captura del pasatiempo y elígela.
photo-refused-large = Este archivo supera los 50 MB. Haz una captura del pasatiempo y elígela.
photo-refused-damaged = Esta imagen está dañada, o este navegador no puede abrirla. Haz una captura de pantalla o guarda la imagen como JPEG o PNG.
photo-refused-unknown = Ese archivo no es una imagen, un PDF ni un texto. Haz una captura del pasatiempo y elígela.
photo-refused-unreachable = El lector de imágenes no responde. Revisa tu conexión.
photo-gone = La foto ya no está en esta pestaña.

photo-corners = Marca la cuadrícula
photo-corners-advice = Arrastra los cuatro aros a las esquinas de la cuadrícula.
photo-corner = Esquina
photo-corners-read = Leer cuadrícula
photo-wrong-grid = ¿No es esta? Marca sus esquinas
photo-pages = Elige una página
photo-pages-advice = Toca la página donde está tu pasatiempo.
photo-page = Página
photo-more-pages = Más páginas
photo-puzzles = Elige un pasatiempo
photo-puzzles-advice = Toca el pasatiempo que quieras.
photo-puzzle = Pasatiempo
photo-not-marked = ¿Falta el tuyo? Marca sus esquinas

photo-show = Ver la foto
photo-straightened = La foto, enderezada
photo-crop = { $cell } en la foto
photo-advice = ¿Coincide con la foto? Si no, corrígelo.
photo-unread = ¿Escribiste algo aquí? Si es así, ponlo.
photo-doubts-left = { $count ->
    [one] { $count } casilla por revisar
   *[other] { $count } casillas por revisar
}
photo-cell-doubtful = por revisar
photo-confirm = Coincide
photo-next = Siguiente
photo-pen = { $count ->
    [one] Conservar la jugada que escribiste
   *[other] Conservar las { $count } jugadas que escribiste
}
photo-digit-sorts = ¿Las cifras en negrita vienen impresas y las demás son tuyas? Si no, toca las que estén mal.
photo-position = Tu partida en pausa muestra ahora las jugadas de esta foto. «Deshacer» recupera las anteriores.
