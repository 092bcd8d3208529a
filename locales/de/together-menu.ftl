together-title = Gemeinsam lösen
together-menu-about = Andere live zu diesem Rätsel einladen
together-menu-no-rooms = Braucht einen Server für Räume, etwa „quadrille serve“
together-move = Auf anderem Gerät fortsetzen
together-join = Raum beitreten
together-join-about = Ein Rätsel gemeinsam lösen
