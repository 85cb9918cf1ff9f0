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
mod step;
pub mod texts;
mod wake;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub use intent::{AddIntent, Intent, wake_for};
pub use jobs::{Job, JobContext, JobFailed, Jobs, Worker, spare_cores};
pub use keys::{KeyBindings, KeyGroup, KeyHelp, Keys, Reach, Shortcut};
pub use notices::Notices;
pub use palette::{Palette, hex, paint};
pub use run::{Panel, RunNow};
pub use screen::{AddScreen, Dialog, Focus, Navigate, Screen, ScreenPanels, UiFocus, navigate};
pub use sleep::Sleep;
pub use step::{AddToFrame, Step};
pub use texts::Texts;
pub use wake::Waker;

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
        .add_to_frame(Step::Navigate, navigate)
        // The systems are many and tiny: handing them to threads costs more than running them.
        .edit_schedule(Update, run_on_one_thread)
        .edit_schedule(Last, run_on_one_thread)
        .edit_schedule(StateTransition, run_on_one_thread);
}

fn run_on_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(SingleThreadedExecutor::new());
}
