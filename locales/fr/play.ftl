## Tools. Six share a row on a phone: eight letters each at most.

undo = Annuler
redo = Rétablir
erase = Effacer
notes = Notes
fill = Remplir
hint = Indice
hint-thinking = Réflexion…
clear = Vider
pencil = Crayon

## Playing

pad = Chiffres
key-missing = { $digit }, il en reste { $missing }
mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
advice-futoshiki = Placez 1 à { $top } une fois par ligne et par colonne. Un signe pointe vers le plus petit.
advice-kakuro = Choisissez une case blanche. Chaque bloc fait sa somme, sans doublon.
advice-shikaku = Tracez un rectangle autour de chaque ancre. Son nombre est l’aire.
advice-notes = Notes activées : les touches notent de petits chiffres.
advice-several = Cette grille a plusieurs solutions. Toutes sont gagnantes.
ending-none = Cette grille n’a pas de solution : ses données se contredisent.
keys-digits = Clavier : les flèches déplacent, les chiffres écrivent, Maj et un chiffre fait une note, Suppr efface, N active ou désactive les notes, H donne un indice, Ctrl+Z et Ctrl+Y annulent et rétablissent.
keys-patches = Clavier : les flèches déplacent, Entrée marque un coin puis l’autre, Maj et une flèche étire une pièce, Suppr la retire, H donne un indice, Ctrl+Z et Ctrl+Y annulent et rétablissent.
keys-read = Avec un lecteur d’écran, X lit la ligne, Y la colonne, I ce que contiennent les lignes ou la pièce de la case et ce qui y manque, et L le texte sous la grille. Maj et H revient d’une page dans l’indice.
refused-no-cell = Choisissez d’abord une case.
refused-given = Ce chiffre est donné et ne change pas.
refused-note = Une case remplie ne prend pas de notes.
refused-used-up = Tous les { $digit } sont déjà placés.
refused-overlap = Cela chevaucherait une autre pièce.
refused-block = Une pièce ne peut pas couvrir un obstacle.
refused-no-anchor = Il faut une ancre dans chaque pièce.
refused-two-anchors = Une pièce ne contient qu’une ancre.
patch-corner = Choisissez maintenant le coin opposé.
patch-size = { $width } de large, { $height } de haut : { $area ->
    [one] { $area } case
   *[other] { $area } cases
}
patch-wrong-area = La pièce en pointillé a { $has ->
    [one] { $has } case
   *[other] { $has } cases
} ; il en faut { $needs }.
patch-wrong-shape = La pièce en pointillé doit être { $shape ->
    [square] carrée
    [tall] plus haute que large
   *[wide] plus large que haute
}.
menu-clear = Vider la grille
menu-share-progress = Partager avec mon avancée
menu-checkpoint = Poser un repère
menu-checkpoint-about = Essayez une piste, puis revenez ici
menu-pencil = Traits au crayon
menu-pencil-about = Notez les cases qui vont ensemble, et les frontières
menu-singles = { $count ->
    [one] Changer la note seule en chiffre
   *[other] Changer { $count } notes seules en chiffres
}
menu-pause = Pause
pause-title = En pause
pause-about = Le chronomètre est arrêté.
pause-resume = Reprendre
menu-erase-notes = Effacer toutes les notes
menu-erase-lines = Effacer tous les traits au crayon
said-marks-erased = Effacé. Annuler restaure tout.
patches-left-over = Chaque ancre a sa pièce, mais il reste { $count ->
    [one] une case
   *[other] { $count } cases
}. Une pièce doit être plus grande.
menu-explain = Expliquer la solution
menu-print = Imprimer cette grille
menu-learn = Comment jouer
link-broken = Le lien a peut-être été coupé. Redemandez-le en entier.

## Kakuro's two runs, under the board. Keep these very short.

run-lacks = reste { $lacks }
run-cells = en { $cells ->
    [one] { $cells } case
   *[other] { $cells } cases
}
run-over = { $over } de trop
run-under = manque { $under }
run-repeats = doublon
run-complete = complet
run-impossible = aucune combinaison
run-no-sum = sans somme
run-strike = Barrer { $set }

## The result

won = Résolu !
won-alone = Sans indice ni faux pas.
won-reasoned = Bien raisonné.
won-helped = Terminé, avec un peu d’aide.
won-explained = Terminé après un coup d’œil à la solution.
won-lesson = Ce n’est pas plus compliqué.
won-all = C’était le centième niveau.
result-time = Temps
result-mistakes = Erreurs
result-hints = Indices
result-is-best = C’est votre meilleur résultat ici.
result-best = Votre record : { $figures }
hints = { $count ->
    [one] { $count } indice
   *[other] { $count } indices
}
next-level = Niveau suivant
next-daily = { $kind } du jour
next-free = Encore une
play-level = Jouer au niveau { $level }
play-again = Rejouer

## For screen readers. A cell's name is these phrases, joined by commas.

board = Grille de { $kind }, { $rows } sur { $cols }
board-about = Sur la grille, le point d’interrogation énumère les touches.
cell-row = Ligne { $row }
cell-column = colonne { $col }
cell-empty = vide
cell-given = { $digit }, donné
cell-notes = notes { $notes }
cell-broken = enfreint une règle
cell-marked = marquée
cell-mistake = erreur
cell-smaller = plus petite que { cell-side }
cell-larger = plus grande que { cell-side }
cell-side = { $side ->
    [left] la case de gauche
    [right] la case de droite
    [above] la case du dessus
   *[below] la case du dessous
}
cell-black = noire
cell-run = { $sum ->
    [0] bloc { way-name } sans somme
   *[other] { $sum } { way-name }
} en { $length ->
    [one] { $length } case
   *[other] { $length } cases
}
cell-block = obstacle
cell-anchor = ancre { $area ->
    [0] d’aire inconnue
   *[other] { $area }
}
cell-patch = pièce de { $width } de large sur { $height } de haut
cell-patch-unfinished = pièce inachevée de { $width } de large sur { $height } de haut
said-marked = Cases marquées : { $places }.
said-written = { $digit } en { $place }.
said-mistake = Ce chiffre n’est pas dans la solution.
said-erased = Effacé.
said-undone = Annulé.
said-redone = Rétabli.
said-cleared = Grille vidée. Annuler la restaure.
said-notes-on = Notes activées.
said-notes-off = Notes désactivées.
said-filled = Notes remplies.
said-lifted = Pièce retirée.
said-corner-dropped = Coin désélectionné.

read-smaller = plus petit que
read-larger = plus grand que
read-stretch = { $way ->
    [across] { $count ->
        [1] Colonne { $first }
       *[other] Colonnes { $first } à { $last }
    }
   *[down] { $count ->
        [1] Ligne { $first }
       *[other] Lignes { $first } à { $last }
    }
}
read-lacks = { $way ->
    [across] Dans la ligne
   *[down] Dans la colonne
}, { $count ->
    [0] il ne manque rien
   *[other] il manque { $digits }
}
read-sets = Ce peut être { $sets }
read-patch = De { $first } à { $last }
read-open = Reste à faire : { $count }. Le plus proche est en { $place }
