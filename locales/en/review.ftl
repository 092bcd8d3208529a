## The review of a finished game. It never scolds: a move that we cannot prove may still have been reasoned.

review-working = Going through the game…
review-gone = The moves of that game are not kept in this browser.
review-all-proved = { $count ->
    [one] Your move followed from the board.
   *[other] All { $count } of your own moves followed from the board.
}
review-proved = { $count ->
    [one] One of your { $all } moves followed from the board.
   *[other] { $count } of your { $all } moves followed from the board.
}
review-leaps = { $count ->
    [one] For one right move we found no short proof.
   *[other] For { $count } right moves we found no short proof.
}
review-wrong = { $count ->
    [one] One did not fit, and was put right.
   *[other] { $count } did not fit, and were put right.
}
review-undecided = { $count ->
    [one] One took too long to judge.
   *[other] { $count } took too long to judge.
}
review-hinted = { $count ->
    [one] One move was made with help.
   *[other] { $count } moves were made with help.
}
review-received = { $count ->
    [one] One came with the board or from someone else.
   *[other] { $count } came with the board or from someone else.
}
review-moments = Worth another look
review-whole = The whole game
review-move = Move { $number } of { $all }
review-place = At { $place }.
review-closer = Look closer
review-plot = Time for each move
review-untimed = This game is from before moves had times.
review-depth = This board has depth { $depth }, the effort of its hardest moves, and length { $length }, the steps that solve it.
moment-pause = Your longest pause
moment-wrong = A mistake
moment-leap = A lucky guess?
moment-proved = Your best find
moment-pause-timed = { $time } before move { $number }. See what was there to be found.
moment-pause-untimed = Before move { $number }. See what was there to be found.

## What became of a move. $what is move-digit or move-patch, and starts the sentence.

move-digit = The { $digit }
move-patch = The { $cols }×{ $rows } patch
move-proved = { $what } could be worked out by “{ $technique }”.
move-leap = { $what } was right. We found no short proof, but you may have seen one.
move-wrong = { $what } did not fit here.
move-hinted = { $what } came with help.
move-received = { $what } came with the board or from someone else.
move-undecided = { $what } took too long to judge.

## A moment played again

attempt-task-pause = This is where you paused. Can you find a sure move now?
attempt-task-wrong = Can you see why, or find a sure move instead?
attempt-task-leap = We found no short proof of your move at the ring. Can you find a sure move here?
attempt-task-proved = The move at the ring can be worked out. Can you find it?
attempt-task-undecided = Can you find a sure move here?
attempt-proved = Yes, that follows by “{ $technique }”.
attempt-leap = That is right, though we found no short proof of it.
attempt-wrong = That one does not fit. Try another.
attempt-undecided = That one takes too long to judge. Try another.
attempt-instead = This move was sure:
attempt-instead-wrong = We found no short proof against your move. { attempt-instead }
attempt-instead-leap = We found no short proof of your move. { attempt-instead }
attempt-no-proof = We found no short proof of any move here.
attempt-retry = Try it
attempt-next = Next moment
attempt-back = Back to the review
