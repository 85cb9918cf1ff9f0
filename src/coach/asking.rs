//! How the coach is asked: by the player, and by a feature.

use bevy::prelude::*;
use gomoku_coach::{Coach, Effort};

use crate::base::{Job, Jobs};

/// Asks for a hint, or for the next step of the one on show.
#[derive(Message)]
pub struct AskHint;

/// Puts one question to a new coach, so that its answer does not depend on earlier ones.
pub(super) fn ask<T: Send + 'static>(
    jobs: &Jobs,
    effort: Effort,
    question: impl FnOnce(&mut Coach) -> T + Send + 'static,
) -> Job<T> {
    jobs.start(move |context| question(&mut Coach::new(effort).with_stop(context.stop.clone())))
}
