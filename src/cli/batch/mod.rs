//! Numbered jobs on all cores, with their results in order and only a few in memory.

mod answers;

use std::{
    num::NonZero,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
};

pub(super) use answers::{Console, answer_each};

use super::output::{Output, PATIENCE, Stop};
use crate::basics::{Budget, Error, message};

/// How far a thread may run ahead of the output.
const LEAD: usize = 64;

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
    let threads = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get));
    let threads = threads.min(usize::try_from(count).unwrap_or(usize::MAX));
    let mut deliver = |next: &dyn Fn(u64) -> Result<Result<T, Error>, Stop>| {
        for n in 0..count {
            let result = next(n)?;
            if output.is_closed() {
                return Err(Stop::Closed);
            }
            if !take(result?)? {
                break;
            }
        }
        Ok(())
    };
    if threads <= 1 {
        let is_over = || output.is_closed_after_flush();
        return deliver(&|n| Ok(make(n, &mut Budget::unlimited().until(&is_over))));
    }
    let cancelled = &AtomicBool::new(false);
    thread::scope(|scope| {
        let start = |first: u64| {
            let (sender, receiver) = mpsc::sync_channel(LEAD);
            let work = move || {
                let is_over = || cancelled.load(Ordering::Relaxed);
                let mut results =
                    (first..count).step_by(threads).map(|n| make(n, &mut Budget::unlimited().until(&is_over)));
                results.try_for_each(|result| sender.send(result)).ok();
            };
            thread::Builder::new().spawn_scoped(scope, work).map(|_| receiver)
        };
        let ended = match (0..threads as u64).map(start).collect::<Result<Vec<_>, _>>() {
            Ok(receivers) => deliver(&|n| wait(&receivers[(n % threads as u64) as usize], output)),
            Err(error) => Err(message!("cli-no-threads", cause = error.to_string()).into()),
        };
        cancelled.store(true, Ordering::Relaxed);
        ended
    })
}

fn wait<T>(receiver: &Receiver<T>, output: &Output) -> Result<T, Stop> {
    loop {
        match receiver.recv_timeout(PATIENCE) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) if !output.is_closed() => output.flush(),
            Err(_) => return Err(Stop::Closed),
        }
    }
}
