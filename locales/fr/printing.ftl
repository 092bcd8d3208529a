## Printing

book-source = Grilles
book-new = Nouvelles
book-pasted = Collées ({ $count })
book-count = Nombre
book-title = Titre
book-per-page = Grilles par page
book-paper = Papier
book-large = Gros caractères
book-large-about = Cases, chiffres et texte plus grands.
book-solutions = Solutions
book-solutions-about = Sur des pages à part, à la fin.
book-make = Créer le PDF
book-making = Création de votre PDF…
book-unreachable = Impossible de créer le PDF sans connexion. Réessayez quand elle sera revenue.
book-kind = Jeu
book-auto = Auto
book-author = Auteur
book-add-chapter = Ajouter un chapitre
book-remove-chapter = Retirer le chapitre { $number }
book-qr = Codes QR
book-qr-about = Chacun ouvre sa grille ici, pour un indice.
book-qr-home = Chacun ouvre sa grille pour un indice, mais seulement sur ce réseau.
book-qr-here = Un téléphone ne peut pas les suivre, car l’appli ne tourne que sur cet ordinateur.
book-progress = Création des grilles : { $done } sur { $total }
book-bound = Pour l’imprimeur
book-bound-about = Prêt à envoyer et à relier, avec page de titre, « Comment jouer » et couverture.
book-nudges = Coups de pouce
book-nudges-about = Par où commencer chaque grille, et son idée la plus difficile.
book-front = Pages de début
book-front-about = Mentions légales ou préface, par exemple. # ouvre une page avec un titre ; *italique*, **gras**.
book-back = Pages de fin
book-spine = Dos
book-spine-about = Auto, ou par ex. 9mm
book-cover = Créer la couverture
book-cover-file = couverture
book-landscape = { $paper } paysage
book-preview = Aperçu
book-preview-new = Le livre aura d’autres grilles du même genre.
book-about-pages = { $pages ->
    [one] Environ { $pages } page
   *[other] Environ { $pages } pages
}
book-pages = { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
}
