//! The list of the game's plugins.

use bevy::prelude::*;
use gomoku_store::Home;

use crate::args::Args;
use crate::settings::SettingsPlugin;
use crate::{
    ai, args, base, board, coach, files, friend, game, input, ladder, progress, screens, share,
    study,
};

/// The whole game except its window, egui and the loudspeaker.
pub struct GamePlugin {
    pub args: Args,
    pub home: Home,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.args.clone()).add_plugins((
            base::plugin,
            SettingsPlugin {
                home: self.home.clone(),
                language: self.args.lang,
            },
            progress::plugin,
            game::plugin,
            ai::plugin,
            board::plugin,
            files::plugin,
            coach::plugin,
            ladder::plugin,
            study::plugin,
            friend::plugin,
            share::plugin,
            input::plugin,
            screens::plugin,
            args::plugin,
        ));
    }
}
