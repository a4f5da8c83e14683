//! A bound on a search, counted in work so that results repeat.

/// The steps of work that are left. A step takes about ten nanoseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
    pub const fn new(steps: u64) -> Self {
        Self(steps)
    }

    pub fn is_spent(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) {
        self.0 = self.0.saturating_sub(steps as u64);
    }

    /// Lends at most `most` steps to a job, and takes back what it leaves.
    pub fn lend<T>(&mut self, most: Self, job: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(self.0.min(most.0));
        self.0 -= loan.0;
        let result = job(&mut loan);
        self.0 += loan.0;
        result
    }
}
