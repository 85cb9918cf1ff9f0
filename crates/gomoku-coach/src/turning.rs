//! Where a game turned: the move that did most to take the loser from a playable game to a lost one.

use gomoku_rules::Color;
use serde::Serialize;

use crate::effort::PLAYABLE;
use crate::{Class, GameLine, Review};

/// A move turns a game if it costs this much for good.
const TURNING_COST: f32 = 0.08;
/// A step of a slide costs at least this much for good.
const STEP_COST: f32 = 0.04;
/// One move is the whole cause if it has this share of all the steps' cost.
const MAIN_SHARE: f32 = 0.6;
/// What is lost above these chances only makes a good game an even one, so it counts for less.
const AHEAD: f32 = 0.6;
const WEIGHT_AHEAD: f32 = 0.25;
/// A side that starts with less is far behind. One that ends with more was not beaten on the board.
pub(crate) const BEHIND: f32 = 0.3;

/// One side's chances across a move of either side.
#[derive(Clone, Copy)]
pub(crate) struct Swing {
    pub before: f32,
    pub after: f32,
    pub is_governed: bool,
    /// Whether the side made the move, and the coach would have made another.
    pub is_own_choice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// One move lost the game.
    Mistake,
    /// Several moves each gave some of it away.
    Slide,
    /// The loser never had a playable game.
    Opening,
}

/// How the loser's chances went.
#[derive(Clone, Debug, PartialEq)]
pub struct Turning {
    pub cause: Cause,
    /// The move that is blamed, by its place among the line's turns.
    pub index: Option<usize>,
    /// The moves that cost something for good, in order.
    pub steps: Vec<usize>,
    /// The loser's chances when free play began.
    pub start: f32,
}

/// What each move cost for good: the chances before it, less the best that they are afterwards.
pub(crate) fn lasting_costs(swings: &[Swing]) -> Vec<f32> {
    let mut best_later = 0.0_f32;
    let costs = swings.iter().rev().map(|swing| {
        best_later = best_later.max(swing.after);
        swing.before - best_later
    });
    let mut costs = Vec::from_iter(costs);
    costs.reverse();
    costs
}

impl Turning {
    /// `None` if the game was still open when it ended.
    pub(crate) fn find(swings: &[Swing]) -> Option<Self> {
        let start = swings.iter().find(|swing| !swing.is_governed)?.before;
        swings.last().filter(|last| last.after < BEHIND)?;
        let costs = lasting_costs(swings);
        let is_step = |&index: &usize| {
            let swing = swings[index];
            swing.is_own_choice
                && !swing.is_governed
                && swing.before >= PLAYABLE
                && costs[index] >= STEP_COST
        };
        let steps = Vec::from_iter((0..swings.len()).filter(is_step));
        let weight = |index: usize| {
            let ahead = (swings[index].before - AHEAD).clamp(0.0, costs[index]);
            costs[index] - (1.0 - WEIGHT_AHEAD) * ahead
        };
        let rank = |&index: &usize| (costs[index] >= TURNING_COST, weight(index).to_bits());
        let index = steps.iter().copied().max_by_key(rank);
        let total: f32 = steps.iter().copied().map(weight).sum();
        let cause = match index {
            Some(at) if costs[at] >= TURNING_COST && weight(at) >= MAIN_SHARE * total => {
                Cause::Mistake
            }
            None if start < BEHIND => Cause::Opening,
            _ => Cause::Slide,
        };
        Some(Self {
            cause,
            index,
            steps,
            start,
        })
    }

    /// Whether an even start would have given the loser a better game.
    pub fn began_behind(&self) -> bool {
        self.start < BEHIND
    }
}

/// The choice of colour that ended a swap opening.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColourChoice {
    /// The first turn after it.
    pub index: usize,
    /// The colour that was chosen.
    pub color: Color,
    /// That colour's chances.
    pub chances: f32,
    pub class: Class,
}

impl Review {
    /// `None` if nobody lost, or if the game was still open when it ended.
    pub fn turning(&self) -> Option<Turning> {
        let loser = self.loser()?;
        let swings = self
            .moves
            .iter()
            .enumerate()
            .map(|(index, reviewed)| Swing {
                before: match reviewed.color == loser && !reviewed.is_governed {
                    true => reviewed.chances_before(),
                    false => self.chances_before(index, loser),
                },
                after: reviewed.chances_of(loser),
                is_governed: reviewed.is_governed,
                is_own_choice: reviewed.color == loser && reviewed.class != Class::Best,
            });
        Turning::find(&Vec::from_iter(swings))
    }

    /// The index of the move that the review blames.
    pub fn turning_move(&self) -> Option<usize> {
        self.turning()?.index
    }

    pub fn colour_choice(&self, line: &GameLine) -> Option<ColourChoice> {
        let (color, index) = line.colour_choice?;
        let chances = self
            .moves
            .get(index)
            .map(|_| self.chances_before(index, color))?;
        Some(ColourChoice {
            index,
            color,
            chances,
            class: match chances {
                0.5.. => Class::Best,
                _ => Class::of_cost(0.5 - chances),
            },
        })
    }
}
