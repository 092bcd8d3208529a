## Tools. Six share a row on a phone: eight letters each at most.

undo = Ongedaan
redo = Opnieuw
erase = Wissen
notes = Notities
fill = Invullen
hint = Hint
hint-thinking = Even denken…
clear = Leeg
pencil = Potlood

## Playing

pad = Cijfers
key-missing = { $digit }, nog { $missing }
mistakes = { $count ->
    [one] { $count } fout
   *[other] { $count } fouten
}
advice-futoshiki = Zet 1 t/m { $top } één keer in elke rij en kolom. Een teken wijst naar het kleinste cijfer.
advice-kakuro = Kies een wit vakje. Elke reeks vormt haar som, zonder dubbele cijfers.
advice-shikaku = Sleep een rechthoek om elk anker. Het getal is de oppervlakte.
advice-notes = Notities staan aan: de toetsen noteren kleine cijfers.
advice-several = Deze puzzel heeft meerdere oplossingen. Ze zijn allemaal goed.
ending-none = Deze puzzel heeft geen oplossing: de aanwijzingen spreken elkaar tegen.
keys-digits = Toetsenbord: pijltjes verplaatsen, cijfers vullen in, Shift met een cijfer maakt een notitie, Delete wist, N zet notities aan of uit, H geeft een hint, Ctrl+Z maakt ongedaan en Ctrl+Y doet opnieuw.
keys-patches = Toetsenbord: pijltjes verplaatsen, Enter markeert de ene hoek en dan de andere, Shift met een pijltje rekt een lapje op, Delete haalt het weg, H geeft een hint, Ctrl+Z maakt ongedaan en Ctrl+Y doet opnieuw.
keys-read = Met een schermlezer leest X de rij, Y de kolom, I wat de lijnen of het lapje van het vakje bevatten en missen, en L de tekst onder het bord. Shift met H bladert een hint terug.
refused-no-cell = Kies eerst een vakje.
refused-given = Dat cijfer is gegeven en blijft staan.
refused-note = In een ingevuld vakje passen geen notities.
refused-used-up = Elke { $digit } staat al op het bord.
refused-overlap = Dat zou een ander lapje overlappen.
refused-block = Een lapje mag geen blok bedekken.
refused-no-anchor = Een lapje heeft een anker nodig.
refused-two-anchors = In een lapje past maar één anker.
patch-corner = Kies nu de hoek ertegenover.
patch-size = { $width } breed, { $height } hoog: { $area ->
    [one] { $area } vakje
   *[other] { $area } vakjes
}
patch-wrong-area = Het gestippelde lapje heeft { $has ->
    [one] { $has } vakje
   *[other] { $has } vakjes
} en moet er { $needs } hebben.
patch-wrong-shape = Het gestippelde lapje moet { $shape ->
    [square] vierkant
    [tall] hoger dan breed
   *[wide] breder dan hoog
} zijn.
menu-clear = Bord leegmaken
menu-share-progress = Delen met mijn voortgang
menu-checkpoint = Een herstelpunt zetten
menu-checkpoint-about = Probeer iets, en keer hier terug
menu-pencil = Potloodlijnen
menu-pencil-about = Noteer welke vakjes bij elkaar horen, en waar een grens loopt
menu-singles = { $count ->
    [one] De losse notitie invullen
   *[other] { $count } losse notities invullen
}
menu-pause = Pauze
pause-title = Gepauzeerd
pause-about = De klok staat stil.
pause-resume = Verder spelen
menu-erase-notes = Alle notities wissen
menu-erase-lines = Alle potloodlijnen wissen
said-marks-erased = Gewist. Met Ongedaan haal je ze terug.
patches-left-over = Elk anker heeft een lapje, maar er { $count ->
    [one] is één vakje
   *[other] zijn { $count } vakjes
} over. Een lapje moet groter zijn.
menu-explain = Oplossing uitleggen
menu-print = Deze puzzel afdrukken
menu-learn = Speluitleg
link-broken = Misschien is de link afgebroken. Vraag nog eens om de hele link.

## Kakuro's two runs, under the board. Keep these very short.

run-lacks = nog { $lacks }
run-cells = in { $cells ->
    [one] { $cells } vakje
   *[other] { $cells } vakjes
}
run-over = { $over } te veel
run-under = { $under } te weinig
run-repeats = dubbel
run-complete = klaar
run-impossible = geen combinatie past
run-no-sum = geen som
run-strike = { $set } doorstrepen

## The result

won = Opgelost!
won-alone = Zonder hints en zonder missers.
won-reasoned = Mooi beredeneerd.
won-helped = Af, met wat hulp.
won-explained = Af, na een blik op de oplossing.
won-lesson = Meer is het niet.
won-all = Dat was het honderdste level.
result-time = Tijd
result-mistakes = Fouten
result-hints = Hints
result-is-best = Dit is hier je beste resultaat.
result-best = Je beste: { $figures }
hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
next-level = Volgend level
next-daily = { $kind } van de dag
next-free = Nog een
play-level = Speel level { $level }
play-again = Opnieuw spelen

## For screen readers. A cell's name is these phrases, joined by commas.

board = { $kind }-bord, { $rows } bij { $cols }
board-about = Op het bord noemt het vraagteken de toetsen.
cell-row = Rij { $row }
cell-column = kolom { $col }
cell-empty = leeg
cell-given = { $digit }, gegeven
cell-notes = notities { $notes }
cell-broken = overtreedt een regel
cell-marked = gemarkeerd
cell-mistake = fout
cell-smaller = kleiner dan { cell-side }
cell-larger = groter dan { cell-side }
cell-side = { $side ->
    [left] het vakje links
    [right] het vakje rechts
    [above] het vakje erboven
   *[below] het vakje eronder
}
cell-black = zwart
cell-run = { $sum ->
    [0] geen som
   *[other] { $sum }
} { way-name } in { $length ->
    [one] { $length } vakje
   *[other] { $length } vakjes
}
cell-block = blok
cell-anchor = anker { $area ->
    [0] met onbekende oppervlakte
   *[other] { $area }
}
cell-patch = lapje van { $width } breed en { $height } hoog
cell-patch-unfinished = onaf lapje van { $width } breed en { $height } hoog
said-marked = Gemarkeerd: { $places }.
said-written = { $digit } in { $place }.
said-mistake = Dat cijfer hoort niet bij de oplossing.
said-erased = Gewist.
said-undone = Ongedaan gemaakt.
said-redone = Opnieuw gedaan.
said-cleared = Bord leeggemaakt. Met Ongedaan haal je alles terug.
said-notes-on = Notities aan.
said-notes-off = Notities uit.
said-filled = Notities ingevuld.
said-lifted = Lapje weggehaald.
said-corner-dropped = Hoek losgelaten.

read-smaller = kleiner dan
read-larger = groter dan
read-stretch = { $way ->
    [across] { $count ->
        [1] Kolom { $first }
       *[other] Kolommen { $first } tot en met { $last }
    }
   *[down] { $count ->
        [1] Rij { $first }
       *[other] Rijen { $first } tot en met { $last }
    }
}
read-lacks = { $way ->
    [across] De rij
   *[down] De kolom
} mist { $count ->
    [0] niets
   *[other] { $digits }
}
read-sets = Het kan { $sets } zijn
read-patch = Van { $first } tot { $last }
read-open = Nog te doen: { $count }. Het dichtstbij is { $place }
