//! The records, and the game in progress, that are open beside the one on screen.
//!
//! Whatever waits here is stored already: in the library, as a draft, or in its own file.

use bevy::prelude::*;
use gomoku_rules::game::Clocks;

use super::{GameCommand, Mode, Session, TabId};

pub struct Tab {
    pub session: Session,
    pub(super) clocks: Clocks,
    pub has_unsaved_edits: bool,
}

#[derive(Resource, Default)]
pub struct Tabs {
    /// The one that was on screen last comes last.
    pub(super) waiting: Vec<Tab>,
    /// Whether the command that is being carried out keeps the game on screen open.
    pub(super) keeps_current: bool,
}

impl Tabs {
    pub fn waiting(&self) -> &[Tab] {
        &self.waiting
    }

    pub fn get(&self, id: TabId) -> Option<&Tab> {
        self.waiting.iter().find(|tab| tab.session.tab() == id)
    }

    /// A game in progress that waits.
    pub fn game(&self) -> Option<&Session> {
        let mut sessions = self.waiting.iter().map(|tab| &tab.session);
        sessions.rfind(|session| session.is_under_way())
    }

    pub(super) fn take(&mut self, id: TabId) -> Option<Tab> {
        let index = self
            .waiting
            .iter()
            .position(|tab| tab.session.tab() == id)?;
        Some(self.waiting.remove(index))
    }

    /// Whether a command names a tab that it cannot act on.
    pub(super) fn is_stale(&self, command: &GameCommand, session: &Session) -> bool {
        match *command {
            GameCommand::Switch(id) => self.get(id).is_none(),
            GameCommand::Close(id) => id != session.tab() || self.waiting.is_empty(),
            _ => false,
        }
    }

    /// Whether the game on screen stays open when a command puts another there.
    pub(super) fn would_keep(&self, command: &GameCommand, session: &Session) -> bool {
        use GameCommand::*;
        let brings_record = match command {
            // The link to a friend follows the game on screen.
            _ if session.mode == Mode::Idle || session.friend().is_some() => return false,
            Switch(_) => return true,
            Load(load) if load.replaces => return false,
            Load(load) => !load.session.is_under_way() || load.session.is_at_stake(),
            NewRecord | FinishSetUp => true,
            Start(_) | Launch(_) | Rematch | StartEven => false,
            _ => return false,
        };
        match session.is_match {
            // A finished game is in the library, and an empty one is nothing to come back to.
            true => {
                brings_record && session.is_under_way() && session.game.played().next().is_some()
            }
            // A player who has only looked at one record gets a board without tabs.
            false => {
                (session.edit_count() > 0 || !session.is_passing)
                    && (brings_record || !self.waiting.is_empty())
            }
        }
    }
}
