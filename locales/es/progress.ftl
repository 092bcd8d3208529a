progress-finished = { $count ->
    [one] Una partida terminada
   *[other] { $count } partidas terminadas
}
progress-count = { $count ->
    [one] Una partida
   *[other] { $count } partidas
}
progress-drill = Practicar
progress-drill-hinted = { $count ->
    [one] Hace poco necesitaste una pista con ella.
   *[other] Últimamente necesitaste { $count } pistas con ella.
}
progress-drill-new = La siguiente técnica por aprender.
progress-drill-rare = La técnica que menos has usado.
progress-times = Tiempos
progress-board = Tablero
progress-best = Récord
progress-usual = Habitual
progress-trend = Ritmo
progress-quicker = más rápido
progress-steady = estable
progress-slower = más lento
progress-other-sizes = Otros tamaños
progress-techniques = { $count ->
    [one] Técnicas de tu última partida
   *[other] Técnicas de tus últimas { $count } partidas
}
progress-technique = Técnica
progress-unaided = Sin ayuda
progress-hinted = Con pista
progress-judging = { $count ->
    [one] Repasando una partida más…
   *[other] Repasando { $count } partidas más…
}
progress-games = Partidas para repasar
progress-hide = Puedes ocultar esta página en Ajustes.
