//! What the player asks for is a message, which the feature that it belongs to reads.

use bevy::prelude::*;

use super::Waker;

/// A message of any kind that is yet to be sent, such as a button's.
pub struct Intent(Box<dyn FnOnce(&mut World) + Send + Sync>);

impl<M: Message> From<M> for Intent {
    fn from(message: M) -> Self {
        Self(Box::new(|world| _ = world.write_message(message)))
    }
}

impl Intent {
    pub fn send(self, commands: &mut Commands) {
        commands.queue(self.0);
    }
}

pub trait AddIntent {
    /// Adds a kind of message that wakes the window, since its reader may have had its turn.
    fn add_intent<M: Message>(&mut self) -> &mut Self;
}

impl AddIntent for App {
    fn add_intent<M: Message>(&mut self) -> &mut Self {
        self.add_message::<M>().add_systems(Last, wake_for::<M>)
    }
}

pub fn wake_for<M: Message>(mut messages: MessageReader<M>, waker: Res<Waker>) {
    if messages.read().count() > 0 {
        waker.now();
    }
}
