//! The board as entities: grid, stones, markers and what else is drawn on points.

mod aim;
mod art;
mod coach_marks;
mod flourish;
mod grain;
mod grid;
mod known;
mod layout;
mod lettering;
mod markers;
mod order;
mod overlays;
mod reading;
mod shown;
mod stones;

use bevy::prelude::*;

pub use aim::{Aim, BoardScrolled, PointPicked, move_aim, pick_aimed_point};
pub use coach_marks::{CoachMarks, GhostStone, Marking, MarksDraft, TargetMark, Tone};
pub use flourish::Spark;
pub use grid::StarPoint;
pub use known::KnownHere;
pub use layout::{BoardLayout, PANEL_WIDTH, Surround, TABS_HEIGHT};
pub use lettering::lettering;
pub use markers::{CursorMarker, LastMoveMarker};
pub use order::AfterLayout;
pub use overlays::{ForbiddenMark, OfferedStone, OutOfBounds, WinningStone};
pub use reading::{ScreenReader, reading};
pub use shown::{BoardOverride, Entry, OtherPosition, Shown};
pub use stones::Stone;

use crate::base::Step;
use layout::position_or_layout_changed;
use order::{Layer, Paint, despawn_all};

pub fn plugin(app: &mut App) {
    use Paint::*;
    let order = (Position, Layout, Art, CoachMarks, Entities).chain();
    app.configure_sets(Update, order.in_set(Step::Present))
        .configure_sets(Update, AfterLayout.in_set(CoachMarks))
        .init_resource::<Aim>()
        .add_plugins((
            shown::plugin,
            known::plugin,
            layout::plugin,
            art::plugin,
            grid::plugin,
            stones::plugin,
            markers::plugin,
            overlays::plugin,
            flourish::plugin,
            coach_marks::plugin,
        ));
}
