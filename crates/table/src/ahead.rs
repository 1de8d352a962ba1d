//! An iterator whose next items are worked on by rayon's pool, while the caller uses the earlier ones.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, mpsc};

/// Maps the items in order. Up to `first` are begun before the first result is given, and after that up to
/// `later` are under way.
pub(crate) fn map_ahead<A: Send + 'static, B: Send + 'static>(
    items: impl Iterator<Item = A>,
    [first, later]: [usize; 2],
    work: impl Fn(A) -> B + Send + Sync + 'static,
) -> impl Iterator<Item = B> {
    let (mut items, work, mut begun, mut most) =
        (items.fuse(), Arc::new(work), VecDeque::new(), first);
    std::iter::from_fn(move || {
        for item in items.by_ref().take(std::mem::replace(&mut most, later) - begun.len()) {
            let ((sender, receiver), work) = (mpsc::channel(), Arc::clone(&work));
            // A caller that has stopped early no longer wants the result.
            rayon::spawn_fifo(move || {
                drop(sender.send(catch_unwind(AssertUnwindSafe(|| work(item)))))
            });
            begun.push_back(receiver);
        }
        Some(await_helping(&begun.pop_front()?).unwrap_or_else(|panic| resume_unwind(panic)))
    })
}

/// One of the pool's own threads does waiting jobs meanwhile, since it may be the only one.
fn await_helping<T>(result: &mpsc::Receiver<T>) -> T {
    loop {
        if let Ok(found) = result.try_recv() {
            return found;
        }
        if rayon::yield_now() != Some(rayon::Yield::Executed) {
            return result.recv().expect("each job sends its result");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn results_keep_their_order_and_few_are_begun_early_on_any_pool() {
        let check = || {
            let taken = Cell::new(0);
            let items = (0..200).inspect(|_| taken.set(taken.get() + 1));
            let mut squares = map_ahead(items, [1, 4], |item: usize| item * item);
            for item in 0..200 {
                assert_eq!(squares.next(), Some(item * item));
                assert_eq!(taken.get(), if item == 0 { 1 } else { (item + 4).min(200) });
            }
            assert_eq!(squares.next(), None);
        };
        check();
        for threads in [1, 2, 5] {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(check);
        }
    }
}
