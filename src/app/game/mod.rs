//! A game in progress, of any kind: its moves, Undo, counts, time and save.

pub(super) mod lesson;
mod position;
mod prepared;
mod slot;

pub(super) use position::{Action, Position};
pub(super) use prepared::{Prepared, Solutions};
use serde::{Deserialize, Serialize};
pub(super) use slot::{ARCHIVE_DAYS, Slot};

use super::{
    context::Context,
    save::{LAST_WON, Score, Store},
};
use crate::{
    basics::Cell,
    formats::code,
    puzzle::{Board, Puzzle},
};

/// Where a board that is no level or daily came from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    Address,
    Free,
    Own,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub slot: Slot,
    pub origin: Origin,
    pub board: Prepared,
    pub history: Vec<Action>,
    /// How many actions at the end of the history are undone.
    pub undone: usize,
    pub score: Score,
    /// When it was last played, in milliseconds since 1970.
    pub played: u64,
}

pub(super) struct Game {
    pub puzzle: Puzzle,
    pub position: Position,
    pub saved: SavedGame,
}

impl Game {
    /// Saves a new game in the slot, unless one is paused there: starting a game never costs another.
    pub fn begin(slot: Slot, origin: Origin, board: &Prepared, cx: &mut Context) {
        if !cx.store.has(&slot.game_key()) {
            let (board, score) = (board.clone(), Score::default());
            cx.store.remove(&slot.clock_key());
            let key = slot.game_key();
            cx.store
                .put(&key, &SavedGame { slot, origin, board, history: Vec::new(), undone: 0, score, played: cx.now });
        }
    }

    /// None if any part of the save makes no sense.
    pub fn restore(saved: SavedGame) -> Option<Self> {
        let puzzle = code::decode(&saved.board.code).ok()?;
        let answer = saved.board.answer.as_bytes();
        if !(answer.is_empty() || answer.len() == puzzle.size().area() && answer.iter().all(u8::is_ascii_digit)) {
            return None;
        }
        let (done, undone) = saved.history.split_at(saved.history.len().checked_sub(saved.undone)?);
        let position = Position::after(&puzzle, done)?;
        let mut redone = position.clone();
        undone.iter().all(|&action| redone.apply(&puzzle, action)).then_some(Self { puzzle, position, saved })
    }

    pub fn load(slot: &Slot, store: &Store) -> Option<Self> {
        let mut game = Self::restore(store.get(&slot.game_key())?)?;
        game.saved.score.time = game.saved.score.time.max(store.get(&slot.clock_key()).unwrap_or(0));
        Some(game)
    }

    pub fn last_won(slot: &Slot, store: &Store) -> Option<Self> {
        store.get::<SavedGame>(LAST_WON).filter(|saved| saved.slot == *slot).and_then(Self::restore)
    }

    /// The paused games, latest first.
    pub fn paused(store: &Store) -> Vec<Self> {
        let slots = store.names_under("game/").filter_map(Slot::parse).filter(|slot| !matches!(slot, Slot::Lesson(_)));
        let mut games: Vec<Self> =
            slots.filter_map(|slot| Self::load(&slot, store)).filter(Self::is_worth_keeping).collect();
        games.sort_unstable_by_key(|game| std::cmp::Reverse(game.saved.played));
        games
    }

    pub fn slot(&self) -> &Slot {
        &self.saved.slot
    }

    /// A level or a daily that was only looked at can simply be made again.
    pub fn is_worth_keeping(&self) -> bool {
        !self.saved.history.is_empty() || self.saved.score.hints > 0 || matches!(self.slot(), Slot::Board(_))
    }

    pub fn is_won(&self) -> bool {
        self.puzzle.is_solved_by(&self.position.entries(&self.puzzle))
    }

    /// The digit of the only solution.
    pub fn answer(&self, cell: Cell) -> Option<u8> {
        self.saved.board.answer.as_bytes().get(self.puzzle.size().index(cell)).map(|digit| digit - b'0')
    }

    pub fn is_mistaken(&self, cell: Cell) -> bool {
        let digit = self.position.digits[cell];
        digit > 0 && self.answer(cell).is_some_and(|answer| answer != digit)
    }

    /// The actions that led to the position.
    pub fn done(&self) -> &[Action] {
        &self.saved.history[..self.saved.history.len() - self.saved.undone]
    }

    /// False if the action changes nothing.
    pub fn act(&mut self, action: Action) -> bool {
        if !self.position.apply(&self.puzzle, action) {
            return false;
        }
        self.saved.history.truncate(self.done().len());
        self.saved.history.push(action);
        self.saved.undone = 0;
        if matches!(action, Action::Write(cell, _) if self.is_mistaken(cell)) {
            self.saved.score.mistakes = self.saved.score.mistakes.saturating_add(1);
        }
        true
    }

    /// The action taken back. The counts stay.
    pub fn undo(&mut self) -> Option<Action> {
        let (&last, earlier) = self.done().split_last()?;
        self.position = Position::after(&self.puzzle, earlier)?;
        self.saved.undone += 1;
        Some(last)
    }

    /// A mistake that is redone was counted when it was made.
    pub fn redo(&mut self) -> Option<Action> {
        let action = *self.saved.history.get(self.done().len())?;
        self.position.apply(&self.puzzle, action);
        self.saved.undone -= 1;
        Some(action)
    }

    /// How much of the board is filled, in hundredths.
    pub fn progress(&self) -> usize {
        let cells = || self.puzzle.size().cells().filter(|&cell| self.puzzle.takes_digit(cell));
        let (filled, all) = match &self.puzzle.0 {
            Board::Shikaku(board) => (self.position.patches.len(), board.anchors().len()),
            _ => (cells().filter(|&cell| self.position.digits[cell] > 0).count(), cells().count()),
        };
        100 * filled / all.max(1)
    }

    /// A game that is won is no longer paused, and leaves its score.
    pub fn save(&mut self, store: &mut Store, now: u64) {
        self.saved.played = now;
        let slot = self.slot();
        if !self.is_won() {
            return store.put(&slot.game_key(), &self.saved);
        }
        let is_best = store.get(&slot.score_key()).is_none_or(|best: Score| self.saved.score < best);
        if is_best && !matches!(slot, Slot::Board(_)) {
            store.put(&slot.score_key(), &self.saved.score);
        }
        store.put(LAST_WON, &self.saved);
        Self::discard(slot, store);
    }

    pub fn discard(slot: &Slot, store: &mut Store) {
        store.remove(&slot.game_key());
        store.remove(&slot.clock_key());
    }
}
