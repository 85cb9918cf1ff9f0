//! The game on screen, and the systems that move it on.

mod annotating;
mod apply;
mod clock;
mod command;
mod editing;
mod judge;
mod playing;
mod session;
mod setup;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

pub use annotating::Annotation;
pub use clock::GameClocks;
pub use command::{Edit, GameCommand, Walk};
pub use judge::{Turn, Verdict};
pub use playing::explain;
pub use session::{Help, Mode, Score, Session};
pub use setup::{
    Choices, ClockChoice, ClockKind, ColorChoice, OutsideEngine, Pairing, Player, Setup,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Chance(rand::make_rng()))
        .init_resource::<Session>()
        .add_message::<GameCommand>()
        .add_message::<Cue>()
        .add_plugins((clock::plugin, apply::plugin, judge::plugin));
}

/// The source of every random choice, which `--seed` sets.
#[derive(Resource)]
pub struct Chance(pub Xoshiro256PlusPlus);

/// Something that has happened and has a sound.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Stone,
    Win,
    Loss,
    Draw,
}
