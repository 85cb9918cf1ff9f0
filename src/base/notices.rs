//! What the app has to tell the player.

use bevy::prelude::*;
use gomoku_words::Phrase;

use super::Waker;

const MAX_PROBLEMS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Last, age);
}

#[derive(Resource, Default)]
pub struct Notices {
    remark: Option<Phrase>,
    is_remark_new: bool,
    problems: Vec<Phrase>,
}

impl Notices {
    /// It stays until the player does something else.
    pub fn remark(&self) -> Option<&Phrase> {
        self.remark.as_ref()
    }

    pub fn set_remark(&mut self, remark: impl Into<Option<Phrase>>) {
        (self.remark, self.is_remark_new) = (remark.into(), true);
    }

    /// A remark of this frame is about what comes on screen with it.
    pub fn clear_seen_remark(&mut self) {
        self.remark.take_if(|_| !self.is_remark_new);
    }

    /// The newest first. Each stays until it is dismissed.
    pub fn problems(&self) -> &[Phrase] {
        &self.problems
    }

    pub fn report(&mut self, problem: Phrase) {
        self.withdraw(problem.key);
        self.problems.insert(0, problem);
        self.problems.truncate(MAX_PROBLEMS);
    }

    /// Takes back a problem that has gone away.
    pub fn withdraw(&mut self, key: &str) {
        self.problems.retain(|known| known.key != key);
    }
}

fn age(mut notices: ResMut<Notices>, waker: Res<Waker>, mut drawn: Local<Vec<Phrase>>) {
    notices.is_remark_new = false;
    // A problem can come, or be dismissed, after the panels were drawn.
    if *drawn != notices.problems {
        drawn.clone_from(&notices.problems);
        waker.now();
    }
}
