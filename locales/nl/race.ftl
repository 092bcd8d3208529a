## Kakuro Race: ways to play

race-pitch = Er wordt een som omgedraaid. Zie als eerste een rij stenen die haar vormt.
race-bots = Tegen bots
race-bots-about = Drie niveaus, of in je eentje
race-device = Op één apparaat
race-device-about = Tot zes spelers rond dit scherm
race-open = Kamer openen
race-open-about = Vrienden doen mee op hun eigen scherm
race-lesson = Doe de les
race-lesson-about = Zes kaarten, twee minuten
race-learn = Regels en tips
race-learn-about = Met veelgestelde vragen
race-continue = Verdergaan
race-code-label = Heb je een kamercode?
race-code-wrong = Een kamercode heeft zes letters, zonder klinkers.
race-join = Meedoen
race-no-rooms = Deze site heeft geen server voor kamers.
race-count-opponents = Tegenstanders
race-count-people = Mensen
race-count-bots = Bots
race-strength = Niveau van de bots
race-easy-about = Is traag, mist de meeste rijen en telt soms verkeerd op.
race-medium-about = Vindt de gewone rijen en kent een paar trucs.
race-hard-about = Is snel, ziet elke rij en verspilt geen kaart.
race-clock = Klok
race-clock-standard = Normaal
race-clock-slow = Traag
race-clock-off = Geen
race-clock-about = { $seconds } seconden om een rij te tonen, en { $more } extra per gespeelde kaart.
race-clock-off-about = Geen tijdslimiet om een rij te tonen.
race-start = Beginnen
race-replaces = Dit vervangt je onafgemaakte spel.
race-player = Speler { $number }
race-you = Jij
race-bot = Bot

## Rooms

race-room = Kamer { $code }
race-door-open = Je krijgt een link, een code en een QR-code voor maximaal vijf anderen.
race-door-join = Je bent uitgenodigd voor een spel Kakuro Race.
race-door-playing = Er is een spel bezig. Je kunt meekijken terwijl je op een plaats in het volgende wacht.
race-door-full = Alle zes de plaatsen zijn bezet. Je kunt meekijken terwijl je wacht.
race-name = Je naam
race-sit = Plaatsnemen
race-watch = Alleen kijken
race-stand = Je plaats opgeven
race-code = Kamercode
race-invite = Uitnodigen
race-invitation = Speel Kakuro Race met mij in kamer { $code }.
race-seats = Plaatsen
race-free-seat = Vrije plaats
race-host = Spelleider
race-remove = { $name } verwijderen
race-add-bot = Bot toevoegen
race-watchers = { $count ->
    [one] { $count } persoon kijkt mee.
   *[other] { $count } mensen kijken mee.
}
race-waiting = Wachten tot { $name } begint
race-watching = Je kijkt mee.
race-ask-for-seat = Volgend spel meedoen
race-seat-promised = Je kijkt mee en krijgt een plaats in het volgende spel.
race-in-queue = Alle zes de plaatsen zijn bezet. Je bent nummer { $place } in de wachtrij.
race-removed = De spelleider heeft je van je plaats gehaald.
race-seat-lost = Je bent je plaats kwijtgeraakt terwijl je weg was.
race-no-host = Er is geen spelleider: neem plaats om het te worden.
race-queue = { $count ->
    [one] { $names } wacht op een plaats.
   *[other] { $names } wachten op een plaats.
}
race-queue-long = Wachtend op een plaats: { $count }.
race-queue-count = { $count } in de wachtrij
race-make-room = Haal een bot of een speler weg om plaats te maken.
race-waiting-for = Wachten op { $names }.
race-hurry = Niet wachten
race-last-chance-for = Laatste seconden voor { $names }.
race-anyone-there = Is er iemand?
race-host-asked = Als { $name } niet antwoordt, wordt iemand anders spelleider.
race-asked = Ben je er nog? Anderen wachten.
race-hurried = De anderen gaan zo zonder jou verder.
race-idle = Je telt als afwezig.
race-here = Ik ben er
race-awaiting-return = Wachten tot { $name } terug is.
race-deserted = Er is geen speler meer
race-deserted-about = Wacht op hen, of beëindig dit spel met ‘Nieuw spel’.
race-connecting = Verbinden met de kamer
race-unreachable = De server van de kamer is onbereikbaar. We blijven het proberen.
race-reconnecting = Opnieuw verbinden…
race-tap-waits = Je tik wordt nog verstuurd.
race-tap-late = Je tik kwam te laat in de kamer aan.
race-tap-unanswered = De kamer was niet bereikbaar. Probeer het opnieuw.
race-retry = Opnieuw proberen
race-closed-no-such-room = Er is geen kamer met deze code. Kijk hem na; een kamer sluit ook na een dag zonder spel.
race-closed-bad-name = Vul een naam van 1 tot 20 tekens in.
race-closed-bad-message = De kamer begreep deze app niet. Laad de pagina opnieuw.
race-closed-version = Deze app en de server van de kamer hebben verschillende versies. Laad de pagina opnieuw.
race-closed-too-many-attempts = Vanaf je netwerk zijn te veel verkeerde codes geprobeerd. Wacht een minuut.
race-closed-too-many-rooms = Er kunnen nu geen kamers meer worden geopend. Probeer het later opnieuw.
race-closed-room-full = Deze kamer is vol.
race-closed-replaced = Je plaats is geopend in andere vensters.

## The game

race-round = Ronde { $round }
race-board = Stenen
race-sum-card = Somkaart
race-misses = Missers: { $count } van { $most }
race-misses-listed = { $misses } ({ $sums })
race-seat = { $name }: { $points ->
    [one] { $points } punt
   *[other] { $points } punten
}, { $cards ->
    [one] { $cards } kaart
   *[other] { $cards } kaarten
}
race-calling = is aan het woord
race-passed = heeft gepast
race-out = af voor deze kaart
race-away = Afwezig
race-winner = wint
race-cell-silver = { $digit }
race-cell-red = { $digit }, rood
race-cell-corner = Hoek
race-cell-sum = { $sum } { way-name }
race-cell-top = boven kolom { $col }
race-cell-left = voor rij { $row }
race-cell-place = { $place }
race-hand = Je kaarten
race-field = Somveld
race-swap = Ruil
race-change = Wijziging
race-twin = Tweeling
race-field-count = { $count ->
    [one] { $count } somveld
   *[other] { $count } somvelden
}
race-swap-count = { $count ->
    [one] { $count } ruil
   *[other] { $count } ruilen
}
race-change-count = { $count ->
    [one] { $count } wijziging
   *[other] { $count } wijzigingen
}
race-twin-count = { $count ->
    [one] { $count } tweeling
   *[other] { $count } tweelingen
}
race-call = Kakuro!
race-pass = Geen rij
race-all-pass = Niemand ziet een rij
race-next = Volgende kaart
race-show = Toon de rij
race-lay-and-show = Leggen en tonen
race-show-anyway = Toch tonen
race-give-up = Opgeven
race-take-back = Neem terug
race-pause = Pauze
race-paused = Gepauzeerd
race-resume = Verder spelen
race-keys = K roept en toont, P past, N is de volgende kaart. Pijltjes bewegen; Enter markeert elk uiteinde. F, S, C en T kiezen somveld, ruil, wijziging en tweeling.
race-keys-shared = 1 tot 6 roepen, of passen met Shift. Pijltjes bewegen; Enter markeert elk uiteinde; K toont de rij. F, S, C en T kiezen een kaart.
race-keys-read = Met een schermlezer leest X de rij, Y de kolom, I de stand en je kaarten, en L wat er gebeurt.

## What is going on

race-get-ready = Maak je klaar
race-get-ready-about = De eerste somkaart komt eraan.
race-find = Zoek een rij van { $sum }
race-tap-to-call = Tik op je naam om te roepen.
race-you-are-out = Je bent af voor deze kaart
race-you-passed = Je past, maar mag nog roepen.
race-last-seconds = De helft is klaar: laatste kans.
race-seconds-left = { $seconds ->
    [one] Nog { $seconds } seconde
   *[other] Nog { $seconds } seconden
}
race-wrong-call = { $name }: { $fault }.
race-has-floor = { $name } heeft geroepen
race-your-floor = Toon je rij
race-drag = Sleep over de stenen.
race-other-end = Kies nu het andere uiteinde.
race-field-first = Kies de steen die je bedekt.
race-swap-first = Kies een steen om te ruilen.
race-swap-second = Kies de andere steen.
race-change-first = Kies de steen die je wijzigt.
race-change-second = Kies het nieuwe cijfer.
race-twin-first = Kies een van de twee gelijke stenen.
race-offer-needs = Dit kost { $cards }.
race-offer-problem = Nog niet: { $fault }.
race-offer-red = een rode steen kan geen somveld worden
race-offer-no-cards = je hebt te weinig kaarten voor de somvelden
race-fault-no-field = de rij begint niet bij een somveld
race-fault-arrow-taken = die pijl is bezet
race-fault-too-short = een rij heeft twee stenen nodig
race-fault-repeats = de { $digit } komt dubbel voor
race-fault-total = de rij telt op tot { $total }
race-fault-time-up = de tijd is om
race-fault-gave-up = er is geen rij getoond
race-scores = { $name }: +{ $points ->
    [one] { $points } punt
   *[other] { $points } punten
}
race-row-from = Vanaf { $place }, { way-name }
race-miss-odd = Misser: iedereen pakt een kaart
race-miss-even = Misser
race-missed = Er lag { $row }.
race-missed-with = Er lag { $row }, met { $cards }.
race-missed-none = Met jouw kaarten was er geen rij.
race-call-first = Roep eerst ‘Kakuro!’ en sleep dan.
race-back-chosen = Je somvelden gebruiken nu eerst kaarten ‘{ $card }’.
race-back-any = Je somvelden gebruiken de kaart die je het meest hebt. Roep ‘Kakuro!’ om er een te spelen.
race-refused-floor-taken = Iemand anders was sneller.
race-refused-no-card = Die kaart heb je niet.
race-refused-not-silver = Kaarten werken alleen op zilveren stenen.
race-refused-no-effect = Dat zou niets veranderen.
race-refused-too-late = Het is te laat om die kaart terug te nemen.
race-refused-no-room = Alle zes de plaatsen zijn bezet.

## The end

race-you-win = Je wint!
race-last-miss = Dat was de laatste kaart.
race-wins = { $name } wint
race-tie = Gelijkspel: { $names }
race-alone = { $points ->
    [one] { $points } punt
   *[other] { $points } punten
} in je eentje
race-rows = { $count ->
    [one] { $count } rij
   *[other] { $count } rijen
}
race-result = Uitslag
race-see-board = Bekijk het bord
race-see-missed = Bekijk de gemiste rij
race-rematch = Revanche
race-rematch-waiting = Wachten op de anderen
race-rematch-asked = { $count ->
    [one] { $count } speler wil revanche.
   *[other] { $count } spelers willen revanche.
}
race-change-seats = Plaatsen wijzigen
race-new-game = Nieuw spel

## The lesson

race-lesson-step = Kaart { $step } van { $steps }
race-lesson-1 = De kaart zegt 12, en 3+8+1 ligt tussen twee donkere somvelden. Roep ‘Kakuro!’ en sleep over die stenen.
race-lesson-1-done = De stenen worden rood en zijn elk een punt waard. De somkaart komt op de pijl waar de rij begint.
race-lesson-2 = 2+8+5 is 15, omlaag door een rode steen. Aan het eind moet een somveld: roep en sleep, dan wordt een kaart voorgesteld.
race-lesson-2-done = De achterkant van elke kaart is een somveld. Rode stenen tellen mee in de som, maar alleen stenen die je omdraait scoren.
race-lesson-3 = 3+1+8 is één te weinig voor 13. Roep, kies Wijziging en maak van de 1 een 2. Sleep dan over de rij.
race-lesson-3-done = Een gewijzigde steen houdt zijn nieuwe cijfer. In een spel geeft elke gespeelde kaart 4 seconden extra.
race-lesson-4 = 6+5 is drie te weinig voor 14. Roep, kies Ruil en tik op de 6 en de 9 erboven. Sleep dan over de rij.
race-lesson-4-done = Een ruil verwisselt twee zilveren stenen, hoe ver ze ook uit elkaar liggen.
race-lesson-5 = 7+7+4+9 is 27, maar geen cijfer mag dubbel zijn. Een tweeling staat één paar toe: roep en sleep, dan wordt hij voorgesteld.
race-lesson-5-done = Dat was je laatste kaart. Rijen die beginnen of eindigen bij een somveld dat er al ligt, sparen kaarten.
race-lesson-6 = Zonder kaarten vormt hier niets 35. Zeg dat met ‘Geen rij’.
race-lesson-6-done = Dat is een misser. Na een oneven som pakt iedereen een kaart; de derde misser beëindigt het spel. De meeste punten wint.
race-lesson-there = Er is een rij: kijk naar de gemarkeerde stenen.
race-lesson-again = In een spel was je nu af voor deze kaart: { $fault }. Probeer het opnieuw.
race-lesson-play = Speel een spel

## Rules, tips and questions

race-rules = Regels
race-rule-1 = Er wordt een somkaart omgedraaid en iedereen zoekt tegelijk. Wie het eerst ‘Kakuro!’ roept, mag kaarten spelen en moet een rij tonen.
race-rule-2 = Een rij loopt horizontaal of verticaal, van een somveld met een vrije pijl tot het volgende somveld of de rand. Ze heeft minstens twee stenen, herhaalt geen cijfer en telt op tot de kaart.
race-rule-3 = De zilveren stenen van de rij worden rood en leveren elk een punt op. Rode stenen tellen nog mee in rijen die ze kruisen.
race-rule-4 = Wie roept heeft 6 seconden, en 4 extra per gespeelde kaart, hoogstens 20. Na een foute rij, of geen, komen de kaarten terug en is de roeper af voor deze som.
race-rule-5 = Ziet niemand een rij, dan is de som een misser; na een oneven som pakt iedereen een kaart. Zodra de helft heeft gepast, heeft de rest nog 30 seconden.
race-rule-6 = De derde misser beëindigt het spel. Wie de meeste punten heeft, wint.
race-cards = Actiekaarten
race-cards-about = Kaarten werken alleen op zilveren stenen, en je gebruikt elke kaart één keer.
race-field-about = De achterkant van elke kaart. Bedekt een steen voorgoed, zodat rijen daar kunnen beginnen of eindigen.
race-swap-about = Verwisselt twee zilveren stenen naar keuze.
race-change-about = Geeft een steen blijvend een ander cijfer.
race-twin-about = Staat één paar gelijke cijfers toe, alleen in deze rij.
race-tips = Tips
race-tip-1 = Eerst zoeken, dan roepen. De tijd is genoeg om een rij te tonen, niet om er een te vinden.
race-tip-2 = Kijk eerst langs de randen en naast somvelden: die rijen kosten één kaart of geen.
race-tip-3 = De kaarten zijn eerder op dan de stenen. Een lange rij voor één kaart is beter dan een korte voor twee.
race-tip-4 = Tel bij een grote som wat ontbreekt: 1 tot en met 9 is 45, dus acht verschillende stenen zijn 38 als de 7 ontbreekt.
race-questions = Veelgestelde vragen
race-question-1 = Kan ik spelen zonder te slepen?
race-answer-1 = Ja. Tik na het roepen op het ene uiteinde van de rij en dan op het andere. Op een toetsenbord roept K, bewegen de pijltjes en markeert Enter elk uiteinde. Kies een trage klok, of geen, als je meer tijd nodig hebt.
race-question-2 = Welke kaart kost een somveld?
race-answer-2 = De soort die je het meest hebt. Wil je eerst een andere soort gebruiken, tik daar dan op in je hand voordat je roept.
race-question-3 = Wat als mijn verbinding wegvalt?
race-answer-3 = Je komt terug op dezelfde plaats, ook na opnieuw laden. Na 15 seconden afwezigheid tel je als gepast, zodat de anderen verder kunnen.
race-question-4 = Spelen de bots vals?
race-answer-4 = Nee. Ze zien het bord en hun eigen kaarten, nooit die van jou of de stapel, en ze hebben net als mensen tijd nodig om te zoeken.
race-question-5 = Zijn dit de regels van het bordspel?
race-answer-5 = Het spel volgt ‘Kakuro – Das Spiel’ uit 2007. De klokken, de mix van stenen en kaarten en enkele details van de telling zijn onze huisregels.
race-question-6 = Wat als iemand iedereen laat wachten?
race-answer-6 = Druk op ‘Niet wachten’ of op W. Die speler krijgt 30 seconden en telt daarna als afwezig tot die terug is. Als alleen bots nog zoeken, springt het spel vooruit.
