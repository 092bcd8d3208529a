generate-cancelled = het maken is afgebroken
generate-no-such-level = level { $level } bestaat niet; de levels lopen van 1 tot en met { $last }
generate-futoshiki-grade = Futoshiki kent geen moeilijkheidsgraden; kies in plaats daarvan het aantal tekens en gegeven cijfers
generate-foreign-field = { $field ->
    [signs] tekens
    [givens] gegeven cijfers
    [shapes] vormen
    [numberless] “?”-ankers
   *[blocks] blokken
} horen bij { $owner }, niet bij { $kind }
generate-too-many-signs = in een Futoshiki van { $side }×{ $side } passen { $most } tekens, geen { $count }
generate-too-many-givens = een Futoshiki van { $side }×{ $side } heeft hoogstens { $most } gegeven cijfers, geen { $count }
generate-clues-never-enough = met zo weinig tekens en gegeven cijfers heeft een Futoshiki van { $side }×{ $side } altijd meerdere oplossingen; vraag er meer
generate-too-few-clues = met zo weinig tekens en gegeven cijfers is geen Futoshiki van { $side }×{ $side } gevonden die zonder gokken op te lossen is; vraag er meer
generate-shikaku-size = een nieuwe { $grade ->
    [hard] moeilijke Shikaku
   *[other] Shikaku
} is { $least }×{ $least } tot en met { $most }×{ $most }, niet { $cols }×{ $rows }
generate-too-many-blocks = blokken mogen hoogstens de helft van het bord innemen: hier { $most }, geen { $count }
generate-too-many-numberless = een lapje heeft minstens twee vakjes, dus er passen { $most } “?”-ankers, geen { $count }
generate-shikaku-not-found = er is geen { $grade ->
    [easy] makkelijke
    [medium] gemiddelde
   *[hard] moeilijke
} Shikaku van { $cols }×{ $rows } gevonden met zoveel “?”-ankers en blokken; vraag er minder, of kies een groter bord of een andere moeilijkheid
