//! Help that gives nothing away: where to start each puzzle, and the hardest idea that it needs.

use super::{
    Item, Options,
    canvas::Canvas,
    flow::{Flow, letters},
    kinds,
    measures::Measures,
};
use crate::{
    basics::{Budget, Cell, Hint, Move, Value, message},
    draw::Clues,
    puzzle::Puzzle,
};

/// In ems of the small type: the room for a nudge on one line. On a narrower page each sentence has its own.
const LINE: f32 = 33.0;

#[derive(Clone)]
pub(super) struct Nudge {
    start: Cell,
    hardest: String,
}

impl Nudge {
    /// The start is where the app's first hint leads: a cell to fill, or the anchor of a patch.
    pub fn new(puzzle: &Puzzle, hardest: &str, budget: &mut Budget) -> Option<Self> {
        let Ok(Hint::Steps(steps)) = puzzle.hint_within(&puzzle.start(), budget) else { return None };
        let start = match *steps.last()?.placements().first()? {
            Move::Digit(cell, _) => cell,
            Move::Patch(patch) => Clues::of(puzzle).anchors().iter().find(|it| patch.contains(it.cell))?.cell,
        };
        Some(Self { start, hardest: hardest.to_owned() })
    }
}

pub(super) fn section(title: &str, items: &[Item], options: &Options, measures: &Measures, height: f32) -> Vec<Canvas> {
    let (language, small, bold) = (options.language, measures.small(), measures.small_bold());
    let wording = |id: String| options.fonts.printable(&language.word(&id)).unwrap_or_default();
    let mut head = Flow::new(measures.width);
    head.title(title, measures).paragraph(&language.word("print-nudges-about"), measures.plain());
    head.space(measures.em * 0.7);

    let mut explained = Vec::new();
    for name in kinds::among(items).into_iter().flat_map(|kind| kind.techniques()).map(|rung| rung.name) {
        let is_named = items.iter().filter_map(|item| item.nudge.as_ref()).any(|nudge| nudge.hardest == name);
        if is_named && !explained.contains(&name) {
            explained.push(name);
            let about = letters(&wording(format!("technique-{name}-about")), small);
            let text =
                [letters(&(wording(format!("technique-{name}")) + &language.stop_and_gap()), bold), about].concat();
            head.hanging(None, 0.0, &text).space(small.size * 0.3);
        }
    }

    let indent = bold.width(&"0".repeat(options.number_of(items.len() - 1).len())) + small.size;
    let (mut body, columns) = head.space(measures.em * 1.4).columns(small.size * LINE, small.size);
    let between = if body.width >= small.size * LINE { " " } else { "\n" };
    for (index, item) in items.iter().enumerate() {
        let text = match &item.nudge {
            Some(Nudge { start, hardest }) => {
                let idea = wording(format!("technique-{hardest}"));
                options.say(&message!("print-nudge", place = Value::Place(*start), idea = idea))
            }
            // The second line keeps its place, for a count of pages that is made before the puzzles are solved.
            None => language.word("print-no-nudge") + "\n\u{a0}",
        };
        body.hanging(Some((&options.number_of(index), bold)), indent, &letters(&text.replace('\n', between), small));
        body.answers(index).space(small.size * 0.55);
    }
    head.above_columns(&mut body, columns, height)
}
