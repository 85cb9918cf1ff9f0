//! The desktop game. `docs/architecture.md` explains how it fits together.
//!
//! This library serves the program and its tests only; later releases may change any of it.

#![doc(hidden)]
// A Bevy system names all that it touches in its parameters.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

#[macro_use]
extern crate gomoku_words;

pub mod ai;
pub mod args;
pub mod board;
mod by_name;
pub mod coach;
pub mod files;
pub mod game;
pub mod home;
pub mod input;
pub mod palette;
pub mod settings;
pub mod shell;
pub mod sound;
pub mod store;
pub mod text;
pub mod ui;
pub mod wake;
pub mod window;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// The order of one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Turns the mouse and the keys into commands.
    Input,
    /// Turns finished background work into commands.
    Collect,
    /// Charges the time since the last frame.
    Clock,
    /// Carries out one command.
    Apply,
    /// Sets the result.
    Judge,
    /// Sets the seat to act.
    Turn,
    /// Starts and stops the computer.
    Think,
    /// Brings entities, sounds and stored files up to date.
    Present,
}

/// The whole game except its window, panels and loudspeaker.
pub struct GamePlugin {
    pub args: args::Args,
    pub home: home::Home,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use Step::*;
        app.insert_resource(self.args.clone())
            .insert_resource(self.home.clone())
            // The systems are many and tiny: handing them to threads costs more than running them.
            .edit_schedule(Update, |schedule| {
                _ = schedule.set_executor(SingleThreadedExecutor::new())
            })
            .configure_sets(
                Update,
                (Input, Collect, Clock, Apply, Judge, Turn, Think, Present).chain(),
            )
            .add_plugins((
                wake::plugin,
                shell::plugin,
                settings::plugin,
                text::plugin,
                game::plugin,
                ai::plugin,
                board::plugin,
                input::plugin,
                files::plugin,
                coach::plugin,
                args::plugin,
            ));
    }
}
