progress-finished = { $count ->
    [one] { $count } partie terminée
   *[other] { $count } parties terminées
}
progress-count = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
progress-drill = S’entraîner
progress-drill-hinted = { $count ->
    [one] Elle a demandé un indice récemment.
   *[other] Elle a demandé { $count } indices récemment.
}
progress-drill-new = La prochaine technique à apprendre.
progress-drill-rare = La technique que vous avez le moins utilisée.
progress-times = Temps
progress-board = Grille
progress-best = Record
progress-usual = Habituel
progress-trend = Tendance
progress-quicker = plus vite
progress-steady = stable
progress-slower = moins vite
progress-other-sizes = Autres tailles
progress-techniques = { $count ->
    [one] Techniques de votre dernière partie
   *[other] Techniques de vos { $count } dernières parties
}
progress-technique = Technique
progress-unaided = Sans aide
progress-hinted = Avec indice
progress-judging = { $count ->
    [one] Lecture d’une autre partie…
   *[other] Lecture de { $count } autres parties…
}
progress-games = Parties à revoir
progress-hide = Vous pouvez masquer cette page dans les Réglages.
