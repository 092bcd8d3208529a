//! Slow work, done without the GIL and open to Ctrl+C.

use std::{
    cell::{Cell, OnceCell},
    time::{Duration, Instant},
};

use pyo3::prelude::*;
use quadrille::{Budget, Error};

use crate::error::{OrRaise, refusal};

/// Asking for signals takes the GIL, which may mean waiting for another thread.
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// Runs the work on a budget that ends after so many seconds or on a signal. A signal's exception is then raised.
pub fn run<T: Send>(py: Python, seconds: f64, work: impl FnOnce(Budget) -> Result<T, Error> + Send) -> PyResult<T> {
    if seconds.is_nan() || seconds <= 0.0 {
        return Err(refusal(format!("time_limit must be above 0, not {seconds}")));
    }
    // A loop in C, such as that of `list`, never asks between two short calls.
    py.check_signals()?;
    py.detach(|| {
        let (start, next_check, raised) = (Instant::now(), Cell::new(BETWEEN_SIGNAL_CHECKS), OnceCell::new());
        let result = work(Budget::unlimited().until(&|| {
            let elapsed = start.elapsed();
            if elapsed >= next_check.get() {
                next_check.set(elapsed + BETWEEN_SIGNAL_CHECKS);
                _ = Python::attach(|py| py.check_signals()).map_err(|error| raised.set(error));
            }
            raised.get().is_some() || elapsed.as_secs_f64() >= seconds
        }));
        raised.into_inner().map_or(Ok(result), Err)
    })?
    .or_raise()
}
