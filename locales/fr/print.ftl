print-contents = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
} · { $kinds }
print-contents-heading = Sommaire
print-chapter = Chapitre { $number }
print-solutions = Solutions
print-notes = Notes
print-puzzles = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
}
print-untitled = { $kinds }
print-large = Gros caractères
print-on-page = { $what ->
    [nudge] Coup de pouce
   *[solution] Solution
} : page { $page }
print-scan = Scannez un code pour un indice.
print-how = Comment jouer au { $kind }
print-how-futoshiki =
    Remplissez la grille pour que chaque ligne et chaque colonne contienne une fois chaque chiffre : de 1 à 4 en 4×4, de 1 à 5 en 5×5, et ainsi de suite.
    Un signe entre deux cases pointe vers le plus petit chiffre. L’écart entre les deux est libre.
print-how-kakuro =
    Placez un chiffre de 1 à 9 dans chaque case blanche.
    Une suite de cases blanches est un bloc, et fait la somme qui le précède. Dans une case coupée en deux, la somme du haut vaut pour le bloc horizontal, celle du bas pour le bloc vertical.
    Aucun chiffre ne se répète dans un bloc.
print-how-shikaku =
    Découpez la grille en rectangles, les pièces, qui la couvrent sans se chevaucher.
    Chaque pièce contient exactement une pastille, son ancre. Le nombre de l’ancre dit combien de cases compte la pièce.
print-example = Un exemple
print-example-legend = Les étapes nomment les cases par leur place : { $cell } signifie { $place }.
print-example-rest = La suite se trouve de la même façon.
print-combinations = Combinaisons du Kakuro
print-combinations-about = Voici les chiffres qui peuvent faire chaque somme, dans n’importe quel ordre : « 124 » veut dire 1, 2 et 4. Une combinaison en gras est la seule pour sa somme : c’est un bon point de départ.
print-combinations-cells = { $count } cases
print-nudges = Coups de pouce
print-nudges-about = Un coup de pouce dit par où commencer, et nomme l’idée la plus difficile que demande la grille. Les lignes se comptent depuis le haut et les colonnes depuis la gauche, cases grises comprises.
print-nudge =
    Commencez { $place }.
    Le plus dur : { $idea }.
print-no-nudge = Pas de coup de pouce.
print-back-unique = Une seule solution pour chacune
print-back-example = Les règles, avec un exemple résolu
print-back-nudges = Un coup de pouce en cas de blocage
print-back-solutions = Toutes les solutions à la fin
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
print-field = { $field ->
    [author] du nom de l’auteur
    [front] des pages de début
    [back] des pages de fin
   *[title] du titre
}
print-character = la police du livre n’a pas « { $text } » ; retirez ce caractère { print-field }, ou imprimez en ligne de commande avec une police qui l’a (--font)
print-picture = un livre ne contient pas d’images ; retirez l’image { print-field }
print-prose-long = vos propres pages peuvent compter { $kilobytes } Ko de texte au plus
print-too-large = la grille { $number } ({ $size }) est trop grande pour ce papier, car aucun nombre ne doit faire moins de 7 points ; { $paper ->
    [none] choisissez des marges plus étroites
   *[other] le livre tiendrait sur le papier « { $paper } »
}
print-gutter = un livre de { $pages } pages demande plus de place au dos ; une marge de reliure de { $millimetres }mm suffirait
print-fewer = certaines pages ont moins de { $asked } grilles, pour que tout reste lisible ; la première est celle de la grille { $number }
print-not-large = la grille { $number } remplit sa page, et ses nombres ne font pourtant que { $points } points ; les gros caractères demandent un papier plus grand ou des grilles plus petites
print-page-count = le livre a { $pages } pages, et les services d’impression à la demande n’en acceptent souvent que de { $least } à { $most }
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
print-not-written = { $name } n’a pas été écrit, car une partie des données est illisible
print-terminal = un PDF n’est pas fait pour un terminal ; nommez un fichier avec -o
print-in-file = { $name } : { $cause }
print-font-unreadable = ce n’est pas une police TrueType ou OpenType dont un PDF peut contenir les contours
print-font-licence = la licence de cette police interdit de l’incorporer à un PDF
print-cover-is-book = le livre et sa couverture demandent chacun leur fichier
print-done = { $name } écrit : { $puzzles ->
    [one] { $puzzles } grille
   *[other] { $puzzles } grilles
} sur { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
}.
print-qr-local = les codes QR mènent à { $url }, que seul cet ordinateur peut ouvrir ; donnez une adresse publique à --app-url, ou omettez-le
