## Requests that cannot be met. An error is a clause: no capital, no full stop.

generate-cancelled = generating was cancelled
generate-no-such-level = there is no level { $level }; the levels are 1 to { $last }
generate-futoshiki-grade = Futoshiki has no grades; choose the number of signs and givens instead
generate-foreign-field = { $field ->
    [signs] signs
    [givens] givens
    [shapes] shapes
    [numberless] “?” anchors
   *[blocks] blocks
} belong to { $owner }, not to { $kind }
generate-too-many-signs = a { $side }×{ $side } Futoshiki has room for { $most } signs, not { $count }
generate-too-many-givens = a { $side }×{ $side } Futoshiki takes at most { $most } givens, not { $count }
generate-clues-never-enough = so few signs and givens always leave a { $side }×{ $side } Futoshiki with several solutions; ask for more
generate-too-few-clues = no { $side }×{ $side } Futoshiki was found that needs no guess with so few signs and givens; ask for more
generate-shikaku-size = { $grade ->
    [hard] a new hard Shikaku
   *[other] a new Shikaku
} is { $least }×{ $least } to { $most }×{ $most }, not { $cols }×{ $rows }
generate-too-many-blocks = blocks can take up to half the board: { $most } here, not { $count }
generate-too-many-numberless = a patch has at least two cells, so there is room for { $most } “?” anchors, not { $count }
generate-shikaku-not-found = no { $grade ->
    [easy] easy
    [medium] medium
   *[hard] hard
} { $cols }×{ $rows } Shikaku was found with so many “?” anchors and blocks; ask for fewer, or for a larger board or another grade
