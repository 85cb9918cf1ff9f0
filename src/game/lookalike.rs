//! A record beside a game in progress is help once it shows that game's position.

use bevy::prelude::*;
use gomoku_rules::record::Symmetry;
use gomoku_rules::{Position, Size};
use gomoku_store::Help;

use super::fairness::FREE_STONES;
use super::queue::Queue;
use super::{GameCommand, Session, Tabs};
use crate::base::{AddToFrame, Step, UiFocus, Waker};

/// A record may be so many moves further on, and may lack one stone in so many.
const MOVES_AHEAD: usize = 8;
const ONE_MISSING_IN: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Step::Judge, notice_help);
}

/// A rated game comes back on screen, and asks as it does for any help.
fn notice_help(
    session: Res<Session>,
    focus: Res<UiFocus>,
    waker: Res<Waker>,
    mut tabs: ResMut<Tabs>,
    mut queue: ResMut<Queue>,
) {
    if !queue.commands.is_empty() || focus.has_dialog() {
        return;
    }
    let mut games = tabs
        .bypass_change_detection()
        .waiting
        .iter_mut()
        .map(|tab| &mut tab.session);
    let is_shown = |game: &&mut Session| {
        !game.takes_advice() && resembles(&session.game.viewed(), game.game.position())
    };
    match games.find(is_shown) {
        Some(game) if game.is_at_stake() => {
            let why = GameCommand::Remark(phrase!("remark-shows-rated-game"));
            let back = GameCommand::AskForAdvice(GameCommand::Switch(session.tab()).into());
            queue
                .commands
                .extend([GameCommand::Switch(game.tab()), back, why]);
            waker.now();
        }
        Some(game) => game.add_help(Help {
            hints: true,
            ..default()
        }),
        None => {}
    }
}

/// Anywhere on the board, in any orientation and with either colours.
pub fn resembles(shown: &Position, game: &Position) -> bool {
    /// More than the shifts between any two points, of which one may be turned about a corner.
    const SPAN: i32 = 4 * Size::MAX.lines();
    let count = game.stone_count();
    let needed = (count - count / ONE_MISSING_IN).max(FREE_STONES + 1);
    let stones = Vec::from_iter(shown.stones());
    let fits = |turn: &Symmetry| {
        let mut votes = vec![[0_u16; 2]; (SPAN * SPAN) as usize];
        game.stones().any(|(own, color)| {
            let (x, y) = turn.turn((own.column(), own.row()));
            stones.iter().any(|&(other, others_color)| {
                let shift = (other.column() - x + SPAN / 2) * SPAN + other.row() - y + SPAN / 2;
                let votes = &mut votes[shift as usize][usize::from(color == others_color)];
                *votes += 1;
                usize::from(*votes) >= needed
            })
        })
    };
    (needed..=count + MOVES_AHEAD).contains(&stones.len()) && Symmetry::ALL.iter().any(fits)
}
