//! Writes a review into the record as comments and variations.

use gomoku_core::game::Game;
use gomoku_core::record::NodeId;
use gomoku_core::{Move, Point};

use super::apply::Table;
use crate::store::GameId;
use crate::text::{Language, Texts};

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

impl Default for Annotation {
    fn default() -> Self {
        Self {
            node: NodeId::ROOT,
            comments: Vec::new(),
            instead: Vec::new(),
            afterwards: Vec::new(),
        }
    }
}

impl Table<'_> {
    pub fn annotate(&mut self, revision: u64, annotations: Vec<Annotation>) {
        let session = &mut *self.session;
        if revision != session.revision {
            return;
        }
        let prefixes = Language::ALL.map(|language| Texts::new(language).get("review-prefix"));
        let is_the_players = |line: &&str| !prefixes.iter().any(|prefix| line.starts_with(prefix));
        let (game, prefix) = (&mut session.game, self.texts.get("review-prefix"));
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
            let kept = kept.collect::<Vec<_>>().join("\n");
            let added = comments.iter().map(|comment| format!("{prefix}{comment}"));
            let lines: Vec<_> = Some(kept)
                .filter(|kept| !kept.is_empty())
                .into_iter()
                .chain(added)
                .collect();
            game.notes_mut(node).comment = lines.join("\n");
            add_line(game, node, &afterwards, Some(end));
            if let Some(parent) = game.record().parent(node) {
                add_line(game, parent, &instead, Some(end));
            }
        }
        session.edits.forget();
        session.reviews += 1;
        // It goes into the library, and into a file only under a name that the player gives.
        session.saves_in_place = false;
        session.stored.get_or_insert_with(GameId::fresh);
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
