//! Every clue that is true of a Latin square, and which of them the board shows.

use crate::{
    basics::{Cell, Error, Grid, Random, Size},
    futoshiki::{
        Futoshiki, Sign,
        solver::{Candidates, Plane},
    },
};

#[derive(Clone, Copy)]
pub(super) enum Clue {
    Sign(Sign),
    Given(Cell, u8),
}

impl Clue {
    pub fn apply<P: Plane>(self, candidates: &mut Candidates<P>) {
        match self {
            Self::Sign(sign) => candidates.add_sign(sign),
            Self::Given(cell, digit) => candidates.place(P::of(cell), digit),
        }
    }

    /// Whether showing it could tell something new: the candidates still allow it to be false.
    pub fn is_news<P: Plane>(self, candidates: &Candidates<P>) -> bool {
        match self {
            Self::Sign(Sign { smaller, larger }) => {
                let smaller = candidates.digits(P::position(smaller));
                candidates.digits(P::position(larger)).smallest() < smaller.largest()
            }
            Self::Given(cell, _) => candidates.digits(P::position(cell)).single().is_none(),
        }
    }
}

/// The clues of one kind, those shown first.
pub(super) struct Pool {
    pub clues: Vec<Clue>,
    pub shown: usize,
}

impl Pool {
    pub fn shown(&self) -> &[Clue] {
        &self.clues[..self.shown]
    }

    /// Where the first hidden clue is that would tell something new, looking from `from` round to it again.
    pub fn find_news<P: Plane>(&self, candidates: &Candidates<P>, from: usize) -> Option<usize> {
        (from..self.clues.len()).chain(self.shown..from).find(|&at| self.clues[at].is_news(candidates))
    }

    pub fn show(&mut self, at: usize) -> Clue {
        self.clues.swap(self.shown, at);
        self.shown += 1;
        self.clues[self.shown - 1]
    }

    /// Gives the place that the clue has among the hidden ones.
    pub fn hide(&mut self, at: usize) -> usize {
        self.shown -= 1;
        self.clues.swap(self.shown, at);
        self.shown
    }
}

pub(super) const SIGNS: usize = 0;
pub(super) const GIVENS: usize = 1;

pub(super) struct Clues {
    pub side: u8,
    /// Signs, then givens.
    pub pools: [Pool; 2],
}

impl Clues {
    /// In a random order, with none shown.
    pub fn of(answer: &Grid<u8>, random: &mut Random) -> Self {
        let size = answer.size();
        let (mut signs, mut givens) = (Vec::with_capacity(2 * size.area()), Vec::with_capacity(size.area()));
        for (cell, &digit) in answer.iter() {
            givens.push(Clue::Given(cell, digit));
            for next in [size.step(cell, 0, 1), size.step(cell, 1, 0)].into_iter().flatten() {
                let (smaller, larger) = if digit < answer[next] { (cell, next) } else { (next, cell) };
                signs.push(Clue::Sign(Sign { smaller, larger }));
            }
        }
        let pools = [signs, givens].map(|mut clues| {
            random.shuffle(&mut clues);
            Pool { clues, shown: 0 }
        });
        Self { side: size.rows, pools }
    }

    /// The clues shown, before any reasoning.
    pub fn start<P: Plane>(&self) -> Candidates<P> {
        let mut candidates = Candidates::blank(self.side);
        self.pools.iter().flat_map(Pool::shown).for_each(|clue| clue.apply(&mut candidates));
        candidates
    }

    /// What the four techniques make of the clues shown.
    pub fn deduce<P: Plane>(&self) -> Candidates<P> {
        let mut candidates = self.start();
        candidates.deduce();
        candidates
    }

    /// Shows this many givens, first of all where every sign together leaves doubt. False if doubt remains.
    pub fn show_givens<P: Plane>(&mut self, count: usize) -> bool {
        let [signs, givens] = &mut self.pools;
        let mut candidates = Candidates::<P>::blank(self.side);
        signs.clues.iter().for_each(|clue| clue.apply(&mut candidates));
        candidates.deduce();
        while givens.shown < count
            && let Some(at) = givens.find_news(&candidates, givens.shown)
        {
            givens.show(at).apply(&mut candidates);
            candidates.deduce();
        }
        givens.shown = count;
        !candidates.open().any()
    }

    pub fn into_puzzle(self) -> Result<Futoshiki, Error> {
        let (mut givens, mut signs) =
            (Grid::filled(Size::square(self.side), 0), Vec::with_capacity(self.pools[SIGNS].shown));
        for &clue in self.pools.iter().flat_map(Pool::shown) {
            match clue {
                Clue::Sign(sign) => signs.push(sign),
                Clue::Given(cell, digit) => givens[cell] = digit,
            }
        }
        Futoshiki::new(givens, signs)
    }
}
