//! The sequential probability ratio test, on pairs of games.
//!
//! It is the generalised test of Stockfish's Fishtest, in logistic Elo: each hypothesis is given the
//! likeliest shares of the five pair results that have its mean score.

use std::fmt;
use std::str::FromStr;

/// ln 19, for 5% errors either way.
const BOUND: f64 = 2.944_438_979;
/// Keeps the score of an absurd lead off 0 and 1, where no result but one is possible.
const MIN_SCORE: f64 = 1e-9;
const BISECTIONS: usize = 100;

/// Asks which of two leads, in Elo, the true one is nearer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SprtState {
    pub sprt: Sprt,
    /// The log of how much likelier the results are with the high lead than with the low one.
    pub log_likelihood_ratio: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SprtVerdict {
    Passed,
    Failed,
    Undecided,
}

impl Sprt {
    /// The test after these counts of pairs with 0, ½, 1, 1½ and 2 points.
    pub fn after(self, pairs: [u32; 5]) -> SprtState {
        SprtState {
            sprt: self,
            log_likelihood_ratio: misfit(pairs, self.low) - misfit(pairs, self.high),
        }
    }
}

/// How much log likelihood the pairs lose when their mean is held to the score of this lead.
///
/// Under that constraint the likeliest share of a result is its observed share divided by
/// 1 + λ · (result − score), with the λ that makes the loss greatest.
fn misfit(pairs: [u32; 5], elo: f64) -> f64 {
    let score = (1.0 / (1.0 + 10f64.powf(-elo / 400.0))).clamp(MIN_SCORE, 1.0 - MIN_SCORE);
    let seen = || {
        let counted = (0_u8..).zip(pairs).filter(|&(_, count)| count > 0);
        counted.map(|(halves, count)| (f64::from(count), f64::from(halves) / 4.0 - score))
    };
    // Beyond these a share would be negative. Between them the loss is concave.
    let (mut low, mut high, mut lambda) = (-1.0 / (1.0 - score), 1.0 / score, 0.0);
    for _ in 0..BISECTIONS {
        lambda = f64::midpoint(low, high);
        let slopes = seen().map(|(count, lead)| count * lead / (1.0 + lambda * lead));
        if slopes.sum::<f64>() > 0.0 {
            low = lambda;
        } else {
            high = lambda;
        }
    }
    seen()
        .map(|(count, lead)| count * (lambda * lead).ln_1p())
        .sum()
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
        let bounds = text
            .split_once(',')
            .and_then(|(low, high)| elo(low).zip(elo(high)));
        match bounds {
            Some((low, high)) if low < high => Ok(Self { low, high }),
            _ => Err("expected two numbers, the lower first, like 0,15"),
        }
    }
}

impl SprtState {
    pub fn verdict(self) -> SprtVerdict {
        match self.log_likelihood_ratio {
            ratio if ratio >= BOUND => SprtVerdict::Passed,
            ratio if ratio <= -BOUND => SprtVerdict::Failed,
            _ => SprtVerdict::Undecided,
        }
    }
}

impl fmt::Display for SprtVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Undecided => "undecided",
        })
    }
}

impl fmt::Display for SprtState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Sprt { low, high }, verdict) = (self.sprt, self.verdict());
        write!(f, "SPRT {verdict}: ")?;
        match verdict {
            SprtVerdict::Passed => write!(f, "the lead is nearer {high} than {low}"),
            SprtVerdict::Failed => write!(f, "the lead is nearer {low} than {high}"),
            SprtVerdict::Undecided => write!(f, "more games are needed"),
        }?;
        let ratio = self.log_likelihood_ratio;
        write!(f, " (LLR {ratio:+.2}, bounds ±{BOUND:.2})")
    }
}
