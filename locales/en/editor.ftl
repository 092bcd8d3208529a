## Pasting

import-paste = Paste or drop a puzzle
import-formats = A typed grid, a puzz.link link, a Tatham game ID, a pzprv3 file or JSON. Several at once are fine.
import-file = Choose a file
import-empty-file = That file is empty, or cannot be read.
import-long = The text is too long to show here.
import-enter = Or copy one from paper
import-kind = Kind of puzzle
import-auto = Auto
# Clauses: no capital, no full stop.
import-grid-which-kind = this could be a Futoshiki without signs, or a Shikaku; choose the kind below
import-grid-areas = if this is a Shikaku, its areas add up to { $total }, but its cells to { $cells }; check the numbers, or choose the kind below
import-grid-unsolvable = if this is a Shikaku, its patches do not fit, so a row may be missing; check the grid, or choose the kind below
import-more-errors = { $count ->
    [one] One more cannot be read.
   *[other] { $count } more cannot be read.
}
import-count = { $count ->
    [one] { $count } puzzle
   *[other] { $count } puzzles
}
import-cut = The text goes on. Only its first { $count } puzzles are listed.
import-earlier = Previous puzzles
import-later = Next puzzles
import-print-all = Print them as a book
import-merged = Added to your paused game of this board. Undo takes it back.

## Tools. Six share a row on a phone: eight letters each at most.

import-steps = Steps
import-print = Print
import-edit = Edit

## The verdict

verdict-waiting = Checking…
verdict-none = No solution
verdict-one = One solution
verdict-several = Several solutions
verdict-unknown = Undecided
verdict-one-about = The clues agree, and leave nothing open.
verdict-several-about = Two of them differ in { $count ->
    [one] the marked cell
   *[other] the { $count } marked cells
}, starting at { $cell }. A clue may be missing there.
verdict-unknown-about = The search ran out before it could tell. You can still play it.
verdict-other-mends = Or else:
verdict-no-sum = { $count ->
    [one] The run after { $cell } has no sum.
   *[other] { $count } runs have no sum, the first after { $cell }.
}
verdict-needs-givens = With the digits that are in it, it has one solution. Are they printed in the puzzle?
verdict-mark-printed = Mark them as printed
verdict-techniques = Techniques needed: { $names }.
verdict-grid = The sums would work out { $ifs }.
verdict-if-colour = if { $count ->
    [one] the cell
   *[other] the cells
} { $cells } were { $colour ->
    [black] black
   *[white] white
}

## The editor. The four steps share a row on a phone: ten letters each at most.

edit-title = Editor
edit-steps = Steps of the editor
edit-step-grid = Grid
edit-step-clues = Clues
edit-step-progress = So far
edit-step-check = Check
edit-clear = Start afresh
edit-replaced = Undo brings back your earlier draft.
edit-symmetry = Symmetry
edit-symmetry-none = None
edit-symmetry-turn = Half turn
edit-symmetry-mirror = Mirror
edit-sort = Is this digit printed, or your own?
edit-sort-printed = Printed
edit-sort-own = Mine
edit-given = If a digit is printed in this cell, type it.
edit-no-notes = Notes can be made once you play.
edit-mend = Tap a clue to change it.
# Advice has two short lines.
edit-advice-grid = { $kind ->
    [kakuro] Count the top row and left column too. Then tap or drag the black cells.
   *[other] Set the size of the printed grid.
}
edit-advice-clues = { $kind ->
    [futoshiki] Tap a cell for its digit. For a sign, swipe the way that it points.
    [kakuro] Tap a sum, and type it.
   *[shikaku] Tap a cell, and type its number.
}
edit-advice-progress = { $kind ->
    [shikaku] Drag the patches that you already have.
   *[other] Add the digits that you already have.
}
edit-sum = { $way ->
    [across] Across
   *[down] Down
}, { $length ->
    [one] { $length } cell
   *[other] { $length } cells
}: { sum-range }
edit-sum-at = { $place }. { $sum }
edit-sum-impossible = { $sum } is impossible: a run of { $length } makes { sum-range }.
edit-run-too-long = A run of { $length } is too long: a black cell is missing.
edit-sums-left = { $count ->
    [one] { $count } sum to go
   *[other] { $count } sums to go
}
edit-areas-left = Cells accounted for: { $total } of { $cells }
edit-mend-grid = Tap the marked cell to change its colour.
edit-sum-to-mend = Mend the { $sum } at { $cell }
edit-areas-open = Cells accounted for: { $total } of { $cells }, and { $count } “?”
edit-colour = Black or white
edit-fill = Make up sums for this pattern
edit-not-filled = No sums were made: { $cause }.
edit-fill-gave-up = No sums were found in time. Break up the largest white areas, and try again.
edit-pick-sum = Pick a sum first.
edit-border = The top row and the left column stay black, for the sums.
edit-no-gap = The board ends on that side.
edit-skip = Next sum
edit-unknown = Unknown area
edit-shape = Next shape
edit-block = Block
edit-sign-0 = Smaller than the cell to the right
edit-sign-1 = Larger than the cell to the right
edit-sign-2 = Smaller than the cell below
edit-sign-3 = Larger than the cell below
edit-cell-clashes = clashes
edit-cell-differs = differs between solutions
edit-keys-futoshiki = Keyboard: arrows move, digits write, < and > set the sign to the right, A and V the sign below, Delete erases, H gives a hint.
edit-keys-kakuro = Keyboard: arrows move, Enter makes a cell black or takes its other sum, digits write, a comma skips a sum, Delete erases, H gives a hint.
edit-keys-shikaku = Keyboard: arrows move, digits and ? write, S, T and W make it square, tall or wide, B makes a block, Enter marks a patch’s corners, Delete erases, H gives a hint.
