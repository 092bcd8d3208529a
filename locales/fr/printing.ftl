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
book-bound = Pour la reliure
book-bound-about = Laisse de la place au dos, pour une impression recto verso.
book-qr = Codes QR
book-qr-about = Chacun ouvre sa grille ici, pour un indice.
book-qr-home = Chacun ouvre sa grille pour un indice, mais seulement sur ce réseau.
book-qr-here = Un téléphone ne peut pas les suivre, car l’appli ne tourne que sur cet ordinateur.
book-progress = Création des grilles : { $done } sur { $total }
