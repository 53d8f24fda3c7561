//! The one parallel loop: jobs come in order, are worked on anywhere, and go out in order.
//!
//! It is a parallel map with a reorder buffer. Every thread takes a job, works on it and hands the
//! result in; whichever finds the next one in order emits it. There is no thread for reading or
//! writing, so one thread costs nothing extra and none is needed in WebAssembly.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How many jobs each thread may be ahead of the slowest one.
const JOBS_AHEAD_PER_THREAD: u64 = 16;

/// With more bytes of results waiting for their turn, only the earliest job goes on.
const MOST_WAITING_BYTES: usize = 32 << 20;

/// Small, since `ulimit -v` counts all of a stack, used or not. The hardest puzzles need a quarter.
const STACK_BYTES: usize = 1 << 20;

/// Takes the next piece of a job's result, and its size in bytes. Says whether more is wanted.
pub(crate) type HandIn<'a, Done> = &'a dyn Fn(Done, usize) -> bool;

/// Runs `work` on each job and `emit` on each result, until the jobs end or `emit` fails.
pub(crate) fn in_order<Job, Done: Send, E: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
    emit: impl FnMut(Done) -> Result<(), E> + Send,
) -> Result<(), E> {
    in_pieces(threads, jobs, |job, hand_in| _ = hand_in(work(job), 0), emit)
}

/// Like [`in_order`], for results that can be large: `work` hands each in piece by piece.
pub(crate) fn in_pieces<Job, Done: Send, E: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job, HandIn<'_, Done>) + Sync,
    emit: impl FnMut(Done) -> Result<(), E> + Send,
) -> Result<(), E> {
    // More threads than cores would take memory and gain nothing.
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    on_threads(if threads > 1 { threads.min(cores()) } else { 1 }, jobs, work, emit)
}

fn on_threads<Job, Done: Send, E: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job, HandIn<'_, Done>) + Sync,
    emit: impl FnMut(Done) -> Result<(), E> + Send,
) -> Result<(), E> {
    keep_freed_memory();
    let jobs = Mutex::new((0u64..).zip(jobs.fuse()));
    let buffer = Mutex::new(ReorderBuffer {
        emit,
        waiting: VecDeque::new(),
        bytes: 0,
        next: 0,
        error: None,
    });
    let moved_on = Condvar::new();
    let most_ahead = JOBS_AHEAD_PER_THREAD * threads as u64;
    let worker = || {
        let _guard = ReleaseOnPanic(|| {
            lock(&buffer).next = u64::MAX;
            moved_on.notify_all();
        });
        loop {
            let Some((number, job)) = lock(&jobs).next() else { return };
            work(job, &|piece, bytes| {
                let mut buffer = lock(&buffer);
                buffer.hand_in(number, piece, bytes);
                while number > buffer.next && buffer.bytes > MOST_WAITING_BYTES {
                    buffer = moved_on.wait(buffer).unwrap_or_else(PoisonError::into_inner);
                }
                !buffer.is_closed()
            });
            let mut buffer = lock(&buffer);
            buffer.end(number);
            moved_on.notify_all();
            while !buffer.is_closed() && number > buffer.next + most_ahead {
                buffer = moved_on.wait(buffer).unwrap_or_else(PoisonError::into_inner);
            }
            if buffer.is_closed() {
                return;
            }
        }
    };
    if threads > 1 && !cfg!(target_family = "wasm") {
        thread::scope(|scope| {
            // If the system has no more threads to give, those that started do all the work.
            let spawn =
                |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker);
            (1..threads).map(spawn).take_while(Result::is_ok).for_each(drop);
            worker();
        });
    } else {
        worker();
    }
    lock(&buffer).error.take().map_or(Ok(()), Err)
}

/// glibc returns freed memory to the system, so every job would pay for page faults again. Freeing
/// one large block raises its threshold for that. The block is never touched and so costs nothing.
fn keep_freed_memory() {
    if cfg!(target_env = "gnu") {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
    }
}

/// Holds the results that came early until it is their turn.
struct ReorderBuffer<Emit, Done, E> {
    emit: Emit,
    /// The results of the jobs from number `next` on.
    waiting: VecDeque<JobResults<Done>>,
    /// The size of all the pieces that wait.
    bytes: usize,
    /// The number of the job whose turn it is, or `u64::MAX` once nothing more is wanted.
    next: u64,
    error: Option<E>,
}

/// What a job has handed in and is not yet emitted.
struct JobResults<Done> {
    /// Each with its size.
    queue: VecDeque<(Done, usize)>,
    has_ended: bool,
}

impl<Emit: FnMut(Done) -> Result<(), E>, Done, E> ReorderBuffer<Emit, Done, E> {
    fn hand_in(&mut self, number: u64, piece: Done, bytes: usize) {
        let Some(pieces) = self.pieces_of(number) else { return };
        pieces.queue.push_back((piece, bytes));
        self.bytes += bytes;
        self.emit_in_turn();
    }

    fn end(&mut self, number: u64) {
        let Some(pieces) = self.pieces_of(number) else { return };
        pieces.has_ended = true;
        self.emit_in_turn();
    }

    /// `None` once nothing more is wanted.
    fn pieces_of(&mut self, number: u64) -> Option<&mut JobResults<Done>> {
        let ahead = number.checked_sub(self.next)? as usize;
        let none_yet = || JobResults { queue: VecDeque::new(), has_ended: false };
        self.waiting.resize_with(self.waiting.len().max(ahead + 1), none_yet);
        self.waiting.get_mut(ahead)
    }

    fn emit_in_turn(&mut self) {
        while let Some(pieces) = self.waiting.front_mut() {
            while let Some((piece, bytes)) = pieces.queue.pop_front() {
                self.bytes -= bytes;
                if let Err(error) = (self.emit)(piece) {
                    (self.error, self.next) = (Some(error), u64::MAX);
                    return;
                }
            }
            if !pieces.has_ended {
                return;
            }
            self.waiting.pop_front();
            self.next += 1;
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
    use std::collections::HashSet;
    use std::sync::atomic::{AtomicU64, Ordering};

    use super::*;

    #[test]
    fn pieces_keep_the_order_of_the_jobs() {
        let mut seen = Vec::new();
        let uneven = |job: u64, hand_in: HandIn<'_, u64>| {
            (0..job % 7).for_each(|_| thread::yield_now());
            (0..job % 3)
                .for_each(|piece| assert!(hand_in(job * 3 + piece, MOST_WAITING_BYTES / 4)));
        };
        let collect = |piece| -> Result<(), ()> {
            seen.push(piece);
            Ok(())
        };
        assert_eq!(on_threads(4, 0..500, uneven, collect), Ok(()));
        let expected = (0..500).flat_map(|job| (0..job % 3).map(move |piece| job * 3 + piece));
        assert_eq!(seen, expected.collect::<Vec<_>>());
    }

    #[test]
    fn a_failure_to_emit_soon_ends_an_endless_run() {
        let worked = AtomicU64::new(0);
        let work = |job: u64, hand_in: HandIn<'_, u64>| {
            worked.fetch_add(1, Ordering::Relaxed);
            hand_in(job, 0);
        };
        let result = on_threads(3, 0.., work, |job| if job == 10 { Err("full") } else { Ok(()) });
        assert_eq!(result, Err("full"));
        assert!(worked.into_inner() <= 11 + 3 * (JOBS_AHEAD_PER_THREAD + 1));
    }

    #[test]
    fn endless_results_wait_for_their_turn_and_end_when_emitting_fails() {
        let early = AtomicU64::new(0);
        let work = |job: u64, hand_in: HandIn<'_, u64>| {
            while hand_in(job, MOST_WAITING_BYTES / 8) {
                early.fetch_add(u64::from(job > 0), Ordering::Relaxed);
                thread::yield_now();
            }
        };
        let mut room = 0..200;
        let result = on_threads(3, 0.., work, |job| room.next().map(drop).ok_or(job));
        assert_eq!(result, Err(0));
        assert!(early.into_inner() <= 8);
    }

    #[test]
    fn no_more_threads_work_than_there_are_cores() {
        let mut workers = HashSet::new();
        let work = |_| {
            thread::yield_now();
            thread::current().id()
        };
        let collect = |worker| -> Result<(), ()> {
            workers.insert(worker);
            Ok(())
        };
        assert_eq!(in_order(usize::MAX, 0..200, work, collect), Ok(()));
        assert!(workers.len() <= thread::available_parallelism().unwrap().get());
    }
}
