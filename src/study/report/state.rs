//! What the report's dialog and its exercises share.

use bevy::prelude::*;
use gomoku_coach::{Example, Question};

use super::gathering::{KnownReviews, Subject};
use crate::base::Screen;

#[derive(Message, Clone)]
pub struct OpenReport(pub Subject);

#[derive(Resource, Default)]
pub(super) struct Reports {
    pub known: KnownReviews,
    /// The last report that was opened, and the screen that it was over.
    pub last: Option<(Subject, Screen)>,
    /// The example that is on the board, and what its game is called.
    pub example: Option<(Example, String)>,
    /// The positions that are being drilled.
    pub questions: Vec<Question>,
}
