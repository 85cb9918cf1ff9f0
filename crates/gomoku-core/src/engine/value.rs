//! The search's own score: one number, which windows and margins can be added to.

use std::ops::{Add, Neg, Sub};

use gomoku_rules::Score;

/// A position's worth to the side to move, in the [points](Score::points) of a [`Score`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i32);

impl Value {
    /// An even position, or a draw.
    pub const EVEN: Self = Self(0);
    pub const SCALE: i32 = Score::SCALE;
    pub(super) const INFINITE: Self = Self(Score::FIVE + 1);

    /// An estimate, kept clear of the scores of wins and losses.
    pub fn estimate(points: i32) -> Self {
        Self(points.clamp(-Score::MAX_ESTIMATE, Score::MAX_ESTIMATE))
    }

    /// The side to move makes five this many plies from now.
    pub fn win_in(plies: usize) -> Self {
        Self(Score::FIVE - plies as i32)
    }

    /// The opponent makes five this many plies from now.
    pub fn loss_in(plies: usize) -> Self {
        -Self::win_in(plies)
    }

    /// Whether the search saw a win. That is no proof.
    pub fn is_win(self) -> bool {
        self.0 > Score::WIN_THRESHOLD
    }

    /// Whether the search saw a loss.
    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    /// Whether this is a win or a loss.
    pub fn is_decided(self) -> bool {
        self.is_win() || self.is_loss()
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

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Value {
    type Output = Self;

    fn add(self, points: i32) -> Self {
        Self(self.0 + points)
    }
}

impl Sub<i32> for Value {
    type Output = Self;

    fn sub(self, points: i32) -> Self {
        Self(self.0 - points)
    }
}

impl From<Value> for Score {
    fn from(value: Value) -> Self {
        Self::from_points(value.0)
    }
}
