technique-naked-single = Nur eine Ziffer
technique-naked-single-about = Passt nur eine Ziffer in ein Feld, gehört sie dorthin.
technique-hidden-single = Nur ein Platz
technique-hidden-single-about = Passt eine Ziffer nur in ein Feld einer Zeile oder Spalte, gehört sie dorthin.
technique-sign = Größer und kleiner
technique-sign-about = Ein Zeichen hält das kleinere Feld unter dem Höchstwert des größeren und das größere über dem Mindestwert des kleineren.
technique-sign-chain = Ungleichungskette
technique-sign-chain-about = In einer Ungleichungskette ist jedes Feld um mindestens eins größer als das vorige.
technique-naked-pair = Nacktes Paar
technique-naked-pair-about = Teilen sich zwei Felder einer Linie dieselben zwei Ziffern, entfallen diese im Rest der Linie.
technique-hidden-pair = Verstecktes Paar
technique-hidden-pair-about = Passen zwei Ziffern nur in dieselben zwei Felder einer Zeile oder Spalte, ist dort kein Platz für andere.
technique-naked-set = Nackte Gruppe
technique-naked-set-about = Teilen sich drei oder vier Felder einer Linie ebenso viele Ziffern, entfallen diese im Rest der Linie.
technique-hidden-set = Versteckte Gruppe
technique-hidden-set-about = Passen drei oder vier Ziffern nur in ebenso viele Felder einer Zeile oder Spalte, ist dort kein Platz für andere.
technique-fish = Fisch
technique-fish-about = Passt eine Ziffer in einigen Zeilen nur in ebenso viele Spalten, entfällt sie dort für alle anderen Zeilen; ebenso umgekehrt.
technique-last-cell = Letztes Feld
technique-last-cell-about = Ins letzte leere Feld eines Blocks gehört, was dem Block noch fehlt.
technique-crossing = Gekreuzte Summen
technique-crossing-about = Die Ziffer eines Feldes muss in seine beiden Blöcke passen.
technique-combinations = Kombinationen
technique-combinations-about = In einen Block passen nur Ziffern aus den Kombinationen für seine Summe.
technique-needed-digit = Nötige Ziffer
technique-needed-digit-about = Eine Ziffer, die ein Block unbedingt braucht, gehört ins einzige Feld, in das sie passt.
technique-pair = Zwei Felder, eine Summe
technique-pair-about = Bilden zwei Felder eine Summe, bestimmt das eine, was ins andere passt.
technique-notes-combinations = Weniger Kombinationen
technique-notes-combinations-about = Was in die Felder eines Blocks passt, schließt manche Kombinationen für seine Summe aus.
technique-high-low = Höchstens, mindestens
technique-high-low-about = Was die anderen Felder eines Blocks höchstens und mindestens ergeben, setzt diesem Feld Grenzen.
technique-arrangement = Block anordnen
technique-arrangement-about = Eine Ziffer bleibt nur, wenn sich der übrige Block passend dazu füllen lässt.
technique-sum-difference = Summendifferenz
technique-sum-difference-about = Addiere einen Bereich waagerecht und senkrecht: Die Differenz steckt in den überstehenden Feldern.
technique-only-shape = Einzige Form
technique-only-shape-about = Das einzige mögliche Rechteck eines Ankers ist sein Gebiet.
technique-only-owner = Einziger Besitzer
technique-only-owner-about = Erreicht nur ein Anker ein Feld, gehört es zu ihm.
technique-common-cells = Gemeinsame Felder
technique-common-cells-about = Felder, die in allen Rechtecken eines Ankers liegen, entfallen für die anderen.
technique-stranded-cell = Isoliertes Feld
technique-stranded-cell-about = Kein Rechteck darf ein Feld von allen Ankern abschneiden.
technique-contradiction = Was wäre, wenn
technique-contradiction-about = Nimm einen Zug an und denke weiter: Wird eine Regel verletzt, war er falsch.

step-group-at = { $apart ->
    [yes] {" "}bei { $at }
    [letter] {" "}({ $at })
   *[no] {""}
}
# Without an article, so that it serves in every case.
step-group = { $way ->
    [row] Zeile { $label }
    [column] Spalte { $label }
   *[other] { $label ->
        [0] Block { way-name }
       *[other] { $label } { way-name }
    }{ step-group-at }
}
step-group-opening = { $way ->
    [row] Zeile { $label }
    [column] Spalte { $label }
   *[other] { $label ->
        [0] Der Block { way-name }
       *[other] { $label } { way-name }
    }{ step-group-at }
}
step-digit-range = { $least } bis { $most }
step-clauses = { $first }; { $second }
# These three are main clauses. The first gets no $count, so it has no verb that would have to agree.
step-cell-is = { $cells } = { $digits }
step-cells-only = { $cells } { $count ->
    [one] erlaubt
   *[other] erlauben
} nur { $digits }
step-cells-not = { $cells } { $count ->
    [one] erlaubt
   *[other] erlauben
} keine { $digits }

step-so = Also: { $what }.
step-so-placed = { $cell } ist also { $digit }.
step-already = { $cell } ist schon { $digit }.
step-could-be = Passt { $digits } in { $cell }?
step-so-far = Bisher passt { $digits } in { $cell }.
step-narrowed-earlier = Für { $cell } blieb zuvor nur { $digits }.
step-excluded-earlier = Frühere Schritte schlossen { $digits } für { $cell } aus.
step-seen = Keine { $digits } in { $cells } (schon { $count ->
    [one] { $lines ->
        [row] in der Zeile
        [column] in der Spalte
        [across] im waagerechten Block
        [down] im senkrechten Block
       *[both] in Zeile oder Spalte
    }
   *[other] { $lines ->
        [row] in den Zeilen
        [column] in den Spalten
        [across] in den waagerechten Blöcken
        [down] in den senkrechten Blöcken
       *[both] in den Zeilen oder Spalten
    }
}).
step-seen-in-lines = Streiche zuerst jede eingetragene { $digits } aus ihrer Zeile und Spalte.
step-seen-in-runs = Streiche zuerst jede eingetragene { $digits } aus ihren Blöcken.
step-group-has = { step-group-opening } enthält schon { $digits }.
step-in-group = In { step-group }: { $what }.
step-no-home-crossed = Die { $digit } passt nicht in { $crossed }: { step-no-home-because }.
step-no-home-shown = Frühere Schritte schlossen die { $digit } für { $shown } aus.
step-no-home-because = { $count ->
    [one] { $way ->
        [row] Die Spalte
        [column] Die Zeile
       *[other] Der kreuzende Block
    } hat
   *[other] { $way ->
        [row] Die Spalten
        [column] Die Zeilen
       *[other] Die kreuzenden Blöcke
    } haben
} schon eine
step-naked-set = In { step-group } bleiben für { $cells } nur { $digits }; diese Ziffern sind damit vergeben.

step-line-needs = { step-group-opening } hat noch keine { $digit }.
step-hidden-set = In { step-group } passen die Ziffern { $digits } nur in { $cells }, füllen also diese Felder.
step-fish-rows = In Zeile { $lines } passt die { $digit } nur in Spalte { $crossing }.
step-fish-columns = In Spalte { $lines } passt die { $digit } nur in Zeile { $crossing }.
step-fish-uses-columns = Diese Zeilen verbrauchen also die { $digit } jeder dieser Spalten.
step-fish-uses-rows = Diese Spalten verbrauchen also die { $digit } jeder dieser Zeilen.
step-signs-alone = { $count ->
    [one] Laut Zeichen ist { $cells } { $way ->
        [above] größer
       *[below] kleiner
    } als { $others }.
   *[other] { $cells } sind jeweils { $way ->
        [above] größer
       *[below] kleiner
    } als ein Nachbar.
}
step-signs = { $count ->
    [one] Laut Zeichen ist { $cells }
   *[other] { $cells } sind
} { $way ->
    [above] größer
   *[below] kleiner
} als { $others }; { $count ->
    [one] { $others } ist
   *[other] Letztere sind jeweils
} { $bound }.
step-sign-link = { $cell } { $way ->
    [above] >
   *[below] <
} { $rest }
step-sign-chain = Die Zeichen ergeben { $chain }, und { $other } ist { $bound }.
step-so-bounds = { $count ->
    [one] { $cells } ist
   *[other] Diese { $count } Felder sind
} also { $bound }.
step-bound-exactly = { $digit }
step-bound-at-least = mindestens { $digit }
step-bound-at-most = höchstens { $digit }

step-run-whole = { step-group-opening } in { $count ->
    [one] einem Feld
   *[other] { $count } Feldern
} { $what }.
step-run-rest = { step-group-opening } braucht noch { $lacking } in { $count ->
    [one] einem Feld
   *[other] { $count } Feldern
}; das { $what }.
step-run-is = Für { step-group } bleibt nur { $sets }.
step-rest-is = { step-group } braucht noch { $lacking }, also { $sets }.
step-sets-are = verlangt { $sets }
step-sets-use = erlaubt nur { $digits }
step-sets-avoid = erlaubt keine { $digits }
step-sets-with = erlaubt { $digits } nur in { $sets }
step-so-combinations = Ihren Feldern bleiben also nur die passenden Ziffern.
step-keep-combinations = Behalte nur die Ziffern aus den Kombinationen für { $runs }.
step-try-ways = Prüfe, wie sich { step-group } mit den noch möglichen Ziffern füllen lässt.
step-compare-sums = Vergleiche die waagerechten Summen bei { $across } mit den senkrechten bei { $down }.
step-each-has = Jede enthält die { $digit }.
step-sets-all-have = verlangt die { $digit }
step-then-whole = Das heißt: { $count ->
    [one] Das Feld
   *[other] Der { $count }er-Block
} { $what }.
step-then-rest = Also: Die Restsumme { $lacking } in { $count ->
    [one] einem Feld
   *[other] { $count } Feldern
} { $what }.
step-no-cell-takes = { $digits } passt in kein leeres Feld
step-only-cell = { step-group-opening } hat nur ein Feld; { $cell } ist also { $digit }.
step-last-cell = { step-group-opening } ergibt bisher { $total }; das letzte Feld, { $cell }, ist also { $digit }.
step-so-shared = Ihr gemeinsames Feld { $cell } ist also { $digit }.
step-pair-whole = { $first } und { $second } bilden zusammen { step-group }.
step-pair-rest = { $first } und { $second } ergeben zusammen die { $total }, die { step-group } noch braucht.
step-pair-not-equal = Zweimal { $digit } ist nicht erlaubt.
step-others-at-most = { $cells } ergeben höchstens { $terms } = { $total }
step-others-at-least = { $cells } ergeben mindestens { $terms } = { $total }
step-lacks-and = { step-group-opening } braucht noch { $lacking }, und { $what }.
step-leaves-bound = Damit bleibt { $bound } für { $cell }.
step-others-make = { $cells } können nur { $sets } ergeben
step-leaves-unrepeated = Damit bleibt { $bound } für { $cell }, denn { $repeated } würde eine Ziffer wiederholen.
step-leaves-sum = Es bleiben { $rest } in { $count } Feldern; das { $what }.
step-with-sets = Bei { $sets }: { $what }.
step-cells-take = { $cells } { $count ->
    [one] verbraucht die
   *[other] verbrauchen
} { $digits }
step-cells-short = { $cells } teilen sich nur { $digits }
step-nothing-fits = { $cell } bliebe leer
step-only-home = { $digit } passt nur in { $cell }
step-run-lacks = { step-group-opening } braucht { $lacking } aus { $count } Feldern.
step-with-at-most = Mit { $digits } in { $cell } ergeben sie höchstens { $terms } = { $total }.
step-with-at-least = Mit { $digits } in { $cell } ergeben sie mindestens { $terms } = { $total }.
step-area-across = { $count ->
    [one] Der waagerechte Block{ step-group-at } braucht
   *[other] Die waagerechten Blöcke{ step-group-at } brauchen
} { $total }.
step-area-down = { $count ->
    [one] Der senkrechte Block{ step-group-at } braucht
   *[other] Die senkrechten{ step-group-at } brauchen
} { $total }.
step-area-one = Ihre leeren Felder decken sich, außer { $cell }; dort steht also { $difference }.
step-area-sum = Ihre leeren Felder decken sich, außer { $first } und { $second }; diese ergeben { $difference }.
step-area-equal = Ihre leeren Felder decken sich, außer { $first } und { $second }; diese sind also gleich.
step-area-more = Ihre leeren Felder decken sich, außer { $first } und { $second }; { $first } ist also um { $difference } größer.
step-other-cell = Aber { $what }.

step-anchor = { $area }{ step-group-at }
step-the-anchor = Anker { $anchor }
step-span = { $first }–{ $last }
step-only-shape = Nur ein { $shape ->
    [square] Quadrat
    [tall] hohes Rechteck
    [wide] breites Rechteck
   *[any] Rechteck
} { $why ->
    [anchors] passt zu Anker { $anchor }: Andere ragen übers Gitter oder enthalten fremde Anker.
    [blocks] passt zu Anker { $anchor }: Andere ragen übers Gitter oder enthalten fremde Anker oder Sperrfelder.
    [patches] bleibt für Anker { $anchor }: Jedes andere würde ein Gebiet überlappen.
   *[earlier] bleibt nach den früheren Schritten für Anker { $anchor }.
}
step-only-reaches = Nur Anker { $anchor } kann { $cell } erreichen.
step-so-owned = Sein Gebiet muss dieses Feld also bedecken.
step-so-all-owned = Jedes dieser Felder gehört also zum Anker, der es erreicht.
step-always-covers = Jedes mögliche Rechteck für Anker { $anchor } bedeckt { $cells }.
step-so-closed = Also { $losers ->
    [one] muss
   *[other] müssen
} { $anchors } { $count ->
    [one] dieses Feld
   *[other] diese Felder
} meiden.
step-so-all-closed = Diese Felder entfallen also für alle anderen Anker.
step-reached-through = Jedes Rechteck, das { $cell } erreicht, bedeckt auch { $cells }.
step-so-not-stranded = { $anchors } { $losers ->
    [one] darf
   *[other] dürfen
} also { $cells } nicht ohne { $cell } belegen: Dieses Feld wäre sonst unerreichbar.
step-one-rectangle-left = Für Anker { $anchor } bleibt nur ein Rechteck.
step-patch-is = Sein Gebiet ist { $patch }, { $width } breit und { $height } hoch.
step-patch-is-cell = Sein Gebiet ist das einzelne Feld { $patch }.
step-overlaps = Das Rechteck { $patch } überlappt das Gebiet von Anker { $anchor }.
step-misfit = Ein Gebiet enthält einen Anker, kein Sperrfeld und hat Fläche und Form dieses Ankers. Für Rechteck { $patch } gilt das nicht.

step-suppose-digit = Angenommen, { $cell } wäre { $digit }.
step-suppose-patch = Angenommen, Anker { $anchor } bekäme Rechteck { $span }.
step-suppose-then = Dann { $what }.
step-by-sign = { $cell } ist { $way ->
    [above] größer
   *[below] kleiner
} als { $other }, also: { $what }.
step-by-repeat = Nun enthält { step-group } die { $digits }, also: { $what }.
step-by-home = { step-group-opening } braucht die { $digit }, und die passt nur noch in { $cell }.
step-by-rest = Keine { $digit } in { $cell }: Der Rest von { step-group } bräuchte { $sets }, was nicht passt.
step-by-sum = Aus { step-group } folgt: { $what }.
step-by-set = In { step-group } verbrauchen { $cells } die Ziffern { $digits }, also: { $what }.
# These four follow “Dann”, so the verb comes first.
step-forced-patch = bleibt für Anker { $anchor } nur Rechteck { $span }
step-forced-patch-to-reach = bleibt für { $cell } nur Rechteck { $span } von Anker { $anchor }
step-forced-cells = bedeckt Anker { $anchor } zwingend { $cells }
step-forced-together = muss das Gebiet über { $cell } auch { $cells } bedecken
step-broken-sign = Doch dann ist { $smaller } nicht kleiner als { $larger }, entgegen ihrem Zeichen.
step-broken-empty = Doch dann bleibt keine Ziffer für { $cell }.
step-broken-twice = Doch dann enthält { step-group } zweimal { $digit }.
step-broken-cell = Doch dann hat { step-group } keine Ziffer mehr für { $cell }.
step-broken-no-home = Doch dann hat { step-group } keinen Platz für die nötige { $digit }.
step-broken-total = Doch dann ergibt { step-group } die Summe { $total }.
step-broken-full = Doch dann erreicht { step-group } trotz leerer Felder schon { $total }.
step-broken-last = Doch dann braucht { step-group } noch { $lacking } in { $cell }, was nicht passt.
step-broken-sum = Doch dann passt keine Kombination für { step-group } in die Felder.
step-broken-whole = Doch dann scheitert { step-group }: { $what }.
step-broken-rest = Doch { step-group } braucht noch { $lacking } – { $what }.
step-broken-with = nicht { $sets } ({ $what })
step-broken-crowded = Doch dann haben { $cells } in { step-group } zusammen nur { $digits }.
step-broken-starved = Doch dann hat Anker { $anchor } keinen Platz mehr.
step-broken-stranded = Doch dann kann kein Rechteck mehr { $cell } bedecken.
step-rectangle-out = Rechteck { $span } entfällt also für Anker { $anchor }.

step-hint-needs-digits = der Spielstand enthält Gebiete, doch in dieses Rätsel gehören Ziffern
step-hint-needs-patches = der Spielstand enthält Ziffern, doch in dieses Rätsel gehören Gebiete
step-hint-other-size = der Spielstand misst { $cols }×{ $rows }, das Gitter aber { $width }×{ $height }
step-hint-black-cell = der Spielstand hat eine Ziffer in { $place }, doch dieses Feld ist schwarz
step-hint-no-such-digit = der Spielstand hat eine { $digit } in { $place }, doch in dieses Gitter gehören 1 bis { $most }
step-hint-patch-outside = das Gebiet bei { $place } ist leer oder passt nicht ins Gitter
step-hint-off-board = der Zug in { $place } liegt außerhalb des Gitters
step-review-unsolvable = das Rätsel hat keine Lösung, also ist kein Zug richtig

clash-given = die { $digit } in { $cell }
clash-sign = das Zeichen { $smaller } < { $larger }
clash-sum = { $sum } { $way ->
    [across] waagerecht
   *[down] senkrecht
} bei { $cell }
clash-anchor = Anker { $anchor }
clash-bare = das Feld { $cell }
clash-totals = Die waagerechten Summen ergeben { $across }, die senkrechten aber { $down }; beides muss gleich sein.
clash-totals-of-area = Im weißen Bereich ab { $cell } ergeben die waagerechten Summen { $across }, die senkrechten aber { $down }; beides muss gleich sein.
clash-areas = Die Zahlen ergeben { $total }, doch das Gitter hat { $cells ->
    [one] ein freies Feld
   *[other] { $cells } freie Felder
}.
clash-areas-short = Eine Zahl ist zu klein, oder ein Anker fehlt.
clash-areas-and-open = Die Zahlen ergeben { $total }, und auch jedes „?“ braucht ein Feld, doch das Gitter hat nur { $cells }.
clash-clues = Diese Hinweise können nicht alle stimmen: { $clues }.
clash-cover = Keine Aufteilung passt zu all dem zugleich: { $clues }.
clash-no-fit = Kein Rechteck passt zu { $clues }.
clash-no-reach = Kein Anker kann { $cell } erreichen.
clash-region = Die Hinweise widersprechen sich irgendwo zwischen { $first } und { $last }.
clash-somewhere = Die Hinweise widersprechen sich, aber nicht an einer einzelnen Stelle: Vielleicht gibt es mehrere Fehler.
clash-mend = Es gäbe eine Lösung, { $ifs }.
clash-mend-many = Viele einzelne Änderungen würden zu einer Lösung führen: etwa { $ifs }.
clash-if-number = wenn { $clue } eine { $number } wäre
clash-if-moved = wenn { $clue } in { $cell } stünde
clash-if-turned = wenn { $clue } umgedreht wäre
clash-if-shape = wenn { $clue } { $shape ->
    [square] quadratisch
    [tall] hoch
   *[wide] breit
} wäre

difficulty-graded = { $grade }, mit einer Wertung von { $rating }.
difficulty-rated = Die Wertung ist { $rating }.
difficulty-depth = Die Tiefe ist { $depth }, die Länge { $length ->
    [one] ein Schritt
   *[other] { $length } Schritte
}.

cli-legend = { $cell } bedeutet { $place }.
cli-idea = Die Idee: { $technique }.
cli-ending-solved = Das Gitter ist vollständig.
cli-ending-stuck = Von hier führt keine Technik weiter.
cli-ending-undecided = Hier lief die Zeit ab. Erlaube mehr mit --time-limit.
cli-ending-multiple = Mehr lässt sich nicht beweisen: Das Rätsel hat mehrere Lösungen.
cli-ending-none = Das Rätsel hat keine Lösung.
cli-wrong-digit = Die { $digit } in { $cell } ist falsch. Entferne sie zuerst.
cli-wrong-patch = Das Gebiet von { $first } bis { $last } ist falsch. Entferne es zuerst.
cli-guess = Kein kurzer Beweis schließt das hier aus; es war also geraten.
cli-review-digit = { $digit } in { $cell }
cli-review-proved = { $played }: bewiesen ({ $technique }).
cli-review-leap = { $played }: richtig, aber wir fanden keinen kurzen Beweis.
cli-review-wrong = { $played }: falsch.
cli-review-undecided = { $played }: Zeit abgelaufen.
cli-review-summary = Bewiesen: { $proved }. Sprünge: { $leaps }. Falsch: { $wrong }.
cli-review-no-moves = es gibt keine Züge für einen Rückblick: Liste sie unter „moves“ in der gespielten Reihenfolge auf
