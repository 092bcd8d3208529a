//! What a kind of puzzle provides. Each kind's board implements [`Genre`], and the layers above need know no more.

mod clues;

pub(crate) use clues::{Clue, Clues, Given};

use crate::{
    basics::{
        Budget, Cell, Date, Entries, Error, Grade, Grid, Move, Outcome, Random, Recipe, Rect, Rule, Size, Violation,
    },
    reasoning::{Reasoning, Rung},
};

pub(crate) trait Genre: Clues {
    // The rules. A puzzle whose moves are not digits keeps the defaults.

    fn size(&self) -> Size;

    /// The board before the first move.
    fn start(&self) -> Entries;

    fn is_solved_by(&self, entries: &Entries) -> bool;

    /// The cells that one of this board's rules is about.
    fn extent_of(&self, rule: Rule) -> Rect;

    /// `digits` has the board's size, and 0 to 9 in each cell.
    fn violations(&self, _digits: &Grid<u8>) -> Vec<Violation> {
        Vec::new()
    }

    /// Whether the player can write in this cell.
    fn takes_digit(&self, _cell: Cell) -> bool {
        false
    }

    /// The rules that keep a cell's digit from repeating, however many they are.
    fn lines_through(&self, _cell: Cell) -> Vec<Rule> {
        Vec::new()
    }

    // Solving.

    /// Counts, up to two, the solutions that hold all the `assumed` moves.
    fn solve(&self, assumed: &[Move], budget: &mut Budget) -> Outcome;

    /// None if the board has too many candidates to reason about.
    fn reasoner(&self) -> Option<Box<dyn Reasoning>>;

    /// The whole table of techniques, in which a name may come again at a higher tier.
    fn ladder() -> Vec<Rung>;

    // New boards.

    fn generate(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Self, Error>;

    /// A board that meets all of a custom recipe, except perhaps its technique; none if the effort ran out.
    /// `is_beyond` says that the technique is above the generator's own reasoning.
    fn propose(
        recipe: &Recipe,
        grade: Option<Grade>,
        is_beyond: bool,
        random: &mut Random,
        effort: &mut Budget,
    ) -> Result<Option<Self>, Error>;

    /// The simpler technique that finds all that this one does, so that no board needs it.
    fn covered_by(_technique: &str) -> Option<&'static str> {
        None
    }

    /// How many answers a recipe has, where that is known and few.
    fn answer_count(_recipe: &Recipe) -> Option<u64> {
        None
    }

    fn level(level: u32) -> Self;

    fn level_recipe(level: u32) -> Recipe;

    fn daily(date: Date) -> Self;

    fn daily_recipe(date: Date) -> Recipe;
}
