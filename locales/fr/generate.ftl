generate-cancelled = la création a été annulée
generate-no-such-level = le niveau { $level } n’existe pas ; les niveaux vont de 1 à { $last }
generate-futoshiki-grade = le Futoshiki n’a pas de degrés de difficulté ; choisissez plutôt le nombre de signes et de chiffres donnés
generate-foreign-field = { $field ->
    [signs] les signes
    [givens] les chiffres donnés
    [shapes] les formes
    [numberless] les ancres « ? »
   *[blocks] les obstacles
} appartiennent au { $owner }, pas au { $kind }
generate-too-many-signs = un Futoshiki de { $side }×{ $side } a de la place pour { $most } signes, pas pour { $count }
generate-too-many-givens = un Futoshiki de { $side }×{ $side } a au plus { $most } chiffres donnés, pas { $count }
generate-clues-never-enough = avec si peu de signes et de chiffres donnés, un Futoshiki de { $side }×{ $side } a toujours plusieurs solutions ; demandez-en davantage
generate-too-few-clues = avec si peu de signes et de chiffres donnés, aucun Futoshiki de { $side }×{ $side } qui se résolve sans deviner n’a été trouvé ; demandez-en davantage
generate-shikaku-size = un nouveau { $grade ->
    [hard] Shikaku difficile
   *[other] Shikaku
} va de { $least }×{ $least } à { $most }×{ $most }, et non { $cols }×{ $rows }
generate-too-many-blocks = les obstacles peuvent occuper jusqu’à la moitié de la grille : ici { $most }, pas { $count }
generate-too-many-numberless = une pièce a au moins deux cases ; il y a donc de la place pour { $most } ancres « ? », pas pour { $count }
generate-shikaku-not-found = aucun Shikaku { $grade ->
    [easy] facile
    [medium] moyen
   *[hard] difficile
} de { $cols }×{ $rows } n’a été trouvé avec autant d’ancres « ? » et d’obstacles ; demandez-en moins, ou choisissez une grille plus grande ou une autre difficulté
