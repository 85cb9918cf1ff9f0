//! Writes a review into the record as comments and variations.

use bevy::prelude::*;
use gomoku_core::coach::Review;
use gomoku_core::game::Game;
use gomoku_core::record::NodeId;
use gomoku_core::{Move, Point};
use gomoku_words::Language;

use super::{GameEvent, Session};
use crate::base::Texts;

/// What a review says at one node.
#[derive(Debug)]
pub struct Annotation {
    pub node: NodeId,
    pub comments: Vec<String>,
    /// A better line in place of the node's move.
    pub instead: Vec<Point>,
    /// The punishment of the node's move.
    pub afterwards: Vec<Point>,
}

pub(super) fn annotate(
    In((review, annotations)): In<(Review, Vec<Annotation>)>,
    texts: Res<Texts>,
    mut session: ResMut<Session>,
    mut events: MessageWriter<GameEvent>,
) {
    let prefixes = Language::ALL.map(|language| Texts::new(language).get("review-prefix"));
    let is_the_players = |line: &&str| !prefixes.iter().any(|prefix| line.starts_with(prefix));
    let (game, prefix) = (&mut session.game, texts.get("review-prefix"));
    let end = game.record().line_end(NodeId::ROOT);
    for Annotation {
        node,
        comments,
        instead,
        afterwards,
    } in annotations
    {
        // What an earlier review said is replaced.
        let kept = game
            .record()
            .notes(node)
            .comment
            .split('\n')
            .filter(is_the_players);
        let kept = Some(kept.collect::<Vec<_>>().join("\n")).filter(|kept| !kept.is_empty());
        let added = comments.iter().map(|comment| format!("{prefix}{comment}"));
        let lines: Vec<_> = kept.into_iter().chain(added).collect();
        game.notes_mut(node).comment = lines.join("\n");
        add_line(game, node, &afterwards, Some(end));
        if let Some(parent) = game.record().parent(node) {
            add_line(game, parent, &instead, Some(end));
        }
    }
    session.edits.forget();
    session.review = Some(review);
    events.write(GameEvent::Annotated);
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
