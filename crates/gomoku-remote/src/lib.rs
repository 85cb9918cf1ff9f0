//! A game between two computers. `docs/remote.md` explains how it works.
//!
//! An [`Agreement`] keeps the two boards alike, and has no sockets and no clock of its own.
//! A [`link::Link`] carries its messages.

mod agreement;
mod invitation;
#[cfg(feature = "link")]
pub mod link;
mod message;
mod table;
mod terms;

pub use agreement::{Agreement, CLAIM_AFTER, DELAY_BOUND, Logs, SILENCE};
pub use invitation::{Invitation, InvitationError};
pub use message::{Entry, Greeting, MAX_MESSAGE_BYTES, Message, Request, Saying, Step, Violation};
pub use table::Table;
pub use terms::{Clock, Terms};
