//! The panels. Each reads a [`View`] and answers with intents; none holds a rule of the game.

mod blending;
mod coach;
mod dialogs;
mod fonts;
mod lettering;
mod menu;
mod modifiers;
mod side;
mod theme;
mod widgets;
mod words;

use std::time::Duration;

use bevy::asset::AssetEventSystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key, LayerId, Ui, UiBuilder};
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass,
    PrimaryEguiContext,
};
use gomoku_core::Point;
use gomoku_core::game::Clocks;

pub use dialogs::Dialog;
pub use fonts::EMBEDDED_FONTS;
pub use theme::dress;

use crate::ai::Thinking;
use crate::board::{BoardLayout, Shown};
use crate::coach::{Coaching, Progress, Sketch};
use crate::files::{Errands, Shelf};
use crate::game::{GameClocks, Session, Verdict};
use crate::input::Aim;
use crate::settings::Settings;
use crate::shell::{Dispatch, Focus, Intent, Notices, Screen, Shell};
use crate::text::Texts;
use crate::wake::Waker;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        EguiPlugin::default(),
        blending::plugin,
        fonts::plugin,
        modifiers::plugin,
    ))
    // Else a letter that is new to egui's texture would be missing until the next frame.
    .configure_sets(
        PostUpdate,
        AssetEventSystems.after(EguiPostUpdateSet::PostProcessOutput),
    )
    .add_systems(
        PreUpdate,
        prepare_context
            .after(EguiPreUpdateSet::InitContexts)
            .before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(EguiPrimaryContextPass, draw_panels);
}

/// All that the panels may read.
#[derive(Clone, Copy)]
struct View<'a> {
    texts: &'a Texts,
    session: &'a Session,
    shown: &'a Shown,
    verdict: &'a Verdict,
    clocks: &'a Clocks,
    notices: &'a Notices,
    shelf: &'a Shelf,
    coaching: &'a Coaching,
    sketch: &'a Sketch,
    progress: &'a Progress,
    layout: &'a BoardLayout,
    /// How long the computer has been thinking.
    thinking_for: Option<Duration>,
    /// Whether a file is being read or written.
    is_busy: bool,
    aim: Option<Point>,
    /// The point that waits for a second click.
    unconfirmed: Option<Point>,
}

/// What the player asked for while the panels were drawn.
#[derive(Debug, Default)]
struct Intents(Vec<Intent>);

impl Intents {
    fn push(&mut self, intent: impl Into<Intent>) {
        self.0.push(intent.into());
    }
}

/// Draws every panel. Forms edit the settings, the menu's choices and their own fields in place.
fn show(root: &mut Ui, view: &View, shell: &mut Shell, settings: &mut Settings) -> Intents {
    let mut intents = Intents::default();
    let ctx = root.ctx().clone();
    let arrows = [
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowRight,
    ];
    let pressed_arrow = ctx.input(|input| arrows.iter().any(|&key| input.key_pressed(key)));
    if pressed_arrow && shell.shows_board() && shell.focus != Focus::Text {
        // The arrows belong to the board, and take the keyboard back from a button.
        ctx.memory_mut(|memory| {
            memory.stop_text_input();
            memory.move_focus(egui::FocusDirection::None);
        });
    }

    lettering::draw(root, view, settings);
    // A dialog shows the notices itself.
    let no_notices = Notices::default();
    let behind = &View {
        notices: shell.dialog.as_ref().map_or(view.notices, |_| &no_notices),
        ..*view
    };
    match shell.screen {
        Screen::Menu if shell.dialog.is_some() => {}
        Screen::Menu => menu::show(root, behind, &mut shell.choices, settings, &mut intents),
        Screen::Game | Screen::Practice => side::show(root, behind, settings, &mut intents),
    }
    if let Some(dialog) = &mut shell.dialog {
        dialogs::show(&ctx, dialog, view, settings, &mut intents);
    }

    shell.focus = if egui::Popup::is_any_open(&ctx) {
        Focus::Popup
    } else if ctx.text_edit_focused() {
        Focus::Text
    } else if ctx.memory(|memory| memory.focused().is_some()) {
        Focus::Control
    } else {
        Focus::Board
    };
    intents
}

fn prepare_context(
    mut context: Single<&mut bevy_egui::EguiContext, With<PrimaryEguiContext>>,
    layout: Res<BoardLayout>,
) {
    let ctx = context.get_mut();
    dress(ctx, layout.theme());
    if ctx.zoom_factor() != layout.zoom() {
        ctx.set_zoom_factor(layout.zoom());
    }
}

fn draw_panels(mut contexts: EguiContexts, mut panels: Panels) {
    if let Ok(ctx) = contexts.ctx_mut() {
        let whole_window = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(ctx.viewport_rect());
        panels.draw(&mut Ui::new(ctx.clone(), "root".into(), whole_window));
    }
}

/// Connects the panels to the rest of the app.
#[derive(SystemParam)]
pub struct Panels<'w> {
    session: Res<'w, Session>,
    shown: Res<'w, Shown>,
    verdict: Res<'w, Verdict>,
    clocks: Res<'w, GameClocks>,
    layout: Res<'w, BoardLayout>,
    aim: Res<'w, Aim>,
    thinking: Res<'w, Thinking>,
    shelf: Res<'w, Shelf>,
    coaching: Res<'w, Coaching>,
    sketch: Res<'w, Sketch>,
    progress: Res<'w, Progress>,
    errands: Res<'w, Errands>,
    time: Res<'w, Time<Real>>,
    waker: Res<'w, Waker>,
    dispatch: Dispatch<'w>,
}

impl Panels<'_> {
    /// Draws them over the whole of `root`, and sends on what the player asked for.
    pub fn draw(&mut self, root: &mut Ui) {
        let (dispatch, now) = (&mut self.dispatch, self.time.elapsed());
        let shell = &mut *dispatch.shell;
        let view = View {
            texts: &dispatch.texts,
            session: &self.session,
            shown: &self.shown,
            verdict: &self.verdict,
            clocks: &self.clocks,
            notices: &dispatch.notices,
            shelf: &self.shelf,
            coaching: &self.coaching,
            sketch: &self.sketch,
            progress: &self.progress,
            layout: &self.layout,
            thinking_for: self.thinking.since().map(|since| now - since),
            is_busy: self.errands.is_busy(),
            aim: self.aim.point(&self.layout).filter(|_| shell.shows_board()),
            unconfirmed: self.aim.unconfirmed(&self.session),
        };
        let looks = |settings: &Settings| {
            (
                settings.theme,
                settings.ui_scale,
                settings.full_screen,
                settings.show_threats,
            )
        };
        let before = (looks(&dispatch.settings), shell.choices.size);
        let intents = show(root, &view, shell, &mut dispatch.settings);
        // The panels are drawn last, so what they change on the board needs another frame.
        if before != (looks(&dispatch.settings), shell.choices.size) {
            self.waker.now();
        }
        intents
            .0
            .into_iter()
            .for_each(|intent| dispatch.send(intent));
    }
}
