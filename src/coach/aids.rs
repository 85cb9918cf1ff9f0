//! The marks on threes and the warnings are advice, which a game must take before they show.

use bevy::prelude::*;

use crate::base::{AddIntent, AddToFrame, Intent, Step};
use crate::game::{GameCommand, PauseReasons, Session};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<TurnOn>()
        .add_to_frame(Step::Collect, ask_first);
}

/// Whether to show threes, and whether to warn.
#[derive(Message, Clone, Copy)]
struct TurnOn([bool; 2]);

/// The settings go off until the game has taken the advice, and stay off if the player thinks again.
fn ask_first(
    session: Res<Session>,
    pauses: Res<PauseReasons>,
    mut taken: MessageReader<TurnOn>,
    mut settings: ResMut<Settings>,
    mut game: MessageWriter<GameCommand>,
) {
    for &TurnOn([threats, warnings]) in taken.read() {
        settings.show_threats |= threats;
        settings.warn_of_losses |= warnings;
    }
    let wanted = [settings.show_threats, settings.warn_of_losses];
    // Against a friend they wait, unseen, until both allow help.
    let is_asked = session.has_person() && session.friend().is_none() && !pauses.away;
    if wanted.contains(&true) && !session.takes_advice() && is_asked {
        (settings.show_threats, settings.warn_of_losses) = (false, false);
        game.write(GameCommand::AskForAdvice(Intent::from(TurnOn(wanted))));
    }
}
