//! Work on other threads, whose results are dealt with in a later frame.

use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use bevy::prelude::Resource;

use super::Desk;
use crate::store::Store;
use crate::wake::{Mailbox, Waker};

/// What is left to do in a frame, once an errand's thread has finished.
type Outcome = Box<dyn FnOnce(&mut Desk) + Send>;
type StoreJob = Box<dyn FnOnce(&mut Store) + Send>;

#[derive(Resource)]
pub struct Errands {
    outcomes: Mailbox<Outcome>,
    open: usize,
    /// One thread has the store, so that its work is done in order.
    store: Option<(Sender<StoreJob>, JoinHandle<()>)>,
    pub(super) store_is_failing: bool,
}

impl Errands {
    pub(super) fn new(waker: &Waker, mut store: Store) -> Self {
        let (jobs, queue) = channel::<StoreJob>();
        let thread = std::thread::spawn(move || queue.iter().for_each(|job| job(&mut store)));
        Self {
            outcomes: Mailbox::new(waker),
            open: 0,
            store: Some((jobs, thread)),
            store_is_failing: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.open > 0
    }

    /// Does `work` on a thread of its own, and then `finish` with its result in a frame.
    pub(super) fn run<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, &mut Desk) + Send + 'static,
    ) {
        let deliver = self.expect(finish);
        std::thread::spawn(move || deliver(work()));
    }

    /// The same on the store's thread, after all earlier work there.
    pub(super) fn with_store<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
        finish: impl FnOnce(T, &mut Desk) + Send + 'static,
    ) {
        let deliver = self.expect(finish);
        if let Some((jobs, _)) = &self.store {
            let _ = jobs.send(Box::new(move |store| deliver(work(store))));
        }
    }

    fn expect<T: Send + 'static, F: FnOnce(T, &mut Desk) + Send + 'static>(
        &mut self,
        finish: F,
    ) -> impl FnOnce(T) + Send + use<T, F> {
        self.open += 1;
        let address = self.outcomes.address();
        move |result| address.post(Box::new(|desk: &mut Desk| finish(result, desk)))
    }

    pub(super) fn take_outcome(&mut self) -> Option<Outcome> {
        self.outcomes.take().inspect(|_| self.open -= 1)
    }
}

/// Waits for the last move to be stored.
impl Drop for Errands {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.store.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
