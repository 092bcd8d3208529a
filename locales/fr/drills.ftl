## The course of techniques, and its drills

course = Parcours
course-about = Une technique à la fois, de la plus simple à la plus difficile : un exemple, puis des exercices d’un seul coup.
course-unaided = { $count } sans aide
course-aided = Fait avec de l’aide
drill-example = Exemple
drill-start = S’entraîner
drill-next = Un autre
drill-following = Technique suivante
drill-none = aucune position n’a été trouvée pour cette technique ; réessayez
drill-task-notes = Rayez les notes que cette idée exclut
drill-task-digit = Écrivez un chiffre grâce à cette idée
drill-task-patch = Posez une pièce grâce à cette idée
drill-nudge = Regardez ce qui est marqué. Un autre indice montre le raisonnement.
drill-look-at = Regardez { $cell }.
drill-begun = Oui. Le même raisonnement en raye d’autres.
drill-found = C’est bien l’idée
drill-other-idea = C’est juste, mais nous ne voyons pas de chemin court par cette idée. Essayez ailleurs.
drill-wrong-move = Cela ne correspond pas à la solution. Regardez encore.
drill-wrong-note = Cette note doit rester. Regardez encore.
drill-placed = Ce qui était sur la grille y reste.
