together-title = Résoudre ensemble
together-menu-about = Invitez d’autres personnes sur cette grille, en direct
together-menu-no-rooms = Demande un serveur de salons, comme « quadrille serve »
together-move = Continuer sur un autre appareil
together-join = Rejoindre un salon
together-join-about = Résolvez une grille ensemble
