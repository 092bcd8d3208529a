## In the book

print-contents = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
} · { $kinds }
print-contents-heading = Contents
print-chapter = Chapter { $number }
print-solutions = Solutions
print-solutions-on = Solutions: page { $page }
print-scan = Scan for a hint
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
print-title-character = the book’s font lacks “{ $text }” (U+{ $code }) in { $field ->
    [author] the author’s name
   *[title] the title
}; it has Latin, Greek and Cyrillic letters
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
print-tiny = its cells are only { $millimetres } mm wide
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
print-unwritable = { $name } cannot be written: { $cause }
print-not-written = { $name } was not written, since some of the input could not be read
print-terminal = a PDF is not for a terminal; name a file with -o
print-done = Wrote { $name }: { $puzzles ->
    [one] 1 puzzle
   *[other] { $puzzles } puzzles
} on { $pages ->
    [one] 1 page
   *[other] { $pages } pages
}.
print-over-input = { $name } is one of the inputs, and would be lost; write to another file
print-qr-local = the QR codes lead to { $url }, which only this computer can open; give --app-url a public address, or leave it out
convert-png-needs-folder = standard output takes one PNG, and not on a terminal; add --output-dir for a file for each puzzle
convert-several-svgs = each line is an SVG document of its own; add --output-dir for a file for each puzzle
convert-solutions-need-pictures = --solutions needs --format svg or --format png
convert-no-solution = no solution is drawn for { $name }, since { $flaw ->
    [multiple] it has several
    [none] it has none
   *[undecided] none was found in time
}
