//! The look of the panels, and the controls that they share.

mod arrows;
mod buttons;
mod chances;
mod controls;
mod fonts;
mod form;
mod portrait;
mod rating_graph;
mod rows;
mod sentence;
mod spoken;
mod stars;
pub mod theme;
mod two_lines;
mod wrapping;

pub use arrows::walk_row;
pub use buttons::{
    ActionButton, button, button_row, choice_button, mark_focus, primary_button, share, tile_row,
};
pub use chances::chances_bar;
pub use controls::{
    callout, color_choice, drop_down, fit_or_scroll, form_note, form_row, note, number, or_none,
    paint_stone, progress_bar, scroll_area, scroll_by_keys, segment, segments, select_all, stone,
    switch, text_field,
};
pub use fonts::{EMBEDDED_FONTS, font_families};
pub use form::{Form, is_entered, notices, room};
pub use portrait::{paint_portrait, portrait};
pub use rating_graph::rating_graph;
pub use rows::{Cell, LINE_HEIGHT, table, table_row};
pub use sentence::sentence;
pub use spoken::{announced, menu, named_group};
pub use stars::paint_stars;
pub use theme::Themed;
pub use two_lines::{needs_two_lines, two_lines};
pub use wrapping::paragraph;
