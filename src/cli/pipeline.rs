//! Work on every core, with results in order and memory that does not grow with the input.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

/// Batches grow until they take this long, so that quick jobs share the cost of a hand-over and slow ones spread out.
const BATCH_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: usize = 1024;
/// For each thread, how many batches may wait behind a slow one.
const BACKLOG: u64 = 32;
/// The engine's searches recurse, and need what a main thread has.
const STACK_BYTES: usize = 8 << 20;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

struct Outbox<R, W> {
    write: W,
    /// The number of the batch to write next.
    next: u64,
    early: BTreeMap<u64, io::Result<R>>,
    failure: Option<io::Error>,
}

/// Each thread in turn takes up to a number of jobs, works on them, and writes whatever results are due.
/// It ends when `take` gives no jobs, or at the first error.
pub fn run<J, R: Send>(
    take: impl FnMut(usize) -> io::Result<Vec<J>> + Send,
    work: impl Fn(Vec<J>) -> R + Sync,
    write: impl FnMut(R) -> io::Result<()> + Send,
) -> io::Result<()> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let inbox = Mutex::new((take, 0));
    let outbox = Mutex::new(Outbox { write, next: 0, early: BTreeMap::new(), failure: None });
    let written = Condvar::new();
    let serve = || {
        let mut most = 1;
        loop {
            let (jobs, number) = {
                let (take, taken) = &mut *lock(&inbox);
                *taken += 1;
                (take(most), *taken - 1)
            };
            let (count, start) = (jobs.as_ref().map_or(1, Vec::len), Instant::now());
            let result = jobs.map(&work);
            most = if start.elapsed() < BATCH_TIME { (2 * most).min(LARGEST_BATCH) } else { count.div_ceil(2).max(1) };

            let mut outbox = lock(&outbox);
            outbox.post(number, result);
            written.notify_all();
            let is_far_ahead =
                |it: &mut Outbox<_, _>| it.failure.is_none() && number > it.next + BACKLOG * threads as u64;
            if count == 0 || !written.wait_while(outbox, is_far_ahead).is_ok_and(|outbox| outbox.failure.is_none()) {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, serve);
        }
        serve();
    });
    lock(&outbox).failure.take().map_or(Ok(()), Err)
}

impl<R, W: FnMut(R) -> io::Result<()>> Outbox<R, W> {
    fn post(&mut self, number: u64, result: io::Result<R>) {
        self.early.insert(number, result);
        while self.failure.is_none()
            && let Some(result) = self.early.remove(&self.next)
        {
            self.failure = result.and_then(&mut self.write).err();
            self.next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_though_some_jobs_are_slow() {
        let (mut jobs, mut results) = (0..20_000, Vec::new());
        let work = |batch: Vec<u32>| {
            for _ in batch.iter().filter(|&job| job % 5000 == 0) {
                thread::sleep(3 * BATCH_TIME);
            }
            batch
        };
        let write = |batch| {
            results.extend(batch);
            Ok(())
        };
        run(|most| Ok(jobs.by_ref().take(most).collect()), work, write).unwrap();
        assert_eq!(results, (0..20_000).collect::<Vec<u32>>());
    }

    #[test]
    fn a_failed_write_ends_endless_work() {
        let outcome = run(|most| Ok(vec![(); most]), |_| (), |()| Err(io::ErrorKind::BrokenPipe.into()));
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    }
}
