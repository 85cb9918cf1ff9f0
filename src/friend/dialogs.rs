//! Inviting, joining, and waiting for the other side.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::{Label, RichText, Ui};
use gomoku_remote::Invitation;
use gomoku_remote::link::{Relay, Status};
use gomoku_store::StoredSettings;

use super::state::{FriendCommand, FriendLine, NetworkFlags};
use super::wording;
use crate::base::{Dialog, Navigate, Notices, Panel, RunNow, Texts};
use crate::files::InvitationPasted;
use crate::settings::{NextGame, Settings};
use crate::widgets::{self, Form, Themed, form_row};

#[derive(Resource)]
pub struct InviteDialog;

impl Dialog for InviteDialog {
    const WIDTH: f32 = 460.0;
    const PANEL: Panel = |world, ui| world.draw(ui, invite);
}

fn invite(
    InMut(ui): InMut<Ui>,
    flags: Res<NetworkFlags>,
    mut next_game: ResMut<NextGame>,
    mut settings: ResMut<Settings>,
    mut form: Form,
) {
    let texts = &form.texts;
    form.title(ui, texts.get("friend-invite"));
    ui.label(texts.terms(&next_game));
    widgets::color_choice(ui, texts, &mut next_game.color);
    let is_ready = about_you(ui, texts, &flags, &mut settings, true);
    if form.confirm(ui, "friend-invite-now", is_ready) {
        settings.told_of_network = true;
        form.send(FriendCommand::Invite);
    }
}

#[derive(Resource, Default)]
pub struct JoinDialog(pub String);

impl Dialog for JoinDialog {
    const WIDTH: f32 = 460.0;
    const PANEL: Panel = |world, ui| world.draw(ui, join);
}

/// Only a player who has been told what that shows of them joins at once.
pub(super) fn take_pasted(
    settings: Res<Settings>,
    line: Res<FriendLine>,
    mut pasted: MessageReader<InvitationPasted>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for InvitationPasted(text) in pasted.read() {
        let own = line.0.as_ref().filter(|it| it.view.game.is_some());
        if own.is_some_and(|it| {
            it.invitation.is_some() && it.invitation == Invitation::find(text).ok()
        }) {
            notices.set_remark(phrase!("friend-same-invitation"));
            continue;
        }
        match Invitation::find(text)
            .ok()
            .filter(|_| settings.told_of_network)
        {
            Some(invitation) => commands.write_message(FriendCommand::Join(invitation)),
            None => {
                commands.write_message(Navigate::open(JoinDialog(text.replace(['\n', '\r'], " "))))
            }
        };
    }
}

fn join(
    InMut(ui): InMut<Ui>,
    flags: Res<NetworkFlags>,
    mut dialog: ResMut<JoinDialog>,
    mut settings: ResMut<Settings>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut form: Form,
) {
    let texts = &form.texts;
    form.title(ui, texts.get("friend-join-title"));
    let field = ui.horizontal(|ui| {
        if ui.button(texts.get("friend-paste")).clicked() {
            let text = clipboard.as_mut().and_then(|it| it.get_text());
            dialog.0 = text.unwrap_or_default().replace(['\n', '\r'], " ");
        }
        widgets::text_field(ui, &mut dialog.0, texts.get("friend-join-hint"))
    });
    let (is_entered, invitation) = (
        widgets::is_entered(&field.inner),
        Invitation::find(&dialog.0),
    );
    if let Some(error) = invitation
        .as_ref()
        .err()
        .filter(|_| !dialog.0.trim().is_empty())
    {
        ui.label(RichText::new(wording::invitation_error(texts, *error)).color(ui.colors().alarm));
    }
    about_you(ui, texts, &flags, &mut settings, false);
    if (form.confirm(ui, "friend-join", invitation.is_ok()) || is_entered)
        && let Ok(invitation) = invitation
    {
        settings.told_of_network = true;
        form.send(FriendCommand::Join(invitation));
    }
}

/// The name, the relay, and who sees what. Returns whether the relay is one that can be used.
fn about_you(
    ui: &mut Ui,
    texts: &Texts,
    flags: &NetworkFlags,
    settings: &mut StoredSettings,
    is_host: bool,
) -> bool {
    form_row(ui, texts.get("friend-your-name"), |ui| {
        widgets::text_field(ui, &mut settings.names[0], texts.get("friend-name-hint"))
    });
    if flags.relay.is_none() {
        relay_choice(ui, texts, &mut settings.relay, is_host);
    }
    let relay = flags.relay.clone().or_else(|| settings.relay.parse().ok());
    widgets::callout(ui, ui.colors().well, |ui| {
        widgets::paragraph(ui, privacy(texts, relay.as_ref()), 13.0, ui.colors().ink)
    });
    relay.is_some()
}

pub fn privacy(texts: &Texts, relay: Option<&Relay>) -> String {
    texts.get(match relay {
        Some(Relay::None) => "friend-privacy-direct",
        _ => "friend-privacy",
    })
}

#[derive(PartialEq)]
enum RelayKind {
    Public,
    Own,
    None,
}

/// A guest takes the host's relay or none.
fn relay_choice(ui: &mut Ui, texts: &Texts, relay: &mut String, is_host: bool) {
    let kind_of = |relay: &str| match relay.parse() {
        Ok(Relay::None) => RelayKind::None,
        Ok(Relay::Own(_)) | Err(_) if is_host => RelayKind::Own,
        _ => RelayKind::Public,
    };
    let (mut kind, mut kinds) = (
        kind_of(relay),
        vec![(RelayKind::None, texts.get("relay-none"))],
    );
    match is_host {
        true => {
            _ = kinds.splice(
                ..0,
                [
                    (RelayKind::Public, texts.get("relay-public")),
                    (RelayKind::Own, texts.get("relay-own")),
                ],
            )
        }
        false => kinds.insert(0, (RelayKind::Public, texts.get("relay-hosts"))),
    }
    form_row(ui, texts.get("relay-label"), |ui| {
        widgets::segments(ui, &mut kind, kinds)
    });
    if kind != kind_of(relay) {
        *relay = match kind {
            RelayKind::Public => Relay::Public.to_string(),
            RelayKind::Own => "https://".into(),
            RelayKind::None => Relay::None.to_string(),
        };
    }
    if kind == RelayKind::Own {
        form_row(ui, String::new(), |ui| {
            widgets::text_field(ui, relay, texts.get("relay-address"))
        });
    }
    widgets::form_note(
        ui,
        texts.get(match kind {
            RelayKind::None => "relay-none-detail",
            _ => "relay-detail",
        }),
    );
}

/// Closing it gives up the invitation.
#[derive(Resource, Default)]
pub struct WaitingDialog {
    is_copied: bool,
}

impl Dialog for WaitingDialog {
    const WIDTH: f32 = 460.0;
    const PANEL: Panel = |world, ui| world.draw(ui, waiting);
}

fn waiting(
    InMut(ui): InMut<Ui>,
    line: Res<FriendLine>,
    flags: Res<NetworkFlags>,
    settings: Res<Settings>,
    mut dialog: ResMut<WaitingDialog>,
    mut form: Form,
) {
    let (texts, colors) = (&form.texts, ui.colors());
    let title = match line.status() {
        Some(Status::Inviting(..)) => "friend-waiting",
        Some(Status::Stopped(_)) => "friend-failed",
        _ => "friend-connecting",
    };
    form.title(ui, texts.get(title));
    match line.status() {
        Some(Status::Inviting(text, is_local)) => {
            ui.label(texts.get("friend-send-it"));
            widgets::callout(ui, colors.well, |ui| {
                ui.add(
                    Label::new(RichText::new(text).size(13.0))
                        .wrap()
                        .selectable(true),
                )
            });
            widgets::note(
                ui,
                texts.get(if *is_local {
                    "friend-only-here"
                } else {
                    "friend-one-use"
                }),
            );
        }
        Some(Status::Stopped(failure)) => {
            widgets::announced(ui.label(wording::failure(texts, failure)));
            return form.close_button(ui);
        }
        _ => _ = ui.label(texts.get("friend-a-moment")),
    }
    if !settings.told_of_network {
        widgets::note(ui, privacy(texts, flags.relay.as_ref()));
    }
    let Some(Status::Inviting(text, _)) = line.status() else {
        form.foot(ui, &[], "button-cancel");
        return;
    };
    if form.confirm(
        ui,
        if dialog.is_copied {
            "friend-copied"
        } else {
            "friend-copy"
        },
        true,
    ) {
        ui.ctx().copy_text(text.clone());
        dialog.is_copied = true;
    }
}
