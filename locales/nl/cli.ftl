cli-write-failed = schrijven is mislukt: { $cause }
cli-no-seed = het systeem gaf geen willekeurige seed ({ $cause }); geef er een op met --seed
cli-type = Typ of plak een puzzel, en druk daarna op een nieuwe regel op Ctrl+D.
cli-type-windows = Typ of plak een puzzel, en druk daarna op een nieuwe regel op Ctrl+Z en Enter.
cli-seed = Gemaakt met --seed { $seed }.
cli-unique = Dit is de enige oplossing.
cli-multiple = Er zijn meerdere oplossingen. Deze twee verschillen voor het eerst op { $place }.
cli-none = Er is geen oplossing.
cli-undecided = Niet beslist binnen { $seconds } s. Geef meer tijd met --time-limit.
cli-combos-impossible = de som { $sum } kan niet: een reeks van { $length } geeft { sum-range }
cli-combos-none = Er blijft geen combinatie over.
cli-unopened = kan niet worden geopend: { $cause }
cli-mark-givens = Met de ingevulde cijfers is er maar één. Zijn ze gedrukt, markeer ze dan als gegeven: typ [5] voor 5, of zet ze in JSON in “givens”.
cli-several-solutions-drawn = de standaarduitvoer neemt één afbeelding; gebruik voor een bestand per afbeelding convert --format svg --solutions --output-dir DIR
file-exists = { $name } bestaat al en blijft zoals het is; schrijf ergens anders heen, of voeg --force toe
file-several-pictures = de standaarduitvoer neemt één afbeelding; voeg --output-dir toe voor een bestand per puzzel
file-unwritable = { $name } kan niet worden geschreven: { $cause }
file-is-input = { $name } is een van de invoerbestanden en zou verloren gaan; schrijf naar een ander bestand
file-png-on-terminal = de standaarduitvoer neemt één PNG, en niet op een terminal; voeg --output-dir toe voor een bestand per puzzel
file-solutions-need-pictures = --solutions vraagt om --format svg of --format png
file-no-solution = voor { $name } is geen oplossing getekend, want { $flaw ->
    [multiple] er zijn er meerdere
    [none] die is er niet
   *[undecided] die is niet op tijd gevonden
}

## check

check-both-piped = de puzzel en het antwoord kunnen niet allebei van de standaardinvoer komen; noem voor één van beide een bestand
check-in-answer = het antwoord, { $name }: { $cause }
check-one-answer = het hoort bij één puzzel; geef elke puzzel een eigen “progress” om er meer na te kijken
check-solved = Opgelost.
check-incomplete = Tot nu toe goed, maar nog niet af.
check-wrong = Fout: geen enkele oplossing bevat al deze zetten.
check-undecided = Nog niet af, en niet op tijd beslist of het af kan. Geef meer tijd met --time-limit.
check-score = Goed: { $right }. Fout: { $wrong }. Leeg: { $empty }.
check-mistakes = Niet in de oplossing: { $entries }.
check-digit = { $cell }={ $digit }
check-patch = { $first }-{ $last }
check-broken = Geschonden regels: { $rules }.
check-rule-line = { $rule ->
    [row] rij
   *[column] kolom
} { $number }
check-rule-sign = { $smaller } < { $larger }
check-rule-at = { $rule ->
    [across] de horizontale reeks vanaf
    [down] de verticale reeks vanaf
   *[cover] één passend lapje op
} { $cell }
