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
book-done = Le PDF est dans vos téléchargements.
book-unreachable = Impossible de créer le PDF sans connexion. Réessayez quand elle sera revenue.
