progress-finished = { $count ->
    [one] Eén spel afgemaakt
   *[other] { $count } spellen afgemaakt
}
progress-count = { $count ->
    [one] Eén spel
   *[other] { $count } spellen
}
progress-drill = Oefenen
progress-drill-hinted = { $count ->
    [one] Hier was laatst één hint voor nodig.
   *[other] Hier waren laatst { $count } hints voor nodig.
}
progress-drill-new = De volgende techniek om te leren.
progress-drill-rare = De techniek die je het minst hebt gebruikt.
progress-times = Tijden
progress-board = Bord
progress-best = Beste
progress-usual = Meestal
progress-trend = Trend
progress-quicker = sneller
progress-steady = gelijk
progress-slower = trager
progress-other-sizes = Andere formaten
progress-techniques = { $count ->
    [one] Technieken in je laatste spel
   *[other] Technieken in je laatste { $count } spellen
}
progress-technique = Techniek
progress-unaided = Zelf
progress-hinted = Met hint
progress-judging = { $count ->
    [one] Nog één spel doornemen…
   *[other] Nog { $count } spellen doornemen…
}
progress-games = Spellen om op terug te blikken
progress-hide = Je kunt deze pagina verbergen bij Instellingen.
