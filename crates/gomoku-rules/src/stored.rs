//! How points, rules and positions are stored: by the names that people know them by.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Action, Opening};
use crate::{Color, Forbidden, Move, Point, Position, Rule, Size};

/// Stores a type as it is displayed, given how to read that.
macro_rules! stored_as_text {
    ($type:ty, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(&String::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

stored_as_text!(Point, str::parse::<Point>);
stored_as_text!(Rule, str::parse::<Rule>);
stored_as_text!(Size, str::parse::<Size>);
stored_as_text!(Opening, |text| Opening::from_name(text)
    .ok_or("no opening rule has this name"));
stored_as_text!(Action, |text| Action::from_name(text)
    .ok_or("no action has this name"));
stored_as_text!(Color, |text| one_of(Color::BOTH, text));
stored_as_text!(Forbidden, |text| {
    use Forbidden::*;
    one_of([Overline, DoubleFour, DoubleThree], text)
});
stored_as_text!(Move, |text: &str| match text {
    "pass" => Ok(Move::Pass),
    _ => text.parse().map(Move::Stone),
});

fn one_of<T: ToString, const N: usize>(all: [T; N], text: &str) -> Result<T, String> {
    let names = all.each_ref().map(T::to_string).join(", ");
    let found = all.into_iter().find(|one| one.to_string() == text);
    found.ok_or_else(|| format!("`{text}` is not one of {names}"))
}

/// A position without the moves that led there.
#[derive(Serialize, Deserialize)]
struct Diagram {
    rule: Rule,
    size: Size,
    to_move: Color,
    black: Vec<Point>,
    white: Vec<Point>,
    /// The newest stone, to be marked.
    last: Option<Point>,
}

/// The stones, the side to move and the last move are stored, and the earlier moves are not.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [black, white] = Color::BOTH.map(|wanted| {
            let stones = self.stones().filter(|&(_, color)| color == wanted);
            stones.map(|(point, _)| point).collect()
        });
        let diagram = Diagram {
            rule: self.rule(),
            size: self.size(),
            to_move: self.to_move(),
            black,
            white,
            last: self.moves().last().and_then(|played| played.point()),
        };
        diagram.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let diagram = Diagram::deserialize(deserializer)?;
        let black = diagram.black.into_iter().map(|point| (point, Color::Black));
        let white = diagram.white.into_iter().map(|point| (point, Color::White));
        let (stones, mover) = (black.chain(white), diagram.to_move.opponent());
        let last =
            (diagram.last).filter(|&last| stones.clone().any(|stone| stone == (last, mover)));
        let earlier = stones.filter(|&(point, _)| Some(point) != last);
        let to_move = last.map_or(diagram.to_move, |_| mover);
        let set_up = Self::set_up(diagram.size, diagram.rule, earlier, to_move);
        let mut position = set_up.map_err(D::Error::custom)?;
        if let Some(last) = last {
            position
                .replay(Move::Stone(last))
                .map_err(D::Error::custom)?;
        }
        Ok(position)
    }
}
