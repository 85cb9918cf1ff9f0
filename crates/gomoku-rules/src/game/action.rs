//! What a seat can do, and why it may be refused.

use super::{Area, Seat};
use crate::{Color, IllegalMove, Point};

/// An action that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub seat: Seat,
    pub action: Action,
    /// Whether it put a new node in the record, which undoing it takes out again.
    pub added_node: bool,
}

/// Something that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Places the next stone.
    Stone(Point),
    Pass,
    /// Takes this colour, which is a swap if the seat held the other.
    Choose(Color),
    /// Swap2: will place two more stones and leave the choice to the opener.
    PlaceTwo,
    /// Taraguchi-10: keeps Black and will offer ten fifth moves.
    OfferTen,
    /// Yamaguchi and Soosyrv-8: says how many fifth moves Black must offer.
    NameCount(u8),
    /// Offers one fifth move.
    Offer(Point),
    /// Keeps one of the offered fifth moves.
    Keep(Point),
    Resign,
    /// Offers a draw. The offer stands until the other seat acts.
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// The seat's time has run out.
    Flag,
    /// The seat's engine has failed, and gives up the game.
    Forfeit,
}

const PLAIN_ACTIONS: [(&str, Action); 11] = [
    ("pass", Action::Pass),
    ("take black", Action::Choose(Color::Black)),
    ("take white", Action::Choose(Color::White)),
    ("place two", Action::PlaceTwo),
    ("offer ten", Action::OfferTen),
    ("resign", Action::Resign),
    ("offer draw", Action::OfferDraw),
    ("accept draw", Action::AcceptDraw),
    ("decline draw", Action::DeclineDraw),
    ("flag", Action::Flag),
    ("forfeit", Action::Forfeit),
];

impl Action {
    /// The words by which it is stored and sent.
    pub fn name(self) -> String {
        match self {
            Self::Stone(point) => point.to_string(),
            Self::Offer(point) => format!("offer {point}"),
            Self::Keep(point) => format!("keep {point}"),
            Self::NameCount(count) => format!("name {count}"),
            _ => (PLAIN_ACTIONS.iter().filter(|it| it.1 == self))
                .map(|it| it.0)
                .collect(),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let plain = PLAIN_ACTIONS.iter().find(|it| it.0 == name);
        plain.map(|it| it.1).or_else(|| match name.split_once(' ') {
            None => name.parse().ok().map(Self::Stone),
            Some(("offer", point)) => point.parse().ok().map(Self::Offer),
            Some(("keep", point)) => point.parse().ok().map(Self::Keep),
            Some(("name", count)) => count.parse().ok().map(Self::NameCount),
            Some(_) => None,
        })
    }

    /// The point that the action concerns.
    pub fn point(mut self) -> Option<Point> {
        self.point_mut().copied()
    }

    /// Whether it answers the current step. The others are open to either seat at any time.
    pub fn takes_turn(self) -> bool {
        !matches!(
            self,
            Self::Resign
                | Self::OfferDraw
                | Self::AcceptDraw
                | Self::DeclineDraw
                | Self::Flag
                | Self::Forfeit
        )
    }

    pub(super) fn point_mut(&mut self) -> Option<&mut Point> {
        match self {
            Self::Stone(point) | Self::Offer(point) | Self::Keep(point) => Some(point),
            _ => None,
        }
    }
}

/// Why an action or an edit is not allowed now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("this step of the game asks for something else")]
    WrongStep,
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("the opening rule wants this stone {0}")]
    WrongArea(Area),
    #[error("only Renju allows a pass, and not in the first three moves or the opening")]
    PassNotAllowed,
    #[error("the number of fifth moves must be from 1 to 8")]
    CountOutOfRange,
    /// The point is this earlier offer, or its mirror image.
    #[error("that is the same as the offer at {0}")]
    SymmetricOffer(Point),
    #[error("{0} was not offered")]
    NotOffered(Point),
    #[error("a draw has already been offered")]
    DrawAlreadyOffered,
    #[error("the other player has not offered a draw")]
    NoDrawOffer,
    #[error("the record has no such position")]
    NoSuchNode,
}

impl std::fmt::Display for Action {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.name())
    }
}
