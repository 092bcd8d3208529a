cli-write-failed = pisanje nije uspjelo: { $cause }
cli-no-seed = sistem nije dao nasumično sjeme ({ $cause }); navedi ga uz --seed
cli-type = Upiši ili zalijepi zagonetku, a na kraju u novom redu pritisni Ctrl+D.
cli-type-windows = Upiši ili zalijepi zagonetku, a na kraju u novom redu pritisni Ctrl+Z pa Enter.
cli-seed = Napravljeno uz --seed { $seed }.
cli-unique = Ovo je jedino rješenje.
cli-multiple = Ima više rješenja. Prva razlika između ova dva: { $place }.
cli-none = Nema rješenja.
cli-undecided = Nije odlučeno za { $seconds } s. Daj više vremena uz --time-limit.
cli-combos-impossible = zbir { $sum } nije moguć: niz dužine { $length } daje { sum-range }
cli-combos-none = Nije ostala nijedna kombinacija.
cli-unopened = ne može se otvoriti: { $cause }
cli-mark-givens = S upisanim ciframa ima samo jedno. Ako su odštampane, označi ih kao zadane: upiši [5] umjesto 5 ili ih u JSON-u stavi u „givens“.
cli-several-solutions-drawn = standardni izlaz prima jednu sliku; za po jednu datoteku koristi convert --format svg --solutions --output-dir DIR
file-exists = { $name } već postoji i ostaje kakav jeste; piši negdje drugo ili dodaj --force
file-several-pictures = standardni izlaz prima jednu sliku; dodaj --output-dir za po jednu datoteku za svaku zagonetku
file-unwritable = { $name } se ne može zapisati: { $cause }
file-is-input = { $name } je jedan od ulaza i bio bi izgubljen; piši u drugu datoteku
file-png-on-terminal = standardni izlaz prima jedan PNG, i to ne na terminalu; dodaj --output-dir za po jednu datoteku za svaku zagonetku
file-solutions-need-pictures = --solutions traži --format svg ili --format png
file-no-solution = za { $name } nije nacrtano rješenje, jer { $flaw ->
    [multiple] ih ima više
    [none] ga nema
   *[undecided] nije pronađeno na vrijeme
}

## check

check-both-piped = zagonetka i odgovor ne mogu oboje doći sa standardnog ulaza; za jedno navedi datoteku
check-in-answer = odgovor, { $name }: { $cause }
check-one-answer = odnosi se na jednu zagonetku; za više njih svakoj daj njen „progress“
check-solved = Riješeno.
check-incomplete = Zasad tačno, ali nije završeno.
check-wrong = Netačno: nijedno rješenje nema sve ove unose.
check-undecided = Nije završeno i nije na vrijeme odlučeno može li se završiti. Daj više vremena uz --time-limit.
check-score = Tačno: { $right }. Netačno: { $wrong }. Prazno: { $empty }.
check-mistakes = Nije u rješenju: { $entries }.
check-digit = { $cell }={ $digit }
check-patch = { $first }-{ $last }
check-broken = Prekršena pravila: { $rules }.
check-rule-line = { $rule ->
    [row] red
   *[column] kolona
} { $number }
check-rule-sign = { $smaller } < { $larger }
check-rule-at = { $rule ->
    [across] vodoravni niz od
    [down] uspravni niz od
   *[cover] jedna odgovarajuća krpica na
} { $cell }
