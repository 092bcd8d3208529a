book-source = Pasatiempos
book-new = Nuevos
book-pasted = Pegados ({ $count })
book-count = Cantidad
book-title = Título
book-per-page = Por página
book-paper = Papel
book-large = Letra grande
book-large-about = Casillas, cifras y texto más grandes.
book-solutions = Soluciones
book-solutions-about = En páginas aparte, al final.
book-make = Crear el PDF
book-making = Creando tu PDF…
book-unreachable = No se pudo crear el PDF sin conexión. Inténtalo de nuevo cuando la tengas.
book-kind = Pasatiempo
book-auto = Auto
book-author = Autor
book-add-chapter = Añadir capítulo
book-remove-chapter = Quitar el capítulo { $number }
book-qr = Códigos QR
book-qr-about = Cada uno abre aquí su pasatiempo, para pedir pistas.
book-qr-home = Cada uno abre su pasatiempo para pedir pistas, pero solo en esta red.
book-qr-here = Un teléfono no puede abrirlos, porque la aplicación solo funciona en este equipo.
book-progress = Creando pasatiempos: { $done } de { $total }
book-bound = Para imprenta
book-bound-about = Listo para enviar y encuadernar, con portada, «Cómo se juega» y cubierta.
book-nudges = Sugerencias
book-nudges-about = Por dónde empezar cada pasatiempo, y su técnica más difícil.
book-front = Páginas iniciales
book-front-about = Por ejemplo, los créditos y un prólogo. # empieza una página con título; *cursiva*, **negrita**.
book-back = Páginas finales
book-spine = Lomo
book-spine-about = Auto o, p. ej., 9mm
book-cover = Crear la cubierta
book-cover-file = cubierta
book-landscape = { $paper } horizontal
book-preview = Vista previa
book-preview-new = El libro llevará otros pasatiempos como estos.
book-about-pages = { $pages ->
    [one] Aprox. 1 página
   *[other] Unas { $pages } páginas
}
book-pages = { $pages ->
    [one] 1 página
   *[other] { $pages } páginas
}
