//! What a kind provides to make new boards, and its levels and dailies.

use std::ops::RangeInclusive;

use crate::basics::{Budget, Date, Entries, Error, Grade, Message, Random, Recipe, Technique};

/// The reasoning that a recipe asks for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Aim {
    /// None for a kind without grades, and where any will do.
    pub grade: Option<Grade>,
    pub technique: Option<Technique>,
    /// A drill ends with its one move, so the technique has to be the way forward, but need not finish the board.
    pub is_for_drill: bool,
}

impl Aim {
    /// How many knots a board should have: places where the hard techniques stop, and a short supposition gets them
    /// going again. An explanation often gets by with fewer, so `for_expert` is more than the three that it must have.
    pub fn knots(self, for_expert: usize) -> usize {
        match (self.grade, self.technique) {
            (Some(Grade::Expert), _) => for_expert,
            (_, Some(Technique::SumDifference | Technique::Contradiction)) => 1,
            _ => 0,
        }
    }

    #[cfg(feature = "app")]
    pub fn has_knots(self) -> bool {
        self.knots(1) > 0
    }
}

/// A board, with its answer if that is at hand; none if the effort ran out.
pub(crate) type Proposal<Board> = Result<Option<(Board, Option<Entries>)>, Error>;

pub(crate) trait Generator: Sized {
    /// This kind's options, by their names in `generate-foreign-field`, each with whether the recipe uses it.
    fn options(recipe: &Recipe) -> Vec<(&'static str, bool)>;

    /// How long a side can be.
    fn sides(aim: Aim) -> RangeInclusive<u32>;

    /// The sides at which every seed soon gives a board.
    #[cfg(feature = "app")]
    fn dependable_sides(aim: Aim) -> RangeInclusive<u32> {
        Self::sides(aim)
    }

    /// The smallest side at which a position for a drill of this technique is quick to find.
    #[cfg(feature = "app")]
    fn drill_side(technique: Technique) -> u32;

    /// A board of a size, a grade and counts of clues; none if the effort ran out. Levels, dailies and seeds depend on
    /// every random number that this draws, so a better way has to come beside it.
    fn generate(recipe: &Recipe, random: &mut Random, effort: &mut Budget) -> Result<Option<Self>, Error>;

    /// The same for any recipe. The board has one solution, but whether it needs the technique, or is expert, is for
    /// the reasoner to say.
    fn propose(recipe: &Recipe, aim: Aim, random: &mut Random, effort: &mut Budget) -> Proposal<Self>;

    /// What to say when the effort ran out.
    fn not_found(recipe: &Recipe, aim: Aim) -> Message;

    /// The simpler technique that finds all that this one does, so that no board needs it.
    fn covered_by(_technique: Technique) -> Option<Technique> {
        None
    }

    /// How many answers a recipe has, where that is known and few.
    fn answer_count(_recipe: &Recipe) -> Option<u64> {
        None
    }

    /// A cautious estimate: two of the recipe's boards share their answer less than once in two to this power.
    fn answer_bits(recipe: &Recipe) -> u32;
}

/// How many boards are made for a day, where the one nearest to the difficulty wanted is played.
const AUDITIONS: u64 = 20;

/// No board is stored: each comes from a seed, and never changes. A level is 1 to 100.
pub(crate) trait Levels: Generator {
    const LEVEL_SEED: u64;
    const DAILY_SEED: u64;

    /// For each level, the first stream of its seed whose board is as difficult as the level should be. The kind's test
    /// of the climb states that difficulty, and finds these numbers.
    const STREAMS: [u16; 100];

    fn level_recipe(level: u32) -> Recipe;

    fn daily_recipe(date: Date) -> Recipe;

    fn daily(date: Date) -> Self;

    fn level(level: u32) -> Self {
        Self::level_of_stream(level, Self::STREAMS[level as usize - 1])
    }

    fn level_of_stream(level: u32, stream: u16) -> Self {
        Self::drawn(&Self::level_recipe(level), Self::LEVEL_SEED + u64::from(level), stream.into())
    }

    /// Of some boards for the day, the one that misses its difficulty by least.
    fn auditioned(date: Date, miss: impl Fn(&Self) -> u32) -> Self {
        let board = |stream| Self::drawn(&Self::daily_recipe(date), Self::DAILY_SEED + date.stream(), stream);
        (0..AUDITIONS).map(board).min_by_key(miss).expect("there are some")
    }

    fn drawn(recipe: &Recipe, seed: u64, stream: u64) -> Self {
        let made = Self::generate(recipe, &mut Random::new(seed, stream), &mut Budget::unlimited());
        made.ok().flatten().expect("the recipes of levels and dailies can be met")
    }

    /// Fails, with the right numbers, unless each level's stream gives a board that suits it.
    #[cfg(test)]
    fn assert_streams(suits: impl Fn(u32, &Self) -> bool) {
        let stream_for = |(level, kept)| {
            let mut streams = std::iter::once(kept).chain(0..u16::MAX);
            streams.find(|&stream| suits(level, &Self::level_of_stream(level, stream))).unwrap()
        };
        assert_eq!((1..).zip(Self::STREAMS).map(stream_for).collect::<Vec<_>>(), Self::STREAMS);
    }
}
