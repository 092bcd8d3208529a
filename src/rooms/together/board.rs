//! The board of a room. The server and every client play the same moves on it in the same order, and so agree.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Edit;
use crate::{formats::code, position::Position, puzzle::Puzzle};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SharedMove {
    /// Random. A move that is sent again is known by it.
    pub id: u64,
    /// How many of the board's moves its maker had heard of. It cannot change what another seat has set since.
    pub seen: usize,
    pub edits: Vec<Edit>,
}

pub(crate) struct SharedBoard {
    pub puzzle: Puzzle,
    position: Position,
    /// Each move with its maker's seat. Those that lost a clash are here too, which is how their makers find out.
    log: Vec<(usize, SharedMove)>,
    known: BTreeSet<(usize, u64)>,
    /// For each spot, the last move in which each seat set it.
    touches: BTreeMap<Edit, BTreeMap<usize, usize>>,
    /// Who first placed each digit or patch, so that putting one back does not take the credit for it.
    finders: BTreeMap<Edit, usize>,
}

impl SharedBoard {
    pub fn new(puzzle: Puzzle) -> Self {
        let (log, known, touches, finders) = Default::default();
        Self { position: Position::start(&puzzle), puzzle, log, known, touches, finders }
    }

    pub fn from_code(board: &str) -> Option<Self> {
        code::decode(board).ok().map(Self::new)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn log(&self) -> &[(usize, SharedMove)] {
        &self.log
    }

    pub fn has(&self, seat: usize, id: u64) -> bool {
        self.known.contains(&(seat, id))
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved_by(&self.position.entries())
    }

    /// Each digit or patch on the board, with the seat that found it.
    pub fn credits(&self) -> Vec<(Edit, usize)> {
        let entries = Edit::all_of(&self.puzzle, &self.position).into_iter();
        entries.filter_map(|entry| Some((entry, *self.finders.get(&entry)?))).collect()
    }

    /// Adds the move to the log, and returns the edits that lost a clash.
    pub fn play(&mut self, seat: usize, shared: SharedMove) -> Vec<Edit> {
        let is_contested = |edit| is_contested(&self.touches, seat, shared.seen, edit);
        let (made, lost) = make(&self.puzzle, &mut self.position, &shared.edits, is_contested);
        for edit in made {
            self.touches.entry(edit.spot()).or_default().insert(seat, self.log.len());
            if edit.is_entry() {
                self.finders.entry(edit).or_insert(seat);
            }
        }
        self.known.insert((seat, shared.id));
        self.log.push((seat, shared));
        lost
    }

    /// Does to a position what the move would do if it came next.
    pub(super) fn preview(&self, position: &mut Position, seat: usize, shared: &SharedMove) {
        make(&self.puzzle, position, &shared.edits, |edit| self.is_contested(seat, shared.seen, edit));
    }

    pub(super) fn is_contested(&self, seat: usize, seen: usize, edit: Edit) -> bool {
        is_contested(&self.touches, seat, seen, edit)
    }
}

/// Whether another seat has set the spot in a move that this seat had not seen.
fn is_contested(touches: &BTreeMap<Edit, BTreeMap<usize, usize>>, seat: usize, seen: usize, edit: Edit) -> bool {
    touches.get(&edit.spot()).is_some_and(|by| by.iter().any(|(&other, &when)| other != seat && when >= seen))
}

/// Returns the single edits that were made, and those that were lost. One that is true already is neither.
fn make(
    puzzle: &Puzzle,
    position: &mut Position,
    edits: &[Edit],
    is_contested: impl Fn(Edit) -> bool,
) -> (Vec<Edit>, Vec<Edit>) {
    // The notes that go with a digit stand or fall with it.
    let entries: Vec<Edit> = edits.iter().copied().filter(|edit| edit.is_entry()).collect();
    let is_moot = !entries.is_empty() && entries.iter().all(|&entry| is_contested(entry));
    let (mut made, mut lost) = (Vec::new(), Vec::new());
    for edit in if is_moot { &entries } else { edits }.iter().flat_map(|edit| edit.singly()) {
        match edit.action(puzzle, position) {
            Some(action) if !is_contested(edit) && position.apply(puzzle, action) => made.push(edit),
            Some(_) if edit.is_entry() || entries.is_empty() => lost.push(edit),
            _ => {}
        }
    }
    (made, lost)
}
