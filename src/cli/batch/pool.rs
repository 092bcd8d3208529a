//! Jobs on all cores, with their results in order and only a few in memory.

use std::{
    cell::RefCell,
    iter,
    num::NonZero,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use pariter::IteratorExt;

use crate::cli::output::{Output, Stop};

/// A job can take less time than waking a thread does, so jobs go to a thread in chunks of about this much work.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 256;
/// How far the other threads may run ahead of one that has a slow job.
const CHUNKS_PER_THREAD: usize = 16;

pub(in crate::cli) struct Pool {
    threads: usize,
    chunk: AtomicUsize,
    is_over: AtomicBool,
}

impl Pool {
    /// With a thread for each core, or fewer.
    pub fn new(most_threads: Option<usize>) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self { threads: cores.min(most_threads.unwrap_or(cores)), chunk: 1.into(), is_over: false.into() }
    }

    /// Whether no more results are wanted.
    pub fn is_over(&self) -> bool {
        self.is_over.load(Relaxed)
    }

    /// Does the jobs `0..count`, for as long as `take` returns true.
    pub fn numbered<Done: Send>(
        &self,
        count: u64,
        output: &Output,
        work: impl Fn(u64) -> Done + Sync,
        take: impl FnMut(Done) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let mut end = 0u64;
        let chunks = iter::from_fn(|| {
            let start = end;
            end = count.min(start.saturating_add(self.chunk.load(Relaxed) as u64));
            (start < end).then_some(start..end)
        });
        self.run(chunks, output, work, take)
    }

    /// Does the jobs that `read`, on a thread of its own, puts into the feed.
    ///
    /// The pool draws chunks ahead before it gives a result, and must not wait for input while it holds one. So it
    /// draws empty slots, and it is the workers that wait for `read` to fill them.
    pub fn fed<Job: Send, Done: Send>(
        &self,
        read: impl FnOnce(&Feed<Job>) + Send,
        output: &Output,
        work: impl Fn(Job) -> Done + Sync,
        take: impl FnMut(Done) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let (offered, slots) = mpsc::channel();
        let chunks = iter::from_fn(move || {
            let (slot, filled) = mpsc::channel::<Vec<Job>>();
            offered.send(slot).ok().map(|()| filled.into_iter().flatten())
        });
        thread::scope(|scope| {
            scope.spawn(move || {
                let feed = Feed { pool: self, slots, held: RefCell::default() };
                read(&feed);
                feed.flush();
            });
            self.run(chunks, output, work, take)
        })
    }

    fn run<Chunk: Iterator + Send, Done: Send>(
        &self,
        chunks: impl Iterator<Item = Chunk>,
        output: &Output,
        work: impl Fn(Chunk::Item) -> Done + Sync,
        mut take: impl FnMut(Done) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let work_through = &|chunk: Chunk| {
            let (jobs, start) = (Vec::from_iter(chunk), Instant::now());
            let done: Vec<Done> = jobs.into_iter().take_while(|_| !self.is_over()).map(&work).collect();
            let fitting = CHUNK_TIME.as_nanos() * done.len() as u128 / start.elapsed().as_nanos().max(1);
            let most = LARGEST_CHUNK.min(2 * self.chunk.load(Relaxed));
            self.chunk.store(fitting.clamp(1, most as u128) as usize, Relaxed);
            done
        };
        let mut deliver = |results: &mut dyn Iterator<Item = Vec<Done>>| {
            for chunk in results {
                for done in chunk {
                    if !take(done)? {
                        return Ok(());
                    }
                }
                output.flush();
                output.stop_if_closed()?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            let ended = match self.threads {
                1 => deliver(&mut chunks.map(work_through)),
                threads => deliver(&mut in_parallel(scope, threads, chunks, work_through)),
            };
            self.is_over.store(true, Relaxed);
            ended
        })
    }
}

/// pariter polls for a result, which takes a seventh of a core while input or a long search is awaited. So it is asked
/// for each only when that job has dropped its end of a channel. A first job without work sets it going.
fn in_parallel<'scope, 'env, Job: Send + 'env, Done: Send + 'env>(
    scope: &'scope thread::Scope<'scope, 'env>,
    threads: usize,
    jobs: impl Iterator<Item = Job>,
    work: impl Fn(Job) -> Done + Clone + Send + 'env,
) -> impl Iterator<Item = Done> {
    let (begun, under_way) = mpsc::channel();
    let jobs = iter::once(None).chain(jobs.map(Some)).map(move |job| {
        let (working, finished) = mpsc::channel::<()>();
        begun.send(finished).ok();
        (job, working)
    });
    let mut results = jobs.parallel_map_scoped_custom(
        scope,
        |pool| pool.threads(threads).buffer_size(threads * CHUNKS_PER_THREAD),
        move |(job, _working): (Option<Job>, Sender<()>)| job.map(&work),
    );
    results.next();
    iter::from_fn(move || under_way.try_recv().ok()).skip(1).map_while(move |finished| {
        finished.recv().ok();
        results.next()?
    })
}

pub(in crate::cli) struct Feed<'a, Job> {
    pub pool: &'a Pool,
    slots: Receiver<Sender<Vec<Job>>>,
    held: RefCell<Vec<Job>>,
}

impl<Job> Feed<'_, Job> {
    pub fn push(&self, job: Job) {
        self.held.borrow_mut().push(job);
        if self.held.borrow().len() >= self.pool.chunk.load(Relaxed) {
            self.flush();
        }
    }

    /// Starts the jobs that are held for a fuller chunk. It is called before any wait for input.
    pub fn flush(&self) {
        let jobs = self.held.take();
        if !jobs.is_empty()
            && let Ok(slot) = self.slots.recv()
        {
            // If nobody waits for it, the pool is over.
            slot.send(jobs).ok();
        }
    }
}
