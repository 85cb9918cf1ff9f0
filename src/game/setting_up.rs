//! Setting up a position stone by stone.

use gomoku_rules::game::Clocks;
use gomoku_rules::record::Record;
use gomoku_rules::{Color, Point, Position};

use super::history::EditHistory;
use super::starting::CurrentGame;
use super::{Mode, Session};

impl Session {
    pub(super) fn begin_set_up(&mut self) {
        if self.mode != Mode::Idle {
            let position = Box::new(self.game.viewed().into_owned());
            let brush = Some(Color::Black);
            self.mode = Mode::SetUp { position, brush };
            self.rearrange(|_, _| {});
        }
    }

    pub(super) fn choose_brush(&mut self, chosen: Option<Color>) {
        if let Mode::SetUp { brush, .. } = &mut self.mode {
            *brush = chosen;
        }
    }

    /// Puts the brush's stone on a point, or takes it off if it is there already.
    pub(super) fn paint(&mut self, point: Point) {
        let Mode::SetUp { position, brush } = &self.mode else {
            return;
        };
        let stone = brush.filter(|&color| position.stone_at(point) != Some(color));
        self.rearrange(|stones, _| {
            stones.retain(|&(at, _)| at != point);
            stones.extend(stone.map(|color| (point, color)));
        });
    }

    pub(super) fn rearrange(&mut self, change: impl FnOnce(&mut Vec<(Point, Color)>, &mut Color)) {
        if let Mode::SetUp { position, .. } = &mut self.mode {
            let (mut stones, mut to_move) = (position.stones().collect(), position.to_move());
            change(&mut stones, &mut to_move);
            if let Ok(changed) = Position::set_up(position.size(), position.rule(), stones, to_move)
            {
                **position = changed;
            }
        }
    }
}

pub(super) fn finish(mut current: CurrentGame) {
    if let Mode::SetUp { position, .. } = &current.session.mode {
        let mut session = Session::of_record(Record::from_position(position));
        // The position exists nowhere else.
        session.edits = EditHistory::edited();
        current.replace(session, Clocks::default());
    }
}
