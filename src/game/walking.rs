//! Walking through the record, and back to where play stands.

use gomoku_rules::record::NodeId;

use super::{Mode, Session, Walk};

impl Session {
    pub(super) fn walk(&mut self, walk: Walk) {
        if !self.has_record() {
            return;
        }
        let game = &mut self.game;
        // In a game, walking forward ends where play stands, although the line may go on.
        let stop = Some(game.live()).filter(|_| self.mode == Mode::Play);
        match walk {
            Walk::Start => game.go_to(NodeId::ROOT),
            Walk::Back => game.go_back(),
            Walk::Forward => stop != Some(game.cursor()) && game.go_forward(),
            Walk::End => {
                let (record, cursor) = (game.record(), game.cursor());
                let live = record.line_from(cursor).find(|&node| Some(node) == stop);
                game.go_to(live.unwrap_or_else(|| record.line_end(cursor)))
            }
            Walk::To(node) => game.go_to(node),
        };
    }

    pub(super) fn study(&mut self, labelling: bool) {
        if self.mode != Mode::Idle {
            self.mode = Mode::Study { labelling };
        }
    }

    pub(super) fn back_to_game(&mut self) {
        if self.is_match {
            self.game.go_to(self.game.live());
            self.mode = Mode::Play;
            self.edits.forget();
        }
    }
}
