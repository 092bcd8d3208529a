//! The games that were won: a short row for each, for good, and the moves of the recent ones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Finish, Game, LAST_WON, Origin, Played, Prepared, Score, Slot, Source};
use crate::{
    app::save::Store,
    basics::{Date, Grade, Kind, Recipe},
    formats::code,
};

/// Of each kind, the moves of so many games are kept, as long as they fit in so many bytes.
const RECENT_GAMES: usize = 50;
const RECENT_BYTES: usize = 100_000;
/// Of each kind, so many dailies keep a score under a key of their own. It is more than the calendar shows.
const RECENT_DAILIES: usize = 40;
/// The same for the boards that are no level or daily, of all kinds together.
const RECENT_BOARDS: usize = 50;
const YEAR_MS: u64 = 31_556_952_000;

/// A row of `history/KIND/YEAR`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub(in crate::app) struct Win {
    /// In milliseconds since 1970, or 0 if that is not known.
    pub won_at: u64,
    /// A level's number, a daily's date as YYYYMMDD, or 0 for any other board.
    number: u64,
    /// Columns and rows.
    pub size: (u8, u8),
    pub grade: Option<Grade>,
    pub score: Score,
    /// Whether the time is for the whole board: no move was someone else's, and the solution was not looked at.
    pub is_timed: bool,
}

type Row = (u64, u64, u8, u8, Option<Grade>, u64, u32, u32, bool);

impl From<Row> for Win {
    fn from((won_at, number, cols, rows, grade, time, hints, mistakes, is_timed): Row) -> Self {
        Self { won_at, number, size: (cols, rows), grade, score: Score { hints, mistakes, time }, is_timed }
    }
}

impl From<Win> for Row {
    fn from(Win { won_at, number, size, grade, score, is_timed }: Win) -> Self {
        (won_at, number, size.0, size.1, grade, score.time, score.hints, score.mistakes, is_timed)
    }
}

impl Win {
    /// Whether a game of this kind has ever been won, other than its lesson. It reads none of them.
    pub fn any(kind: Kind, store: &Store) -> bool {
        store.names_under(&format!("history/{}/", kind.name())).next().is_some()
    }

    /// The earliest first.
    pub fn all(kind: Kind, store: &Store) -> Vec<Self> {
        let folder = format!("history/{}/", kind.name());
        let pages = store.names_under(&folder).filter_map(|year| store.get::<Vec<Self>>(&format!("{folder}{year}")));
        let mut wins: Vec<Self> = pages.flatten().collect();
        wins.sort_unstable_by_key(Self::identity);
        wins
    }

    /// Adds to a page, which stays in order, the wins that it lacks.
    pub fn merge(mut wins: Vec<Self>, more: Vec<Self>) -> Vec<Self> {
        for win in more {
            if let Err(place) = wins.binary_search_by_key(&win.identity(), Self::identity) {
                wins.insert(place, win);
            }
        }
        wins
    }

    fn identity(&self) -> (u64, u64, (u8, u8)) {
        (self.won_at, self.number, self.size)
    }

    /// The wins of a daily that is older than all that have a score.
    pub(super) fn of_old_daily(slot: &Slot, store: &Store) -> Vec<Self> {
        let Slot::Daily(kind, date) = *slot else { return Vec::new() };
        let is_old = scored_dailies(kind, store).next().is_some_and(|oldest| date < oldest);
        let mut wins: Vec<Self> = is_old.then(|| store.get(&page_key(kind, slot, 0))).flatten().unwrap_or_default();
        wins.retain(|win| win.number == number_of(slot));
        wins
    }

    /// The row that stands for the slot's best score, and the key of its page.
    fn of_score(slot: &Slot, store: &Store) -> Option<(String, Self)> {
        let of_recipe = |recipe: Recipe| (recipe.kind, (recipe.cols as u8, recipe.rows as u8), recipe.grade);
        let (kind, size, grade) = match slot {
            Slot::Level(kind, level) => of_recipe(Recipe::of_level(*kind, *level)),
            Slot::Daily(kind, date) => of_recipe(Recipe::of_daily(*kind, *date)),
            Slot::Board(board) | Slot::Room(board, _) => {
                code::decode(board).map(|it| (it.kind(), (it.size().cols, it.size().rows), None)).ok()?
            }
            Slot::Lesson(_) => return None,
        };
        let finish = Finish::of(slot, store)?;
        let (won_at, score) = (finish.won_at.unwrap_or(0), finish.best());
        // A board that is not from free play may have come half done.
        let is_timed = slot.board().is_none() || finish.origin == Origin::Free;
        Some((page_key(kind, slot, won_at), Self { won_at, number: number_of(slot), size, grade, score, is_timed }))
    }
}

fn number_of(slot: &Slot) -> u64 {
    match *slot {
        Slot::Level(_, level) => level.into(),
        Slot::Daily(_, date) => date.stream(),
        Slot::Lesson(_) | Slot::Board(_) | Slot::Room(..) => 0,
    }
}

/// A daily goes under the year of its date, so that it can be looked up.
fn page_key(kind: Kind, slot: &Slot, won_at: u64) -> String {
    let year = if let Slot::Daily(_, date) = slot { date.year() as u64 } else { 1970 + won_at / YEAR_MS };
    format!("history/{}/{year}", kind.name())
}

/// The earliest first.
fn scored_dailies(kind: Kind, store: &Store) -> impl Iterator<Item = Date> {
    store.names_under(&format!("score/{}/daily/", kind.name())).filter_map(|date| date.parse().ok())
}

fn add_rows(rows: impl IntoIterator<Item = (String, Win)>, store: &mut Store) {
    let mut pages = BTreeMap::<String, Vec<Win>>::new();
    rows.into_iter().for_each(|(key, win)| pages.entry(key).or_default().push(win));
    for (key, wins) in pages {
        store.put(&key, &Win::merge(store.get(&key).unwrap_or_default(), wins));
    }
}

/// A game that can be reviewed, under `played/KIND/WON_AT`.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::app) struct PastGame {
    pub slot: Slot,
    pub origin: Origin,
    pub board: Prepared,
    pub score: Score,
    pub moves: Vec<Played>,
    /// What a review has made of the moves: each verdict's name, with the positions of the moves that have it.
    pub verdicts: Vec<(String, Vec<usize>)>,
}

impl PastGame {
    pub fn key(kind: Kind, won_at: u64) -> String {
        format!("played/{}/{won_at}", kind.name())
    }

    pub fn route(kind: Kind, won_at: u64) -> String {
        format!("{}/review/{won_at}", kind.name())
    }

    /// When each was won, the latest first.
    pub fn list(kind: Kind, store: &Store) -> Vec<u64> {
        let mut times: Vec<u64> =
            store.names_under(&format!("played/{}/", kind.name())).filter_map(|time| time.parse().ok()).collect();
        times.sort_unstable_by_key(|&time| std::cmp::Reverse(time));
        times
    }
}

impl Game {
    /// Enters a game that has just been won.
    pub(super) fn save_win(&self, store: &mut Store) {
        let (saved, size) = (&self.saved, self.puzzle.size());
        let finish = Finish::new(saved.score, Some(saved.played), saved.origin);
        store.put(&saved.slot.score_key(), &Finish::of(&saved.slot, store).map_or(finish, |best| finish.merge(best)));
        if self.keeps_score() {
            let win = Win {
                won_at: saved.played,
                number: number_of(&saved.slot),
                size: (size.cols, size.rows),
                grade: saved.board.grade,
                score: saved.score,
                is_timed: !saved.explained && saved.moves.iter().all(|played| played.source != Source::Received),
            };
            add_rows([(page_key(self.puzzle.kind(), &saved.slot, saved.played), win)], store);
            self.save_moves(store);
            prune(store);
        }
    }

    fn save_moves(&self, store: &mut Store) {
        let super::SavedGame { slot, origin, board, score, moves, played, .. } = self.saved.clone();
        let game = PastGame { slot, origin, board, score, moves, verdicts: Vec::new() };
        store.put(&PastGame::key(self.puzzle.kind(), played), &game);
    }
}

/// Saves of version 1 have no history. This begins it with their best scores, and the moves of the game won last.
pub(in crate::app) fn begin_history(store: &mut Store) {
    if store.names_under("history/").next().is_some() {
        return;
    }
    let scores = store.names_under("score/").filter_map(Slot::parse);
    add_rows(scores.filter_map(|slot| Win::of_score(&slot, store)).collect::<Vec<_>>(), store);
    if let Some(game) =
        store.get(LAST_WON).and_then(Game::open).filter(|it| it.keeps_score() && !it.saved.moves.is_empty())
    {
        game.save_moves(store);
    }
}

/// Leaves only the rows of the games that are no longer recent.
pub(in crate::app) fn prune(store: &mut Store) {
    let mut old: Vec<Slot> =
        store.names_under("score/p/").filter_map(|code| Slot::parse(&format!("p/{code}"))).collect();
    old.sort_by_cached_key(|slot| Finish::of(slot, store).and_then(|finish| finish.won_at));
    old.truncate(old.len().saturating_sub(RECENT_BOARDS));
    for kind in Kind::ALL {
        let dates: Vec<Date> = scored_dailies(kind, store).collect();
        old.extend(dates.iter().rev().skip(RECENT_DAILIES).map(|&date| Slot::Daily(kind, date)));
        let mut bytes = 0;
        for (index, key) in PastGame::list(kind, store).into_iter().map(|at| PastGame::key(kind, at)).enumerate() {
            bytes += store.bytes_of(&key);
            if index >= RECENT_GAMES || index > 0 && bytes > RECENT_BYTES {
                store.remove(&key);
            }
        }
    }
    add_rows(old.iter().filter_map(|slot| Win::of_score(slot, store)).collect::<Vec<_>>(), store);
    old.iter().for_each(|slot| store.remove(&slot.score_key()));
}
