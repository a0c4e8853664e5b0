//! Running several programs at once.

use std::thread;

/// More runs at once would need too much memory if each goes to its limit.
const MOST_WORKERS: usize = 4;

/// For a thread that walks a syntax tree.
pub const DEEP_STACK: usize = 8 << 20;

/// How many programs to run at once.
pub fn workers() -> usize {
    thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_WORKERS)
}

/// The results are in the order of `tasks`. One that gets no thread is done on this one.
pub fn on_all_cores<T: Sync, R: Send>(tasks: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let in_turn = |share: &[T]| share.iter().map(&work).collect::<Vec<R>>();
    let shares = tasks.chunks(tasks.len().div_ceil(workers()).max(1));
    thread::scope(|scope| {
        let threads: Vec<_> = shares
            .map(|share| {
                (
                    share,
                    thread::Builder::new()
                        .stack_size(DEEP_STACK)
                        .spawn_scoped(scope, move || in_turn(share)),
                )
            })
            .collect();
        let results = threads.into_iter().map(|(share, thread)| {
            thread.map_or_else(
                |_| in_turn(share),
                |thread| thread.join().expect("no worker panics"),
            )
        });
        results.flatten().collect()
    })
}
