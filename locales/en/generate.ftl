## Requests that cannot be met. An error is a clause: no capital, no full stop.

generate-cancelled = generating was cancelled
generate-no-such-level = there is no level { $level }; the levels are 1 to { $last }
generate-futoshiki-grade = Futoshiki has no grades; choose the number of signs and givens instead
generate-foreign-field = { $field ->
    [signs] signs
    [givens] givens
    [shapes] shapes
    [numberless] “?” anchors
    [symmetric] symmetric anchors
    [large] large patches
    [layout] patterns to fill
   *[blocks] blocks
} belong to { $owner }, not to { $kind }
generate-too-many-signs = a { $side }×{ $side } Futoshiki has room for { $most } signs, not { $count }
generate-too-many-givens = a { $side }×{ $side } Futoshiki takes at most { $most } givens, not { $count }
generate-clues-never-enough = so few signs and givens always leave a { $side }×{ $side } Futoshiki with several solutions; ask for more
generate-too-few-clues = no { $side }×{ $side } Futoshiki was found that needs no guess with so few signs and givens; ask for more
generate-shikaku-size = { $grade ->
    [hard] a new hard Shikaku
    [expert] a new expert Shikaku
   *[other] a new Shikaku
} is { $least }×{ $least } to { $most }×{ $most }, not { $cols }×{ $rows }
generate-too-many-blocks = blocks can take up to half the board: { $most } here, not { $count }
generate-too-many-numberless = a patch has at least two cells, so there is room for { $most } “?” anchors, not { $count }
generate-shikaku-not-found = no { $grade ->
    [easy] easy
    [medium] medium
    [expert] expert
   *[hard] hard
} { $cols }×{ $rows } Shikaku was found with so many “?” anchors and blocks; ask for fewer, or for a larger board or another grade
generate-kakuro-size = a new { $grade ->
    [hard] hard Kakuro
    [expert] expert Kakuro
   *[other] Kakuro
} is { $least }×{ $least } to { $most }×{ $most }, counting the clue border, not { $cols }×{ $rows }
generate-patches-not-found = no { $grade ->
    [easy] easy
    [medium] medium
    [expert] expert
   *[hard] hard
} { $cols }×{ $rows } Shikaku was found with all of these options; leave one out, or ask for another size or grade
generate-no-such-technique = { $kind } has no technique “{ $technique }”; choose { $known }
generate-needs-grade = a board that needs “{ $technique }” is { $grade ->
    [easy] easy
    [medium] medium
   *[hard] hard
}; leave the grade out
generate-never-needed = no board of this kind needs “{ $technique }”, because “{ $other }” always does its work; ask for that instead
generate-needs-size = only a board of { $least }×{ $least } or more can need “{ $technique }”
generate-needs-not-found = no { $cols }×{ $rows } board was found that needs “{ $technique }”; try another size, or fewer other options
generate-too-few-squares = a { $side }×{ $side } Futoshiki has only { $most } different answers, not { $count }; ask for fewer, or for a larger board
generate-too-few-answers = the different answers of this kind of board ran out after { $found }; ask for fewer, or for a larger board
generate-too-few-puzzles = no new puzzle of this kind was found after { $found }; ask for fewer, or for a larger board
generate-kakuro-not-found = no { $cols }×{ $rows } Kakuro of that grade was found; try another size or seed
size-unreadable = a size is a side such as 7, or columns x rows such as 10x12
generate-layout-too-large = a pattern can be filled up to { $most }×{ $most }, counting the clue border, not { $cols }×{ $rows }
generate-layout-other-size = the pattern is { $cols }×{ $rows }, which is not the size asked for
generate-layout-not-filled = { $grade ->
    [any] no sums were found that give this pattern one solution; break up its large white areas with black cells
   *[other] no sums were found that give this pattern that grade; ask for another grade, or change the pattern
}
generate-layout-unread = the pattern cannot be read: { $cause }
generate-layout-mark = a pattern has “#” for black and “.” for white, not “{ $mark }”
generate-layout-ragged = this row has a length of { $count }, but the first has { $first }
generate-no-time-zone = the time zone of this computer was not found, so today is taken in UTC; name the day with --date
