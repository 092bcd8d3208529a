read-nothing = hier steht kein Rätsel
read-several = hier beginnt ein zweites Rätsel, doch erwartet wird nur eines
read-stray = „{ $text }“ ist kein Rätsel: Erwartet wird ein Gitter, JSON, ein Link oder eine Spiel-ID
read-site = „{ $text }“ ist kein lesbares Rätsel: Links können von puzz.link und seinen Spiegelseiten, von Simon Tathams Unequal und Rectangles oder von Quadrille stammen; tippe das Gitter ab oder nimm einen Screenshot
read-binary = das ist kein Text; speichere das Rätsel als reinen Text oder CSV in UTF-8
read-encoding = dieser Text ist nicht in UTF-8; speichere die Datei als UTF-8 (in einer Tabellenkalkulation als „CSV UTF-8“)
read-too-long = ein Rätsel darf höchstens 4 MB groß sein, und dieses ist größer
read-file-too-long = diese Datei ist größer als die erlaubten 4 MB
read-failed = das Lesen ist fehlgeschlagen: { $cause }
read-unknown-kind = „{ $name }“ ist hier keine Rätselart; verwende futoshiki, kakuro oder shikaku
read-genre = das ist ein Rätsel der Art „{ $name }“; lesbar sind nur Futoshiki, Kakuro und Shikaku
read-other-kind = das ist ein { $found }, kein { $expected }
read-area = die Fläche { $area } in { $place } ist größer als jedes Gitter
read-sum = die Summe { $sum } in { $place } ist unmöglich: Mehr als 45 geht nicht
read-entry = der Eintrag { $digit } in { $place } ist keine Ziffer
read-kakuro-cell = „{ $text }“ in { $place } ist kein Kakuro-Feld; schreibe . für weiß, # für schwarz und Summen als senkrecht\waagerecht, etwa 17\4

json-syntax = das JSON ist bei Zeichen { $column } fehlerhaft ({ $detail })
json-cut-off = das JSON bricht vorzeitig ab
json-open-array = die JSON-Liste, die hier beginnt, wird nie geschlossen
json-missing = der Schlüssel „{ $field }“ fehlt
json-several-links = dieses JSON-Objekt enthält Links zu mehreren Rätseln; gib jedem ein eigenes Objekt oder eine eigene Zeile
json-foreign = dieses JSON hat kein „kind“, keine Tabelle mit Feldern und keinen Link zu einem Rätsel; erwartet wird ein Objekt wie {"{"}"kind": "shikaku", "rows": 1, "cols": 2, "anchors": [{"{"}"row": 0, "col": 0, "area": 2{"}"}]{"}"}
json-type = „{ $field }“ erwartet { $field ->
    [kind] futoshiki, kakuro oder shikaku, in Anführungszeichen
    [givens] Zeilen von Ziffern, mit 0 für ein leeres Feld
    [less] eine Liste von Zeichen, jeweils [Zeile, Spalte, Zeile, Spalte], ab 0 gezählt
    [cells] Zeilen von Strings wie "." und "#"
    [anchors] eine Liste von Ankern wie {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"}, ab 0 gezählt
    [blocks] eine Liste von Feldern, jeweils [Zeile, Spalte], ab 0 gezählt
    [progress] Zeilen von Ziffern oder, bei einem Shikaku, eine Liste von [Zeile, Spalte, Höhe, Breite]
    [moves] eine Liste von [Zeile, Spalte, Ziffer] oder, bei einem Shikaku, von [Zeile, Spalte, Höhe, Breite]
   *[other] eine ganze Zahl über 0
}
json-rows = „{ $field }“ hat { $found ->
    [one] 1 Zeile
   *[other] { $found } Zeilen
} statt { $expected }
json-row = Zeile { $row } von „{ $field }“ hat { $found ->
    [one] 1 Feld
   *[other] { $found } Felder
} statt { $expected }
json-outside = { $field ->
    [less] das Zeichen
    [anchors] der Anker
    [blocks] das Sperrfeld
    [moves] der Zug
   *[progress] das Gebiet
} { $item } in „{ $field }“ liegt nicht im Gitter
json-shape = der Anker in { $place } hat die Form „{ $name }“; verwende square, tall oder wide
json-anchor-field = ein Anker hat den unbekannten Schlüssel „{ $name }“; seine Schlüssel sind row, col, area und shape

grid-missing = auf diese Überschrift folgt kein Gitter
grid-rows = das Gitter hat mehr als die erlaubten { $limit } Zeilen
grid-columns = das Gitter hat mehr als die erlaubten { $limit } Spalten
grid-ragged = Zeile { $row } hat { $found ->
    [one] 1 Feld
   *[other] { $found } Felder
} statt { $expected }
grid-size = hier steht die Größe { $size }, doch das Gitter darunter ist { $cols } breit und { $rows } hoch
grid-which-kind = dieses Gitter ist mehrdeutig: Es könnte ein Futoshiki ohne Zeichen oder ein Shikaku sein; nenne die Art in einer Zeile darüber oder mit --kind
grid-areas = falls das ein Shikaku ist: Die Flächen ergeben { $total }, die Felder aber { $cells }; prüfe die Zahlen, oder nenne die Art in einer Zeile darüber oder mit --kind
grid-unsolvable = falls das ein Shikaku ist: Die Gebiete passen nicht, vielleicht fehlt eine Zeile; prüfe das Gitter, oder nenne die Art in einer Zeile darüber oder mit --kind
grid-gap = das Gitter ist mehrdeutig: Eine Lücke darin könnte ein Versehen oder der Anfang eines weiteren Rätsels sein; entferne die Lücke oder gib jedem Rätsel einen Titel
grid-which-colour = das leere Feld in { $place } ist mehrdeutig: Es könnte weiß oder schwarz sein; schreibe . in die weißen oder # in die schwarzen Felder
grid-header-or-row = diese Zeile ist mehrdeutig: Sie könnte die Größe oder die erste Gitterzeile sein, und die Flächen klären es nicht; schreibe die Größe als „Shikaku 2x3“, Spalten zuerst
grid-margin = das Gitter ist mehrdeutig: Seine leeren Zeilen oder Spalten könnten Felder oder Rand sein; schreibe . in die leeren Felder
grid-run-together = die Felder lassen sich nicht trennen; setze Leerzeichen dazwischen
grid-cell = „{ $text }“ in { $place } ist in keinem Rätsel ein Feld; schreibe . für leer, # für schwarz und Kakuro-Summen als senkrecht\waagerecht, etwa 17\4
grid-shikaku-cell = „{ $text }“ in { $place } ist kein Shikaku-Feld; schreibe . für leer, # für ein Sperrfeld und Anker als 6, 6t oder ?
grid-futoshiki-cell = „{ $text }“ in { $place } ist kein Futoshiki-Feld; schreibe eine Ziffer oder . für leer
grid-line = „{ $text }“ ist weder eine Zeile mit Feldern noch eine mit Zeichen
grid-left-over = „{ $text }“ ist weder Teil des Gitters darüber noch der Anfang eines weiteren Rätsels; korrigiere es, oder beginne die Zeile mit //, wenn es ein Kommentar ist
grid-list = erwartet wird eine Liste von Zeilen, jede eine Liste von Feldern, etwa [[2, 0], [0, 2]]
grid-no-signs = dieses Futoshiki hat keine Zeichen, und seine Vorgaben fehlen oder wiederholen sich; damit es so gelesen wird, schreibe „Futoshiki { $side }x{ $side }“ darüber
grid-sign-at-end = das Zeichen { $text } neben { $place } hat nur auf einer Seite ein Feld
grid-sign-in-row = das Zeichen { $text } neben { $place } gehört in eine eigene Zeile zwischen zwei Gitterzeilen
grid-sign-outside = diese Zeichen stehen nicht zwischen zwei Zeilen
grid-sign-astray = das Zeichen { $text } an Position { $position } ist mehrdeutig: Richte es an den Feldern darüber und darunter aus
grid-sign-tabs = diese Zeichen sind mehrdeutig: Ihre Spalten hängen von der Tabulatorbreite ab; richte sie mit Leerzeichen aus
grid-sign-list = „{ $text }“ ist keine Liste von Zeichen; schreibe sie wie r1c2 < r1c3 (r für Zeile, c für Spalte), ab 1 gezählt
grid-sign-sheet = hier müssen sich Felder und Lücken abwechseln, mit < und > zwischen Spalten und ^ und v zwischen Zeilen
grid-progress = „{ $text }“ ist in diesem Gitter kein Zug; schreibe Züge wie { $example }
grid-progress-below = die Zeile mit dem Spielstand gehört über ihr Gitter

code-damaged = der Link ist beschädigt oder abgeschnitten
code-newer = der Link stammt aus einer neueren Version von Quadrille
link-size = der Link enthält keine Größe; erwartet wird ART/SPALTEN/ZEILEN/INHALT
link-short = der Link endet, bevor das Gitter voll ist; vielleicht wurde er abgeschnitten
link-long = der Link enthält mehr, als in ein Gitter seiner Größe passt
link-character = „{ $text }“ hat in diesem Link oder dieser Spiel-ID keine Bedeutung
tatham-seed = „{ $id }“ ist ein zufälliger Startwert, aus dem nur sein eigenes Programm ein Rätsel machen kann; verwende die Spiel-ID, die einen Doppelpunkt enthält
tatham-adjacent = das ist der Modus Adjacent von Unequal und kein Futoshiki
tatham-save = das gespeicherte Spiel ist beschädigt oder abgeschnitten
tatham-length = die Spiel-ID beschreibt { $found ->
    [one] 1 Feld
   *[other] { $found } Felder
}, doch ein { $cols }×{ $rows }-Gitter hat { $expected }
tatham-item = „{ $text }“ für { $place } ist keine Zahl mit U, R, D oder L dahinter
tatham-edge = „{ $text }“ für { $place } hat ein Zeichen, das aus dem Gitter zeigt
pzpr-short = die pzprv3-Datei endet mitten im Gitter
pzpr-size = „{ $text }“ ist keine Anzahl von Zeilen oder Spalten
pzpr-cell = „{ $text }“ in { $place } hat in einer pzprv3-Datei keine Bedeutung

format-name = { $format ->
    [url] ein puzz.link-Link
    [tatham] eine Tatham-Spiel-ID
   *[pzprv3] eine pzprv3-Datei
}
write-kind = { format-name } kann kein { $kind } darstellen; Text und JSON können es
write-clue = { format-name } kann { $what ->
    [shape] die Form
    [given] die Vorgabe
    [block] das Sperrfeld
    [unknown] das „?“
    [overlap] die Überlappung
   *[area] eine so große Fläche wie die
} in { $place } nicht darstellen; Text und JSON können es
write-app-url = die Adresse der App muss mit http:// oder https:// beginnen und darf höchstens { $limit } Zeichen haben, keine Leerzeichen
write-progress = ein Link kann diesen Spielstand nicht darstellen, da die App einen Eintrag darin nicht erlaubt; Text und JSON können es

answer-none = hier steht keine Antwort für ein Gitter, das { $cols } breit und { $rows } hoch ist; gib das ausgefüllte Gitter Zeile für Zeile an oder, bei einem Shikaku, eine Liste von [Zeile, Spalte, Höhe, Breite]
answer-rows = die Zahl der Zeilen in der Antwort ist { $found } statt { $expected }
answer-cell = „{ $text }“ in { $place } ist keine Ziffer
answer-other-puzzle = das Bild zeigt dieses Rätsel nicht
check-no-place = die Antwort hat eine { $digit } in { $place }, wo sie nicht stehen kann
check-other-board = die Antwort gehört zu einem Gitter anderer Art oder Größe
