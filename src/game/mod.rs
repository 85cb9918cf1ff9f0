//! The game on screen, and the systems that move it on.

mod annotating;
mod apply;
mod clock;
mod command;
mod consent;
mod editing;
mod events;
mod fairness;
mod history;
mod judge;
mod lookalike;
mod pause_reasons;
mod playing;
mod queue;
mod seating;
mod session;
mod setting_up;
mod starting;
mod tabs;
mod walking;

use bevy::prelude::*;

use crate::base::AddIntent;

pub use clock::GameClocks;
pub use command::{Annotation, Edit, EditsAtRisk, GameCommand, Load, Walk};
pub use consent::{Bond, ForFriend, FriendAtRisk, Linked};
pub use events::{Cue, GameEvent};
pub use fairness::{RatingAtRisk, Risk, Stakes, Unrated};
pub use judge::{CurrentResult, Turn};
pub use lookalike::resembles;
pub use pause_reasons::{PauseReasons, Storing};
pub use playing::{explain, whereabouts};
pub use session::{Mode, Session, TabId};
pub use starting::{GameRng, sign_record};
pub use tabs::{Tab, Tabs};

pub fn plugin(app: &mut App) {
    let pauses = PauseReasons {
        away: true,
        ..default()
    };
    app.insert_resource(GameRng(rand::make_rng()))
        .init_resource::<Session>()
        .init_resource::<Tabs>()
        .insert_resource(pauses)
        .add_intent::<GameCommand>()
        .add_message::<GameEvent>()
        .add_message::<EditsAtRisk>()
        .add_message::<RatingAtRisk>()
        .init_resource::<Stakes>()
        .init_resource::<Linked>()
        .add_message::<ForFriend>()
        .add_message::<FriendAtRisk>()
        .add_message::<Cue>()
        .add_plugins((
            clock::plugin,
            apply::plugin,
            judge::plugin,
            lookalike::plugin,
        ));
}
