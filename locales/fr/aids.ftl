## The step-by-step solution

ending-solved = Tout est en place, sans avoir rien deviné.
ending-stuck = Aucune de nos techniques ne permet d’aller plus loin.
ending-undecided = Le temps a manqué avant que nos techniques aient fini.
ending-multiple = On ne peut rien prouver de plus : cette grille a plusieurs solutions.
walkthrough = Pas à pas
walkthrough-end = Fin
step-of = Étape { $step } sur { $steps }
step-first = Première étape
step-back = Étape précédente
step-next = Étape suivante
step-last = Aller à la fin
step-play = Dérouler les étapes
step-pause = Pause

## Notes, and the digit first

advice-swept = { $count ->
    [one] Appuyez sur un chiffre pour le noter dans cette case.
   *[other] Appuyez sur un chiffre pour le noter dans ces { $count } cases.
}
advice-digit-first = Choisissez une touche, puis ses cases.
advice-holding = Touchez une case pour y écrire { $digit }.
advice-holding-note = Touchez ou balayez des cases pour y noter { $digit }.
advice-holding-eraser = Touchez une case pour l’effacer.
said-singles = Chiffres écrits : { $count }.

## The checkpoint. Its first three share a row on a phone.

checkpoint = Repère
checkpoint-return = Revenir
checkpoint-keep = Garder
said-checkpoint = Repère posé. Vos essais ne comptent que si vous les gardez.
said-returned = Retour au repère. Rétablir ramène vos essais.
said-kept = Vos essais sont gardés.

## Shikaku's pencil lines

advice-pencil = Glissez de case en case pour les relier, ou le long d’une ligne pour une frontière. Repassez pour gommer.
pencil-neighbour = Choisissez une voisine. La paire passe de reliée à séparée, puis à rien.
said-pencil-off = Crayon rangé.
said-joined = Cases reliées.
said-border = Frontière tracée.
cell-joined = reliée à { cell-side }
cell-apart = une frontière avec { cell-side }

## Shared progress, and practice

share-progress = Voici où j’en suis : { $game }
progress-replaced = Voici la position partagée. Annuler ramène la vôtre.
progress-damaged = L’avancée de ce lien est coupée ou abîmée : seule la grille s’est ouverte.
