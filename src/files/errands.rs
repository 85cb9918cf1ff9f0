//! Work on other threads, whose results are dealt with in a later frame.

use bevy::prelude::Resource;

use super::Desk;
use super::queue::Queue;
use crate::store::Store;
use crate::wake::{Mailbox, Waker};

/// What is left to do in a frame, once an errand's thread has finished.
type Outcome = Box<dyn FnOnce(&mut Desk) + Send>;

#[derive(Resource)]
pub struct Errands {
    outcomes: Mailbox<Outcome>,
    open: usize,
    store: Queue<Store>,
    /// Apart from the store's, so that a long export does not hold up the saving of a move.
    writes: Queue<()>,
    pub(super) store_is_failing: bool,
}

impl Errands {
    pub(super) fn new(waker: &Waker, store: Store) -> Self {
        Self {
            outcomes: Mailbox::new(waker),
            open: 0,
            store: Queue::with(store),
            writes: Queue::with(()),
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
        self.store.push(move |store| deliver(work(store)));
    }

    /// The same after all earlier writes, so that a file ends up with what was saved last.
    pub(super) fn write<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, &mut Desk) + Send + 'static,
    ) {
        let deliver = self.expect(finish);
        self.writes.push(move |()| deliver(work()));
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
