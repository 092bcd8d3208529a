error-givens-size = les chiffres donnés doivent former une grille de { $rows } lignes et { $cols } colonnes, comme le plateau
error-kakuro-given = le { $given } donné ({ $place }) doit être un chiffre de 1 à 9 dans une case blanche
