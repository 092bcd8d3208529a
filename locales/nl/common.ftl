## Places and lists

cell-short = r{ $row }k{ $col }
cell-long = rij { $row }, kolom { $col }
list-and = { $others } en { $last }
list-or = { $others } of { $last }
list-comma = ,{ " " }
full-stop = .
sentence-gap = { " " }

## Names

kind-futoshiki = Futoshiki
kind-kakuro = Kakuro
kind-shikaku = Shikaku
grade-easy = Makkelijk
grade-medium = Gemiddeld
grade-hard = Moeilijk
grade-expert = Expert
shape-square = vierkant
shape-tall = hoog
shape-wide = breed
# What a run of $length cells can add up to.
sum-range = { $length ->
    [9] altijd { $most }
   *[other] { $least } tot en met { $most }
}
way-name = { $way ->
    [across] horizontaal
   *[down] verticaal
}

## Malformed puzzles. An error is a clause: no capital, no full stop.

error-on-line = regel { $line }: { $cause }
error-date = “{ $text }” is geen datum; schrijf die als JJJJ-MM-DD
error-size = het bord is { $rows } hoog en { $cols } breed; beide moeten 1 tot en met { $limit } zijn
error-futoshiki-size = een Futoshiki is 3×3 tot en met 9×9, niet { $side }×{ $side }
error-futoshiki-square = een Futoshiki is vierkant, maar deze is { $rows } hoog en { $cols } breed
error-given = het gegeven cijfer { $given } op { $place } is te groot: op dit bord past 1 tot en met { $side }
error-sign-outside = het teken tussen { $first } en { $second } ligt buiten het bord
error-sign-apart = het teken tussen { $first } en { $second } verbindt vakjes die niet aan elkaar grenzen
error-sign-both-ways = tussen { $first } en { $second } staan twee tekens, in tegengestelde richting
error-white-border = het vakje op { $place } is wit, maar de bovenste rij en de linkerkolom zijn voor de sommen
error-no-white = de Kakuro heeft geen witte vakjes
error-givens-size = de gegeven cijfers moeten een rooster van { $rows } rijen en { $cols } kolommen vormen, net als het bord
error-kakuro-given = de gegeven { $given } op { $place } moet een cijfer van 1 tot en met 9 in een wit vakje zijn
error-run-too-long = de reeks { way-name } vanaf { $place } heeft { $length } vakjes; 9 is het maximum, want geen cijfer mag dubbel
error-sum-without-run = na de som { $sum } { way-name } op { $place } komt geen wit vakje
error-sum-impossible = de som { $sum } { way-name } op { $place } kan niet: een reeks van { $length } geeft { sum-range }
error-block-outside = het blok op { $place } ligt buiten het bord van { $cols }×{ $rows }
error-anchor-outside = het anker op { $place } ligt buiten het bord van { $cols }×{ $rows }
error-anchor-on-block = het anker op { $place } ligt op een blok
error-two-anchors = er liggen twee ankers op { $place }
error-area-zero = het anker op { $place } heeft oppervlakte 0; een lapje heeft minstens één vakje
error-no-anchors = de Shikaku heeft geen ankers

## Violations

violation-repeat = De { $digit } staat meer dan eens in een { $line ->
    [row] rij
    [column] kolom
    [across] horizontale reeks
   *[down] verticale reeks
}.
violation-sign = Het teken klopt niet: { $small } is niet kleiner dan { $large }.
violation-sum-over = Te veel: { $sum } { way-name } komt al op { $total }.
violation-sum-under = Te weinig: { $sum } { way-name } komt maar op { $total }.
