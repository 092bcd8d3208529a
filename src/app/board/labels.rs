//! What a screen reader says of a cell (its place, its content, and its signs, sums or pencil lines) and of a line.

use super::Clues;
use crate::{
    app::context::Context,
    basics::{Cell, Digits, Grid, Rect, Value, Violation, Way},
    futoshiki::Sign,
    kakuro::Square,
    position::{PatchPosition, Position},
    shikaku::Anchor,
};

/// The phrases that many cells share are worded once, as a large board has a thousand cells.
pub(in crate::app) struct Labels<'a> {
    clues: &'a Clues<'a>,
    position: &'a Position,
    violations: &'a [Violation],
    mistakes: &'a [Cell],
    cx: &'a Context,
    rows: Vec<String>,
    cols: Vec<String>,
    empty: String,
    black: String,
    /// What is said of runs, blocks, anchors and patches.
    phrases: Vec<String>,
    /// Which of those each cell has, in two places: across and down, or the clue and the patch.
    phrases_at: Grid<[Option<u16>; 2]>,
}

impl<'a> Labels<'a> {
    pub fn new(clues: &'a Clues<'a>, position: &'a Position, cx: &'a Context) -> Self {
        let size = clues.size();
        let mut labels = Self {
            clues,
            position,
            violations: &[],
            mistakes: &[],
            cx,
            rows: (1..=size.rows).map(|row| say!(cx, "cell-row", row = row)).collect(),
            cols: (1..=size.cols).map(|col| say!(cx, "cell-column", col = col)).collect(),
            empty: say!(cx, "cell-empty"),
            black: say!(cx, "cell-black"),
            phrases: Vec::new(),
            phrases_at: Grid::filled(size, [None; 2]),
        };
        match clues {
            Clues::Futoshiki { .. } => {}
            Clues::Kakuro { squares, .. } => labels.word_runs(squares),
            Clues::Shikaku { anchors, blocks, .. } => labels.word_patches(anchors, blocks),
        }
        labels
    }

    pub(super) fn with_faults(self, violations: &'a [Violation], mistakes: &'a [Cell]) -> Self {
        Self { violations, mistakes, ..self }
    }

    pub fn of(&self, cell: Cell) -> String {
        let mut parts = Parts(String::with_capacity(128));
        parts.extend([&self.rows[usize::from(cell.row)], &self.cols[usize::from(cell.col)]]);
        match self.clues {
            Clues::Futoshiki { givens, signs } => {
                self.content(cell, givens[cell], &mut parts);
                parts.extend(signs.iter().filter_map(|&sign| self.sign(sign, cell)));
            }
            Clues::Kakuro { squares, givens } if squares[cell] == Square::White => {
                self.content(cell, givens[cell], &mut parts)
            }
            Clues::Kakuro { .. } => parts.push(&self.black),
            Clues::Shikaku { .. } => {}
        }
        self.clues_at(cell, &mut parts);
        if let Some(position) = self.position.patches() {
            self.pencil_lines(position, cell, &mut parts);
        }
        parts.0
    }

    fn clues_at(&self, cell: Cell, parts: &mut Parts) {
        let is_bare = matches!(self.clues, Clues::Shikaku { .. }) && self.phrases_at[cell] == [None; 2];
        parts.extend(is_bare.then_some(&self.empty));
        parts.extend(self.phrases_at[cell].iter().flatten().map(|&index| &self.phrases[usize::from(index)]));
    }

    /// The row or column through the cell, in sentences.
    pub fn line(&self, cell: Cell, way: Way) -> Vec<String> {
        let size = self.clues.size();
        let (name, start, length) = match way {
            Way::Across => (&self.rows[usize::from(cell.row)], Cell::new(cell.row, 0), size.cols),
            Way::Down => (&self.cols[usize::from(cell.col)], Cell::new(0, cell.col), size.rows),
        };
        if let Clues::Futoshiki { .. } = self.clues {
            return vec![format!("{name}: {}", self.run(start, way, length))];
        }
        let (mut sentences, mut first) = (vec![name.clone()], 0);
        while first < length {
            let at = |place| way.step(start, place);
            let is_alike = |&place: &u8| self.stretch_of(at(place)) == self.stretch_of(at(first));
            let count = (first..length).take_while(is_alike).count() as u8;
            let what = match self.clues {
                Clues::Kakuro { squares, .. } => {
                    (squares[at(first)] == Square::White).then(|| self.run(at(first), way, count))
                }
                _ => {
                    let mut parts = Parts(String::new());
                    self.clues_at(at(first), &mut parts);
                    Some(parts.0)
                }
            };
            let (way, last) = (way.name(), first + count);
            let place = say!(self.cx, "read-stretch", way = way, count = count, first = first + 1, last = last);
            sentences.extend(what.map(|what| format!("{place}: {what}")));
            first = last;
        }
        sentences
    }

    /// Neighbours that agree in this are read together: a run, empty cells, or a patch apart from its anchor.
    fn stretch_of(&self, cell: Cell) -> [Option<u16>; 2] {
        match self.clues {
            Clues::Kakuro { squares, .. } => [(squares[cell] == Square::White).then_some(0), None],
            _ => self.phrases_at[cell],
        }
    }

    /// So many cells with their digits or notes, after their sum or with the signs between them.
    pub fn run(&self, start: Cell, way: Way, length: u8) -> String {
        let mut parts = Parts(String::new());
        parts.extend(self.phrases_at[start][way as usize].map(|index| &self.phrases[usize::from(index)]));
        for place in 0..length {
            let (cell, next) = (way.step(start, place), way.step(start, place + 1));
            self.content(cell, 0, &mut parts);
            if let Clues::Futoshiki { signs, .. } = self.clues {
                let has = |smaller, larger| signs.iter().any(|sign| (sign.smaller, sign.larger) == (smaller, larger));
                parts.extend(has(cell, next).then(|| say!(self.cx, "read-smaller")));
                parts.extend(has(next, cell).then(|| say!(self.cx, "read-larger")));
            }
        }
        parts.0
    }

    fn add(&mut self, phrase: String, place: usize, cells: impl Iterator<Item = Cell>) {
        self.attach(self.phrases.len(), place, cells);
        self.phrases.push(phrase);
    }

    fn attach(&mut self, phrase: usize, place: usize, cells: impl Iterator<Item = Cell>) {
        let size = self.clues.size();
        for cell in cells.filter(|&cell| size.contains(cell)) {
            self.phrases_at[cell][place] = Some(phrase as u16);
        }
    }

    /// A run is named in its white cells, and in the black cell before them if that has its sum.
    fn word_runs(&mut self, squares: &Grid<Square>) {
        // Runs that are alike share a phrase.
        let mut worded = Vec::new();
        for (clue, &square) in squares.iter() {
            let Square::Black { down, across } = square else { continue };
            for (way, sum) in [(Way::Across, across), (Way::Down, down)] {
                let is_white = |&places: &u8| squares.get(way.step(clue, places)) == Some(&Square::White);
                let length = (1..).take_while(is_white).last().unwrap_or(0);
                if length > 0 {
                    let phrase = worded.iter().position(|&run| run == (sum, way, length)).unwrap_or_else(|| {
                        worded.push((sum, way, length));
                        self.phrases.push(say!(self.cx, "cell-run", sum = sum, way = way.name(), length = length));
                        worded.len() - 1
                    });
                    self.attach(
                        phrase,
                        way as usize,
                        (u8::from(sum == 0)..=length).map(|places| way.step(clue, places)),
                    );
                }
            }
        }
    }

    fn word_patches(&mut self, anchors: &[Anchor], blocks: &[Cell]) {
        let cx = self.cx;
        self.add(say!(cx, "cell-block"), 0, blocks.iter().copied());
        for &anchor in anchors {
            self.add(describe_anchor(anchor, cx), 0, [anchor.cell].into_iter());
        }
        for &rect in self.position.patches().map_or(&[][..], |position| &position.patches) {
            let anchor = anchors.iter().copied().find(|anchor| rect.contains(anchor.cell));
            self.add(describe_patch(anchor, rect, cx), 1, rect.cells());
        }
    }

    fn content(&self, cell: Cell, given: u8, parts: &mut Parts) {
        let cx = self.cx;
        let (digit, notes) =
            self.position.digits().map_or((0, Digits::NONE), |position| (position.digits[cell], position.notes[cell]));
        match digit {
            _ if given > 0 => parts.push(say!(cx, "cell-given", digit = given)),
            0 if notes.is_empty() => parts.push(&self.empty),
            0 => parts.push(say!(cx, "cell-notes", notes = Value::all(notes.iter()))),
            _ => parts.push(digit.to_string()),
        }
        if self.violations.iter().any(|violation| violation.cells.contains(&cell)) {
            parts.push(say!(cx, "cell-broken"));
        }
        if self.mistakes.contains(&cell) {
            parts.push(say!(cx, "cell-mistake"));
        }
    }

    fn sign(&self, sign: Sign, cell: Cell) -> Option<String> {
        let id = if sign.smaller == cell { "cell-smaller" } else { "cell-larger" };
        side_of([sign.smaller, sign.larger], cell).map(|side| say!(self.cx, id, side = side))
    }

    fn pencil_lines(&self, position: &PatchPosition, cell: Cell, parts: &mut Parts) {
        for line in &position.lines {
            let id = if line.joins { "cell-joined" } else { "cell-apart" };
            parts.extend(side_of(line.cells, cell).map(|side| say!(self.cx, id, side = side)));
        }
    }
}

/// Phrases with commas between them.
struct Parts(String);

impl Parts {
    fn push(&mut self, phrase: impl AsRef<str>) {
        self.0.push_str(if self.0.is_empty() { "" } else { ", " });
        self.0.push_str(phrase.as_ref());
    }

    fn extend(&mut self, phrases: impl IntoIterator<Item = impl AsRef<str>>) {
        phrases.into_iter().for_each(|phrase| self.push(phrase));
    }
}

/// If the cell is one of the two neighbours, on which side of it the other lies.
fn side_of(pair: [Cell; 2], cell: Cell) -> Option<&'static str> {
    let other = pair[1 - pair.iter().position(|&one| one == cell)?];
    Some(match (other.row == cell.row, other < cell) {
        (true, true) => "left",
        (true, false) => "right",
        (false, true) => "above",
        (false, false) => "below",
    })
}

fn describe_anchor(anchor: Anchor, cx: &Context) -> String {
    let area = say!(cx, "cell-anchor", area = anchor.area.unwrap_or(0));
    anchor
        .shape
        .map_or_else(|| area.clone(), |shape| format!("{area}, {}", say!(cx, format!("shape-{}", shape.name()))))
}

pub(in crate::app) fn describe_patch(anchor: Option<Anchor>, rect: Rect, cx: &Context) -> String {
    let id = if anchor.is_some_and(|anchor| anchor.accepts(rect)) { "cell-patch" } else { "cell-patch-unfinished" };
    say!(cx, id, width = rect.width, height = rect.height)
}
