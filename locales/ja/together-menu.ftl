together-title = みんなで解く
together-menu-about = 友だちを招いて、同時に解きます
together-menu-no-rooms = 「quadrille serve」などのルーム用サーバーが必要です
together-move = 別の端末で続ける
together-join = ルームに参加
together-join-about = 1つの盤面をみんなで解く
