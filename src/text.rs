//! The words on screen, in the language of the flags, the settings or the system.

use bevy::prelude::*;
use gomoku_words::Words;
pub use gomoku_words::{Language, Phrase};

use crate::args::Args;
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let chosen = world.resource::<Settings>().language;
    let language = world.resource::<Args>().lang.or(chosen);
    app.insert_resource(Texts::new(language.unwrap_or_else(Language::of_system)));
}

#[derive(Resource, Deref)]
pub struct Texts(Words);

impl Texts {
    pub fn new(language: Language) -> Self {
        Self(Words::new(language))
    }
}
