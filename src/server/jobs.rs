//! Long work, kept off the event loop.
//!
//! Every job starts in the quick lane. One that is still running after [`QUICK`] moves to the slow lane, and waits
//! there for a core. So however many long jobs there are, a level or a hint does not wait for one to end.

use std::{
    cell::{Cell, RefCell},
    num::NonZero,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use tokio::{
    runtime::Handle,
    sync::{Semaphore, oneshot},
    task,
};

const QUICK: Duration = Duration::from_millis(100);
const QUICK_JOBS_PER_CORE: usize = 4;

#[derive(Clone)]
pub(super) struct Pool {
    /// Each job that has started holds a thread and its memory, also while it waits.
    started: Arc<Semaphore>,
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
    time_limit: Duration,
}

impl Pool {
    /// The time limit does not count the time that a job waits.
    pub fn new(most_started: usize, time_limit: Duration) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let [started, quick, slow] =
            [most_started, QUICK_JOBS_PER_CORE * cores, cores].map(|permits| Arc::new(Semaphore::new(permits)));
        Self { started, quick, slow, time_limit }
    }

    /// The result of `work`, or none if it panics. It must often ask whether to stop, which it is told to once its time
    /// is up or this future is dropped.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Option<T> {
        let started = self.started.acquire_owned().await.ok()?;
        let quick = self.quick.acquire_owned().await.ok()?;
        let (wanted, _until_dropped) = oneshot::channel::<()>();
        let job = task::spawn_blocking(move || {
            let (_started, wanted, lane) = (started, RefCell::new(wanted), Cell::new(Some(quick)));
            let (since, is_quick) = (Cell::new(Instant::now()), Cell::new(true));
            work(&|| {
                let mut wanted = wanted.borrow_mut();
                let worked = since.get().elapsed();
                if worked >= QUICK && is_quick.replace(false) {
                    lane.set(None);
                    lane.set(Handle::current().block_on(async {
                        tokio::select! {
                            permit = self.slow.clone().acquire_owned() => permit.ok(),
                            () = wanted.closed() => None,
                        }
                    }));
                    since.set(Instant::now() - worked);
                }
                wanted.is_closed() || worked >= self.time_limit
            })
        });
        job.await.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn until_stopped(should_stop: &dyn Fn() -> bool) {
        while !should_stop() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn a_short_job_passes_endless_ones_which_stop_when_dropped() {
        let pool = Pool::new(400, Duration::MAX);
        let crowd = 3 * pool.quick.available_permits();
        let endless: Vec<_> = (0..crowd).map(|_| tokio::spawn(pool.clone().run(until_stopped))).collect();
        while pool.slow.available_permits() > 0 {
            task::yield_now().await;
        }
        assert_eq!(pool.clone().run(|_| 7).await, Some(7));
        assert!(endless.iter().all(|job| !job.is_finished()));
        endless.iter().for_each(|job| job.abort());
        assert_eq!(pool.started.acquire_many(400).await.unwrap().num_permits(), 400);
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn a_job_is_stopped_at_the_time_limit() {
        assert_eq!(Pool::new(1, 2 * QUICK).run(until_stopped).await, Some(()));
    }
}
