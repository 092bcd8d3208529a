//! How commands use all cores: to make numbered things, or to answer the puzzles that they are given.

mod pool;

pub(super) use pool::{Feed, Pool};

use super::{
    input::{Inputs, TimeLimit},
    output::{Output, Stop},
};
use crate::{
    basics::{Budget, Error},
    formats::Record,
};

/// Makes results `0..count` and hands each to `take`, up to the first error. The budget only cancels.
pub(super) fn in_order<T: Send>(
    count: u64,
    threads: Option<usize>,
    output: &Output,
    make: &(dyn Fn(u64, &mut Budget) -> Result<T, Error> + Sync),
    mut take: impl FnMut(T) -> Result<(), Stop>,
) -> Result<(), Stop> {
    while_wanted(count, threads, output, make, |result| {
        output.advance();
        take(result).map(|()| true)
    })
}

/// The same, for as long as `take` returns true. It is for `take` to advance the progress bar.
pub(super) fn while_wanted<T: Send>(
    count: u64,
    threads: Option<usize>,
    output: &Output,
    make: &(dyn Fn(u64, &mut Budget) -> Result<T, Error> + Sync),
    mut take: impl FnMut(T) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    let pool = Pool::new(threads);
    pool.numbered(count, output, |n| make(n, &mut Budget::unlimited().until(&|| pool.is_over())), |made| take(made?))
}

/// Gives searches their time.
pub(super) struct Worker<'a> {
    pub limit: &'a TimeLimit,
    pub pool: &'a Pool,
}

impl Worker<'_> {
    /// Runs one search, until the time limit or until nobody is reading.
    pub fn spend<T>(&self, search: impl FnOnce(Budget) -> T) -> T {
        self.limit.spend(|| self.pool.is_over(), search)
    }
}

/// Writes a line for every puzzle. `answer` appends it, and returns false if the exit status is to be 1.
pub(super) fn answer_each(
    inputs: &Inputs,
    limit: &TimeLimit,
    output: &Output,
    answer: impl Fn(Record, &Worker, &mut String) -> bool + Sync,
) -> Result<(), Stop> {
    try_answer_each(inputs, limit, output, |record, worker, out| Ok(answer(record, worker, out)))
}

/// The same, for an answer that may be refused. It is then reported like a puzzle that cannot be read.
pub(super) fn try_answer_each(
    inputs: &Inputs,
    limit: &TimeLimit,
    output: &Output,
    answer: impl Fn(Record, &Worker, &mut String) -> Result<bool, Error> + Sync,
) -> Result<(), Stop> {
    let work = |record, pool: &Pool| {
        let mut text = String::new();
        answer(record, &Worker { limit, pool }, &mut text).map(|is_good| (text, is_good))
    };
    inputs.map(output, work, |(text, is_good), _| output.answer(&text, is_good), |_, _| Ok(()))
}
