//! The Gomocup protocol, at both ends.

#[doc(hidden)]
pub mod host;
