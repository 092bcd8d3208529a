generate-cancelled = het maken is afgebroken
generate-no-such-level = level { $level } bestaat niet; de levels lopen van 1 tot en met { $last }
generate-futoshiki-grade = Futoshiki kent geen moeilijkheidsgraden; kies in plaats daarvan het aantal tekens en gegeven cijfers
generate-foreign-field = { $field ->
    [signs] tekens
    [givens] gegeven cijfers
    [shapes] vormen
    [numberless] “?”-ankers
    [symmetric] symmetrische ankers
    [large] grote lapjes
    [layout] patronen om te vullen
   *[blocks] blokken
} horen bij { $owner }, niet bij { $kind }
generate-too-many-signs = in een Futoshiki van { $side }×{ $side } passen { $most } tekens, geen { $count }
generate-too-many-givens = een Futoshiki van { $side }×{ $side } heeft hoogstens { $most } gegeven cijfers, geen { $count }
generate-clues-never-enough = met zo weinig tekens en gegeven cijfers heeft een Futoshiki van { $side }×{ $side } altijd meerdere oplossingen; vraag er meer
generate-too-few-clues = met zo weinig tekens en gegeven cijfers is geen Futoshiki van { $side }×{ $side } gevonden die zonder gokken op te lossen is; vraag er meer
generate-shikaku-size = een nieuwe { $grade ->
    [hard] moeilijke Shikaku
    [expert] Shikaku voor experts
   *[other] Shikaku
} is { $least }×{ $least } tot en met { $most }×{ $most }, niet { $cols }×{ $rows }
generate-too-many-blocks = blokken mogen hoogstens de helft van het bord innemen: hier { $most }, geen { $count }
generate-too-many-numberless = een lapje heeft minstens twee vakjes, dus er passen { $most } “?”-ankers, geen { $count }
generate-shikaku-not-found = er is geen { $grade ->
    [easy] makkelijke
    [medium] gemiddelde
    [expert] zeer moeilijke
   *[hard] moeilijke
} Shikaku van { $cols }×{ $rows } gevonden met zoveel “?”-ankers en blokken; vraag er minder, of kies een groter bord of een andere moeilijkheid
generate-kakuro-size = een nieuwe { $grade ->
    [hard] moeilijke Kakuro
    [expert] Kakuro voor experts
   *[other] Kakuro
} is { $least }×{ $least } tot en met { $most }×{ $most }, de rand met sommen meegeteld, niet { $cols }×{ $rows }
generate-patches-not-found = er is geen { $grade ->
    [easy] makkelijke
    [medium] gemiddelde
    [expert] zeer moeilijke
   *[hard] moeilijke
} Shikaku van { $cols }×{ $rows } gevonden met al deze opties; laat er een weg, of kies een andere grootte of moeilijkheid
generate-no-such-technique = { $kind } kent geen techniek “{ $technique }”; kies { $known }
generate-needs-grade = een bord waarvoor “{ $technique }” nodig is, is { $grade ->
    [easy] makkelijk
    [medium] gemiddeld
   *[hard] moeilijk
}; laat de moeilijkheid weg
generate-never-needed = voor geen enkel bord van deze soort is “{ $technique }” nodig, want “{ $other }” doet altijd hetzelfde werk; vraag daar dus om
generate-needs-size = “{ $technique }” kan pas nodig zijn op een bord van { $least }×{ $least } of groter
generate-needs-not-found = er is geen bord van { $cols }×{ $rows } gevonden waarvoor “{ $technique }” nodig is; probeer een andere grootte, of minder andere opties
generate-too-few-squares = een Futoshiki van { $side }×{ $side } heeft maar { $most } verschillende oplossingen, geen { $count }; vraag er minder, of kies een groter bord
generate-too-few-answers = de verschillende oplossingen van zo’n bord waren na { $found } op; vraag er minder, of kies een groter bord
generate-too-few-puzzles = na { $found } is er geen nieuwe puzzel van deze soort meer gevonden; vraag er minder, of kies een groter bord
generate-kakuro-not-found = er is geen Kakuro van { $cols }×{ $rows } met die moeilijkheid gevonden; probeer een andere grootte of een ander startgetal
size-unreadable = een grootte is een zijde, zoals 7, of kolommen x rijen, zoals 10x12
generate-layout-too-large = een patroon kan tot { $most }×{ $most } worden gevuld, de rand met sommen meegeteld, niet { $cols }×{ $rows }
generate-layout-other-size = het patroon is { $cols }×{ $rows }, en dat is niet de gevraagde grootte
generate-layout-not-filled = { $grade ->
    [any] er zijn geen sommen gevonden die dit patroon één oplossing geven; breek de grote witte vlakken op met zwarte vakjes
   *[other] er zijn geen sommen gevonden die dit patroon die moeilijkheid geven; kies een andere moeilijkheid, of pas het patroon aan
}
generate-layout-unread = het patroon kan niet worden gelezen: { $cause }
generate-layout-mark = een patroon heeft “#” voor zwart en “.” voor wit, niet “{ $mark }”
generate-layout-ragged = deze rij heeft lengte { $count }, maar de eerste { $first }
generate-no-time-zone = de tijdzone van deze computer is niet gevonden, dus vandaag geldt in UTC; noem de dag met --date
