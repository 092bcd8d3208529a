## The techniques, as headings

technique-naked-single = One digit left
technique-naked-single-about = A cell that can take only one digit must take it.
technique-hidden-single = One place left
technique-hidden-single-about = A digit that fits only one cell of a row or column must go there.
technique-sign = Across a sign
technique-sign-about = A sign keeps its smaller cell below the most that the larger can be, and the other way round.
technique-sign-chain = Chain of signs
technique-sign-chain-about = Along a chain of signs, each cell is at least one more than the one before.
technique-naked-pair = Locked pair
technique-naked-pair-about = Two cells in line that share the same two digits keep them from the rest of that line.
technique-hidden-pair = Hidden pair
technique-hidden-pair-about = Two digits that fit only the same two cells of a row or column leave no room there for others.
technique-naked-set = Locked set
technique-naked-set-about = Three or four cells in line with just as many digits between them keep those from the rest of that line.
technique-hidden-set = Hidden set
technique-hidden-set-about = Three or four digits that fit only as many cells of a row or column leave no room there for others.
technique-fish = Fish
technique-fish-about = When some rows can have a digit only in as many columns, no other row can have it there; likewise for columns.
technique-last-cell = Last cell
technique-last-cell-about = The last empty cell of a run takes what the run still lacks.
technique-crossing = Crossing sums
technique-crossing-about = A cell must take a digit that both of its runs can use.
technique-combinations = Combinations
technique-combinations-about = The cells of a run take only digits from the ways to make its sum.
technique-needed-digit = Needed digit
technique-needed-digit-about = A digit that a run cannot do without goes in the only cell that can take it.
technique-pair = Two cells, one sum
technique-pair-about = When two cells make a sum, what one can be decides what the other can be.
technique-notes-combinations = Fewer combinations
technique-notes-combinations-about = What the cells of a run can take rules out some of the ways to make its sum.
technique-high-low = High and low
technique-high-low-about = The most and the least that the other cells of a run can make set limits on this one.
technique-arrangement = Arranging a run
technique-arrangement-about = A digit stays only if the rest of the run can be filled in around it.
technique-sum-difference = Difference of sums
technique-sum-difference-about = Add up an area across and down: the difference is in the cells that stick out.
technique-only-shape = Only shape
technique-only-shape-about = An anchor with one rectangle left must take it.
technique-only-owner = Only owner
technique-only-owner-about = A cell that only one anchor can reach belongs to that anchor.
technique-common-cells = Common cells
technique-common-cells-about = Cells that all of an anchor’s rectangles cover are closed to the others.
technique-stranded-cell = Stranded cell
technique-stranded-cell-about = No rectangle may leave a cell out of every anchor’s reach.
technique-contradiction = What if
technique-contradiction-about = Suppose a move and follow what it forces: if a rule breaks, the move was wrong.

## Parts of sentences. A row, column or run comes as $way and $label: its number, or its sum (0 if it has none).

step-group-at = { $apart ->
    [yes] {" "}at { $at }
    [letter] {" "}({ $at })
   *[no] {""}
}
step-group = { $way ->
    [row] row { $label }
    [column] column { $label }
   *[other] { $label ->
        [0] the run { way-name }
       *[other] { $label } { way-name }
    }{ step-group-at }
}
step-group-opening = { $way ->
    [row] Row { $label }
    [column] Column { $label }
   *[other] { $label ->
        [0] The run { way-name }
       *[other] { $label } { way-name }
    }{ step-group-at }
}
step-digit-range = { $least } to { $most }
step-clauses = { $first }; { $second }
step-cell-is = { $cells } must be { $digits }
# These two also get $count, the number of cells.
step-cells-only = { $cells } can only be { $digits }
step-cells-not = { $cells } cannot be { $digits }

## Futoshiki and Kakuro

step-so = So { $what }.
step-so-placed = So { $cell } is { $digit }.
step-already = { $cell } is already { $digit }.
step-could-be = Could { $cell } be { $digits }?
step-so-far = So far, { $cell } can be { $digits }.
step-narrowed-earlier = Earlier steps left { $digits } for { $cell }.
step-excluded-earlier = Earlier steps ruled out { $digits } for { $cell }.
step-seen = { $cells } cannot be { $digits } (already in { $count ->
    [one] its { $lines ->
        [row] row
        [column] column
        [across] run across
        [down] run down
       *[both] row or column
    }
   *[other] their { $lines ->
        [row] rows
        [column] columns
        [across] runs across
        [down] runs down
       *[both] rows or columns
    }
}).
step-seen-in-lines = First strike each placed { $digits } from its row and column.
step-seen-in-runs = First strike each placed { $digits } from its runs.
step-group-has = { step-group-opening } already has { $digits }.
step-in-group = In { step-group }, { $what }.
step-no-home-crossed = The { $digit } cannot go in { $crossed }, { step-no-home-because }.
step-no-home-shown = Earlier steps ruled the { $digit } out of { $shown }.
step-no-home-because = whose { $count ->
    [one] { $way ->
        [row] column
        [column] row
       *[other] other run
    } has
   *[other] { $way ->
        [row] columns
        [column] rows
       *[other] other runs
    } have
} one already
step-naked-set = In { step-group }, cells { $cells } can only hold { $digits } between them, so they use those up.

## Futoshiki

step-line-needs = { step-group-opening } has no { $digit } yet.
step-hidden-set = In { step-group }, the digits { $digits } fit only in { $cells }, so they fill those cells.
step-fish-rows = In rows { $lines }, the { $digit } fits only in columns { $crossing }.
step-fish-columns = In columns { $lines }, the { $digit } fits only in rows { $crossing }.
step-fish-uses-columns = So those rows use up the { $digit }s of those columns.
step-fish-uses-rows = So those columns use up the { $digit }s of those rows.
step-signs-alone = { $count ->
    [one] The sign makes { $cells } { $way ->
        [above] larger
       *[below] smaller
    } than { $others }.
   *[other] Signs make { $cells } each { $way ->
        [above] larger
       *[below] smaller
    } than a neighbour.
}
step-signs = { $count ->
    [one] The sign makes
   *[other] Signs make
} { $cells } { $way ->
    [above] larger
   *[below] smaller
} than { $others }, which { $count ->
    [one] is
   *[other] are each
} { $bound }.
step-sign-link = { $cell } { $way ->
    [above] >
   *[below] <
} { $rest }
step-sign-chain = The signs give { $chain }, and { $other } is { $bound }.
step-so-bounds = So { $count ->
    [one] { $cells } is
   *[other] those { $count } cells are
} { $bound }.
step-bound-exactly = { $digit }
step-bound-at-least = at least { $digit }
step-bound-at-most = at most { $digit }

## Kakuro

step-run-whole = { step-group-opening } in { $count ->
    [one] one cell
   *[other] { $count } cells
} { $what }.
step-run-rest = { step-group-opening } still lacks { $lacking } in { $count ->
    [one] one cell
   *[other] { $count } cells
}, which { $what }.
step-run-is = The { step-group } must be { $sets }.
step-rest-is = The { step-group } still lacks { $lacking }, which is { $sets }.
step-sets-are = must be { $sets }
step-sets-use = can only use { $digits }
step-sets-avoid = cannot use { $digits }
step-sets-with = can use { $digits } only as { $sets }
step-so-combinations = So their cells keep only the digits that fit.
step-keep-combinations = Keep only the digits in the combinations of { $runs }.
step-try-ways = Go through the ways to fill { step-group } from what its cells can still take.
step-compare-sums = Compare the sums across at { $across } with those down at { $down }.
step-each-has = Each has the { $digit }.
step-sets-all-have = must include the { $digit }
step-then-whole = That means its { $count ->
    [one] cell
   *[other] { $count } cells
} { $what }.
step-then-rest = Then the missing { $lacking } in { $count ->
    [one] one cell
   *[other] { $count } cells
} { $what }.
step-no-cell-takes = no empty cell can take { $digits }
step-only-cell = { step-group-opening } has just one cell, so { $cell } is { $digit }.
step-last-cell = { step-group-opening } adds up to { $total } so far, so its last cell, { $cell }, is { $digit }.
step-so-shared = So the cell they share, { $cell }, is { $digit }.
step-pair-whole = Together, { $first } and { $second } make { step-group }.
step-pair-rest = Together, { $first } and { $second } make the { $total } that { step-group } still lacks.
step-pair-not-equal = They cannot both be { $digit }.
step-others-at-most = { $cells } make at most { $terms } = { $total }
step-others-at-least = { $cells } make at least { $terms } = { $total }
step-lacks-and = { step-group-opening } still lacks { $lacking }, and { $what }.
step-leaves-bound = That leaves { $bound } for { $cell }.
step-others-make = { $cells } can only make { $sets }
step-leaves-unrepeated = That leaves { $bound } for { $cell }, as { $repeated } would repeat a digit.
step-leaves-sum = That leaves { $rest } in { $count } cells, which { $what }.
step-with-sets = With { $sets }, { $what }.
step-cells-take = { $cells } { $count ->
    [one] uses up the
   *[other] use up
} { $digits }
step-cells-short = { $cells } have only { $digits } to share
step-nothing-fits = nothing fits { $cell }
step-only-home = only { $cell } can take the { $digit }
step-run-lacks = { step-group-opening } needs { $lacking } from { $count } cells.
step-with-at-most = With { $digits } in { $cell }, they make at most { $terms } = { $total }.
step-with-at-least = With { $digits } in { $cell }, they make at least { $terms } = { $total }.
step-area-across = { $count ->
    [one] The run across{ step-group-at } lacks
   *[other] The runs across{ step-group-at } lack
} { $total }.
step-area-down = { $count ->
    [one] The run down{ step-group-at } lacks
   *[other] Those down{ step-group-at } lack
} { $total }.
step-area-one = They share all empty cells but { $cell }, so that is { $difference }.
step-area-sum = They share all empty cells but { $first } and { $second }, which total { $difference }.
step-area-equal = They share all empty cells but { $first } and { $second }, so those are equal.
step-area-more = They share all empty cells but { $first } and { $second }, so { $first } is larger by { $difference }.
step-other-cell = But { $what }.

## Shikaku. An anchor comes without its article.

step-anchor = { $area }{ step-group-at }
step-the-anchor = the { $anchor }
step-span = { $first }–{ $last }
step-only-shape = Only one { $shape ->
    [square] square
    [tall] tall rectangle
    [wide] wide rectangle
   *[any] rectangle
} { $why ->
    [anchors] fits the { $anchor } without leaving the board or taking in another anchor.
    [blocks] fits the { $anchor } without leaving the board or taking in another anchor or a block.
    [patches] is left for the { $anchor }: any other would run into a patch.
   *[earlier] is left for the { $anchor } after the earlier steps.
}
step-only-reaches = Only the { $anchor } can reach { $cell }.
step-so-owned = So its patch must cover that cell.
step-so-all-owned = So each of those cells belongs to the anchor that reaches it.
step-always-covers = Every rectangle left for the { $anchor } covers { $cells }.
step-so-closed = So { $anchors } { $losers ->
    [one] has
   *[other] have
} to stay off { $count ->
    [one] that cell
   *[other] those cells
}.
step-so-all-closed = So no other anchor can use those cells.
step-reached-through = Every rectangle that can reach { $cell } also covers { $cells }.
step-so-not-stranded = So { $anchors } { $losers ->
    [one] cannot
   *[other] each cannot
} take { $cells } without { $cell }: nothing could then reach that cell.
step-one-rectangle-left = That leaves one rectangle for the { $anchor }.
step-patch-is = Its patch is { $patch }, { $width } wide and { $height } high.
step-patch-is-cell = Its patch is the single cell { $patch }.
step-overlaps = The rectangle { $patch } runs into the patch of the { $anchor }.
step-misfit = A patch holds one anchor and no block, and has that anchor’s area and shape. The rectangle { $patch } does not.

## Contradictions

step-suppose-digit = Suppose { $cell } were { $digit }.
step-suppose-patch = Suppose the { $anchor } took rectangle { $span }.
step-suppose-then = Then { $what }.
step-by-sign = { $cell } is { $way ->
    [above] larger
   *[below] smaller
} than { $other }, so { $what }.
step-by-repeat = Now { step-group } has its { $digits }, so { $what }.
step-by-home = { step-group-opening } needs the { $digit }, and now only { $cell } can take it.
step-by-sum = To complete { step-group }, { $what }.
step-by-rest = { $cell } cannot be { $digit }: the rest of { step-group } would need { $sets }, which does not fit.
step-by-set = In { step-group }, cells { $cells } use up { $digits }, so { $what }.
step-forced-patch = the { $anchor } has only rectangle { $span } left
step-forced-patch-to-reach = only rectangle { $span }, of the { $anchor }, can still cover { $cell }
step-forced-cells = the { $anchor } must cover { $cells }
step-forced-together = the patch over { $cell } must also cover { $cells }
step-broken-sign = But then { $smaller } cannot be smaller than { $larger }, which breaks their sign.
step-broken-empty = But then no digit is left for { $cell }.
step-broken-twice = But then { step-group } has { $digit } twice.
step-broken-cell = But then { step-group } has no digit left for { $cell }.
step-broken-no-home = But then { step-group } has no place for the { $digit } that it needs.
step-broken-total = But then { step-group } adds up to { $total }.
step-broken-full = But then { step-group } reaches { $total } before it is full.
step-broken-last = But then { step-group } needs { $lacking } in { $cell }, which cannot take it.
step-broken-sum = But then none of the ways to make { step-group } fits its cells.
step-broken-whole = But then { step-group } fails: { $what }.
step-broken-rest = But { step-group } still lacks { $lacking }, and { $what }.
step-broken-with = with { $sets }, { $what }
step-broken-crowded = But then, in { step-group }, cells { $cells } have only { $digits } to share.
step-broken-starved = But then the { $anchor } has no room left.
step-broken-stranded = But then no rectangle is left that can cover { $cell }.
step-rectangle-out = So the { $anchor } cannot take rectangle { $span }.

## Entries that do not belong to the puzzle. An error is a clause: no capital, no full stop.

step-hint-needs-digits = the progress has patches, but this puzzle takes digits
step-hint-needs-patches = the progress has digits, but this puzzle takes patches
step-hint-other-size = the progress is { $cols }×{ $rows }, but the board is { $width }×{ $height }
step-hint-black-cell = the progress has a digit at { $place }, which is a black cell
step-hint-no-such-digit = the progress has { $digit } at { $place }, but this board takes 1 to { $most }
step-hint-patch-outside = the patch at { $place } is empty or does not fit on the board
step-hint-off-board = the move at { $place } is off the board
step-review-unsolvable = the puzzle has no solution, so no move is right

## Why a puzzle has no solution

clash-given = the { $digit } at { $cell }
clash-sign = the sign { $smaller } < { $larger }
clash-sum = { $sum } { $way ->
    [across] across
   *[down] down
} at { $cell }
clash-anchor = the { $anchor }
clash-bare = the cell { $cell }
clash-totals = The sums across add up to { $across }, but the sums down to { $down }; the two must be equal.
clash-totals-of-area = In the white area that starts at { $cell }, the sums across add up to { $across }, but the sums down to { $down }; the two must be equal.
clash-areas = The numbers add up to { $total }, but the board has { $cells ->
    [one] one cell
   *[other] { $cells } cells
} to cover.
clash-areas-short = A number is too small, or an anchor is missing.
clash-areas-and-open = The numbers add up to { $total }, and each “?” needs a cell too, but the board has only { $cells } to cover.
clash-clues = These clues cannot all be right: { $clues }.
clash-cover = No patches can serve all of these at once: { $clues }.
clash-no-fit = No rectangle fits { $clues }.
clash-no-reach = No anchor can reach { $cell }.
clash-region = The clues clash somewhere between { $first } and { $last }.
clash-somewhere = The clues clash, but not in any one place: there may be more than one slip.
clash-mend = It would have a solution { $ifs }.
clash-mend-many = Many single changes would give it a solution: for example, { $ifs }.
clash-if-number = if { $clue } were { $number }
clash-if-moved = if { $clue } were at { $cell }
clash-if-turned = if { $clue } pointed the other way
clash-if-shape = if { $clue } were { $shape ->
    [square] square
    [tall] tall
   *[wide] wide
}

## How hard a puzzle is

difficulty-graded = { $grade }, with a rating of { $rating }.
difficulty-rated = Its rating is { $rating }.
difficulty-depth = Its depth is { $depth }, and its length { $length ->
    [one] one step
   *[other] { $length } steps
}.

## The command line

cli-legend = { $cell } means { $place }.
cli-idea = The idea: { $technique }.
cli-ending-solved = The board is complete.
cli-ending-stuck = No technique gets further from here.
cli-ending-undecided = Time ran out here. Allow more with --time-limit.
cli-ending-multiple = Nothing more can be proved: the puzzle has several solutions.
cli-ending-none = The puzzle has no solution.
cli-wrong-digit = The { $digit } at { $cell } is wrong. Take it out first.
cli-wrong-patch = The patch from { $first } to { $last } is wrong. Take it off first.
cli-guess = No short proof rules it out from here, so it was a guess.
cli-review-digit = { $digit } at { $cell }
cli-review-proved = { $played }: proved ({ $technique }).
cli-review-leap = { $played }: right, but we found no short proof.
cli-review-wrong = { $played }: wrong.
cli-review-undecided = { $played }: time ran out.
cli-review-summary = Proved: { $proved }. Leaps: { $leaps }. Wrong: { $wrong }.
cli-review-no-moves = there are no moves to review: list them in the order played, under “moves”
