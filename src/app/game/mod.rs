//! A game in progress, of any kind: its moves, Undo, checkpoint and counts.

mod drills;
mod history;
mod merging;
mod moves;
mod prepared;
mod saving;
mod scores;
mod slot;

pub(super) use drills::Drilled;
pub(super) use history::{PastGame, Win, begin_history, prune};
pub(super) use merging::Merger;
pub(super) use moves::{Played, Source};
pub(super) use prepared::{Generate, Prepared, Solutions};
pub(super) use saving::{LAST_WON, Origin, SavedGame};
pub(super) use scores::{Finish, Score};
pub(super) use slot::{ARCHIVE_DAYS, Slot};

use crate::{
    basics::{Budget, Cell, Entries, Move, Outcome},
    formats::code,
    position::{Action, Position, anchor_of, board_of},
    puzzle::Puzzle,
};

/// Home solves the boards that it lists, and a few hundredths of a second are all that it can spare for one.
const METER_STEPS: u64 = 100_000;

pub(super) struct Game {
    pub puzzle: Puzzle,
    pub position: Position,
    pub saved: SavedGame,
    /// Whether it stays out of the saves, as a drill does.
    is_scratch: bool,
    /// Whether its win is in the saves already.
    is_over: bool,
}

impl Game {
    /// None if any part of the save makes no sense.
    pub fn restore(saved: SavedGame) -> Option<Self> {
        let puzzle = code::decode(&saved.board.code).ok()?;
        let answer = saved.board.answer.as_bytes();
        if !(answer.is_empty() || answer.len() == puzzle.size().area() && answer.iter().all(u8::is_ascii_digit)) {
            return None;
        }
        let (done, undone) = saved.history.split_at(saved.history.len().checked_sub(saved.undone)?);
        let has_sound_steps = saved.steps.iter().all(|&(start, end)| start < end && end <= saved.history.len());
        if !has_sound_steps || saved.preset > done.len() || saved.checkpoint > Some(saved.history.len()) {
            return None;
        }
        let position = Position::after(&puzzle, done)?;
        let mut redone = position.clone();
        let is_sound = undone.iter().all(|&action| redone.apply(&puzzle, action))
            && saved.moves.iter().all(|played| Position::admits(&puzzle, played.placed));
        let is_over = puzzle.is_solved_by(&position.entries());
        is_sound.then_some(Self { puzzle, position, saved, is_scratch: false, is_over })
    }

    /// The same, from a save of any version.
    pub fn open(saved: SavedGame) -> Option<Self> {
        Self::restore(saved).map(Self::with_moves)
    }

    pub fn slot(&self) -> &Slot {
        &self.saved.slot
    }

    /// Lessons and drills do not.
    pub fn keeps_score(&self) -> bool {
        !self.is_scratch && !matches!(self.slot(), Slot::Lesson(_))
    }

    pub fn is_won(&self) -> bool {
        self.puzzle.is_solved_by(&self.position.entries())
    }

    /// The digit of the only solution.
    pub fn answer(&self, cell: Cell) -> Option<u8> {
        self.saved.board.answer.as_bytes().get(self.puzzle.size().index(cell)).map(|digit| digit - b'0')
    }

    /// Whether the cell's digit differs from the solution. One that is only being tried is no mistake yet.
    pub fn is_mistaken(&self, cell: Cell) -> bool {
        let digit = self.position.digits().map_or(0, |position| position.digits[cell]);
        let is_wrong = digit > 0 && self.answer(cell).is_some_and(|answer| answer != digit);
        is_wrong && !self.tried().contains(&Action::Write(cell, digit))
    }

    pub fn mistakes(&self) -> Vec<Cell> {
        self.puzzle.size().cells().filter(|&cell| self.is_mistaken(cell)).collect()
    }

    /// The actions that led to the position.
    pub fn done(&self) -> &[Action] {
        &self.saved.history[..self.saved.history.len() - self.saved.undone]
    }

    /// Those since the checkpoint.
    pub fn tried(&self) -> &[Action] {
        self.saved.checkpoint.map_or(&[], |start| self.done().get(start..).unwrap_or_default())
    }

    /// Does them as one step of Undo. False if none changes anything.
    pub fn act_together(&mut self, actions: &[Action]) -> bool {
        self.step(actions, None)
    }

    /// The same for what was played elsewhere, or by someone else, which counts no mistake here.
    pub fn receive(&mut self, actions: &[Action]) -> bool {
        self.step(actions, Some(Source::Received))
    }

    fn step(&mut self, actions: &[Action], source: Option<Source>) -> bool {
        let start = self.done().len();
        for &action in actions {
            if !self.position.apply(&self.puzzle, action) {
                continue;
            }
            let done = self.done().len();
            self.saved.history.truncate(done);
            self.saved.steps.retain(|&(_, end)| end <= done);
            self.saved.checkpoint = self.saved.checkpoint.map(|checkpoint| checkpoint.min(done));
            self.saved.history.push(action);
            self.saved.undone = 0;
            self.list_move(action, source);
            if source.is_none() {
                self.count_mistake(action);
            }
        }
        let end = self.done().len();
        if end > start + 1 {
            self.saved.steps.push((start, end));
        }
        end > start
    }

    fn count_mistake(&mut self, action: Action) {
        if matches!(action, Action::Write(cell, _) if self.is_mistaken(cell)) {
            self.saved.score.mistakes = self.saved.score.mistakes.saturating_add(1);
        }
    }

    /// Leaves exactly these digits or patches on the board. False if they are there already.
    pub fn set_entries(&mut self, entries: &Entries) -> bool {
        self.take_over(&self.position.actions_to(entries.clone()))
    }

    /// Receives the progress that came with a board.
    ///
    /// A board that came finished would be put away before it is seen, so its last move is left to the player.
    pub fn take_over(&mut self, mut actions: &[Action]) -> bool {
        let finishes = |actions: &[Action]| {
            let mut position = self.position.clone();
            actions.iter().for_each(|&action| _ = position.apply(&self.puzzle, action));
            self.puzzle.is_solved_by(&position.entries())
        };
        while let Some((_, earlier)) = actions.split_last().filter(|_| finishes(actions)) {
            actions = earlier;
        }
        self.receive(actions)
    }

    /// The position that the game starts from.
    fn start(&self) -> Option<Position> {
        Position::after(&self.puzzle, &self.saved.history[..self.saved.preset])
    }

    pub fn is_blank(&self) -> bool {
        self.start().as_ref() == Some(&self.position)
    }

    /// Back to the start, as one step of Undo. False if nothing changes.
    pub fn clear(&mut self) -> bool {
        !self.is_blank() && self.act_together(&[&[Action::Clear], &self.saved.history[..self.saved.preset]].concat())
    }

    pub fn can_undo(&self) -> bool {
        self.done().len() > self.saved.preset
    }

    /// The first action of the step taken back. The counts stay.
    pub fn undo(&mut self) -> Option<Action> {
        let end = Some(self.done().len()).filter(|_| self.can_undo())?;
        let start = self.saved.steps.iter().find(|step| step.1 == end).map_or(end - 1, |step| step.0);
        self.go_to(start.max(self.saved.preset))?;
        // After a merge, this brings back the other side's game, whose moves are not listed.
        if self.saved.history[start] == Action::Clear {
            (0..start).for_each(|index| _ = self.list_move(self.saved.history[index], Some(Source::Received)));
        }
        Some(self.saved.history[start])
    }

    /// A mistake that is redone was counted when it was made, unless it was only being tried then.
    pub fn redo(&mut self) -> Option<Action> {
        let start = self.done().len();
        let first = *self.saved.history.get(start)?;
        self.go_to(self.saved.steps.iter().find(|step| step.0 == start).map_or(start + 1, |step| step.1))?;
        for index in start..self.done().len() {
            let action = self.saved.history[index];
            if self.list_move(action, None) {
                self.count_mistake(action);
            }
        }
        Some(first)
    }

    /// To the position after so many actions. A checkpoint beyond it stays for Redo, until the next move.
    fn go_to(&mut self, done: usize) -> Option<()> {
        self.position = Position::after(&self.puzzle, &self.saved.history[..done])?;
        self.saved.undone = self.saved.history.len() - done;
        Some(())
    }

    pub fn set_checkpoint(&mut self) {
        self.saved.checkpoint.get_or_insert(self.saved.history.len() - self.saved.undone);
    }

    /// Takes back all that was tried, which Redo can bring again.
    pub fn return_to_checkpoint(&mut self) {
        if let Some(checkpoint) = self.saved.checkpoint.take() {
            self.go_to(checkpoint.min(self.done().len()));
            self.settle_tried();
        }
    }

    /// What was tried stays, and its wrong digits become mistakes.
    pub fn keep_tried(&mut self) {
        let counted = self.mistakes().len();
        self.settle_tried();
        let more = (self.mistakes().len() - counted) as u32;
        self.saved.score.mistakes = self.saved.score.mistakes.saturating_add(more);
    }

    /// Whether a hint has been counted for these very entries, whatever the notes were.
    pub fn is_hinted(&self) -> bool {
        self.saved.hinted.contains(&fingerprint_of(&self.position))
    }

    pub fn count_hint(&mut self) {
        if !self.is_hinted() {
            self.saved.hinted.push(fingerprint_of(&self.position));
            self.saved.score.hints = self.saved.score.hints.saturating_add(1);
        }
    }

    /// Counts a hint that ends in this move, unless an earlier one did or was for these very entries.
    pub fn count_hint_towards(&mut self, goal: Move) {
        if !self.is_hinted_towards(goal) {
            self.saved.goals.push(goal);
            self.count_hint();
        }
    }

    pub fn is_hinted_towards(&self, goal: Move) -> bool {
        self.saved.goals.contains(&goal)
    }

    /// How much of the board is done, in hundredths. An entry that breaks a rule does not count, and nor does any other
    /// wrong one, if the player wants to know of those.
    pub fn progress(&self, shows_mistakes: bool) -> usize {
        let puzzle = &self.puzzle;
        let (done, all) = match &self.position {
            Position::Digits(position) => {
                let open = || puzzle.size().cells().filter(|&cell| puzzle.takes_digit(cell));
                let mut wrong = if shows_mistakes { self.mistakes() } else { Vec::new() };
                let broken = puzzle.violations(&position.digits).into_iter().flat_map(|violation| violation.cells);
                // Where the mistakes are known, a right digit is not blamed for clashing with one.
                wrong
                    .extend(broken.filter(|&cell| !shows_mistakes || self.answer(cell) != Some(position.digits[cell])));
                (open().filter(|cell| position.digits[*cell] > 0 && !wrong.contains(cell)).count(), open().count())
            }
            Position::Patches(position) => {
                let outcome = shows_mistakes.then(|| puzzle.solve_assuming(&[], &mut Budget::steps(METER_STEPS)));
                let counts = position.patches.iter().filter(|&&patch| match &outcome {
                    Some(Outcome::Unique(Entries::Patches(solution))) => solution.contains(&patch),
                    _ => anchor_of(puzzle, patch).is_some_and(|anchor| anchor.accepts(patch)),
                });
                (counts.count(), board_of(puzzle).map_or(0, |board| board.anchors().len()))
            }
        };
        100 * done / all.max(1)
    }
}

fn fingerprint_of(position: &Position) -> u32 {
    fingerprint(position.moves().into_iter().flat_map(|placed| match placed {
        Move::Digit(cell, digit) => [cell.row, cell.col, digit, 0],
        Move::Patch(rect) => rect.into(),
    }))
}

/// The 32-bit FNV-1a hash. Saves hold its values, so it must never change.
fn fingerprint(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
