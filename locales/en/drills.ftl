## The course of techniques, and its drills

course = Course
course-about = One technique at a time, from the simplest: an example, then drills of a single move.
course-unaided = { $count } unaided
course-aided = Done with help
drill-example = Example
drill-start = Practise
drill-next = Another
drill-following = Next technique
drill-none = no position was found for this technique; try again
drill-task-notes = Strike the notes that this idea rules out
drill-task-digit = Write one digit by this idea
drill-task-patch = Lay one patch by this idea
drill-nudge = Look at what is marked. Another hint shows the reasoning.
drill-look-at = Look at { $cell }.
drill-begun = Yes. The same reasoning strikes more.
drill-found = That is the idea
drill-other-idea = That is right, but we find no short way to it by this idea. Try another.
drill-wrong-move = That does not fit the solution. Look again.
drill-wrong-note = That note has to stay. Look again.
drill-placed = What was on the board stays there.
