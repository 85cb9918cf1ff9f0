//! A thread that does jobs in the order given, with something that only it touches.

use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

pub struct Queue<S>(Option<(Sender<Job<S>>, JoinHandle<()>)>);

impl<S: Send + 'static> Queue<S> {
    pub fn with(mut state: S) -> Self {
        let (jobs, waiting) = channel::<Job<S>>();
        let thread = std::thread::spawn(move || waiting.iter().for_each(|job| job(&mut state)));
        Self(Some((jobs, thread)))
    }

    pub fn push(&self, job: impl FnOnce(&mut S) + Send + 'static) {
        if let Some((jobs, _)) = &self.0 {
            let _ = jobs.send(Box::new(job));
        }
    }
}

/// Waits for the jobs, so that closing the window loses no save.
impl<S> Drop for Queue<S> {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
