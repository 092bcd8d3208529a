## Taking a photo

photo-take = Take a photo
photo-retake = Another photo
photo-about = Of a Futoshiki, Kakuro or Shikaku, with the whole grid in view. You can also choose, paste or drop a picture or a PDF.
photo-reading = Reading the picture…
photo-retry = Try again
photo-refused-heic = This browser cannot open HEIC pictures. Take a screenshot of it, or save it as JPEG.
photo-refused-pdf = This PDF is damaged, or too heavy to draw. Take a screenshot of the puzzle, and choose that.
photo-refused-slow = This PDF takes too long to draw. Take a screenshot of the puzzle, and choose that.
photo-refused-large = This file is over 50 MB. Take a screenshot of the puzzle, and choose that.
photo-refused-damaged = This picture is damaged, or this browser cannot open it. Take a screenshot of it, or save it as JPEG or PNG.
photo-refused-unknown = That file is not a picture, a PDF or text. Take a screenshot of the puzzle, and choose that.
photo-refused-unreachable = The picture reader did not answer. Check your connection.
photo-gone = The photo is no longer in this tab.

## Marking the grid, and choosing a page or a puzzle

photo-corners = Mark the grid
photo-corners-advice = Drag the four rings onto the corners of the grid.
photo-corner = Corner
photo-corners-read = Read this grid
photo-wrong-grid = Not the right grid? Mark its corners
photo-pages = Choose a page
photo-pages-advice = Tap the page that has your puzzle.
photo-page = Page
photo-more-pages = More pages
photo-puzzles = Choose a puzzle
photo-puzzles-advice = Tap the puzzle that you want.
photo-puzzle = Puzzle
photo-not-marked = Yours is not marked? Mark its corners

## Checking the reading

photo-show = Show the photo
photo-straightened = The photo, straightened
photo-crop = { $cell } in the photo
# One line on a phone.
photo-advice = Is it as in the photo? If not, type it.
photo-unread = Did you write here? If so, type it.
photo-doubts-left = { $count ->
    [one] { $count } cell to check
   *[other] { $count } cells to check
}
photo-cell-doubtful = to be checked
photo-confirm = It matches
photo-next = Next
photo-pen = { $count ->
    [one] Keep the entry that you wrote
   *[other] Keep the { $count } entries that you wrote
}
photo-digit-sorts = Are the bold digits printed, and the others yours? If not, tap one.
photo-position = Your paused game now shows this photo’s entries. Undo brings back the earlier ones.
