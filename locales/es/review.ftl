review-working = Repasando la partida…
review-gone = Las jugadas de esa partida no están guardadas en este navegador.
review-all-proved = { $count ->
    [one] Tu jugada se deducía del tablero.
   *[other] Tus { $count } jugadas se deducían del tablero.
}
review-proved = { $count ->
    [one] Una de tus { $all } jugadas se deducía del tablero.
   *[other] { $count } de tus { $all } jugadas se deducían del tablero.
}
review-leaps = { $count ->
    [one] Para una jugada correcta no encontramos una demostración breve.
   *[other] Para { $count } jugadas correctas no encontramos una demostración breve.
}
review-wrong = { $count ->
    [one] Una jugada no encajaba, y se corrigió.
   *[other] { $count } jugadas no encajaban, y se corrigieron.
}
review-undecided = { $count ->
    [one] No dio tiempo a valorar una.
   *[other] No dio tiempo a valorar { $count }.
}
review-hinted = { $count ->
    [one] Una jugada se hizo con ayuda.
   *[other] { $count } jugadas se hicieron con ayuda.
}
review-received = { $count ->
    [one] Una venía con el tablero o era de otra persona.
   *[other] { $count } venían con el tablero o eran de otra persona.
}
review-moments = Para volver a mirar
review-whole = Toda la partida
review-move = Jugada { $number } de { $all }
review-place = En la { $place }.
review-closer = Ver de cerca
review-plot = Tiempo de cada jugada
review-untimed = Esta partida es de cuando no se guardaba el tiempo de las jugadas.
review-depth = Este tablero tiene profundidad { $depth } (el esfuerzo de sus jugadas más difíciles) y longitud { $length } (los pasos que lo resuelven).
moment-pause = Tu pausa más larga
moment-wrong = Un error
moment-leap = ¿Un golpe de suerte?
moment-proved = Tu mejor hallazgo
moment-pause-timed = { $time } antes de la jugada { $number }. Mira qué se podía encontrar.
moment-pause-untimed = Antes de la jugada { $number }. Mira qué se podía encontrar.

move-digit = El { $digit }
move-patch = La pieza de { $cols }×{ $rows }
move-proved = { $what } se podía deducir con «{ $technique }».
move-leap = { $what } estaba bien. No encontramos una demostración breve, pero quizá tú sí la viste.
move-wrong = { $what } no encajaba aquí.
move-hinted = { $what } se puso con ayuda.
move-received = { $what } venía con el tablero o era de otra persona.
move-undecided = { $what } no se pudo valorar a tiempo.

attempt-task-pause = Aquí te detuviste. ¿Encuentras ahora una jugada segura?
attempt-task-wrong = ¿Ves por qué, o encuentras en su lugar una jugada segura?
attempt-task-leap = No encontramos una demostración breve de tu jugada, la marcada. ¿Ves aquí una jugada segura?
attempt-task-proved = La jugada de la casilla marcada se puede deducir. ¿La encuentras?
attempt-task-undecided = ¿Encuentras aquí una jugada segura?
attempt-proved = Sí, se deduce con «{ $technique }».
attempt-leap = Es correcta, aunque no encontramos una demostración breve.
attempt-wrong = Esa no encaja. Prueba otra.
attempt-undecided = No da tiempo a valorar esa. Prueba otra.
attempt-instead = Esta jugada era segura:
attempt-instead-wrong = No encontramos una demostración breve contra tu jugada. { attempt-instead }
attempt-instead-leap = No encontramos una demostración breve de tu jugada. { attempt-instead }
attempt-no-proof = Aquí no encontramos una demostración breve de ninguna jugada.
attempt-retry = Intentarlo
attempt-next = Otro momento
attempt-back = Volver al repaso
