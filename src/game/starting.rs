//! The commands that put another game on screen, or seat other players.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gomoku_rules::game::{Clocks, Opening, Seat, UnsuitableOpening};
use gomoku_rules::record::Record;
use gomoku_rules::{Color, Size};
use gomoku_store::{ColorChoice, Pairing, Player, Score, Setup};
use rand::rngs::Xoshiro256PlusPlus;

use super::fairness::Stakes;
use super::seating::new_match;
use super::{GameClocks, GameEvent, Load, Mode, PauseReasons, Session, Tab, TabId, Tabs};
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
    tabs: ResMut<'w, Tabs>,
    pauses: Res<'w, PauseReasons>,
    events: MessageWriter<'w, GameEvent>,
    navigation: MessageWriter<'w, Navigate>,
    settings: ResMut<'w, Settings>,
    texts: Res<'w, Texts>,
}

impl CurrentGame<'_> {
    pub fn replace(&mut self, mut session: Session, clocks: Clocks) {
        session.tab = TabId(self.session.serial + 1);
        if session.is_under_way() {
            // As on screen, a new game leaves the last one to the library, unless that is rated.
            let stays = |it: &Tab| it.has_unsaved_edits || it.session.is_at_stake();
            (self.tabs.waiting).retain(|tab| !tab.session.is_under_way() || stays(tab));
        }
        self.show(session, clocks);
    }

    fn show(&mut self, mut session: Session, clocks: Clocks) {
        session.revision = self.session.revision + 1;
        session.serial = self.session.serial + 1;
        let mut session = std::mem::replace(&mut *self.session, session);
        let clocks = std::mem::replace(&mut self.clocks.0, clocks);
        if self.tabs.keeps_current {
            if matches!(session.mode, Mode::SetUp { .. }) {
                session.study(false);
            }
            self.events.write(GameEvent::SetAside(session.tab));
            self.tabs.waiting.push(Tab {
                session,
                clocks,
                has_unsaved_edits: self.pauses.unsaved_edits,
            });
        }
        self.events.write(GameEvent::Replaced);
        self.navigation.write(Navigate::To(Screen::Game));
    }
}

/// All that it takes to seat two players at a new game.
#[derive(SystemParam)]
pub(super) struct NewMatch<'w> {
    current: CurrentGame<'w>,
    rng: ResMut<'w, GameRng>,
    stakes: Res<'w, Stakes>,
    next_game: ResMut<'w, NextGame>,
}

impl NewMatch<'_> {
    fn start(&mut self, setup: Setup, earlier: Score) -> Result<(), UnsuitableOpening> {
        let (current, clocks) = (&mut self.current, Clocks::new(setup.time));
        let mut session = new_match(setup, &current.settings, &self.stakes, &mut self.rng.0)?;
        session.earlier = earlier;
        sign_record(&mut session, &current.settings, &current.texts);
        current.replace(session, clocks);
        Ok(())
    }

    /// The match on screen once more, if there is one, with this seat opening.
    fn again(&self, opener: Seat) -> Option<Setup> {
        let (old, record) = (&self.current.session, self.current.session.game.record());
        let (size, rule, opening) = (record.size(), record.rule(), record.info.opening);
        let has_rating =
            |player: &Player| matches!(player, Player::Computer(it) if it.rating().is_some());
        (old.is_match && old.friend().is_none()).then(|| Setup {
            players: old.players.clone(),
            color: [ColorChoice::Black, ColorChoice::White][opener.index()],
            size,
            rule,
            opening: opening
                .suits(size, rule)
                .map_or(Opening::Free, |()| opening),
            time: self.current.clocks.control(),
            is_matched: self.next_game.is_matched() && old.players.iter().any(has_rating),
        })
    }
}

pub(super) fn start(In(setup): In<Setup>, mut notices: ResMut<Notices>, mut new: NewMatch) {
    if let Err(unsuitable) = new.start(setup, Score::default()) {
        new.next_game.drop_unsuitable_opening();
        notices.report(match unsuitable {
            UnsuitableOpening::NeedsRenju(_) => phrase!("problem-opening-needs-renju"),
            UnsuitableOpening::NeedsSize(_, lines) => phrase!("problem-opening-needs-size", lines),
        });
    }
}

pub(super) fn rematch(mut new: NewMatch) {
    let old = &new.current.session;
    let (opener, score) = (old.game.progress().black.other(), old.score());
    if let Some(setup) = new.again(opener) {
        new.start(setup, score)
            .expect("the opening suits the board");
    }
}

pub(super) fn start_even(mut new: NewMatch) {
    let old = &new.current.session;
    let (opener, score) = (old.game.seat_of(Color::Black), old.score());
    let (mut setup, score) = match new.again(opener) {
        Some(setup) => (setup, score),
        None => (new.next_game.setup(Pairing::Ai), Score::default()),
    };
    setup.opening = Opening::Even;
    if setup.opening.suits(setup.size, setup.rule).is_err() {
        setup.size = Size::TOURNAMENT;
    }
    for choices in [&mut new.next_game.0, &mut new.current.settings.game] {
        choices.opening = Opening::Even;
        choices.drop_unsuitable_opening();
    }
    new.start(setup, score)
        .expect("the opening suits the board");
}

pub(super) fn open_empty_record(next_game: Res<NextGame>, mut current: CurrentGame) {
    let record = Record::new(next_game.size, next_game.rule);
    let mut session = Session::of_record(record);
    session.is_passing = true;
    current.replace(session, Clocks::default());
}

/// Without an id, to the one that was on screen last.
pub(super) fn switch(In(id): In<Option<TabId>>, mut current: CurrentGame) {
    let tab = match id {
        Some(id) => current.tabs.take(id),
        None => current.tabs.waiting.pop(),
    };
    if let Some(tab) = tab {
        current.show(tab.session, tab.clocks);
    }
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
    let moves_play = cursor != session.game.live() || session.game.result().is_some();
    if moves_play && session.game.play_from(cursor).is_err() {
        return;
    }
    if changes_players {
        session.earlier = Score::default();
    }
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
pub fn sign_record(session: &mut Session, settings: &Settings, texts: &Texts) {
    for seat in Seat::BOTH {
        let name = session.player_name(seat, settings, texts);
        session.game.set_name(seat, &name);
    }
    session.game.info_mut().date = jiff::ZonedDateTime::now().date().to_string();
}
