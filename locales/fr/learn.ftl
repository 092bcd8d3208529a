learn-rules = Règles
learn-controls = Commandes
learn-tips = Conseils
learn-questions = Questions fréquentes
learn-origin = D’où vient ce jeu
learn-controls-digits = Appuyez sur une case, puis sur une touche. La même touche efface ensuite le chiffre. Avec les Notes activées, les touches notent de petits chiffres. Sur une grande grille, faites glisser pour vous déplacer et pincez pour zoomer.
learn-controls-patches = Glissez depuis une ancre ou un coin pour tracer une pièce, ou touchez un coin puis l’autre. Si l’ancre est au milieu, glissez jusqu’à un bout, puis repassez par l’ancre jusqu’à l’autre. Glissez depuis l’intérieur d’une pièce pour l’étirer, et touchez-la pour la retirer. Déplacez et zoomez une grande grille à deux doigts.

learn-any-question-1 = Faut-il parfois deviner ?
learn-any-answer-1 = Non. Chaque grille créée ici a une seule solution, et le raisonnement suffit à la trouver. Si vous ne voyez pas comment avancer, un indice vous le montre.
learn-any-question-2 = Combien coûte un indice ?
learn-any-answer-2 = Rien. Les indices sont illimités. Un indice montre pourquoi un coup est juste et vous laisse le jouer. Le résultat indique combien vous en avez pris.
learn-any-question-3 = Et si je manque un jour ?
learn-any-answer-3 = Rien n’est perdu. Les grilles des 30 derniers jours restent ouvertes, et une partie commencée vous attend aussi longtemps que vous voulez.
lesson-intro = Avant de commencer
lesson-notes-only = Cette étape porte sur les notes. Activez d’abord les Notes.
lesson-erase-first = Effacez d’abord le chiffre de la case entourée.

## Futoshiki

learn-futoshiki-rule-1 = Remplissez la grille pour que chaque ligne et chaque colonne contienne une fois chaque chiffre : de 1 à 4 en 4×4, de 1 à 5 en 5×5, et ainsi de suite.
learn-futoshiki-rule-2 = Un signe entre deux cases pointe vers le plus petit chiffre.
learn-futoshiki-rule-3 = Les chiffres en gras sont donnés et ne changent pas.
learn-futoshiki-tip-1 = Prenez une chaîne de signes par les deux bouts. Une chaîne aussi longue que la grille est entièrement déterminée.
learn-futoshiki-tip-2 = Le petit nombre sur une touche renseigne sur la solution : il dit combien de fois ce chiffre reste à placer.
learn-futoshiki-tip-3 = Une case remplie limite aussitôt sa voisine de l’autre côté d’un signe.
learn-futoshiki-tip-4 = Sur les grandes grilles, prenez des notes tôt.
learn-futoshiki-tip-5 = Cherchez où peut aller le 1 dans une ligne : jamais du côté ouvert d’un signe. Le plus grand chiffre n’est jamais à la pointe d’un signe.
learn-futoshiki-question-1 = Deux chiffres séparés par un signe se suivent-ils forcément ?
learn-futoshiki-answer-1 = Non. Le signe dit seulement lequel est le plus petit. Sans signe, ce peut être l’un ou l’autre.
learn-futoshiki-question-2 = Y a-t-il des régions, comme au Sudoku ?
learn-futoshiki-answer-2 = Non. Seuls comptent les lignes, les colonnes et les signes.
learn-futoshiki-question-3 = Pourquoi n’y a-t-il ni facile ni difficile ?
learn-futoshiki-answer-3 = Les quatre mêmes techniques résolvent toutes les grilles. Une grille est plus dure si elle est plus grande, ou si elle a moins de signes et de chiffres donnés.

lesson-futoshiki-1 = Chaque ligne et chaque colonne contient 1 à 4 une fois. Un signe pointe vers le plus petit : la ligne du haut ne fait que monter, donc 1, 2, 3, 4. Touchez chaque case entourée, puis son chiffre.
lesson-futoshiki-2 = Une case remplie limite aussitôt sa voisine. Seul 1 est plus petit que le 2, et seul 4 est plus grand que le 3. Écrivez-les.
lesson-futoshiki-3 = Le petit nombre sur chaque touche compte ce qui reste : un seul 1. Il ne manque qu’à la dernière ligne et à la dernière colonne : écrivez-le à leur croisement.
lesson-futoshiki-4 = Il manque 2 et 3 à la deuxième ligne. Activez les Notes et notez-les dans la case entourée. Sur une grande grille, notez tôt.
lesson-futoshiki-5 = En panne ? Un indice est gratuit et montre tout le raisonnement. Appuyez sur Indice.
lesson-futoshiki-6 = Terminez la grille : chaque chiffre une fois par ligne et par colonne.

## Kakuro

learn-kakuro-rule-1 = Placez un chiffre de 1 à 9 dans chaque case blanche.
learn-kakuro-rule-2 = Chaque bloc de cases blanches fait la somme qui le précède. Dans une case coupée en deux, le haut vaut pour le bloc horizontal, le bas pour le bloc vertical.
learn-kakuro-rule-3 = Aucun chiffre ne se répète dans un bloc.
learn-kakuro-tip-1 = Commencez par les blocs courts aux sommes très petites ou très grandes. Ils ont peu de combinaisons : 3 en deux cases, c’est toujours 1+2, et 17, c’est 8+9.
learn-kakuro-tip-2 = Au croisement de deux blocs, la case commune reçoit un chiffre qui convient aux deux. Souvent, il n’y en a qu’un.
learn-kakuro-tip-3 = Après chaque chiffre, regardez ce qui manque encore à ses deux blocs. Le reste d’un bloc est un bloc plus court.
learn-kakuro-tip-4 = Dès que vous savez qu’une combinaison est impossible, touchez-la sous la grille pour la barrer.
learn-kakuro-question-1 = Un chiffre peut-il figurer deux fois sur une ligne ?
learn-kakuro-answer-1 = Oui, si une case noire sépare les deux. La répétition n’est interdite que dans un bloc.
learn-kakuro-question-2 = Faut-il connaître les combinaisons par cœur ?
learn-kakuro-answer-2 = Non. Elles s’affichent sous la grille pour la case choisie. Les plus courantes se retiennent toutes seules.
learn-kakuro-question-3 = Que signifient les difficultés ?
learn-kakuro-answer-3 = Facile se joue sans notes. Moyen demande des notes pour écarter des combinaisons. Difficile demande en plus de voir comment ranger les chiffres dans un bloc.
learn-kakuro-origin = Le jeu est apparu dans des recueils américains de mots croisés des années 1960, et Nikoli a publié son premier livre de Kakuro au Japon en 1986. Il est arrivé en Europe en 2004 et 2005.
lesson-kakuro-intro = Un bloc est une suite de cases blanches, comme les deux surlignées. Le nombre dans la case sombre qui le précède est leur somme : en haut à droite pour l’horizontal, en bas à gauche pour le vertical. Un bloc prend des chiffres de 1 à 9, sans doublon. Touchez la case entourée.

lesson-kakuro-1 = Le panneau ci-dessous donne les combinaisons des deux blocs de votre case. À droite, le 4 horizontal est 1+3 et le 3 vertical 1+2 : leur case commune vaut 1. Écrivez-le, puis complétez les deux blocs.
lesson-kakuro-2 = Ce 2 est dans le 10 horizontal, qui n’en veut pas d’autre. L’autre 3 vertical a donc son 1 en haut et son 2 dessous, ce qui règle le 3 horizontal du bas.
lesson-kakuro-3 = Il manque 7 au 10 horizontal : seul 3+4 évite un doublon. Le 10 vertical a déjà un 3 et prend le 4. Placez-les, puis finissez le vertical.
lesson-kakuro-4 = Le 14 vertical est 5+9 ou 6+8, et seul le 5 va dans le 6 horizontal. Vous pouvez toucher 6+8 dans le panneau pour le barrer. Écrivez le 5, puis complétez les deux blocs.
lesson-kakuro-5 = Le 5 horizontal est 1+4 ou 2+3. Le 11 vertical a 1 et 3, reste 2+5 : seul le 2 va aux deux. Écrivez-le à gauche et finissez l’horizontal.
lesson-kakuro-6 = Les sommes verticales, 11 et 4, donnent les deux dernières cases.

## Shikaku

learn-shikaku-rule-1 = Découpez la grille en rectangles, les pièces, qui couvrent toutes les cases libres sans se chevaucher.
learn-shikaku-rule-2 = Chaque pièce contient exactement une ancre. Le nombre de l’ancre est l’aire de la pièce.
learn-shikaku-rule-3 = Une ancre carrée, haute ou large donne la forme de la pièce. Une ancre ronde laisse la forme libre.
learn-shikaku-rule-4 = Avec un « ? », c’est à vous de trouver l’aire. La forme reste imposée.
learn-shikaku-rule-5 = Aucune pièce ne couvre les obstacles, ces cases sombres et hachurées.
learn-shikaku-tip-1 = Commencez par les grands nombres, et par 5 et 7 : ils ont peu de placements possibles.
learn-shikaku-tip-2 = Regardez les coins. Si une seule ancre peut atteindre une case, cette case est dans sa pièce.
learn-shikaku-tip-3 = Les cases qu’une ancre couvre dans toutes ses positions sont fermées aux autres.
learn-shikaku-tip-4 = Gardez un « ? » pour la fin. Ses voisines dessineront sa pièce.
learn-shikaku-question-1 = L’ancre doit-elle être dans un coin de sa pièce ?
learn-shikaku-answer-1 = Non. Elle peut être n’importe où dedans.
learn-shikaku-question-2 = Pourquoi ma pièce est-elle en pointillé ?
learn-shikaku-answer-2 = Son aire ou sa forme ne correspond pas encore à son ancre. Étirez-la, ou touchez-la pour la retirer.
learn-shikaku-question-3 = Une pièce carrée compte-t-elle comme haute ou large ?
learn-shikaku-answer-3 = Non. Haute veut dire plus haute que large, et large, plus large que haute.

lesson-shikaku-1 = Chaque ancre a son rectangle, et son nombre en est l’aire. Cinq cases sont forcément alignées, et seule la ligne du haut a la place. Glissez du 5 jusqu’à l’autre bout.
lesson-shikaku-2 = Une ancre carrée veut une pièce carrée ; une ronde laisse la forme libre. Ce 4 fait donc deux sur deux. Tracez-le.
lesson-shikaku-3 = Seul le 3 atteint encore le coin en bas à gauche, et aucune pièce ne couvre un obstacle sombre. Glissez de ce coin sur trois cases.
lesson-shikaku-4 = L’ancre « ? » cache son aire, mais elle est haute. Toute case libre doit être couverte : tracez ce qui reste.
