//! Connects egui to the window, and has it draw the screen that is on and the dialog over it.

mod blending;
mod modifiers;
mod screen_reader;
pub mod system_font;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Key, LayerId, Modal, Ui, UiBuilder};
use bevy_egui::{
    EguiContext, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass,
    PrimaryEguiContext,
};

use crate::base::{Focus, RunNow, Screen, ScreenPanels, UiFocus, Waker};
use crate::board::{BoardLayout, lettering, reading};
use crate::widgets::{Themed, theme};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        EguiPlugin::default(),
        blending::plugin,
        system_font::plugin,
        modifiers::plugin,
        screen_reader::plugin,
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
    .add_systems(EguiPrimaryContextPass, draw_window);
}

fn prepare_context(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    layout: Res<BoardLayout>,
) {
    let ctx = context.get_mut();
    theme::apply_theme(ctx, layout.theme());
    if ctx.zoom_factor() != layout.zoom() {
        ctx.set_zoom_factor(layout.zoom());
    }
}

fn draw_window(
    world: &mut World,
    contexts: &mut QueryState<&mut EguiContext, With<PrimaryEguiContext>>,
) {
    if let Ok(ctx) = contexts
        .single_mut(world)
        .map(|mut context| context.get_mut().clone())
    {
        let whole_window = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(ctx.viewport_rect());
        draw_panels(world, &mut Ui::new(ctx, "root".into(), whole_window));
    }
}

/// Draws every panel over the whole of `root`.
pub fn draw_panels(world: &mut World, root: &mut Ui) {
    let (ctx, focus) = (root.ctx().clone(), world.resource::<UiFocus>());
    let arrows = [
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowRight,
    ];
    let pressed_arrow = ctx.input(|input| arrows.iter().any(|&key| input.key_pressed(key)));
    if pressed_arrow && focus.shows_board() && focus.owner != Focus::Text {
        // The arrows belong to the board, and take the keyboard back from a button.
        ctx.memory_mut(|memory| {
            memory.stop_text_input();
            memory.move_focus(egui::FocusDirection::None);
        });
    }

    ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label("Gomoku"));
    world.draw(root, lettering);
    world.draw(root, reading);
    let screen = world.resource::<ScreenPanels>()[world.resource::<State<Screen>>().get()];
    screen(world, root);
    if let Some(dialog) = world.resource::<UiFocus>().dialog() {
        let id = egui::Id::new(dialog.id);
        // Below the lists that it opens. In their order, the click that opens one would raise both.
        let area = Modal::default_area(id).order(egui::Order::Middle);
        let modal = Modal::new(id).area(area).frame(theme::card(ctx.colors()));
        let shown = modal.backdrop_color(theme::VEIL).show(&ctx, |ui| {
            ctx.accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(Role::Dialog);
                node.set_modal();
            });
            ui.set_width(dialog.width);
            (dialog.draw)(world, ui);
        });
        // It is centred by its size in the frame before, so a new size needs another frame.
        let (id, size) = (egui::Id::new("dialog size"), shown.response.rect.size());
        if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, size), size)) != size {
            world.resource::<Waker>().now();
        }
    }

    world.resource_mut::<UiFocus>().owner = if egui::Popup::is_any_open(&ctx) {
        Focus::Popup
    } else if ctx.text_edit_focused() {
        Focus::Text
    } else if ctx.memory(|memory| memory.focused().is_some()) {
        Focus::Control
    } else {
        Focus::Board
    };
}
