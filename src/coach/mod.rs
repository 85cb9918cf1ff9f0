//! The coach in the app. Each part is a plugin with its own state, messages, marks and panel.

pub mod analysis;
mod demonstration;
pub mod drills;
pub mod exercise;
pub mod hint;
pub mod lessons;
pub mod puzzles;
pub mod review;
mod threats;
pub mod tool;
pub mod warning;

use bevy::prelude::*;
use gomoku_coach::{Coach, Effort};

use crate::base::{Job, Jobs};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        tool::plugin,
        demonstration::plugin,
        exercise::plugin,
        threats::plugin,
        hint::plugin,
        warning::plugin,
        analysis::plugin,
        review::plugin,
        puzzles::plugin,
        lessons::plugin,
        drills::plugin,
    ));
}

/// Asks for a hint, or for the next step of the one on show.
#[derive(Message)]
pub struct AskHint;

/// Puts one question to a new coach, so that its answer does not depend on earlier ones.
fn ask<T: Send + 'static>(
    jobs: &Jobs,
    effort: Effort,
    question: impl FnOnce(&mut Coach) -> T + Send + 'static,
) -> Job<T> {
    jobs.start(move |context| question(&mut Coach::new(effort, &context.stop)))
}
