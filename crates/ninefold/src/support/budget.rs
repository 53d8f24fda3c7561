//! Limits on work, counted in steps so that the outcome is the same on every machine.

use std::fmt;
use std::sync::Arc;

use crate::{Error, ErrorKind};

/// How much work one puzzle may take.
///
/// A budget ends work and never steers it: an answer that was found within one budget is
/// found again within any larger one.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use ninefold::{Budget, Solver};
///
/// let cancelled = Arc::new(AtomicBool::new(false));
/// let flag = Arc::clone(&cancelled);
/// let budget = Budget::default().times(10).stop_when(move || flag.load(Ordering::Relaxed));
/// let solver = Solver::default().budget(budget);
/// ```
#[derive(Clone)]
pub struct Budget {
    multiple: f64,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { multiple: 1.0, stop: None }
    }
}

impl Budget {
    /// This budget multiplied by `factor`, which may be below 1.
    #[must_use]
    pub fn times(mut self, factor: impl Into<f64>) -> Self {
        self.multiple *= factor.into();
        self
    }

    /// Asks `stop` every few milliseconds of long work, and ends that work with
    /// [`ErrorKind::Stopped`] once it says `true`.
    #[must_use]
    pub fn stop_when(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.stop = Some(Arc::new(stop));
        self
    }

    /// The steps allowed for work that may take `default_steps` by default.
    pub(crate) fn steps(&self, default_steps: u64) -> u64 {
        (default_steps as f64 * self.multiple) as u64
    }

    pub(crate) fn check_stop(&self) -> Result<(), Halt> {
        match &self.stop {
            Some(stop) if stop() => Err(Halt::Stopped),
            _ => Ok(()),
        }
    }

    /// A meter for one piece of work that may take `default_steps` by default.
    pub(crate) fn meter(&self, default_steps: u64) -> Meter<'_> {
        // Default budgets last up to a minute or so, which this cuts into milliseconds.
        let check_every = (default_steps >> 14).max(1);
        let limit = self.steps(default_steps);
        Meter { budget: self, spent: 0, limit, next_check: check_every.min(limit), check_every }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("multiple", &self.multiple).finish_non_exhaustive()
    }
}

/// Counts the steps of one piece of work against a budget.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    spent: u64,
    limit: u64,
    /// Never above `limit`, so the hot path needs one comparison.
    next_check: u64,
    check_every: u64,
}

impl Meter<'_> {
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Halt> {
        self.spent += steps;
        if self.spent > self.next_check { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        if self.spent > self.limit {
            return Err(Halt::OutOfBudget);
        }
        self.next_check = self.spent.saturating_add(self.check_every).min(self.limit);
        self.budget.check_stop()
    }
}

/// Why work ended early. Unlike [`Error`] it costs nothing to pass through a hot loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    OutOfBudget,
    Stopped,
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::OutOfBudget => Self::new(ErrorKind::OutOfBudget, "the work budget ran out"),
            Halt::Stopped => Self::new(ErrorKind::Stopped, "the work was stopped"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_meter_allows_exactly_its_steps() {
        let budget = Budget::default().times(3);
        let mut meter = budget.meter(10);
        assert_eq!(meter.spend(30), Ok(()));
        assert_eq!(meter.spend(1), Err(Halt::OutOfBudget));
    }

    #[test]
    fn the_callback_stops_work_long_before_the_limit() {
        let budget = Budget::default().stop_when(|| true);
        assert_eq!(budget.meter(1 << 30).spend(1 << 20), Err(Halt::Stopped));
    }
}
