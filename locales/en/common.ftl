## Places and lists

cell-short = r{ $row }c{ $col }
cell-long = row { $row }, column { $col }
# These two also get $initial, the first character of $last.
list-and = { $others } and { $last }
list-or = { $others } or { $last }
# Between the other members of a list.
list-comma = ,{ " " }
# What makes a sentence of a clause, and what stands between two sentences.
full-stop = .
sentence-gap = { " " }

## Names

kind-futoshiki = Futoshiki
kind-kakuro = Kakuro
kind-shikaku = Shikaku
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-expert = Expert
shape-square = square
shape-tall = tall
shape-wide = wide
# What a run of $length cells can add up to.
sum-range = { $length ->
    [9] only { $most }
   *[other] { $least } to { $most }
}
way-name = { $way ->
    [across] across
   *[down] down
}

## Malformed puzzles. An error is a clause: no capital, no full stop.

error-on-line = line { $line }: { $cause }
error-date = “{ $text }” is not a date; write it as YYYY-MM-DD
error-size = the board is { $rows } high and { $cols } wide; rows and columns must each number 1 to { $limit }
error-futoshiki-size = a Futoshiki is 3×3 to 9×9, not { $side }×{ $side }
error-futoshiki-square = a Futoshiki has as many rows as columns, but this one is { $rows } high and { $cols } wide
error-given = the given { $given } at { $place } is too large: this board takes 1 to { $side }
error-sign-outside = the sign between { $first } and { $second } is off the board
error-sign-apart = the sign between { $first } and { $second } joins cells that are not side by side
error-sign-both-ways = the gap between { $first } and { $second } has two signs, pointing opposite ways
error-white-border = the cell at { $place } is white, but the top row and the left column are for sums
error-no-white = the Kakuro has no white cells
error-givens-size = the givens must be a grid of { $rows } rows and { $cols } columns, like the board
error-kakuro-given = the given { $given } at { $place } must be a digit from 1 to 9 in a white cell
error-run-too-long = the run { way-name } from { $place } has { $length } cells; 9 is the most, as no digit may repeat
error-sum-without-run = the sum { $sum } { way-name } at { $place } has no white cell after it
error-sum-impossible = the sum { $sum } { way-name } at { $place } is impossible: a run of { $length } makes { sum-range }
error-block-outside = the block at { $place } is off the { $cols }×{ $rows } board
error-anchor-outside = the anchor at { $place } is off the { $cols }×{ $rows } board
error-anchor-on-block = the anchor at { $place } is on a block
error-two-anchors = there are two anchors at { $place }
error-area-zero = the anchor at { $place } has area 0; a patch has at least one cell
error-no-anchors = the Shikaku has no anchors

## Violations

violation-repeat = The { $digit } is there more than once in { $line ->
    [row] a row
    [column] a column
    [across] a run across
   *[down] a run down
}.
violation-sign = The sign is broken: { $small } is not smaller than { $large }.
violation-sum-over = Too much: { $sum } { way-name } already adds up to { $total }.
violation-sum-under = Too little: { $sum } { way-name } adds up to only { $total }.
