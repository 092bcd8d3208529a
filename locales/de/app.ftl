back = Zurückgehen
close = Schließen
cancel = Abbrechen
home = Startseite
menu = Menü
play = Spielen
settings = Einstellungen
level = Level { $level }
daily = Täglich
lesson = Lektion
finished = gelöst
paused = pausiert
locked = gesperrt
making = Dein Rätsel entsteht…
step-down = { $what }: weniger
step-up = { $what }: mehr
limit-most = Höchstens { $most }
limit-least = Mindestens { $least }
pan-by-touch = Zwei Finger verschieben das Gitter
pan-by-wheel = Scrollen verschiebt das Gitter
trace-by-hold = Halten und ziehen notiert in mehreren Feldern
zoom-in = Vergrößern
zoom-out = Verkleinern

date = { $day }. { month-name }
month-title = { month-name }
month-name = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
weekday-short = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}

motto = Rätsel ganz ohne Raten
today-is = Heute · { $date }
continue = Fortsetzen
paused-all = Alle { $count } zeigen
paused-fewer = Weniger zeigen
list-newer = Neuere
list-older = Ältere
list-page = Seite { $page } von { $pages }
home-more = Mehr
home-bring = Eigenes Rätsel laden
home-print = Buch drucken
about-futoshiki = Größer, kleiner, alles einmal
about-kakuro = Ein Kreuzworträtsel aus Summen
about-shikaku = Teile das Gitter in Gebiete
race-title = Kakuro-Rennen
about-race = Wer findet die Summe zuerst?
about-bring = Tipps zu einem Foto oder PDF
about-print = Für die Klasse oder die Bahnfahrt
discard = Verwerfen
discard-named = { $game } verwerfen
discard-title = Dieses Spiel verwerfen?
discard-about = Deine Züge darin gehen verloren.
discard-keep = Behalten
game-own = Dein Rätsel
game-shared = Geteiltes Rätsel

tab-levels = Level
tab-daily = Täglich
tab-free = Nach Wahl
tab-learn = Lernen
review = Rückblick
progress = Fortschritt
progress-about = Deine Zeiten und Techniken
levels-won = { $won } von { $all } gelöst
best-in = Rekord: { $time }, { share-hints }
best-untimed = Rekord: { share-hints }
band-numbers = Zahlen
band-shapes = Formen
band-blocks = Sperrfelder
band-numberless = Fragezeichen
daily-about = Dasselbe Rätsel für alle
daily-archive = Die letzten 30 Tage sind immer offen. Spiele sie, wann du willst, in beliebiger Reihenfolge.
lesson-offer = Neu hier? Starte die Lektion
lesson-about = Zwei Minuten, ein kleines Gitter
lesson-start = Start

free-start = Neues Rätsel
recipe-side = Größe
recipe-cols = Spalten
recipe-rows = Zeilen
recipe-grade = Stufe
recipe-signs = Zeichen
recipe-givens = Vorgaben
recipe-clues = Hinweise
clues-many = Viele
clues-some = Einige
clues-fewest = Minimal
recipe-needs = Erfordert
recipe-needs-any = Beliebige Technik
recipe-symmetric = Symmetrisch
recipe-symmetric-about = Auf den Kopf gedreht liegen die Anker genauso.
recipe-large-patches = Große Gebiete
recipe-large-patches-about = Weniger Anker mit größeren Zahlen.
recipe-shapes = Formen
recipe-shapes-about = Anker geben die Form vor: quadratisch, hoch oder breit.
recipe-numberless = „?“-Anker
recipe-blocks = Sperrfelder

share = Teilen
file-ready = Deine Datei ist fertig
file-downloaded = Du findest die Datei in den Downloads deines Browsers.
file-shared = Die Datei ist am gewählten Ziel.
file-cancelled = Die Datei wurde nicht gespeichert.
file-failed = Die Datei ließ sich nicht übergeben. Bitte versuche es noch einmal.
file-save = Speichern oder senden
share-link = Link
share-private = Diese Adresse funktioniert nur auf diesem Computer. Damit andere mitmachen können, starte Quadrille mit --host 0.0.0.0 und öffne die angezeigte Adresse.
share-qr = QR-Code des Links
share-copy = Link kopieren
share-copied = Kopiert
share-send = Senden
share-board = Probier das mal: { $game }
share-won = Ich habe { $game } { share-hints } gelöst. Du bist dran!
share-won-in = Ich habe { $game } in { $time } gelöst, { share-hints }. Du bist dran!
share-hints = { $hints ->
    [0] ohne Tipps
    [one] mit { $hints } Tipp
   *[other] mit { $hints } Tipps
}

combinations = Kombinationen
combinations-about = Die Ziffern zu jeder Summe
combinations-look-up = Summe nachschlagen
combinations-sum = Summe
combinations-length = Felder
combinations-none = Keine Kombination: Ein { $length }er-Block ergibt { sum-range }.
combinations-single = Die { $count } Summen mit nur einer Kombination
combinations-cells = { $count } Felder

backup = Sicherung
backup-about = Dein Fortschritt liegt in diesem Browser. Speichere ihn als Datei, um ihn zu sichern oder auf einem anderen Gerät einzulesen.
backup-export = Datei speichern
backup-import = Datei einlesen
backup-merged = { $taken ->
    [0] Eingelesen: Die Datei enthielt nichts Neues.
    [one] Eingelesen: Ein Spielstand wurde ergänzt oder aktualisiert.
   *[other] Eingelesen: { $taken } Spielstände wurden ergänzt oder aktualisiert.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }Ein Spielstand war nicht lesbar und bleibt in der Datei.
   *[other] { " " }{ $unreadable } Spielstände waren nicht lesbar und bleiben in der Datei.
}
backup-unstored = Der Speicher dieses Browsers ist voll oder gesperrt. Das Eingelesene bleibt darum nur, bis du den Tab schließt. Bewahre die Datei auf.
backup-parted = { $count ->
    [one] In einem Spiel hatten beide Seiten eigene Züge.
   *[other] In { $count } Spielen hatten beide Seiten eigene Züge.
} Im Gitter steht die Seite, die weiter ist; „Zurück“ stellt die andere wieder her.
backup-newer = Diese Sicherung stammt aus einem neueren Quadrille. Aktualisiere die App und versuche es noch einmal. Nichts wurde geändert.
backup-damaged = Diese Datei ist keine Quadrille-Sicherung, oder sie ist beschädigt. Nichts wurde geändert.

notice-no-page = Diese Seite gibt es nicht.
notice-locked = Level { $level } öffnet sich, sobald du das vorige gelöst hast.
notice-day-closed = Nur die letzten 30 Tage sind offen.
durability-title = Sichere deinen Fortschritt
durability-expiring = Safari löscht ihn nach einer Woche ohne Besuch, außer Quadrille liegt auf deinem Home-Bildschirm.
durability-evictable = Dieser Browser kann ihn löschen, wenn der Speicher des Geräts knapp wird.
durability-framed = Innerhalb einer anderen Website behält Safari ihn nur bis zum Beenden.
notice-file-large = Das sind über 16 MB. Mehr liest die App nicht.
notice-file-unreadable = Der Browser konnte diese Datei nicht lesen.
awaited = Einen Moment
awaited-about = Diese Ansicht öffnet sich, sobald sie geladen ist. Level, Tagesrätsel und Lektionen gehen schon.
notice-reconnecting = Verbinde neu… Dein Spiel ist sicher.
notice-storage = Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen, aber speichere in den Einstellungen eine Sicherung, bevor du den Tab schließt.
notice-damaged = { $count ->
    [one] Ein Spielstand ist beschädigt. Er wird unverändert aufbewahrt.
   *[other] { $count } Spielstände sind beschädigt. Sie werden unverändert aufbewahrt.
}
notice-newer = { $count ->
    [one] Ein Spielstand stammt aus einem neueren Quadrille. Er wird unverändert aufbewahrt.
   *[other] { $count } Spielstände stammen aus einem neueren Quadrille. Sie werden unverändert aufbewahrt.
}
