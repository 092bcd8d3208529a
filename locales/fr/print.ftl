print-contents = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
} · { $kinds }
print-contents-heading = Sommaire
print-chapter = Chapitre { $number }
print-solutions = Solutions
print-solutions-on = Solutions : page { $page }
print-scan = Scannez pour un indice
print-multiple = Elle a plusieurs solutions.
print-none = Elle n’a pas de solution.
print-undecided = Elle n’a pas été résolue à temps.
print-rules-futoshiki = Futoshiki : chaque ligne et colonne contient une fois chaque chiffre de 1 à { $side ->
    [0] la taille de la grille
   *[other] { $side }
}. Un signe pointe vers le plus petit.
print-rules-kakuro = Kakuro : remplissez chaque bloc de chiffres de 1 à 9, sans répétition, pour obtenir sa somme. Celle du haut est horizontale, celle du bas verticale.
print-rules-shikaku = Shikaku : découpez la grille en rectangles contenant chacun une seule ancre. Son nombre est l’aire du rectangle.
print-rules-shapes = Une ancre carrée, haute ou large donne aussi la forme.
print-rules-unknown = Un « ? » laisse l’aire libre.
print-rules-blocks = Les cases hachurées restent découvertes.
print-per-page = une page contient 1, 2, 4 ou 6 grilles, pas { $count }
print-title-long = { $field ->
    [author] le nom de l’auteur
   *[title] le titre
} peut compter { $limit } caractères au plus
print-title-character = la police du livre n’a pas le caractère « { $text } » (U+{ $code }), dans { $field ->
    [author] le nom de l’auteur
   *[title] le titre
} ; elle a les lettres latines, grecques et cyrilliques
print-title-left-out = son titre est omis : { $cause }
print-order = la demande de livre est illisible
print-count = un livre fait dans l’application contient de 1 à { $limit } grilles
print-cells = un livre fait dans l’application contient { $limit } cases au plus ; choisissez des grilles moins nombreuses ou plus petites
print-cancelled = l’impression a été annulée
print-flawed = { $flaw ->
    [multiple] elle a plusieurs solutions
    [none] elle n’a pas de solution
   *[undecided] elle n’a pas été résolue à temps
}, et le livre le signale
print-tiny = ses cases ne font que { $millimetres } mm de large
print-no-qr = elle est trop grande pour un code QR lisible, et n’en a donc pas
print-length = « { $text } » n’est pas une longueur telle que 10mm ou 0.5in
print-paper = « { $text } » n’est ni a4, a5, letter, ni un format tel que 6x9in ou 170x240mm
print-paper-size = chaque côté d’une page doit mesurer de { $least } à { $most } mm
print-no-room = les marges et la reliure doivent laisser au moins { $width } × { $height } mm de la page
print-same-puzzle = elle est identique à la grille { $number }
print-same-answer = elle a la même solution que la grille { $number }
print-warning-alike = grille { $number }{ $others ->
    [0] {""}
    [one] {" "}(et une autre)
   *[other] {" "}(et { $others } autres)
} : { $cause }
print-warning = grille { $number }{ $id } : { $cause }
print-unwritable = impossible d’écrire { $name } : { $cause }
print-not-written = { $name } n’a pas été écrit, car une partie des données est illisible
print-terminal = un PDF n’est pas fait pour un terminal ; nommez un fichier avec -o
print-done = { $name } écrit : { $puzzles ->
    [one] { $puzzles } grille
   *[other] { $puzzles } grilles
} sur { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
}.
print-over-input = { $name } est l’une des entrées, et serait perdu ; écrivez dans un autre fichier
print-qr-local = les codes QR mènent à { $url }, que seul cet ordinateur peut ouvrir ; donnez une adresse publique à --app-url, ou omettez-le
convert-png-needs-folder = la sortie standard prend un seul PNG, et pas sur un terminal ; ajoutez --output-dir pour un fichier par grille
convert-several-svgs = chaque ligne est un document SVG à part ; ajoutez --output-dir pour un fichier par grille
convert-solutions-need-pictures = --solutions demande --format svg ou --format png
convert-no-solution = aucune solution n’est dessinée pour { $name }, car { $flaw ->
    [multiple] il y en a plusieurs
    [none] il n’y en a pas
   *[undecided] aucune n’a été trouvée à temps
}
