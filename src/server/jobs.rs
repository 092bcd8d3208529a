//! Long work, kept off the event loop.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use tokio::{sync::Semaphore, task};

/// Runs a bounded number of jobs at once; the others wait their turn.
#[derive(Clone)]
pub(super) struct Pool(Arc<Semaphore>);

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Pool {
    pub fn per_core(jobs: usize) -> Self {
        Self(Arc::new(Semaphore::new(jobs * thread::available_parallelism().map_or(1, NonZero::get))))
    }

    /// The result of `work`, or none if it panics. Once this future is dropped, `work` is told that it is cancelled.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Option<T> {
        let permit = self.0.acquire_owned().await.ok()?;
        let cancelled = Arc::new(AtomicBool::new(false));
        let _cancel = CancelOnDrop(cancelled.clone());
        let job = task::spawn_blocking(move || {
            let _permit = permit;
            work(&|| cancelled.load(Ordering::Relaxed))
        });
        job.await.ok()
    }
}

#[tokio::test]
async fn a_dropped_job_stops_and_gives_up_its_turn() {
    let pool = Pool(Arc::new(Semaphore::new(1)));
    let (started, has_started) = tokio::sync::oneshot::channel();
    let endless = tokio::spawn(pool.clone().run(|cancelled| {
        started.send(()).unwrap();
        while !cancelled() {
            thread::yield_now();
        }
    }));
    has_started.await.unwrap();
    assert_eq!(pool.0.available_permits(), 0);
    endless.abort();
    assert_eq!(pool.run(|_| 7).await, Some(7));
}
