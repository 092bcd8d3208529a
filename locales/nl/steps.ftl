## The techniques, as headings

technique-naked-single = Nog één cijfer
technique-naked-single-about = Een vakje waarin maar één cijfer past, krijgt dat cijfer.
technique-hidden-single = Nog één plek
technique-hidden-single-about = Een cijfer dat in maar één vakje van een rij of kolom past, moet daar staan.
technique-sign = Over een teken
technique-sign-about = Een teken houdt het kleinere vakje onder het maximum van het grotere, en het grotere boven het minimum van het kleinere.
technique-sign-chain = Ketting van tekens
technique-sign-chain-about = In een ketting van tekens is elk vakje minstens één meer dan het vorige.
technique-naked-pair = Gesloten paar
technique-naked-pair-about = Twee vakjes op één lijn die dezelfde twee cijfers delen, houden die weg bij de rest van die lijn.
technique-hidden-pair = Verborgen paar
technique-hidden-pair-about = Twee cijfers die alleen in dezelfde twee vakjes van een rij of kolom passen, laten daar geen plaats voor andere.
technique-naked-set = Gesloten groep
technique-naked-set-about = Drie of vier vakjes op één lijn die samen evenveel cijfers hebben, houden die weg bij de rest van die lijn.
technique-hidden-set = Verborgen groep
technique-hidden-set-about = Drie of vier cijfers die in maar evenveel vakjes van een rij of kolom passen, laten daar geen plaats voor andere.
technique-fish = Vis
technique-fish-about = Als een paar rijen een cijfer alleen in evenveel kolommen kwijt kunnen, kan geen andere rij het daar hebben; voor kolommen geldt hetzelfde.
technique-last-cell = Laatste vakje
technique-last-cell-about = Het laatste lege vakje van een reeks krijgt wat de reeks nog mist.
technique-crossing = Kruisende sommen
technique-crossing-about = Een vakje moet een cijfer krijgen dat zijn beide reeksen kunnen gebruiken.
technique-combinations = Combinaties
technique-combinations-about = In een reeks passen alleen cijfers uit de manieren om haar som te maken.
technique-needed-digit = Onmisbaar cijfer
technique-needed-digit-about = Een cijfer dat een reeks niet kan missen, gaat in het enige vakje waar het past.
technique-pair = Twee vakjes, één som
technique-pair-about = Als twee vakjes samen een som maken, bepaalt het ene wat het andere kan zijn.
technique-notes-combinations = Minder combinaties
technique-notes-combinations-about = Wat in de vakjes van een reeks past, sluit sommige manieren om de som te maken uit.
technique-high-low = Hoog en laag
technique-high-low-about = Het meeste en het minste dat de andere vakjes van een reeks samen kunnen zijn, begrenst dit vakje.
technique-arrangement = Een reeks schikken
technique-arrangement-about = Een cijfer blijft alleen over als de rest van de reeks eromheen in te vullen is.
technique-sum-difference = Verschil van sommen
technique-sum-difference-about = Tel een gebied horizontaal en verticaal op: het verschil zit in de vakjes die uitsteken.
technique-only-shape = Enige vorm
technique-only-shape-about = Een anker dat nog één rechthoek overheeft, moet die nemen.
technique-only-owner = Enige eigenaar
technique-only-owner-about = Een vakje dat maar één anker kan bereiken, hoort bij dat anker.
technique-common-cells = Gemeenschappelijke vakjes
technique-common-cells-about = Vakjes die alle rechthoeken van een anker bedekken, zijn gesloten voor de andere ankers.
technique-stranded-cell = Afgesneden vakje
technique-stranded-cell-about = Geen rechthoek mag een vakje buiten het bereik van alle ankers laten.
technique-contradiction = Wat als
technique-contradiction-about = Neem een zet aan en volg wat die afdwingt: sneuvelt er een regel, dan was de zet fout.

## Parts of sentences. A row, column or run comes as $way and $label: its number, or its sum (0 if it has none).

step-group-at = { $apart ->
    [yes] {" "}op { $at }
    [letter] {" "}({ $at })
   *[no] {""}
}
step-group = { $way ->
    [row] rij { $label }
    [column] kolom { $label }
    [across] { $label ->
        [0] de horizontale reeks
       *[other] { $label } horizontaal
    }{ step-group-at }
   *[down] { $label ->
        [0] de verticale reeks
       *[other] { $label } verticaal
    }{ step-group-at }
}
step-group-opening = { $way ->
    [row] Rij { $label }
    [column] Kolom { $label }
    [across] { $label ->
        [0] De horizontale reeks
       *[other] { $label } horizontaal
    }{ step-group-at }
   *[down] { $label ->
        [0] De verticale reeks
       *[other] { $label } verticaal
    }{ step-group-at }
}
step-digit-range = { $least } tot en met { $most }
step-clauses = { $first }; { $second }
step-cell-is = in { $cells } moet { $digits }
step-cells-only = in { $cells } past alleen { $digits }
step-cells-not = in { $cells } past geen { $digits }

## Futoshiki and Kakuro

step-so = Dus { $what }.
step-so-placed = Dus { $cell } is { $digit }.
step-already = { $cell } is al { $digit }.
step-could-be = Kan { $cell } { $digits } zijn?
step-so-far = Tot nu toe kan { $cell } nog { $digits } zijn.
step-narrowed-earlier = Eerdere stappen lieten { $digits } over voor { $cell }.
step-excluded-earlier = Eerdere stappen sloten { $digits } uit voor { $cell }.
step-seen = In { $cells } past geen { $digits } (staat al in { $count ->
    [one] { $lines ->
        [row] die rij
        [column] die kolom
        [across] de horizontale reeks
        [down] de verticale reeks
       *[both] die rij of kolom
    }
   *[other] { $lines ->
        [row] die rijen
        [column] die kolommen
        [across] de horizontale reeksen
        [down] de verticale reeksen
       *[both] die rijen of kolommen
    }
}).

step-seen-in-lines = Streep eerst elke ingevulde { $digits } weg uit zijn rij en kolom.
step-seen-in-runs = Streep eerst elke ingevulde { $digits } weg uit zijn reeksen.
step-group-has = { step-group-opening } heeft al { $digits }.
step-in-group = Kijk naar { step-group }: { $what }.
step-no-home-crossed = De { $digit } kan niet in { $crossed }, { step-no-home-because }.
step-no-home-shown = Eerdere stappen sloten de { $digit } uit voor { $shown }.
step-no-home-because = want { $count ->
    [one] { $way ->
        [row] die kolom
        [column] die rij
       *[other] de andere reeks daar
    } heeft
   *[other] { $way ->
        [row] die kolommen
        [column] die rijen
       *[other] de andere reeksen daar
    } hebben
} er al een
step-naked-set = In { step-group } hebben { $cells } samen alleen { $digits }, dus die cijfers zijn voor hen.

## Futoshiki

step-line-needs = { step-group-opening } heeft nog geen { $digit }.
step-hidden-set = In { step-group } passen de cijfers { $digits } alleen in { $cells }, dus ze vullen die vakjes.
step-fish-rows = In rij { $lines } past de { $digit } alleen in kolom { $crossing }.
step-fish-columns = In kolom { $lines } past de { $digit } alleen in rij { $crossing }.
step-fish-uses-columns = Die rijen nemen dus de { $digit } van elk van die kolommen.
step-fish-uses-rows = Die kolommen nemen dus de { $digit } van elk van die rijen.
step-signs-alone = { $count ->
    [one] Volgens het teken is { $cells } { $way ->
        [above] groter
       *[below] kleiner
    } dan { $others }.
   *[other] Volgens de tekens zijn { $cells } elk { $way ->
        [above] groter
       *[below] kleiner
    } dan een buur.
}
step-signs = Volgens { $count ->
    [one] het teken is
   *[other] de tekens zijn
} { $cells } { $way ->
    [above] groter
   *[below] kleiner
} dan { $others }, en { $count ->
    [one] dat is
   *[other] die zijn elk
} { $bound }.
step-sign-link = { $cell } { $way ->
    [above] >
   *[below] <
} { $rest }
step-sign-chain = De tekens geven { $chain }, en { $other } is { $bound }.
step-so-bounds = Dus { $count ->
    [one] { $cells } is
   *[other] die { $count } vakjes zijn
} { $bound }.
step-bound-exactly = { $digit }
step-bound-at-least = minstens { $digit }
step-bound-at-most = hoogstens { $digit }

## Kakuro

step-run-whole = { step-group-opening } in { $count ->
    [one] één vakje
   *[other] { $count } vakjes
} { $what }.
step-run-rest = { step-group-opening } mist nog { $lacking } in { $count ->
    [one] één vakje
   *[other] { $count } vakjes
}, en dat { $what }.
step-run-is = De som { step-group } kan alleen met { $sets }.
step-rest-is = De som { step-group } mist nog { $lacking }, dus { $sets }.
step-sets-are = kan alleen met { $sets }
step-sets-use = kan alleen met de cijfers { $digits }
step-sets-avoid = kan niet met { $digits }
step-sets-with = kan met { $digits } alleen als { $sets }
step-so-combinations = Hun vakjes houden dus alleen de cijfers over die passen.
step-keep-combinations = Houd alleen de cijfers over uit de combinaties van { $runs }.
step-try-ways = Loop de manieren na om { step-group } te vullen met wat de vakjes nog kunnen zijn.
step-compare-sums = Vergelijk de horizontale sommen bij { $across } met de verticale bij { $down }.
step-each-has = In elk daarvan zit de { $digit }.
step-sets-all-have = kan niet zonder de { $digit }
step-then-whole = Dat betekent: de som in { $count ->
    [one] één vakje
   *[other] { $count } vakjes
} { $what }.
step-then-rest = Dat betekent: de ontbrekende { $lacking } in { $count ->
    [one] één vakje
   *[other] { $count } vakjes
} { $what }.
step-no-cell-takes = in geen enkel leeg vakje past { $digits }
step-only-cell = { step-group-opening } heeft maar één vakje, dus { $cell } is { $digit }.
step-last-cell = { step-group-opening } staat nu op { $total }, dus het laatste vakje, { $cell }, is { $digit }.
step-so-shared = Dus het vakje dat ze delen, { $cell }, is { $digit }.
step-pair-whole = Samen maken { $first } en { $second } de som { step-group }.
step-pair-rest = Samen maken { $first } en { $second } de { $total } die { step-group } nog mist.
step-pair-not-equal = Ze kunnen niet allebei { $digit } zijn.
step-others-at-most = { $cells } zijn samen hoogstens { $terms } = { $total }
step-others-at-least = { $cells } zijn samen minstens { $terms } = { $total }
step-lacks-and = { step-group-opening } mist nog { $lacking }, en { $what }.
step-leaves-bound = Dan blijft er { $bound } over voor { $cell }.
step-others-make = { $cells } kunnen samen alleen { $sets } zijn
step-leaves-unrepeated = Dan blijft er { $bound } over voor { $cell }, want met { $repeated } komt er een cijfer dubbel.
step-leaves-sum = Dan blijft er { $rest } over in { $count } vakjes, en dat { $what }.
step-with-sets = Bij { $sets }: { $what }.
step-cells-take = { $cells } { $count ->
    [one] neemt de
   *[other] nemen
} { $digits }
step-cells-short = { $cells } hebben alleen { $digits } te verdelen
step-nothing-fits = in { $cell } past niets
step-only-home = de { $digit } past alleen in { $cell }
step-run-lacks = { step-group-opening } heeft { $lacking } nodig uit { $count } vakjes.
step-with-at-most = Met { $digits } in { $cell } zijn die samen hoogstens { $terms } = { $total }.
step-with-at-least = Met { $digits } in { $cell } zijn die samen minstens { $terms } = { $total }.
step-area-across = { $count ->
    [one] De horizontale reeks{ step-group-at } mist
   *[other] De horizontale reeksen{ step-group-at } missen
} nog { $total }.
step-area-down = { $count ->
    [one] De verticale{ step-group-at } mist
   *[other] De verticale{ step-group-at } missen
} { $total }.
step-area-one = Ze delen alle lege vakjes behalve { $cell }, dus dat is { $difference }.
step-area-sum = Ze delen alle lege vakjes behalve { $first } en { $second }, die dus samen { $difference } zijn.
step-area-equal = Ze bedekken dezelfde lege vakjes op { $first } en { $second } na, en die moeten gelijk zijn.
step-area-more = Ze bedekken dezelfde lege vakjes op { $first } en { $second } na: het eerste moet { $difference } meer zijn dan het tweede.
step-other-cell = We weten al: { $what }.

## Shikaku. An anchor comes without its noun.

step-anchor = { $area }{ step-group-at }
step-the-anchor = anker { $anchor }
step-span = { $first }–{ $last }
step-only-shape = Er is maar één { $shape ->
    [square] vierkant
    [tall] hoge rechthoek
    [wide] brede rechthoek
   *[any] rechthoek
} { $why ->
    [anchors] voor anker { $anchor } binnen het bord en zonder een ander anker erin.
    [blocks] voor anker { $anchor } binnen het bord en zonder een ander anker of een blok erin.
    [patches] over voor anker { $anchor }: de rest loopt tegen een lapje aan.
   *[earlier] over voor anker { $anchor } na de eerdere stappen.
}
step-only-reaches = Alleen anker { $anchor } kan { $cell } bereiken.
step-so-owned = Zijn lapje moet dat vakje dus bedekken.
step-so-all-owned = Elk van die vakjes hoort dus bij het anker dat het bereikt.
step-always-covers = Elke rechthoek die anker { $anchor } nog heeft, bedekt { $cells }.
step-so-closed = Dus { $anchors } { $losers ->
    [one] kan
   *[other] kunnen
} { $count ->
    [one] dat vakje
   *[other] die vakjes
} niet gebruiken.
step-so-all-closed = Geen ander anker kan die vakjes dus gebruiken.
step-reached-through = Elke rechthoek die { $cell } kan bereiken, bedekt ook { $cells }.
step-so-not-stranded = Dus { $anchors } { $losers ->
    [one] kan
   *[other] kunnen
} { $cells } niet nemen zonder { $cell }, dat dan afgesneden zou zijn.
step-one-rectangle-left = Dan blijft er één rechthoek over voor anker { $anchor }.
step-patch-is = Zijn lapje is { $patch }, { $width } breed en { $height } hoog.
step-patch-is-cell = Zijn lapje is alleen het vakje { $patch }.
step-overlaps = De rechthoek { $patch } botst met het lapje van anker { $anchor }.
step-misfit = Een lapje bevat één anker en geen blok, en heeft de oppervlakte en vorm van dat anker. De rechthoek { $patch } niet.

## Contradictions

step-suppose-digit = Stel dat { $cell } een { $digit } is.
step-suppose-patch = Stel dat anker { $anchor } de rechthoek { $span } neemt.
step-suppose-then = Dan volgt: { $what }.
step-by-sign = { $cell } is { $way ->
    [above] groter
   *[below] kleiner
} dan { $other }: { $what }.
step-by-repeat = Nu heeft { step-group } al { $digits }: { $what }.
step-by-home = { step-group-opening } heeft de { $digit } nodig, en die past nu alleen in { $cell }.
step-by-sum = Om { step-group } af te maken: { $what }.
step-by-rest = In { $cell } past geen { $digit }: { step-group } zou dan nog { $sets } vragen, en dat past niet.
step-by-set = In { step-group } nemen { $cells } de cijfers { $digits }, dus { $what }.
step-forced-patch = anker { $anchor } moet { $span } nemen
step-forced-patch-to-reach = anker { $anchor } moet { $span } nemen om { $cell } te bedekken
step-forced-cells = anker { $anchor } moet { $cells } bedekken
step-forced-together = het lapje over { $cell } moet ook { $cells } bedekken
step-broken-sign = Maar dan kan { $smaller } niet kleiner zijn dan { $larger }, tegen hun teken in.
step-broken-empty = Maar dan blijft er geen cijfer over voor { $cell }.
step-broken-twice = Maar dan heeft { step-group } twee keer een { $digit }.
step-broken-cell = Maar dan heeft { step-group } geen cijfer meer over voor { $cell }.
step-broken-no-home = Maar dan heeft { step-group } geen plek voor de { $digit } die nodig is.
step-broken-total = Maar dan komt { step-group } uit op { $total }.
step-broken-full = Maar dan staat { step-group } al op { $total } voor hij vol is.
step-broken-last = Maar dan vraagt { step-group } om { $lacking } in { $cell }, en dat past daar niet.
step-broken-sum = Maar dan past geen enkele manier om { step-group } te maken.
step-broken-whole = Maar dan komt { step-group } niet uit: { $what }.
step-broken-rest = Maar { step-group } mist nog { $lacking }, en { $what }.
step-broken-with = bij { $sets }: { $what }
step-broken-crowded = Maar dan hebben { $cells } in { step-group } alleen { $digits } te verdelen.
step-broken-starved = Maar dan heeft anker { $anchor } geen ruimte meer.
step-broken-stranded = Maar dan kan niets { $cell } nog bedekken.
step-rectangle-out = Anker { $anchor } kan { $span } dus niet nemen.

## Entries that do not belong to the puzzle. An error is a clause: no capital, no full stop.

step-hint-needs-digits = de voortgang heeft lapjes, maar deze puzzel vraagt om cijfers
step-hint-needs-patches = de voortgang heeft cijfers, maar deze puzzel vraagt om lapjes
step-hint-other-size = de voortgang is { $cols }×{ $rows }, maar het bord is { $width }×{ $height }
step-hint-black-cell = de voortgang heeft een cijfer op { $place }, en dat is een zwart vakje
step-hint-no-such-digit = de voortgang heeft { $digit } op { $place }, maar dit bord gaat van 1 tot en met { $most }
step-hint-patch-outside = het lapje op { $place } is leeg of past niet op het bord
step-hint-off-board = de zet in { $place } ligt buiten het bord
step-review-unsolvable = de puzzel heeft geen oplossing, dus geen enkele zet is goed

## Why a puzzle has no solution

clash-given = de { $digit } op { $cell }
clash-sign = het teken { $smaller } < { $larger }
clash-sum = { $sum } { $way ->
    [across] horizontaal
   *[down] verticaal
} op { $cell }
clash-anchor = anker { $anchor }
clash-bare = het vakje { $cell }
clash-totals = De horizontale sommen zijn samen { $across }, maar de verticale { $down }; die twee moeten gelijk zijn.
clash-totals-of-area = In het witte gebied dat bij { $cell } begint, zijn de horizontale sommen samen { $across }, maar de verticale { $down }; die twee moeten gelijk zijn.
clash-areas = De getallen zijn samen { $total }, maar het bord heeft { $cells ->
    [one] één vakje
   *[other] { $cells } vakjes
} om te bedekken.
clash-areas-short = Een getal is te klein, of er ontbreekt een anker.
clash-areas-and-open = De getallen zijn samen { $total }, en elk “?” heeft ook een vakje nodig, maar het bord heeft er maar { $cells } om te bedekken.
clash-clues = Deze aanwijzingen kunnen niet allemaal kloppen: { $clues }.
clash-cover = Er zijn geen lapjes die dit allemaal tegelijk bedekken: { $clues }.
clash-no-fit = Er past geen rechthoek bij { $clues }.
clash-no-reach = Geen enkel anker kan { $cell } bereiken.
clash-region = De aanwijzingen spreken elkaar ergens tussen { $first } en { $last } tegen.
clash-somewhere = De aanwijzingen spreken elkaar tegen, maar niet op één plek: misschien is er meer dan één tikfout.
clash-mend = Er zou een oplossing zijn { $ifs }.
clash-mend-many = Veel losse wijzigingen zouden een oplossing geven: bijvoorbeeld { $ifs }.
clash-if-number = als { $clue } een { $number } was
clash-if-moved = als { $clue } op { $cell } stond
clash-if-turned = als { $clue } de andere kant op wees
clash-if-shape = als { $clue } { $shape ->
    [square] vierkant
    [tall] hoog
   *[wide] breed
} was

## How hard a puzzle is

difficulty-graded = { $grade }, met een zwaarte van { $rating }.
difficulty-rated = De zwaarte is { $rating }.
difficulty-depth = Diepte: { $depth }. Stappen: { $length }.

## The command line

cli-legend = { $cell } betekent { $place }.
cli-idea = Het idee: { $technique }.
cli-ending-solved = Het bord is af.
cli-ending-stuck = Geen enkele techniek komt vanaf hier verder.
cli-ending-undecided = Hier was de tijd om. Geef meer met --time-limit.
cli-ending-multiple = Er valt niets meer te bewijzen: de puzzel heeft meerdere oplossingen.
cli-ending-none = De puzzel heeft geen oplossing.
cli-wrong-digit = De { $digit } op { $cell } is fout. Haal die eerst weg.
cli-wrong-patch = Het lapje van { $first } tot { $last } is fout. Haal het eerst weg.
cli-guess = Geen kort bewijs sluit dit van hieruit uit, dus het was een gok.
cli-review-digit = { $digit } op { $cell }
cli-review-proved = { $played }: bewezen ({ $technique }).
cli-review-leap = { $played }: goed, maar we vonden geen kort bewijs.
cli-review-wrong = { $played }: fout.
cli-review-undecided = { $played }: de tijd was om.
cli-review-summary = Bewezen: { $proved }. Sprongen: { $leaps }. Fout: { $wrong }.
cli-review-no-moves = er zijn geen zetten om na te kijken: zet ze op volgorde onder “moves”
