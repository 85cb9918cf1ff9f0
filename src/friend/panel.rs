//! Under the players' cards: how the connection stands, what is asked, and a few words to send.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Sides, Ui, vec2};
use gomoku_remote::link::{Match, Status};
use gomoku_remote::{CLAIM_AFTER, Saying, Step};
use gomoku_rules::game::Seat;

use super::state::{FriendCommand, FriendLine};
use super::wording;
use crate::base::{Texts, Waker, texts};
use crate::game::Session;
use crate::settings::Settings;
use crate::widgets::{self, Themed, button};

const SAYING_TIME: Duration = Duration::from_secs(15);

pub fn friend_panel(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    line: Res<FriendLine>,
    settings: Res<Settings>,
    waker: Res<Waker>,
    texts: Res<Texts>,
    time: Res<Time<Real>>,
    mut said: Local<(Option<(Seat, Saying, u32)>, Duration)>,
    mut commands: Commands,
) {
    let Some(seat) = session.friend().and(session.lone_person()) else {
        return;
    };
    let (name, colors) = (
        session.shown_name(seat.other(), &settings, &texts),
        ui.colors(),
    );
    let trouble = match line.status() {
        Some(&Status::Connected { is_relayed }) => {
            let Some(game) = line.game() else {
                return;
            };
            connected(ui, &texts, game, &name, is_relayed, &mut commands);
            if said.0 != game.said {
                *said = (game.said, time.elapsed() + SAYING_TIME);
            }
            if let Some(((speaker, words, _), left)) =
                said.0.zip(said.1.checked_sub(time.elapsed()))
            {
                let name = if speaker == seat {
                    texts.get("name-you")
                } else {
                    name
                };
                let words = say!(texts, "opponent-says", name, words = saying(&texts, words));
                widgets::announced(ui.label(RichText::new(words).size(13.0)));
                waker.after(left + Duration::from_millis(1));
            }
            return;
        }
        Some(Status::Away { has_left: true }) => say!(texts, "friend-left", name),
        Some(Status::Stopped(_)) | None if !session.is_under_way() => return,
        Some(Status::Stopped(failure)) => wording::failure(&texts, failure),
        Some(_) if !session.is_under_way() => say!(texts, "friend-gone", name),
        Some(_) => say!(texts, "friend-away", name),
        None => texts.get("friend-offline"),
    };
    let fill = if session.is_under_way() {
        colors.alarm_wash
    } else {
        colors.well
    };
    widgets::callout(ui, fill, |ui| {
        widgets::announced(ui.label(RichText::new(trouble).size(13.0)));
        let away = line
            .game()
            .and_then(Match::away)
            .filter(|_| session.is_under_way());
        let claim = away.map(|away| match CLAIM_AFTER.saturating_sub(away) {
            Duration::ZERO => texts.button("friend-claim", FriendCommand::Take(Step::Claim)),
            wait => {
                waker.after(Duration::from_nanos(wait.subsec_nanos().into()));
                let label = say!(
                    texts,
                    "friend-claim-in",
                    seconds = texts::seconds_left(wait)
                );
                button(label, FriendCommand::Take(Step::Claim)).enabled(false)
            }
        });
        let other = match line.is_alive() {
            true => texts.button("friend-leave", FriendCommand::Leave),
            false => texts.button("friend-reconnect", FriendCommand::Reconnect),
        };
        widgets::button_row(ui, claim.into_iter().chain([other]), &mut commands);
    });
}

fn saying(texts: &Texts, saying: Saying) -> String {
    say!(texts, "friend-saying", saying = format!("{saying:?}"))
}

fn connected(
    ui: &mut Ui,
    texts: &Texts,
    game: &Match,
    name: &str,
    is_relayed: bool,
    commands: &mut Commands,
) {
    let colors = ui.colors();
    let state = texts.get(if is_relayed {
        "friend-relayed"
    } else {
        "friend-direct"
    });
    let state = |ui: &mut Ui| ui.label(RichText::new(state).small().color(colors.muted));
    Sides::new().height(22.0).show(ui, state, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 1.0);
        ui.spacing_mut().interact_size.y = 22.0;
        texts
            .button("friend-leave", FriendCommand::Leave)
            .show_as_link(ui, commands);
        let say = ui.button(texts.get("friend-say"));
        widgets::menu(&say, texts.get("friend-say"), |ui| {
            for it in Saying::ALL {
                button(saying(texts, it), FriendCommand::Say(it)).show_in_menu(ui, commands);
            }
        });
    });
    let asked = |it| say!(texts, "friend-asked", name, request = format!("{it:?}"));
    let asks = |it| say!(texts, "friend-asks", name, request = format!("{it:?}"));
    match (game.table.request, game.table.declined) {
        (Some((asker, request)), _) if asker == game.seat => widgets::note(ui, asked(request)),
        (Some((_, request)), _) => widgets::callout(ui, colors.remark_wash, |ui| {
            widgets::announced(ui.label(RichText::new(asks(request)).size(13.0)));
            let answers = [
                texts
                    .button("friend-accept", FriendCommand::Take(Step::Accept(request)))
                    .primary(),
                texts.button(
                    "friend-decline",
                    FriendCommand::Take(Step::Decline(request)),
                ),
            ];
            widgets::button_row(ui, answers, commands);
        }),
        (None, Some((asker, request))) if asker == game.seat => widgets::note(
            ui,
            say!(
                texts,
                "friend-declined",
                name,
                request = format!("{request:?}")
            ),
        ),
        _ => {}
    }
}
