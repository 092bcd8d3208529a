## Words used in many places

back = Retour
close = Fermer
cancel = Annuler
home = Accueil
menu = Menu
play = Jouer
settings = Réglages
level = Niveau { $level }
daily = Du jour
lesson = Leçon
finished = terminé
paused = en pause
locked = verrouillé
making = Création de votre grille…
step-down = { $what } : moins
step-up = { $what } : plus
zoom-in = Agrandir
zoom-out = Réduire

## Dates

date = { $day ->
    [1] 1er
   *[other] { $day }
} { month-name }
month-title = { month-name }
month-name = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
weekday-short = { $day ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
}

## Home

motto = Des grilles à résoudre sans jamais deviner
today-is = Aujourd’hui · { $date }
continue = Continuer
paused-all = Tout afficher ({ $count })
paused-fewer = Afficher moins
home-more = Et aussi
home-bring = Apporter votre grille
home-print = Imprimer un livre
about-futoshiki = Plus ou moins, un de chaque
about-kakuro = Des mots croisés de sommes
about-shikaku = Découpez la grille en pièces
about-race = Défiez amis ou robots au calcul
about-bring = Des indices pour celle du journal
about-print = Pour la classe ou pour le train
discard = Abandonner
discard-named = Abandonner { $game }
discard-title = Abandonner cette partie ?
discard-about = Les coups que vous y avez joués seront perdus.
discard-keep = La garder
game-own = Votre grille
game-shared = Grille partagée

## A game's pages. The four tabs share a row on a phone: ten letters each at most.

tab-levels = Niveaux
tab-daily = Du jour
tab-free = Jeu libre
tab-learn = Apprendre
levels-won = { $won ->
    [one] { $won } résolu
   *[other] { $won } résolus
} sur { $all }
band-numbers = Nombres
band-shapes = Formes
band-blocks = Obstacles
band-numberless = Points d’interrogation
daily-about = La même grille pour tout le monde
daily-archive = Les 30 derniers jours restent ouverts. Jouez-les dans n’importe quel ordre, quand vous voulez.
lesson-offer = Vous débutez ? Suivez la leçon
lesson-about = Deux minutes, une petite grille
lesson-start = Commencer

## Free play

free-start = Nouvelle grille
recipe-side = Taille
recipe-cols = Colonnes
recipe-rows = Lignes
recipe-grade = Difficulté
recipe-counts = Choisir les données
recipe-counts-about = Sinon, il y en a juste assez pour raisonner.
recipe-signs = Signes
recipe-givens = Chiffres donnés
recipe-shapes = Formes
recipe-shapes-about = L’ancre dit si la pièce est carrée, haute ou large.
recipe-numberless = Ancres « ? »
recipe-blocks = Obstacles

## Tools. Six share a row on a phone: eight letters each at most.

undo = Annuler
redo = Rétablir
erase = Effacer
notes = Notes
fill = Remplir
hint = Indice
clear = Vider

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
keys-digits = Clavier : les flèches déplacent, les chiffres écrivent, Maj et un chiffre fait une note, Suppr efface, N active ou désactive les notes, H donne un indice, Ctrl+Z et Ctrl+Y annulent et rétablissent.
keys-patches = Clavier : les flèches déplacent, Entrée marque un coin puis l’autre, Maj et une flèche étire une pièce, Suppr la retire, H donne un indice, Ctrl+Z et Ctrl+Y annulent et rétablissent.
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
run-no-sum = sans somme
run-strike = Barrer { $set }

## Hints and the step-by-step solution

hint-thinking = Réflexion…
hint-mistake = D’abord, une erreur
hint-notes = Vérifiez vos notes
hint-wrong-digit = Le { $digit } ({ $place }) n’est pas dans la solution. Effacez-le avant de continuer.
hint-wrong-patch = La pièce de { $first } à { $last } n’est pas dans la solution. Retirez-la avant de continuer.
hint-wrong-notes = Il manque le bon chiffre dans vos notes ({ $place }).
hint-again = Appuyez encore sur Indice pour voir son contour.
hint-folded = { $count ->
    [one] Vos notes montrent déjà une étape précédente.
   *[other] Vos notes montrent déjà { $count } étapes précédentes.
}
ending-solved = Tout est en place, sans avoir rien deviné.
ending-stuck = Aucune de nos techniques ne permet d’aller plus loin.
ending-multiple = On ne peut rien prouver de plus : cette grille a plusieurs solutions.
ending-none = Cette grille n’a pas de solution : ses données se contredisent.
walkthrough = Pas à pas
walkthrough-end = Fin
step-of = Étape { $step } sur { $steps }
step-first = Première étape
step-back = Étape précédente
step-next = Étape suivante
step-last = Aller à la fin
step-play = Dérouler les étapes
step-pause = Pause

## The result

won = Résolu !
won-alone = Sans indice ni faux pas.
won-helped = Bien raisonné.
won-lesson = Ce n’est pas plus compliqué.
won-all = C’était le centième niveau.
result-time = Temps
result-mistakes = Erreurs
result-hints = Indices
next-level = Niveau suivant
next-daily = { $kind } du jour
next-free = Encore une
play-level = Jouer au niveau { $level }
play-again = Rejouer

## Sharing

share = Partager
share-link = Lien
share-qr = Code QR du lien
share-copy = Copier le lien
share-copied = Copié
share-send = Envoyer
share-board = Essayez cette grille : { $game }
share-won = J’ai résolu { $game }, { share-hints }. À vous !
share-won-in = J’ai résolu { $game } en { $time }, { share-hints }. À vous !
share-hints = { $hints ->
    [0] sans indice
    [one] avec { $hints } indice
   *[other] avec { $hints } indices
}

## For screen readers. A cell's name is these phrases, joined by commas.

board = Grille de { $kind }, { $rows } sur { $cols }
cell-row = Ligne { $row }
cell-column = colonne { $col }
cell-empty = vide
cell-given = { $digit }, donné
cell-notes = notes { $notes }
cell-broken = enfreint une règle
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

## Kakuro's reference page

combinations = Combinaisons
combinations-about = Les chiffres qui font chaque somme
combinations-look-up = Chercher une somme
combinations-sum = Somme
combinations-length = Cases
combinations-none = Aucune combinaison : un bloc de { $length } fait { sum-range }.
combinations-single = Les { $count } sommes à combinaison unique
combinations-cells = { $count } cases

## Settings

settings-play = Jeu
settings-look = Apparence et langue
setting-mistakes = Montrer les erreurs
setting-mistakes-about = Signale un chiffre qui n’est pas dans la solution. Les règles enfreintes sont toujours signalées.
setting-clock = Chronomètre
setting-clock-about = Affiche votre temps pendant et après la partie.
setting-combinations = Combinaisons du Kakuro
setting-combinations-about = Affiche les combinaisons des deux blocs sélectionnés.
setting-fill = Bouton « Remplir »
setting-fill-about = Note pour vous les chiffres possibles.
setting-theme = Thème
theme-system = Auto
theme-light = Clair
theme-dark = Sombre
setting-language = Langue
language-automatic = Automatique
settings-about = Quadrille { $version }. Sans compte, sans publicité, sans pistage.
backup = Sauvegarde
backup-about = Votre progression reste dans ce navigateur. Enregistrez-la dans un fichier pour la conserver, ou pour la fusionner sur un autre appareil.
backup-export = Enregistrer un fichier
backup-import = Fusionner un fichier
backup-merged = { $taken ->
    [0] Fusion terminée : rien de nouveau dans ce fichier.
    [one] Fusion terminée : un enregistrement ajouté ou mis à jour.
   *[other] Fusion terminée : { $taken } enregistrements ajoutés ou mis à jour.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }Un enregistrement illisible reste dans le fichier.
   *[other] { " " }{ $unreadable } enregistrements illisibles restent dans le fichier.
}
backup-newer = Cette sauvegarde vient d’un Quadrille plus récent. Mettez l’application à jour et réessayez. Rien n’a été modifié.
backup-damaged = Ce fichier n’est pas une sauvegarde Quadrille, ou il est endommagé. Rien n’a été modifié.

## Notices

notice-no-page = Cette page n’existe pas.
notice-locked = Le niveau { $level } s’ouvre une fois le précédent résolu.
notice-day-closed = Seuls les 30 derniers jours sont ouverts.
notice-reconnecting = Reconnexion… Votre partie est à l’abri.
notice-storage = Le stockage de ce navigateur est plein ou bloqué. Vous pouvez continuer à jouer, mais faites une sauvegarde dans les Réglages avant de fermer l’onglet.
notice-damaged = { $count ->
    [one] Un enregistrement est endommagé. Il est mis de côté, tel quel.
   *[other] { $count } enregistrements sont endommagés. Ils sont mis de côté, tels quels.
}
notice-newer = { $count ->
    [one] Un enregistrement vient d’un Quadrille plus récent. Il est mis de côté, tel quel.
   *[other] { $count } enregistrements viennent d’un Quadrille plus récent. Ils sont mis de côté, tels quels.
}
