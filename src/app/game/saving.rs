//! Games in the saves: begun, paused and finished.

use serde::{Deserialize, Serialize};

use super::{Finish, Game, Played, Prepared, Score, Slot, fingerprint};
use crate::{
    app::{context::Context, save::Store},
    basics::Move,
    position::Action,
};

/// The game won, or looked back at, most recently.
pub(in crate::app) const LAST_WON: &str = "won";
/// The fingerprints of the boards whose solutions were looked at lately.
const EXPLAINED: &str = "explained";
/// How many looks at a solution are remembered.
const MOST_EXPLAINED: usize = 50;

/// Where a board that is no level or daily came from.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::app) enum Origin {
    #[default]
    Address,
    Free,
    Own,
}

/// The fields that have a default are absent from older saves.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::app) struct SavedGame {
    pub slot: Slot,
    pub origin: Origin,
    pub board: Prepared,
    pub history: Vec<Action>,
    /// How many actions at the end of the history are undone.
    pub undone: usize,
    pub score: Score,
    /// When it was last played, in milliseconds since 1970.
    pub played: u64,
    /// The stretches of the history, from a start up to an end, that Undo takes back at once.
    #[serde(default)]
    pub steps: Vec<(usize, usize)>,
    /// How many actions were done when the checkpoint was set.
    #[serde(default)]
    pub checkpoint: Option<usize>,
    /// The fingerprints of the positions for which a hint was counted.
    #[serde(default)]
    pub hinted: Vec<u32>,
    /// Whether the player has looked at the solution.
    #[serde(default)]
    pub explained: bool,
    /// Whether it gives way to the next game, unless a move is made in it.
    #[serde(default)]
    pub provisional: bool,
    /// How many actions came with the board, which Undo leaves.
    #[serde(default)]
    pub preset: usize,
    #[serde(default)]
    pub moves: Vec<Played>,
    /// The moves that hints have led to.
    #[serde(default)]
    pub goals: Vec<Move>,
}

impl SavedGame {
    fn new(slot: Slot, origin: Origin, board: Prepared, now: u64) -> Self {
        Self {
            slot,
            origin,
            board,
            history: Vec::new(),
            undone: 0,
            score: Score::default(),
            played: now,
            steps: Vec::new(),
            checkpoint: None,
            hinted: Vec::new(),
            explained: false,
            provisional: true,
            preset: 0,
            moves: Vec::new(),
            goals: Vec::new(),
        }
    }

    /// Release 1.0.0 kept every board that it could not make again, and those stay.
    fn is_worth_keeping(&self) -> bool {
        let is_kept_board = !self.provisional && matches!(self.slot, Slot::Board(_));
        self.history.len() > self.preset || self.score.hints > 0 || is_kept_board
    }
}

impl Game {
    /// Saves a new game in the slot, unless one is paused there: starting a game never costs another.
    ///
    /// It takes the place of any board that was only looked at, so those never pile up.
    pub fn begin(slot: Slot, origin: Origin, board: &Prepared, cx: &mut Context) {
        if cx.store.has(&slot.game_key()) {
            return;
        }
        let is_idle =
            |slot: &Slot| cx.store.get(&slot.game_key()).is_some_and(|saved: SavedGame| !saved.is_worth_keeping());
        for idle in cx.store.names_under("game/").filter_map(Slot::parse).filter(is_idle).collect::<Vec<_>>() {
            Self::discard(&idle, &mut cx.store);
        }
        cx.store.remove(&slot.clock_key());
        cx.store.put(&slot.game_key(), &SavedGame::new(slot, origin, board.clone(), cx.now));
    }

    /// A game that is never saved, and starts after these actions. None if one of them cannot be done.
    pub fn scratch(board: &Prepared, preset: &[Action]) -> Option<Self> {
        let saved = SavedGame::new(Slot::Board(board.code.clone()), Origin::Free, board.clone(), 0);
        let game = Self::restore(SavedGame { history: preset.to_vec(), preset: preset.len(), ..saved })?;
        Some(Self { is_scratch: true, ..game })
    }

    pub fn begin_again(&self, cx: &mut Context) {
        Self::begin(self.slot().clone(), self.saved.origin, &self.saved.board, cx);
    }

    /// The game that is paused in the slot.
    pub fn load(slot: &Slot, store: &Store) -> Option<Self> {
        let mut game = Self::open(store.get(&slot.game_key())?)?;
        game.saved.score.time = game.saved.score.time.max(store.get(&slot.clock_key()).unwrap_or(0));
        Some(game)
    }

    pub fn last_won(slot: &Slot, store: &Store) -> Option<Self> {
        store.get::<SavedGame>(LAST_WON).filter(|saved| saved.slot == *slot).and_then(Self::open)
    }

    /// When the game in the slot was last won, if that is known.
    pub fn won_at(slot: &Slot, store: &Store) -> Option<u64> {
        let last_won = store.get::<SavedGame>(LAST_WON).filter(|saved| saved.slot == *slot);
        Finish::of(slot, store).and_then(|finish| finish.won_at).max(last_won.map(|saved| saved.played))
    }

    /// Only the score of a finished game is kept. With a solution, this makes it the game won last again.
    pub fn recall(slot: &Slot, board: &Prepared, solution: &[Action], store: &mut Store) -> Option<()> {
        let finish = Finish::of(slot, store)?;
        let saved = SavedGame::new(slot.clone(), finish.origin, board.clone(), finish.won_at.unwrap_or(0));
        let game = Self::restore(SavedGame { history: solution.to_vec(), score: finish.best(), ..saved })?;
        game.is_won().then(|| store.put(LAST_WON, &game.saved))
    }

    /// The slots of the paused games, latest first.
    pub fn paused(store: &Store) -> Vec<Slot> {
        let games = store.names_under("game/").filter_map(|route| store.get::<SavedGame>(&format!("game/{route}")));
        let games = games.filter(|saved| saved.is_worth_keeping() && !matches!(saved.slot, Slot::Lesson(_)));
        let mut games: Vec<_> = games.map(|saved| (saved.played, saved.slot)).collect();
        games.sort_unstable_by_key(|&(played, _)| std::cmp::Reverse(played));
        games.into_iter().map(|(_, slot)| slot).collect()
    }

    /// A game that is won is no longer paused, and goes into the history, once.
    pub fn save(&mut self, store: &mut Store, now: u64) {
        let is_won = self.is_won();
        if self.is_scratch || std::mem::replace(&mut self.is_over, is_won) && is_won {
            return;
        }
        self.saved.played = now;
        if !is_won {
            return store.put(&self.slot().game_key(), &self.saved);
        }
        self.settle_tried();
        self.save_win(store);
        if self.saved.explained {
            store.put(EXPLAINED, &explained_besides(&self.saved.board.code, store));
        }
        store.put(LAST_WON, &self.saved);
        Self::discard(self.slot(), store);
    }

    pub fn save_time(&self, store: &mut Store) {
        if !self.is_scratch && store.has(&self.slot().game_key()) && !self.is_won() {
            store.put(&self.slot().clock_key(), &self.saved.score.time);
        }
    }

    /// A level or a daily that was only looked at can be made again, unless its place would then show an earlier win.
    pub fn put_away(&self, store: &mut Store) {
        let slot = self.slot();
        let can_be_remade = !self.is_won() && slot.board().is_none() && !slot.is_finished(store);
        match store.get::<SavedGame>(&slot.game_key()) {
            Some(saved) if can_be_remade && !saved.is_worth_keeping() => Self::discard(slot, store),
            _ => self.save_time(store),
        }
    }

    /// This game as another tab has left it in the saves.
    pub fn reloaded(&self, store: &Store) -> Option<Self> {
        let slot = Some(self.slot()).filter(|_| !self.is_scratch)?;
        let won_since = || Self::last_won(slot, store).filter(|won| won.saved.played > self.saved.played);
        let mut theirs = Self::load(slot, store).or_else(won_since)?;
        if !theirs.is_won() && !self.is_won() {
            // Our clock is ahead of the saved one by up to a tick.
            theirs.saved.score.time = theirs.saved.score.time.max(self.saved.score.time);
        }
        Some(theirs)
    }

    pub fn discard(slot: &Slot, store: &mut Store) {
        store.remove(&slot.game_key());
        store.remove(&slot.clock_key());
    }

    /// Remembers that the player has looked at this board's solution, by whatever way they came to it.
    pub fn note_explained(code: &str, store: &mut Store) {
        let mut boards = explained_besides(code, store);
        boards.insert(0, fingerprint(code.bytes()));
        boards.truncate(MOST_EXPLAINED);
        store.put(EXPLAINED, &boards);
    }

    /// Counts a look at the solution as a hint, if there was one that this game has not heard of.
    pub fn count_explained(&mut self, store: &mut Store, now: u64) {
        let board = fingerprint(self.saved.board.code.bytes());
        if !self.saved.explained && store.get(EXPLAINED).is_some_and(|boards: Vec<u32>| boards.contains(&board)) {
            self.saved.explained = true;
            self.count_hint();
            self.save(store, now);
        }
    }
}

fn explained_besides(code: &str, store: &Store) -> Vec<u32> {
    let mut boards: Vec<u32> = store.get(EXPLAINED).unwrap_or_default();
    boards.retain(|&board| board != fingerprint(code.bytes()));
    boards
}
