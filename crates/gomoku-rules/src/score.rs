//! Scores: an estimate for the side to move, or the distance to a five.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Neg;

/// A position's worth to the side to move, as the engine sees it. Only the solver proves a win.
///
/// It is shown as the engine program shows it: `-35`, `+M11` or `-M4`. A better score is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// No five is in sight. 0 is even and more is better; the scale may change between releases.
    Estimate(i32),
    /// The side to move makes five this many plies from now.
    WinIn(u32),
    /// The opponent makes five this many plies from now.
    LossIn(u32),
}

impl Score {
    /// An even position, or a draw.
    pub const EVEN: Self = Self::Estimate(0);
    /// A lead of this many points makes a win `e` times as likely as a loss.
    pub const SCALE: i32 = 200;
    /// The same lead as games bear it out, from which [`win_rate`](Self::win_rate) is worked out.
    pub const WIN_RATE_SCALE: f32 = 235.0;
    /// The greatest estimate.
    pub const MAX_ESTIMATE: i32 = 6_000;
    /// The [`points`](Self::points) of a five on the board. Each ply before it takes one off.
    pub const FIVE: i32 = 30_000;
    /// Every win has more [`points`](Self::points) than this.
    pub const WIN_THRESHOLD: i32 = Self::FIVE - 1_000;

    /// An estimate, kept clear of the points of wins and losses.
    pub fn estimate(points: i32) -> Self {
        Self::Estimate(points.clamp(-Self::MAX_ESTIMATE, Self::MAX_ESTIMATE))
    }

    /// [`WinIn`](Self::WinIn), from the length of a line.
    pub fn win_in(plies: usize) -> Self {
        Self::WinIn(plies.try_into().unwrap_or(u32::MAX))
    }

    /// [`LossIn`](Self::LossIn), from the length of a line.
    pub fn loss_in(plies: usize) -> Self {
        -Self::win_in(plies)
    }

    /// Whether the side to move makes five.
    pub fn is_win(self) -> bool {
        matches!(self, Self::WinIn(_))
    }

    /// Whether the opponent makes five.
    pub fn is_loss(self) -> bool {
        matches!(self, Self::LossIn(_))
    }

    /// Whether this is a win or a loss.
    pub fn is_decided(self) -> bool {
        self.plies_to_five().is_some()
    }

    /// The plies until the five, in a win or a loss.
    pub fn plies_to_five(self) -> Option<usize> {
        match self {
            Self::Estimate(_) => None,
            Self::WinIn(plies) | Self::LossIn(plies) => Some(plies as usize),
        }
    }

    /// The winner's own moves, the five included, in a win or a loss.
    pub fn moves_to_five(self) -> Option<usize> {
        self.plies_to_five().map(|plies| plies.div_ceil(2))
    }

    /// What the move that led here was worth to its player.
    #[must_use]
    pub fn one_ply_earlier(self) -> Self {
        match self {
            Self::Estimate(_) => -self,
            Self::WinIn(plies) => Self::LossIn(plies.saturating_add(1)),
            Self::LossIn(plies) => Self::WinIn(plies.saturating_add(1)),
        }
    }

    /// The points that the side to move can expect against an equal, from 0 to 1. A draw is a half.
    /// `docs/coach.md` has the fit.
    pub fn win_rate(self) -> f32 {
        let Self::Estimate(points) = self else {
            return f32::from(u8::from(self.is_win()));
        };
        // An estimate is never as sure as a five that is in sight.
        let rate = 1.0 / (1.0 + (-(points as f32) / Self::WIN_RATE_SCALE).exp());
        rate.clamp(0.01, 0.99)
    }

    /// The score as one number, as files store it. Wins and losses are far beyond any estimate.
    pub fn points(self) -> i32 {
        match self {
            Self::Estimate(points) => points,
            Self::WinIn(plies) => Self::FIVE.saturating_sub_unsigned(plies),
            Self::LossIn(plies) => (-Self::FIVE).saturating_add_unsigned(plies),
        }
    }

    /// The inverse of [`points`](Self::points).
    pub fn from_points(points: i32) -> Self {
        let points = points.clamp(-Self::FIVE, Self::FIVE);
        if points > Self::WIN_THRESHOLD {
            Self::WinIn(points.abs_diff(Self::FIVE))
        } else if points < -Self::WIN_THRESHOLD {
            Self::LossIn(points.abs_diff(-Self::FIVE))
        } else {
            Self::Estimate(points)
        }
    }
}

impl Default for Score {
    fn default() -> Self {
        Self::EVEN
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |score: Self| match score {
            Self::LossIn(plies) => (0, i64::from(plies)),
            Self::Estimate(points) => (1, i64::from(points)),
            Self::WinIn(plies) => (2, -i64::from(plies)),
        };
        rank(*self).cmp(&rank(*other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The same position's worth to the other side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Estimate(points) => Self::Estimate(points.saturating_neg()),
            Self::WinIn(plies) => Self::LossIn(plies),
            Self::LossIn(plies) => Self::WinIn(plies),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Estimate(points) => points.to_string(),
            Self::WinIn(plies) => format!("+M{plies}"),
            Self::LossIn(plies) => format!("-M{plies}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Score;

    #[test]
    fn stored_points_keep_their_meaning_and_their_order() {
        let known = [-29_996, -35, 29_989].map(Score::from_points);
        assert_eq!(
            known,
            [Score::LossIn(4), Score::Estimate(-35), Score::WinIn(11)]
        );
        for points in -Score::FIVE..Score::FIVE {
            let score = Score::from_points(points);
            assert_eq!((score.points(), (-score).points()), (points, -points));
            assert!(score < Score::from_points(points + 1));
        }
    }
}
