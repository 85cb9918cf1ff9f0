//! The look of the panels, and the controls that they share.

mod buttons;
mod chances;
mod controls;
mod fonts;
mod form;
mod portrait;
mod rating_graph;
mod sentence;
mod spoken;
mod stars;
pub mod theme;
mod wrapping;

pub use buttons::*;
pub use chances::chances_bar;
pub use controls::*;
pub use fonts::{EMBEDDED_FONTS, font_families};
pub use form::{Form, is_entered, notices, room};
pub use portrait::{paint_portrait, portrait};
pub use rating_graph::rating_graph;
pub use sentence::sentence;
pub use spoken::{announced, menu, named_group};
pub use stars::paint_stars;
pub use theme::Themed;
pub use wrapping::paragraph;
