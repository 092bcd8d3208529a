generate-cancelled = la création a été annulée
generate-no-such-level = le niveau { $level } n’existe pas ; les niveaux vont de 1 à { $last }
generate-futoshiki-grade = le Futoshiki n’a pas de degrés de difficulté ; choisissez plutôt le nombre de signes et de chiffres donnés
generate-foreign-field = { $field ->
    [signs] les signes
    [givens] les chiffres donnés
    [shapes] les formes
    [numberless] les ancres « ? »
    [symmetric] les ancres symétriques
    [large] les grandes pièces
    [layout] les motifs à remplir
   *[blocks] les obstacles
} appartiennent au { $owner }, pas au { $kind }
generate-too-many-signs = un Futoshiki de { $side }×{ $side } a de la place pour { $most } signes, pas pour { $count }
generate-too-many-givens = un Futoshiki de { $side }×{ $side } a au plus { $most } chiffres donnés, pas { $count }
generate-clues-never-enough = avec si peu de signes et de chiffres donnés, un Futoshiki de { $side }×{ $side } a toujours plusieurs solutions ; demandez-en davantage
generate-too-few-clues = avec si peu de signes et de chiffres donnés, aucun Futoshiki de { $side }×{ $side } qui se résolve sans deviner n’a été trouvé ; demandez-en davantage
generate-shikaku-size = un nouveau { $grade ->
    [hard] Shikaku difficile
    [expert] Shikaku expert
   *[other] Shikaku
} va de { $least }×{ $least } à { $most }×{ $most }, et non { $cols }×{ $rows }
generate-too-many-blocks = les obstacles peuvent occuper jusqu’à la moitié de la grille : ici { $most }, pas { $count }
generate-too-many-numberless = une pièce a au moins deux cases ; il y a donc de la place pour { $most } ancres « ? », pas pour { $count }
generate-shikaku-not-found = aucun Shikaku { $grade ->
    [easy] facile
    [medium] moyen
    [expert] expert
   *[hard] difficile
} de { $cols }×{ $rows } n’a été trouvé avec autant d’ancres « ? » et d’obstacles ; demandez-en moins, ou choisissez une grille plus grande ou une autre difficulté
generate-kakuro-size = un nouveau { $grade ->
    [hard] Kakuro difficile
    [expert] Kakuro expert
   *[other] Kakuro
} va de { $least }×{ $least } à { $most }×{ $most }, bordure des sommes comprise, et non { $cols }×{ $rows }
generate-patches-not-found = aucun Shikaku { $grade ->
    [easy] facile
    [medium] moyen
    [expert] expert
   *[hard] difficile
} de { $cols }×{ $rows } n’a été trouvé avec toutes ces options ; retirez-en une, ou choisissez une autre taille ou une autre difficulté
generate-no-such-technique = le { $kind } n’a pas de technique « { $technique } » ; choisissez { $known }
generate-needs-grade = une grille qui demande « { $technique } » est { $grade ->
    [easy] facile
    [medium] moyenne
   *[hard] difficile
} ; n’indiquez pas de difficulté
generate-never-needed = aucune grille de ce type ne demande « { $technique } », car « { $other } » fait toujours le même travail ; demandez plutôt celle-ci
generate-needs-size = seule une grille de { $least }×{ $least } ou plus peut demander « { $technique } »
generate-needs-not-found = aucune grille de { $cols }×{ $rows } qui demande « { $technique } » n’a été trouvée ; essayez une autre taille, ou moins d’options
generate-too-few-squares = un Futoshiki de { $side }×{ $side } n’a que { $most } solutions différentes, pas { $count } ; demandez-en moins, ou choisissez une grille plus grande
generate-too-few-answers = les solutions différentes de ce type de grille sont épuisées après { $found } ; demandez-en moins, ou choisissez une grille plus grande
generate-too-few-puzzles = aucune nouvelle grille de ce type n’a été trouvée après { $found } ; demandez-en moins, ou choisissez une grille plus grande
generate-kakuro-not-found = aucun Kakuro de { $cols }×{ $rows } de cette difficulté n’a été trouvé ; essayez une autre taille ou une autre graine
size-unreadable = une taille est un côté, comme 7, ou colonnes x lignes, comme 10x12
generate-layout-too-large = un motif peut être rempli jusqu’à { $most }×{ $most }, bordure des sommes comprise, et non { $cols }×{ $rows }
generate-layout-other-size = le motif fait { $cols }×{ $rows }, ce qui n’est pas la taille demandée
generate-layout-not-filled = { $grade ->
    [any] aucune somme n’a été trouvée qui donne à ce motif une seule solution ; coupez ses grandes zones blanches avec des cases noires
   *[other] aucune somme n’a été trouvée qui donne cette difficulté à ce motif ; choisissez une autre difficulté, ou modifiez le motif
}
generate-layout-unread = le motif ne peut pas être lu : { $cause }
generate-layout-mark = un motif s’écrit avec « # » pour le noir et « . » pour le blanc, pas avec « { $mark } »
generate-layout-ragged = cette ligne a une longueur de { $count }, mais la première de { $first }
generate-no-time-zone = le fuseau horaire de cet ordinateur est introuvable, la date du jour est donc prise en UTC ; indiquez le jour avec --date
