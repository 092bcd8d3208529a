## Kakuro Race: ways to play

race-pitch = A sum is turned. Be the first to spot a row of tiles that makes it.
race-bots = Against bots
race-bots-about = Three strengths, or on your own
race-device = On one device
race-device-about = Up to six around this screen
race-open = Open a room
race-open-about = Friends join on their own screens
race-lesson = Take the lesson
race-lesson-about = Six cards, two minutes
race-learn = Rules and tips
race-learn-about = With common questions
race-continue = Continue
race-code-label = Have a room code?
race-code-wrong = A room code is six letters, with no vowels.
race-join = Join
race-no-rooms = This site has no server for rooms.
race-count-opponents = Opponents
race-count-people = People
race-count-bots = Bots
race-strength = Bots’ strength
race-easy-about = Slow, overlooks most rows, and sometimes adds up wrongly.
race-medium-about = Finds the plain rows, and knows a trick or two.
race-hard-about = Quick, sees every row, and wastes no card.
race-clock = Clock
race-clock-standard = Standard
race-clock-slow = Slow
race-clock-off = None
race-clock-about = { $seconds } seconds to show a row, and { $more } more for each card played.
race-clock-off-about = No time limit on showing a row.
race-start = Start
race-replaces = This replaces your unfinished game.
race-player = Player { $number }
race-you = You
race-bot = Bot

## Rooms

race-room = Room { $code }
race-door-open = You will get a link, a code and a QR code for up to five others.
race-door-join = You are invited to a game of Kakuro Race.
race-door-playing = A game is under way. You can watch it while you wait for a seat in the next one.
race-door-full = All six seats are taken. You can watch while you wait for one.
race-name = Your name
race-sit = Take a seat
race-watch = Just watch
race-stand = Give up your seat
race-code = Room code
race-invite = Invite
race-invitation = Play Kakuro Race with me in room { $code }.
race-seats = Seats
race-free-seat = Free seat
race-host = Host
race-remove = Remove { $name }
race-add-bot = Add a bot
race-watchers = { $count ->
    [one] { $count } person is watching.
   *[other] { $count } people are watching.
}
race-waiting = Waiting for { $name } to start
race-watching = You are watching.
race-ask-for-seat = Play the next game
race-seat-promised = You are watching, and will have a seat in the next game.
race-in-queue = All six seats are taken. You are number { $place } in the queue.
race-removed = The host has removed you from your seat.
race-seat-lost = You lost your seat while you were away.
race-no-host = The room has no host: take a seat to become it.
race-queue = { $count ->
    [one] { $names } is waiting for a seat.
   *[other] { $names } are waiting for a seat.
}
race-queue-long = Waiting for a seat: { $count }.
race-queue-count = { $count } waiting
race-make-room = Remove a bot or a player to let someone in.
race-waiting-for = Waiting for { $names }.
race-hurry = Don’t wait
race-last-chance-for = Last seconds for { $names }.
race-anyone-there = Anyone there?
race-host-asked = If { $name } does not answer, someone else becomes host.
race-asked = Still there? Others are waiting.
race-hurried = The others are about to go on without you.
race-idle = You count as away.
race-here = I’m here
race-awaiting-return = Waiting for { $name } to come back.
race-deserted = No player is here
race-deserted-about = Wait for them, or end this game with “New game”.
race-connecting = Connecting to the room
race-unreachable = The room’s server cannot be reached. Still trying.
race-reconnecting = Reconnecting…
race-tap-waits = Your tap will be sent.
race-tap-late = Your tap reached the room too late.
race-tap-unanswered = The room could not be reached. Try that again.
race-retry = Try again
race-closed-no-such-room = There is no room with this code. Check it; a room also closes after a day without play.
race-closed-bad-name = Enter a name of 1 to 20 characters.
race-closed-bad-message = The room did not understand this app. Reload the page.
race-closed-version = This app and the room’s server are different versions. Reload the page.
race-closed-too-many-attempts = Too many wrong codes have been tried from your network. Wait a minute.
race-closed-too-many-rooms = No more rooms can be opened just now. Try again later.
race-closed-room-full = This room is full.
race-closed-replaced = Your seat is open in other windows.

## The game

race-round = Round { $round }
race-board = Tiles
race-sum-card = Sum card
race-misses = Misses: { $count } of { $most }
race-misses-listed = { $misses } ({ $sums })
race-seat = { $name }: { $points ->
    [one] { $points } point
   *[other] { $points } points
}, { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
race-calling = calling
race-passed = passed
race-out = out for this card
race-away = Away
race-winner = winner
race-cell-silver = { $digit }
race-cell-red = { $digit }, red
race-cell-corner = Corner
race-cell-sum = { $sum } { way-name }
race-cell-top = above column { $col }
race-cell-left = before row { $row }
race-cell-place = { $place }
race-hand = Your cards
race-field = Field
race-swap = Swap
race-change = Change
race-twin = Twin
race-field-count = { $count ->
    [one] { $count } field
   *[other] { $count } fields
}
race-swap-count = { $count ->
    [one] { $count } swap
   *[other] { $count } swaps
}
race-change-count = { $count ->
    [one] { $count } change
   *[other] { $count } changes
}
race-twin-count = { $count ->
    [one] { $count } twin
   *[other] { $count } twins
}
race-call = Kakuro!
race-pass = No row
race-all-pass = Nobody sees a row
race-next = Next card
race-show = Show the row
race-lay-and-show = Lay and show
race-show-anyway = Show it anyway
race-give-up = Give up
race-take-back = Take back
race-pause = Pause
race-paused = Paused
race-resume = Play on
race-keys = K calls and shows, P passes, N is the next card. Arrows move; Enter marks each end of the row. F, S, C and T pick a card.
race-keys-shared = 1 to 6 call, or pass with Shift. Arrows move; Enter marks each end of the row; K shows it. F, S, C and T pick a card.
race-keys-read = For a screen reader, X reads the row, Y the column, I the scores and your cards, and L what is going on.

## What is going on

race-get-ready = Get ready
race-get-ready-about = The first sum card is coming.
race-find = Find a row of { $sum }
race-tap-to-call = Tap your name to call.
race-you-are-out = You are out for this card
race-you-passed = You passed, but may still call.
race-last-seconds = Half are done: last chance.
race-seconds-left = { $seconds ->
    [one] { $seconds } second left
   *[other] { $seconds } seconds left
}
race-wrong-call = { $name }: { $fault }.
race-has-floor = { $name } has called
race-your-floor = Show your row
race-drag = Drag along its tiles.
race-other-end = Now choose its other end.
race-field-first = Choose the tile to cover.
race-swap-first = Choose a tile to swap.
race-swap-second = Choose the tile to swap it with.
race-change-first = Choose the tile to change.
race-change-second = Choose its new digit.
race-twin-first = Choose one of the two equal tiles.
race-offer-needs = It takes { $cards }.
race-offer-problem = Not yet: { $fault }.
race-offer-red = a red tile cannot become a field
race-offer-no-cards = you lack cards for its fields
race-fault-no-field = the row starts at no field
race-fault-arrow-taken = that arrow is taken
race-fault-too-short = a row needs two tiles
race-fault-repeats = the { $digit } repeats
race-fault-total = the row adds up to { $total }
race-fault-time-up = the time ran out
race-fault-gave-up = no row was shown
race-scores = { $name }: +{ $points ->
    [one] { $points } point
   *[other] { $points } points
}
race-row-from = From { $place }, { way-name }
race-miss-odd = A miss: everyone draws a card
race-miss-even = A miss
race-missed = There was { $row }.
race-missed-with = There was { $row }, with { $cards }.
race-missed-none = Your cards could make no row.
race-call-first = Call “Kakuro!” first, then drag.
race-back-chosen = Your fields now use up “{ $card }” cards first.
race-back-any = Your fields use up the card you have most of. Call “Kakuro!” to play one.
race-refused-floor-taken = Someone else was faster.
race-refused-no-card = You have no such card.
race-refused-not-silver = Cards act on silver tiles only.
race-refused-no-effect = That would change nothing.
race-refused-too-late = It is too late to take that card back.
race-refused-no-room = All six seats are taken.

## The end

race-you-win = You win!
race-last-miss = That was the last card.
race-wins = { $name } wins
race-tie = A tie: { $names }
race-alone = { $points ->
    [one] { $points } point
   *[other] { $points } points
} on your own
race-rows = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}
race-result = Result
race-see-board = See the board
race-see-missed = See the missed row
race-rematch = Rematch
race-rematch-waiting = Waiting for the others
race-rematch-asked = { $count ->
    [one] { $count } player wants a rematch.
   *[other] { $count } players want a rematch.
}
race-change-seats = Change seats
race-new-game = New game

## The lesson

race-lesson-step = Card { $step } of { $steps }
race-lesson-1 = The card says 12, and 3+8+1 lies between two dark fields. Call “Kakuro!”, then drag along those tiles.
race-lesson-1-done = The tiles turn red, and each is a point. The sum card goes on the arrow where the row starts.
race-lesson-2 = 2+8+5 makes 15, going down through a red tile. It needs a field at its end: call and drag, and a card is offered.
race-lesson-2-done = The back of any card is a field. Red tiles count in a sum, but only the tiles you turn score.
race-lesson-3 = 3+1+8 is one short of 13. Call, pick Change, and make the 1 a 2. Then drag along the row.
race-lesson-3-done = A changed tile keeps its new digit. In a game, each card that you play adds 4 seconds.
race-lesson-4 = 6+5 is three short of 14. Call, pick Swap, and tap the 6 and the 9 above it. Then drag along the row.
race-lesson-4-done = A swap exchanges any two silver tiles, however far apart they lie.
race-lesson-5 = 7+7+4+9 makes 27, but no digit may repeat. A twin allows one pair: call and drag, and it is offered.
race-lesson-5-done = That was your last card. Rows that start or end at a field that is there already save cards.
race-lesson-6 = With no cards, nothing here makes 35. Say so with “No row”.
race-lesson-6-done = That is a miss. If the sum was odd, everyone draws a card. The third miss ends the game. Most points wins.
race-lesson-there = There is a row: look at the marked tiles.
race-lesson-again = In a game you would be out for this card: { $fault }. Try again.
race-lesson-play = Play a game

## Rules, tips and questions

race-rules = Rules
race-rule-1 = A sum card is turned, and everyone searches at once. The first to call “Kakuro!” may play cards and must show a row.
race-rule-2 = A row goes across or down, from a field whose arrow is free to the next field or the edge. It has at least two tiles, repeats no digit, and adds up to the card.
race-rule-3 = The row’s silver tiles turn red and score a point each. Red tiles still count in rows that cross them.
race-rule-4 = The caller has 6 seconds, and 4 more for each card played, 20 at most. After a wrong row, or none, the cards come back and the caller is out for this sum.
race-rule-5 = If nobody sees a row, the sum is a miss; if that sum is odd, everyone draws a card. Once half the players have passed, the rest have 30 seconds.
race-rule-6 = The third miss ends the game. Most points wins.
race-cards = Action cards
race-cards-about = Cards act on silver tiles only, and each is used once.
race-field-about = The back of any card. It covers a tile for good, so that rows can start or end there.
race-swap-about = Exchanges any two silver tiles.
race-change-about = Gives a tile another digit, which it keeps.
race-twin-about = Allows one pair of equal digits, in this row only.
race-tips = Tips
race-tip-1 = Search first, then call. The clock is long enough to show a row, not to find one.
race-tip-2 = Look along the edges and beside fields first: those rows take one card or none.
race-tip-3 = Cards run out before tiles do. A long row for one card beats a short row for two.
race-tip-4 = For a large sum, count what is missing: 1 to 9 make 45, so eight different tiles make 38 if they lack the 7.
race-questions = Common questions
race-question-1 = Can I play without dragging?
race-answer-1 = Yes. After calling, tap one end of the row and then the other. With a keyboard, K calls, the arrows move, and Enter marks each end. Choose a slow clock, or none, if you need more time.
race-question-2 = Which card is spent on a field?
race-answer-2 = The kind that you have most of. To spend another kind first, tap it in your hand before you call.
race-question-3 = What if I lose my connection?
race-answer-3 = You come back to the same seat, also after a reload. After 15 seconds away you count as having passed, so that the others can play on.
race-question-4 = Do the bots cheat?
race-answer-4 = No. They see the board and their own cards, never yours or the deck, and they take time to search as people do.
race-question-5 = Are these the rules of the board game?
race-answer-5 = The game follows “Kakuro – Das Spiel” of 2007. The clocks, the mix of tiles and cards, and a few details of scoring are our house rules.
race-question-6 = What if someone keeps everyone waiting?
race-answer-6 = Press “Don’t wait”, or W. They get 30 seconds, and then count as away until they are back. If only bots are still searching, the game skips ahead.
