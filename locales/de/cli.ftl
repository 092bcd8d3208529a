cli-write-failed = das Schreiben ist fehlgeschlagen: { $cause }
cli-no-seed = das System lieferte keinen zufälligen Startwert ({ $cause }); gib einen mit --seed an
cli-type = Gib ein Rätsel ein oder füge es ein, und drücke zum Schluss Strg+D in einer neuen Zeile.
cli-type-windows = Gib ein Rätsel ein oder füge es ein, und drücke zum Schluss Strg+Z und Enter in einer neuen Zeile.
cli-seed = Erzeugt mit --seed { $seed }.
cli-unique = Das ist die einzige Lösung.
cli-multiple = Es gibt mehrere Lösungen. Diese beiden unterscheiden sich zuerst in { $place }.
cli-none = Es gibt keine Lösung.
cli-undecided = In { $seconds } s nicht entschieden. Erlaube mehr Zeit mit --time-limit.
cli-combos-impossible = die Summe { $sum } ist unmöglich: Ein { $length }er-Block ergibt { sum-range }
cli-combos-none = Es bleibt keine Kombination.
cli-unopened = lässt sich nicht öffnen: { $cause }
cli-mark-givens = Mit den eingetragenen Ziffern gibt es nur eine. Sind sie gedruckt, markiere sie als Vorgaben: Schreibe [5] statt 5, oder setze sie in JSON unter „givens“.
cli-several-solutions-drawn = die Standardausgabe nimmt nur ein Bild auf; je eine Datei erhältst du mit convert --format svg --solutions --output-dir DIR
file-exists = { $name } existiert schon und bleibt unverändert; wähle ein anderes Ziel oder ergänze --force
file-several-pictures = die Standardausgabe nimmt nur ein Bild auf; ergänze --output-dir für eine Datei pro Rätsel
file-unwritable = { $name } lässt sich nicht schreiben: { $cause }
file-is-input = { $name } gehört zu den Eingaben und ginge verloren; schreibe in eine andere Datei
file-png-on-terminal = die Standardausgabe nimmt nur ein PNG auf, und nicht im Terminal; ergänze --output-dir für eine Datei pro Rätsel
file-solutions-need-pictures = --solutions braucht --format svg oder --format png
file-no-solution = für { $name } wird keine Lösung gezeichnet, da { $flaw ->
    [multiple] es mehrere gibt
    [none] es keine gibt
   *[undecided] keine rechtzeitig gefunden wurde
}

check-both-piped = das Rätsel und die Antwort können nicht beide aus der Standardeingabe kommen; gib für eines eine Datei an
check-in-answer = die Antwort, { $name }: { $cause }
check-one-answer = sie gilt für ein Rätsel; um mehrere zu prüfen, gib jedem sein eigenes „progress“
check-solved = Gelöst.
check-incomplete = Bisher richtig, aber nicht fertig.
check-wrong = Falsch: Keine Lösung enthält all diese Einträge.
check-undecided = Nicht fertig, und ob es noch aufgeht, ließ sich nicht rechtzeitig entscheiden. Erlaube mehr Zeit mit --time-limit.
check-score = Richtig: { $right }. Falsch: { $wrong }. Leer: { $empty }.
check-mistakes = Nicht in der Lösung: { $entries }.
check-digit = { $cell }={ $digit }
check-patch = { $first }-{ $last }
check-broken = Verletzte Regeln: { $rules }.
check-rule-line = { $rule ->
    [row] Zeile
   *[column] Spalte
} { $number }
check-rule-sign = { $smaller } < { $larger }
check-rule-at = { $rule ->
    [across] der waagerechte Block ab
    [down] der senkrechte Block ab
   *[cover] genau ein passendes Gebiet auf
} { $cell }
