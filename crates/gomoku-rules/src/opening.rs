//! The opening rules, each a script of phases.

use std::fmt;

use crate::{Rule, Size};

/// How the first stones are placed and the colours settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Opening {
    #[default]
    Free,
    /// Four stones that favour neither side are on the board from the start.
    Even,
    Pro,
    LongPro,
    SwapFirst,
    Swap,
    Swap2,
    /// The classic rule of the Renju International Federation.
    Rif,
    Yamaguchi,
    Soosyrv8,
    Taraguchi10,
}

/// An opening rule that cannot be played under a rule or on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnsuitableOpening {
    #[error("{0} is played under Renju only")]
    NeedsRenju(Opening),
    #[error("{0} needs a board of at least {1}×{1}")]
    NeedsSize(Opening, i32),
}

impl Opening {
    pub const ALL: [Self; 11] = [
        Self::Free,
        Self::Even,
        Self::Pro,
        Self::LongPro,
        Self::SwapFirst,
        Self::Swap,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    /// The name used by flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Even => "even-start",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::SwapFirst => "swap-first",
            Self::Swap => "swap",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    /// The inverse of [`name`](Self::name), in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        let named = |opening: &Self| opening.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named)
    }

    /// Whether it can be played on this board under this rule.
    ///
    /// # Errors
    /// Says what it needs.
    pub fn suits(self, size: Size, rule: Rule) -> Result<(), UnsuitableOpening> {
        let lines = match self {
            _ if self.has_offers() && !rule.description().has_renju_openings => {
                return Err(UnsuitableOpening::NeedsRenju(self));
            }
            Self::Free | Self::SwapFirst | Self::Swap | Self::Swap2 => Size::MIN.lines(),
            Self::Even => 13,
            Self::Pro => 7,
            Self::LongPro | Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10 => 9,
        };
        if size.lines() < lines {
            return Err(UnsuitableOpening::NeedsSize(self, lines));
        }
        Ok(())
    }

    /// Whether it is one of Renju's own rules, in which Black may have to offer fifth moves.
    pub fn has_offers(self) -> bool {
        matches!(
            self,
            Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10
        )
    }

    /// How many first stones are placed to suit the rule, and not to win.
    pub fn governed_stones(self) -> usize {
        match self {
            Self::Free => 0,
            Self::SwapFirst => 1,
            Self::Even => 4,
            Self::Pro | Self::LongPro | Self::Swap | Self::Swap2 => 3,
            Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10 => 5,
        }
    }

    pub(crate) fn script(self) -> Script {
        use {Actor::*, Phase::*, Zone::*};
        match self {
            Self::Free | Self::Even => &[],
            Self::Pro => &[
                Place(Mover, Inside(0)),
                Place(Mover, Anywhere),
                Place(Mover, Outside(2)),
            ],
            Self::LongPro => &[
                Place(Mover, Inside(0)),
                Place(Mover, Anywhere),
                Place(Mover, Outside(3)),
            ],
            Self::SwapFirst => &[Place(Mover, Anywhere), Choose(Mover)],
            Self::Swap => &[
                Place(Mover, Anywhere),
                Place(Waiter, Anywhere),
                Place(Mover, Anywhere),
                Choose(Mover),
            ],
            Self::Swap2 => &[
                Place(Mover, Anywhere),
                Place(Waiter, Anywhere),
                Place(Mover, Anywhere),
                ChooseOrPlaceTwo,
            ],
            Self::Rif => &[
                Place(Mover, Inside(0)),
                Place(Waiter, Inside(1)),
                Place(Mover, Inside(2)),
                Choose(Mover),
                Place(Mover, Anywhere),
                Offer,
                Keep,
            ],
            Self::Yamaguchi => &[
                Place(Mover, Inside(0)),
                Place(Waiter, Inside(1)),
                Place(Mover, Inside(2)),
                NameCount,
                Choose(Mover),
                Place(Mover, Anywhere),
                Offer,
                Keep,
            ],
            Self::Soosyrv8 => &[
                Place(Mover, Inside(0)),
                Place(Waiter, Inside(1)),
                Place(Mover, Inside(2)),
                Choose(Mover),
                Place(Mover, Anywhere),
                NameCount,
                Choose(Mover),
                Offer,
                Keep,
            ],
            Self::Taraguchi10 => &[
                Place(Mover, Inside(0)),
                Choose(Mover),
                Place(Mover, Inside(1)),
                Choose(Mover),
                Place(Mover, Inside(2)),
                Choose(Mover),
                Place(Mover, Inside(3)),
                ChooseOrOfferTen,
                Place(Mover, Inside(4)),
                Choose(Mover),
            ],
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The phases still to come; ordinary play follows the last.
pub(crate) type Script = &'static [Phase];

/// What replaces the rest of Swap2 when the second player places two more stones.
pub(crate) const PLACE_TWO: Script = &[
    Phase::Place(Actor::Mover, Zone::Anywhere),
    Phase::Place(Actor::Waiter, Zone::Anywhere),
    Phase::Choose(Actor::Waiter),
];

/// What replaces the rest of Taraguchi-10 when Black offers ten fifth moves.
pub(crate) const OFFER_TEN: Script = &[Phase::Offer, Phase::Keep];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Place(Actor, Zone),
    Choose(Actor),
    ChooseOrPlaceTwo,
    ChooseOrOfferTen,
    NameCount,
    Offer,
    Keep,
}

/// A seat, named by whether it holds the colour of the next stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    Mover,
    Waiter,
}

/// An area, by its radius around the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Anywhere,
    Inside(i32),
    Outside(i32),
}

impl Phase {
    pub fn may_swap(self) -> bool {
        matches!(
            self,
            Self::Choose(_) | Self::ChooseOrPlaceTwo | Self::ChooseOrOfferTen
        )
    }

    pub fn actor(self) -> Actor {
        match self {
            Self::Place(actor, _) | Self::Choose(actor) => actor,
            Self::ChooseOrPlaceTwo | Self::ChooseOrOfferTen | Self::Offer => Actor::Mover,
            Self::NameCount | Self::Keep => Actor::Waiter,
        }
    }
}
