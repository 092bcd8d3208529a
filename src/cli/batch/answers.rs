//! Answering a stream of puzzles on all cores, in order and with only a few in memory.
//!
//! One thread reads, one for each core answers, and the command's own thread writes. They share one queue under one
//! lock. An answer can take less time than waking a thread does, so each is woken only when there is a good deal for
//! it to do, or when nothing else would happen.

use std::{
    collections::VecDeque,
    num::NonZero,
    sync::{
        Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use crate::{
    basics::{Budget, message},
    cli::{
        input::{Inputs, TimeLimit},
        output::{Output, PATIENCE, Stop},
    },
    formats::Record,
};

/// How many cells the puzzles between reading and writing may have in all, for each core.
const CELLS_PER_CORE: usize = 30_000;

/// What reading the inputs has to do with the terminal. [`Output`] does it at once, and a [`Queue`] in turn.
pub(in crate::cli) trait Console {
    fn say(&self, text: &str);
    fn refuse(&self, complaint: &str);
    /// Called before each wait for input.
    fn flush(&self);
    fn is_closed(&self) -> bool;
    fn show_progress(&self, count: Option<u64>);
    fn advance(&self);
}

impl Console for Output {
    fn say(&self, text: &str) {
        self.say(text);
    }

    fn refuse(&self, complaint: &str) {
        self.refuse(complaint);
    }

    fn flush(&self) {
        self.flush();
    }

    fn is_closed(&self) -> bool {
        self.is_closed()
    }

    fn show_progress(&self, count: Option<u64>) {
        self.show_progress(count);
    }

    fn advance(&self) {
        self.advance();
    }
}

/// Gives searches their time.
pub(in crate::cli) struct Worker<'a> {
    limit: &'a TimeLimit,
    is_closed: &'a AtomicBool,
}

impl Worker<'_> {
    /// Runs one search, until the time limit or until nobody is reading.
    pub fn spend<T>(&self, search: impl FnOnce(Budget) -> T) -> T {
        self.limit.spend(|| self.is_closed.load(Ordering::Relaxed), search)
    }
}

/// Writes a line for every puzzle. `answer` appends it, and returns false if the exit status is to be 1.
pub(in crate::cli) fn answer_each(
    inputs: &Inputs,
    limit: &TimeLimit,
    output: &Output,
    answer: impl Fn(Record, &Worker, &mut String) -> bool + Sync,
) -> Result<(), Stop> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let queue = &Queue { cores, ..Queue::default() };
    let worker = &Worker { limit, is_closed: &queue.is_closed };
    thread::scope(|scope| {
        let read = || {
            let _closer = CloseOnPanic(queue);
            // Only a closed output stops it, and the writer knows of that already.
            inputs.each(queue, |record| queue.ask(record)).ok();
            queue.lock().is_all_read = true;
            queue.wake_all();
        };
        let work = || queue.work(|record, text| answer(record, worker, text));
        let started = (0..cores)
            .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, work).map(drop))
            .and_then(|()| thread::Builder::new().spawn_scoped(scope, read).map(drop));
        let ended = match started {
            Ok(()) => queue.write_to(output),
            Err(error) => Err(message!("cli-no-threads", cause = error.to_string()).into()),
        };
        queue.close();
        ended
    })
}

/// Something to write.
enum Item {
    Answer { text: String, is_good: bool, cells: usize },
    Remark(String),
    Complaint(String),
    Progress(Option<u64>),
}

#[derive(Default)]
struct State {
    /// The puzzles that no worker has taken yet, each with the number of its item.
    asked: VecDeque<(usize, Record)>,
    /// All that is not written yet, in order; none for an answer to come.
    items: VecDeque<Option<Item>>,
    /// The number of the first item.
    written: usize,
    /// The size and the number of the puzzles whose answers are not written yet.
    cells: usize,
    puzzles: usize,
    /// How many of those have their answer.
    answered: usize,
    is_all_read: bool,
    /// The reader waits for room.
    is_full: bool,
    is_writer_woken: bool,
}

#[derive(Default)]
struct Queue {
    cores: usize,
    state: Mutex<State>,
    is_closed: AtomicBool,
    for_reader: Condvar,
    for_workers: Condvar,
    for_writer: Condvar,
}

/// Keeps the other threads from waiting for ever for one that has died.
struct CloseOnPanic<'a>(&'a Queue);

impl Drop for CloseOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.close();
        }
    }
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wake_all(&self) {
        [&self.for_reader, &self.for_workers, &self.for_writer].into_iter().for_each(Condvar::notify_all);
    }

    fn close(&self) {
        let _state = self.lock();
        self.is_closed.store(true, Ordering::Relaxed);
        self.wake_all();
    }

    fn ask(&self, record: Record) -> Result<(), Stop> {
        let mut state = self.lock_with_room();
        let number = state.written + state.items.len();
        (state.cells, state.puzzles) = (state.cells + record.puzzle.size().area(), state.puzzles + 1);
        state.asked.push_back((number, record));
        state.items.push_back(None);
        if self.is_closed() { Err(Stop::Closed) } else { Ok(()) }
    }

    fn tell(&self, item: Item) {
        self.lock_with_room().items.push_back(Some(item));
        self.for_writer.notify_one();
    }

    fn lock_with_room(&self) -> MutexGuard<'_, State> {
        let mut state = self.lock();
        // An item counts as a few cells, so that complaints and tiny puzzles are bounded too.
        while state.cells + 16 * state.items.len() > CELLS_PER_CORE * self.cores && !self.is_closed() {
            state.is_full = true;
            self.for_workers.notify_all();
            state = self.for_reader.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        state
    }

    fn work(&self, answer: impl Fn(Record, &mut String) -> bool) {
        let _closer = CloseOnPanic(self);
        let (mut state, mut usual_length) = (self.lock(), 0);
        while !self.is_closed() {
            let Some((number, record)) = state.asked.pop_front() else {
                if state.is_all_read {
                    return;
                }
                state = self.for_workers.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(state);
            let (cells, mut text) = (record.puzzle.size().area(), String::with_capacity(usual_length));
            let is_good = answer(record, &mut text);
            usual_length = text.len().min(1024);
            state = self.lock();
            let place = number - state.written;
            state.items[place] = Some(Item::Answer { text, is_good, cells });
            state.answered += 1;
            let is_due = state.answered == state.puzzles || state.is_full && 2 * state.answered >= state.puzzles;
            if is_due && state.items[0].is_some() && !std::mem::replace(&mut state.is_writer_woken, true) {
                self.for_writer.notify_one();
            }
        }
    }

    fn write_to(&self, output: &Output) -> Result<(), Stop> {
        let mut ready = Vec::new();
        loop {
            let mut state = self.lock();
            if !matches!(state.items.front(), Some(Some(_))) {
                if self.is_closed() || state.is_all_read && state.items.is_empty() {
                    return Ok(());
                }
                state.is_writer_woken = false;
                state = self.for_writer.wait_timeout(state, PATIENCE).unwrap_or_else(PoisonError::into_inner).0;
            }
            while let Some(item) = state.items.front_mut().and_then(Option::take) {
                state.items.pop_front();
                state.written += 1;
                if let Item::Answer { cells, .. } = item {
                    state.cells -= cells;
                    (state.puzzles, state.answered) = (state.puzzles - 1, state.answered - 1);
                }
                ready.push(item);
            }
            if !ready.is_empty() && std::mem::take(&mut state.is_full) {
                self.for_reader.notify_one();
            }
            drop(state);
            ready.drain(..).try_for_each(|item| write(item, output))?;
            output.flush();
            if output.is_closed() {
                return Err(Stop::Closed);
            }
        }
    }
}

fn write(item: Item, output: &Output) -> Result<(), Stop> {
    match item {
        Item::Answer { text, is_good, .. } => {
            if !is_good {
                output.fall_short();
            }
            output.advance();
            output.line(|out| out.push_str(&text))?;
        }
        Item::Remark(text) => {
            output.flush();
            output.say(&text);
        }
        Item::Complaint(text) => output.refuse(&text),
        Item::Progress(count) => output.show_progress(count),
    }
    Ok(())
}

impl Console for Queue {
    fn say(&self, text: &str) {
        self.tell(Item::Remark(text.to_owned()));
    }

    fn refuse(&self, complaint: &str) {
        self.tell(Item::Complaint(complaint.to_owned()));
    }

    fn flush(&self) {
        self.for_workers.notify_all();
    }

    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }

    fn show_progress(&self, count: Option<u64>) {
        self.tell(Item::Progress(count));
    }

    /// The writer counts answers instead.
    fn advance(&self) {}
}
