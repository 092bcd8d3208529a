cli-write-failed = writing failed: { $cause }
cli-no-seed = the system gave no random seed ({ $cause }); name one with --seed
cli-type = Type or paste a puzzle, and press Ctrl+D on a new line when you are done.
cli-type-windows = Type or paste a puzzle, and press Ctrl+Z and Enter on a new line when you are done.
cli-seed = Made with --seed { $seed }.
cli-unique = This is the only solution.
cli-multiple = There are several solutions. These two first differ at { $place }.
cli-none = There is no solution.
cli-undecided = Not decided within { $seconds } s. Allow more with --time-limit.
cli-combos-impossible = the sum { $sum } is impossible: a run of { $length } makes { sum-range }
cli-combos-none = No combination is left.
cli-unopened = cannot be opened: { $cause }
cli-mark-givens = With the digits that are filled in there is only one. If they are printed, mark them as given: type [5] for 5, or in JSON put them in “givens”.
cli-several-solutions-drawn = standard output takes one picture; for a file for each, use convert --format svg --solutions --output-dir DIR
file-exists = { $name } is already there, and is left as it is; write somewhere else, or add --force
file-several-pictures = standard output takes one picture; add --output-dir for a file for each puzzle
file-unwritable = { $name } cannot be written: { $cause }
file-is-input = { $name } is one of the inputs, and would be lost; write to another file
file-png-on-terminal = standard output takes one PNG, and not on a terminal; add --output-dir for a file for each puzzle
file-solutions-need-pictures = --solutions needs --format svg or --format png
file-no-solution = no solution is drawn for { $name }, since { $flaw ->
    [multiple] it has several
    [none] it has none
   *[undecided] none was found in time
}

## check

check-both-piped = the puzzle and the answer cannot both come from standard input; name a file for one
check-in-answer = the answer, { $name }: { $cause }
check-one-answer = it answers one puzzle; to mark several, give each its own “progress”
check-solved = Solved.
check-incomplete = Right so far, but not finished.
check-wrong = Wrong: no solution has all of these entries.
check-undecided = Not finished, and not decided in time whether it can be. Allow more with --time-limit.
check-score = Right: { $right }. Wrong: { $wrong }. Empty: { $empty }.
check-mistakes = Not in the solution: { $entries }.
check-digit = { $cell }={ $digit }
check-patch = { $first }-{ $last }
check-broken = Broken rules: { $rules }.
check-rule-line = { $rule ->
    [row] row
   *[column] column
} { $number }
check-rule-sign = { $smaller } < { $larger }
check-rule-at = { $rule ->
    [across] the run across from
    [down] the run down from
   *[cover] one fitting patch on
} { $cell }
