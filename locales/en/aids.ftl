## Hints and the step-by-step solution

hint-mistake = A mistake first
hint-notes = Check your notes
hint-wrong-digit = The { $digit } in { $place } is not in the solution. Erase it before you go on.
hint-wrong-patch = The patch from { $first } to { $last } is not in the solution. Remove it before you go on.
hint-wrong-notes = Your notes in { $place } leave out the digit that belongs there.
hint-go-on = Put them right, or press Hint again to go on.
hint-look = Look at { $places }.
hint-look-lit = Look at the cells that are lit, around { $cell }.
hint-look-row = row { $row }
hint-look-column = column { $col }
hint-look-sign = the sign between { $first } and { $last }
hint-look-run = the run from { $first } to { $last }
hint-for-proof = { $steps ->
    [one] Press Hint again for the proof.
   *[other] Press Hint again for the proof, in { $steps } steps.
}
hint-pencil = Pencil in
said-pencilled = Pencilled in. Undo takes it back.
hint-again = Press Hint again to see its outline.
rectangles = The rectangles of this step
rectangle = { $first } to { $last }
rectangle-struck = { rectangle }, ruled out
hint-folded = { $count ->
    [one] Your notes already show one earlier step.
   *[other] Your notes already show { $count } earlier steps.
}
ending-solved = Everything is in place, and nothing was guessed.
ending-stuck = None of our techniques gets any further from here.
ending-undecided = Time ran out before our techniques were through.
ending-multiple = Nothing more can be proved: this puzzle has several solutions.
walkthrough = Step by step
walkthrough-end = The end
step-of = Step { $step } of { $steps }
step-first = First step
step-back = Previous step
step-next = Next step
step-last = To the end
step-play = Play the steps
step-pause = Pause

## Notes, and the digit first

advice-swept = { $count ->
    [one] Press a key to note it in this cell.
   *[other] Press a key to note it in these { $count } cells.
}
advice-digit-first = Pick a key, then the cells for it.
advice-holding = Tap a cell to write { $digit } in it.
advice-holding-note = Tap or drag over cells to note { $digit } in them.
advice-holding-eraser = Tap a cell to erase it.
said-singles = Digits written: { $count }.

## The checkpoint. Its first three share a row on a phone.

checkpoint = Checkpoint
checkpoint-return = Go back
checkpoint-keep = Keep
said-checkpoint = Checkpoint set. What you try now counts only if you keep it.
said-returned = Back at the checkpoint. Redo brings back what you tried.
said-kept = What you tried stays.

## Shikaku's pencil lines

advice-pencil = Drag from cell to cell to join them, or along a line to draw a border. Draw again to rub out.
pencil-neighbour = Now pick a neighbour. The pair goes from joined to a border to nothing.
said-pencil-off = Pencil off.
said-joined = Joined.
said-border = Border drawn.
cell-joined = joined to { cell-side }
cell-apart = a border with { cell-side }

## Shared progress, and practice

share-progress = This is how far I got: { $game }
progress-replaced = This is the shared position. Undo brings back your own.
progress-damaged = The progress in this link is cut short or damaged, so only the board has opened.
game-practice = Practice
advice-practice = The way forward from here: { $technique }.
