read-nothing = il n’y a pas de grille ici
read-several = une deuxième grille commence ici, alors qu’une seule est attendue
read-stray = « { $text } » n’est pas une grille : il faut une grille tapée, du JSON, un lien ou un identifiant de partie
read-site = « { $text } » n’est pas une grille lisible : les liens doivent venir de puzz.link et de ses miroirs, d’Unequal et Rectangles de Simon Tatham, ou de Quadrille ; tapez la grille, ou utilisez une capture d’écran
read-binary = ce n’est pas du texte ; enregistrez la grille en texte brut ou en CSV, en UTF-8
read-encoding = ce texte n’est pas en UTF-8 ; enregistrez le fichier en UTF-8 (dans un tableur, en « CSV UTF-8 »)
read-too-long = une grille peut occuper 4 Mo au plus, et celle-ci est plus longue
read-file-too-long = ce fichier dépasse 4 Mo, qui est la limite
read-failed = la lecture a échoué : { $cause }
read-unknown-kind = « { $name } » n’est pas un jeu connu ici ; utilisez futoshiki, kakuro ou shikaku
read-genre = c’est une grille de « { $name } » ; seuls le Futoshiki, le Kakuro et le Shikaku sont lus
read-other-kind = c’est un { $found }, pas un { $expected }
read-area = l’aire { $area } ({ $place }) est plus grande que toute grille
read-sum = la somme { $sum } ({ $place }) est impossible : le maximum est 45
read-entry = la valeur { $digit } ({ $place }) n’est pas un chiffre
read-kakuro-cell = « { $text } » ({ $place }) n’est pas une case de Kakuro ; écrivez . pour une case blanche, # pour une noire, et les sommes sous la forme vertical\horizontal, comme 17\4

json-syntax = le JSON est mal formé au caractère { $column } ({ $detail })
json-cut-off = le JSON s’interrompt avant la fin
json-open-array = la liste JSON ouverte ici n’est jamais refermée
json-missing = il manque le champ « { $field } »
json-several-links = cet objet JSON a des liens vers plusieurs grilles ; donnez à chacune son objet ou sa ligne
json-foreign = ce JSON n’a ni « kind », ni tableau de cases, ni lien vers une grille ; il faut un objet comme {"{"}"kind": "shikaku", "rows": 1, "cols": 2, "anchors": [{"{"}"row": 0, "col": 0, "area": 2{"}"}]{"}"}
json-type = « { $field } » doit être { $field ->
    [kind] futoshiki, kakuro ou shikaku, entre guillemets
    [givens] une liste de lignes de chiffres, avec 0 pour une case vide
    [less] une liste de signes, chacun [ligne, colonne, ligne, colonne], à partir de 0
    [cells] une liste de lignes de chaînes, comme "." et "#"
    [anchors] une liste d’ancres comme {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"}, à partir de 0
    [blocks] une liste de cases, chacune [ligne, colonne], à partir de 0
    [progress] une liste de lignes de chiffres ou, pour un Shikaku, de [ligne, colonne, hauteur, largeur]
    [moves] une liste de [ligne, colonne, chiffre] ou, pour un Shikaku, de [ligne, colonne, hauteur, largeur]
   *[other] un nombre entier supérieur à 0
}
json-rows = « { $field } » a { $found ->
    [one] { $found } ligne
   *[other] { $found } lignes
} au lieu de { $expected }
json-row = la ligne { $row } de « { $field } » a { $found ->
    [one] { $found } case
   *[other] { $found } cases
} au lieu de { $expected }
json-outside = { $field ->
    [less] le signe
    [anchors] l’ancre
    [blocks] l’obstacle
    [moves] le coup
   *[progress] la pièce
} { $item } de « { $field } » n’est pas dans la grille
json-shape = l’ancre ({ $place }) a la forme « { $name } » ; utilisez square, tall ou wide
json-anchor-field = une ancre a le champ inconnu « { $name } » ; ses champs sont row, col, area et shape

grid-missing = aucune grille ne suit cet en-tête
grid-rows = la grille dépasse la limite de { $limit } lignes
grid-columns = la grille dépasse la limite de { $limit } colonnes
grid-ragged = la ligne { $row } de la grille a { $found ->
    [one] { $found } case
   *[other] { $found } cases
} au lieu de { $expected }
grid-size = la taille indiquée est { $size }, mais la grille qui suit fait { $cols } de large et { $rows } de haut
grid-which-kind = cette grille est ambiguë : c’est soit un Futoshiki sans signes, soit un Shikaku ; nommez le jeu sur une ligne au-dessus, ou avec --kind
grid-areas = si c’est un Shikaku, le total de ses aires est { $total }, mais celui de ses cases { $cells } ; vérifiez les nombres, ou nommez le jeu sur une ligne au-dessus ou avec --kind
grid-unsolvable = si c’est un Shikaku, ses pièces ne s’ajustent pas : il manque peut-être une ligne ; vérifiez la grille, ou nommez le jeu sur une ligne au-dessus ou avec --kind
grid-gap = la grille est ambiguë : une interruption peut y être une erreur ou le début d’une autre grille ; supprimez-la, ou donnez un titre à chaque grille
grid-which-colour = la case vide ({ $place }) est ambiguë : elle peut être blanche ou noire ; écrivez . dans les blanches ou # dans les noires
grid-header-or-row = cette ligne est ambiguë : c’est soit la taille, soit le haut de la grille, et les aires ne permettent pas de trancher ; écrivez la taille sous la forme « Shikaku 2x3 », colonnes d’abord
grid-margin = la grille est ambiguë : ses lignes ou colonnes vides peuvent être des cases ou de la marge ; écrivez . dans les cases vides
grid-run-together = impossible de distinguer les cases ; séparez-les par des espaces
grid-cell = « { $text } » ({ $place }) n’est une case d’aucun jeu ; écrivez . pour une case vide, # pour une noire, et les sommes d’un Kakuro sous la forme vertical\horizontal, comme 17\4
grid-shikaku-cell = « { $text } » ({ $place }) n’est pas une case de Shikaku ; écrivez . pour une case vide, # pour un obstacle, et 6, 6t ou ? pour une ancre
grid-futoshiki-cell = « { $text } » ({ $place }) n’est pas une case de Futoshiki ; écrivez un chiffre, ou . pour une case vide
grid-line = « { $text } » n’est ni une ligne de cases ni une ligne de signes
grid-left-over = « { $text } » ne fait pas partie de la grille au-dessus et n’en commence pas une autre ; corrigez la ligne, ou commencez-la par // si c’est un commentaire
grid-list = il faut une liste de lignes, chacune étant une liste de cases, comme [[2, 0], [0, 2]]
grid-no-signs = ce Futoshiki n’a aucun signe, et ses chiffres donnés manquent ou se répètent ; pour le lire tel quel, écrivez « Futoshiki { $side }x{ $side } » au-dessus
grid-sign-at-end = le signe { $text } ({ $place }) n’a de case que d’un côté
grid-sign-in-row = le signe { $text } ({ $place }) doit être sur une ligne à part, entre deux lignes de cases
grid-sign-outside = ces signes ne sont pas entre deux lignes de cases
grid-sign-astray = le signe { $text } au caractère { $position } est ambigu : alignez-le sur les cases du dessus et du dessous
grid-sign-tabs = ces signes sont ambigus : leurs colonnes dépendent de la largeur des tabulations ; alignez-les avec des espaces
grid-sign-list = « { $text } » n’est pas une liste de signes ; écrivez-les comme r1c2 < r1c3, en comptant à partir de 1
grid-sign-sheet = cases et intervalles doivent alterner ici, avec < et > entre les colonnes, et ^ et v entre les lignes
grid-progress = « { $text } » n’est pas un coup sur cette grille ; écrivez les coups comme { $example }
grid-progress-below = la ligne « progress » doit se trouver au-dessus de sa grille

code-damaged = le lien est abîmé ou tronqué
code-newer = le lien vient d’une version plus récente de Quadrille
link-size = le lien ne donne pas de taille ; il faut JEU/COLONNES/LIGNES/DONNÉES
link-short = le lien se termine avant que la grille soit complète ; il a peut-être été tronqué
link-long = le lien contient plus que ne le permet une grille de cette taille
link-character = « { $text } » n’a pas de sens dans ce lien ou cet identifiant de partie
tatham-seed = « { $id } » est une graine aléatoire, que seul son programme sait changer en grille ; utilisez l’identifiant de partie, qui contient un deux-points
tatham-adjacent = c’est le mode Adjacent d’Unequal, qui n’est pas du Futoshiki
tatham-save = la partie enregistrée est abîmée ou incomplète
tatham-length = l’identifiant décrit { $found ->
    [one] { $found } case
   *[other] { $found } cases
}, mais une grille { $cols }×{ $rows } en a { $expected }
tatham-item = « { $text } » ({ $place }) n’est pas un nombre suivi de U, R, D ou L
tatham-edge = « { $text } » ({ $place }) a un signe qui pointe hors de la grille
pzpr-short = le fichier pzprv3 se termine avant la fin de sa grille
pzpr-size = « { $text } » n’est pas un nombre de lignes ou de colonnes
pzpr-cell = « { $text } » ({ $place }) n’a pas de sens dans un fichier pzprv3

format-name = { $format ->
    [url] un lien puzz.link
    [tatham] un identifiant de partie de Tatham
   *[pzprv3] un fichier pzprv3
}
write-kind = { format-name } ne peut pas contenir un { $kind } ; le texte et le JSON le peuvent
write-clue = { format-name } ne peut pas contenir { $what ->
    [shape] la forme
    [given] le chiffre donné
    [block] l’obstacle
    [unknown] le « ? »
    [overlap] le chevauchement
   *[area] une aire aussi grande
} ({ $place }) ; le texte et le JSON le peuvent
write-app-url = l’adresse de l’application doit commencer par http:// ou https:// et compter { $limit } caractères au plus, sans espaces
write-progress = un lien ne peut pas contenir cette progression, qui a un coup que l’application interdit ; le texte et le JSON le peuvent

## Answers

answer-none = il n’y a pas ici de réponse pour une grille de largeur { $cols } et de hauteur { $rows } ; donnez la grille remplie, ligne par ligne ou, pour un Shikaku, une liste de [ligne, colonne, hauteur, largeur]
answer-rows = le nombre de lignes de la réponse est { $found } au lieu de { $expected }
answer-cell = « { $text } » ({ $place }) n’est pas un chiffre
answer-other-puzzle = l’image ne montre pas cette grille
check-no-place = la réponse a un { $digit } là où il ne peut pas être ({ $place })
check-other-board = la réponse est pour une grille d’un autre type ou d’une autre taille
