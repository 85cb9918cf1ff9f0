//! Writes a review into the record as comments and variations.

use bevy::prelude::*;
use gomoku_coach::Review;
use gomoku_rules::game::Game;
use gomoku_rules::record::{NodeId, Notes};
use gomoku_rules::{Move, Point};
use gomoku_store::Fingerprint;

use super::history::EditKind;
use super::{Annotation, GameEvent, Session};
use crate::base::Texts;

/// The SGF property that repeats the part of a comment which a review wrote.
const WRITTEN: &str = "REVIEW";

pub(super) fn annotate(
    In((review, annotations)): In<(Review, Vec<Annotation>)>,
    texts: Res<Texts>,
    mut session: ResMut<Session>,
    mut events: MessageWriter<GameEvent>,
) {
    let (before, prefix) = (
        Fingerprint::of_record(session.game.record()),
        texts.get("review-prefix"),
    );
    let change = session.game.change(|game| {
        let end = game.record().line_end(NodeId::ROOT);
        for said in annotations {
            let lines = said.comments.iter().map(|text| format!("{prefix}{text}"));
            replace_comment(game.notes_mut(said.node), lines);
            add_line(game, said.node, &said.afterwards, Some(end));
            if let Some(parent) = game.record().parent(said.node) {
                add_line(game, parent, &said.instead, Some(end));
            }
        }
    });
    if session.is_studied() {
        session.edits.note(change, EditKind::Followed);
    }
    session.review = Some(review);
    events.write(GameEvent::Annotated(before));
}

/// Puts these lines in place of an earlier review's. A line that the player has changed is theirs.
fn replace_comment(notes: &mut Notes, lines: impl Iterator<Item = String>) {
    let mut kept = Vec::from_iter(notes.comment.split('\n'));
    let earlier = notes.other.extract_if(.., |(name, _)| name == WRITTEN);
    for line in earlier.flat_map(|(_, lines)| lines) {
        if let Some(index) = kept.iter().rposition(|&known| known == line) {
            kept.remove(index);
        }
    }
    let added = Vec::from_iter(lines.filter(|line| !kept.contains(&line.as_str())));
    let kept = Some(kept.join("\n")).filter(|kept| !kept.is_empty());
    notes.comment = Vec::from_iter(kept.into_iter().chain(added.clone())).join("\n");
    if !added.is_empty() {
        notes.other.push((WRITTEN.to_owned(), added));
    }
}

/// Adds a variation and leaves the cursor where it is. It does not go on from `end`, where it
/// would pass for moves of the game.
pub(super) fn add_line(game: &mut Game, from: NodeId, line: &[Point], end: Option<NodeId>) {
    let cursor = game.cursor();
    game.go_to(from);
    for &point in line {
        if Some(game.cursor()) == end || game.explore(Move::Stone(point)).is_err() {
            break;
        }
    }
    game.go_to(cursor);
}
