//! The built-in puzzles are many, distinct and sound, and they come in a sensible order.

mod choice;
mod proofs;
mod stock;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
