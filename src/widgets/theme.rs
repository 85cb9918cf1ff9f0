//! Colours, sizes and spacing of the panels.

use bevy_egui::egui::style::{ScrollAnimation, ScrollStyle, WidgetVisuals};
use bevy_egui::egui::{
    self, Color32, FontFamily, FontId, Frame, Margin, RichText, Shadow, Stroke, Style, TextStyle,
    vec2,
};
use gomoku_store::Theme;

use super::fonts;
use crate::base::Palette;

pub const VEIL: Color32 = Color32::from_rgba_premultiplied(10, 8, 5, 80);
/// The two sides' chances in a bar or a graph, which look the same in every theme.
pub const BLACK_SHARE: Color32 = Color32::from_gray(52);
pub const WHITE_SHARE: Color32 = Color32::from_gray(250);
pub const EVEN_LINE: Color32 = Color32::from_gray(150);
pub const GRAPH_CURSOR: Color32 = Color32::from_rgb(40, 150, 220);
pub const GRAPH_FAULT: Color32 = Color32::from_rgb(225, 60, 40);

pub const CORNER: u8 = 6;
pub const CONTROL_HEIGHT: f32 = 30.0;

/// The colours that a context was given.
pub trait Themed {
    fn colors(&self) -> &'static Palette;
}

impl Themed for egui::Context {
    fn colors(&self) -> &'static Palette {
        let theme = self.data(|data| data.get_temp::<Theme>(egui::Id::NULL));
        Palette::of(theme.unwrap_or_default())
    }
}

impl Themed for egui::Ui {
    fn colors(&self) -> &'static Palette {
        Themed::colors(self.ctx())
    }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(fonts::BOLD.into()))
}

pub fn bold_text(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold(size))
}

/// The frame of the menu and of dialogs.
pub fn card(colors: &Palette) -> Frame {
    let frame = Frame::new()
        .fill(colors.paper)
        .stroke((1.0, colors.hairline))
        .corner_radius(12);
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

/// Gives a context the game's fonts and a theme's style, from its next pass.
pub fn apply_theme(ctx: &egui::Context, theme: Theme) {
    let applied = ctx.data(|data| data.get_temp::<Theme>(egui::Id::NULL));
    if applied.is_none() {
        ctx.set_fonts(fonts::definitions());
        // The window's size and the settings set the zoom.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
    }
    if applied != Some(theme) {
        let base = egui::Theme::from_dark_mode(matches!(theme, Theme::Dark | Theme::Contrast));
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, theme));
        ctx.set_theme(base);
        ctx.style_mut_of(base, |look| style(look, Palette::of(theme)));
    }
}

fn style(style: &mut Style, colors: &Palette) {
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
    spacing.scroll = ScrollStyle {
        bar_width: 4.0,
        // In a button's colour the handle is lost against its track.
        foreground_color: true,
        ..ScrollStyle::solid()
    };
    spacing.tooltip_width = 300.0;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (colors.paper, colors.paper);
    visuals.window_stroke = Stroke::new(1.0, colors.hairline);
    visuals.popup_shadow = shadow(14);
    visuals.menu_corner_radius = 8.into();
    visuals.disabled_alpha = 0.45;
    visuals.weak_text_color = Some(colors.muted);
    visuals.extreme_bg_color = colors.well;
    visuals.text_edit_bg_color = Some(colors.field);
    visuals.selection.bg_fill = colors.selection;
    visuals.selection.stroke = Stroke::new(1.0, colors.ink);
    let look = |fill, edge| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: edge,
        corner_radius: CORNER.into(),
        fg_stroke: Stroke::new(1.5, colors.ink),
        expansion: 0.0,
    };
    let widgets = &mut visuals.widgets;
    widgets.noninteractive = look(colors.paper, Stroke::new(1.0, colors.hairline));
    widgets.inactive = look(colors.button, Stroke::new(1.0, colors.hairline));
    widgets.hovered = look(colors.button_hovered, Stroke::new(1.0, colors.muted));
    widgets.open = widgets.hovered;
    // This is also the look of the control that has the keyboard.
    widgets.active = look(colors.button_hovered, Stroke::new(2.0, colors.ink));
}
