review-working = Das Spiel wird ausgewertet…
review-gone = Die Züge dieses Spiels sind in diesem Browser nicht gespeichert.
review-all-proved = { $count ->
    [one] Dein Zug ließ sich herleiten.
   *[other] Deine { $count } eigenen Züge ließen sich alle herleiten.
}
review-proved = { $count ->
    [one] Einer deiner { $all } Züge ließ sich herleiten.
   *[other] { $count } deiner { $all } Züge ließen sich herleiten.
}
review-leaps = { $count ->
    [one] Für einen richtigen Zug fanden wir keinen kurzen Beweis.
   *[other] Für { $count } richtige Züge fanden wir keinen kurzen Beweis.
}
review-wrong = { $count ->
    [one] Ein Zug passte nicht und wurde korrigiert.
   *[other] { $count } Züge passten nicht und wurden korrigiert.
}
review-undecided = { $count ->
    [one] Bei einem dauerte die Prüfung zu lange.
   *[other] Bei { $count } Zügen dauerte die Prüfung zu lange.
}
review-hinted = { $count ->
    [one] Ein Zug gelang mit Hilfe.
   *[other] { $count } Züge gelangen mit Hilfe.
}
review-received = { $count ->
    [one] Einer kam mit dem Rätsel oder von jemand anderem.
   *[other] { $count } kamen mit dem Rätsel oder von jemand anderem.
}
review-moments = Einen zweiten Blick wert
review-whole = Das ganze Spiel
review-move = Zug { $number } von { $all }
review-place = In { $place }.
review-closer = Näher ansehen
review-plot = Zeit pro Zug
review-untimed = Bei diesem Spiel wurden noch keine Zugzeiten erfasst.
review-depth = Dieses Rätsel hat die Tiefe { $depth } (der Aufwand seiner schwersten Züge) und die Länge { $length } (die Schritte bis zur Lösung).
moment-pause = Deine längste Pause
moment-wrong = Ein Fehler
moment-leap = Gut geraten?
moment-proved = Dein bester Fund
moment-pause-timed = { $time } vor Zug { $number }. Sieh, was es zu finden gab.
moment-pause-untimed = Vor Zug { $number }. Sieh, was es zu finden gab.

move-digit = Die { $digit }
move-patch = Das { $cols }×{ $rows }-Gebiet
move-proved = { $what } ließ sich mit „{ $technique }“ herleiten.
move-leap = { $what } war richtig. Wir fanden keinen kurzen Beweis, aber vielleicht hast du einen gesehen.
move-wrong = { $what } passte hier nicht.
move-hinted = { $what } kam mit Hilfe zustande.
move-received = { $what } kam mit dem Rätsel oder von jemand anderem.
move-undecided = { $what } ließ sich nicht rechtzeitig prüfen.

attempt-task-pause = Hier hast du überlegt. Findest du jetzt einen sicheren Zug?
attempt-task-wrong = Siehst du, warum? Oder findest du einen sicheren Zug?
attempt-task-leap = Für deinen umrahmten Zug fanden wir keinen kurzen Beweis. Findest du hier einen sicheren?
attempt-task-proved = Der umrahmte Zug lässt sich herleiten. Findest du ihn?
attempt-task-undecided = Findest du hier einen sicheren Zug?
attempt-proved = Ja, das folgt mit „{ $technique }“.
attempt-leap = Das stimmt, auch wenn wir keinen kurzen Beweis dafür fanden.
attempt-wrong = Dieser Zug passt nicht. Versuche einen anderen.
attempt-undecided = Diesen Zug zu prüfen dauert zu lange. Versuche einen anderen.
attempt-instead = Dieser Zug war sicher:
attempt-instead-wrong = Wir fanden keinen kurzen Beweis gegen deinen Zug. { attempt-instead }
attempt-instead-leap = Wir fanden keinen kurzen Beweis für deinen Zug. { attempt-instead }
attempt-no-proof = Wir fanden hier für keinen Zug einen kurzen Beweis.
attempt-retry = Probieren
attempt-next = Nächste Stelle
attempt-back = Zum Rückblick
