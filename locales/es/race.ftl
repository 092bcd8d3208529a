race-pitch = Sale una suma. Encuentra antes que nadie una línea de fichas que la dé.
race-bots = Contra bots
race-bots-about = Tres niveles, o en solitario
race-device = En un dispositivo
race-device-about = Hasta seis en torno a esta pantalla
race-open = Abrir una sala
race-open-about = Tus amigos entran desde sus pantallas
race-lesson = Hacer la lección
race-lesson-about = Seis cartas, dos minutos
race-learn = Reglas y consejos
race-learn-about = Con preguntas frecuentes
race-continue = Continuar
race-code-label = ¿Tienes un código de sala?
race-code-wrong = Un código de sala tiene seis letras, sin vocales.
race-join = Entrar
race-no-rooms = Este sitio no tiene servidor de salas.
race-count-opponents = Rivales
race-count-people = Personas
race-count-bots = Bots
race-strength = Nivel de los bots
race-easy-about = Es lento, pasa por alto casi todas las líneas y a veces suma mal.
race-medium-about = Encuentra las líneas sencillas y sabe algún truco.
race-hard-about = Es rápido, ve todas las líneas y no malgasta cartas.
race-clock = Reloj
race-clock-standard = Normal
race-clock-slow = Lento
race-clock-off = Sin reloj
race-clock-about = { $seconds } segundos para mostrar una línea, y { $more } más por cada carta jugada.
race-clock-off-about = Sin límite de tiempo para mostrar una línea.
race-start = Empezar
race-replaces = Esto sustituye tu partida sin terminar.
race-player = Jugador { $number }
race-you = Tú
race-bot = Bot

race-room = Sala { $code }
race-door-open = Tendrás un enlace, un código y un QR para invitar hasta a cinco personas.
race-door-join = Te invitan a una partida de Carrera Kakuro.
race-door-playing = Hay una partida en curso. Puedes mirarla mientras esperas asiento en la siguiente.
race-door-full = Los seis asientos están ocupados. Puedes mirar mientras esperas uno.
race-name = Tu nombre
race-sit = Sentarse
race-watch = Solo mirar
race-stand = Dejar el asiento
race-code = Código de sala
race-invite = Invitar
race-invitation = Juega conmigo a Carrera Kakuro en la sala { $code }.
race-seats = Asientos
race-free-seat = Asiento libre
race-host = Anfitrión
race-remove = Quitar a { $name }
race-add-bot = Añadir un bot
race-watchers = { $count ->
    [one] { $count } persona está mirando.
   *[other] { $count } personas están mirando.
}
race-waiting = Esperando a que { $name } empiece
race-watching = Estás mirando.
race-ask-for-seat = Jugar la siguiente
race-seat-promised = Estás mirando, y tendrás asiento en la siguiente partida.
race-in-queue = Los seis asientos están ocupados. Tienes el número { $place } en la lista de espera.
race-removed = El anfitrión te quitó el asiento.
race-seat-lost = Perdiste el asiento mientras no estabas.
race-no-host = La sala no tiene anfitrión: siéntate y lo serás tú.
race-queue = { $count ->
    [one] { $names } espera asiento.
   *[other] { $names } esperan asiento.
}
race-queue-long = Esperan asiento: { $count }.
race-queue-count = { $count } en espera
race-make-room = Quita un bot o a un jugador para que entre alguien.
race-waiting-for = Esperando a { $names }.
race-hurry = No esperar
race-last-chance-for = Últimos segundos para { $names }.
race-anyone-there = ¿Hay alguien?
race-host-asked = Si { $name } no responde, la sala cambiará de anfitrión.
race-asked = ¿Sigues ahí? Te están esperando.
race-hurried = Los demás están a punto de seguir sin ti.
race-idle = Figuras como ausente.
race-here = Aquí estoy
race-awaiting-return = Esperando a que vuelva { $name }.
race-deserted = No hay ningún jugador
race-deserted-about = Espéralos, o termina esta partida con «Nueva partida».
race-connecting = Conectando con la sala
race-unreachable = No hay conexión con el servidor de la sala. Seguimos intentándolo.
race-reconnecting = Reconectando…
race-tap-waits = Tu jugada se enviará.
race-tap-late = Tu jugada llegó tarde a la sala.
race-tap-unanswered = No se pudo conectar con la sala. Inténtalo de nuevo.
race-retry = Reintentar
race-closed-no-such-room = No hay ninguna sala con este código. Revísalo; además, las salas se cierran tras un día sin jugar.
race-closed-bad-name = Escribe un nombre de 1 a 20 caracteres.
race-closed-bad-message = La sala no entendió a esta aplicación. Recarga la página.
race-closed-version = Esta aplicación y el servidor de la sala tienen versiones distintas. Recarga la página.
race-closed-too-many-attempts = Se han probado demasiados códigos erróneos desde tu red. Espera un minuto.
race-closed-too-many-rooms = Ahora no se pueden abrir más salas. Inténtalo más tarde.
race-closed-room-full = Esta sala está llena.
race-closed-replaced = Tu asiento está abierto en otras ventanas.

race-round = Ronda { $round }
race-board = Fichas
race-sum-card = Carta de suma
race-misses = Rondas nulas: { $count } de { $most }
race-misses-listed = { $misses } ({ $sums })
race-seat = { $name }: { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}, { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
race-calling = canta
race-passed = pasa
race-out = fuera en esta ronda
race-away = Ausente
race-winner = gana
race-cell-silver = { $digit }
race-cell-red = { $digit }, roja
race-cell-corner = Esquina
race-cell-sum = { $sum } { way-name }
race-cell-top = sobre la columna { $col }
race-cell-left = antes de la fila { $row }
race-cell-place = { $place }
race-hand = Tus cartas
race-field = Tope
race-swap = Trueque
race-change = Cambio
race-twin = Doble
race-field-count = { $count ->
    [one] { $count } tope
   *[other] { $count } topes
}
race-swap-count = { $count ->
    [one] { $count } trueque
   *[other] { $count } trueques
}
race-change-count = { $count ->
    [one] { $count } cambio
   *[other] { $count } cambios
}
race-twin-count = { $count ->
    [one] { $count } doble
   *[other] { $count } dobles
}
race-call = ¡Kakuro!
race-pass = Paso
race-all-pass = Nadie ve una línea
race-next = Otra carta
race-show = Mostrar línea
race-lay-and-show = Jugar y mostrar
race-show-anyway = Mostrar aun así
race-give-up = Me rindo
race-take-back = Retirar
race-pause = Pausa
race-paused = En pausa
race-resume = Seguir
race-keys = K canta y muestra, P pasa, N saca otra carta. Las flechas mueven; Enter marca cada extremo de la línea. F, S, C y T eligen tope, trueque, cambio y doble.
race-keys-shared = Del 1 al 6 cantan, o pasan con Mayús. Las flechas mueven; Enter marca cada extremo de la línea; K la muestra. F, S, C y T eligen tope, trueque, cambio y doble.
race-keys-read = Con un lector de pantalla, X lee la fila, Y la columna, I los puntos y tus cartas, y L lo que está pasando.

race-get-ready = Atención
race-get-ready-about = Ya viene la primera carta de suma.
race-find = Busca la suma { $sum }
race-tap-to-call = Toca tu nombre para cantar.
race-you-are-out = Quedas fuera en esta ronda
race-you-passed = Pasaste, pero aún puedes cantar.
race-last-seconds = La mitad ya acabó: última oportunidad.
race-seconds-left = { $seconds ->
    [one] Queda { $seconds } segundo
   *[other] Quedan { $seconds } segundos
}
race-wrong-call = { $name }: { $fault }.
race-has-floor = { $name }: «¡Kakuro!»
race-your-floor = Muestra tu línea
race-drag = Arrastra por sus fichas.
race-other-end = Ahora elige el otro extremo.
race-field-first = Elige qué ficha tapar.
race-swap-first = Elige una ficha para el trueque.
race-swap-second = Elige la otra ficha del trueque.
race-change-first = Elige qué ficha cambiar.
race-change-second = Elige su nueva cifra.
race-twin-first = Elige una de las dos fichas iguales.
race-offer-needs = Requiere { $cards }.
race-offer-problem = Aún no: { $fault }.
race-offer-red = una ficha roja no puede ser tope
race-offer-no-cards = te faltan cartas para sus topes
race-fault-no-field = la línea no empieza en un tope
race-fault-arrow-taken = esa flecha está ocupada
race-fault-too-short = una línea necesita dos fichas
race-fault-repeats = el { $digit } se repite
race-fault-total = la línea suma { $total }
race-fault-time-up = se agotó el tiempo
race-fault-gave-up = no se mostró ninguna línea
race-scores = { $name }: +{ $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
race-row-from = Desde { $place }, en { way-name }
race-miss-odd = Ronda nula: todos roban carta
race-miss-even = Ronda nula
race-missed = Se podía hacer { $row }.
race-missed-with = Se podía hacer { $row }, con { $cards }.
race-missed-none = Con tus cartas no había línea.
race-call-first = Canta «¡Kakuro!» antes de arrastrar.
race-back-chosen = Tus topes gastan ahora primero las cartas «{ $card }».
race-back-any = Tus topes gastan tu carta más repetida. Canta «¡Kakuro!» para jugar uno.
race-refused-floor-taken = Alguien se te adelantó.
race-refused-no-card = No tienes esa carta.
race-refused-not-silver = Las cartas solo actúan sobre fichas plateadas.
race-refused-no-effect = Eso no cambiaría nada.
race-refused-too-late = Ya es tarde para retirar esa carta.
race-refused-no-room = Los seis asientos están ocupados.

race-you-win = ¡Ganaste!
race-last-miss = Esa era la última carta.
race-wins = Gana { $name }
race-tie = Empate: { $names }
race-alone = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} en solitario
race-rows = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
race-result = Resultado
race-see-board = Ver el tablero
race-see-missed = Ver la línea que había
race-rematch = Revancha
race-rematch-waiting = Esperando a los demás
race-rematch-asked = { $count ->
    [one] { $count } jugador quiere la revancha.
   *[other] { $count } jugadores quieren la revancha.
}
race-change-seats = Cambiar asientos
race-new-game = Nueva partida

race-lesson-step = Carta { $step } de { $steps }
race-lesson-1 = La carta dice 12, y 3+8+1 está entre dos topes oscuros. Canta «¡Kakuro!» y arrastra por esas fichas.
race-lesson-1-done = Las fichas se vuelven rojas, y cada una es un punto. La carta de suma va en la flecha donde empieza la línea.
race-lesson-2 = 2+8+5 da 15, bajando por una ficha roja. Le falta un tope al final: canta y arrastra, y se te ofrecerá una carta.
race-lesson-2-done = El dorso de cualquier carta es un tope. Las fichas rojas suman, pero solo puntúan las que tú vuelves rojas.
race-lesson-3 = A 3+1+8 le falta uno para 13. Canta, elige «Cambio» y convierte el 1 en 2. Luego arrastra por la línea.
race-lesson-3-done = La ficha cambiada conserva su nueva cifra. En una partida, cada carta que juegas añade 4 segundos.
race-lesson-4 = A 6+5 le faltan tres para 14. Canta, elige «Trueque» y toca el 6 y el 9 de encima. Luego arrastra por la línea.
race-lesson-4-done = Un trueque intercambia dos fichas plateadas cualesquiera, por lejos que estén.
race-lesson-5 = 7+7+4+9 da 27, pero no se pueden repetir cifras. Un doble permite una pareja: canta y arrastra, y se te ofrecerá.
race-lesson-5-done = Era tu última carta. Las líneas que empiezan o acaban en un tope ya puesto ahorran cartas.
race-lesson-6 = Sin cartas, aquí nada suma 35. Dilo con «Paso».
race-lesson-6-done = Es una ronda nula. Si la suma era impar, todos roban carta. A la tercera nula acaba la partida. Gana quien tenga más puntos.
race-lesson-there = Sí hay línea: mira las fichas marcadas.
race-lesson-again = En una partida quedarías fuera en esta ronda: { $fault }. Inténtalo de nuevo.
race-lesson-play = Jugar una partida

race-rules = Reglas
race-rule-1 = Se destapa una carta de suma y todos buscan a la vez. Quien cante primero «¡Kakuro!» puede jugar cartas y debe mostrar una línea.
race-rule-2 = Una línea va en horizontal o en vertical, desde un tope con la flecha libre hasta el siguiente tope o el borde. Tiene al menos dos fichas, no repite cifras y suma lo que dice la carta.
race-rule-3 = Las fichas plateadas de la línea se vuelven rojas y dan un punto cada una. Las rojas siguen contando en las líneas que las cruzan.
race-rule-4 = Quien canta tiene 6 segundos, y 4 más por cada carta jugada, hasta un máximo de 20. Si muestra una línea errónea, o ninguna, recupera sus cartas y queda fuera en esa ronda.
race-rule-5 = Si nadie ve una línea, la ronda es nula; si la suma es impar, todos roban una carta. Cuando ha pasado la mitad de los jugadores, el resto tiene 30 segundos.
race-rule-6 = La partida acaba a la tercera ronda nula. Gana quien tenga más puntos.
race-cards = Cartas de acción
race-cards-about = Las cartas solo actúan sobre fichas plateadas, y cada una se usa una vez.
race-field-about = El dorso de cualquier carta. Tapa una ficha para siempre, y ahí pueden empezar o acabar líneas.
race-swap-about = Intercambia dos fichas plateadas cualesquiera.
race-change-about = Da a una ficha otra cifra, para siempre.
race-twin-about = Permite una pareja de cifras iguales, solo en esta línea.
race-tips = Consejos
race-tip-1 = Busca primero y canta después. El reloj da para mostrar una línea, no para encontrarla.
race-tip-2 = Mira primero junto a los bordes y los topes: esas líneas requieren una carta o ninguna.
race-tip-3 = Las cartas se acaban antes que las fichas. Más vale una línea larga por una carta que una corta por dos.
race-tip-4 = Con una suma grande, cuenta lo que falta: del 1 al 9 suman 45, así que ocho fichas distintas suman 38 si les falta el 7.
race-questions = Preguntas frecuentes
race-question-1 = ¿Puedo jugar sin arrastrar?
race-answer-1 = Sí. Después de cantar, toca un extremo de la línea y luego el otro. Con teclado, K canta, las flechas mueven y Enter marca cada extremo. Si necesitas más tiempo, elige el reloj lento o juega sin reloj.
race-question-2 = ¿Qué carta se gasta en un tope?
race-answer-2 = Una del tipo del que más tengas. Para gastar antes otro tipo, tócalo en tu mano antes de cantar.
race-question-3 = ¿Y si pierdo la conexión?
race-answer-3 = Vuelves al mismo asiento, incluso tras recargar. A los 15 segundos de ausencia se considera que pasas, para que los demás puedan seguir.
race-question-4 = ¿Los bots hacen trampa?
race-answer-4 = No. Ven el tablero y sus propias cartas, nunca las tuyas ni el mazo, y tardan en buscar, como las personas.
race-question-5 = ¿Son las reglas del juego de mesa?
race-answer-5 = El juego se basa en «Kakuro – Das Spiel», de 2007. Los relojes, la mezcla de fichas y cartas y algunos detalles de la puntuación son reglas de la casa.
race-question-6 = ¿Y si alguien hace esperar a todos?
race-answer-6 = Pulsa «No esperar», o W. Tendrá 30 segundos, y luego figurará como ausente hasta que vuelva. Si solo siguen buscando los bots, la partida se adelanta.
