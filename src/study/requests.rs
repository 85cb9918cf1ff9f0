//! How the parts of Study lead to each other.

use bevy::prelude::Message;
use gomoku_rules::record::Record;
use gomoku_rules::{Position, Rule, Size};

use crate::game::{GameCommand, Load};

#[derive(Message)]
pub(super) struct ShowExplorer;

/// Goes to the database's table, and keeps it to the games with a position, if one is given.
#[derive(Message)]
pub struct ShowGames(pub Option<Position>);

/// An empty board of tournament Renju, with the explorer.
pub fn open_renju_board() -> GameCommand {
    open_board(Size::TOURNAMENT, Rule::Renju)
}

pub(super) fn open_board(size: Size, rule: Rule) -> GameCommand {
    let load = Load::of_passing(Record::new(size, rule), ShowExplorer);
    GameCommand::Load(Box::new(load))
}
