//! The one system that changes the game, a command a frame.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gomoku_core::game::{Action, Clocks, Game, Opening, Seat, TimeControl, UnsuitableOpening};
use gomoku_core::record::NodeId;
use rand::RngExt;

use super::{
    Chance, ColorChoice, Cue, GameClocks, GameCommand, Mode, Player, Score, Session, Setup,
    Verdict, Walk,
};
use crate::Step;
use crate::settings::Settings;
use crate::shell::{Notices, Screen, Shell};
use crate::text::Texts;
use crate::ui::Dialog;
use crate::wake::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .add_systems(Update, apply_next.in_set(Step::Apply));
}

/// Commands that wait for their frame.
#[derive(Resource, Default)]
pub(super) struct Queue(pub VecDeque<GameCommand>);

/// All that a command can change.
#[derive(SystemParam)]
pub(super) struct Table<'w> {
    pub session: ResMut<'w, Session>,
    pub clocks: ResMut<'w, GameClocks>,
    pub shell: ResMut<'w, Shell>,
    pub notices: ResMut<'w, Notices>,
    pub cues: MessageWriter<'w, Cue>,
    exit: MessageWriter<'w, AppExit>,
    chance: ResMut<'w, Chance>,
    verdict: Res<'w, Verdict>,
    settings: Res<'w, Settings>,
    pub texts: Res<'w, Texts>,
}

fn apply_next(
    mut sent: ResMut<Messages<GameCommand>>,
    mut queue: ResMut<Queue>,
    waker: Res<Waker>,
    mut table: Table,
) {
    queue.0.extend(sent.drain());
    let Some(command) = queue.0.pop_front() else {
        return;
    };
    if command.leaves_game() && table.session.has_unsaved_edits() {
        table.shell.dialog = Some(Dialog::Unsaved(Some(command)));
    } else {
        table.carry_out(command);
    }
    if !queue.0.is_empty() {
        waker.now();
    }
}

impl Table<'_> {
    fn carry_out(&mut self, command: GameCommand) {
        if !matches!(command, GameCommand::Answer { .. }) {
            self.notices.remark = None;
        }
        match command {
            GameCommand::Start(setup) => self.start(setup),
            GameCommand::Rematch => self.rematch(),
            GameCommand::Load(session, clocks) => self.replace(*session, clocks),
            GameCommand::Quit => _ = self.exit.write(AppExit::Success),
            GameCommand::Discarding(command) => self.carry_out(*command),

            GameCommand::Pick(point) => match self.session.mode {
                Mode::Idle => {}
                Mode::Play => self.pick(point),
                Mode::Study { labelling } => self.pick_in_study(point, labelling),
                Mode::SetUp { .. } => self.paint(point),
            },
            GameCommand::Act(action) => self.act_by_hand(action),
            GameCommand::Answer {
                revision,
                seat,
                action,
            } => self.answer(revision, seat, action),
            GameCommand::Flag(seat) => self.act(seat, Action::Flag),
            GameCommand::Undo if self.session.mode == Mode::Play => self.undo(),
            GameCommand::Redo if self.session.mode == Mode::Play => self.redo(),
            GameCommand::Undo => self.undo_edit(),
            GameCommand::Redo => self.redo_edit(),
            GameCommand::Pause(true) => self.clocks.set_paused(true),
            GameCommand::Pause(false) => {
                self.notices.withdraw("problem-engine");
                self.clocks.set_paused(false);
            }
            GameCommand::MoveNow => self.session.hurried = Some(self.session.revision),
            GameCommand::StandIn(on) => {
                self.session.standing_in = on;
                self.session.revision += 1;
            }
            GameCommand::PlayFromHere(players) => self.play_from_here(players),

            GameCommand::Advised if self.session.is_match && self.verdict.result.is_none() => {
                self.session.help.hints = true;
            }
            GameCommand::Advised => {}
            GameCommand::Remark(remark) => self.notices.remark = Some(remark),
            GameCommand::Annotate(revision, annotations) => self.annotate(revision, annotations),

            GameCommand::Walk(walk) => self.walk(walk),
            GameCommand::BackToGame => self.back_to_game(),
            GameCommand::Study => self.study(false),
            GameCommand::Labelling(on) => self.study(on),
            GameCommand::Edit(edit) => self.edit(edit),

            GameCommand::BeginSetUp => self.begin_set_up(),
            GameCommand::Brush(brush) => self.choose_brush(brush),
            GameCommand::SetToMove(color) => self.rearrange(|_, to_move| *to_move = color),
            GameCommand::ClearBoard => self.rearrange(|stones, _| stones.clear()),
            GameCommand::FinishSetUp => self.finish_set_up(),
            GameCommand::CancelSetUp => self.study(false),
        }
    }

    fn start(&mut self, setup: Setup) {
        let opener = match setup.color {
            ColorChoice::Black => Seat::One,
            ColorChoice::White => Seat::Two,
            ColorChoice::Random => Seat::BOTH[self.chance.0.random_range(0..2)],
        };
        match Game::new(setup.size, setup.rule, setup.opening, opener) {
            Ok(game) => self.begin_match(game, setup.players, setup.time),
            Err(unsuitable) => {
                self.shell.choices.drop_unsuitable_opening();
                self.notices.report(match unsuitable {
                    UnsuitableOpening::NeedsRenju(_) => phrase!("problem-opening-needs-renju"),
                    UnsuitableOpening::NeedsSize(_, lines) => {
                        phrase!("problem-opening-needs-size", lines = lines)
                    }
                });
            }
        }
    }

    fn rematch(&mut self) {
        if !self.session.is_match {
            return;
        }
        let (old, score) = (&self.session.game, self.session.score(&self.verdict));
        let (size, rule) = (old.record().size(), old.record().rule());
        let opener = old.progress().black.other();
        let game = Game::new(size, rule, old.record().info.opening, opener)
            .or_else(|_| Game::new(size, rule, Opening::Free, opener));
        if let Ok(game) = game {
            self.begin_match(game, self.session.players.clone(), self.clocks.control());
            self.session.earlier = score;
        }
    }

    fn begin_match(&mut self, game: Game, players: [Player; 2], time: TimeControl) {
        self.replace(Session::of_match(game, players), Clocks::new(time));
        self.sign_record();
    }

    /// Writes the players and today's date into the record.
    fn sign_record(&mut self) {
        for seat in Seat::BOTH {
            let name = self.session.player_name(seat, &self.settings, &self.texts);
            self.session.game.set_name(seat, &name);
        }
        self.session.game.info_mut().date = jiff::ZonedDateTime::now().date().to_string();
    }

    pub fn replace(&mut self, mut session: Session, clocks: Clocks) {
        session.revision = self.session.revision + 1;
        session.serial = self.session.serial + 1;
        self.notices.remark = session.greeting.take();
        *self.session = session;
        self.clocks.0 = clocks;
        self.shell.screen = Screen::Game;
        self.shell.dialog = None;
    }

    fn play_from_here(&mut self, players: [Player; 2]) {
        let session = &mut *self.session;
        if !matches!(session.mode, Mode::Play | Mode::Study { .. }) {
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
        session.serial += u64::from(is_new);
        session.revision += 1;
        session.saves_in_place &= !is_new;
        session.stored.take_if(|_| is_new);
        (session.players, session.mode) = (players, Mode::Play);
        (session.is_match, session.standing_in) = (true, false);
        session.edits.forget();
        if is_new {
            self.clocks.0 = Clocks::new(self.clocks.control());
        }
        self.clocks.rewound();
        self.clocks.set_paused(false);
        if is_new || changes_players {
            self.sign_record();
        }
    }

    fn walk(&mut self, walk: Walk) {
        let session = &mut *self.session;
        if !matches!(session.mode, Mode::Play | Mode::Study { .. }) {
            return;
        }
        let in_play = session.mode == Mode::Play;
        let game = &mut session.game;
        // In a game, walking forward ends where play stands, although the line may go on.
        let stop = Some(game.live()).filter(|_| in_play);
        match walk {
            Walk::Start => game.go_to(NodeId::ROOT),
            Walk::Back => game.go_back(),
            Walk::Forward => stop != Some(game.cursor()) && game.go_forward(),
            Walk::End => {
                let (record, cursor) = (game.record(), game.cursor());
                let live = record.line_from(cursor).find(|&node| Some(node) == stop);
                game.go_to(live.unwrap_or_else(|| record.line_end(cursor)))
            }
            Walk::To(node) => game.go_to(node),
        };
    }

    fn back_to_game(&mut self) {
        let session = &mut *self.session;
        if session.is_match {
            session.game.go_to(session.game.live());
            session.mode = Mode::Play;
            session.edits.forget();
        }
    }
}
