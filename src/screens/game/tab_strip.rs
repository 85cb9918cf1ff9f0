//! The tabs above the board, while more than one record is open.

use bevy::prelude::*;
use bevy_egui::egui::scroll_area::ScrollBarVisibility;
use bevy_egui::egui::{self, Button, Frame, Margin, ScrollArea, Ui, WidgetInfo, WidgetType, vec2};

use crate::base::{RunNow, Texts, shortcuts};
use crate::board::TABS_HEIGHT;
use crate::files::{RecordFile, WaitingFiles};
use crate::game::{GameCommand, Session, Tabs};
use crate::widgets::{self, Themed};

const WIDTHS: [f32; 2] = [40.0, 190.0];
const HEIGHT: f32 = 26.0;
const GAP: f32 = 7.0;

pub fn draw(world: &mut World, root: &mut Ui) {
    if !world.resource::<Tabs>().waiting().is_empty() {
        let frame = Frame::new()
            .fill(root.colors().paper)
            .inner_margin(Margin::symmetric(8, 5));
        let strip = egui::Panel::top("tabs")
            .exact_size(TABS_HEIGHT)
            .frame(frame);
        strip
            .resizable(false)
            .show(root, |ui| world.draw(ui, strip_of_tabs));
    }
}

pub fn next(session: Res<Session>, tabs: Res<Tabs>, mut game: MessageWriter<GameCommand>) {
    let ids = tabs.waiting().iter().map(|tab| tab.session.tab());
    game.write_batch(
        ids.min_by_key(|&id| (id < session.tab(), id))
            .map(GameCommand::Switch),
    );
}

pub fn close(session: Res<Session>, mut game: MessageWriter<GameCommand>) {
    game.write(GameCommand::Close(session.tab()));
}

fn strip_of_tabs(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    file: Res<RecordFile>,
    tabs: Res<Tabs>,
    files: Res<WaitingFiles>,
    texts: Res<Texts>,
    mut scrolled_to: Local<(u64, f32)>,
    mut commands: Commands,
) {
    let waiting = tabs.waiting().iter().map(|tab| &tab.session);
    let waiting = waiting.filter_map(|it| Some((it, files.get(&it.tab())?)));
    let mut all = Vec::from_iter(waiting.chain([(&*session, &*file)]));
    all.sort_by_key(|(session, _)| session.tab());
    let width =
        (ui.available_width() / all.len() as f32 - HEIGHT - GAP).clamp(WIDTHS[0], WIDTHS[1]);
    let now = (session.serial(), ui.available_width());
    let is_new = std::mem::replace(&mut *scrolled_to, now) != now;
    ui.style_mut().always_scroll_the_only_direction = true;
    let spacing = ui.spacing_mut();
    (
        spacing.item_spacing.x,
        spacing.interact_size.y,
        spacing.button_padding,
    ) = (0.0, HEIGHT, vec2(6.0, 2.0));
    let tabs = |ui: &mut Ui| {
        for (open, file) in all {
            let (id, name) = (open.tab(), file.name(open, &texts));
            let (is_current, mark) = (
                id == session.tab(),
                if file.has_unsaved_edits(open) {
                    "● "
                } else {
                    ""
                },
            );
            let tab = widgets::choice_button(ui, &format!("{mark}{name}"), is_current).truncate();
            let tab = widgets::mark_focus(ui.add_sized([width, HEIGHT], tab)).on_hover_text(&name);
            let close = widgets::mark_focus(ui.add_sized(
                [HEIGHT, HEIGHT],
                Button::new("×").frame_when_inactive(false),
            ));
            let words = say!(texts, "tab-close", name);
            close.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &words));
            if is_current && is_new {
                ui.scroll_to_rect(tab.rect.union(close.rect), None);
            }
            if tab.clicked() {
                commands.write_message(GameCommand::Switch(id));
            } else if is_current && close.clicked() {
                commands.write_message(GameCommand::Close(id));
            } else if close.clicked() {
                commands.write_message(GameCommand::CloseOther(id));
            }
            close.on_hover_text(if is_current {
                format!("{words} ({})", shortcuts::CLOSE_TAB.label())
            } else {
                words
            });
            ui.add_space(GAP - 1.0);
        }
    };
    ScrollArea::horizontal()
        .scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden)
        .show(ui, |ui| ui.horizontal(tabs));
}
