//! The order of one frame.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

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

pub trait AddToFrame {
    /// Adds systems that run one after another, in a [`Step`] or in a part of one.
    fn add_to_frame<M>(
        &mut self,
        step: impl SystemSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddToFrame for App {
    fn add_to_frame<M>(
        &mut self,
        step: impl SystemSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Update, systems.chain().in_set(step))
    }
}
