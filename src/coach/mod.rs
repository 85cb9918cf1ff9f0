//! The coach in the app. Each part is a plugin with its own state, messages, marks and panel.

mod aids;
pub mod analysis;
mod asking;
pub mod demonstration;
pub mod drills;
pub mod exercise;
pub mod hint;
pub mod lessons;
pub mod puzzles;
pub mod review;
pub mod rush;
mod threats;
pub mod tool;
pub mod warning;

use bevy::prelude::*;

pub use asking::AskHint;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        tool::plugin,
        aids::plugin,
        demonstration::plugin,
        exercise::plugin,
        threats::plugin,
        hint::plugin,
        warning::plugin,
        analysis::plugin,
        review::plugin,
        puzzles::plugin,
        rush::plugin,
        lessons::plugin,
        drills::plugin,
    ));
}
