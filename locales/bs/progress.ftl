progress-finished = { $count ->
    [one] { $count } završena igra
    [few] { $count } završene igre
   *[other] { $count } završenih igara
}
progress-count = { $count ->
    [one] { $count } igra
    [few] { $count } igre
   *[other] { $count } igara
}
progress-drill = Vježbaj
progress-drill-hinted = { $count ->
    [one] Nedavno je za to trebao { $count } savjet.
    [few] Nedavno su za to trebala { $count } savjeta.
   *[other] Nedavno je za to trebalo { $count } savjeta.
}
progress-drill-new = Sljedeća tehnika za učenje.
progress-drill-rare = Tehnika koju najmanje koristiš.
progress-times = Vremena
progress-board = Ploča
progress-best = Najbolje
progress-usual = Obično
progress-trend = Trend
progress-quicker = brže
progress-steady = isto
progress-slower = sporije
progress-other-sizes = Ostale veličine
progress-techniques = { $count ->
    [one] Tehnike u posljednjoj { $count } igri
    [few] Tehnike u posljednje { $count } igre
   *[other] Tehnike u posljednjih { $count } igara
}
progress-technique = Tehnika
progress-unaided = Bez pomoći
progress-hinted = Uz savjet
progress-judging = { $count ->
    [one] Pregledamo još { $count } igru…
    [few] Pregledamo još { $count } igre…
   *[other] Pregledamo još { $count } igara…
}
progress-games = Igre za pregled
progress-hide = Ovu stranicu možeš sakriti u Postavkama.
