## The pages of the techniques

practice-list = Techniques
practice-list-about = Chacune a son exemple commenté, et des grilles pour s’y entraîner.
practice-example = Exemple : { $technique }
practice-start = S’entraîner
practice-none = aucune grille n’a été trouvée pour cette technique ; réessayez
