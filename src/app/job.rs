//! Slow work, which the host runs away from the events and can cancel.

use serde::{Deserialize, Serialize};

use super::{
    game::{Action, Position, Prepared, Slot},
    import,
    pages::practice,
};
use crate::{
    basics::{Budget, Error, Explanation, Hint, Move, Recipe, needs_whole_core},
    formats::code,
    puzzle::Puzzle,
};

/// The starter has no screen that would order those that it skips.
#[derive(Serialize, Deserialize)]
pub(super) enum Job {
    Open(Slot),
    /// The board of a finished game, and a solution to show on it.
    Recall(Slot),
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Generate(Recipe, u64),
    /// A board's code, and the moves made on it.
    Hint(String, Vec<Action>),
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Explain(String),
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Practice(practice::Order),
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Import(import::Task),
}

/// The starter ends before it has one of those that it skips.
#[derive(Serialize, Deserialize)]
pub(super) enum Done {
    Prepared(Prepared),
    Recalled(Prepared, Vec<Action>),
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Hint(Hint),
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Explained(Explanation),
    /// A board, and the moves that are made on it for the player.
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Practice(Prepared, Vec<Move>),
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Import(import::Done),
    #[cfg_attr(all(feature = "starter", target_family = "wasm"), serde(skip))]
    Failed(Error),
}

#[derive(Default)]
pub(crate) enum JobOrder {
    #[default]
    Keep,
    /// Cancel the running job, if any, and give this to [`run_job`].
    Start(String),
    Cancel,
}

/// A tab waits for one job at most; the results of earlier ones are dropped.
#[derive(Default)]
pub(super) struct Jobs {
    started: u32,
    waiting: bool,
    order: JobOrder,
}

impl Jobs {
    pub fn start(&mut self, job: Job) {
        self.started += 1;
        self.waiting = true;
        self.order = JobOrder::Start(serde_json::to_string(&(self.started, job)).expect("a job has no maps"));
    }

    pub fn cancel(&mut self) {
        if std::mem::take(&mut self.waiting) {
            self.order = JobOrder::Cancel;
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// Whether this is the job waited for.
    pub fn finish(&mut self, id: u32) -> bool {
        id == self.started && std::mem::take(&mut self.waiting)
    }

    pub fn take_order(&mut self) -> JobOrder {
        std::mem::take(&mut self.order)
    }
}

/// Does the job, and returns the event that tells the app of its result.
pub(crate) fn run_job(job_json: &str, cancelled: &dyn Fn() -> bool) -> String {
    let Ok((id, job)) = serde_json::from_str::<(u32, Job)>(job_json) else { return String::new() };
    let done = run(job, cancelled).inspect_err(|_| needs_whole_core()).unwrap_or_else(Done::Failed);
    format!(r#"{{"event":{{"done":[{id},{}]}}}}"#, serde_json::to_string(&done).expect("a result has no maps"))
}

fn run(job: Job, cancelled: &dyn Fn() -> bool) -> Result<Done, Error> {
    let budget = &mut Budget::default().until(cancelled);
    // Generators and reasoners bound their own work.
    let cancellable = &mut Budget::unlimited().until(cancelled);
    if !matches!(job, Job::Open(_) | Job::Recall(_)) {
        needs_whole_core();
    }
    Ok(match job {
        Job::Open(slot) => Done::Prepared(Prepared::of_slot(&slot, budget)?),
        Job::Recall(slot) => {
            let board = Prepared::of_slot(&slot, budget)?;
            let solution = board.solution(&mut Budget::default().until(cancelled));
            Done::Recalled(board, solution)
        }
        Job::Generate(recipe, seed) => {
            let puzzle = Puzzle::generate_nth(&recipe, seed, 0, cancellable)?;
            Done::Prepared(Prepared::new(&puzzle, recipe.grade, budget))
        }
        Job::Hint(board, moves) => {
            let puzzle = code::decode(&board)?;
            let position = Position::after(&puzzle, &moves).unwrap_or_else(|| Position::start(&puzzle));
            Done::Hint(puzzle.hint_within(&position.entries(&puzzle), cancellable)?)
        }
        Job::Explain(board) => Done::Explained(code::decode(&board)?.explain_within(cancellable)),
        Job::Practice(order) => {
            practice::make(&order, cancellable).map(|(board, moves)| Done::Practice(board, moves))?
        }
        Job::Import(job) => Done::Import(import::run(job, budget)),
    })
}
