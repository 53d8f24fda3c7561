//! The one parallel loop: jobs come in order, are worked on anywhere, and go out in order.
//!
//! Every thread takes a job, works on it and hands the result in. There is no thread for
//! reading or writing, so one thread costs nothing extra and none is needed in WebAssembly.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How many results each thread may be ahead of the slowest job. It bounds the memory.
const LEAD_PER_THREAD: u64 = 16;

/// A larger number is a slip, and each thread has a stack and a batch in memory.
const MOST_THREADS: usize = 512;

/// Runs `work` on each job and `emit` on each result, until the jobs end or `emit` fails.
pub(crate) fn in_order<Job, Done: Send, Fault: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    emit: impl FnMut(Done) -> Result<(), Fault> + Send,
) -> Result<(), Fault> {
    keep_freed_memory();
    let threads = threads.min(MOST_THREADS);
    let jobs = Mutex::new((0u64..).zip(jobs.fuse()));
    let outlet = Mutex::new(Outlet { emit, waiting: VecDeque::new(), next: 0, fault: None });
    let moved_on = Condvar::new();
    let lead = LEAD_PER_THREAD * threads as u64;
    let worker = || {
        let _guard = ReleaseOnPanic(|| {
            lock(&outlet).next = u64::MAX;
            moved_on.notify_all();
        });
        loop {
            let Some((number, job)) = lock(&jobs).next() else { return };
            let done = work(job);
            let mut outlet = lock(&outlet);
            outlet.hand_in(number, done);
            moved_on.notify_all();
            while !outlet.is_closed() && number > outlet.next + lead {
                outlet = moved_on.wait(outlet).unwrap_or_else(PoisonError::into_inner);
            }
            if outlet.is_closed() {
                return;
            }
        }
    };
    if threads > 1 && !cfg!(target_family = "wasm") {
        thread::scope(|scope| {
            // If the system has no more threads to give, those that started do all the work.
            let spawn = |_| thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, worker);
            (1..threads).map(spawn).take_while(Result::is_ok).for_each(drop);
            worker();
        });
    } else {
        worker();
    }
    lock(&outlet).fault.take().map_or(Ok(()), Err)
}

/// glibc hands freed memory back to the system, so every job would fault its pages in anew, until
/// it has once seen a block this large freed. The block is never touched and so costs nothing.
fn keep_freed_memory() {
    if cfg!(target_env = "gnu") {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    }
}

struct Outlet<Emit, Done, Fault> {
    emit: Emit,
    /// The results from number `next` on, with gaps for those still being worked on.
    waiting: VecDeque<Option<Done>>,
    /// The number of the result to emit next, or `u64::MAX` once nothing more is wanted.
    next: u64,
    fault: Option<Fault>,
}

impl<Emit: FnMut(Done) -> Result<(), Fault>, Done, Fault> Outlet<Emit, Done, Fault> {
    fn hand_in(&mut self, number: u64, done: Done) {
        let Some(ahead) = number.checked_sub(self.next).map(|ahead| ahead as usize) else { return };
        self.waiting.resize_with(self.waiting.len().max(ahead + 1), || None);
        self.waiting[ahead] = Some(done);
        while !self.is_closed()
            && let Some(done) = self.waiting.front_mut().and_then(Option::take)
        {
            self.waiting.pop_front();
            self.fault = (self.emit)(done).err();
            self.next = if self.fault.is_some() { u64::MAX } else { self.next + 1 };
        }
    }

    fn is_closed(&self) -> bool {
        self.next == u64::MAX
    }
}

/// Keeps a bug in one thread from leaving the others waiting for its result for ever.
struct ReleaseOnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for ReleaseOnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::*;

    #[test]
    fn results_keep_the_order_of_the_jobs() {
        let mut seen = Vec::new();
        let uneven = |job: u64| {
            (0..job % 7).for_each(|_| thread::yield_now());
            job
        };
        let collect = |job| -> Result<(), ()> {
            seen.push(job);
            Ok(())
        };
        assert_eq!(in_order(4, 0..500, uneven, collect), Ok(()));
        assert_eq!(seen, (0..500).collect::<Vec<_>>());
    }

    #[test]
    fn a_failing_outlet_ends_an_endless_run_within_the_lead() {
        let worked = AtomicU64::new(0);
        let work = |job: u64| {
            worked.fetch_add(1, Ordering::Relaxed);
            job
        };
        let result = in_order(3, 0.., work, |job| if job == 10 { Err("full") } else { Ok(()) });
        assert_eq!(result, Err("full"));
        assert!(worked.into_inner() <= 11 + 3 * (LEAD_PER_THREAD + 1));
    }
}
