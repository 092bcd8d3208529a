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
book-qr = QR codes
book-qr-about = Each opens its puzzle here, for a hint.
book-qr-home = Each opens its puzzle for a hint, but only on this network.
book-qr-here = A phone cannot follow them, since the app runs only on this computer.
book-progress = Making puzzles: { $done } of { $total }
book-bound = For a press
book-bound-about = Ready to upload and bind, with a title page, “How to play” and a cover.
book-nudges = Nudges
book-nudges-about = Where to start each puzzle, and the hardest idea in it.
book-front = Opening pages
book-front-about = Such as a copyright notice and a preface. # starts a page with a heading; *italic*, **bold**.
book-back = Closing pages
book-spine = Spine
book-spine-about = Auto, or e.g. 9mm
book-cover = Make the cover
book-cover-file = cover
book-landscape = { $paper } landscape
book-preview = Preview
book-preview-new = The book gets other puzzles like these.
book-about-pages = { $pages ->
    [one] About 1 page
   *[other] About { $pages } pages
}
book-pages = { $pages ->
    [one] 1 page
   *[other] { $pages } pages
}
