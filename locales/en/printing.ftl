## Printing

book-source = Puzzles
book-new = New ones
book-pasted = Pasted ({ $count })
book-count = How many
book-title = Title
book-per-page = Puzzles per page
book-paper = Paper
book-large = Large print
book-large-about = Bigger cells, digits and text.
book-solutions = Solutions
book-solutions-about = On pages of their own, at the back.
book-make = Make the PDF
book-making = Making your PDF…
book-unreachable = The PDF could not be made without a connection. Try again when you have one.
book-kind = Puzzle
book-auto = Auto
book-author = Author
book-add-chapter = Add a chapter
book-remove-chapter = Remove chapter { $number }
book-bound = For binding
book-bound-about = Leaves room at the spine, for printing on both sides.
book-qr = QR codes
book-qr-about = Each opens its puzzle here, for a hint.
book-qr-home = Each opens its puzzle for a hint, but only on this network.
book-qr-here = A phone cannot follow them, since the app runs only on this computer.
book-progress = Making puzzles: { $done } of { $total }
