//! Finds every row that a hand can make, each with the fewest cards.
//!
//! The order of a row's digits does not matter, so for each stretch of tiles the search settles only how often each
//! digit is to occur. Every digit that the stretch lacks then costs a swap or a change, and every pair a twin.

use serde::{Deserialize, Serialize};

use super::{Board, Front, Hand, Play, SIDE, TileRow};
use crate::basics::{Cell, Way};

/// A valid row, with the cards to play for it, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Find {
    pub row: TileRow,
    pub cards: Vec<Play>,
}

impl Find {
    /// How many of its cards are played face up.
    pub fn tricks(&self) -> usize {
        self.cards.iter().filter(|play| !matches!(play, Play::Field { .. })).count()
    }
}

/// How often each digit occurs; index 0 is unused.
type Counts = [u8; 10];

/// The row that takes the fewest cards, and of those the one with the most points.
pub(super) fn simplest(board: &Board, hand: Hand, sum: u8, max_tricks: usize) -> Option<Find> {
    let finds = rows(board, hand, sum, max_tricks).into_iter();
    finds.min_by_key(|find| (find.cards.len(), SIDE - board.points(find.row)))
}

/// All rows that take at most `max_tricks` swaps, changes and twins.
pub(super) fn rows(board: &Board, hand: Hand, sum: u8, max_tricks: usize) -> Vec<Find> {
    let mut is_silver = [[false; SIDE as usize + 2]; SIDE as usize + 2];
    let mut all_silver = Counts::default();
    for cell in Board::places() {
        if let Some(digit) = board.silver(cell) {
            is_silver[usize::from(cell.row)][usize::from(cell.col)] = true;
            all_silver[usize::from(digit)] += 1;
        }
    }
    let is_silver = |cell: Cell| is_silver[usize::from(cell.row)][usize::from(cell.col)];

    let mut finds = Vec::new();
    for (from, way) in Board::places().flat_map(|from| Way::BOTH.map(|way| (from, way))) {
        if !is_silver(from) && (!board.is_field(from) || board.claim_on(from, way).is_some()) {
            continue;
        }
        let mut search = Search { hand, outside: all_silver, ..Search::default() };
        for (length, cell) in (1..).zip(board.row_from(from, way).cells()) {
            search.take_in(board.digit(cell).unwrap_or(0).into(), is_silver(cell));
            let row = TileRow { from, way, length };
            let ends_on_red = board.digit(row.beyond()).is_some() && !is_silver(row.beyond());
            let fields = [from, row.beyond()].into_iter().filter(|&end| is_silver(end));
            let Some(spare) = hand.len().checked_sub(fields.clone().count()) else { continue };
            if length >= 2
                && !ends_on_red
                && let Some(wanted) = search.cheapest(length, sum, spare.min(max_tricks))
            {
                let mut cards = search.tricks(board, row, wanted);
                cards.extend(fields.map(Play::field));
                finds.push(Find { row, cards });
            }
        }
    }
    finds
}

#[derive(Default)]
struct Search {
    hand: Hand,
    /// The digits of the stretch, those of them that are red, and the silver ones elsewhere.
    held: Counts,
    red: Counts,
    outside: Counts,
    wanted: Counts,
    best: Option<Counts>,
    /// The branch-and-bound limit: a solution must take fewer cards than this.
    bound: usize,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    replaced: usize,
    /// Of those, how many no swap can supply.
    changed: usize,
    pairs: usize,
}

impl Search {
    fn take_in(&mut self, digit: usize, silver: bool) {
        self.held[digit] += 1;
        if silver { self.outside[digit] -= 1 } else { self.red[digit] += 1 }
    }

    fn cheapest(&mut self, length: u8, sum: u8, max_cards: usize) -> Option<Counts> {
        // A twin goes on a silver tile, so two equal red tiles can never be in a valid row.
        if self.red.iter().any(|&count| count > 1) {
            return None;
        }
        self.bound = max_cards + 1;
        self.choose(9, length, sum, Cost::default());
        self.best.take()
    }

    /// Fills the remaining `places` with digits up to `digit` that make `sum`.
    fn choose(&mut self, digit: u8, places: u8, sum: u8, cost: Cost) {
        let [swaps, twins, changes] = Front::ALL.map(|front| self.hand.count(front));
        let affordable = cost.pairs <= twins && cost.changed <= changes && cost.replaced <= swaps + changes;
        let reachable = places <= 2 * digit && (places..=places * digit).contains(&sum);
        if !affordable || !reachable || cost.replaced + cost.pairs >= self.bound {
            return;
        }
        if digit == 0 {
            (self.best, self.bound) = (Some(self.wanted), cost.replaced + cost.pairs);
            return;
        }
        let index = usize::from(digit);
        for count in self.red[index]..=places.min(2).min(sum / digit) {
            let lacking = count.saturating_sub(self.held[index]);
            let cost = Cost {
                replaced: cost.replaced + usize::from(lacking),
                changed: cost.changed + usize::from(lacking.saturating_sub(self.outside[index])),
                pairs: cost.pairs + usize::from(count == 2),
            };
            self.wanted[index] = count;
            self.choose(digit - 1, places - count, sum - count * digit, cost);
        }
    }

    /// The swaps, changes and twins that give the row the `wanted` digits.
    fn tricks(&self, board: &Board, row: TileRow, wanted: Counts) -> Vec<Play> {
        let (mut board, mut held, mut plays) = (board.clone(), self.held, Vec::new());
        let mut swaps = self.hand.count(Front::Swap);
        for at in row.cells() {
            let surplus = board.silver(at).map(usize::from).filter(|&digit| held[digit] > wanted[digit]);
            let lacking = (1..=9).find(|&digit| held[digit] < wanted[digit]);
            let (Some(old), Some(new)) = (surplus, lacking) else { continue };
            let source = Board::places().find(|&cell| !row.contains(cell) && board.silver(cell) == Some(new as u8));
            let play = match source {
                Some(with) if swaps > 0 => {
                    swaps -= 1;
                    Play::Swap { at, with }
                }
                _ => Play::Change { at, to: new as u8 },
            };
            board.play(play).ok();
            plays.push(play);
            held[old] -= 1;
            held[new] += 1;
        }
        let pairs = (1..=9).filter(|&digit| wanted[usize::from(digit)] == 2);
        let twinned = pairs.filter_map(|digit| row.cells().find(|&cell| board.silver(cell) == Some(digit)));
        plays.extend(twinned.map(|at| Play::Twin { at }));
        plays
    }
}
