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
limit-most = { $most } au plus
limit-least = { $least } au moins
pan-by-touch = Deux doigts déplacent la grille
pan-by-wheel = Faites défiler pour déplacer la grille
trace-by-hold = Appuyez, puis glissez, pour noter plusieurs cases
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
list-newer = Plus récentes
list-older = Plus anciennes
list-page = Page { $page } sur { $pages }
home-more = Et aussi
home-bring = Apporter votre grille
home-print = Imprimer un livre
about-futoshiki = Plus ou moins, un de chaque
about-kakuro = Des mots croisés de sommes
about-shikaku = Découpez la grille en pièces
race-title = Kakuro Race
about-race = Défiez amis ou robots au calcul
about-bring = Des indices d’après une photo ou un PDF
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
review = Bilan
progress = Progrès
progress-about = Vos temps et vos techniques
levels-won = { $won ->
    [one] { $won } résolu
   *[other] { $won } résolus
} sur { $all }
best-in = Meilleur résultat : { $time }, { share-hints }
best-untimed = Meilleur résultat : { share-hints }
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
recipe-signs = Signes
recipe-givens = Chiffres donnés
recipe-clues = Données
clues-many = Beaucoup
clues-some = Assez
clues-fewest = Le minimum
recipe-needs = Exige
recipe-needs-any = Toute technique
recipe-symmetric = Symétrique
recipe-symmetric-about = Les ancres sont aux mêmes places tête en bas.
recipe-large-patches = Grandes pièces
recipe-large-patches-about = Moins d’ancres, avec de plus grands nombres.
recipe-shapes = Formes
recipe-shapes-about = L’ancre dit si la pièce est carrée, haute ou large.
recipe-numberless = Ancres « ? »
recipe-blocks = Obstacles

## Sharing

share = Partager
file-ready = Votre fichier est prêt
file-downloaded = Cherchez le fichier dans les téléchargements du navigateur.
file-shared = Le fichier est parti là où vous l’avez choisi.
file-cancelled = Le fichier n’a pas été enregistré.
file-failed = Le fichier n’a pas pu être transmis. Réessayez.
file-save = L’enregistrer ou l’envoyer
share-link = Lien
share-private = Cette adresse ne fonctionne que sur cet ordinateur. Pour accueillir d’autres joueurs, lancez Quadrille avec --host 0.0.0.0 et ouvrez l’adresse affichée.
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
backup-unstored = Le stockage de ce navigateur est plein ou bloqué : la fusion n’est pas enregistrée. Elle dure jusqu’à la fermeture de l’onglet. Gardez le fichier.
backup-parted = { $count ->
    [one] Dans une partie, chaque côté avait ses propres coups.
   *[other] Dans { $count } parties, chaque côté avait ses propres coups.
} Le côté le plus avancé est sur la grille, et « { undo } » ramène l’autre.
backup-newer = Cette sauvegarde vient d’un Quadrille plus récent. Mettez l’application à jour et réessayez. Rien n’a été modifié.
backup-damaged = Ce fichier n’est pas une sauvegarde Quadrille, ou il est endommagé. Rien n’a été modifié.

## Notices

notice-no-page = Cette page n’existe pas.
notice-locked = Le niveau { $level } s’ouvre une fois le précédent résolu.
notice-day-closed = Seuls les 30 derniers jours sont ouverts.
durability-title = Protégez votre progression
durability-expiring = Safari l’efface après une semaine sans visite, sauf si Quadrille est sur votre écran d’accueil.
durability-evictable = Ce navigateur peut l’effacer si l’appareil manque de place.
durability-framed = Dans un autre site, Safari ne la garde que jusqu’à sa fermeture.
notice-file-large = Cela dépasse 16 Mo, le maximum que lit l’application.
notice-file-unreadable = Le navigateur n’a pas pu lire ce fichier.
awaited = Un instant
awaited-about = Cet écran s’ouvrira dès son arrivée. Les niveaux, les grilles du jour et les leçons fonctionnent déjà.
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
