//! The commands that put another game on screen, or seat other players.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gomoku_rules::game::{Clocks, Game, Opening, Seat, UnsuitableOpening};
use gomoku_rules::record::Record;
use gomoku_store::{ColorChoice, Player, Score, Setup};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::{GameClocks, GameEvent, Load, Mode, Session};
use crate::base::{Navigate, Notices, Screen, Texts};
use crate::settings::{NextGame, Settings};

/// The source of every random choice, which `--seed` sets.
#[derive(Resource)]
pub struct GameRng(pub Xoshiro256PlusPlus);

/// All that it takes to put another game on screen.
#[derive(SystemParam)]
pub(super) struct CurrentGame<'w> {
    pub session: ResMut<'w, Session>,
    clocks: ResMut<'w, GameClocks>,
    events: MessageWriter<'w, GameEvent>,
    navigation: MessageWriter<'w, Navigate>,
    settings: Res<'w, Settings>,
    texts: Res<'w, Texts>,
}

impl CurrentGame<'_> {
    pub fn replace(&mut self, mut session: Session, clocks: Clocks) {
        session.revision = self.session.revision + 1;
        session.serial = self.session.serial + 1;
        (*self.session, self.clocks.0) = (session, clocks);
        self.events.write(GameEvent::Replaced);
        self.navigation.write(Navigate::To(Screen::Game));
    }
}

pub(super) fn start(
    In(setup): In<Setup>,
    mut rng: ResMut<GameRng>,
    mut next_game: ResMut<NextGame>,
    mut notices: ResMut<Notices>,
    mut current: CurrentGame,
) {
    let opener = match setup.color {
        ColorChoice::Black => Seat::One,
        ColorChoice::White => Seat::Two,
        ColorChoice::Random => Seat::BOTH[rng.0.random_range(0..2)],
    };
    match Game::new(setup.size, setup.rule, setup.opening, opener) {
        Ok(game) => {
            let mut session = Session::of_match(game, setup.players);
            sign_record(&mut session, &current.settings, &current.texts);
            current.replace(session, Clocks::new(setup.time));
        }
        Err(unsuitable) => {
            next_game.drop_unsuitable_opening();
            notices.report(match unsuitable {
                UnsuitableOpening::NeedsRenju(_) => phrase!("problem-opening-needs-renju"),
                UnsuitableOpening::NeedsSize(_, lines) => {
                    phrase!("problem-opening-needs-size", lines)
                }
            });
        }
    }
}

pub(super) fn rematch(mut current: CurrentGame) {
    let (old, record) = (&*current.session, current.session.game.record());
    let opener = old.game.progress().black.other();
    let new = |opening| Game::new(record.size(), record.rule(), opening, opener);
    if let (true, Ok(game)) = (
        old.is_match,
        new(record.info.opening).or_else(|_| new(Opening::Free)),
    ) {
        let mut session = Session::of_match(game, old.players.clone());
        session.earlier = old.score();
        sign_record(&mut session, &current.settings, &current.texts);
        let clocks = Clocks::new(current.clocks.control());
        current.replace(session, clocks);
    }
}

pub(super) fn open_empty_record(next_game: Res<NextGame>, mut current: CurrentGame) {
    let record = Record::new(next_game.size, next_game.rule);
    current.replace(Session::of_record(record), Clocks::default());
}

pub(super) fn load(
    In(load): In<Load>,
    mut notices: ResMut<Notices>,
    mut current: CurrentGame,
    mut commands: Commands,
) {
    current.replace(load.session, load.clocks);
    notices.set_remark(load.greeting);
    load.then.send(&mut commands);
}

pub(super) fn play_from_here(
    In(players): In<[Player; 2]>,
    settings: Res<Settings>,
    texts: Res<Texts>,
    mut session: ResMut<Session>,
    mut clocks: ResMut<GameClocks>,
    mut events: MessageWriter<GameEvent>,
) {
    if !session.has_record() {
        return;
    }
    let cursor = session.game.cursor();
    // Taking up a finished game again makes another game, and leaves its result standing.
    let is_new = !session.is_match || session.game.result().is_some();
    let changes_players = players != session.players;
    if cursor != session.game.live() || session.game.result().is_some() {
        if session.game.play_from(cursor).is_err() {
            return;
        }
        session.help.undo = true;
    }
    if changes_players {
        session.earlier = Score::default();
    }
    session.help.undo |= changes_players || is_new;
    session.help.arranged |= changes_players || !session.is_match;
    session.revision += 1;
    (session.players, session.mode) = (players, Mode::Play);
    (session.is_match, session.standing_in) = (true, false);
    session.edits.forget();
    if is_new {
        session.serial += 1;
        session.review = None;
        session.game.info_mut().rule_assumed = false;
        clocks.0 = Clocks::new(clocks.control());
        events.write(GameEvent::Forked);
    }
    clocks.set_paused(false);
    if is_new || changes_players {
        sign_record(&mut session, &settings, &texts);
    }
}

/// Writes the players and today's date into the record.
fn sign_record(session: &mut Session, settings: &Settings, texts: &Texts) {
    for seat in Seat::BOTH {
        let name = session.player_name(seat, settings, texts);
        session.game.set_name(seat, &name);
    }
    session.game.info_mut().date = jiff::ZonedDateTime::now().date().to_string();
}
