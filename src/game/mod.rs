//! The game on screen, and the systems that move it on.

mod annotating;
mod apply;
mod clock;
mod command;
mod editing;
mod history;
mod judge;
mod playing;
mod session;
mod setting_up;
mod starting;
mod walking;

use bevy::prelude::*;
use gomoku_rules::Point;
use gomoku_store::Fingerprint;
use rand::rngs::Xoshiro256PlusPlus;

use crate::base::AddIntent;

pub use annotating::Annotation;
pub use clock::GameClocks;
pub use command::{Edit, GameCommand, Load, Walk};
pub use judge::{Turn, Verdict};
pub use playing::explain;
pub use session::{Mode, Session};

pub fn plugin(app: &mut App) {
    app.insert_resource(GameRng(rand::make_rng()))
        .init_resource::<Session>()
        .init_resource::<Holds>()
        .add_intent::<GameCommand>()
        .add_message::<GameEvent>()
        .add_message::<EditsAtRisk>()
        .add_message::<Cue>()
        .add_plugins((clock::plugin, apply::plugin, judge::plugin));
}

/// The source of every random choice, which `--seed` sets.
#[derive(Resource)]
pub struct GameRng(pub Xoshiro256PlusPlus);

/// What higher layers ask the game to wait for.
#[derive(Resource)]
pub struct Holds {
    /// Another screen is on.
    pub away: bool,
    /// The coach is checking a move, or warning of it.
    pub warning: bool,
    /// The computer has its answer. The wait that lets the eye follow is not its time.
    pub answer_ready: bool,
    /// The record has edits that are saved nowhere.
    pub unsaved_edits: bool,
    pub storing: Storing,
}

/// How far the game's stored copy is behind. The game does not leave the screen until that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storing {
    Done,
    Busy,
    /// A save has failed, or is put off.
    Owed,
}

impl Default for Holds {
    fn default() -> Self {
        Self {
            away: true,
            warning: false,
            answer_ready: false,
            unsaved_edits: false,
            storing: Storing::Done,
        }
    }
}

impl Holds {
    /// Whether the computer and the clocks stand still.
    pub fn stops_play(&self) -> bool {
        self.away || self.warning
    }
}

/// What a command did that other features answer.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// Another game has taken the screen.
    Replaced,
    /// Play has gone on from a record or a finished game, which makes another game of it.
    Forked,
    /// The game has been played to its end.
    Ended,
    /// A command waits to take the game off the screen, and its stored copy is behind.
    AboutToLeave,
    /// The player ends the program, and has saved or given up any edits.
    Quit,
    /// A review has been written into the record, which had this fingerprint.
    Annotated(Fingerprint),
    /// A point was clicked to be labelled, and this is the text to suggest.
    LabelAsked(Point, String),
}

/// A command that was not carried out, because it would drop unsaved edits or moves.
#[derive(Message)]
pub struct EditsAtRisk(pub GameCommand);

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
}
