//! The moves of a record that a review judges.

use gomoku_rules::record::{Choice, Decision, NodeId, Record};
use gomoku_rules::{Color, Move, Outcome, Position};

use crate::{fingerprint, position_bytes};

/// A record's main line, move by move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLine {
    /// Every move but the passes that a reader inserted, and those left out.
    pub turns: Vec<Turn>,
    /// Moves made when the game was over, or after the first [`Self::MAX_PLIES`].
    pub left_out: usize,
    /// The winner that the board shows, or else that the record states.
    pub winner: Option<Color>,
    /// How many of the first stones an opening rule governs.
    pub governed: usize,
    /// The colour that was chosen last under a swap rule, and the first turn after that choice.
    pub colour_choice: Option<(Color, usize)>,
    /// The opening rule's own count of governed stones, by which stored reviews are named.
    governed_by_rule: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub node: NodeId,
    /// The move's number in the main line, from 1.
    pub ply: usize,
    /// The position that it was played in, after any set-up stones.
    pub before: Position,
    pub played: Move,
}

impl Turn {
    pub fn after(&self) -> Position {
        self.before.after(self.played)
    }
}

impl GameLine {
    /// Twice what fills the largest board. Only passes and set-ups make a game longer.
    pub const MAX_PLIES: usize = 1_000;

    pub fn main(record: &Record) -> Self {
        let mut position = Position::new(record.size(), record.rule());
        let (mut turns, mut left_out) = (Vec::<Turn>::new(), 0);
        let (mut ply, mut is_rearranged) = (0, false);
        for node in record.line_from(NodeId::ROOT) {
            is_rearranged |= record.notes(node).setup.is_some();
            let Some(played) = record.move_at(node) else {
                continue;
            };
            ply += 1;
            let is_played = !record.is_inserted_pass(node);
            if ply > Self::MAX_PLIES {
                left_out += usize::from(is_played);
                continue;
            } else if std::mem::take(&mut is_rearranged) {
                position = record.position_at(node);
                position.undo();
            }
            let before = position.clone();
            // A set-up edited later can cover a move's point; the move still uses its turn.
            let is_legal = position.replay(played).is_ok();
            if !is_legal {
                position = position.after(Move::Pass);
            }
            if is_played && is_legal && before.outcome().is_none() {
                turns.push(Turn {
                    node,
                    ply,
                    before,
                    played,
                });
            } else {
                left_out += usize::from(is_played);
            }
        }
        let end = turns.last().map(Turn::after);
        let stated = record.result().and_then(|result| result.winner);
        let (choice, by_rule) = (
            Self::last_choice(record),
            record.info.opening.governed_stones(),
        );
        let after = |choice: &Choice| {
            let follows = |turn: &Turn| turn.before.stone_count() == usize::from(choice.stones);
            Some((choice.by, turns.iter().position(follows)?))
        };
        Self {
            colour_choice: choice.and_then(after),
            governed_by_rule: by_rule,
            winner: (end.as_ref().and_then(Position::outcome)).map_or(stated, Outcome::winner),
            governed: by_rule.max(choice.map_or(0, |choice| choice.stones.into())),
            turns,
            left_out,
        }
    }

    /// The decision that settled the colours.
    pub(crate) fn last_choice(record: &Record) -> Option<&Choice> {
        let settles = |it: &&Choice| matches!(it.decision, Decision::Swap(_) | Decision::Stay(_));
        record.info.choices.iter().rfind(settles)
    }

    /// A name that two lines share only if they are reviewed alike.
    pub(crate) fn id(&self) -> String {
        let turns = self.turns.iter().flat_map(|turn| {
            position_bytes(&turn.before).chain(turn.played.to_string().into_bytes())
        });
        let winner = self.winner.map_or(2, |winner| winner as u8);
        fingerprint(turns.chain([winner, self.governed_by_rule as u8]))
    }
}
