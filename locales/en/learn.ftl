learn-rules = Rules
learn-controls = Controls
learn-tips = Tips
learn-questions = Common questions
learn-origin = Where it comes from
learn-controls-digits = Tap a cell, then a key. The same key again erases the digit. With Notes on, the keys jot down small digits instead. On a large board, drag to move around and pinch to zoom.
learn-controls-patches = Drag from an anchor or from a corner to draw a patch, or tap one corner and then the other. If the anchor is in the middle, drag to one end and then back past the anchor to the other. Drag from inside a patch to stretch it, and tap it to remove it. Two fingers move and zoom a large board.

learn-any-question-1 = Do I ever have to guess?
learn-any-answer-1 = No. Every puzzle made here has one solution, and can be finished by reasoning alone. If you see no way on, a hint shows you one.
learn-any-question-2 = What does a hint cost?
learn-any-answer-2 = Nothing. Hints are unlimited. A hint shows why a move is right and leaves the move to you. The result says how many you took.
learn-any-question-3 = What if I miss a day?
learn-any-answer-3 = Nothing is lost. The dailies of the last 30 days are always open, and a game that you have started waits for you as long as you like.
lesson-intro = Before you start
lesson-notes-only = This step is about notes. Switch Notes on first.
lesson-erase-first = First erase the digit in the ringed cell.

## Futoshiki

learn-futoshiki-rule-1 = Fill the grid so that each row and each column holds every digit once: 1 to 4 on a 4×4 board, 1 to 5 on a 5×5, and so on.
learn-futoshiki-rule-2 = A sign between two cells points at the smaller digit.
learn-futoshiki-rule-3 = Bold digits are given, and stay.
learn-futoshiki-tip-1 = Work a chain of signs from both ends. A chain as long as the board is fully decided.
learn-futoshiki-tip-2 = The small number on a key is a fact about the solution: that many of its digit are still to be placed.
learn-futoshiki-tip-3 = A filled cell limits its neighbour across a sign at once.
learn-futoshiki-tip-4 = On large boards, write notes early.
learn-futoshiki-tip-5 = Ask where the 1 can go in a row: never on the open side of a sign. The largest digit is never at a sign’s point.
learn-futoshiki-question-1 = Do the digits across a sign differ by exactly 1?
learn-futoshiki-answer-1 = No. The sign only says which is smaller. Where there is no sign, either may be.
learn-futoshiki-question-2 = Are there boxes, as in Sudoku?
learn-futoshiki-answer-2 = No. Only rows, columns and signs count.
learn-futoshiki-question-3 = Why is there no easy or hard?
learn-futoshiki-answer-3 = The same four techniques solve every board. What makes one harder is its size, and having fewer signs and givens.

lesson-futoshiki-1 = Each row and column holds 1 to 4 once. A sign points at the smaller digit, so the top row climbs all the way: it can only be 1, 2, 3, 4. Tap each ringed cell, then its key.
lesson-futoshiki-2 = A filled cell limits its neighbour at once. Only 1 is smaller than the 2, and only 4 is larger than the 3. Write them in.
lesson-futoshiki-3 = The small number on each key counts what is still missing: just one 1. Only the last row and the last column lack it, so write it where they meet.
lesson-futoshiki-4 = The second row still lacks 2 and 3. Switch on Notes and jot both in the ringed cell. On large boards, write notes early.
lesson-futoshiki-5 = Stuck? A hint costs nothing, and shows the reasoning rather than just a digit. Press Hint.
lesson-futoshiki-6 = Now finish the board: each digit once in every row and column.

## Kakuro

learn-kakuro-rule-1 = Put a digit from 1 to 9 in every white cell.
learn-kakuro-rule-2 = Each run of white cells adds up to the sum before it. The upper half of a split cell is for the run across, the lower half for the run down.
learn-kakuro-rule-3 = No digit occurs twice in a run.
learn-kakuro-tip-1 = Start at short runs with very small or very large sums. They have few combinations: 3 in two cells is always 1+2, and 17 is 8+9.
learn-kakuro-tip-2 = Where two runs cross, the shared cell takes a digit that both can use. Often there is only one.
learn-kakuro-tip-3 = After each digit, look at what its two runs still lack. The rest of a run is a shorter run.
learn-kakuro-tip-4 = Tap a combination under the board to strike it out once you know that it cannot be.
learn-kakuro-question-1 = Can a digit occur twice in a row?
learn-kakuro-answer-1 = Yes, if a black cell lies between them. Only a run must not repeat a digit.
learn-kakuro-question-2 = Do I need to know the combinations by heart?
learn-kakuro-answer-2 = No. They are listed under the board for the cell that you pick. The common ones will stick by themselves.
learn-kakuro-question-3 = What do the grades mean?
learn-kakuro-answer-3 = Easy needs no notes. Medium needs notes to rule combinations out. Hard also asks how the digits can be arranged within a run.
learn-kakuro-origin = The game appeared in American crossword books of the 1960s, and Nikoli brought out its first Kakuro book in Japan in 1986. It reached Europe in 2004 and 2005.
lesson-kakuro-intro = A run is a line of white cells, like the two lit cells. Its clue, in the dark cell before it, is their sum: top right for across, bottom left for down. A run takes digits from 1 to 9, none twice. Tap the ringed cell.

lesson-kakuro-1 = The panel below lists the combinations for your cell’s two runs. On the right, 4 across is 1+3 and 3 down is 1+2, so the cell that they share is 1. Write it, then complete both runs.
lesson-kakuro-2 = That 2 lies in 10 across, which cannot have another. So the other 3 down has its 1 on top and its 2 below, and that settles 3 across at the bottom.
lesson-kakuro-3 = 10 across lacks 7, and only 3+4 avoids a repeat. 10 down already holds a 3, so it gets the 4. Place both, then complete 10 down.
lesson-kakuro-4 = 14 down is 5+9 or 6+8, and of those only the 5 fits into 6 across. You can tap 6+8 in the panel to strike it out. Write the 5, then complete both runs.
lesson-kakuro-5 = 5 across is 1+4 or 2+3. 11 down holds 1 and 3, so it lacks 2+5: only the 2 suits both. Write it on the left, and complete 5 across.
lesson-kakuro-6 = The last two cells follow from their sums: 11 down and 4 down.

## Shikaku

learn-shikaku-rule-1 = Cut the board into rectangles, called patches, that do not overlap and cover every free cell.
learn-shikaku-rule-2 = Each patch holds exactly one anchor. The anchor’s number is the patch’s area.
learn-shikaku-rule-3 = A square, tall or wide badge gives the patch’s shape. A round badge leaves the shape free.
learn-shikaku-rule-4 = A “?” leaves the area for you to work out. Its shape still holds.
learn-shikaku-rule-5 = No patch covers a block, one of the dark, hatched cells.
learn-shikaku-tip-1 = Start with large numbers, and with 5 and 7: they fit in few ways.
learn-shikaku-tip-2 = Look at the corners. If only one anchor can reach a cell, that cell is in its patch.
learn-shikaku-tip-3 = Cells that an anchor covers whichever way it lies are closed to all the others.
learn-shikaku-tip-4 = Leave a “?” for last. Its neighbours will mark out its patch.
learn-shikaku-question-1 = Must the anchor be in a corner of its patch?
learn-shikaku-answer-1 = No. It can be anywhere inside.
learn-shikaku-question-2 = Why is my patch dashed?
learn-shikaku-answer-2 = Its area or its shape does not fit its anchor yet. Stretch it, or tap it to remove it.
learn-shikaku-question-3 = Does a square count as tall or wide?
learn-shikaku-answer-3 = No. Tall means higher than wide, and wide means wider than high.

lesson-shikaku-1 = Every anchor gets one rectangle, and its number is the area. Five cells must be a straight line, and only the top row has room. Drag from the 5 to the far end.
lesson-shikaku-2 = A square badge asks for a square patch, and a round one leaves the shape free. This 4 must be two by two. Draw it.
lesson-shikaku-3 = Only the 3 can still reach the bottom left corner, and no patch may cover a dark block. Drag from that corner across three cells.
lesson-shikaku-4 = A “?” leaves the area to you, but its badge says tall. Every free cell must be covered, so draw what is left.
