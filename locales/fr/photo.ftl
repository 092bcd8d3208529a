## Taking a photo

photo-take = Prendre une photo
photo-retake = Autre photo
photo-about = D’un Futoshiki, d’un Kakuro ou d’un Shikaku, avec toute la grille dans le cadre. Vous pouvez aussi choisir, coller ou déposer une image ou un PDF.
photo-reading = Lecture de l’image…
photo-retry = Réessayer
photo-refused-heic = Ce navigateur n’ouvre pas les images HEIC. Faites-en une capture d’écran, ou enregistrez-la en JPEG.
photo-refused-pdf = Ce PDF est endommagé, ou trop lourd à afficher. Faites une capture d’écran de la grille, puis choisissez-la.
photo-refused-slow = Ce PDF est trop long à afficher. Faites une capture d’écran de la grille, puis choisissez-la.
photo-refused-large = Ce fichier dépasse 50 Mo. Faites une capture d’écran de la grille, puis choisissez-la.
photo-refused-damaged = Cette image est endommagée, ou ce navigateur ne peut pas l’ouvrir. Faites-en une capture d’écran, ou enregistrez-la en JPEG ou en PNG.
photo-refused-unknown = Ce fichier n’est ni une image, ni un PDF, ni du texte. Faites une capture d’écran de la grille, puis choisissez-la.
photo-refused-unreachable = Le lecteur d’images n’a pas répondu. Vérifiez votre connexion.
photo-gone = La photo n’est plus dans cet onglet.

## Marking the grid

photo-corners = Délimiter la grille
photo-corners-advice = Faites glisser les quatre anneaux sur les coins de la grille.
photo-corner = Coin
photo-corners-read = Lire cette grille
photo-wrong-grid = Mauvaise grille ? Marquez ses coins
photo-pages = Choisir une page
photo-pages-advice = Touchez la page où se trouve votre grille.
photo-page = Page
photo-more-pages = Plus de pages
photo-puzzles = Choisir une grille
photo-puzzles-advice = Touchez la grille que vous voulez.
photo-puzzle = Grille
photo-not-marked = La vôtre n’est pas marquée ? Marquez ses coins

## Checking the reading

photo-show = Afficher la photo
photo-straightened = La photo, redressée
photo-crop = { $cell } sur la photo
photo-advice = Comme sur la photo ? Sinon, corrigez.
photo-unread = Un chiffre ici ? Si oui, saisissez-le.
photo-doubts-left = { $count ->
    [one] { $count } case à vérifier
   *[other] { $count } cases à vérifier
}
photo-cell-doubtful = à vérifier
photo-confirm = C’est bon
photo-next = Suivante
photo-pen = { $count ->
    [one] Garder ce que vous avez écrit
   *[other] Garder vos { $count } réponses
}
photo-digit-sorts = Les chiffres en gras sont imprimés, les autres de vous ? Sinon, touchez-en un.
photo-position = Votre partie en pause reprend les réponses de cette photo. Annuler rétablit les précédentes.
