//! Carries an agreement's messages over iroh, on a thread of its own, and keeps it on disk.

mod driver;
mod endpoint;
mod saved;
mod view;
mod wire;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::{Invitation, Saying, Step, Terms};
use driver::{Driver, Input, Start};

pub use endpoint::{Network, Relay};
pub use saved::LinkId;
pub use view::{Failure, Match, Status, View};

/// Dropping it says goodbye and closes every socket.
pub struct Link {
    id: LinkId,
    inputs: UnboundedSender<Input>,
    view: Arc<Mutex<Option<View>>>,
    thread: Option<JoinHandle<()>>,
}

/// What every link needs.
pub struct Means<'a> {
    /// Where unfinished matches are kept.
    pub folder: &'a Path,
    pub network: Network,
    /// Is called whenever there is a new view.
    pub wake: Box<dyn Fn() + Send>,
}

impl Link {
    pub fn host(terms: Terms, name: &str, means: Means) -> Self {
        Self::start(LinkId::fresh(), Start::Host(terms, name.into()), means)
    }

    pub fn join(invitation: Invitation, name: &str, means: Means) -> Self {
        Self::start(LinkId::fresh(), Start::Join(invitation, name.into()), means)
    }

    /// Goes on with a match whose round this is. It touches no network if that match has ended.
    pub fn resume(id: LinkId, round: u32, means: Means) -> Self {
        Self::start(id, Start::Resume(round), means)
    }

    fn start(id: LinkId, start: Start, means: Means) -> Self {
        let ((inputs, waiting), view) = (unbounded_channel(), Arc::<Mutex<_>>::default());
        let (shared, wake, path) = (view.clone(), means.wake, id.file_in(means.folder));
        let show = Box::new(move |view| {
            *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(view);
            wake();
        });
        let network = means.network;
        let thread = std::thread::spawn(move || Driver::run(start, path, network, waiting, show));
        Self {
            id,
            inputs,
            view,
            thread: Some(thread),
        }
    }

    pub fn id(&self) -> LinkId {
        self.id
    }

    /// How things stand, if that has changed since the last call.
    pub fn news(&self) -> Option<View> {
        self.view
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take()
    }

    /// Does something for the player, unless the turn has changed since the table that they saw.
    pub fn take(&self, step: Step, turn: u32) {
        let _ = self.inputs.send(Input::Take(step, turn));
    }

    pub fn say(&self, saying: Saying) {
        let _ = self.inputs.send(Input::Say(saying));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.inputs.send(Input::Leave);
        self.thread.take().map(JoinHandle::join);
    }
}
