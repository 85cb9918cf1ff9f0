//! What the players decided under an opening rule, besides their stones.

use std::fmt;
use std::str::FromStr;

use crate::{Color, Point};

/// One decision. As text it reads `4 black offers g7 j8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The stones on the board when it was made.
    pub stones: u8,
    /// The player, by the colour that they held after all swaps.
    pub by: Color,
    pub decision: Decision,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Swapped, and took this colour.
    Swap(Color),
    /// Could have swapped, and kept this colour.
    Stay(Color),
    /// Placed two more stones in place of choosing a colour.
    PlaceTwo,
    /// Named the number of fifth moves.
    Count(u8),
    /// Offered these fifth moves.
    Offers(Vec<Point>),
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.stones, self.by)?;
        match &self.decision {
            Decision::Swap(color) => write!(f, "takes {color}"),
            Decision::Stay(color) => write!(f, "keeps {color}"),
            Decision::PlaceTwo => f.write_str("adds two"),
            Decision::Count(count) => write!(f, "names {count}"),
            Decision::Offers(points) => {
                f.write_str("offers")?;
                points.iter().try_for_each(|point| write!(f, " {point}"))
            }
        }
    }
}

impl FromStr for Choice {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let color = |name: &str| {
            let named = |color: &Color| color.to_string() == name;
            Color::BOTH.into_iter().find(named).ok_or(())
        };
        let words: Vec<_> = text.split_whitespace().collect();
        let [stones, by, decision @ ..] = &words[..] else {
            return Err(());
        };
        let decision = match decision {
            ["takes", taken] => Decision::Swap(color(taken)?),
            ["keeps", kept] => Decision::Stay(color(kept)?),
            ["adds", "two"] => Decision::PlaceTwo,
            ["names", count] => Decision::Count(count.parse().map_err(drop)?),
            ["offers", points @ ..] if points.len() <= 20 => {
                let points = points.iter().map(|point| point.parse().map_err(drop));
                Decision::Offers(points.collect::<Result<_, _>>()?)
            }
            _ => return Err(()),
        };
        Ok(Self {
            stones: stones.parse().map_err(drop)?,
            by: color(by)?,
            decision,
        })
    }
}
