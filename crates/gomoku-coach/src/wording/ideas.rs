//! An idea: its name, what it says of one move, and the habit that prevents it.

use gomoku_words::{Phrase, Sentence};

use super::words::{CoachWords, marked};
use crate::{Idea, Reviewed};

impl CoachWords {
    /// The short name of a kind of mistake.
    pub fn idea(&self, idea: Idea) -> String {
        (self.sentence(&phrase!("idea-name", idea = idea.name()))).to_string()
    }

    /// What to do differently next time.
    pub fn advice(&self, idea: Idea) -> Sentence {
        self.sentence(&phrase!("idea-advice", idea = idea.name()))
    }

    /// What a move's idea says beyond its fault.
    pub(super) fn diagnosis(&self, reviewed: &Reviewed) -> Option<Phrase> {
        let diagnosis = reviewed.diagnosis.as_ref()?;
        if reviewed.fault?.idea() == Some(diagnosis.idea) {
            return None;
        }
        let has = match (diagnosis.point, diagnosis.shape, &diagnosis.stones[..]) {
            (Some(_), ..) => "point",
            (_, Some(_), _) => "shape",
            (_, _, [_, ..]) => "stones",
            _ => "nothing",
        };
        let name = |shape| say!(self, "idea-row", shape = format!("{shape:?}"));
        let phrase = phrase!(
            "idea-told",
            idea = diagnosis.idea.name(),
            has,
            at = diagnosis.point.map(marked).unwrap_or_default(),
            shape = diagnosis.shape.map(|it| self.shape(it)).unwrap_or_default(),
            row = diagnosis.shape.map(name).unwrap_or_default()
        );
        Some(self.for_move(phrase, reviewed.played, reviewed.color))
    }
}
