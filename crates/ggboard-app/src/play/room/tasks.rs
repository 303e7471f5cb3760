//! Work that must not outlast its owner.

use std::pin::Pin;

use futures::channel::oneshot;
use futures::future;

pub(super) type Task = Pin<Box<dyn Future<Output = ()>>>;

/// Dropping this stops every task that it adopted: each is woken and dropped, and runs no further.
#[derive(Default)]
pub(super) struct Tasks(Vec<oneshot::Sender<()>>);

impl Tasks {
    /// Returns what to run in place of `task`.
    pub(super) fn adopt(&mut self, task: Task) -> impl Future<Output = ()> + use<> {
        let (owner, owner_gone) = oneshot::channel();
        self.0.retain(|owner| !owner.is_canceled());
        self.0.push(owner);
        // `select` looks at its first future first.
        async { drop(future::select(owner_gone, task).await) }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::rc::Rc;

    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_task_that_is_due_when_its_owner_goes_is_dropped_and_never_runs() {
        let (mut tasks, ran) = (Tasks::default(), Rc::new(Cell::new(false)));
        let ((timer, rung), held) = (oneshot::channel(), ran.clone());
        let mut task = Box::pin(tasks.adopt(Box::pin(rung.map(move |_| held.set(true)))));
        assert_eq!(task.as_mut().now_or_never(), None);
        timer.send(()).unwrap();
        drop(tasks);
        assert_eq!(task.as_mut().now_or_never(), Some(()));
        assert_eq!((ran.get(), Rc::strong_count(&ran)), (false, 1));
    }

    #[test]
    fn tasks_run_while_their_owner_lives_and_do_not_pile_up() {
        let (mut tasks, runs) = (Tasks::default(), Rc::new(Cell::new(0)));
        for _ in 0..100 {
            let runs = runs.clone();
            tasks.adopt(Box::pin(async move { runs.set(runs.get() + 1) })).now_or_never();
        }
        assert_eq!((runs.get(), tasks.0.len()), (100, 1));
    }
}
