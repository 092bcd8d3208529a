## The techniques, as headings

technique-naked-single = Un seul chiffre
technique-naked-single-about = Une case qui ne peut recevoir qu’un chiffre le reçoit.
technique-hidden-single = Une seule place
technique-hidden-single-about = Un chiffre qui n’a qu’une case possible dans une ligne ou une colonne doit y aller.
technique-sign = De part et d’autre d’un signe
technique-sign-about = Un signe tient la petite case sous le maximum de la grande, et la grande au-dessus du minimum de la petite.
technique-sign-chain = Chaîne de signes
technique-sign-chain-about = Le long d’une chaîne de signes, chaque case vaut au moins un de plus que la précédente.
technique-naked-pair = Paire fermée
technique-naked-pair-about = Deux cases alignées qui se partagent les deux mêmes chiffres en privent les autres.
technique-hidden-pair = Paire cachée
technique-hidden-pair-about = Deux chiffres qui n’ont que les deux mêmes cases dans une ligne ou une colonne n’y laissent pas de place aux autres.
technique-naked-set = Groupe fermé
technique-naked-set-about = Trois ou quatre cases alignées qui se partagent autant de chiffres en privent les autres.
technique-hidden-set = Groupe caché
technique-hidden-set-about = Trois ou quatre chiffres qui n’ont qu’autant de cases dans une ligne ou une colonne n’y laissent pas de place aux autres.
technique-fish = Poisson
technique-fish-about = Si des lignes ne peuvent avoir un chiffre que dans autant de colonnes, aucune autre ligne ne peut l’y avoir ; de même pour les colonnes.
technique-last-cell = Dernière case
technique-last-cell-about = La dernière case vide d’un bloc reçoit ce qui lui manque encore.
technique-crossing = Sommes croisées
technique-crossing-about = Une case doit recevoir un chiffre qui convient à ses deux blocs.
technique-combinations = Combinaisons
technique-combinations-about = Les cases d’un bloc ne reçoivent que des chiffres pris dans les façons de faire sa somme.
technique-needed-digit = Chiffre indispensable
technique-needed-digit-about = Un chiffre dont un bloc ne peut se passer va dans la seule case qui l’accepte.
technique-pair = Deux cases, une somme
technique-pair-about = Quand deux cases font une somme, ce que peut valoir l’une décide de ce que peut valoir l’autre.
technique-notes-combinations = Moins de combinaisons
technique-notes-combinations-about = Ce que les cases d’un bloc acceptent écarte certaines façons de faire sa somme.
technique-high-low = Maximum et minimum
technique-high-low-about = Le plus et le moins que peuvent faire les autres cases d’un bloc limitent celle-ci.
technique-arrangement = Ranger un bloc
technique-arrangement-about = Un chiffre ne reste que si l’on peut remplir le reste du bloc autour de lui.
technique-sum-difference = Différence de sommes
technique-sum-difference-about = Additionnez une zone dans les deux sens : la différence est dans les cases qui dépassent.
technique-only-shape = Seule forme
technique-only-shape-about = Une ancre à laquelle il ne reste qu’un rectangle doit le prendre.
technique-only-owner = Seul propriétaire
technique-only-owner-about = Une case qu’une seule ancre peut atteindre appartient à cette ancre.
technique-common-cells = Cases communes
technique-common-cells-about = Les cases que couvrent tous les rectangles d’une ancre sont fermées aux autres.
technique-stranded-cell = Case isolée
technique-stranded-cell-about = Aucun rectangle ne peut laisser une case hors de portée de toutes les ancres.
technique-contradiction = Et si…
technique-contradiction-about = Supposez un coup et suivez ce qu’il impose : si une règle est enfreinte, le coup était faux.

## Parts of sentences. A row, column or run comes as $way and $label: its number, or its sum (0 if it has none).

step-group-at = { $apart ->
    [yes] {" "}en { $at }
    [letter] {" "}({ $at })
   *[no] {""}
}
step-group = { $way ->
    [row] la ligne { $label }
    [column] la colonne { $label }
    [across] le { $label ->
        [0] bloc
       *[other] { $label }
    } horizontal{ step-group-at }
   *[down] le { $label ->
        [0] bloc
       *[other] { $label }
    } vertical{ step-group-at }
}
step-group-opening = { $way ->
    [row] La ligne { $label }
    [column] La colonne { $label }
    [across] Le { $label ->
        [0] bloc
       *[other] { $label }
    } horizontal{ step-group-at }
   *[down] Le { $label ->
        [0] bloc
       *[other] { $label }
    } vertical{ step-group-at }
}
step-digit-range = { $least } à { $most }
step-clauses = { $first } ; { $second }
step-cell-is = il faut { $digits } en { $cells }
step-cells-only = { $cells } { $count ->
    [one] n’admet
   *[other] n’admettent
} que { $digits }
step-cells-not = { $cells } { $count ->
    [one] n’admet
   *[other] n’admettent
} pas { $digits }

## Futoshiki and Kakuro

step-so = Donc { $what }.
step-so-placed = Donc { $cell } vaut { $digit }.
step-already = { $cell } vaut déjà { $digit }.
step-could-be = { $cell } peut-elle valoir { $digits } ?
step-so-far = Pour l’instant, { $cell } peut valoir { $digits }.
step-narrowed-earlier = Les étapes précédentes ont laissé { $digits } pour { $cell }.
step-excluded-earlier = Les étapes précédentes ont exclu { $digits } de { $cell }.
step-seen = On ne peut pas mettre { $digits } en { $cells } (déjà dans { $count ->
    [one] { $lines ->
        [row] sa ligne
        [column] sa colonne
        [across] son bloc horizontal
        [down] son bloc vertical
       *[both] sa ligne ou sa colonne
    }
   *[other] { $lines ->
        [row] leurs lignes
        [column] leurs colonnes
        [across] leurs blocs horizontaux
        [down] leurs blocs verticaux
       *[both] leurs lignes ou leurs colonnes
    }
}).

step-seen-in-lines = Rayez d’abord chaque { $digits } déjà placé de sa ligne et de sa colonne.
step-seen-in-runs = Rayez d’abord chaque { $digits } déjà placé de ses blocs.
step-group-has = { step-group-opening } contient déjà { $digits }.
step-in-group = Dans { step-group }, { $what }.
step-no-home-crossed = Le { $digit } ne peut pas aller en { $crossed }, { step-no-home-because }.
step-no-home-shown = Les étapes précédentes ont exclu le { $digit } de { $shown }.
step-no-home-because = dont { $count ->
    [one] { $way ->
        [row] la colonne
        [column] la ligne
       *[other] l’autre bloc
    } en a
   *[other] { $way ->
        [row] les colonnes
        [column] les lignes
       *[other] les autres blocs
    } en ont
} déjà un
step-naked-set = Dans { step-group }, { $cells } n’ont que { $digits } à se partager, et les prennent donc.

## Futoshiki

step-line-needs = { step-group-opening } n’a pas encore de { $digit }.
step-hidden-set = Dans { step-group }, les chiffres { $digits } ne peuvent aller qu’en { $cells }, et occupent donc ces cases.
step-fish-rows = Dans les lignes { $lines }, le { $digit } ne peut aller que dans les colonnes { $crossing }.
step-fish-columns = Dans les colonnes { $lines }, le { $digit } ne peut aller que dans les lignes { $crossing }.
step-fish-uses-columns = Ces lignes prennent donc les { $digit } de ces colonnes.
step-fish-uses-rows = Ces colonnes prennent donc les { $digit } de ces lignes.
step-signs-alone = { $count ->
    [one] D’après le signe, { $cells } est { $way ->
        [above] plus grande
       *[below] plus petite
    } que { $others }.
   *[other] D’après les signes, { $cells } sont chacune { $way ->
        [above] plus grande
       *[below] plus petite
    } qu’une voisine.
}
step-signs = { $count ->
    [one] D’après le signe, { $cells } est { $way ->
        [above] plus grande
       *[below] plus petite
    } que { $others }, qui vaut { $bound }.
   *[other] D’après les signes, { $cells } sont { $way ->
        [above] plus grandes
       *[below] plus petites
    } que { $others }, qui valent chacune { $bound }.
}
step-sign-link = { $cell } { $way ->
    [above] >
   *[below] <
} { $rest }
step-sign-chain = Les signes donnent { $chain }, et { $other } vaut { $bound }.
step-so-bounds = Donc { $count ->
    [one] { $cells } vaut
   *[other] ces { $count } cases valent
} { $bound }.
step-bound-exactly = { $digit }
step-bound-at-least = au moins { $digit }
step-bound-at-most = au plus { $digit }

## Kakuro

step-run-whole = { step-group-opening } en { $count ->
    [one] une case
   *[other] { $count } cases
} { $what }.
step-run-rest = Dans { step-group }, il manque encore { $lacking } en { $count ->
    [one] une case
   *[other] { $count } cases
}, ce qui { $what }.
step-run-is = { step-group-opening } ne peut être que { $sets }.
step-rest-is = Dans { step-group }, il manque { $lacking }, soit { $sets }.
step-sets-are = ne peut être que { $sets }
step-sets-use = ne peut utiliser que { $digits }
step-sets-avoid = ne peut pas utiliser { $digits }
step-sets-with = ne peut utiliser { $digits } que dans { $sets }
step-so-combinations = Leurs cases ne gardent donc que les chiffres qui conviennent.
step-keep-combinations = Ne gardez que les chiffres des combinaisons de chaque bloc : { $runs }.
step-try-ways = Passez en revue les façons de remplir { step-group } avec ce que ses cases acceptent encore.
step-compare-sums = Comparez les sommes horizontales en { $across } aux verticales en { $down }.
step-each-has = Chacune de ces sommes contient le { $digit }.
step-sets-all-have = ne peut pas se faire sans le { $digit }
step-then-whole = Dès lors, la somme de { $count ->
    [one] sa case
   *[other] ses { $count } cases
} { $what }.
step-then-rest = Dès lors, ce qui manque, { $lacking } en { $count ->
    [one] une case
   *[other] { $count } cases
}, { $what }.
step-no-cell-takes = aucune case vide ne peut recevoir { $digits }
step-only-cell = { step-group-opening } n’a qu’une case, donc { $cell } vaut { $digit }.
step-last-cell = { step-group-opening } en est à { $total }, donc sa dernière case, { $cell }, vaut { $digit }.
step-so-shared = Donc leur case commune, { $cell }, vaut { $digit }.
step-pair-whole = À elles deux, { $first } et { $second } font { step-group }.
step-pair-rest = À elles deux, { $first } et { $second } font { $total }, ce qui manque dans { step-group }.
step-pair-not-equal = Elles ne peuvent pas valoir { $digit } toutes les deux.
step-others-at-most = { $cells } font au plus { $terms } = { $total }
step-others-at-least = { $cells } font au moins { $terms } = { $total }
step-lacks-and = Dans { step-group }, il manque encore { $lacking }, et { $what }.
step-leaves-bound = Cela laisse { $bound } pour { $cell }.
step-others-make = { $cells } ne peuvent faire que { $sets }
step-leaves-unrepeated = Cela laisse { $bound } pour { $cell }, car { $repeated } répéterait un chiffre.
step-leaves-sum = Il reste { $rest } en { $count } cases, ce qui { $what }.
step-with-sets = Avec { $sets }, { $what }.
step-cells-take = { $cells } { $count ->
    [one] prend le
   *[other] prennent
} { $digits }
step-cells-short = { $cells } n’ont que { $digits } à se partager
step-nothing-fits = rien ne va en { $cell }
step-only-home = seule { $cell } peut recevoir le { $digit }
step-run-lacks = Dans { step-group }, il faut faire { $lacking } avec { $count } cases.
step-with-at-most = Avec { $digits } en { $cell }, elles font au plus { $terms } = { $total }.
step-with-at-least = Avec { $digits } en { $cell }, elles font au moins { $terms } = { $total }.
step-area-across = Il manque encore { $total } { $count ->
    [one] au bloc horizontal
   *[other] aux blocs horizontaux
}{ step-group-at }.
step-area-down = Il manque { $total } { $count ->
    [one] au bloc vertical
   *[other] aux blocs verticaux
}{ step-group-at }.
step-area-one = Ils couvrent les mêmes cases vides, sauf { $cell }, qui vaut donc { $difference }.
step-area-sum = Ils couvrent les mêmes cases vides, sauf { $first } et { $second }, qui font donc { $difference }.
step-area-equal = Ils couvrent les mêmes cases vides, sauf { $first } et { $second }, qui doivent être égales.
step-area-more = Ils couvrent les mêmes cases vides, sauf { $first } et { $second } : la première doit valoir { $difference } de plus que la seconde.
step-other-cell = Or { $what }.

## Shikaku. An anchor comes without its noun.

step-anchor = { $area }{ step-group-at }
step-the-anchor = l’ancre { $anchor }
step-span = { $first }–{ $last }
step-only-shape = Un seul { $shape ->
    [square] carré
    [tall] rectangle haut
    [wide] rectangle large
   *[any] rectangle
} { $why ->
    [anchors] convient à l’ancre { $anchor } sans sortir de la grille ni prendre une autre ancre.
    [blocks] convient à l’ancre { $anchor } sans sortir de la grille ni prendre une autre ancre ou un obstacle.
    [patches] reste à l’ancre { $anchor } : tout autre heurterait une pièce.
   *[earlier] reste à l’ancre { $anchor } après les étapes précédentes.
}
step-only-reaches = Seule l’ancre { $anchor } peut atteindre { $cell }.
step-so-owned = Sa pièce doit donc couvrir cette case.
step-so-all-owned = Chacune de ces cases appartient donc à l’ancre qui l’atteint.
step-always-covers = Tous les rectangles qui restent à l’ancre { $anchor } couvrent { $cells }.
step-so-closed = Donc { $anchors } ne { $losers ->
    [one] peut
   *[other] peuvent
} pas prendre { $count ->
    [one] cette case
   *[other] ces cases
}.
step-so-all-closed = Aucune autre ancre ne peut donc prendre ces cases.
step-reached-through = Tout rectangle qui atteint { $cell } couvre aussi { $cells }.
step-so-not-stranded = Donc { $anchors } ne { $losers ->
    [one] peut
   *[other] peuvent
} pas prendre { $cells } sans { $cell }, qui resterait isolée.
step-one-rectangle-left = Il ne reste qu’un rectangle pour l’ancre { $anchor }.
step-patch-is = Sa pièce est { $patch } : { $width } de large sur { $height } de haut.
step-patch-is-cell = Sa pièce est la seule case { $patch }.
step-overlaps = Le rectangle { $patch } heurte la pièce de l’ancre { $anchor }.
step-misfit = Une pièce contient une ancre et aucun obstacle, et en a l’aire et la forme. Pas le rectangle { $patch }.

## Contradictions

step-suppose-digit = Supposez que { $cell } vaille { $digit }.
step-suppose-patch = Supposez que l’ancre { $anchor } prenne { $span }.
step-suppose-then = Alors { $what }.
step-by-sign = { $cell } est plus { $way ->
    [above] grande
   *[below] petite
} que { $other }, donc { $what }.
step-by-repeat = Maintenant { step-group } contient { $digits }, donc { $what }.
step-by-home = { step-group-opening } a besoin du { $digit }, qui ne peut plus aller qu’en { $cell }.
step-by-sum = Pour compléter { step-group }, { $what }.
step-by-rest = { $cell } n’admet pas { $digit } : { step-group } demanderait encore { $sets }, qui n’y entre pas.
step-by-set = Dans { step-group }, { $cells } prennent { $digits }, donc { $what }.
step-forced-patch = l’ancre { $anchor } doit prendre { $span }
step-forced-patch-to-reach = l’ancre { $anchor } doit prendre { $span } pour couvrir { $cell }
step-forced-cells = l’ancre { $anchor } doit couvrir { $cells }
step-forced-together = la pièce qui couvre { $cell } doit couvrir aussi { $cells }
step-broken-sign = Mais alors { $smaller } ne peut pas être plus petite que { $larger }, ce qui contredit leur signe.
step-broken-empty = Mais alors il ne reste aucun chiffre pour { $cell }.
step-broken-twice = Mais alors { step-group } contient deux fois le { $digit }.
step-broken-cell = Mais alors { step-group } ne laisse aucun chiffre pour { $cell }.
step-broken-no-home = Mais alors { step-group } n’a plus de place pour le { $digit } qu’il lui faut.
step-broken-total = Mais alors { step-group } fait { $total }.
step-broken-full = Mais alors { step-group } atteint { $total } avant d’être rempli.
step-broken-last = Mais alors { step-group } demande { $lacking } en { $cell }, ce qui est impossible.
step-broken-sum = Mais alors aucune façon de faire { step-group } ne convient à ses cases.
step-broken-whole = Mais alors { step-group } ne peut pas faire sa somme : { $what }.
step-broken-rest = Mais dans { step-group }, il manque encore { $lacking }, et { $what }.
step-broken-with = avec { $sets }, { $what }
step-broken-crowded = Mais alors, dans { step-group }, { $cells } n’ont que { $digits } à se partager.
step-broken-starved = Mais alors l’ancre { $anchor } n’a plus de place.
step-broken-stranded = Mais alors rien ne peut couvrir { $cell }.
step-rectangle-out = L’ancre { $anchor } ne peut donc pas prendre { $span }.

## Entries that do not belong to the puzzle. An error is a clause: no capital, no full stop.

step-hint-needs-digits = la partie en cours contient des pièces, mais cette grille se remplit de chiffres
step-hint-needs-patches = la partie en cours contient des chiffres, mais cette grille se découpe en pièces
step-hint-other-size = la partie en cours fait { $cols }×{ $rows }, mais la grille fait { $width }×{ $height }
step-hint-black-cell = la partie en cours a un chiffre en { $place }, qui est une case noire
step-hint-no-such-digit = la partie en cours a { $digit } en { $place }, mais cette grille va de 1 à { $most }
step-hint-patch-outside = la pièce en { $place } est vide ou ne tient pas dans la grille
step-hint-off-board = le coup ({ $place }) est hors de la grille
step-review-unsolvable = la grille n’a pas de solution, donc aucun coup n’est juste

## Why a puzzle has no solution

clash-given = le { $digit } en { $cell }
clash-sign = le signe { $smaller } < { $larger }
clash-sum = le { $sum } { $way ->
    [across] horizontal
   *[down] vertical
} en { $cell }
clash-anchor = l’ancre { $anchor }
clash-bare = la case { $cell }
clash-totals = Les sommes horizontales font { $across }, mais les verticales { $down } ; les deux totaux doivent être égaux.
clash-totals-of-area = Dans la zone blanche qui commence en { $cell }, les sommes horizontales font { $across }, mais les verticales { $down } ; les deux totaux doivent être égaux.
clash-areas = Les nombres font { $total } en tout, mais la grille a { $cells ->
    [one] { $cells } case
   *[other] { $cells } cases
} à couvrir.
clash-areas-short = Un nombre est trop petit, ou il manque une ancre.
clash-areas-and-open = Les nombres font { $total } en tout, et chaque « ? » demande aussi une case, mais la grille n’en a que { $cells } à couvrir.
clash-clues = Ces données ne peuvent pas toutes être justes : { $clues }.
clash-cover = Aucun découpage ne satisfait tout ceci à la fois : { $clues }.
clash-no-fit = Aucun rectangle ne convient à { $clues }.
clash-no-reach = Aucune ancre ne peut atteindre { $cell }.
clash-region = Les données se contredisent quelque part entre { $first } et { $last }.
clash-somewhere = Les données se contredisent, mais pas en un seul endroit : il y a peut-être plusieurs fautes de saisie.
clash-mend = La grille aurait une solution { $ifs }.
clash-mend-many = Bien des changements suffiraient chacun à lui donner une solution : par exemple, { $ifs }.
clash-if-number = si { $clue } valait { $number }
clash-if-moved = si { $clue } était en { $cell }
clash-if-turned = si { $clue } pointait dans l’autre sens
clash-if-shape = si { $clue } était { $shape ->
    [square] carrée
    [tall] haute
   *[wide] large
}

## How hard a puzzle is

difficulty-graded = { $grade }, avec une cote de { $rating }.
difficulty-rated = Sa cote est de { $rating }.
difficulty-depth = Profondeur : { $depth }. Étapes : { $length }.

## The command line

cli-legend = { $cell } signifie { $place }.
cli-idea = L’idée : { $technique }.
cli-ending-solved = La grille est complète.
cli-ending-stuck = Aucune technique ne permet d’aller plus loin.
cli-ending-undecided = Le temps a manqué ici. Accordez-en plus avec --time-limit.
cli-ending-multiple = On ne peut rien prouver de plus : la grille a plusieurs solutions.
cli-ending-none = La grille n’a pas de solution.
cli-wrong-digit = Le { $digit } en { $cell } est faux. Effacez-le d’abord.
cli-wrong-patch = La pièce de { $first } à { $last } est fausse. Retirez-la d’abord.
cli-guess = Aucune preuve courte ne l’exclut d’ici : c’était un pari.
cli-review-digit = { $digit } en { $cell }
cli-review-proved = { $played } : prouvé ({ $technique }).
cli-review-leap = { $played } : juste, mais nous n’avons pas trouvé de preuve courte.
cli-review-wrong = { $played } : faux.
cli-review-undecided = { $played } : le temps a manqué.
cli-review-summary = Prouvés : { $proved }. Sauts : { $leaps }. Faux : { $wrong }.
cli-review-no-moves = il n’y a pas de coups à revoir : donnez-les dans l’ordre, sous « moves »
