//! The buttons at the foot of the panel, the menu behind More, and the tools for editing.

use bevy_egui::egui::{Button, Popup, RichText, Ui, vec2};
use gomoku_core::game::Action;
use gomoku_core::record::{NodeId, Symmetry};
use gomoku_core::{Color, Move, Position};

use crate::coach::{CoachCommand, Tool};
use crate::files::FileCommand;
use crate::game::{Edit, GameCommand, Mode};
use crate::settings::Settings;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{self, Offer, offer};
use crate::ui::{Dialog, Intents, View};

pub fn main_row(ui: &mut Ui, view: &View, settings: &mut Settings, intents: &mut Intents) {
    let (texts, session) = (view.texts, view.session);
    let undo = offer(texts.get("button-undo"), GameCommand::Undo).key("Ctrl+Z");
    let redo = offer(texts.get("button-redo"), GameCommand::Redo).key("Ctrl+Y");
    let third = if session.mode == Mode::Play {
        offer(texts.get("button-hint"), CoachCommand::Hint)
            .key("H")
            .enabled(session.can_be_hinted())
    } else {
        offer(texts.get("button-save"), FileCommand::Save).key("Ctrl+S")
    };
    let size = vec2(widgets::share(ui, 4), CONTROL_HEIGHT);
    ui.horizontal(|ui| {
        undo.enabled(session.can_undo()).show(ui, size, intents);
        redo.enabled(session.can_redo()).show(ui, size, intents);
        third.show(ui, size, intents);
        let more = ui.add_sized(size, Button::new(texts.get("button-more")));
        Popup::menu(&more).show(|ui| more_menu(ui, view, settings, intents));
    });
}

/// Whether a person is in a game that has not ended.
fn is_under_way(view: &View) -> bool {
    view.session.is_live() && view.session.has_person() && view.verdict.result.is_none()
}

fn more_menu(ui: &mut Ui, view: &View, settings: &mut Settings, intents: &mut Intents) {
    let (texts, session) = (view.texts, view.session);
    let groups = [
        match session.mode {
            Mode::Play => for_playing(view),
            _ => for_editing(view),
        },
        vec![
            offer(texts.get("file-open"), Dialog::open(session)).key("Ctrl+O"),
            offer(texts.get("file-save-as"), Dialog::save(session, None)).key("Ctrl+Shift+S"),
            offer(texts.get("file-copy"), FileCommand::Copy).key("Ctrl+C"),
            offer(texts.get("file-paste"), FileCommand::Paste).key("Ctrl+V"),
            offer(texts.get("library-title"), FileCommand::ShowLibrary),
        ],
        vec![
            offer(texts.get("settings-title"), Dialog::Settings),
            offer(texts.get("help-title"), Dialog::Help).key("F1"),
        ],
    ];
    ui.set_width(264.0);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.interact_size.y) = (0.0, 24.0);
    spacing.button_padding = vec2(8.0, 2.0);
    for (index, group) in groups.into_iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        if index == 1 {
            widgets::switch(
                ui,
                &mut settings.show_threats,
                texts.get("settings-threats"),
                "T",
            );
            widgets::switch(
                ui,
                &mut settings.warn_of_losses,
                texts.get("settings-warn"),
                "W",
            );
            ui.separator();
        }
        for item in group {
            item.show_in_menu(ui, intents);
        }
    }
}

fn for_playing(view: &View) -> Vec<Offer> {
    let (texts, session, game) = (view.texts, view.session, &view.session.game);
    let to_act = game.seat_to_act().filter(|&seat| session.is_by_hand(seat));
    let can_pass = to_act.is_some_and(|seat| game.check(seat, Action::Pass).is_ok());
    let resign = offer(texts.get("button-resign"), GameCommand::Act(Action::Resign));
    let mut offers = vec![resign.enabled(is_under_way(view))];
    if can_pass && session.is_live() {
        offers.push(offer(
            texts.get("more-pass"),
            GameCommand::Act(Action::Pass),
        ));
    }
    let draw = offer(texts.get("more-draw"), GameCommand::Act(Action::OfferDraw));
    offers.push(draw.enabled(is_under_way(view) && game.draw_offer().is_none()));
    if session.has_program() && !session.standing_in {
        offers.push(offer(
            texts.get("more-stand-in"),
            GameCommand::StandIn(true),
        ));
    }
    let players = offer(texts.get("more-players"), Dialog::players(session));
    offers.extend([
        players.enabled(view.shown.position.outcome().is_none()),
        offer(texts.get("tab-review"), CoachCommand::Use(Tool::Review)).key("R"),
        offer(texts.get("tab-analyse"), CoachCommand::Use(Tool::Analyse)).key("A"),
        offer(texts.get("more-edit"), CoachCommand::Use(Tool::Edit)).key("E"),
        offer(texts.get("more-set-up"), GameCommand::BeginSetUp),
    ]);
    offers
}

fn for_editing(view: &View) -> Vec<Offer> {
    let (texts, record) = (view.texts, view.session.game.record());
    let edit = |key, edit| offer(texts.get(key), GameCommand::Edit(edit));
    let details = Dialog::Details(record.info.clone(), record.rule());
    vec![
        edit("more-pass", Edit::Try(Move::Pass)),
        edit("more-rotate", Edit::Transform(Symmetry::RotateRight)),
        edit("more-mirror", Edit::Transform(Symmetry::MirrorLeftRight)),
        edit("more-flip", Edit::Transform(Symmetry::MirrorTopBottom)),
        offer(texts.get("more-details"), details),
        offer(texts.get("more-set-up"), GameCommand::BeginSetUp),
    ]
}

pub fn study_tools(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let (texts, labelling) = (
        view.texts,
        view.session.mode == Mode::Study { labelling: true },
    );
    let label = offer(texts.get("tool-label"), GameCommand::Labelling(!labelling));
    let promote = offer(texts.get("tool-promote"), GameCommand::Edit(Edit::Promote));
    let delete = offer(texts.get("tool-delete"), GameCommand::Edit(Edit::Delete));
    let tools = [
        label.selected(labelling),
        promote.enabled(!view.shown.is_on_main_line),
        delete.enabled(view.session.game.cursor() != NodeId::ROOT),
    ];
    widgets::button_row(ui, tools, intents);
    let hint = if labelling {
        "tool-hint-label"
    } else {
        "tool-hint-move"
    };
    widgets::note(ui, texts.get(hint));
}

pub fn set_up_tools(
    ui: &mut Ui,
    view: &View,
    position: &Position,
    brush: Option<Color>,
    intents: &mut Intents,
) {
    let texts = view.texts;
    ui.label(RichText::new(texts.get("setup-title")).heading());
    ui.label(texts.get("setup-hint"));
    ui.add_space(6.0);
    let brushes = [Some(Color::Black), Some(Color::White), None].map(|choice| {
        let name = choice.map_or_else(|| texts.get("setup-erase"), |color| texts.color(color));
        offer(name, GameCommand::Brush(choice)).selected(choice == brush)
    });
    widgets::button_row(ui, brushes, intents);
    let clear = offer(texts.get("setup-clear"), GameCommand::ClearBoard);
    widgets::button_row(ui, [clear], intents);
    ui.add_space(12.0);
    let movers = Color::BOTH.map(|color| {
        let label = say!(texts, "status-to-move", color = texts.color(color));
        offer(label, GameCommand::SetToMove(color)).selected(color == position.to_move())
    });
    widgets::button_row(ui, movers, intents);
    ui.add_space(12.0);
    let endings = [
        offer(texts.get("button-done"), GameCommand::FinishSetUp).primary(),
        offer(texts.get("button-cancel"), GameCommand::CancelSetUp),
    ];
    widgets::button_row(ui, endings, intents);
    widgets::notices(ui, view, intents);
}
