//! Under the players' cards: what the opponent says, and whether the game is rated.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{RichText, Ui};
use gomoku_store::Versus;

use crate::base::Texts;
use crate::game::{Session, Stakes, Unrated};
use crate::ladder::standing;
use crate::widgets::{self, Themed};

/// The opponent goes on from its greeting once it has made so many moves.
const GREETING_MOVES: usize = 4;

pub fn panel(InMut(ui): InMut<Ui>, session: Res<Session>, stakes: Res<Stakes>, texts: Res<Texts>) {
    let Some(person) = session.lone_person().filter(|_| session.has_program()) else {
        return;
    };
    let versus = Versus::of(&session.game, &session.players);
    // What it says never depends on the position, which would be a hint.
    if let Some((level, name)) =
        versus.and_then(|it| Some((it.level.rung().number()?, texts.opponent(it.level))))
    {
        let moves = session
            .game
            .played()
            .filter(|played| played.seat != person)
            .count();
        let words = match session.game.winner() {
            Some(winner) if winner == person => say!(texts, "opponent-lost", level),
            Some(_) => say!(texts, "opponent-won", level),
            None if moves < GREETING_MOVES => say!(texts, "opponent-greets", level),
            None => say!(texts, "opponent-muses", level),
        };
        widgets::paragraph(
            ui,
            say!(texts, "opponent-says", name, words),
            13.0,
            ui.colors().ink,
        );
    }
    if session.is_under_way() || session.why_unrated().is_some() {
        let why = session.why_unrated().map(|why| match why {
            Unrated::Other if stakes.waiting.is_some() => Unrated::Waiting,
            why => why,
        });
        let standing = RichText::new(standing(&texts, why)).small();
        (ui.label(standing.color(ui.colors().muted))).on_hover_text(texts.get("rating-detail"));
    }
}
