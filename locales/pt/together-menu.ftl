together-title = Resolver em grupo
together-menu-about = Convide outras pessoas para este tabuleiro, ao vivo
together-menu-no-rooms = Precisa de um servidor de salas, como “quadrille serve”
together-move = Continuar em outro aparelho
together-join = Entrar em uma sala
together-join-about = Resolvam um tabuleiro em grupo
