//! Tells a game's swaps and offers from the actions that were taken.

use super::{Action, Game};
use crate::Color;
use crate::record::{Choice, Decision};

impl Game {
    /// Puts them in the record, unless play was taken up from a position.
    pub(super) fn write_choices(&mut self) {
        if self.opening == super::Opening::Free {
            return;
        }
        let (mut choices, mut stones) = (Vec::<Choice>::new(), 0_u8);
        for (played, before) in &self.history {
            let decision = match (played.action, choices.last_mut().map(|c| &mut c.decision)) {
                (Action::Stone(_) | Action::Keep(_), _) => {
                    stones = stones.saturating_add(1);
                    continue;
                }
                (Action::Offer(point), Some(Decision::Offers(points))) => {
                    points.push(point);
                    continue;
                }
                (Action::Offer(point), _) => Decision::Offers(vec![point]),
                (Action::Choose(color), _) if before.color_of(played.seat) == color => {
                    Decision::Stay(color)
                }
                (Action::Choose(color), _) => Decision::Swap(color),
                (Action::OfferTen, _) => Decision::Stay(Color::Black),
                (Action::PlaceTwo, _) => Decision::PlaceTwo,
                (Action::NameCount(count), _) => Decision::Count(count),
                _ => continue,
            };
            choices.push(Choice {
                stones,
                by: self.color_of(played.seat),
                decision,
            });
        }
        self.record.info.choices = choices;
    }
}
