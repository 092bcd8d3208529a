## A hint, and the pages of a proof. A cell or a patch is a letter here.

hint-mistake = A mistake first
hint-notes = Check your notes
hint-wrong-digit = The { $digit } in { $cell } is not in the solution. Erase it before you go on.
hint-wrong-patch = Patch { $patch } is not in the solution. Remove it before you go on.
hint-wrong-notes = Your notes in { $cell } leave out the digit that belongs there.
hint-go-on = Go on
hint-why = Why?
hint-guess = We found no short proof against it, so it was a guess that did not come off. Take it back, and Hint will find a sure move.
hint-rules-out-digit = That rules out your { $digit }.
hint-rules-out-patch = That rules out your patch.
hint-idea = The idea:
hint-goal-digit = You can work out { $cell }.
hint-goal-patch = You can work out the patch of { $cell }.
hint-show = Show me
hint-stage = Stage { $stage } of { $stages }
hint-routine = Pencil these in
hint-routine-sums = Each marked run can use only the combinations below, and no digit already in a crossing run. The cells that matter here show what that leaves.
hint-routine-signs = Each lit sign strikes digits that are too high for its smaller cell, or too low for its larger. Digits already in a row or column are left out.
hint-known = Earlier steps
hint-struck = is ruled out
hint-try = Let me try
hint-your-turn = Your turn
hint-try-digit = One step is left, and it uses what is lit. Which digit goes in { $cell }?
hint-try-patch = One step is left, and it uses what is lit. Can you lay the patch of { $cell }?
hint-found = Yes, that is the move.
hint-pencil = Pencil in
said-pencilled = Pencilled in. Undo takes it back.
# For screen readers: what a page draws on the board.
drawn-candidates = { $cell } can be { $digits }.
drawn-rectangle = Possible: { $patch }.
rectangles = The rectangles of this step
rectangles-left = Possible
rectangles-struck = Ruled out
rectangles-lost = Out earlier
rectangle = { $first } to { $last }
rectangle-struck = { rectangle }, ruled out
