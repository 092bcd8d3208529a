//! From the tiles that the caller has dragged along to a row that can be shown.

use super::{Scene, status};
use crate::{
    basics::{Cell, Message, Way, message},
    race::{Action, Board, Front, Hand, Play, SIDE, TileRow},
};

/// The tiles from `start` towards `end`, along whichever way is the longer, and up to any field in between.
pub(super) fn row_between(board: &Board, start: Cell, end: Cell) -> Option<TileRow> {
    let end = Cell::new(end.row.min(SIDE), end.col.min(SIDE));
    let is_across = start.col.abs_diff(end.col) >= start.row.abs_diff(end.row);
    let (way, line, from, to) = match is_across {
        true => (Way::Across, Cell::new(start.row, 0), start.col, end.col),
        false => (Way::Down, Cell::new(0, start.col), start.row, end.row),
    };
    let places = (0..=from.abs_diff(to)).map(|steps| if from < to { from + steps } else { from - steps });
    let is_tile = |place: &u8| board.digit(way.step(line, *place)).is_some();
    let tiles: Vec<u8> = places.skip_while(|place| !is_tile(place)).take_while(is_tile).collect();
    Some(TileRow { from: way.step(line, tiles.iter().min()? - 1), way, length: tiles.len() as u8 })
}

/// A field, from the front that the player chose if there is one left.
pub(super) fn field(at: Cell, back: Option<Front>, hand: Hand) -> Play {
    Play::Field { at, card: back.filter(|&front| hand.count(front) > 0) }
}

/// A row, with the twins and fields that it lacks.
pub(super) struct Offer {
    pub row: TileRow,
    pub cards: Vec<Play>,
    /// What is wrong with it even so.
    pub problem: Option<Message>,
    /// False if the fields cannot be laid, so that there is no such row to show.
    can_be_shown: bool,
}

impl Offer {
    pub fn new(row: TileRow, back: Option<Front>, scene: &Scene) -> Self {
        let (board, mut hand) = (scene.board(), scene.hand());
        let ends: Vec<_> = [row.from, row.beyond()].into_iter().filter(|&end| board.digit(end).is_some()).collect();
        let obstacle = match () {
            () if ends.iter().any(|&end| board.is_red(end)) => Some(message!("race-offer-red")),
            () if ends.len() > hand.len() => Some(message!("race-offer-no-cards")),
            () => None,
        };
        if obstacle.is_some() {
            return Self { row, cards: Vec::new(), problem: obstacle, can_be_shown: false };
        }
        let mut cards = Vec::new();
        // While the total is wrong, a swap or a change may yet get rid of the pair.
        for digit in board.repeats(row, scene.cards()).filter(|_| board.total(row) == scene.view.sum) {
            let twin = row.cells().find(|&cell| board.silver(cell) == Some(digit)).map(|at| Play::Twin { at });
            cards.extend(twin.filter(|_| hand.len() > ends.len()).and_then(|twin| hand.spend(twin)));
        }
        cards.extend(ends.into_iter().filter_map(|at| hand.spend(field(at, back, hand))));
        let all = [scene.cards(), &cards].concat();
        let problem = board.with(&cards).judge(row, &all, scene.view.sum).err().map(status::fault);
        Self { row, cards, problem, can_be_shown: true }
    }

    pub fn action(&self) -> Option<Action> {
        self.can_be_shown.then(|| Action::Show { from: self.row.from, way: self.row.way, cards: self.cards.clone() })
    }
}
