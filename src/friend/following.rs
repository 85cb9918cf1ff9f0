//! Keeps the game on screen like the one that both sides have agreed on.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_remote::link::{Failure, LinkId, Match, Status};
use gomoku_rules::game::Played;
use gomoku_store::{Friend, Player, Score};

use super::state::FriendLine;
use crate::base::{Navigate, Screen, Texts, Waker};
use crate::game::{Bond, GameClocks, GameCommand, Linked, Load, Mode, Session, sign_record};
use crate::settings::Settings;

/// Puts each of the match's games on screen as it begins.
pub(super) fn load_round(
    settings: Res<Settings>,
    texts: Res<Texts>,
    mut line: ResMut<FriendLine>,
    mut commands: MessageWriter<GameCommand>,
) {
    let Some(line) = &mut line.0 else {
        return;
    };
    let known = line.loading.or(line.shown.map(|(_, round)| round));
    if let Some(game) = (line.view.game.as_ref()).filter(|it| known != Some(it.table.round)) {
        let mut session = session_of(game, line.link.id());
        sign_record(&mut session, &settings, &texts);
        line.loading = Some(game.table.round);
        commands.write(GameCommand::Load(Box::new(Load {
            session,
            clocks: game.clocks(),
            greeting: None,
            then: Navigate::To(Screen::Game).into(),
            replaces: false,
        })));
    }
}

fn session_of(game: &Match, id: LinkId) -> Session {
    let (table, mut players) = (&game.table, [Player::Person, Player::Person]);
    players[game.seat.other().index()] = Player::Friend(Friend {
        name: game.friends_name.clone(),
        link: id.0,
        round: table.round,
    });
    let mut session = Session::of_match(table.game.clone(), players);
    session.earlier = Score {
        wins: table.wins,
        draws: table.round - table.wins[0] - table.wins[1],
    };
    session
}

pub(super) fn follow_table(
    line: Res<FriendLine>,
    session: Res<Session>,
    waker: Res<Waker>,
    mut linked: ResMut<Linked>,
    mut clocks: ResMut<GameClocks>,
    mut commands: MessageWriter<GameCommand>,
) {
    let game = line.game();
    // Without its link the game stands still, or to disconnect would be a way to get help.
    let is_lost = matches!(
        line.status(),
        Some(Status::Stopped(Failure::Ended | Failure::Storage(_)))
    );
    let stands_still = session.friend().is_some() && session.game.result().is_none();
    let bond = Bond {
        is_open: line.is_alive(),
        is_connected: matches!(line.status(), Some(Status::Connected { .. })),
        is_over: game.is_some_and(|it| it.table.is_over()),
        allows_help: game.is_some_and(|it| it.table.allows_help),
    };
    linked.set_if_neq(Linked(
        ((game.is_some() || stands_still) && !is_lost).then_some(bond),
    ));
    let Some(game) = game else {
        return;
    };
    clocks.0 = game.clocks();
    if let Some(left) = game.running.and_then(|seat| clocks.left(seat)) {
        waker.after(Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1));
    }
    if game.table.allows_help && !session.takes_advice() {
        commands.write(GameCommand::AskForAdvice(
            GameCommand::Remark(phrase!("friend-help-on")).into(),
        ));
    }
    // A finished game that the player has changed is theirs.
    let has_diverged = session.help.arranged && game.table.is_over();
    commands.write_batch(next_command(game, &session).filter(|_| !has_diverged));
}

/// One step from the game on screen toward the table's.
fn next_command(game: &Match, session: &Session) -> Option<GameCommand> {
    let what = |played: Played| (played.seat, played.action);
    let (agreed, shown) = (
        game.table.game.played().map(what),
        session.game.played().map(what),
    );
    let kept = agreed.zip(shown).take_while(|(a, b)| a == b).count();
    let revision = session.revision();
    if session.mode != Mode::Play {
        None
    } else if session.game.played().count() > kept {
        Some(GameCommand::TakeBack { revision, kept })
    } else {
        let (seat, action) = game.table.game.played().map(what).nth(kept)?;
        session.game.check(seat, action).ok()?;
        Some(GameCommand::Answer {
            revision,
            seat,
            action,
        })
    }
}
