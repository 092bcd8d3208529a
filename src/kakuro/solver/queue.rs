//! The runs that have to be looked at again.

/// First in, first out, and each run at most once.
pub(crate) struct Queue {
    /// Its length is a power of two, and more than the number of runs.
    ring: Vec<u16>,
    waiting: Vec<bool>,
    head: usize,
    tail: usize,
}

impl Queue {
    /// With all of so many runs in it.
    pub fn full(runs: usize) -> Self {
        let ring = (0..(runs + 1).next_power_of_two()).map(|run| run as u16).collect();
        Self { ring, waiting: vec![true; runs], head: 0, tail: runs }
    }

    /// With room for so many runs.
    pub fn empty(runs: usize) -> Self {
        Self { ring: vec![0; (runs + 1).next_power_of_two()], waiting: vec![false; runs], head: 0, tail: 0 }
    }

    #[inline]
    pub fn push(&mut self, run: u16) {
        let waiting = &mut self.waiting[usize::from(run)];
        // Without a branch: the run is always written, but the tail moves past it only if it was not waiting.
        self.ring[self.tail] = run;
        self.tail = (self.tail + usize::from(!*waiting)) & (self.ring.len() - 1);
        *waiting = true;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u16> {
        if self.head == self.tail {
            return None;
        }
        let run = self.ring[self.head];
        self.head = (self.head + 1) & (self.ring.len() - 1);
        self.waiting[usize::from(run)] = false;
        Some(run)
    }

    /// Whether the run is in the queue, or barred from it.
    #[inline]
    pub fn is_waiting(&self, run: u16) -> bool {
        self.waiting[usize::from(run)]
    }

    /// Bars runs from the empty queue, or lets them in again.
    pub fn bar(&mut self, runs: &[u16], is_barred: bool) {
        runs.iter().for_each(|&run| self.waiting[usize::from(run)] = is_barred);
    }

    pub fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
