## The step-by-step solution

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
