## Places and lists

cell-short = r{ $row }k{ $col }
cell-long = red { $row }, kolona { $col }
list-and = { $others } i { $last }
list-or = { $others } ili { $last }
list-comma = ,{ " " }
full-stop = .
sentence-gap = { " " }

## Names

kind-futoshiki = Futoshiki
kind-kakuro = Kakuro
kind-shikaku = Krpice
grade-easy = Lagano
grade-medium = Srednje
grade-hard = Teško
grade-expert = Ekspertno
shape-square = kvadratna
shape-tall = visoka
shape-wide = široka
# What a run of $length cells can add up to.
sum-range = { $length ->
    [9] uvijek { $most }
   *[other] od { $least } do { $most }
}
way-name = { $way ->
    [across] vodoravno
   *[down] uspravno
}

## Malformed puzzles. An error is a clause: no capital, no full stop.

error-on-line = linija { $line }: { $cause }
error-date = „{ $text }“ nije datum; napiši ga kao GGGG-MM-DD
error-size = ploča je visoka { $rows } i široka { $cols }; obje mjere moraju biti od 1 do { $limit }
error-futoshiki-size = Futoshiki može biti od 3×3 do 9×9, a ne { $side }×{ $side }
error-futoshiki-square = Futoshiki je kvadratan, a ovaj je visok { $rows } i širok { $cols }
error-given = zadani broj { $given } ({ $place }) je prevelik: na ovu ploču idu cifre od 1 do { $side }
error-sign-outside = znak između { $first } i { $second } je van ploče
error-sign-apart = znak između { $first } i { $second } spaja polja koja nisu susjedna
error-sign-both-ways = između { $first } i { $second } stoje dva znaka suprotnih smjerova
error-white-border = polje ({ $place }) je bijelo, a gornji red i lijeva kolona služe za zbirove
error-no-white = Kakuro nema bijelih polja
error-givens-size = zadane cifre moraju činiti mrežu veličine { $cols }×{ $rows }, kao i ploča
error-kakuro-given = zadani broj { $given } ({ $place }) mora biti cifra od 1 do 9 u bijelom polju
error-run-too-long = niz { way-name } ({ $place }) ima dužinu { $length }; može imati najviše 9 polja, jer se cifre ne ponavljaju
error-sum-without-run = iza zbira { $sum } { way-name } ({ $place }) nema bijelog polja
error-sum-impossible = zbir { $sum } { way-name } ({ $place }) nije moguć: niz dužine { $length } daje { sum-range }
error-block-outside = blok ({ $place }) je van ploče { $cols }×{ $rows }
error-anchor-outside = sidro ({ $place }) je van ploče { $cols }×{ $rows }
error-anchor-on-block = sidro ({ $place }) je na bloku
error-two-anchors = dva su sidra na istom polju ({ $place })
error-area-zero = sidro ({ $place }) ima površinu 0; krpica ima bar jedno polje
error-no-anchors = Krpice nemaju nijedno sidro

## Violations

violation-repeat = Cifra { $digit } se ponavlja u { $line ->
    [row] redu
    [column] koloni
    [across] vodoravnom nizu
   *[down] uspravnom nizu
}.
violation-sign = Znak je prekršen: { $small } nije manje od { $large }.
violation-sum-over = Previše: niz { $sum } { way-name } već daje { $total }.
violation-sum-under = Premalo: niz { $sum } { way-name } daje samo { $total }.
