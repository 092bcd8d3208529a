undo = Zurück
redo = Vor
erase = Löschen
notes = Notizen
fill = Füllen
hint = Tipp
hint-thinking = Moment…
clear = Leeren
pencil = Stift

pad = Ziffern
key-missing = { $digit }, noch { $missing }-mal
mistakes = { $count } Fehler
advice-futoshiki = 1 bis { $top } je einmal pro Zeile und Spalte. Ein Zeichen zeigt auf die kleinere Ziffer.
advice-kakuro = Wähle ein weißes Feld. Jeder Block ergibt seine Summe, ohne doppelte Ziffer.
advice-shikaku = Ziehe um jeden Anker ein Rechteck. Seine Zahl ist die Fläche.
advice-notes = Notizen sind an: Die Tasten schreiben kleine Ziffern.
advice-several = Dieses Rätsel hat mehrere Lösungen. Jede davon gilt.
ending-none = Dieses Rätsel hat keine Lösung: Die Hinweise widersprechen sich.
keys-digits = Tastatur: Pfeile bewegen, Ziffern schreiben, Umschalt mit Ziffer notiert, Entf löscht, N schaltet Notizen um, H gibt einen Tipp, Strg+Z und Strg+Y gehen zurück und vor.
keys-patches = Tastatur: Pfeile bewegen, Enter markiert erst eine Ecke, dann die andere, Umschalt mit Pfeil dehnt ein Gebiet, Entf entfernt es, H gibt einen Tipp, Strg+Z und Strg+Y gehen zurück und vor.
keys-read = Mit einem Screenreader liest X die Zeile, Y die Spalte, I, was die Linien oder das Gebiet des Feldes enthalten und was fehlt, und L den Text unter dem Gitter. Umschalt mit H blättert einen Tipp zurück.
refused-no-cell = Wähle zuerst ein Feld.
refused-given = Diese Ziffer ist vorgegeben und bleibt.
refused-note = In ein Feld mit Ziffer passen keine Notizen.
refused-used-up = Jede { $digit } steht schon im Gitter.
refused-overlap = Das würde ein anderes Gebiet überlappen.
refused-block = Ein Gebiet darf kein Sperrfeld bedecken.
refused-no-anchor = Ein Gebiet braucht einen Anker.
refused-two-anchors = Ein Gebiet enthält nur einen Anker.
patch-corner = Wähle nun die Ecke gegenüber.
patch-size = { $width } breit, { $height } hoch: { $area ->
    [one] { $area } Feld
   *[other] { $area } Felder
}
patch-wrong-area = Das gestrichelte Gebiet hat { $has ->
    [one] { $has } Feld
   *[other] { $has } Felder
}, braucht aber { $needs }.
patch-wrong-shape = Das gestrichelte Gebiet muss { $shape ->
    [square] quadratisch
    [tall] höher als breit
   *[wide] breiter als hoch
} sein.
menu-clear = Gitter leeren
menu-share-progress = Mit Spielstand teilen
menu-checkpoint = Merkpunkt setzen
menu-checkpoint-about = Etwas probieren und hierher zurückkehren
menu-pencil = Hilfslinien
menu-pencil-about = Notieren, welche Felder zusammengehören und wo Grenzen verlaufen
menu-singles = { $count ->
    [one] Einzelne Notiz als Ziffer eintragen
   *[other] { $count } einzelne Notizen als Ziffern eintragen
}
menu-pause = Pause
pause-title = Pause
pause-about = Die Uhr steht still.
pause-resume = Weiter
menu-erase-notes = Alle Notizen löschen
menu-erase-lines = Alle Hilfslinien löschen
said-marks-erased = Gelöscht. „Zurück“ stellt sie wieder her.
patches-left-over = Jeder Anker hat ein Gebiet, aber { $count ->
    [one] ein Feld ist
   *[other] { $count } Felder sind
} übrig. Ein Gebiet muss größer sein.
menu-explain = Lösung erklären
menu-print = Rätsel drucken
menu-learn = Anleitung
link-broken = Der Link ist vielleicht abgeschnitten. Lass ihn dir noch einmal vollständig schicken.

run-lacks = noch { $lacks }
run-cells = in { $cells ->
    [one] { $cells } Feld
   *[other] { $cells } Feldern
}
run-over = { $over } zu viel
run-under = { $under } zu wenig
run-repeats = Ziffer doppelt
run-complete = fertig
run-impossible = keine Kombination
run-no-sum = ohne Summe
run-strike = { $set } streichen

won = Gelöst!
won-alone = Ohne Tipps und ohne Fehler.
won-reasoned = Gut kombiniert.
won-helped = Geschafft, mit etwas Hilfe.
won-explained = Geschafft, nach einem Blick in die Lösung.
won-lesson = Das ist schon alles.
won-all = Das war das hundertste Level.
result-time = Zeit
result-mistakes = Fehler
result-hints = Tipps
result-is-best = Das ist hier dein bestes Ergebnis.
result-best = Dein Rekord: { $figures }
hints = { $count ->
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
next-level = Nächstes Level
next-daily = { $kind } des Tages
next-free = Noch eins
play-level = Level { $level } spielen
play-again = Noch einmal

board = { $kind }-Gitter, { $rows } mal { $cols }
board-about = Im Gitter nennt das Fragezeichen die Tasten.
cell-row = Zeile { $row }
cell-column = Spalte { $col }
cell-empty = leer
cell-given = { $digit }, vorgegeben
cell-notes = Notizen { $notes }
cell-broken = verletzt eine Regel
cell-marked = markiert
cell-mistake = Fehler
cell-smaller = kleiner als das { cell-side }
cell-larger = größer als das { cell-side }
cell-side = { $side ->
    [left] Feld links
    [right] Feld rechts
    [above] Feld darüber
   *[below] Feld darunter
}
cell-black = schwarz
cell-run = { $sum ->
    [0] keine Summe
   *[other] { $sum }
} { way-name } in { $length ->
    [one] { $length } Feld
   *[other] { $length } Feldern
}
cell-block = Sperrfeld
cell-anchor = Anker { $area ->
    [0] mit unbekannter Fläche
   *[other] { $area }
}
cell-patch = Gebiet, { $width } breit und { $height } hoch
cell-patch-unfinished = unfertiges Gebiet, { $width } breit und { $height } hoch
said-marked = Markiert: { $places }.
said-written = { $digit } in { $place }.
said-mistake = Diese Ziffer gehört nicht zur Lösung.
said-erased = Gelöscht.
said-undone = Rückgängig gemacht.
said-redone = Wiederhergestellt.
said-cleared = Gitter geleert. „Zurück“ stellt es wieder her.
said-notes-on = Notizen an.
said-notes-off = Notizen aus.
said-filled = Notizen ausgefüllt.
said-lifted = Gebiet entfernt.
said-corner-dropped = Ecke verworfen.

read-smaller = kleiner als
read-larger = größer als
read-stretch = { $way ->
    [across] { $count ->
        [1] Spalte { $first }
       *[other] Spalten { $first } bis { $last }
    }
   *[down] { $count ->
        [1] Zeile { $first }
       *[other] Zeilen { $first } bis { $last }
    }
}
read-lacks = { $way ->
    [across] In der Zeile
   *[down] In der Spalte
} { $count ->
    [0] fehlt nichts
   *[other] fehlt noch: { $digits }
}
read-sets = Möglich ist { $sets }
read-patch = Von { $first } bis { $last }
read-open = Noch offen: { $count }. Am nächsten liegt { $place }
