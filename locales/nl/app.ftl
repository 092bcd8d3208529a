## Words used in many places

back = Terug
close = Sluiten
cancel = Annuleren
home = Start
menu = Menu
play = Spelen
settings = Instellingen
level = Level { $level }
daily = Vandaag
lesson = Les
finished = opgelost
paused = gepauzeerd
locked = op slot
making = Je puzzel wordt gemaakt…
step-down = { $what }: minder
step-up = { $what }: meer
zoom-in = Inzoomen
zoom-out = Uitzoomen

## Dates

date = { $day } { month-name }
month-title = { month-name }
month-name = { $month ->
    [1] januari
    [2] februari
    [3] maart
    [4] april
    [5] mei
    [6] juni
    [7] juli
    [8] augustus
    [9] september
    [10] oktober
    [11] november
   *[12] december
}
weekday-short = { $day ->
    [1] ma
    [2] di
    [3] wo
    [4] do
    [5] vr
    [6] za
   *[7] zo
}

## Home

motto = Puzzels waarbij je nooit hoeft te gokken
today-is = Vandaag · { $date }
continue = Verdergaan
paused-all = Alle { $count } tonen
paused-fewer = Minder tonen
home-more = Meer
home-bring = Je eigen puzzel invoeren
home-print = Een boek afdrukken
about-futoshiki = Meer of minder, van elk één
about-kakuro = Een kruiswoord met sommen
about-shikaku = Knip het bord in lapjes
about-race = Vind de som vóór vrienden of bots
about-bring = Hints voor die uit de krant
about-print = Voor de klas of voor in de trein
discard = Weggooien
discard-named = { $game } weggooien
discard-title = Dit spel weggooien?
discard-about = Je zetten in dit spel gaan verloren.
discard-keep = Bewaren
game-own = Je eigen puzzel
game-shared = Gedeelde puzzel

## A game's pages. The four tabs share a row on a phone: ten letters each at most.

tab-levels = Levels
tab-daily = Dagpuzzel
tab-free = Vrij spel
tab-learn = Uitleg
levels-won = { $won } van { $all } opgelost
band-numbers = Getallen
band-shapes = Vormen
band-blocks = Blokken
band-numberless = Vraagtekens
daily-about = Voor iedereen dezelfde puzzel
daily-archive = De laatste 30 dagen zijn altijd open. Speel ze in elke volgorde, wanneer je maar wilt.
lesson-offer = Eerste keer? Doe de les
lesson-about = Twee minuten, één klein bord
lesson-start = Beginnen

## Free play

free-start = Nieuwe puzzel
recipe-side = Grootte
recipe-cols = Kolommen
recipe-rows = Rijen
recipe-grade = Moeilijkheid
recipe-counts = Aanwijzingen zelf kiezen
recipe-counts-about = Anders krijg je er net genoeg om te redeneren.
recipe-signs = Tekens
recipe-givens = Gegeven cijfers
recipe-shapes = Vormen
recipe-shapes-about = Ankers geven vierkant, hoog of breed aan.
recipe-numberless = “?”-ankers
recipe-blocks = Blokken

## Tools. Six share a row on a phone: eight letters each at most.

undo = Ongedaan
redo = Opnieuw
erase = Wissen
notes = Notities
fill = Invullen
hint = Hint
clear = Leeg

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
keys-digits = Toetsenbord: pijltjes verplaatsen, cijfers vullen in, Shift met een cijfer maakt een notitie, Delete wist, N zet notities aan of uit, H geeft een hint, Ctrl+Z maakt ongedaan en Ctrl+Y doet opnieuw.
keys-patches = Toetsenbord: pijltjes verplaatsen, Enter markeert de ene hoek en dan de andere, Shift met een pijltje rekt een lapje op, Delete haalt het weg, H geeft een hint, Ctrl+Z maakt ongedaan en Ctrl+Y doet opnieuw.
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
run-no-sum = geen som
run-strike = { $set } doorstrepen

## Hints and the step-by-step solution

hint-thinking = Even denken…
hint-mistake = Eerst een fout
hint-notes = Kijk je notities na
hint-wrong-digit = De { $digit } in { $place } hoort niet bij de oplossing. Wis die voor je verdergaat.
hint-wrong-patch = Het lapje van { $first } tot { $last } hoort niet bij de oplossing. Haal het weg voor je verdergaat.
hint-wrong-notes = In je notities in { $place } ontbreekt het cijfer dat daar hoort.
hint-again = Druk nog eens op Hint om de omtrek te zien.
hint-folded = { $count ->
    [one] In je notities staat al één eerdere stap.
   *[other] In je notities staan al { $count } eerdere stappen.
}
ending-solved = Alles staat op zijn plek, en er is niets gegokt.
ending-stuck = Geen van onze technieken komt hier verder.
ending-multiple = Meer valt er niet te bewijzen: deze puzzel heeft meerdere oplossingen.
ending-none = Deze puzzel heeft geen oplossing: de aanwijzingen spreken elkaar tegen.
walkthrough = Stap voor stap
walkthrough-end = Einde
step-of = Stap { $step } van { $steps }
step-first = Eerste stap
step-back = Vorige stap
step-next = Volgende stap
step-last = Naar het einde
step-play = Stappen afspelen
step-pause = Pauze

## The result

won = Opgelost!
won-alone = Zonder hints en zonder missers.
won-helped = Mooi beredeneerd.
won-lesson = Meer is het niet.
won-all = Dat was het honderdste level.
result-time = Tijd
result-mistakes = Fouten
result-hints = Hints
next-level = Volgend level
next-daily = { $kind } van de dag
next-free = Nog een
play-level = Speel level { $level }
play-again = Opnieuw spelen

## Sharing

share = Delen
share-link = Link
share-qr = QR-code van de link
share-copy = Link kopiëren
share-copied = Gekopieerd
share-send = Versturen
share-board = Probeer deze eens: { $game }
share-won = Ik heb { $game } opgelost, { share-hints }. Nu jij!
share-won-in = Ik heb { $game } opgelost in { $time }, { share-hints }. Nu jij!
share-hints = { $hints ->
    [0] zonder hints
    [one] met { $hints } hint
   *[other] met { $hints } hints
}

## For screen readers. A cell's name is these phrases, joined by commas.

board = { $kind }-bord, { $rows } bij { $cols }
cell-row = Rij { $row }
cell-column = kolom { $col }
cell-empty = leeg
cell-given = { $digit }, gegeven
cell-notes = notities { $notes }
cell-broken = overtreedt een regel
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

## Kakuro's reference page

combinations = Combinaties
combinations-about = De cijfers die elke som vormen
combinations-look-up = Een som opzoeken
combinations-sum = Som
combinations-length = Vakjes
combinations-none = Geen combinatie: een reeks van { $length } geeft { sum-range }.
combinations-single = De { $count } sommen met één combinatie
combinations-cells = { $count } vakjes

## Settings

settings-play = Spelen
settings-look = Weergave en taal
setting-mistakes = Fouten tonen
setting-mistakes-about = Markeert een cijfer dat niet bij de oplossing hoort. Overtreden regels zie je altijd.
setting-clock = Klok
setting-clock-about = Toont je tijd tijdens en na een spel.
setting-combinations = Kakuro-combinaties
setting-combinations-about = Toont de combinaties van de twee gekozen reeksen.
setting-fill = Knop “Invullen”
setting-fill-about = Noteert de mogelijke cijfers voor je.
setting-theme = Thema
theme-system = Automatisch
theme-light = Licht
theme-dark = Donker
setting-language = Taal
language-automatic = Automatisch
settings-about = Quadrille { $version }. Geen account, geen reclame, geen tracking.
backup = Back-up
backup-about = Je voortgang staat in deze browser. Sla die op als bestand om te bewaren, of om op een ander apparaat samen te voegen.
backup-export = Opslaan als bestand
backup-import = Bestand samenvoegen
backup-merged = { $taken ->
    [0] Samengevoegd: in het bestand stond niets nieuws.
    [one] Samengevoegd: één item is toegevoegd of bijgewerkt.
   *[other] Samengevoegd: { $taken } items zijn toegevoegd of bijgewerkt.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }Eén item was onleesbaar en blijft in het bestand.
   *[other] { " " }{ $unreadable } items waren onleesbaar en blijven in het bestand.
}
backup-newer = Die back-up komt uit een nieuwere Quadrille. Werk de app bij en probeer het opnieuw. Er is niets veranderd.
backup-damaged = Dat bestand is geen back-up van Quadrille, of het is beschadigd. Er is niets veranderd.

## Notices

notice-no-page = Die pagina bestaat niet.
notice-locked = Level { $level } gaat open zodra je het vorige hebt opgelost.
notice-day-closed = Alleen de laatste 30 dagen zijn open.
notice-reconnecting = Opnieuw verbinden… Je spel is veilig.
notice-storage = De opslag van deze browser is vol of geblokkeerd. Je kunt doorspelen, maar maak bij Instellingen een back-up voor je het tabblad sluit.
notice-damaged = { $count ->
    [one] Eén opgeslagen item is beschadigd. Het blijft ongewijzigd apart staan.
   *[other] { $count } opgeslagen items zijn beschadigd. Ze blijven ongewijzigd apart staan.
}
notice-newer = { $count ->
    [one] Eén opgeslagen item komt uit een nieuwere Quadrille. Het blijft ongewijzigd apart staan.
   *[other] { $count } opgeslagen items komen uit een nieuwere Quadrille. Ze blijven ongewijzigd apart staan.
}
