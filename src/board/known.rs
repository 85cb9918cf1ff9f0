//! What the record that is being studied says of the position on screen, in any line or orientation.

use bevy::prelude::*;
use gomoku_rules::record::{Known, PositionIndex};

use super::Paint;
use crate::base::AddToFrame;
use crate::game::Session;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_session.run_if(resource_changed::<Session>);
    app.init_resource::<KnownHere>()
        .add_to_frame(Paint::Position, follow);
}

/// Empty unless a record is being studied.
#[derive(Resource, Default, Deref)]
pub struct KnownHere {
    #[deref]
    known: Known,
    pub index: PositionIndex,
    /// The serial of the game that the index is of.
    serial: Option<u64>,
}

fn follow_session(session: Res<Session>, mut here: ResMut<KnownHere>) {
    if !session.is_studied() {
        *here = default();
        return;
    }
    let (game, record) = (&session.game, session.game.record());
    if here.serial.replace(session.serial()) == Some(session.serial()) {
        here.index.catch_up(record);
    } else {
        // Freed first, since both may be large.
        here.index = default();
        here.index = PositionIndex::new(record);
    }
    here.known = here
        .index
        .known(record, &game.viewed(), Some(game.cursor()));
}
