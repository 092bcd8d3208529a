//! A game in progress, of any kind: its moves, Undo, checkpoint and counts.

mod prepared;
mod saving;
mod slot;

pub(super) use prepared::{Generate, Prepared, Solutions};
pub(super) use saving::{Finish, LAST_WON, Origin, SavedGame, Score};
pub(super) use slot::{ARCHIVE_DAYS, Slot};

use crate::{
    basics::{Cell, Entries, Move},
    formats::code,
    position::{Action, Position, board_of},
    puzzle::Puzzle,
};

pub(super) struct Game {
    pub puzzle: Puzzle,
    pub position: Position,
    pub saved: SavedGame,
    /// Whether it stays out of the saves, as a drill does.
    is_scratch: bool,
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
        if !has_sound_steps || saved.preset > done.len() || saved.checkpoint > Some(done.len()) {
            return None;
        }
        let position = Position::after(&puzzle, done)?;
        let mut redone = position.clone();
        undone.iter().all(|&action| redone.apply(&puzzle, action)).then_some(Self {
            puzzle,
            position,
            saved,
            is_scratch: false,
        })
    }

    pub fn slot(&self) -> &Slot {
        &self.saved.slot
    }

    /// Lessons and practice do not.
    pub fn keeps_score(&self) -> bool {
        !self.is_scratch && !matches!(self.slot(), Slot::Lesson(_)) && self.saved.technique.is_none()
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
        self.saved.checkpoint.map_or(&[], |start| &self.done()[start..])
    }

    /// False if the action changes nothing.
    pub fn act(&mut self, action: Action) -> bool {
        if !self.position.apply(&self.puzzle, action) {
            return false;
        }
        let done = self.done().len();
        self.saved.history.truncate(done);
        self.saved.steps.retain(|&(_, end)| end <= done);
        self.saved.history.push(action);
        self.saved.undone = 0;
        if matches!(action, Action::Write(cell, _) if self.is_mistaken(cell)) {
            self.saved.score.mistakes = self.saved.score.mistakes.saturating_add(1);
        }
        true
    }

    /// Does them as one step of Undo. False if none changes anything.
    pub fn act_together(&mut self, actions: &[Action]) -> bool {
        let start = self.done().len();
        let count = actions.iter().filter(|&&action| self.act(action)).count();
        if count > 1 {
            self.saved.steps.push((start, start + count));
        }
        count > 0
    }

    /// Leaves exactly these digits or patches on the board. False if they are there already.
    pub fn set_entries(&mut self, entries: &Entries) -> bool {
        self.take_over(&self.position.actions_to(entries.clone()))
    }

    /// Does, as one step of Undo, what was played elsewhere, and so counts no mistake here.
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
        let score = self.saved.score;
        let changed = self.act_together(actions);
        self.saved.score = score;
        changed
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
        Some(self.saved.history[start])
    }

    /// A mistake that is redone was counted when it was made.
    pub fn redo(&mut self) -> Option<Action> {
        let start = self.done().len();
        let first = *self.saved.history.get(start)?;
        self.go_to(self.saved.steps.iter().find(|step| step.0 == start).map_or(start + 1, |step| step.1))?;
        Some(first)
    }

    /// To the position after so many actions. A checkpoint beyond it comes back with it.
    fn go_to(&mut self, done: usize) -> Option<()> {
        self.position = Position::after(&self.puzzle, &self.saved.history[..done])?;
        self.saved.undone = self.saved.history.len() - done;
        self.saved.checkpoint = self.saved.checkpoint.map(|checkpoint| checkpoint.min(done));
        Some(())
    }

    pub fn set_checkpoint(&mut self) {
        self.saved.checkpoint.get_or_insert(self.saved.history.len() - self.saved.undone);
    }

    /// Takes back all that was tried, which Redo can bring again.
    pub fn return_to_checkpoint(&mut self) {
        if let Some(checkpoint) = self.saved.checkpoint.take() {
            self.go_to(checkpoint);
        }
    }

    /// What was tried stays, and its wrong digits become mistakes.
    pub fn keep_tried(&mut self) {
        let counted = self.mistakes().len();
        self.saved.checkpoint = None;
        let more = (self.mistakes().len() - counted) as u32;
        self.saved.score.mistakes = self.saved.score.mistakes.saturating_add(more);
    }

    /// Whether a hint has been counted for these very entries, whatever the notes were.
    pub fn is_hinted(&self) -> bool {
        self.saved.hinted.contains(&self.fingerprint())
    }

    pub fn count_hint(&mut self) {
        if !self.is_hinted() {
            self.saved.hinted.push(self.fingerprint());
            self.saved.score.hints = self.saved.score.hints.saturating_add(1);
        }
    }

    fn fingerprint(&self) -> u32 {
        fingerprint(self.position.moves().into_iter().flat_map(|placed| match placed {
            Move::Digit(cell, digit) => [cell.row, cell.col, digit, 0],
            Move::Patch(rect) => rect.into(),
        }))
    }

    /// How much of the board is filled, in hundredths.
    pub fn progress(&self) -> usize {
        let open = || self.puzzle.size().cells().filter(|&cell| self.puzzle.takes_digit(cell));
        let (filled, all) = match &self.position {
            Position::Digits(position) => (open().filter(|&cell| position.digits[cell] > 0).count(), open().count()),
            Position::Patches(position) => {
                (position.patches.len(), board_of(&self.puzzle).map_or(0, |board| board.anchors().len()))
            }
        };
        100 * filled / all.max(1)
    }
}

/// The 32-bit FNV-1a hash. Saves hold its values, so it must never change.
fn fingerprint(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
