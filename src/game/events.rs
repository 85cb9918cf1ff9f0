//! What has happened in the game, for other features to answer.

use bevy::prelude::Message;
use gomoku_rules::Point;
use gomoku_rules::record::Conflict;
use gomoku_store::Fingerprint;

use super::TabId;

/// What a command did that other features answer.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// The game on screen goes on waiting in its tab.
    SetAside(TabId),
    /// Lines have been merged into the record, which said other things in these places.
    Merged(Vec<Conflict>),
    /// Another game has taken the screen.
    Replaced,
    /// Play has gone on from a record or a finished game, which makes another game of it.
    Forked,
    /// The game has been played to its end.
    Ended,
    /// The player has given up a rated game: the one on screen, or else any that waits.
    Conceded { is_on_screen: bool },
    /// A command waits to take the game off the screen, and its stored copy is behind.
    AboutToLeave,
    /// The player ends the program, and has saved or given up any edits.
    Quit,
    /// A review has been written into the record, which had this fingerprint.
    Annotated(Fingerprint),
    /// A point was clicked to be labelled, and this is the text to suggest.
    LabelAsked(Point, String),
}

/// Something that has happened and has a sound.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Stone,
    Win,
    Loss,
    Draw,
    /// A star on the ladder is new.
    Star,
    /// An answer in an exercise.
    Right,
    Wrong,
    /// A friend has come, or has said or asked something.
    Call,
}
