//! A game with a friend at another computer. `docs/remote.md` explains how it works.

mod dialogs;
mod following;
mod leaving;
mod linking;
mod panel;
mod state;
mod wording;

use bevy::prelude::*;

use crate::base::{AddIntent, AddToFrame, Step};

pub use dialogs::{InviteDialog, JoinDialog, privacy};
pub use panel::friend_panel;
pub use state::{FriendCommand, FriendLine, NetworkFlags};

pub fn plugin(app: &mut App) {
    use {following::*, linking::*};
    app.init_resource::<FriendLine>()
        .init_resource::<NetworkFlags>()
        .add_intent::<FriendCommand>()
        .add_to_frame(
            Step::Collect,
            (dialogs::take_pasted, take_news, load_round, follow_table),
        )
        .add_to_frame(Step::React, (handle_commands, leaving::ask))
        .add_to_frame(Step::Think, (follow_screen, follow_table));
}
