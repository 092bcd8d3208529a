## Words used in many places

back = Back
close = Close
cancel = Cancel
home = Home
menu = Menu
play = Play
settings = Settings
level = Level { $level }
daily = Daily
lesson = Lesson
finished = finished
paused = paused
locked = locked
making = Making your puzzle…
# Buttons beside a number field; $what is the field's label.
step-down = { $what }: less
step-up = { $what }: more
limit-most = At most { $most }
limit-least = At least { $least }
pan-by-touch = Two fingers move the board
pan-by-wheel = Scroll to move the board
trace-by-hold = Hold, then drag, to note several cells
zoom-in = Zoom in
zoom-out = Zoom out

## Dates

date = { $day } { month-name }
month-title = { month-name }
month-name = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
weekday-short = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}

## Home

motto = Puzzles that never need a guess
today-is = Today · { $date }
continue = Continue
paused-all = Show all { $count }
paused-fewer = Show fewer
list-newer = Newer
list-older = Older
list-page = Page { $page } of { $pages }
home-more = More
home-bring = Bring your own puzzle
home-print = Print a book
about-futoshiki = More or less, one of each
about-kakuro = A crossword of sums
about-shikaku = Cut the board into patches
race-title = Kakuro Race
about-race = Race friends or bots to the sum
about-bring = Hints from a photo or a PDF
about-print = For the class, or for the train
discard = Discard
discard-named = Discard { $game }
discard-title = Discard this game?
discard-about = The moves that you made in it will be gone.
discard-keep = Keep it
game-own = Your puzzle
game-shared = Shared puzzle

## A game's pages. The four tabs share a row on a phone: ten letters each at most.

tab-levels = Levels
tab-daily = Daily
tab-free = Free play
tab-learn = Learn
review = Review
progress = Progress
progress-about = Your times and techniques
levels-won = { $won } of { $all } solved
best-in = Best: { $time }, { share-hints }
best-untimed = Best: { share-hints }
band-numbers = Numbers
band-shapes = Shapes
band-blocks = Blocks
band-numberless = Question marks
daily-about = The same puzzle for everyone
daily-archive = The last 30 days are always open. Play them in any order, whenever you like.
lesson-offer = New to it? Take the lesson
lesson-about = Two minutes, one small board
lesson-start = Start

## Free play

free-start = New puzzle
recipe-side = Size
recipe-cols = Columns
recipe-rows = Rows
recipe-grade = Grade
recipe-signs = Signs
recipe-givens = Given digits
recipe-clues = Clues
clues-many = Many
clues-some = Some
clues-fewest = Fewest
recipe-needs = Needs
recipe-needs-any = Any technique
recipe-symmetric = Symmetric
recipe-symmetric-about = The anchors lie the same way upside down.
recipe-large-patches = Large patches
recipe-large-patches-about = Fewer anchors, with larger numbers.
recipe-shapes = Shapes
recipe-shapes-about = Anchors say square, tall or wide.
recipe-numberless = “?” anchors
recipe-blocks = Blocks

## Sharing

share = Share
file-ready = Your file is ready
file-downloaded = Look for the file in your browser’s downloads.
file-shared = The file has gone where you chose.
file-cancelled = The file was not saved.
file-failed = The file could not be handed over. Please try again.
file-save = Save or send it
share-link = Link
share-private = This address works only on this computer. To let others in, start Quadrille with --host 0.0.0.0 and open the address that it prints.
share-qr = QR code of the link
share-copy = Copy link
share-copied = Copied
share-send = Send
share-board = Try this one: { $game }
share-won = I solved { $game }, { share-hints }. Your turn!
share-won-in = I solved { $game } in { $time }, { share-hints }. Your turn!
share-hints = { $hints ->
    [0] with no hints
    [one] with { $hints } hint
   *[other] with { $hints } hints
}

## Kakuro's reference page

combinations = Combinations
combinations-about = The digits that make each sum
combinations-look-up = Look up a sum
combinations-sum = Sum
combinations-length = Cells
combinations-none = No combination: a run of { $length } makes { sum-range }.
combinations-single = The { $count } sums with one combination
combinations-cells = { $count } cells

## Settings

backup = Backup
backup-about = Your progress lives in this browser. Save it to a file to keep it, or to merge it in on another device.
backup-export = Save to a file
backup-import = Merge a file
backup-merged = { $taken ->
    [0] Merged: the file had nothing new.
    [one] Merged: one save was added or updated.
   *[other] Merged: { $taken } saves were added or updated.
}{ $unreadable ->
    [0] { "" }
    [one] { " " }One could not be read, and stays in the file.
   *[other] { " " }{ $unreadable } could not be read, and stay in the file.
}
backup-unstored = This browser’s storage is full or blocked, so the merge is not stored. It lasts until you close the tab. Keep the file.
backup-parted = { $count ->
    [one] In one game, each side had moves of its own.
   *[other] In { $count } games, each side had moves of its own.
} The side that is further along is on the board, and Undo brings back the other.
backup-newer = That backup is from a newer Quadrille. Update the app and try again. Nothing was changed.
backup-damaged = That file is not a Quadrille backup, or it is damaged. Nothing was changed.

## Notices

notice-no-page = There is no such page.
notice-locked = Level { $level } opens once you have solved the one before it.
notice-day-closed = Only the last 30 days are open.
durability-title = Keep your progress safe
durability-expiring = Safari deletes it after a week without a visit, unless Quadrille is on your Home Screen.
durability-evictable = This browser may delete it if the device runs short of room.
durability-framed = Inside another site, Safari keeps it only until it quits.
notice-file-large = That is over 16 MB, which is the most that the app reads.
notice-file-unreadable = The browser could not read that file.
awaited = One moment
awaited-about = This screen opens as soon as it has arrived. Levels, dailies and lessons work already.
notice-reconnecting = Reconnecting… Your game is safe.
notice-storage = This browser’s storage is full or blocked. You can play on, but save a backup in Settings before you close the tab.
notice-damaged = { $count ->
    [one] One save is damaged. It is kept aside, untouched.
   *[other] { $count } saves are damaged. They are kept aside, untouched.
}
notice-newer = { $count ->
    [one] One save is from a newer Quadrille. It is kept aside, untouched.
   *[other] { $count } saves are from a newer Quadrille. They are kept aside, untouched.
}
