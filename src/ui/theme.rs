//! Colours, sizes and spacing of the panels.

use bevy_egui::egui::style::{ScrollAnimation, ScrollStyle, WidgetVisuals};
use bevy_egui::egui::{
    self, Color32, FontFamily, FontId, Frame, Margin, Shadow, Stroke, Style, TextStyle, Theme, vec2,
};

use super::fonts;

/// The window behind the board.
pub const BACKDROP: bevy::color::Color = bevy::color::Color::srgb_u8(234, 227, 216);
pub const PAPER: Color32 = Color32::from_rgb(252, 250, 246);
pub const INK: Color32 = Color32::from_rgb(43, 37, 31);
pub const MUTED: Color32 = Color32::from_rgb(108, 98, 86);
pub const HAIRLINE: Color32 = Color32::from_rgb(220, 211, 198);
pub const WELL: Color32 = Color32::from_rgb(245, 241, 233);
pub const ACCENT: Color32 = Color32::from_rgb(21, 101, 112);
pub const ACCENT_WASH: Color32 = Color32::from_rgb(222, 238, 238);
pub const ALARM: Color32 = Color32::from_rgb(160, 36, 26);
pub const ALARM_WASH: Color32 = Color32::from_rgb(253, 233, 227);
pub const REMARK_WASH: Color32 = Color32::from_rgb(255, 243, 205);
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(16, 12, 8, 120);
const BUTTON: Color32 = Color32::from_rgb(238, 232, 221);
const BUTTON_HOVERED: Color32 = Color32::from_rgb(228, 219, 204);

pub const CORNER: u8 = 6;
pub const CONTROL_HEIGHT: f32 = 30.0;

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(fonts::BOLD.into()))
}

/// The frame of the menu and of dialogs.
pub fn card() -> Frame {
    let frame = Frame::new().fill(PAPER).corner_radius(12);
    frame.inner_margin(22).shadow(shadow(28))
}

/// A tinted box inside a panel.
pub fn inset(fill: Color32) -> Frame {
    let frame = Frame::new().fill(fill).corner_radius(CORNER);
    frame.inner_margin(Margin::symmetric(10, 7))
}

fn shadow(blur: u8) -> Shadow {
    Shadow {
        offset: [0, 4],
        blur,
        spread: 0,
        color: Color32::from_black_alpha(56),
    }
}

/// Gives a context the game's fonts and style, from its next pass.
pub fn dress(ctx: &egui::Context) {
    ctx.set_fonts(fonts::definitions());
    ctx.set_theme(Theme::Light);
    ctx.style_mut_of(Theme::Light, style);
    // The window's size sets the zoom.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn style(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
        (TextStyle::Heading, bold(19.0)),
    ]
    .into();
    // Whatever moves keeps the window awake.
    style.animation_time = 0.0;
    style.scroll_animation = ScrollAnimation::none();
    style.visuals.text_cursor.blink = false;
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(8.0, 5.0);
    spacing.interact_size = vec2(44.0, CONTROL_HEIGHT);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;
    spacing.scroll = ScrollStyle::solid();
    spacing.tooltip_width = 300.0;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (PAPER, PAPER);
    visuals.window_stroke = Stroke::new(1.0, HAIRLINE);
    visuals.popup_shadow = shadow(14);
    visuals.menu_corner_radius = 8.into();
    visuals.weak_text_color = Some(MUTED);
    visuals.extreme_bg_color = WELL;
    visuals.text_edit_bg_color = Some(Color32::WHITE);
    visuals.selection.bg_fill = Color32::from_rgb(196, 225, 226);
    visuals.selection.stroke = Stroke::new(1.0, Color32::from_rgb(10, 70, 79));
    let look = |fill, edge| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: edge,
        corner_radius: CORNER.into(),
        fg_stroke: Stroke::new(1.5, INK),
        expansion: 0.0,
    };
    let widgets = &mut visuals.widgets;
    widgets.noninteractive = look(PAPER, Stroke::new(1.0, HAIRLINE));
    widgets.inactive = look(BUTTON, Stroke::new(1.0, HAIRLINE));
    widgets.hovered = look(BUTTON_HOVERED, Stroke::new(1.0, MUTED));
    widgets.open = widgets.hovered;
    // This is also the look of the control that has the keyboard.
    widgets.active = look(BUTTON_HOVERED, Stroke::new(2.0, INK));
}
