//! What is known of the stored games, and what can be asked of them.

use std::collections::BTreeMap;

use bevy::prelude::{Message, Resource};
use gomoku_rules::{Color, Level};
use gomoku_store::{GameId, Summary, Waiting};

#[derive(Message, Clone, Debug)]
pub enum LibraryCommand {
    Continue,
    Show,
    Open(GameId),
    Delete(GameId),
}

/// [`Library::games`] is up to date.
#[derive(Message)]
pub struct LibraryListed;

/// What is known of the stored games.
#[derive(Resource, Default)]
pub struct Library {
    /// What the menu offers to continue.
    pub waiting: Waiting,
    /// As they were when the library was last opened, or the board last left.
    pub games: Vec<(GameId, Summary)>,
    /// The player's wins, losses and draws against each level.
    pub standings: BTreeMap<Level, [u32; 3]>,
}

impl Library {
    pub(super) fn fill(&mut self, games: Vec<(GameId, Summary)>) {
        self.standings.clear();
        let finished = |(_, game): &(_, Summary)| game.versus.zip(game.ending);
        for (versus, ending) in games.iter().filter_map(finished) {
            let column = match ending.winner() {
                Some(winner) => usize::from((winner == Color::Black) != versus.person_is_black),
                None => 2,
            };
            self.standings.entry(versus.level.rung()).or_default()[column] += 1;
        }
        self.games = games;
    }
}
