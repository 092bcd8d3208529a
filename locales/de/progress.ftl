progress-finished = { $count ->
    [one] Ein Spiel beendet
   *[other] { $count } Spiele beendet
}
progress-count = { $count ->
    [one] Ein Spiel
   *[other] { $count } Spiele
}
progress-drill = Üben
progress-drill-hinted = { $count ->
    [one] Dafür war zuletzt einmal ein Tipp nötig.
   *[other] Dafür war zuletzt { $count }-mal ein Tipp nötig.
}
progress-drill-new = Diese Technik lernst du als Nächstes.
progress-drill-rare = Diese Technik hast du am seltensten genutzt.
progress-times = Zeiten
progress-board = Gitter
progress-best = Rekord
progress-usual = Typisch
progress-trend = Trend
progress-quicker = schneller
progress-steady = gleich
progress-slower = langsamer
progress-other-sizes = Andere Größen
progress-techniques = { $count ->
    [one] Techniken in deinem letzten Spiel
   *[other] Techniken in deinen letzten { $count } Spielen
}
progress-technique = Technik
progress-unaided = Ohne Tipp
progress-hinted = Mit Tipp
progress-judging = { $count ->
    [one] Noch ein Spiel wird ausgewertet…
   *[other] Noch { $count } Spiele werden ausgewertet…
}
progress-games = Spiele im Rückblick
progress-hide = Du kannst diese Seite in den Einstellungen ausblenden.
