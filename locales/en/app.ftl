## Words used in many places

back = Back
close = Close
cancel = Cancel
home = Home
menu = Menu
play = Play
settings = Settings
level = Level { $level }
daily = Daily
lesson = Lesson
finished = finished
paused = paused
locked = locked
making = Making your puzzle…
# Buttons beside a number field; $what is the field's label.
step-down = { $what }: less
step-up = { $what }: more
zoom-in = Zoom in
zoom-out = Zoom out

## Dates

date = { $day } { month-name }
month-title = { month-name }
month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
weekday-short = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}

## Home

motto = Puzzles that never need a guess
today-is = Today · { $date }
continue = Continue
paused-all = Show all { $count }
paused-fewer = Show fewer
home-more = More
home-bring = Bring your own puzzle
home-print = Print a book
about-futoshiki = More or less, one of each
about-kakuro = A crossword of sums
about-shikaku = Cut the board into patches
about-race = Race friends or bots to the sum
about-bring = Hints for the one in the paper
about-print = For the class, or for the train
discard = Discard
discard-named = Discard { $game }
discard-title = Discard this game?
discard-about = The moves that you made in it will be gone.
discard-keep = Keep it
game-own = Your puzzle
game-shared = Shared puzzle

## A game's pages. The four tabs share a row on a phone: ten letters each at most.

tab-levels = Levels
tab-daily = Daily
tab-free = Free play
tab-learn = Learn
levels-won = { $won } of { $all } solved
band-numbers = Numbers
band-shapes = Shapes
band-blocks = Blocks
band-numberless = Question marks
daily-about = The same puzzle for everyone
daily-archive = The last 30 days are always open. Play them in any order, whenever you like.
lesson-offer = New to it? Take the lesson
lesson-about = Two minutes, one small board
lesson-start = Start

## Free play

free-start = New puzzle
recipe-side = Size
recipe-cols = Columns
recipe-rows = Rows
recipe-grade = Grade
recipe-counts = Choose the clues
recipe-counts-about = Otherwise there are as few as reasoning allows.
recipe-signs = Signs
recipe-givens = Given digits
recipe-shapes = Shapes
recipe-shapes-about = Anchors say square, tall or wide.
recipe-numberless = “?” anchors
recipe-blocks = Blocks

## Tools. Six share a row on a phone: eight letters each at most.

undo = Undo
redo = Redo
erase = Erase
notes = Notes
fill = Fill
hint = Hint
clear = Clear

## Playing

pad = Digits
key-missing = { $digit }, { $missing } left
mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
advice-futoshiki = Put 1 to { $top } once in each row and column. A sign points at the smaller digit.
advice-kakuro = Pick a white cell. Each run adds up to its sum, with no digit twice.
advice-shikaku = Drag a rectangle around each anchor. Its number is the area.
advice-notes = Notes are on: the keys jot down small digits.
advice-several = This puzzle has more than one solution. Any of them wins.
keys-digits = Keyboard: arrows move, digits write, Shift and a digit makes a note, Delete erases, N switches notes, H gives a hint, Ctrl+Z and Ctrl+Y undo and redo.
keys-patches = Keyboard: arrows move, Enter marks one corner and then the other, Shift and an arrow stretches a patch, Delete removes it, H gives a hint, Ctrl+Z and Ctrl+Y undo and redo.
refused-no-cell = Pick a cell first.
refused-given = That digit is given, and stays.
refused-note = A cell with a digit takes no notes.
refused-used-up = Every { $digit } is on the board already.
refused-overlap = That would overlap another patch.
refused-block = A patch cannot cover a block.
refused-no-anchor = A patch needs an anchor.
refused-two-anchors = A patch holds only one anchor.
patch-corner = Now pick the opposite corner.
patch-size = { $width } wide, { $height } high: { $area ->
    [one] { $area } cell
   *[other] { $area } cells
}
patch-wrong-area = The dashed patch has { $has ->
    [one] { $has } cell
   *[other] { $has } cells
}, and needs { $needs }.
patch-wrong-shape = The dashed patch must be { $shape ->
    [square] square
    [tall] higher than wide
   *[wide] wider than high
}.
menu-clear = Clear the board
menu-explain = Explain the solution
menu-print = Print this puzzle
menu-learn = How to play
link-broken = The link may have been cut short. Ask for it again, whole.

## Kakuro's two runs, under the board. Keep these very short.

run-lacks = lacks { $lacks }
# The second line, under run-lacks.
run-cells = in { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}
run-over = { $over } too much
run-under = { $under } too little
run-repeats = digit twice
run-complete = complete
run-no-sum = no sum
run-strike = Strike out { $set }

## Hints and the step-by-step solution

hint-thinking = Thinking…
hint-mistake = A mistake first
hint-notes = Check your notes
hint-wrong-digit = The { $digit } in { $place } is not in the solution. Erase it before you go on.
hint-wrong-patch = The patch from { $first } to { $last } is not in the solution. Remove it before you go on.
hint-wrong-notes = Your notes in { $place } leave out the digit that belongs there.
hint-again = Press Hint again to see its outline.
hint-folded = { $count ->
    [one] Your notes already show one earlier step.
   *[other] Your notes already show { $count } earlier steps.
}
ending-solved = Everything is in place, and nothing was guessed.
ending-stuck = None of our techniques gets any further from here.
ending-multiple = Nothing more can be proved: this puzzle has several solutions.
ending-none = This puzzle has no solution: its clues clash.
walkthrough = Step by step
walkthrough-end = The end
step-of = Step { $step } of { $steps }
step-first = First step
step-back = Previous step
step-next = Next step
step-last = To the end
step-play = Play the steps
step-pause = Pause

## The result

won = Solved!
won-alone = No hints and no slips.
won-helped = Nicely reasoned.
won-lesson = That is all there is to it.
won-all = That was the hundredth level.
result-time = Time
result-mistakes = Mistakes
result-hints = Hints
next-level = Next level
next-daily = Daily { $kind }
next-free = Another one
play-level = Play level { $level }
play-again = Play again

## Sharing

share = Share
share-link = Link
share-qr = QR code of the link
share-copy = Copy link
share-copied = Copied
share-send = Send
share-board = Try this one: { $game }
share-won = I solved { $game }, { share-hints }. Your turn!
share-won-in = I solved { $game } in { $time }, { share-hints }. Your turn!
share-hints = { $hints ->
    [0] with no hints
    [one] with { $hints } hint
   *[other] with { $hints } hints
}

## For screen readers. A cell's name is these phrases, joined by commas.

board = { $kind } board, { $rows } by { $cols }
cell-row = Row { $row }
cell-column = column { $col }
cell-empty = empty
cell-given = { $digit }, given
cell-notes = notes { $notes }
cell-broken = breaks a rule
cell-mistake = mistake
cell-smaller = smaller than { cell-side }
cell-larger = larger than { cell-side }
cell-side = { $side ->
    [left] the cell to the left
    [right] the cell to the right
    [above] the cell above
   *[below] the cell below
}
cell-black = black
cell-run = { $sum ->
    [0] no sum
   *[other] { $sum }
} { way-name } in { $length ->
    [one] { $length } cell
   *[other] { $length } cells
}
cell-block = block
cell-anchor = anchor { $area ->
    [0] of unknown area
   *[other] { $area }
}
cell-patch = patch { $width } wide and { $height } high
cell-patch-unfinished = unfinished patch { $width } wide and { $height } high
said-written = { $digit } in { $place }.
said-mistake = That digit is not in the solution.
said-erased = Erased.
said-undone = Undone.
said-redone = Redone.
said-cleared = Board cleared. Undo brings it back.
said-notes-on = Notes on.
said-notes-off = Notes off.
said-filled = Notes filled in.
said-lifted = Patch removed.
said-corner-dropped = Corner dropped.

## Kakuro's reference page

combinations = Combinations
combinations-about = The digits that make each sum
combinations-look-up = Look up a sum
combinations-sum = Sum
combinations-length = Cells
combinations-none = No combination: a run of { $length } makes { sum-range }.
combinations-single = The { $count } sums with one combination
combinations-cells = { $count } cells

## Settings

settings-play = Playing
settings-look = Look and language
setting-mistakes = Show mistakes
setting-mistakes-about = Marks a digit that is not in the solution. Broken rules always show.
setting-clock = Clock
setting-clock-about = Shows your time during and after a game.
setting-combinations = Kakuro combinations
setting-combinations-about = Lists the digit sets of the two selected runs.
setting-fill = “Fill notes” button
setting-fill-about = Jots down the possible digits for you.
setting-theme = Theme
theme-system = Automatic
theme-light = Light
theme-dark = Dark
setting-language = Language
language-automatic = Automatic
settings-about = Quadrille { $version }. No account, no adverts, no tracking.
backup = Backup
backup-about = Your progress lives in this browser. Save it to a file to keep it, or to merge it in on another device.
backup-export = Save to a file
backup-import = Merge a file
backup-merged = { $taken ->
    [0] Merged: the file had nothing new.
    [one] Merged: one save was added or updated.
   *[other] Merged: { $taken } saves were added or updated.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }One could not be read, and stays in the file.
   *[other] { " " }{ $unreadable } could not be read, and stay in the file.
}
backup-newer = That backup is from a newer Quadrille. Update the app and try again. Nothing was changed.
backup-damaged = That file is not a Quadrille backup, or it is damaged. Nothing was changed.

## Notices

notice-no-page = There is no such page.
notice-locked = Level { $level } opens once you have solved the one before it.
notice-day-closed = Only the last 30 days are open.
notice-reconnecting = Reconnecting… Your game is safe.
notice-storage = This browser’s storage is full or blocked. You can play on, but save a backup in Settings before you close the tab.
notice-damaged = { $count ->
    [one] One save is damaged. It is kept aside, untouched.
   *[other] { $count } saves are damaged. They are kept aside, untouched.
}
notice-newer = { $count ->
    [one] One save is from a newer Quadrille. It is kept aside, untouched.
   *[other] { $count } saves are from a newer Quadrille. They are kept aside, untouched.
}
