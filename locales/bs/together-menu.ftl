together-title = Riješite zajedno
together-menu-about = Pozovi druge na ovu ploču, uživo
together-menu-no-rooms = Potreban je server za sobe, kao „quadrille serve“
together-move = Nastavi na drugom uređaju
together-join = Uđi u sobu
together-join-about = Riješite jednu ploču zajedno
