## Reading, in any format. An error is a clause: no capital, no full stop.

read-nothing = there is no puzzle here
read-several = a second puzzle starts here, but only one is expected
read-stray = “{ $text }” is not a puzzle: expected a grid, JSON, a link or a game ID
read-site = “{ $text }” is not a puzzle that can be read: links can be from puzz.link and its mirrors, Simon Tatham’s Unequal and Rectangles, or Quadrille; type the grid, or use a screenshot
read-binary = this is not text; save the puzzle as plain text or CSV, in UTF-8
read-encoding = this text is not UTF-8; save the file as UTF-8 (in a spreadsheet, as “CSV UTF-8”)
read-too-long = a puzzle may take 4 MB at most, and this one is longer
read-file-too-long = this file is longer than 4 MB, which is the limit
read-failed = reading failed: { $cause }
read-unknown-kind = “{ $name }” is not a kind of puzzle here; use futoshiki, kakuro or shikaku
read-genre = this is a “{ $name }” puzzle; only Futoshiki, Kakuro and Shikaku can be read
read-other-kind = this is a { $found }, not a { $expected }
read-area = the area { $area } at { $place } is larger than any board
read-sum = the sum { $sum } at { $place } is impossible: 45 is the most
read-entry = the entry { $digit } at { $place } is not a digit
read-kakuro-cell = “{ $text }” at { $place } is not a Kakuro cell; write . for white, # for black, and sums as down\across, such as 17\4

## JSON

json-syntax = the JSON is malformed at character { $column } ({ $detail })
json-cut-off = the JSON breaks off before its end
json-open-array = the JSON list that opens here is never closed
json-missing = the field “{ $field }” is missing
json-several-links = this JSON object has links to several puzzles; give each an object or a line of its own
json-foreign = this JSON has no “kind”, no table of cells and no link to a puzzle; expected an object such as {"{"}"kind": "shikaku", "rows": 1, "cols": 2, "anchors": [{"{"}"row": 0, "col": 0, "area": 2{"}"}]{"}"}
json-type = “{ $field }” must be { $field ->
    [kind] futoshiki, kakuro or shikaku, in quotes
    [givens] rows of digits, with 0 for an empty cell
    [less] a list of signs, each [row, column, row, column], counted from 0
    [cells] rows of strings, such as "." and "#"
    [anchors] a list of anchors such as {"{"}"row": 0, "col": 2, "area": 4, "shape": "tall"{"}"}, counted from 0
    [blocks] a list of cells, each [row, column], counted from 0
    [progress] rows of digits, or for a Shikaku a list of [row, column, height, width]
    [moves] a list of [row, column, digit], or for a Shikaku of [row, column, height, width]
   *[other] a whole number above 0
}
json-rows = “{ $field }” has { $found ->
    [one] 1 row
   *[other] { $found } rows
} instead of { $expected }
json-row = row { $row } of “{ $field }” has { $found ->
    [one] 1 cell
   *[other] { $found } cells
} instead of { $expected }
json-outside = { $field ->
    [less] the sign
    [anchors] the anchor
    [blocks] the block
    [moves] the move
   *[progress] the patch
} { $item } in “{ $field }” is not on the board
json-shape = the anchor at { $place } has the shape “{ $name }”; use square, tall or wide
json-anchor-field = an anchor has the unknown field “{ $name }”; its fields are row, col, area and shape

## Typed grids

grid-missing = no grid follows this heading
grid-rows = the grid has more than { $limit } rows, which is the limit
grid-columns = the grid has more than { $limit } columns, which is the limit
grid-ragged = row { $row } has { $found ->
    [one] 1 cell
   *[other] { $found } cells
} instead of { $expected }
grid-size = this gives the size as { $size }, but the grid below is { $cols } wide and { $rows } high
grid-which-kind = this grid is ambiguous: it could be a Futoshiki without signs, or a Shikaku; name the kind on a line above it, or with --kind
grid-areas = if this is a Shikaku, its areas add up to { $total }, but its cells to { $cells }; check the numbers, or name the kind on a line above it or with --kind
grid-unsolvable = if this is a Shikaku, its patches do not fit, so a row may be missing; check the grid, or name the kind on a line above it or with --kind
grid-gap = the grid is ambiguous: a gap in it could be a slip, or the start of another puzzle; remove the gap, or give each puzzle a title
grid-which-colour = the empty cell at { $place } is ambiguous: it could be white or black; write . in the white cells or # in the black ones
grid-header-or-row = this line is ambiguous: it could be the size or the first row, and the areas do not settle it; write the size as “Shikaku 2x3”, columns first
grid-margin = the grid is ambiguous: its empty rows or columns could be cells or margin; write . in the empty cells
grid-run-together = the cells cannot be told apart; put spaces between them
grid-cell = “{ $text }” at { $place } is not a cell of any puzzle; write . for empty, # for black, and a Kakuro’s sums as down\across, such as 17\4
grid-shikaku-cell = “{ $text }” at { $place } is not a Shikaku cell; write . for empty, # for a block, and anchors as 6, 6t or ?
grid-futoshiki-cell = “{ $text }” at { $place } is not a Futoshiki cell; write a digit, or . for empty
grid-line = “{ $text }” is neither a row of cells nor a line of signs
grid-left-over = “{ $text }” is not part of the grid above, nor the start of another puzzle; mend it, or start the line with // if it is a comment
grid-list = expected a list of rows, each a list of cells, such as [[2, 0], [0, 2]]
grid-no-signs = this Futoshiki has no signs, and its givens are missing or repeat; to read it as it stands, write “Futoshiki { $side }x{ $side }” above it
grid-sign-at-end = the sign { $text } next to { $place } has a cell on one side only
grid-sign-in-row = the sign { $text } next to { $place } belongs on a line of its own, between two rows
grid-sign-outside = these signs do not stand between two rows
grid-sign-astray = the sign { $text } at character { $position } is ambiguous: line it up with the cells above and below it
grid-sign-tabs = these signs are ambiguous: their columns depend on the width of a tab; line them up with spaces
grid-sign-list = “{ $text }” is not a list of signs; write them like r1c2 < r1c3, counting from 1
grid-sign-sheet = cells and gaps must take turns here, with < and > between columns, and ^ and v between rows
grid-progress = “{ $text }” is not a move on this board; write moves like { $example }
grid-progress-below = the progress line belongs above its grid

## Links, IDs and pzprv3 files

code-damaged = the link is damaged or cut short
code-newer = the link was made by a newer version of Quadrille
link-size = the link has no size; expected GENRE/COLUMNS/ROWS/BODY
link-short = the link ends before the board is full; it may have been cut short
link-long = the link holds more than fits a board of its size
link-character = “{ $text }” has no meaning in this link or game ID
tatham-seed = “{ $id }” is a random seed, which only its own program can turn into a puzzle; use the game ID, which has a colon
tatham-adjacent = this is Unequal’s Adjacent mode, which is not Futoshiki
tatham-save = the saved game is damaged or cut short
tatham-length = the game ID describes { $found ->
    [one] 1 cell
   *[other] { $found } cells
}, but a { $cols }×{ $rows } board has { $expected }
tatham-item = “{ $text }” for { $place } is not a number followed by U, R, D or L
tatham-edge = “{ $text }” for { $place } has a sign that points off the board
pzpr-short = the pzprv3 file ends before its board does
pzpr-size = “{ $text }” is not a number of rows or columns
pzpr-cell = “{ $text }” at { $place } has no meaning in a pzprv3 file

## Writing

format-name = { $format ->
    [url] a puzz.link link
    [tatham] a Tatham game ID
   *[pzprv3] a pzprv3 file
}
write-kind = { format-name } cannot hold a { $kind }; text and JSON can
write-clue = { format-name } cannot hold { $what ->
    [shape] the shape
    [given] the given
    [block] the block
    [unknown] the “?”
    [overlap] patches that overlap
   *[area] an area as large as the one
} at { $place }; text and JSON can
write-app-url = the app’s address must start with http:// or https://, and be { $limit } characters at most, without spaces
write-progress = a link cannot hold this progress, which has an entry that the app does not allow; text and JSON can

## Answers

answer-none = there is no answer here for a board { $cols } wide and { $rows } high; give the filled grid, a row to a line, or for a Shikaku a list of [row, column, height, width]
answer-rows = the number of rows in the answer is { $found } instead of { $expected }
answer-cell = “{ $text }” at { $place } is not a digit
answer-other-puzzle = the picture does not show this puzzle
check-no-place = the answer has { $digit } at { $place }, where it cannot stand
check-other-board = the answer is for a board of another kind or size
