//! Pages to print, as one HTML file: numbered diagrams with their comments.

mod games;
mod html;
mod parts;

pub use games::{Captions, MAX_DIAGRAMS};
pub use parts::{Arrangement, Booklet, Figure, Section};
