## The techniques, as headings

technique-naked-single = Ostala je jedna cifra
technique-naked-single-about = Polje u koje može samo jedna cifra mora dobiti tu cifru.
technique-hidden-single = Ostalo je jedno mjesto
technique-hidden-single-about = Cifra koja u redu ili koloni može samo u jedno polje mora tamo.
technique-sign = Preko znaka
technique-sign-about = Znak drži manje polje ispod najveće vrijednosti većeg, a veće iznad najmanje vrijednosti manjeg.
technique-sign-chain = Lanac znakova
technique-sign-chain-about = U lancu znakova svako je polje bar za jedan veće od prethodnog.
technique-naked-pair = Zatvoren par
technique-naked-pair-about = Dva polja na istoj liniji koja dijele iste dvije cifre oduzimaju ih ostatku te linije.
technique-hidden-pair = Skriven par
technique-hidden-pair-about = Dvije cifre koje u redu ili koloni mogu samo u ista dva polja ne ostavljaju tu mjesta drugima.
technique-naked-set = Zatvoren skup
technique-naked-set-about = Tri ili četiri polja na istoj liniji koja dijele isto toliko cifara oduzimaju ih ostatku te linije.
technique-hidden-set = Skriven skup
technique-hidden-set-about = Tri ili četiri cifre koje u redu ili koloni mogu samo u isto toliko polja ne ostavljaju tu mjesta drugima.
technique-fish = Riba
technique-fish-about = Ako nekoliko redova može imati cifru samo u isto toliko kolona, nijedan drugi red je ne može imati tamo; isto važi za kolone.
technique-last-cell = Posljednje polje
technique-last-cell-about = Posljednje prazno polje u nizu dobija ono što nizu još nedostaje.
technique-crossing = Ukršteni zbirovi
technique-crossing-about = Polje mora dobiti cifru koju mogu iskoristiti oba njegova niza.
technique-combinations = Kombinacije
technique-combinations-about = U niz idu samo cifre iz kombinacija koje daju njegov zbir.
technique-needed-digit = Neophodna cifra
technique-needed-digit-about = Cifra bez koje niz ne može ide u jedino polje koje je prima.
technique-pair = Dva polja, jedan zbir
technique-pair-about = Kad dva polja daju zbir, ono što može u jedno određuje šta može u drugo.
technique-notes-combinations = Manje kombinacija
technique-notes-combinations-about = Ono što može u polja niza isključuje neke kombinacije za njegov zbir.
technique-high-low = Najviše i najmanje
technique-high-low-about = Najveći i najmanji zbir ostalih polja u nizu ograničavaju ovo polje.
technique-arrangement = Slaganje niza
technique-arrangement-about = Cifra ostaje samo ako se ostatak niza može popuniti oko nje.
technique-sum-difference = Razlika zbirova
technique-sum-difference-about = Saberi područje vodoravno i uspravno: razlika je u poljima koja vire.
technique-only-shape = Jedini oblik
technique-only-shape-about = Sidro kojem je ostao jedan pravougaonik mora ga uzeti.
technique-only-owner = Jedini vlasnik
technique-only-owner-about = Polje do kojeg može samo jedno sidro pripada tom sidru.
technique-common-cells = Zajednička polja
technique-common-cells-about = Polja koja pokrivaju svi pravougaonici jednog sidra zatvorena su za ostala sidra.
technique-stranded-cell = Odsječeno polje
technique-stranded-cell-about = Nijedan pravougaonik ne smije ostaviti polje van dohvata svih sidara.
technique-contradiction = Šta ako
technique-contradiction-about = Pretpostavi potez i prati šta on nameće: ako se neko pravilo prekrši, potez je bio pogrešan.

## Parts of sentences. A row, column or run is always in the locative, after "u".

step-group-at = { $apart ->
    [yes] {" "}kod { $at }
    [letter] {" "}({ $at })
   *[no] {""}
}
step-group = { $way ->
    [row] redu { $label }
    [column] koloni { $label }
    [across] { $label ->
        [0] vodoravnom nizu
       *[other] nizu { $label } vodoravno
    }{ step-group-at }
   *[down] { $label ->
        [0] uspravnom nizu
       *[other] nizu { $label } uspravno
    }{ step-group-at }
}
step-group-opening = U { step-group }
step-digit-range = od { $least } do { $most }
step-clauses = { $first }; { $second }
step-cell-is = u { $cells } mora { $digits }
step-cells-only = u { $cells } može samo { $digits }
step-cells-not = u { $cells } ne može { $digits }

## Futoshiki and Kakuro

step-so = Dakle, { $what }.
step-so-placed = Dakle, { $cell } je { $digit }.
step-already = { $cell } je već { $digit }.
step-could-be = Može li { $cell } biti { $digits }?
step-so-far = Zasad { $cell } može biti { $digits }.
step-narrowed-earlier = Raniji koraci su za { $cell } ostavili { $digits }.
step-excluded-earlier = Raniji koraci su za { $cell } isključili { $digits }.
step-seen = U { $cells } ne može { $digits } (već u { $count ->
    [1] { $lines ->
        [row] tom redu
        [column] toj koloni
        [across] vodoravnom nizu
        [down] uspravnom nizu
       *[both] tom redu ili koloni
    }
   *[other] { $lines ->
        [row] tim redovima
        [column] tim kolonama
        [across] vodoravnim nizovima
        [down] uspravnim nizovima
       *[both] tim redovima ili kolonama
    }
}).

step-seen-in-lines = Prvo svaku upisanu cifru { $digits } precrtaj u njenom redu i koloni.
step-seen-in-runs = Prvo svaku upisanu cifru { $digits } precrtaj u njenim nizovima.
step-group-has = { step-group-opening } već imaš { $digits }.
step-in-group = { step-group-opening }: { $what }.
step-no-home-crossed = Cifra { $digit } ne može u { $crossed }, { step-no-home-because }.
step-no-home-shown = Raniji koraci su cifru { $digit } isključili iz { $shown }.
step-no-home-because = jer je već ima u { $count ->
    [one] { $way ->
        [row] toj koloni
        [column] tom redu
       *[other] drugom nizu tog polja
    }
   *[other] { $way ->
        [row] tim kolonama
        [column] tim redovima
       *[other] drugim nizovima tih polja
    }
}
step-naked-set = { step-group-opening } polja { $cells } dijele samo cifre { $digits }, pa ih ona i zauzimaju.

## Futoshiki

step-line-needs = { step-group-opening } još nema cifre { $digit }.
step-hidden-set = { step-group-opening } cifre { $digits } mogu samo u { $cells }, pa one popunjavaju ta polja.
step-fish-rows = U redovima { $lines } cifra { $digit } može samo u kolone { $crossing }.
step-fish-columns = U kolonama { $lines } cifra { $digit } može samo u redove { $crossing }.
step-fish-uses-columns = Ti redovi zato uzimaju cifru { $digit } iz tih kolona.
step-fish-uses-rows = Te kolone zato uzimaju cifru { $digit } iz tih redova.
step-signs-alone = { $count ->
    [1] Po znaku je { $cells } { $way ->
        [above] veće
       *[below] manje
    } od { $others }.
   *[other] Po znakovima je svako od polja { $cells } { $way ->
        [above] veće
       *[below] manje
    } od jednog susjeda.
}
step-signs = { $count ->
    [1] Po znaku je { $cells } { $way ->
        [above] veće
       *[below] manje
    } od { $others }, koje je { $bound }.
   *[other] Po znakovima su { $cells } { $way ->
        [above] veća
       *[below] manja
    } od { $others }, a svako od njih je { $bound }.
}
step-sign-link = { $cell } { $way ->
    [above] >
   *[below] <
} { $rest }
step-sign-chain = Znakovi daju { $chain }, a { $other } je { $bound }.
step-so-bounds = Dakle, { $count ->
    [1] { $cells } je
   *[other] svako od polja { $cells } je
} { $bound }.
step-bound-exactly = { $digit }
step-bound-at-least = najmanje { $digit }
step-bound-at-most = najviše { $digit }

## Kakuro

step-run-whole = { step-group-opening } zbir u { $count ->
    [one] jednom polju
   *[other] { $count } polja
} { $what }.
step-run-rest = { step-group-opening } nedostaje još { $lacking } u { $count ->
    [one] jednom polju
   *[other] { $count } polja
}, što { $what }.
step-run-is = { step-group-opening } zbir može biti samo { $sets }.
step-rest-is = { step-group-opening } nedostaje još { $lacking }, dakle { $sets }.
step-sets-are = može biti samo { $sets }
step-sets-use = može sadržavati samo { $digits }
step-sets-avoid = ne može sadržavati { $digits }
step-sets-with = može sadržavati { $digits } samo kao { $sets }
step-so-combinations = Dakle, u njihovim poljima ostaju samo cifre koje odgovaraju.
step-keep-combinations = Zadrži samo cifre iz kombinacija u { $runs }.
step-try-ways = U { step-group } prođi kroz načine popunjavanja onim što polja još mogu primiti.
step-compare-sums = Uporedi vodoravne zbirove kod { $across } s uspravnim kod { $down }.
step-each-has = Svaka od tih kombinacija ima cifru { $digit }.
step-sets-all-have = mora sadržavati cifru { $digit }
step-then-whole = To znači da zbir u { $count ->
    [one] jednom polju
   *[other] { $count } polja
} { $what }.
step-then-rest = To znači da ostatak, { $lacking } u { $count ->
    [one] jednom polju
   *[other] { $count } polja
}, { $what }.
step-no-cell-takes = ni u jedno prazno polje ne može { $digits }
step-only-cell = { step-group-opening } je samo jedno polje, pa je { $cell } jednako { $digit }.
step-last-cell = { step-group-opening } zbir je zasad { $total }, pa je posljednje polje, { $cell }, jednako { $digit }.
step-so-shared = Dakle, njihovo zajedničko polje, { $cell }, jednako je { $digit }.
step-pair-whole = Polja { $first } i { $second } zajedno daju cijeli zbir u { step-group }.
step-pair-rest = Polja { $first } i { $second } zajedno daju { $total }, koliko još nedostaje u { step-group }.
step-pair-not-equal = Ne mogu oba biti { $digit }.
step-others-at-most = { $cells } daju najviše { $terms } = { $total }
step-others-at-least = { $cells } daju najmanje { $terms } = { $total }
step-lacks-and = { step-group-opening } nedostaje još { $lacking }, a { $what }.
step-leaves-bound = Za { $cell } tako ostaje { $bound }.
step-others-make = { $cells } mogu dati samo { $sets }
step-leaves-unrepeated = Za { $cell } tako ostaje { $bound }, jer bi se uz { $repeated } neka cifra ponovila.
step-leaves-sum = Tako ostaje { $rest } u { $count } polja, što { $what }.
step-with-sets = Uz { $sets }, { $what }.
step-cells-take = { $cells } { $count ->
    [1] uzima cifru
   *[other] uzimaju cifre
} { $digits }
step-cells-short = { $cells } moraju podijeliti samo { $digits }
step-nothing-fits = u { $cell } ne može ništa
step-only-home = cifra { $digit } može samo u { $cell }
step-run-lacks = { step-group-opening } treba dobiti { $lacking } iz { $count } polja.
step-with-at-most = Uz { $digits } u { $cell } ona daju najviše { $terms } = { $total }.
step-with-at-least = Uz { $digits } u { $cell } ona daju najmanje { $terms } = { $total }.
step-area-across = { $count ->
    [one] Vodoravnom nizu
   *[other] Vodoravnim nizovima
}{ step-group-at } nedostaje još { $total }.
step-area-down = { $count ->
    [one] Uspravnom
   *[other] Uspravnim
}{ step-group-at } nedostaje { $total }.
step-area-one = Pokrivaju ista prazna polja osim { $cell }, koje je zato { $difference }.
step-area-sum = Pokrivaju ista prazna polja osim { $first } i { $second }, koja zato zajedno daju { $difference }.
step-area-equal = Pokrivaju ista prazna polja osim { $first } i { $second }, koja moraju biti jednaka.
step-area-more = Pokrivaju ista prazna polja osim { $first } i { $second }: prvo mora biti za { $difference } veće od drugog.
step-other-cell = Znamo da { $what }.

## Shikaku. An anchor comes without its noun.

step-anchor = { $area }{ step-group-at }
step-the-anchor = sidro { $anchor }
step-span = { $first }–{ $last }
step-only-shape = Samo jedan { $shape ->
    [square] kvadrat
    [tall] visoki pravougaonik
    [wide] široki pravougaonik
   *[any] pravougaonik
} { $why ->
    [anchors] odgovara sidru { $anchor }, a da ne izađe s ploče i ne zahvati drugo sidro.
    [blocks] odgovara sidru { $anchor }, a da ne izađe s ploče i ne zahvati drugo sidro ili blok.
    [patches] ostaje sidru { $anchor }: svaki drugi bi naišao na krpicu.
   *[earlier] ostaje sidru { $anchor } nakon ranijih koraka.
}
step-only-reaches = Samo sidro { $anchor } može doći do { $cell }.
step-so-owned = Dakle, njegova krpica mora pokriti to polje.
step-so-all-owned = Dakle, svako od tih polja pripada sidru koje do njega dolazi.
step-always-covers = Svaki preostali pravougaonik sidra { $anchor } pokriva { $cells }.
step-so-closed = Dakle, { $anchors } ne { $losers ->
    [1] može
   *[other] mogu
} uzeti { $count ->
    [1] to polje
   *[other] ta polja
}.
step-so-all-closed = Dakle, nijedno drugo sidro ne može uzeti ta polja.
step-reached-through = Svaki pravougaonik koji može doći do { $cell } pokriva i { $cells }.
step-so-not-stranded = Dakle, { $anchors } ne { $losers ->
    [1] može
   *[other] mogu
} uzeti { $cells } bez { $cell }, koje bi ostalo odsječeno.
step-one-rectangle-left = Za sidro { $anchor } ostaje jedan pravougaonik.
step-patch-is = Njegova krpica je { $patch }, široka { $width } i visoka { $height }.
step-patch-is-cell = Njegova krpica je samo polje { $patch }.
step-overlaps = Pravougaonik { $patch } zalazi u krpicu sidra { $anchor }.
step-misfit = Krpica sadrži jedno sidro i nijednu prepreku, i ima površinu i oblik tog sidra. Pravougaonik { $patch } ne.

## Contradictions

step-suppose-digit = Pretpostavi da je { $cell } jednako { $digit }.
step-suppose-patch = Pretpostavi da sidro { $anchor } uzme { $span }.
step-suppose-then = Tada { $what }.
step-by-sign = { $cell } je { $way ->
    [above] veće
   *[below] manje
} od { $other }, pa { $what }.
step-by-repeat = Sada u { step-group } već imaš { $digits }, pa { $what }.
step-by-home = { step-group-opening } treba cifra { $digit }, a sada može samo u { $cell }.
step-by-sum = Da se sve uklopi u { step-group }, { $what }.
step-by-rest = U { $cell } ne može { $digit }: u { step-group } bi trebalo još { $sets }, a to se ne uklapa.
step-by-set = { step-group-opening } polja { $cells } zauzimaju { $digits }, pa { $what }.
step-forced-patch = sidro { $anchor } mora uzeti { $span }
step-forced-patch-to-reach = sidro { $anchor } mora uzeti { $span } da pokrije { $cell }
step-forced-cells = sidro { $anchor } mora pokriti { $cells }
step-forced-together = krpica preko { $cell } mora pokriti i { $cells }
step-broken-sign = Ali tada { $smaller } ne može biti manje od { $larger }, što krši njihov znak.
step-broken-empty = Ali tada za { $cell } ne ostaje nijedna cifra.
step-broken-twice = Ali tada se u { step-group } cifra { $digit } javlja dvaput.
step-broken-cell = Ali tada u { step-group } ne ostaje nijedna cifra za { $cell }.
step-broken-no-home = Ali tada u { step-group } nema mjesta za neophodnu cifru { $digit }.
step-broken-total = Ali tada je zbir u { step-group } { $total }.
step-broken-full = Ali tada je zbir u { step-group } već { $total }, a niz nije pun.
step-broken-last = Ali tada u { step-group } treba { $lacking } u { $cell }, a to ne može.
step-broken-sum = Ali tada u { step-group } ne odgovara nijedna kombinacija.
step-broken-whole = Ali tada se u { step-group } ne može dobiti zbir: { $what }.
step-broken-rest = Ali u { step-group } nedostaje još { $lacking }, a { $what }.
step-broken-with = uz { $sets }, { $what }
step-broken-crowded = Ali tada u { step-group } polja { $cells } moraju podijeliti samo { $digits }.
step-broken-starved = Ali tada sidro { $anchor } ostaje bez mjesta.
step-broken-stranded = Ali tada ništa ne može pokriti { $cell }.
step-rectangle-out = Dakle, sidro { $anchor } ne može uzeti { $span }.

## Entries that do not belong to the puzzle. An error is a clause: no capital, no full stop.

step-hint-needs-digits = u napretku su krpice, a ova zagonetka traži cifre
step-hint-needs-patches = u napretku su cifre, a ova zagonetka traži krpice
step-hint-other-size = napredak je { $cols }×{ $rows }, a ploča je { $width }×{ $height }
step-hint-black-cell = napredak ima cifru na mjestu { $place }, a to je crno polje
step-hint-no-such-digit = napredak ima { $digit } na mjestu { $place }, a ova ploča prima od 1 do { $most }
step-hint-patch-outside = krpica na mjestu { $place } je prazna ili ne stane na ploču
step-hint-off-board = potez ({ $place }) je izvan ploče
step-review-unsolvable = zagonetka nema rješenja, pa nijedan potez nije tačan

## Why a puzzle has no solution

clash-given = cifra { $digit } u { $cell }
clash-sign = znak { $smaller } < { $larger }
clash-sum = zbir { $sum } { $way ->
    [across] vodoravno
   *[down] uspravno
} u { $cell }
clash-anchor = sidro { $anchor }
clash-bare = polje { $cell }
clash-totals = Vodoravni zbirovi daju ukupno { $across }, a uspravni { $down }; to dvoje mora biti jednako.
clash-totals-of-area = U bijelom području koje počinje u { $cell } vodoravni zbirovi daju ukupno { $across }, a uspravni { $down }; to dvoje mora biti jednako.
clash-areas = Brojevi daju ukupno { $total }, a na ploči treba pokriti { $cells ->
    [one] { $cells } polje
   *[other] { $cells } polja
}.
clash-areas-short = Neki broj je premalen ili nedostaje sidro.
clash-areas-and-open = Brojevi daju ukupno { $total }, i svaki „?“ traži još po jedno polje, a na ploči ih za pokriti ima samo { $cells }.
clash-clues = Ovi podaci ne mogu svi biti tačni: { $clues }.
clash-cover = Nema krpica koje bi pokrile sve ovo odjednom: { $clues }.
clash-no-fit = Nema pravougaonika za { $clues }.
clash-no-reach = Nijedno sidro ne može doći do { $cell }.
clash-region = Podaci se ne slažu negdje između { $first } i { $last }.
clash-somewhere = Podaci se ne slažu, ali ne na jednom mjestu: možda ima više od jedne greške.
clash-mend = Rješenje postoji { $ifs }.
clash-mend-many = Mnoge pojedinačne izmjene daju rješenje: na primjer, { $ifs }.
clash-if-number = ako se { $clue } promijeni u { $number }
clash-if-moved = ako se { $clue } pomjeri u { $cell }
clash-if-turned = ako se { $clue } okrene
clash-if-shape = ako { $clue } dobije { $shape ->
    [square] kvadratni
    [tall] visoki
   *[wide] široki
} oblik

## How hard a puzzle is

difficulty-graded = { $grade }, s ocjenom težine { $rating }.
difficulty-rated = Ocjena težine je { $rating }.
difficulty-depth = Dubina: { $depth }. Koraka: { $length }.

## The command line

cli-legend = { $cell } znači { $place }.
cli-idea = Ideja: { $technique }.
cli-ending-solved = Ploča je popunjena.
cli-ending-stuck = Nijedna tehnika odavde ne vodi dalje.
cli-ending-undecided = Ovdje je isteklo vrijeme. Dozvoli više uz --time-limit.
cli-ending-multiple = Ništa se više ne može dokazati: zagonetka ima više rješenja.
cli-ending-none = Zagonetka nema rješenja.
cli-wrong-digit = Cifra { $digit } u { $cell } je pogrešna. Prvo je obriši.
cli-wrong-patch = Krpica od { $first } do { $last } je pogrešna. Prvo je ukloni.
cli-guess = Nijedan kratak dokaz to odavde ne isključuje, pa je to bilo pogađanje.
cli-review-digit = { $digit } u { $cell }
cli-review-proved = { $played }: dokazano ({ $technique }).
cli-review-leap = { $played }: tačno, ali nismo našli kratak dokaz.
cli-review-wrong = { $played }: pogrešno.
cli-review-undecided = { $played }: isteklo je vrijeme.
cli-review-summary = Dokazano: { $proved }. Skokovi: { $leaps }. Pogrešno: { $wrong }.
cli-review-no-moves = nema poteza za pregled: navedi ih redom pod „moves”
