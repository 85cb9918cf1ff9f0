//! What a match showed.

use std::fmt;

use anyhow::Error;

use crate::{Adjudication, SprtState, Tally};

/// How a match went for player A.
#[derive(Debug, Default)]
pub struct Summary {
    pub tally: Tally,
    /// The test as it stood at its verdict, or at the end.
    pub sprt: Option<SprtState>,
    pub adjudication: Adjudication,
    /// The draws that were adjudicated.
    pub adjudicated: u32,
    /// The games that A, then B, lost by a fault.
    pub forfeits: [u32; 2],
    /// The games that were, move for move, an earlier one.
    pub repeats: u32,
    /// The caller stopped it before its end.
    pub interrupted: bool,
    /// What broke it off. The games before that still count.
    pub error: Option<Error>,
}

/// The score, then a line for each thing that a reader must know to trust it.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.tally)?;
        let [a, b, c, d, e] = self.tally.pairs();
        write!(
            f,
            "\nPairs with 0, ½, 1, 1½, 2 points: {a}, {b}, {c}, {d}, {e}"
        )?;
        if let Some(stones) = self.adjudication.draw_after {
            let draws = self.adjudicated;
            write!(f, "\nDraws adjudicated at {stones} stones: {draws}")?;
        }
        if let [by_a, by_b] = self.forfeits
            && by_a + by_b > 0
        {
            write!(f, "\nForfeits: {by_a} of the losses, {by_b} of the wins")?;
        }
        if let repeats @ 1.. = self.repeats {
            write!(
                f,
                "\nRepeated games, which overstate the certainty: {repeats}"
            )?;
        }
        if let Some(test) = self.sprt {
            write!(f, "\n{test}")?;
        }
        if self.interrupted {
            write!(f, "\nInterrupted: unfinished games are not counted")?;
        }
        Ok(())
    }
}
