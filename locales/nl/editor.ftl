## Pasting

import-paste = Plak of sleep hier een puzzel
import-formats = Een getypt rooster, een puzz.link-link, een spel-ID van Tatham, een pzprv3-bestand of JSON. Meerdere tegelijk mag ook.
import-file = Kies een bestand
import-empty-file = Dat bestand is leeg of onleesbaar.
import-long = De tekst is te lang om hier te tonen.
import-enter = Of neem er een over van papier
import-kind = Soort puzzel
import-auto = Auto
import-grid-which-kind = dit kan een Futoshiki zonder tekens zijn, of een Shikaku; kies hieronder de soort
import-grid-areas = als dit een Shikaku is, zijn de oppervlaktes samen { $total }, maar de vakjes { $cells }; controleer de getallen, of kies hieronder de soort
import-grid-unsolvable = als dit een Shikaku is, passen de lapjes niet, dus misschien ontbreekt er een rij; controleer het rooster, of kies hieronder de soort
import-more-errors = { $count ->
    [one] Nog één is onleesbaar.
   *[other] Nog { $count } zijn onleesbaar.
}
import-count = { $count ->
    [one] { $count } puzzel
   *[other] { $count } puzzels
}
import-cut = De tekst gaat nog verder. Alleen de eerste { $count } puzzels staan in de lijst.
import-earlier = Vorige puzzels
import-later = Volgende puzzels
import-print-all = Druk ze af als boekje
import-merged = Toegevoegd aan je gepauzeerde spel op dit bord. Je kunt het ongedaan maken.

## Tools

import-steps = Stappen
import-print = Printen
import-edit = Bewerk

## The verdict

verdict-waiting = Controleren…
verdict-none = Geen oplossing
verdict-one = Eén oplossing
verdict-several = Meerdere oplossingen
verdict-unknown = Onbeslist
verdict-one-about = De aanwijzingen kloppen en laten niets open.
verdict-several-about = Twee ervan verschillen in { $count ->
    [one] het gemarkeerde vakje
   *[other] de { $count } gemarkeerde vakjes
}, te beginnen bij { $cell }. Misschien ontbreekt daar een aanwijzing.
verdict-unknown-about = Het zoeken stopte voordat het duidelijk was. Je kunt de puzzel wel spelen.
verdict-other-mends = Of anders:
verdict-no-sum = { $count ->
    [one] De reeks na { $cell } heeft geen som.
   *[other] { $count } reeksen hebben geen som, de eerste na { $cell }.
}
verdict-needs-givens = Met de cijfers die erin staan is er één oplossing. Zijn ze in de puzzel gedrukt?
verdict-mark-printed = Markeer ze als gedrukt
verdict-techniques = Benodigde technieken: { $names }.
verdict-grid = De sommen zouden kloppen { $ifs }.
verdict-if-colour = als { $cells } { $colour ->
    [black] zwart
   *[white] wit
} { $count ->
    [one] was
   *[other] waren
}

## The editor

edit-title = Editor
edit-steps = Stappen van de editor
edit-step-grid = Rooster
edit-step-clues = Aanwijzingen
edit-step-progress = Tot nu
edit-step-check = Controle
edit-clear = Opnieuw beginnen
edit-replaced = Maak dit ongedaan om je vorige ontwerp terug te krijgen.
edit-symmetry = Symmetrie
edit-symmetry-none = Geen
edit-symmetry-turn = Halve slag
edit-symmetry-mirror = Spiegel
edit-sort = Is dit cijfer gedrukt, of van jou?
edit-sort-printed = Gedrukt
edit-sort-own = Van mij
edit-given = Staat er een cijfer gedrukt in dit vakje, typ het dan.
edit-no-notes = Notities maak je zodra je speelt.
edit-mend = Tik op een aanwijzing om die te wijzigen.
edit-advice-grid = { $kind ->
    [kakuro] Tel de bovenste rij en de linkerkolom mee. Tik of sleep dan de zwarte vakjes.
   *[other] Stel de grootte van het gedrukte rooster in.
}
edit-advice-clues = { $kind ->
    [futoshiki] Tik op een vakje voor het cijfer. Veeg voor een teken de kant op waarheen het wijst.
    [kakuro] Tik op een som en typ die in.
   *[shikaku] Tik op een vakje en typ het getal.
}
edit-advice-progress = { $kind ->
    [shikaku] Sleep de lapjes die je al hebt.
   *[other] Vul de cijfers in die je al hebt.
}
edit-sum = { $way ->
    [across] Horizontaal
   *[down] Verticaal
}, { $length ->
    [one] { $length } vakje
   *[other] { $length } vakjes
}: { sum-range }
edit-sum-at = { $place }. { $sum }
edit-sum-impossible = { $sum } kan niet: een reeks van { $length } geeft { sum-range }.
edit-run-too-long = Een reeks van { $length } is te lang: er ontbreekt een zwart vakje.
edit-sums-left = { $count ->
    [one] Nog { $count } som
   *[other] Nog { $count } sommen
}
edit-areas-left = Getelde vakjes: { $total } van { $cells }
edit-mend-grid = Tik op het gemarkeerde vakje om de kleur te wisselen.
edit-sum-to-mend = Verbeter de { $sum } bij { $cell }
edit-areas-open = Getelde vakjes: { $total } van { $cells }, en { $count } ‘?’
edit-colour = Zwart of wit
edit-fill = Bedenk sommen voor dit patroon
edit-not-filled = Er zijn geen sommen gemaakt: { $cause }.
edit-fill-gave-up = Niet op tijd sommen gevonden. Breek de grootste witte vlakken op en probeer opnieuw.
edit-pick-sum = Kies eerst een som.
edit-border = De bovenste rij en de linkerkolom blijven zwart, voor de sommen.
edit-no-gap = Aan die kant houdt het bord op.
edit-skip = Volgende som
edit-unknown = Onbekende oppervlakte
edit-shape = Volgende vorm
edit-block = Blok
edit-sign-0 = Kleiner dan het vakje rechts
edit-sign-1 = Groter dan het vakje rechts
edit-sign-2 = Kleiner dan het vakje eronder
edit-sign-3 = Groter dan het vakje eronder
edit-cell-clashes = botst
edit-cell-differs = verschilt per oplossing
edit-keys-futoshiki = Toetsenbord: pijltjes verplaatsen, cijfers schrijven, < en > zetten het teken rechts, A en V het teken eronder, Delete wist, H geeft een hint.
edit-keys-kakuro = Toetsenbord: pijltjes verplaatsen, Enter maakt een vakje zwart of kiest de andere som, cijfers schrijven, een komma slaat een som over, Delete wist, H geeft een hint.
edit-keys-shikaku = Toetsenbord: pijltjes verplaatsen, cijfers en ? schrijven, S, T en W maken het vierkant, hoog of breed, B zet een blok, Enter markeert de hoeken van een lapje, Delete wist, H geeft een hint.
