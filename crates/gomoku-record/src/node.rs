//! A place in a game's tree of variations.

use std::fmt;

use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Move, Position};

/// A place in a [`Game`](crate::Game)'s tree of variations.
///
/// ```
/// let games = gomoku_record::Game::parse("(;GM[4]SZ[15];B[hh](;W[hg]C[Direct])(;W[ig]))")?;
/// let first = games[0].root().children().next().unwrap();
/// let replies = Vec::from_iter(first.children());
/// assert_eq!(replies[0].comment(), "Direct");
/// assert_eq!(replies[1].played().unwrap().to_string(), "i9");
/// # Ok::<(), gomoku_record::FileError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    record: &'a Record,
    id: NodeId,
}

impl<'a> Node<'a> {
    pub(crate) fn root(record: &'a Record) -> Self {
        let id = NodeId::ROOT;
        Self { record, id }
    }

    /// Its move. The root has none, nor has a node that only holds a comment or set-up stones.
    pub fn played(self) -> Option<Move> {
        self.record.move_at(self.id)
    }

    /// Its comment, which may be empty.
    pub fn comment(self) -> &'a str {
        &self.record.notes(self.id).comment
    }

    /// The board after its move. This replays the line from the root.
    pub fn position(self) -> Position {
        self.record.position_at(self.id)
    }

    /// The line's continuation, then the variations.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let ids = self.record.children(self.id);
        ids.map(move |id| Self { id, ..self })
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node")
            .field("played", &self.played())
            .finish_non_exhaustive()
    }
}
