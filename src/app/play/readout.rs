//! The keys that say what an eye takes in at a glance: the selected cell's row, its column, and its runs or patch.

use super::runs;
use crate::{
    app::{
        board::{Clues, Labels},
        context::Context,
        game::Game,
    },
    basics::{Cell, Digits, Rule, Value, Way},
    position::{board_of, runs_through},
    shikaku::Spot,
};

pub(super) const KEYS: [char; 4] = ['x', 'y', 'i', 'l'];

/// `key` is one of [`KEYS`]. The shell answers L itself, unless nothing is written under the board.
pub(super) fn read(key: char, selected: Option<Cell>, game: &Game, cx: &Context) -> String {
    if key == 'l' {
        return say!(cx, format!("advice-{}", game.puzzle.kind().name()), top = game.puzzle.top_digit());
    }
    let Some(cell) = selected else { return say!(cx, "refused-no-cell") };
    let clues = Clues::of(&game.puzzle);
    let labels = Labels::new(&clues, &game.position, cx);
    let sentences = match key {
        'x' => labels.line(cell, Way::Across),
        'y' => labels.line(cell, Way::Down),
        _ => [surroundings(cell, &clues, &labels, game, cx), Vec::from_iter(open(cell, &clues, game, cx))].concat(),
    };
    sentences.join(&cx.language().stop_and_gap())
}

fn surroundings(cell: Cell, clues: &Clues, labels: &Labels, game: &Game, cx: &Context) -> Vec<String> {
    let mut sentences = Vec::new();
    let Some(position) = game.position.digits() else {
        let patch = game.position.patches().and_then(|position| position.patch_at(cell));
        let Some(patch) = patch else { return vec![labels.of(cell)] };
        sentences.push(say!(cx, "read-patch", first = Value::Place(patch.first()), last = Value::Place(patch.last())));
        sentences.extend(clues.anchors().iter().filter(|it| patch.contains(it.cell)).map(|it| labels.of(it.cell)));
        return sentences;
    };
    for (index, run) in runs_through(&game.puzzle, cell) {
        sentences.push(labels.run(run.way.step(run.clue, 1), run.way, run.len));
        sentences.push(runs::spoken(index, run, position, game, cx));
    }
    for line in game.puzzle.lines_through(cell) {
        let way = match line {
            Rule::Row(_) => Way::Across,
            Rule::Column(_) => Way::Down,
            _ => continue,
        };
        let lacking = Digits::up_to(game.puzzle.top_digit()) - position.written_in(&game.puzzle, line);
        let digits = Value::all(lacking.iter());
        sentences.push(say!(cx, "read-lacks", way = way.name(), count = lacking.len(), digits = digits));
    }
    sentences
}

/// How many cells lack a digit, or anchors a patch that fits, or else cells a patch; and where the nearest other one is.
fn open(from: Cell, clues: &Clues, game: &Game, cx: &Context) -> Option<String> {
    let is_open = |&cell: &Cell| match game.position.patches() {
        Some(position) => clues
            .anchors()
            .iter()
            .any(|anchor| anchor.cell == cell && !position.patch_at(cell).is_some_and(|patch| anchor.accepts(patch))),
        None => clues.takes_digit(cell) && game.position.digits().is_some_and(|it| it.digits[cell] == 0),
    };
    let mut open: Vec<Cell> = clues.size().cells().filter(is_open).collect();
    if let Some((position, board)) = game.position.patches().zip(board_of(&game.puzzle)).filter(|_| open.is_empty()) {
        let is_bare = |&cell: &Cell| board.spots()[cell] != Spot::Block && position.patch_at(cell).is_none();
        open.extend(clues.size().cells().filter(is_bare));
    }
    let distance = |cell: &Cell| (*cell == from, cell.row.abs_diff(from.row) + cell.col.abs_diff(from.col));
    let nearest = open.iter().copied().min_by_key(distance)?;
    Some(say!(cx, "read-open", count = open.len(), place = Value::Place(nearest)))
}
