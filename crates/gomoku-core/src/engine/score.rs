//! Scores: an estimate for the side to move, or the distance to a five.

use std::fmt;
use std::ops::{Add, Neg, Sub};

/// A position's worth to the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

impl Score {
    /// An even position, or a draw.
    pub const EVEN: Self = Self(0);
    /// A lead of this many points makes a win `e` times as likely as a loss.
    pub const SCALE: i32 = 200;
    pub(super) const INFINITE: Self = Self(Self::FIVE + 1);
    /// The same lead as games bear it out, from which [`win_rate`](Self::win_rate) is worked out.
    pub const WIN_RATE_SCALE: f32 = 235.0;
    const FIVE: i32 = 30_000;
    const LONGEST_WIN: i32 = 1_000;
    const GREATEST_ESTIMATE: i32 = 6_000;

    /// An estimate, kept clear of the scores of wins and losses.
    pub fn estimate(points: i32) -> Self {
        Self(points.clamp(-Self::GREATEST_ESTIMATE, Self::GREATEST_ESTIMATE))
    }

    /// The side to move makes five this many plies from now.
    pub fn win_in(plies: usize) -> Self {
        Self(Self::FIVE - plies as i32)
    }

    /// The opponent makes five this many plies from now.
    pub fn loss_in(plies: usize) -> Self {
        -Self::win_in(plies)
    }

    /// Whether the search saw a win. That is no proof: the solver gives those.
    pub fn is_win(self) -> bool {
        self.0 > Self::FIVE - Self::LONGEST_WIN
    }

    /// Whether the search saw a loss.
    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    /// Whether this is a win or a loss.
    pub fn is_decided(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The plies until the five, in a win or a loss.
    pub fn plies_to_five(self) -> Option<usize> {
        self.is_decided()
            .then(|| (Self::FIVE - self.0.abs()).max(0) as usize)
    }

    /// The points that the side to move can expect, from 0 to 1. `docs/coach.md` has the fit.
    pub fn win_rate(self) -> f32 {
        if self.is_decided() {
            return f32::from(u8::from(self.is_win()));
        }
        // An estimate is never as sure as a five that is in sight.
        let rate = 1.0 / (1.0 + (-self.0 as f32 / Self::WIN_RATE_SCALE).exp());
        rate.clamp(0.01, 0.99)
    }

    /// The score as a number; wins and losses are far beyond any estimate.
    pub fn points(self) -> i32 {
        self.0
    }

    /// The inverse of [`points`](Self::points).
    pub fn from_points(points: i32) -> Self {
        Self(points.clamp(-Self::INFINITE.0, Self::INFINITE.0))
    }

    /// The same score with its five brought `plies` closer.
    pub fn closer_by(self, plies: i32) -> Self {
        if self.is_decided() {
            Self(self.0 + self.0.signum() * plies)
        } else {
            self
        }
    }

    /// An estimate moved by some points; a win or a loss as it is.
    pub(super) fn nudged(self, points: i32) -> Self {
        if self.is_decided() {
            self
        } else {
            self + points
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies_to_five() {
            Some(plies) if self.is_win() => write!(f, "+M{plies}"),
            Some(plies) => write!(f, "-M{plies}"),
            None => self.0.fmt(f),
        }
    }
}
