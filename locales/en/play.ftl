## Tools. Six share a row on a phone: eight letters each at most.

undo = Undo
redo = Redo
erase = Erase
notes = Notes
fill = Fill
hint = Hint
hint-thinking = Thinking…
clear = Clear
pencil = Pencil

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
ending-none = This puzzle has no solution: its clues clash.
keys-digits = Keyboard: arrows move, digits write, Shift and a digit makes a note, Delete erases, N switches notes, H gives a hint, Ctrl+Z and Ctrl+Y undo and redo.
keys-patches = Keyboard: arrows move, Enter marks one corner and then the other, Shift and an arrow stretches a patch, Delete removes it, H gives a hint, Ctrl+Z and Ctrl+Y undo and redo.
keys-read = For a screen reader, X reads the row, Y the column, I what the cell’s lines or patch hold and lack, and L the text under the board. Shift and H turns a hint back.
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
menu-share-progress = Share with my progress
menu-checkpoint = Set a checkpoint
menu-checkpoint-about = Try something, and come back here
menu-pencil = Pencil lines
menu-pencil-about = Note which cells go together, and where a border runs
menu-singles = { $count ->
    [one] Turn the single note into a digit
   *[other] Turn { $count } single notes into digits
}
menu-pause = Pause
pause-title = Paused
pause-about = The clock stands still.
pause-resume = Resume
menu-erase-notes = Erase all notes
menu-erase-lines = Erase all pencil lines
said-marks-erased = Erased. Undo brings them back.
patches-left-over = Every anchor has a patch, but { $count ->
    [one] one cell is
   *[other] { $count } cells are
} left over. Some patch must be larger.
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
run-impossible = no combination fits
run-no-sum = no sum
run-strike = Strike out { $set }

## The result

won = Solved!
won-alone = No hints and no slips.
won-reasoned = Nicely reasoned.
won-helped = Finished, with some help.
won-explained = Finished after a look at the solution.
won-lesson = That is all there is to it.
won-all = That was the hundredth level.
result-time = Time
result-mistakes = Mistakes
result-hints = Hints
result-is-best = This is your best result here.
result-best = Your best: { $figures }
hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
next-level = Next level
next-daily = Daily { $kind }
next-free = Another one
play-level = Play level { $level }
play-again = Play again

## For screen readers. A cell's name is these phrases, joined by commas.

board = { $kind } board, { $rows } by { $cols }
board-about = On the board, the question mark lists the keys.
cell-row = Row { $row }
cell-column = column { $col }
cell-empty = empty
cell-given = { $digit }, given
cell-notes = notes { $notes }
cell-broken = breaks a rule
cell-marked = marked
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
said-marked = Marked: { $places }.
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

## What the keys X, Y and I read out. Each is a sentence without its full stop, or a part of one.

# Between two cells of a line: "2, smaller than, empty".
read-smaller = smaller than
read-larger = larger than
# Where in a row (across) or a column.
read-stretch = { $way ->
    [across] { $count ->
        [1] Column { $first }
       *[other] Columns { $first } to { $last }
    }
   *[down] { $count ->
        [1] Row { $first }
       *[other] Rows { $first } to { $last }
    }
}
read-lacks = { $way ->
    [across] The row
   *[down] The column
} lacks { $count ->
    [0] nothing
   *[other] { $digits }
}
read-sets = It can be { $sets }
read-patch = From { $first } to { $last }
read-open = Still to do: { $count }. The nearest is in { $place }
