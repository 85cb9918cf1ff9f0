//! What the player can ask of files.

use std::path::PathBuf;

use bevy::prelude::Message;
use gomoku_record::{Encoding, Format};
use gomoku_rules::Size;

use crate::game::GameCommand;

#[derive(Message, Debug)]
pub enum OpenCommand {
    /// Opens a record, in the encoding given or the one guessed.
    File(PathBuf, Option<Encoding>),
    /// The same, on this board unless the file states its own.
    FileOn(PathBuf, Option<Encoding>, Size),
    /// Opens a record that was pasted.
    Text(String),
    Paste,
}

/// A file or a folder that is for the game database.
#[derive(Message)]
pub struct ImportAsked(pub PathBuf);

/// A pasted text that is meant as a friend's invitation.
#[derive(Message)]
pub struct InvitationPasted(pub String);

#[derive(Message)]
pub enum SaveCommand {
    /// Saves in the record's own file, or asks for another.
    Save,
    /// Asks for a file.
    Ask,
    /// Saves or exports, and if nothing was lost by it carries out the command that waited.
    As(PathBuf, Format, Option<Box<GameCommand>>),
    Copy,
}
