//! What every feature is built with: the frame's order, waking, jobs, screens, keys and words.

mod intent;
mod jobs;
mod keys;
mod notices;
mod palette;
mod run;
mod screen;
pub mod shortcuts;
mod sleep;
pub mod texts;
mod wake;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub use intent::{AddIntent, Intent};
pub use jobs::{Job, JobContext, JobFailed, Jobs, Worker, spare_cores};
pub use keys::{BindKey, KeyBindings, KeyGroup, KeyHelp, Reach, Shortcut, sends};
pub use notices::Notices;
pub use palette::{Palette, paint};
pub use run::{Panel, RunNow};
pub use screen::{AddScreen, Dialog, Focus, Front, Navigate, Screen, ScreenPanels, navigate};
pub use sleep::Sleep;
pub use texts::Texts;
pub use wake::Waker;

/// The order of one frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Turns the mouse and the keys into intents.
    Input,
    /// Each feature reads its intents, and takes what its jobs have finished.
    Collect,
    /// Charges the time since the last frame.
    Clock,
    /// Carries out one command on the game.
    Apply,
    /// Sets the result.
    Judge,
    /// Sets the seat to act.
    Turn,
    /// Features answer what happened in the game.
    React,
    /// Changes the screen and the dialog.
    Navigate,
    /// Starts and stops the computer.
    Think,
    /// Brings entities, sounds and stored files up to date.
    Present,
}

pub fn plugin(app: &mut App) {
    let steps = (
        Step::Input,
        Step::Collect,
        Step::Clock,
        Step::Apply,
        Step::Judge,
        Step::Turn,
        Step::React,
        Step::Navigate,
        Step::Think,
        Step::Present,
    );
    app.configure_sets(Update, steps.chain())
        .init_resource::<KeyBindings>()
        .add_plugins((wake::plugin, notices::plugin, jobs::plugin, screen::plugin))
        .add_plugins(sleep::plugin)
        .add_systems(Update, navigate.in_set(Step::Navigate))
        // The systems are many and tiny: handing them to threads costs more than running them.
        .edit_schedule(Update, run_on_one_thread)
        .edit_schedule(Last, run_on_one_thread)
        .edit_schedule(StateTransition, run_on_one_thread);
}

fn run_on_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(SingleThreadedExecutor::new());
}
