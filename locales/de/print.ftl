print-contents = { $count } Rätsel · { $kinds }
print-contents-heading = Inhalt
print-chapter = Kapitel { $number }
print-solutions = Lösungen
print-notes = Notizen
print-puzzles = { $count } Rätsel
print-untitled = { $kinds }
print-large = Großdruck
print-on-page = { $what ->
    [nudge] Starthilfe
   *[solution] Lösung
}: Seite { $page }
print-scan = Scanne den Code eines Rätsels für einen Tipp.
print-how = So geht { $kind }
print-how-futoshiki =
    Fülle das Gitter so, dass jede Zeile und jede Spalte jede Ziffer einmal enthält: 1 bis 4 bei 4×4, 1 bis 5 bei 5×5 und so weiter.
    Ein Zeichen zwischen zwei Feldern zeigt auf die kleinere Ziffer. Der Unterschied darf beliebig groß sein.
print-how-kakuro =
    Trage in jedes weiße Feld eine Ziffer von 1 bis 9 ein.
    Eine Folge weißer Felder heißt Block und ergibt die Summe davor. In einem geteilten Feld gilt die obere Summe für den waagerechten Block, die untere für den senkrechten.
    Keine Ziffer kommt in einem Block zweimal vor.
print-how-shikaku =
    Teile das Gitter in rechteckige Gebiete, die es ganz bedecken und sich nicht überlappen.
    Jedes Gebiet enthält genau eine Plakette, seinen Anker. Dessen Zahl gibt an, wie viele Felder das Gebiet hat.
print-example = Ein Beispiel
print-example-legend = Die Schritte benennen Felder nach ihrer Lage: { $cell } ist { $place }.
print-example-rest = Der Rest ergibt sich ebenso.
print-combinations = Kakuro-Kombinationen
print-combinations-about = Aus diesen Ziffern lässt sich jede Summe bilden, in beliebiger Reihenfolge: „124“ steht für 1, 2 und 4. Eine fett gedruckte Kombination ist die einzige für ihre Summe und ein guter Anfang.
print-combinations-cells = { $count } Felder
print-nudges = Starthilfen
print-nudges-about = Eine Starthilfe sagt, wo du anfangen kannst, und nennt die schwierigste Technik, die das Rätsel erfordert. Zeilen zählen von oben, Spalten von links, dunkle Felder eingeschlossen.
print-nudge =
    Beginne in { $place }.
    Technik: { $idea }.
print-no-nudge = Hier gibt es keine Starthilfe.
print-back-unique = Jedes mit genau einer Lösung
print-back-example = Die Regeln, mit gelöstem Beispiel
print-back-nudges = Starthilfen, wenn es nicht weitergeht
print-back-solutions = Alle Lösungen im Anhang
print-multiple = Es hat mehrere Lösungen.
print-none = Es hat keine Lösung.
print-undecided = Es wurde nicht rechtzeitig gelöst.
print-rules-futoshiki = Futoshiki: Jede Zeile und Spalte enthält { $side ->
    [0] jede Ziffer von 1 bis zur Gittergröße
   *[other] jede Ziffer von 1 bis { $side }
} einmal. Ein Zeichen zeigt auf die kleinere Ziffer.
print-rules-kakuro = Kakuro: Bilde die Summe jedes Blocks aus Ziffern von 1 bis 9, keine doppelt. Obere Summen gelten waagerecht, untere senkrecht.
print-rules-shikaku = Shikaku: Teile das Gitter in Rechtecke mit je einer Plakette. Ihre Zahl ist die Fläche des Rechtecks.
print-rules-shapes = Eine quadratische, hohe oder breite Plakette gibt auch die Form vor.
print-rules-unknown = Ein „?“ lässt die Fläche offen.
print-rules-blocks = Schraffierte Felder bleiben frei.

print-per-page = auf eine Seite passen 1, 2, 4 oder 6 Rätsel, nicht { $count }
print-title-long = { $field ->
    [author] der Autorenname
   *[title] der Titel
} darf höchstens { $limit } Zeichen haben
print-field = { $field ->
    [author] dem Autorennamen
    [front] den Anfangsseiten
    [back] den Schlussseiten
   *[title] dem Titel
}
print-character = der Schrift des Buchs fehlt „{ $text }“; entferne es aus { print-field }, oder drucke über die Kommandozeile und wähle mit --font eine Schrift, die es enthält
print-picture = ein Buch kann keine Bilder enthalten; entferne das Bild aus { print-field }
print-prose-long = deine eigenen Seiten dürfen höchstens { $kilobytes } KB Text enthalten
print-too-large = Rätsel { $number } ({ $size }) ist zu groß für dieses Papier, da keine Zahl kleiner als 7 Punkt sein darf; { $paper ->
    [none] wähle schmalere Ränder
   *[other] auf das Papier „{ $paper }“ würde das Buch passen
}
print-gutter = ein Buch mit { $pages } Seiten braucht mehr Platz am Rücken; ein Bundsteg von { $millimetres }mm würde reichen
print-fewer = manche Seiten enthalten weniger als { $asked } Rätsel, damit alles lesbar bleibt; auf der ersten steht Rätsel { $number }
print-not-large = Rätsel { $number } füllt seine Seite, und doch haben die Zahlen nur { $points } Punkt; Großdruck braucht größeres Papier oder kleinere Rätsel
print-page-count = das Buch hat { $pages } Seiten, doch Print-on-Demand-Dienste nehmen oft nur { $least } bis { $most }
print-title-left-out = sein Titel entfällt: { $cause }
print-order = der Auftrag für das Buch ist nicht lesbar
print-count = ein Buch aus der App enthält 1 bis { $limit } Rätsel
print-cells = ein Buch aus der App enthält höchstens { $limit } Felder; wähle weniger oder kleinere Rätsel
print-cancelled = das Drucken wurde abgebrochen
print-flawed = { $flaw ->
    [multiple] es hat mehrere Lösungen
    [none] es hat keine Lösung
   *[undecided] es wurde nicht rechtzeitig gelöst
}, und das Buch weist darauf hin
print-no-qr = es ist zu groß für einen lesbaren QR-Code und bekommt keinen
print-length = „{ $text }“ ist keine Länge wie 10mm oder 0.5in
print-paper = „{ $text }“ ist nicht a4, a5, letter oder eine Größe wie 6x9in oder 170x240mm
print-paper-size = jede Kante einer Seite muss { $least } bis { $most } mm lang sein
print-no-room = die Ränder und der Bundsteg müssen mindestens { $width } × { $height } mm der Seite frei lassen
print-same-puzzle = es ist dasselbe wie Rätsel { $number }
print-same-answer = es hat dieselbe Lösung wie Rätsel { $number }
print-warning-alike = Rätsel { $number }{ $others ->
    [0] {""}
    [one] {" "}(und ein weiteres)
   *[other] {" "}(und { $others } weitere)
}: { $cause }

print-warning = Rätsel { $number }{ $id }: { $cause }
print-not-written = { $name } wurde nicht geschrieben, da ein Teil der Eingabe nicht lesbar war
print-terminal = ein PDF gehört nicht ins Terminal; gib mit -o eine Datei an
print-in-file = { $name }: { $cause }
print-font-unreadable = das ist keine TrueType- oder OpenType-Schrift mit Konturen, die ein PDF aufnehmen kann
print-font-licence = die Lizenz dieser Schrift erlaubt kein Einbetten in ein PDF
print-cover-is-book = das Buch und sein Umschlag brauchen je eine eigene Datei
print-done = { $name } geschrieben: { $puzzles } Rätsel auf { $pages ->
    [one] 1 Seite
   *[other] { $pages } Seiten
}.
print-qr-local = die QR-Codes führen zu { $url }, was nur dieser Computer öffnen kann; gib mit --app-url eine öffentliche Adresse an oder lass die Option weg
