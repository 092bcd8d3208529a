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
book-done = The PDF is in your downloads.
book-unreachable = The PDF could not be made without a connection. Try again when you have one.
