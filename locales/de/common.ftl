cell-short = Z{ $row }S{ $col }
cell-long = Zeile { $row }, Spalte { $col }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
list-comma = ,{ " " }
full-stop = .
sentence-gap = { " " }

kind-futoshiki = Futoshiki
kind-kakuro = Kakuro
kind-shikaku = Shikaku
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
grade-expert = Experte
shape-square = quadratisch
shape-tall = hoch
shape-wide = breit
sum-range = { $length ->
    [9] immer { $most }
   *[other] { $least } bis { $most }
}
way-name = { $way ->
    [across] waagerecht
   *[down] senkrecht
}

error-on-line = Textzeile { $line }: { $cause }
error-date = „{ $text }“ ist kein Datum; schreibe es als JJJJ-MM-TT
error-size = das Gitter ist { $rows } hoch und { $cols } breit; erlaubt sind je 1 bis { $limit } Zeilen und Spalten
error-futoshiki-size = ein Futoshiki misst 3×3 bis 9×9, nicht { $side }×{ $side }
error-futoshiki-square = ein Futoshiki hat so viele Zeilen wie Spalten, doch dieses ist { $rows } hoch und { $cols } breit
error-given = die Vorgabe { $given } in { $place } ist zu groß: In dieses Gitter gehören 1 bis { $side }
error-sign-outside = das Zeichen zwischen { $first } und { $second } liegt außerhalb des Gitters
error-sign-apart = das Zeichen zwischen { $first } und { $second } verbindet Felder, die nicht benachbart sind
error-sign-both-ways = zwischen { $first } und { $second } stehen zwei entgegengesetzte Zeichen
error-white-border = das Feld in { $place } ist weiß, doch die oberste Zeile und die linke Spalte sind für Summen da
error-no-white = das Kakuro hat keine weißen Felder
error-givens-size = die Vorgaben müssen wie das Gitter { $rows } Zeilen und { $cols } Spalten haben
error-kakuro-given = die Vorgabe { $given } in { $place } muss eine Ziffer von 1 bis 9 in einem weißen Feld sein
error-run-too-long = der Block { way-name } ab { $place } hat { $length } Felder; mehr als 9 gehen nicht, da sich keine Ziffer wiederholen darf
error-sum-without-run = auf die Summe { $sum } { way-name } in { $place } folgt kein weißes Feld
error-sum-impossible = die Summe { $sum } { way-name } in { $place } ist unmöglich: Ein { $length }er-Block ergibt { sum-range }
error-block-outside = das Sperrfeld in { $place } liegt außerhalb des { $cols }×{ $rows }-Gitters
error-anchor-outside = der Anker in { $place } liegt außerhalb des { $cols }×{ $rows }-Gitters
error-anchor-on-block = der Anker in { $place } liegt auf einem Sperrfeld
error-two-anchors = in { $place } liegen zwei Anker
error-area-zero = der Anker in { $place } hat die Fläche 0; ein Gebiet hat mindestens ein Feld
error-no-anchors = das Shikaku hat keine Anker

violation-repeat = Die { $digit } steht mehrfach in { $line ->
    [row] einer Zeile
    [column] einer Spalte
    [across] einem waagerechten Block
   *[down] einem senkrechten Block
}.
violation-sign = Das Zeichen stimmt nicht: { $small } ist nicht kleiner als { $large }.
violation-sum-over = Zu viel: { $sum } { way-name } ergibt schon { $total }.
violation-sum-under = Zu wenig: { $sum } { way-name } ergibt nur { $total }.
