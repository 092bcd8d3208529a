cli-write-failed = l’écriture a échoué : { $cause }
cli-no-seed = le système n’a pas fourni de graine aléatoire ({ $cause }) ; donnez-en une avec --seed
cli-type = Tapez ou collez une grille, puis appuyez sur Ctrl+D sur une nouvelle ligne.
cli-type-windows = Tapez ou collez une grille, puis appuyez sur Ctrl+Z puis Entrée sur une nouvelle ligne.
cli-seed = Créé avec --seed { $seed }.
cli-unique = C’est la seule solution.
cli-multiple = Il y a plusieurs solutions. Première différence entre ces deux-ci : { $place }.
cli-none = Il n’y a pas de solution.
cli-undecided = Pas de verdict en { $seconds } s. Accordez plus de temps avec --time-limit.
cli-combos-impossible = la somme { $sum } est impossible : un bloc de { $length } fait { sum-range }
cli-combos-none = Il ne reste aucune combinaison.
cli-unopened = ouverture impossible : { $cause }
cli-mark-givens = Avec les chiffres inscrits, il n’y en a qu’une. S’ils sont imprimés, marquez-les comme donnés : tapez [5] pour 5, ou, en JSON, mettez-les dans « givens ».
cli-several-solutions-drawn = la sortie standard prend une seule image ; pour un fichier par image, utilisez convert --format svg --solutions --output-dir DIR
file-exists = { $name } existe déjà et reste tel quel ; écrivez ailleurs, ou ajoutez --force
file-several-pictures = la sortie standard prend une seule image ; ajoutez --output-dir pour un fichier par grille
file-unwritable = impossible d’écrire { $name } : { $cause }
file-is-input = { $name } est l’une des entrées, et serait perdu ; écrivez dans un autre fichier
file-png-on-terminal = la sortie standard prend un seul PNG, et pas sur un terminal ; ajoutez --output-dir pour un fichier par grille
file-solutions-need-pictures = --solutions demande --format svg ou --format png
file-no-solution = aucune solution n’est dessinée pour { $name }, car { $flaw ->
    [multiple] il y en a plusieurs
    [none] il n’y en a pas
   *[undecided] aucune n’a été trouvée à temps
}

## check

check-both-piped = la grille et la réponse ne peuvent pas venir toutes deux de l’entrée standard ; nommez un fichier pour l’une
check-in-answer = la réponse, { $name } : { $cause }
check-one-answer = elle répond à une seule grille ; pour en corriger plusieurs, donnez à chacune son « progress »
check-solved = Résolue.
check-incomplete = Juste jusqu’ici, mais pas terminé.
check-wrong = Faux : aucune solution ne contient tous ces coups.
check-undecided = Pas terminé, et pas de verdict à temps sur la suite. Accordez plus de temps avec --time-limit.
check-score = Justes : { $right }. Faux : { $wrong }. Vides : { $empty }.
check-mistakes = Pas dans la solution : { $entries }.
check-digit = { $cell }={ $digit }
check-patch = { $first }-{ $last }
check-broken = Règles enfreintes : { $rules }.
check-rule-line = { $rule ->
    [row] ligne
   *[column] colonne
} { $number }
check-rule-sign = { $smaller } < { $larger }
check-rule-at = { $rule ->
    [across] le bloc horizontal de
    [down] le bloc vertical de
   *[cover] une seule pièce conforme sur
} { $cell }
