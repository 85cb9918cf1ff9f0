//! How hard a position is for a person, as a rating: from its theme, its length, its stones and its
//! tempting wrong moves.

use std::cmp::Reverse;

use gomoku_core::classic;
use gomoku_rules::{Point, Position};

use crate::puzzles::Theme;
use crate::{Fault, Goal, Idea, Question, Reason};

const PER_DOUBLED_LENGTH: f64 = 440.0;
/// A defender need not read the whole of the win that a wrong move allows.
const PER_DOUBLED_DEFENCE: f64 = 200.0;
const PER_STONE: i32 = 5;
const MIN_STONES: i32 = 8;
const PER_DECOY: i32 = 45;
const MAX_DECOYS: usize = 6;

/// The rating of a theme's plainest puzzle, and the length from which more moves make it harder.
fn base(theme: Theme) -> (i32, usize) {
    match theme {
        Theme::Five => (390, 1),
        Theme::BlockFour => (430, 1),
        Theme::OpenFour => (600, 2),
        Theme::StopThree => (660, 2),
        Theme::FourThree => (820, 3),
        Theme::DoubleThree => (860, 3),
        Theme::StopDouble => (980, 3),
        Theme::Fours => (980, 3),
        Theme::FoulTrap => (1000, 2),
        Theme::Threats => (1130, 3),
        Theme::WhichEnd => (1130, 3),
        Theme::OnlyDefence => (1430, 3),
    }
}

/// `moves` is the length of the win to find or to prevent, and `is_wrong` tells a decoy.
pub fn rating(
    theme: Theme,
    moves: usize,
    position: &Position,
    is_wrong: impl FnMut(&Point) -> bool,
) -> i32 {
    let (base, plain_length) = base(theme);
    let doublings = (moves as f64 / plain_length as f64).log2().max(0.0);
    let per_doubling = match theme.goal() {
        Goal::Survive => PER_DOUBLED_DEFENCE,
        _ => PER_DOUBLED_LENGTH,
    };
    let decoys = match theme.goal() {
        // The player is told what to stop, and so looks nowhere else.
        Goal::Stop(_) => 0,
        _ => tempting(position)
            .take(MAX_DECOYS)
            .take_while(is_wrong)
            .count(),
    };
    base + (per_doubling * doublings).round() as i32
        + PER_STONE * (position.stone_count() as i32 - MIN_STONES).max(0)
        + PER_DECOY * decoys as i32
}

/// The legal moves in the order in which they catch the eye: by Classic's score.
pub fn tempting(position: &Position) -> impl Iterator<Item = Point> + use<> {
    let mut scores = classic::scores(position);
    scores.sort_by_key(|&(_, score)| Reverse(score));
    scores.into_iter().map(|(point, _)| point)
}

impl Question {
    /// Its rating as a puzzle. `threat` is the length of the win that the game's move allowed.
    pub(crate) fn rating(&self, threat: usize) -> i32 {
        let theme = match (self.goal, self.idea) {
            (Goal::Stop(1), _) => Theme::BlockFour,
            (Goal::Stop(2), _) => Theme::StopThree,
            (Goal::Stop(_), _) => Theme::StopDouble,
            (goal, _) if goal.is_win() => match self.answer.reason {
                Reason::MakesFive => Theme::Five,
                Reason::MakesOpenFour | Reason::MakesTwoFours => Theme::OpenFour,
                Reason::MakesFourThree { .. } => Theme::FourThree,
                Reason::MakesTwoThrees { .. } => Theme::DoubleThree,
                Reason::ForcesFoul { .. } => Theme::FoulTrap,
                Reason::WinsByFours { .. } => Theme::Fours,
                _ => Theme::Threats,
            },
            _ if self.fault == Some(Fault::Foul) => Theme::StopThree,
            (_, Some(Idea::BlockedAtTheWrongEnd | Idea::PlayedFarFromTheFight)) => Theme::WhichEnd,
            _ => Theme::OnlyDefence,
        };
        let moves = self.answer.win.as_ref().map_or(threat, |win| win.moves);
        rating(theme, moves, &self.position, |&point| {
            point != self.answer.point
        })
    }
}
