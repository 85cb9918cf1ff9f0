//! The commands that edit the record.

use bevy::prelude::*;
use gomoku_rules::Point;
use gomoku_rules::record::NodeId;

use super::annotating::add_line;
use super::history::EditKind;
use super::{Cue, Edit, GameEvent, Session, explain};
use crate::base::Notices;
use crate::base::texts::board_size;

pub(super) fn ask_for_label(
    In(point): In<Point>,
    session: Res<Session>,
    mut events: MessageWriter<GameEvent>,
) {
    let notes = session.game.record().notes(session.game.cursor());
    let is_free = |letter: &String| notes.labels.iter().all(|(_, label)| label != letter);
    let next_letter = || ('A'..='Z').map(String::from).find(is_free);
    let label = notes.label(point).map(str::to_owned).or_else(next_letter);
    events.write(GameEvent::LabelAsked(point, label.unwrap_or_default()));
}

pub(super) fn edit(
    In(edit): In<Edit>,
    session: ResMut<Session>,
    mut notices: ResMut<Notices>,
    mut cues: MessageWriter<Cue>,
    mut events: MessageWriter<GameEvent>,
) {
    let session = session.into_inner();
    let is_studied = session.is_studied();
    let (game, edits) = (&mut session.game, &mut session.edits);
    let cursor = game.cursor();
    match edit {
        _ if !is_studied => return,
        Edit::Delete if cursor == NodeId::ROOT => return,
        Edit::Line(from, _) if from != cursor => return,
        Edit::Paste(ref part, _) if part.size() != game.record().size() => {
            return notices.set_remark(phrase!("paste-other-size", size = board_size(part.size())));
        }
        Edit::Try(played) | Edit::Follow(played) => {
            if let Some(known) = game.record().child_with(cursor, played) {
                game.go_to(known);
                cues.write(Cue::Stone);
                return;
            }
            if let Some(Err(illegal)) = played.point().map(|p| game.viewed().check(p)) {
                notices.set_remark(explain(illegal.into()));
                return;
            }
        }
        _ => {}
    }
    let moves_stones = matches!(edit, Edit::Delete | Edit::Transform(_) | Edit::Details(..));
    session.revision += u64::from(moves_stones);
    let mut kind = EditKind::Other;
    let change = match edit {
        Edit::Try(played) | Edit::Follow(played) => {
            let change = game.change(|game| _ = game.explore(played));
            kind = match edit {
                Edit::Follow(_) => EditKind::Followed,
                _ => EditKind::Tried(game.cursor()),
            };
            cues.write(Cue::Stone);
            change
        }
        Edit::Line(from, line) => game.change(|game| add_line(game, from, &line, None)),
        Edit::Paste(part, node) => game.change(|game| {
            let mut merger = game.merger();
            let arrived = merger.add(&part, node).unwrap_or(cursor);
            let (added, turned) = (merger.added, merger.turned_comments);
            let conflicts = merger.conflicts;
            game.go_to(arrived);
            notices.set_remark(phrase!(
                "paste-done",
                added,
                turned,
                conflicts = conflicts.len()
            ));
            events.write(GameEvent::Merged(conflicts));
        }),
        Edit::Comment(comment) => return edits.type_comment(game, comment),
        Edit::Label(point, label) => {
            game.change(|game| game.notes_mut(cursor).set_label(point, label.trim()))
        }
        Edit::Promote => game.change(|game| game.promote(cursor)),
        Edit::Delete => game.change(|game| game.delete(cursor)),
        Edit::Transform(symmetry) => game.turn(symmetry),
        Edit::Details(info, rule) => game.change(|game| {
            *game.info_mut() = info;
            game.set_rule(rule);
        }),
    };
    edits.note(change, kind);
}
