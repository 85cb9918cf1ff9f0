//! Runs a system in the middle of other work, so that its parameters can name all that it touches.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

/// Draws a part of the window, usually by handing pieces of it to [`RunNow::draw`].
pub type Panel = fn(&mut World, &mut Ui);

pub trait RunNow {
    fn run_now<I: SystemInput + 'static, M>(
        &mut self,
        system: impl IntoSystem<I, (), M> + 'static,
        input: I::Inner<'_>,
    );

    /// Runs a system that takes `InMut<Ui>`.
    fn draw<M>(
        &mut self,
        ui: &mut Ui,
        panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
    ) {
        self.run_now(panel, ui);
    }
}

impl RunNow for World {
    fn run_now<I: SystemInput + 'static, M>(
        &mut self,
        system: impl IntoSystem<I, (), M> + 'static,
        input: I::Inner<'_>,
    ) {
        self.run_system_cached_with(system, input)
            .expect("a system's resources exist");
    }
}
