import-paste = Rätsel einfügen oder ablegen
import-formats = Ein Gitter als Text, ein puzz.link-Link, eine Tatham-Spiel-ID, eine pzprv3-Datei oder JSON. Auch mehrere auf einmal.
import-file = Datei wählen
import-empty-file = Diese Datei ist leer oder nicht lesbar.
import-long = Der Text ist zu lang, um ihn hier zu zeigen.
import-enter = Oder vom Papier abtippen
import-kind = Rätselart
import-auto = Auto
import-grid-which-kind = das könnte ein Futoshiki ohne Zeichen oder ein Shikaku sein; wähle unten die Art
import-grid-areas = falls das ein Shikaku ist: Die Flächen ergeben { $total }, die Felder aber { $cells }; prüfe die Zahlen oder wähle unten die Art
import-grid-unsolvable = falls das ein Shikaku ist: Die Gebiete passen nicht, vielleicht fehlt eine Zeile; prüfe das Gitter oder wähle unten die Art
import-more-errors = { $count ->
    [one] Ein weiteres ist nicht lesbar.
   *[other] { $count } weitere sind nicht lesbar.
}
import-count = { $count } Rätsel
import-cut = Der Text geht noch weiter. Nur die ersten { $count } Rätsel sind aufgeführt.
import-earlier = Vorige Rätsel
import-later = Nächste Rätsel
import-print-all = Als Buch drucken
import-merged = In dein pausiertes Spiel dieses Rätsels übernommen. „Zurück“ macht es rückgängig.

import-steps = Schritte
import-print = Drucken
import-edit = Ändern

verdict-waiting = Wird geprüft…
verdict-none = Keine Lösung
verdict-one = Eine Lösung
verdict-several = Mehrere Lösungen
verdict-unknown = Ungeklärt
verdict-one-about = Die Hinweise passen zusammen und lassen nichts offen.
verdict-several-about = Zwei davon unterscheiden sich { $count ->
    [one] im markierten Feld
   *[other] in den { $count } markierten Feldern
}, zuerst in { $cell }. Vielleicht fehlt dort ein Hinweis.
verdict-unknown-about = Die Suche endete ohne Ergebnis. Spielen kannst du es trotzdem.
verdict-other-mends = Oder auch:
verdict-no-sum = { $count ->
    [one] Der Block nach { $cell } hat keine Summe.
   *[other] { $count } Blöcke haben keine Summe, der erste nach { $cell }.
}
verdict-needs-givens = Mit den eingetragenen Ziffern hat es genau eine Lösung. Sind sie im Rätsel gedruckt?
verdict-mark-printed = Als gedruckt markieren
verdict-techniques = Nötige Techniken: { $names }.
verdict-grid = Die Summen gingen auf, { $ifs }.
verdict-if-colour = wenn { $count ->
    [one] das Feld
   *[other] die Felder
} { $cells } { $colour ->
    [black] schwarz
   *[white] weiß
} { $count ->
    [one] wäre
   *[other] wären
}

edit-title = Editor
edit-steps = Schritte des Editors
edit-step-grid = Gitter
edit-step-clues = Hinweise
edit-step-progress = Bisher
edit-step-check = Prüfen
edit-clear = Neu anfangen
edit-replaced = „Zurück“ stellt deinen früheren Entwurf wieder her.
edit-symmetry = Symmetrie
edit-symmetry-none = Keine
edit-symmetry-turn = Punkt
edit-symmetry-mirror = Achse
edit-sort = Ist diese Ziffer gedruckt oder von dir?
edit-sort-printed = Gedruckt
edit-sort-own = Von mir
edit-given = Ist hier eine Ziffer gedruckt, gib sie ein.
edit-no-notes = Notizen gibt es erst beim Spielen.
edit-mend = Tippe auf einen Hinweis, um ihn zu ändern.
edit-advice-grid = { $kind ->
    [kakuro] Zähle obere Zeile und linke Spalte mit. Schwärze Felder durch Tippen oder Ziehen.
   *[other] Stelle die Größe des gedruckten Gitters ein.
}
edit-advice-clues = { $kind ->
    [futoshiki] Ziffer: Tippe auf das Feld. Zeichen: Wische in Richtung seiner Spitze.
    [kakuro] Tippe auf eine Summe und gib sie ein.
   *[shikaku] Tippe auf ein Feld und gib seine Zahl ein.
}
edit-advice-progress = { $kind ->
    [shikaku] Zeichne die Gebiete, die du schon hast.
   *[other] Trage die Ziffern ein, die du schon hast.
}
edit-sum = { $way ->
    [across] Waagerecht
   *[down] Senkrecht
}, { $length ->
    [one] { $length } Feld
   *[other] { $length } Felder
}: { sum-range }
edit-sum-at = { $place }. { $sum }
edit-sum-impossible = { $sum } ist unmöglich: Ein { $length }er-Block ergibt { sum-range }.
edit-run-too-long = Ein { $length }er-Block ist zu lang: Ein schwarzes Feld fehlt.
edit-sums-left = { $count ->
    [one] Noch { $count } Summe
   *[other] Noch { $count } Summen
}
edit-areas-left = Erfasste Felder: { $total } von { $cells }
edit-mend-grid = Tippe auf das markierte Feld, um es umzufärben.
edit-sum-to-mend = Die { $sum } in { $cell } korrigieren
edit-areas-open = Erfasste Felder: { $total } von { $cells }, dazu { $count } „?“
edit-colour = Schwarz oder weiß
edit-fill = Summen für dieses Muster erzeugen
edit-not-filled = Keine Summen erzeugt – { $cause }.
edit-fill-gave-up = Die Zeit reichte nicht, um Summen zu finden. Unterteile die größten weißen Bereiche und versuche es noch einmal.
edit-pick-sum = Wähle zuerst eine Summe.
edit-border = Die oberste Zeile und die linke Spalte bleiben schwarz, für die Summen.
edit-no-gap = Auf dieser Seite endet das Gitter.
edit-skip = Nächste Summe
edit-unknown = Unbekannte Fläche
edit-shape = Nächste Form
edit-block = Sperrfeld
edit-sign-0 = Kleiner als das Feld rechts
edit-sign-1 = Größer als das Feld rechts
edit-sign-2 = Kleiner als das Feld darunter
edit-sign-3 = Größer als das Feld darunter
edit-cell-clashes = widersprüchlich
edit-cell-differs = je nach Lösung verschieden
edit-keys-futoshiki = Tastatur: Pfeile bewegen, Ziffern schreiben, < und > setzen das Zeichen rechts, A und V das Zeichen darunter, Entf löscht, H gibt einen Tipp.
edit-keys-kakuro = Tastatur: Pfeile bewegen, Enter schwärzt ein Feld oder wählt seine andere Summe, Ziffern schreiben, ein Komma überspringt eine Summe, Entf löscht, H gibt einen Tipp.
edit-keys-shikaku = Tastatur: Pfeile bewegen, Ziffern und ? schreiben, S, T und W wählen quadratisch, hoch oder breit, B setzt ein Sperrfeld, Enter markiert die Ecken eines Gebiets, Entf löscht, H gibt einen Tipp.
