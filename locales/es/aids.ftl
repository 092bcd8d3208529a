ending-solved = Todo está en su lugar, y sin adivinar nada.
ending-stuck = Ninguna de nuestras técnicas permite avanzar desde aquí.
ending-undecided = El tiempo se agotó antes de que nuestras técnicas terminaran.
ending-multiple = No se puede demostrar nada más: este pasatiempo tiene varias soluciones.
walkthrough = Paso a paso
walkthrough-end = Fin
step-of = Paso { $step } de { $steps }
step-first = Primer paso
step-back = Paso anterior
step-next = Paso siguiente
step-last = Ir al final
step-play = Reproducir los pasos
step-pause = Pausa

advice-swept = { $count ->
    [one] Pulsa una cifra para anotarla en esta casilla.
   *[other] Pulsa una cifra para anotarla en estas { $count } casillas.
}
advice-digit-first = Elige una tecla y luego sus casillas.
advice-holding = Toca una casilla para escribir el { $digit }.
advice-holding-note = Toca o recorre casillas para anotar el { $digit }.
advice-holding-eraser = Toca una casilla para borrarla.
said-singles = Cifras escritas: { $count }.

checkpoint = Tanteo
checkpoint-return = Volver
checkpoint-keep = Conservar
said-checkpoint = Tanteo iniciado. Lo que pruebes ahora solo cuenta si lo conservas.
said-returned = De vuelta al inicio del tanteo. «Rehacer» recupera lo que probaste.
said-kept = Lo que probaste se queda.

advice-pencil = Arrastra entre casillas para unirlas, o por una línea para trazar un borde. Repite para borrar.
pencil-neighbour = Ahora elige una vecina. La pareja pasa de unión a borde, y de borde a nada.
said-pencil-off = Lápiz desactivado.
said-joined = Unidas.
said-border = Borde trazado.
cell-joined = unida a { cell-side }
cell-apart = borde con { cell-side }

share-progress = Hasta aquí he llegado: { $game }
progress-replaced = Esta es la posición compartida. «Deshacer» recupera la tuya.
progress-damaged = El progreso de este enlace está cortado o dañado, así que solo se abrió el tablero.
