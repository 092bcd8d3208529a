together-title = Resolver en equipo
together-menu-about = Invita a otros a este tablero, en vivo
together-menu-no-rooms = Requiere un servidor de salas, como «quadrille serve»
together-move = Seguir en otro dispositivo
together-join = Entrar en una sala
together-join-about = Resolver un tablero en equipo
