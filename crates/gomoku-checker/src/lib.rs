//! What a proof is, and how one is checked. `docs/prover.md` explains both.
//!
//! This crate knows the rules and the threat solver, and nothing of how a proof was found.

mod check;
mod claim;
mod proof;

pub use check::{Checked, Flaw, Gap, check};
pub use claim::{Claim, NoProof};
pub use proof::Proof;
