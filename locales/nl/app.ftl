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
limit-most = Hoogstens { $most }
limit-least = Minstens { $least }
pan-by-touch = Verschuif het bord met twee vingers
pan-by-wheel = Scrol om het bord te verschuiven
trace-by-hold = Houd vast en sleep om in meer vakjes te noteren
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
list-newer = Nieuwer
list-older = Ouder
list-page = Pagina { $page } van { $pages }
home-more = Meer
home-bring = Je eigen puzzel invoeren
home-print = Een boek afdrukken
about-futoshiki = Meer of minder, van elk één
about-kakuro = Een kruiswoord met sommen
about-shikaku = Knip het bord in lapjes
race-title = Kakuro Race
about-race = Vind de som vóór vrienden of bots
about-bring = Hints bij een foto of pdf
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
review = Terugblik
progress = Voortgang
progress-about = Je tijden en technieken
levels-won = { $won } van { $all } opgelost
best-in = Beste resultaat: { $time }, { share-hints }
best-untimed = Beste resultaat: { share-hints }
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
recipe-signs = Tekens
recipe-givens = Gegeven cijfers
recipe-clues = Aanwijzingen
clues-many = Veel
clues-some = Gemiddeld
clues-fewest = Minimaal
recipe-needs = Vereist
recipe-needs-any = Elke techniek
recipe-symmetric = Symmetrisch
recipe-symmetric-about = Op zijn kop liggen de ankers op dezelfde plekken.
recipe-large-patches = Grote lapjes
recipe-large-patches-about = Minder ankers, met grotere getallen.
recipe-shapes = Vormen
recipe-shapes-about = Ankers geven vierkant, hoog of breed aan.
recipe-numberless = “?”-ankers
recipe-blocks = Blokken

## Sharing

share = Delen
file-ready = Je bestand is klaar
file-downloaded = Zoek het bestand bij de downloads van je browser.
file-shared = Het bestand is naar de gekozen plek gegaan.
file-cancelled = Het bestand is niet opgeslagen.
file-failed = Het bestand kon niet worden doorgegeven. Probeer het opnieuw.
file-save = Bewaren of versturen
share-link = Link
share-private = Dit adres werkt alleen op deze computer. Start Quadrille met --host 0.0.0.0 en open het getoonde adres om anderen toe te laten.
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
backup-unstored = De opslag van deze browser is vol of geblokkeerd, dus het samenvoegen is niet opgeslagen. Het blijft tot je het tabblad sluit. Bewaar het bestand.
backup-parted = { $count ->
    [one] In één spel hadden beide kanten eigen zetten.
   *[other] In { $count } spellen hadden beide kanten eigen zetten.
} De kant die het verst is staat op het bord, en ‘{ undo }’ haalt de andere terug.
backup-newer = Die back-up komt uit een nieuwere Quadrille. Werk de app bij en probeer het opnieuw. Er is niets veranderd.
backup-damaged = Dat bestand is geen back-up van Quadrille, of het is beschadigd. Er is niets veranderd.

## Notices

notice-no-page = Die pagina bestaat niet.
notice-locked = Level { $level } gaat open zodra je het vorige hebt opgelost.
notice-day-closed = Alleen de laatste 30 dagen zijn open.
durability-title = Houd je voortgang veilig
durability-expiring = Safari wist die na een week zonder bezoek, tenzij Quadrille op je beginscherm staat.
durability-evictable = Deze browser kan die wissen als het apparaat vol raakt.
durability-framed = Binnen een andere site bewaart Safari die alleen tot het wordt afgesloten.
notice-file-large = Dat is meer dan 16 MB, het meeste wat de app leest.
notice-file-unreadable = De browser kon dat bestand niet lezen.
awaited = Een ogenblik
awaited-about = Dit scherm opent zodra het binnen is. Levels, dagpuzzels en lessen werken al.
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
