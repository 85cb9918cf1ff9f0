//! Two sides of a game: without sockets, and on loopback.

mod consent;
mod faults;
mod invitations;
#[cfg(feature = "link")]
mod loopback;
mod pair;
mod violations;
