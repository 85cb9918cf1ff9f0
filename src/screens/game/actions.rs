//! The buttons at the foot of the panel, and the menu behind More.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui, vec2};
use gomoku_rules::game::Action;
use gomoku_rules::record::Symmetry;
use gomoku_rules::{Move, Position};

use super::dialogs::{DetailsDialog, PlayersDialog};
use crate::base::{Navigate, Texts, shortcuts};
use crate::board::Shown;
use crate::coach::AskHint;
use crate::coach::tool::{Tools, UseTool};
use crate::files::{
    LibraryCommand, OpenCommand, OpenDialog, RecordFile, ReopenDialog, SaveCommand,
};
use crate::game::{Edit, GameCommand, Mode, Session};
use crate::screens::HelpDialog;
use crate::screens::preferences::SettingsDialog;
use crate::settings::Settings;
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, ActionButton, button};

pub fn main_row(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    file: Res<RecordFile>,
    tools: Res<Tools>,
    texts: Res<Texts>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let undo = button(texts.get("button-undo"), GameCommand::Undo).key(shortcuts::UNDO);
    let redo = button(texts.get("button-redo"), GameCommand::Redo).key(shortcuts::REDO);
    let third = match session.mode {
        Mode::Play => button(texts.get("button-hint"), AskHint)
            .key(shortcuts::HINT)
            .enabled(session.can_be_hinted()),
        _ => button(texts.get("button-save"), SaveCommand::Save).key(shortcuts::SAVE),
    };
    let size = vec2(widgets::share(ui, 4), CONTROL_HEIGHT);
    ui.horizontal(|ui| {
        for button in [
            undo.enabled(session.can_undo()),
            redo.enabled(session.can_redo()),
            third,
        ] {
            button.show(ui, size, &mut commands);
        }
        let more = ui.add_sized(size, Button::new(texts.get("button-more")));
        widgets::menu(&more, texts.get("button-more"), |ui| {
            ui.set_width(264.0);
            let spacing = ui.spacing_mut();
            (spacing.item_spacing.y, spacing.interact_size.y) = (0.0, 24.0);
            spacing.button_padding = vec2(8.0, 2.0);
            let mut group = |ui: &mut Ui, items: Vec<ActionButton>| {
                items
                    .into_iter()
                    .for_each(|item| item.show_in_menu(ui, &mut commands));
            };
            group(
                ui,
                match session.mode {
                    Mode::Play => for_playing(&texts, &session, &shown.position, &tools),
                    _ => for_editing(&texts, &session, &file),
                },
            );
            ui.separator();
            widgets::switch(
                ui,
                &mut settings.show_threats,
                texts.get("settings-threats"),
                Some(shortcuts::THREATS),
            );
            widgets::switch(
                ui,
                &mut settings.warn_of_losses,
                texts.get("settings-warn"),
                Some(shortcuts::WARNINGS),
            );
            ui.separator();
            group(ui, for_files(&texts, &file));
            ui.separator();
            group(
                ui,
                vec![
                    button(texts.get("settings-title"), Navigate::open(SettingsDialog)),
                    button(texts.get("help-title"), Navigate::open(HelpDialog))
                        .key(shortcuts::HELP),
                ],
            );
        });
    });
}

fn for_playing(
    texts: &Texts,
    session: &Session,
    position: &Position,
    tools: &Tools,
) -> Vec<ActionButton> {
    let game = &session.game;
    let act = |label, action| button(texts.get(label), GameCommand::Act(action));
    let is_under_way = session.is_live() && session.has_person() && game.result().is_none();
    let to_act = game.seat_to_act().filter(|&seat| session.is_by_hand(seat));
    let mut items = vec![act("button-resign", Action::Resign).enabled(is_under_way)];
    if session.is_live() && to_act.is_some_and(|seat| game.check(seat, Action::Pass).is_ok()) {
        items.push(act("more-pass", Action::Pass));
    }
    items.push(
        act("more-draw", Action::OfferDraw).enabled(is_under_way && game.draw_offer().is_none()),
    );
    if session.has_program() && !session.standing_in {
        items.push(button(
            texts.get("more-stand-in"),
            GameCommand::StandIn(true),
        ));
    }
    let players = Navigate::open(PlayersDialog::new(session, position.to_move()));
    items.push(button(texts.get("more-players"), players).enabled(position.outcome().is_none()));
    items.extend(
        tools
            .iter()
            .rev()
            .map(|&tool| button(texts.get(tool.name), UseTool(Some(tool))).key(tool.shortcut)),
    );
    items.push(button(texts.get("more-edit"), UseTool(None)).key(shortcuts::EDIT));
    items.push(button(texts.get("more-set-up"), GameCommand::BeginSetUp));
    items
}

fn for_editing(texts: &Texts, session: &Session, file: &RecordFile) -> Vec<ActionButton> {
    let edit = |label, edit| button(texts.get(label), GameCommand::Edit(edit));
    let mut items = vec![
        edit("more-pass", Edit::Try(Move::Pass)),
        edit("more-rotate", Edit::Transform(Symmetry::RotateRight)),
        edit("more-mirror", Edit::Transform(Symmetry::MirrorLeftRight)),
        edit("more-flip", Edit::Transform(Symmetry::MirrorTopBottom)),
        button(
            texts.get("more-details"),
            Navigate::open(DetailsDialog::new(session.game.record())),
        ),
        button(texts.get("more-set-up"), GameCommand::BeginSetUp),
    ];
    items.extend(
        ReopenDialog::new(file)
            .map(|reopen| button(texts.get("more-reopen"), Navigate::open(reopen))),
    );
    items
}

fn for_files(texts: &Texts, file: &RecordFile) -> Vec<ActionButton> {
    vec![
        button(
            texts.get("file-open"),
            Navigate::open(OpenDialog::new(file)),
        )
        .key(shortcuts::OPEN),
        button(texts.get("file-save-as"), SaveCommand::Ask).key(shortcuts::SAVE_AS),
        button(texts.get("file-copy"), SaveCommand::Copy).key(shortcuts::COPY),
        button(texts.get("file-paste"), OpenCommand::Paste).key(shortcuts::PASTE),
        button(texts.get("library-title"), LibraryCommand::Show),
    ]
}
