//! Bounds on work.

use std::cell::RefCell;

/// How much work a search may do before it gives up.
///
/// Steps are counted, not timed, so that a result is the same on every machine. A clock or a
/// Cancel button comes in through [`Budget::until`].
pub struct Budget<'a> {
    steps_left: u64,
    steps_to_poll: u64,
    should_stop: Option<&'a dyn Fn() -> bool>,
}

const STEPS_PER_POLL: u64 = 4096;

impl<'a> Budget<'a> {
    /// At most this many steps, each very roughly a tenth of a microsecond of work.
    pub fn steps(steps: u64) -> Self {
        Self { steps_left: steps, steps_to_poll: STEPS_PER_POLL, should_stop: None }
    }

    /// As many steps as it takes.
    pub fn unlimited() -> Self {
        Self::steps(u64::MAX)
    }

    /// Also gives up once `should_stop`, which is asked every few thousand steps, says so.
    #[must_use]
    pub fn until(self, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    /// Counts work; false once the budget has run out, and from then on.
    #[inline]
    #[must_use]
    pub(crate) fn spend(&mut self, steps: u64) -> bool {
        self.steps_left = self.steps_left.saturating_sub(steps);
        self.steps_to_poll = self.steps_to_poll.saturating_sub(steps);
        if self.steps_to_poll == 0 {
            self.poll();
        }
        self.steps_left > 0
    }

    #[cold]
    fn poll(&mut self) {
        self.steps_to_poll = STEPS_PER_POLL;
        if self.should_stop.is_some_and(|should_stop| should_stop()) {
            self.steps_left = 0;
        }
    }

    /// Lets some work have no more than so many of this budget's steps.
    pub(crate) fn limited<T>(&mut self, steps: u64, work: impl FnOnce(&mut Budget) -> T) -> T {
        let steps = if self.is_spent() { 0 } else { steps };
        let whole = RefCell::new(self);
        work(&mut Budget::steps(steps).until(&|| !whole.borrow_mut().spend(STEPS_PER_POLL)))
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.steps_left == 0
    }
}

/// About ten seconds of search.
impl Default for Budget<'_> {
    fn default() -> Self {
        Self::steps(100_000_000)
    }
}
