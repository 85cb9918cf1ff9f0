//! A thread that works for as long as somebody wants its answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_core::coach::Coach;
use gomoku_core::engine::Limits;

use crate::wake::{Address, Mailbox, Waker};

/// Dropping it stops the thread, and what that has posted is never seen.
pub struct Job<T> {
    stop: Arc<AtomicBool>,
    letters: Mailbox<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        waker: &Waker,
        work: impl FnOnce(&AtomicBool, &Address<T>) + Send + 'static,
    ) -> Self {
        let (stop, letters) = (Arc::<AtomicBool>::default(), Mailbox::new(waker));
        let (flag, address) = (stop.clone(), letters.address());
        std::thread::spawn(move || work(&flag, &address));
        Self { stop, letters }
    }

    /// One question to the coach, who may spend so many nodes on each search and each proof.
    pub fn ask(
        waker: &Waker,
        nodes: u64,
        question: impl FnOnce(&mut Coach) -> T + Send + 'static,
    ) -> Self {
        Self::start(waker, move |stop, address| {
            address.post(question(&mut Coach::new(Limits::nodes(nodes), stop)));
        })
    }

    /// The last thing posted since this was last called.
    pub fn newest(&mut self) -> Option<T> {
        std::iter::from_fn(|| self.letters.take()).last()
    }

    /// The answer of a job that has only one. The job is gone with it.
    pub fn finish(job: &mut Option<Self>) -> Option<T> {
        job.as_mut()?.newest().inspect(|_| *job = None)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
