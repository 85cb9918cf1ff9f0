//! The commands that edit the record or set up a position.

use std::collections::VecDeque;

use gomoku_core::game::{Clocks, Game};
use gomoku_core::record::{NodeId, Record};
use gomoku_core::{Color, Move, Point, Position};

use super::annotating::add_line;
use super::apply::Table;
use super::playing::explain;
use super::{Cue, Edit, Mode, Session};
use crate::ui::Dialog;

/// Undo keeps whole copies of the game: many of an ordinary record, one of a huge one.
const UNDO_STEPS: usize = 100;
const ORDINARY_NODES: usize = 10_000;

/// The game as it was before each edit, and whether the last edit has been saved.
#[derive(Debug, Default)]
pub(super) struct EditHistory {
    /// Names the current state of the record. Undo brings back an earlier name.
    pub count: u64,
    pub saved: u64,
    highest: u64,
    before: VecDeque<(Game, u64)>,
    undone: Vec<(Game, u64)>,
    /// The node whose comment is being typed, which is one step to undo.
    typing_at: Option<NodeId>,
}

impl EditHistory {
    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Drops the copies, which play would make stale.
    pub fn forget(&mut self) {
        self.before.clear();
        self.undone.clear();
        self.typing_at = None;
    }

    fn about_to_change(&mut self, game: &Game, typing_at: Option<NodeId>) {
        if typing_at.is_none() || typing_at != self.typing_at {
            let is_huge = game.record().nodes().nth(ORDINARY_NODES).is_some();
            let kept = if is_huge { 0 } else { UNDO_STEPS - 1 };
            self.before.drain(..self.before.len().saturating_sub(kept));
            self.undone.clear();
            self.before.push_back((game.clone(), self.count));
        }
        self.typing_at = typing_at;
        self.highest += 1;
        self.count = self.highest;
    }
}

impl Table<'_> {
    pub fn study(&mut self, labelling: bool) {
        if self.session.mode != Mode::Idle {
            self.session.mode = Mode::Study { labelling };
        }
    }

    pub fn pick_in_study(&mut self, point: Point, labelling: bool) {
        if !labelling {
            return self.edit(Edit::Try(Move::Stone(point)));
        }
        let game = &self.session.game;
        let notes = game.record().notes(game.cursor());
        let is_free = |letter: &String| notes.labels.iter().all(|(_, label)| label != letter);
        let next_letter = || ('A'..='Z').map(String::from).find(is_free);
        let label = notes.label(point).map(str::to_owned).or_else(next_letter);
        self.shell.dialog = Some(Dialog::Label(point, label.unwrap_or_default()));
    }

    pub fn edit(&mut self, edit: Edit) {
        let session = &mut *self.session;
        let is_studied = session.is_studied();
        let (game, edits) = (&mut session.game, &mut session.edits);
        let cursor = game.cursor();
        match edit {
            _ if !is_studied => return,
            Edit::Delete if cursor == NodeId::ROOT => return,
            Edit::Line(from, _) if from != cursor => return,
            Edit::Try(played) => {
                if let Some(known) = game.record().child_with(cursor, played) {
                    game.go_to(known);
                    self.cues.write(Cue::Stone);
                    return;
                }
                if let Some(Err(illegal)) = played.point().map(|p| game.viewed().check(p)) {
                    self.notices.remark = explain(illegal.into());
                    return;
                }
            }
            _ => {}
        }
        edits.about_to_change(game, matches!(edit, Edit::Comment(_)).then_some(cursor));
        let moves_stones = matches!(edit, Edit::Delete | Edit::Transform(_) | Edit::Details(..));
        session.revision += u64::from(moves_stones);
        match edit {
            Edit::Try(played) => {
                if game.explore(played).is_ok() {
                    self.cues.write(Cue::Stone);
                }
            }
            Edit::Line(from, line) => add_line(game, from, &line, None),
            Edit::Comment(comment) => game.notes_mut(cursor).comment = comment,
            Edit::Label(point, label) => game.notes_mut(cursor).set_label(point, label.trim()),
            Edit::Promote => game.promote(cursor),
            Edit::Delete => game.delete(cursor),
            Edit::Transform(symmetry) => game.transform(symmetry),
            Edit::Details(info, rule) => {
                *game.info_mut() = info;
                game.set_rule(rule);
            }
        }
    }

    pub fn undo_edit(&mut self) {
        if self.session.can_undo()
            && let Some(before) = self.session.edits.before.pop_back()
        {
            let now = self.restore(before);
            self.session.edits.undone.push(now);
        }
    }

    pub fn redo_edit(&mut self) {
        if self.session.can_redo()
            && let Some(after) = self.session.edits.undone.pop()
        {
            let now = self.restore(after);
            self.session.edits.before.push_back(now);
        }
    }

    fn restore(&mut self, (game, count): (Game, u64)) -> (Game, u64) {
        let session = &mut *self.session;
        session.revision += 1;
        session.edits.typing_at = None;
        (
            std::mem::replace(&mut session.game, game),
            std::mem::replace(&mut session.edits.count, count),
        )
    }

    pub fn begin_set_up(&mut self) {
        if self.session.mode != Mode::Idle {
            let position = Box::new(self.session.game.viewed().into_owned());
            let brush = Some(Color::Black);
            self.session.mode = Mode::SetUp { position, brush };
            self.rearrange(|_, _| {});
        }
    }

    pub fn choose_brush(&mut self, chosen: Option<Color>) {
        if let Mode::SetUp { brush, .. } = &mut self.session.mode {
            *brush = chosen;
        }
    }

    /// Puts the brush's stone on a point, or takes it off if it is there already.
    pub fn paint(&mut self, point: Point) {
        let Mode::SetUp { position, brush } = &self.session.mode else {
            return;
        };
        let stone = brush.filter(|&color| position.stone_at(point) != Some(color));
        self.rearrange(|stones, _| {
            stones.retain(|&(at, _)| at != point);
            stones.extend(stone.map(|color| (point, color)));
        });
    }

    pub fn rearrange(&mut self, change: impl FnOnce(&mut Vec<(Point, Color)>, &mut Color)) {
        if let Mode::SetUp { position, .. } = &mut self.session.mode {
            let (mut stones, mut to_move) = (position.stones().collect(), position.to_move());
            change(&mut stones, &mut to_move);
            if let Ok(changed) = Position::set_up(position.size(), position.rule(), stones, to_move)
            {
                **position = changed;
            }
        }
    }

    pub fn finish_set_up(&mut self) {
        if let Mode::SetUp { position, .. } = &self.session.mode {
            let mut session = Session::of_record(Record::from_position(position));
            // The position exists nowhere else, so it counts as an edit.
            (session.edits.count, session.edits.highest) = (1, 1);
            self.replace(session, Clocks::default());
        }
    }
}
