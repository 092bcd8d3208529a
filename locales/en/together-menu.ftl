# The ways into a room, which the starter shows too.
together-title = Solve together
together-menu-about = Invite others to this board, live
together-menu-no-rooms = Needs a server for rooms, such as “quadrille serve”
together-move = Continue on another device
together-join = Join a room
together-join-about = Solve one board together
