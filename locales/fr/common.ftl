## Places and lists

# In capitals, as a small l reads as 1 or I.
cell-short = L{ $row }C{ $col }
cell-long = ligne { $row }, colonne { $col }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }
list-comma = ,{ " " }
full-stop = .
sentence-gap = { " " }

## Names

kind-futoshiki = Futoshiki
kind-kakuro = Kakuro
kind-shikaku = Shikaku
grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile
grade-expert = Expert
shape-square = carrée
shape-tall = haute
shape-wide = large
# What a run of $length cells can add up to.
sum-range = { $length ->
    [9] toujours { $most }
   *[other] de { $least } à { $most }
}
way-name = { $way ->
    [across] horizontal
   *[down] vertical
}

## Malformed puzzles. An error is a clause: no capital, no full stop.

error-on-line = ligne { $line } : { $cause }
error-date = « { $text } » n’est pas une date ; écrivez-la sous la forme AAAA-MM-JJ
error-size = la grille fait { $rows } de haut et { $cols } de large ; chaque côté doit aller de 1 à { $limit }
error-futoshiki-size = un Futoshiki va de 3×3 à 9×9, et non { $side }×{ $side }
error-futoshiki-square = un Futoshiki est carré, mais celui-ci fait { $rows } de haut et { $cols } de large
error-given = le chiffre donné { $given } ({ $place }) est trop grand : cette grille va de 1 à { $side }
error-sign-outside = le signe entre { $first } et { $second } est hors de la grille
error-sign-apart = le signe entre { $first } et { $second } relie des cases qui ne sont pas voisines
error-sign-both-ways = il y a deux signes de sens opposés entre { $first } et { $second }
error-white-border = la case ({ $place }) est blanche, mais la ligne du haut et la colonne de gauche sont réservées aux sommes
error-no-white = le Kakuro n’a aucune case blanche
error-givens-size = les chiffres donnés doivent former une grille de { $rows } lignes et { $cols } colonnes, comme le plateau
error-kakuro-given = le { $given } donné ({ $place }) doit être un chiffre de 1 à 9 dans une case blanche
error-run-too-long = le bloc { way-name } ({ $place }) a { $length } cases ; le maximum est 9, car aucun chiffre ne se répète
error-sum-without-run = le { $sum } { way-name } ({ $place }) n’est suivi d’aucune case blanche
error-sum-impossible = le { $sum } { way-name } ({ $place }) est impossible : un bloc de { $length } fait { sum-range }
error-block-outside = l’obstacle ({ $place }) est hors de la grille de { $cols }×{ $rows }
error-anchor-outside = l’ancre ({ $place }) est hors de la grille de { $cols }×{ $rows }
error-anchor-on-block = l’ancre ({ $place }) est sur un obstacle
error-two-anchors = il y a deux ancres dans la même case ({ $place })
error-area-zero = l’ancre ({ $place }) a une aire de 0 ; une pièce a au moins une case
error-no-anchors = le Shikaku n’a aucune ancre

## Violations

violation-repeat = Le { $digit } se répète dans { $line ->
    [row] une ligne
    [column] une colonne
    [across] un bloc horizontal
   *[down] un bloc vertical
}.
violation-sign = Le signe n’est pas respecté : { $small } n’est pas plus petit que { $large }.
violation-sum-over = C’est trop : le { $sum } { way-name } fait déjà { $total }.
violation-sum-under = C’est trop peu : le { $sum } { way-name } ne fait que { $total }.
