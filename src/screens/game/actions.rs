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
use crate::screens::preferences::{SettingsDialog, show_switch};
use crate::settings::{SHOW_THREATS, Settings, WARN_OF_LOSSES};
use crate::share::ShareDialog;
use crate::study::AskOpinion;
use crate::study::sets::MakeSetDialog;
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, ActionButton};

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
    // Chinese has one word for taking back a move, and another for an edit.
    let undo = match session.mode {
        Mode::Play => "button-undo",
        _ => "button-undo-edit",
    };
    let undo = texts.button(undo, GameCommand::Undo).key(shortcuts::UNDO);
    let redo = texts
        .button("button-redo", GameCommand::Redo)
        .key(shortcuts::REDO);
    let third = match session.mode {
        Mode::Play => texts
            .button("button-hint", AskHint)
            .key(shortcuts::HINT)
            .enabled(session.can_be_hinted()),
        _ => texts
            .button("button-save", SaveCommand::Save)
            .key(shortcuts::SAVE),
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
            let first = match session.mode {
                Mode::Play => for_playing(&texts, &session, &shown.position, &tools),
                _ => for_editing(&texts, &session, &file, &tools),
            };
            let mut group = |ui: &mut Ui, items: Vec<ActionButton>| {
                for item in items {
                    item.show_in_menu(ui, &mut commands);
                }
            };
            group(ui, first);
            ui.separator();
            show_switch(ui, &texts, &mut settings, SHOW_THREATS);
            show_switch(ui, &texts, &mut settings, WARN_OF_LOSSES);
            ui.separator();
            group(ui, for_files(&texts, &session, &file));
            ui.separator();
            group(
                ui,
                vec![
                    texts.button("settings-title", Navigate::open(SettingsDialog)),
                    texts
                        .button("help-title", Navigate::open(HelpDialog))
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
    let act = |label, action| texts.button(label, GameCommand::Act(action));
    let is_under_way = session.is_live() && session.has_person() && game.result().is_none();
    let to_act = game.seat_to_act().filter(|&seat| session.is_by_hand(seat));
    let mut items = vec![act("button-resign", Action::Resign).enabled(is_under_way)];
    if session.is_live() && to_act.is_some_and(|seat| game.check(seat, Action::Pass).is_ok()) {
        items.push(act("more-pass", Action::Pass));
    }
    items.push(
        act("more-draw", Action::OfferDraw).enabled(is_under_way && game.draw_offer().is_none()),
    );
    if session.friend().is_some() && is_under_way {
        items.push(texts.button("button-pause", GameCommand::Pause(true)));
    }
    if session.has_program() && !session.standing_in {
        items.push(texts.button("more-stand-in", GameCommand::StandIn(true)));
    }
    let players = Navigate::open(PlayersDialog::new(session, position.to_move()));
    items.push(
        texts
            .button("more-players", players)
            .enabled(position.outcome().is_none() && !(is_under_way && session.friend().is_some())),
    );
    items.extend(tools.iter().rev().map(|&tool| {
        texts
            .button(tool.name, UseTool(Some(tool)))
            .key(tool.shortcut)
    }));
    items.push(
        texts
            .button("more-edit", UseTool(None))
            .key(shortcuts::EDIT),
    );
    items.push(texts.button("more-set-up", GameCommand::BeginSetUp));
    items
}

fn for_editing(
    texts: &Texts,
    session: &Session,
    file: &RecordFile,
    tools: &Tools,
) -> Vec<ActionButton> {
    let edit = |label, edit| texts.button(label, GameCommand::Edit(edit));
    let mut items = vec![
        edit("more-pass", Edit::Try(Move::Pass)),
        edit("more-rotate", Edit::Transform(Symmetry::RotateRight)),
        edit("more-mirror", Edit::Transform(Symmetry::MirrorLeftRight)),
        edit("more-flip", Edit::Transform(Symmetry::MirrorTopBottom)),
        texts.button(
            "more-details",
            Navigate::open(DetailsDialog::new(session.game.record())),
        ),
        texts.button("more-set-up", GameCommand::BeginSetUp),
    ];
    items.extend(tools.extras().iter().map(|&tool| {
        texts
            .button(tool.name, UseTool(Some(tool)))
            .key(tool.shortcut)
    }));
    let problem = MakeSetDialog::of_position(session.game.viewed().into_owned());
    items.push(texts.button("more-add-problem", Navigate::open(problem)));
    items.push(texts.button("more-opinion", AskOpinion::Any));
    items.extend(
        ReopenDialog::new(file).map(|reopen| texts.button("more-reopen", Navigate::open(reopen))),
    );
    items
}

fn for_files(texts: &Texts, session: &Session, file: &RecordFile) -> Vec<ActionButton> {
    vec![
        texts
            .button("file-open", Navigate::open(OpenDialog::new(file)))
            .key(shortcuts::OPEN),
        texts
            .button("file-save-as", SaveCommand::Ask)
            .key(shortcuts::SAVE_AS),
        texts.button("share-more", Navigate::open(ShareDialog::of_game(session))),
        texts
            .button("file-paste", OpenCommand::Paste)
            .key(shortcuts::PASTE),
        texts.button("library-title", LibraryCommand::Show),
    ]
}
