## In the book

print-contents = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
} · { $kinds }
print-contents-heading = Contents
print-chapter = Chapter { $number }
print-solutions = Solutions
print-notes = Notes
print-puzzles = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
print-untitled = { $kinds }
print-large = Large print
print-on-page = { $what ->
    [nudge] Nudge
   *[solution] Solution
}: page { $page }
print-scan = Scan a puzzle’s code for a hint.
print-how = How to play { $kind }
# Each line is a rule.
print-how-futoshiki =
    Fill the grid so that each row and each column holds every digit once: 1 to 4 in a 4×4 grid, 1 to 5 in a 5×5, and so on.
    A sign between two cells points at the smaller digit. The two may differ by any amount.
print-how-kakuro =
    Put a digit from 1 to 9 in every white cell.
    A line of white cells is a run, and adds up to the sum before it. In a split cell, the upper sum is for the run across and the lower one for the run down.
    No digit occurs twice in a run.
print-how-shikaku =
    Cut the grid into rectangles, called patches, that cover it and do not overlap.
    Each patch holds exactly one badge, its anchor. The anchor’s number says how many cells the patch has.
print-example = An example
print-example-legend = The steps name cells by their place: { $cell } is { $place }.
print-example-rest = The rest follows in the same way.
print-combinations = Kakuro combinations
print-combinations-about = These are the digits that can make each sum, in any order: “124” is 1, 2 and 4. A combination in bold is the only one for its sum, and a good place to start.
print-combinations-cells = { $count } cells
print-nudges = Nudges
print-nudges-about = A nudge says where to start, and names the hardest idea that the puzzle needs. Rows count from the top and columns from the left, shaded cells included.
print-nudge =
    Start at { $place }.
    Hardest idea: { $idea }.
print-no-nudge = It has no nudge.
print-back-unique = Exactly one solution for each
print-back-example = The rules, with a worked example
print-back-nudges = A nudge for when you are stuck
print-back-solutions = All solutions at the back
print-multiple = It has several solutions.
print-none = It has no solution.
print-undecided = It was not solved in time.
print-rules-futoshiki = Futoshiki: every row and column holds { $side ->
    [0] each digit from 1 to the grid’s size
   *[other] each digit from 1 to { $side }
} once. A sign points at the smaller digit.
print-rules-kakuro = Kakuro: fill each run with digits from 1 to 9, none twice, to make its sum. Upper sums go across, lower sums down.
print-rules-shikaku = Shikaku: cut the grid into rectangles that each hold one badge. Its number is the rectangle’s area.
print-rules-shapes = A square, tall or wide badge also gives the shape.
print-rules-unknown = A “?” leaves the area open.
print-rules-blocks = Hatched cells stay uncovered.

## Refusals and warnings. Each is a clause: no capital, no full stop.

print-per-page = a page takes 1, 2, 4 or 6 puzzles, not { $count }
print-title-long = { $field ->
    [author] the author’s name
   *[title] the title
} may have { $limit } characters at most
print-field = { $field ->
    [author] the author’s name
    [front] the opening pages
    [back] the closing pages
   *[title] the title
}
print-character = the book’s font has no “{ $text }”; take it out of { print-field }, or print from the command line with a --font that has it
print-picture = a book holds no pictures; take the picture out of { print-field }
print-prose-long = your own pages may have { $kilobytes } KB of text at most
print-too-large = puzzle { $number } ({ $size }) is too large for this paper, since no number may be under 7 points; { $paper ->
    [none] choose narrower margins
   *[other] the paper “{ $paper }” would hold the book
}
print-gutter = a book of { $pages } pages needs more room at its spine; a gutter of { $millimetres }mm would do
print-fewer = some pages hold fewer than { $asked } puzzles, so that all on them can be read; the first has puzzle { $number }
print-not-large = puzzle { $number } fills its page, and still has numbers of only { $points } points; large print needs larger paper or smaller puzzles
print-page-count = the book has { $pages } pages, and print-on-demand services often take only { $least } to { $most }
print-title-left-out = its title is left out: { $cause }
print-order = the order for the book cannot be read
print-count = a book from the app holds 1 to { $limit } puzzles
print-cells = a book from the app holds { $limit } cells at most; choose fewer or smaller puzzles
print-cancelled = printing was cancelled
print-flawed = { $flaw ->
    [multiple] it has several solutions
    [none] it has no solution
   *[undecided] it was not solved in time
}, and the book says so
print-no-qr = it is too large for a QR code that could be scanned, and has none
print-length = “{ $text }” is not a length such as 10mm or 0.5in
print-paper = “{ $text }” is not a4, a5, letter, or a size such as 6x9in or 170x240mm
print-paper-size = each side of a page must be { $least } to { $most } mm
print-no-room = the margins and the gutter must leave at least { $width } × { $height } mm of the page
print-same-puzzle = it is the same as puzzle { $number }
print-same-answer = it has the same answer as puzzle { $number }
print-warning-alike = puzzle { $number }{ $others ->
    [0] {""}
   *[other] {" "}(and { $others } more)
}: { $cause }

## The command line

print-warning = puzzle { $number }{ $id }: { $cause }
print-not-written = { $name } was not written, since some of the input could not be read
print-terminal = a PDF is not for a terminal; name a file with -o
print-in-file = { $name }: { $cause }
print-font-unreadable = this is not a TrueType or OpenType font with outlines that a PDF can hold
print-font-licence = this font’s licence does not let it be put into a PDF
print-cover-is-book = the book and its cover need a file each
print-done = Wrote { $name }: { $puzzles ->
    [one] 1 puzzle
   *[other] { $puzzles } puzzles
} on { $pages ->
    [one] 1 page
   *[other] { $pages } pages
}.
print-qr-local = the QR codes lead to { $url }, which only this computer can open; give --app-url a public address, or leave it out
