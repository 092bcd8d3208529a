## Pasting

import-paste = Collez ou déposez une grille
import-formats = Une grille tapée, un lien puzz.link, un identifiant de Tatham, un fichier pzprv3 ou du JSON. Plusieurs à la fois, si vous voulez.
import-file = Choisir un fichier
import-empty-file = Ce fichier est vide ou illisible.
import-long = Le texte est trop long pour s’afficher ici.
import-enter = Ou recopiez une grille imprimée
import-kind = Type de grille
import-auto = Auto
import-grid-which-kind = ce peut être un Futoshiki sans signes, ou un Shikaku ; choisissez le type ci-dessous
import-grid-areas = si c’est un Shikaku, ses aires font { $total }, mais ses cases { $cells } ; vérifiez les nombres, ou choisissez le type ci-dessous
import-grid-unsolvable = si c’est un Shikaku, ses pièces ne tiennent pas : il manque peut-être une ligne ; vérifiez la grille, ou choisissez le type ci-dessous
import-more-errors = { $count ->
    [one] Une autre est illisible.
   *[other] { $count } autres sont illisibles.
}
import-count = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
}
import-cut = Le texte continue. Seules ses { $count } premières grilles sont listées.
import-earlier = Grilles précédentes
import-later = Grilles suivantes
import-print-all = Les imprimer en un livre
import-merged = Ajouté à votre partie en pause sur cette grille. Vous pouvez l’annuler.

## Tools

import-steps = Étapes
import-print = Imprimer
import-edit = Modifier

## The verdict

verdict-waiting = Vérification…
verdict-none = Aucune solution
verdict-one = Une solution
verdict-several = Plusieurs solutions
verdict-unknown = Indéterminé
verdict-one-about = Les données concordent et ne laissent aucun doute.
verdict-several-about = Deux d’entre elles diffèrent dans { $count ->
    [one] la case marquée
   *[other] les { $count } cases marquées
}, à partir de { $cell }. Il y manque peut-être une donnée.
verdict-unknown-about = La recherche s’est arrêtée avant de conclure. Vous pouvez tout de même y jouer.
verdict-other-mends = Ou bien :
verdict-no-sum = { $count ->
    [one] Le bloc après { $cell } n’a pas de somme.
   *[other] { $count } blocs n’ont pas de somme, le premier après { $cell }.
}
verdict-needs-givens = Avec les chiffres déjà placés, elle a une seule solution. Sont-ils imprimés dans la grille ?
verdict-mark-printed = Les marquer comme imprimés
verdict-techniques = Techniques requises : { $names }.
verdict-grid = Les sommes tomberaient juste { $ifs }.
verdict-if-colour = si { $cells } { $count ->
    [one] était { $colour ->
        [black] noire
       *[white] blanche
    }
   *[other] étaient { $colour ->
        [black] noires
       *[white] blanches
    }
}

## The editor

edit-title = Éditeur
edit-steps = Étapes de l’éditeur
edit-step-grid = Grille
edit-step-clues = Données
edit-step-progress = Déjà fait
edit-step-check = Vérifier
edit-clear = Repartir de zéro
edit-replaced = Annulez pour retrouver votre brouillon précédent.
edit-symmetry = Symétrie
edit-symmetry-none = Aucune
edit-symmetry-turn = Demi-tour
edit-symmetry-mirror = Miroir
edit-sort = Ce chiffre est-il imprimé, ou de votre main ?
edit-sort-printed = Imprimé
edit-sort-own = Le mien
edit-given = Si un chiffre est imprimé dans cette case, saisissez-le.
edit-no-notes = Les notes se prennent une fois la partie lancée.
edit-mend = Touchez une donnée pour la modifier.
edit-advice-grid = { $kind ->
    [kakuro] Comptez aussi la ligne du haut et la colonne de gauche. Puis touchez les cases noires.
   *[other] Indiquez la taille de la grille imprimée.
}
edit-advice-clues = { $kind ->
    [futoshiki] Touchez une case pour son chiffre. Pour un signe, glissez dans le sens de sa pointe.
    [kakuro] Touchez une somme et tapez-la.
   *[shikaku] Touchez une case et tapez son nombre.
}
edit-advice-progress = { $kind ->
    [shikaku] Tracez les pièces que vous avez déjà.
   *[other] Ajoutez les chiffres que vous avez déjà.
}
edit-sum = { $way ->
    [across] Horizontal
   *[down] Vertical
}, { $length ->
    [one] { $length } case
   *[other] { $length } cases
} : { sum-range }
edit-sum-at = { $place }. { $sum }
edit-sum-impossible = { $sum } est impossible : un bloc de { $length } fait { sum-range }.
edit-run-too-long = Un bloc de { $length } est trop long : il manque une case noire.
edit-sums-left = { $count ->
    [one] Encore { $count } somme
   *[other] Encore { $count } sommes
}
edit-areas-left = Cases comptées : { $total } sur { $cells }
edit-mend-grid = Touchez la case marquée pour changer sa couleur.
edit-sum-to-mend = Corriger le { $sum } en { $cell }
edit-areas-open = Cases comptées : { $total } sur { $cells }, et { $count } « ? »
edit-colour = Noire ou blanche
edit-fill = Créer des sommes pour ce motif
edit-not-filled = Aucune somme n’a été créée : { $cause }.
edit-fill-gave-up = Aucune somme trouvée à temps. Coupez les plus grandes zones blanches, puis réessayez.
edit-pick-sum = Choisissez d’abord une somme.
edit-border = La ligne du haut et la colonne de gauche restent noires, pour les sommes.
edit-no-gap = La grille s’arrête de ce côté.
edit-skip = Somme suivante
edit-unknown = Aire inconnue
edit-shape = Forme suivante
edit-block = Obstacle
edit-sign-0 = Plus petit que la case de droite
edit-sign-1 = Plus grand que la case de droite
edit-sign-2 = Plus petit que la case du dessous
edit-sign-3 = Plus grand que la case du dessous
edit-cell-clashes = en conflit
edit-cell-differs = varie selon la solution
edit-keys-futoshiki = Clavier : les flèches déplacent, les chiffres écrivent, < et > posent le signe de droite, A et V celui du dessous, Suppr efface, H donne un indice.
edit-keys-kakuro = Clavier : les flèches déplacent, Entrée noircit une case ou passe à son autre somme, les chiffres écrivent, la virgule saute une somme, Suppr efface, H donne un indice.
edit-keys-shikaku = Clavier : les flèches déplacent, les chiffres et ? écrivent, S, T et W donnent la forme carrée, haute ou large, B pose un obstacle, Entrée marque les coins d’une pièce, Suppr efface, H donne un indice.
