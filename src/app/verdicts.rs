//! What the reasoner makes of each move of a past game. It is found in slices, and saved with the game.

use serde::{Deserialize, Serialize};

use super::{
    context::Context,
    game::{PastGame, Played, Source},
    job::{self, Cancelled, Job, Runner},
    protocol::Event,
    save::Store,
};
use crate::{
    basics::{Error, Kind, Move, MoveVerdict, Reviewed, Technique},
    formats::code,
    position::{Position, anchor_of},
    puzzle::Puzzle,
};

/// So many moves are one job. What was found stays found if the player leaves.
const SLICE: usize = 64;

pub(super) const JOBS: &[Runner] = &[job::run::<Judge>];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Verdict {
    /// With the hardest technique of its simplest proof.
    Proved(Technique),
    Leap,
    Wrong,
    Undecided,
}

impl Verdict {
    pub fn of(reviewed: &Reviewed) -> Self {
        match (reviewed.verdict, Technique::hardest_in(&reviewed.steps)) {
            (MoveVerdict::Proved, Some(technique)) => Self::Proved(technique),
            (MoveVerdict::Leap, _) => Self::Leap,
            (MoveVerdict::Wrong, _) => Self::Wrong,
            (MoveVerdict::Proved | MoveVerdict::Undecided, _) => Self::Undecided,
        }
    }

    pub fn technique(self) -> Option<Technique> {
        if let Self::Proved(technique) = self { Some(technique) } else { None }
    }

    /// In the saves.
    fn name(self) -> &'static str {
        match self {
            Self::Proved(technique) => technique.name(),
            Self::Leap => "leap",
            Self::Wrong => "wrong",
            Self::Undecided => "undecided",
        }
    }

    fn named(name: &str) -> Self {
        let other = || [Self::Leap, Self::Wrong].into_iter().find(|verdict| verdict.name() == name);
        Technique::named(name).map(Self::Proved).or_else(other).unwrap_or(Self::Undecided)
    }
}

/// A board's code, moves on it, and the first of them to judge.
#[derive(Serialize, Deserialize)]
struct Judge(String, Vec<Move>, usize);

impl Job for Judge {
    type Output = Vec<Verdict>;

    fn run(self, cancelled: Cancelled) -> Result<Vec<Verdict>, Error> {
        let review = code::decode(&self.0)?.review_from(&self.1, self.2, &mut job::unlimited(cancelled))?;
        Ok(review.iter().map(Verdict::of).collect())
    }
}

pub(super) struct Judged {
    pub won_at: u64,
    pub game: PastGame,
    pub puzzle: Puzzle,
    /// The game's moves without its sketches.
    pub moves: Vec<Played>,
    /// Of as many of those as have been judged.
    pub verdicts: Vec<Verdict>,
}

impl Judged {
    /// None if the game's moves are not kept.
    pub fn load(kind: Kind, won_at: u64, store: &Store) -> Option<Self> {
        let game: PastGame = store.get(&PastGame::key(kind, won_at))?;
        let puzzle = code::decode(&game.board.code).ok().filter(|puzzle| puzzle.kind() == kind)?;
        let is_move = |&(index, played): &(usize, &Played)| {
            Position::admits(&puzzle, played.placed) && !is_sketch(&puzzle, played.placed, &game.moves[index + 1..])
        };
        let moves: Vec<Played> = game.moves.iter().enumerate().filter(is_move).map(|(_, &played)| played).collect();
        let mut verdicts = vec![None; moves.len()];
        for (name, indices) in &game.verdicts {
            for &index in indices {
                *verdicts.get_mut(index)? = Some(Verdict::named(name));
            }
        }
        let verdicts = verdicts.into_iter().map_while(|verdict| verdict).collect();
        (!moves.is_empty()).then_some(Self { won_at, game, puzzle, moves, verdicts })
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() == self.moves.len()
    }

    /// The position of each judged move from this source, with its verdict.
    pub fn from(&self, source: Source) -> impl Iterator<Item = (usize, Verdict)> {
        self.verdicts.iter().copied().enumerate().filter(move |&(index, _)| self.moves[index].source == source)
    }

    /// The moves before this one that were not wrong.
    pub fn right_before(&self, index: usize) -> Vec<Move> {
        let judged = self.moves.iter().zip(&self.verdicts).take(index);
        judged.filter(|(_, verdict)| **verdict != Verdict::Wrong).map(|(played, _)| played.placed).collect()
    }

    fn end_of_slice(&self) -> usize {
        self.moves.len().min(self.verdicts.len() + SLICE)
    }

    /// Starts the job for the next slice, if there is one.
    pub fn ask(&self, cx: &mut Context) {
        if !self.is_complete() {
            let moves = self.moves[..self.end_of_slice()].iter().map(|played| played.placed).collect();
            cx.jobs.start(Judge(self.game.board.code.clone(), moves, self.verdicts.len()));
        }
    }

    /// True if the event is the answer to [`Self::ask`].
    pub fn hear(&mut self, event: &Event, cx: &mut Context) -> bool {
        let Some(result) = event.result::<Judge>() else { return false };
        let end = self.end_of_slice();
        self.verdicts.extend(result.unwrap_or_default());
        self.verdicts.resize(end, Verdict::Undecided);
        let mut indices: Vec<usize> = (0..end).collect();
        indices.sort_by_key(|&index| self.verdicts[index]);
        let alike = indices.chunk_by(|&one, &other| self.verdicts[one] == self.verdicts[other]);
        self.game.verdicts = alike.map(|alike| (self.verdicts[alike[0]].name().to_owned(), alike.to_vec())).collect();
        let key = PastGame::key(self.puzzle.kind(), self.won_at);
        // An undecided move may be decided another time, so nothing is saved from there on.
        if cx.store.has(&key) && !self.verdicts.contains(&Verdict::Undecided) {
            cx.store.put(&key, &self.game);
        }
        true
    }
}

/// Whether it is a patch that does not fit its anchor and was enlarged later, which is a way of taking notes.
fn is_sketch(puzzle: &Puzzle, placed: Move, later: &[Played]) -> bool {
    let Move::Patch(rect) = placed else { return false };
    let enlarges = |played: &Played| matches!(played.placed, Move::Patch(it) if it.contains(rect.first()) && it.contains(rect.last()));
    anchor_of(puzzle, rect).is_some_and(|anchor| !anchor.accepts(rect)) && later.iter().any(enlarges)
}
