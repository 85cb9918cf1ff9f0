//! Marks the threes and fours on the board, if the player wants that.

use bevy::prelude::*;
use gomoku_coach::{ThreatRow, rows};
use gomoku_rules::Color;

use super::exercise::{Practice, Source};
use crate::base::AddToFrame;
use crate::board::{Marking, MarksDraft, Shown};
use crate::game::Session;
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Marking::Tool, mark);
}

fn mark(
    shown: Res<Shown>,
    settings: Res<Settings>,
    practice: Res<Practice>,
    mut found: Local<Option<Vec<ThreatRow>>>,
    session: Res<Session>,
    mut marks: ResMut<MarksDraft>,
) {
    found.take_if(|_| shown.is_changed());
    // The marks would give away an answer that counts.
    let is_scored = practice.0.as_ref().is_some_and(|it| {
        matches!(
            it.source,
            Source::Puzzle | Source::Rush | Source::Drill(..) | Source::Set(_)
        ) && !it.is_over()
    });
    let is_allowed = practice.0.is_some() || session.takes_advice() || !session.has_person();
    if settings.show_threats && is_allowed && !is_scored && shown.position.outcome().is_none() {
        let find = || {
            Color::BOTH
                .map(|color| rows(&shown.position, color))
                .concat()
        };
        marks.rows = found.get_or_insert_with(find).clone();
    }
}
