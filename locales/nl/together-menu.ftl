together-title = Samen oplossen
together-menu-about = Nodig anderen uit op dit bord, live
together-menu-no-rooms = Vraagt een server voor kamers, zoals ‘quadrille serve’
together-move = Verder op een ander apparaat
together-join = Meedoen in een kamer
together-join-about = Los samen één bord op
