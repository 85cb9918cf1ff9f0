//! Random commands, a frame each, with the computer and the coach left to think meanwhile.
//!
//! `GOMOKU_SOAK` sets how many.

use std::fs;
use std::time::Duration;

use bevy::time::TimeUpdateStrategy;
use gomoku::base::{Intent, Navigate, Screen, UiFocus};
use gomoku::board::{Shown, TargetMark};
use gomoku::coach::AskHint;
use gomoku::coach::analysis::{ANALYSIS, AnalysisCommand};
use gomoku::coach::drills::StartDrills;
use gomoku::coach::exercise::{Practice, PracticeCommand};
use gomoku::coach::lessons::OpenLesson;
use gomoku::coach::puzzles::OpenPuzzle;
use gomoku::coach::review::{REVIEW, ReviewCommand, WalkCommand};
use gomoku::coach::rush::StartRush;
use gomoku::coach::tool::UseTool;
use gomoku::coach::warning::PlayOn;
use gomoku::files::{Library, LibraryCommand, OpenCommand};
use gomoku::game::{Edit, GameCommand, Mode, Walk};
use gomoku::settings::NextGame;
use gomoku::study::{DrillLine, EXPLORER};
use gomoku_coach::exercise::ExerciseCommand::{GoOn, Replay, ShowMe, Step};
use gomoku_rules::game::{Action, Opening};
use gomoku_rules::record::{Symmetry, move_text};
use gomoku_rules::{Color, Level, Rule, Size};
use gomoku_store::{ClockKind, ColorChoice, Pairing, Player, Setup};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::rig::{Rig, count_from};

const COMMANDS_BETWEEN_RESTS: usize = 500;

struct Monkey {
    rig: Rig,
    rng: Xoshiro256PlusPlus,
}

/// The threads that have this one's name, which those that it starts inherit. Only Linux tells.
fn own_threads() -> usize {
    if !cfg!(target_os = "linux") {
        return 0;
    }
    let name = fs::read("/proc/thread-self/comm").unwrap();
    let tasks = fs::read_dir("/proc/self/task").unwrap().flatten();
    let names = tasks.flat_map(|task| fs::read(task.path().join("comm")));
    names.filter(|other| *other == name).count()
}

impl Monkey {
    fn any<T: Clone>(&mut self, options: &[T]) -> T {
        options.choose(&mut self.rng).unwrap().clone()
    }

    fn player(&mut self) -> Player {
        let level = Level::all().choose(&mut self.rng).unwrap();
        self.any(&[
            Player::Person,
            Player::Computer(Level::CLASSIC),
            Player::Computer(level),
        ])
    }

    fn setup(&mut self) -> Setup {
        let mut choices = self.rig.get::<NextGame>().0.clone();
        choices.size = Size::new(self.any(&[5, 7, 9, 15, 19, 22])).unwrap();
        (choices.rule, choices.opening) = (self.any(Rule::ALL), self.any(&Opening::ALL));
        choices.clock.kind = self.any(&[ClockKind::None, ClockKind::PerMove, ClockKind::PerGame]);
        (choices.color, choices.clock.move_seconds) = (ColorChoice::Random, 5);
        choices.drop_unsuitable_opening();
        let players = [self.player(), self.player()];
        Setup {
            players,
            ..choices.setup(Pairing::Ai)
        }
    }

    fn game_command(&mut self) -> GameCommand {
        use Action::*;
        let color = self.any(&Color::BOTH);
        match self.rng.random_range(0..100) {
            0..3 => GameCommand::Discarding(Box::new(GameCommand::Start(self.setup()))),
            3 => GameCommand::Rematch,
            4..14 => GameCommand::Undo,
            14..20 => GameCommand::Redo,
            20..40 => {
                GameCommand::Act(self.any(&[Choose(color), PlaceTwo, OfferTen, NameCount(3), Pass]))
            }
            40..43 => GameCommand::Act(self.any(&[Resign, OfferDraw, AcceptDraw, DeclineDraw])),
            43..50 => GameCommand::Pause(self.rng.random_ratio(1, 4)),
            50..55 => GameCommand::MoveNow,
            55..58 => GameCommand::StandIn(self.rng.random()),
            58..65 => GameCommand::PlayFromHere([self.player(), self.player()]),
            65..75 => {
                GameCommand::Walk(self.any(&[Walk::Start, Walk::Back, Walk::Forward, Walk::End]))
            }
            75..90 => GameCommand::BackToGame,
            90..97 => {
                let turn = Edit::Transform(self.any(&Symmetry::ALL));
                GameCommand::Edit(self.any(&[
                    turn,
                    Edit::Promote,
                    Edit::Delete,
                    Edit::Comment("]\\".into()),
                ]))
            }
            97 => GameCommand::BeginSetUp,
            _ => GameCommand::Discarding(Box::new(GameCommand::FinishSetUp)),
        }
    }

    fn coach_command(&mut self) -> Intent {
        use ReviewCommand::*;
        let (number, forward) = (self.rng.random_range(0..7), self.rng.random());
        match self.rng.random_range(0..30) {
            0..3 => AskHint.into(),
            3..6 => PlayOn.into(),
            6..10 => {
                UseTool(self.any(&[None, Some(ANALYSIS), Some(REVIEW), Some(EXPLORER)])).into()
            }
            10..12 => self
                .any(&[
                    AnalysisCommand::FindWin,
                    AnalysisCommand::Survey,
                    AnalysisCommand::Barring,
                ])
                .into(),
            12 => DrillLine(self.any(&Color::BOTH)).into(),
            13..22 => self
                .any(&[
                    ToFault { forward },
                    ShowPunishment,
                    ShowWin,
                    Retry,
                    LookDeeper,
                    Cancel,
                ])
                .into(),
            22..26 => {
                PracticeCommand(self.any(&[GoOn, GoOn, ShowMe, ShowMe, Step(-1), Step(1), Replay]))
                    .into()
            }
            26 => self
                .any(&[
                    WalkCommand::Start(None),
                    WalkCommand::Start(Some(gomoku_rules::Color::White)),
                ])
                .into(),
            27 => StartDrills.into(),
            28 if number == 0 => StartRush.into(),
            28 => self
                .any(&[OpenPuzzle::Rated(None), OpenPuzzle::Daily, OpenPuzzle::Own])
                .into(),
            _ => OpenLesson(number).into(),
        }
    }

    fn file_command(&mut self) -> Intent {
        let stored = self.rig.get::<Library>().games.choose(&mut self.rng);
        match (stored, self.rng.random_range(0..40)) {
            (_, 0) => LibraryCommand::Show.into(),
            (Some((id, _)), 1..20) => LibraryCommand::Open(id.clone()).into(),
            _ => {
                OpenCommand::Text(move_text::write(self.rig.get::<Shown>().position.moves()) + "c3")
                    .into()
            }
        }
    }

    fn queue(&mut self, intent: Intent) {
        let world = self.rig.app.world_mut();
        intent.send(&mut world.commands());
        world.flush();
    }

    fn act(&mut self) {
        let position = &self.rig.get::<Shown>().position;
        let is_away = self.rig.screen() != Screen::Game || self.rig.get::<UiFocus>().has_dialog();
        let near = position.last_stone().unwrap_or(position.size().centre());
        let point = position
            .size()
            .points()
            .filter(|p| p.distance(near) <= 2)
            .choose(&mut self.rng)
            .unwrap();
        match self.rng.random_range(0..200) {
            0..50 if is_away => self.rig.queue_keys("Esc"),
            0..120 => self.rig.queue_click(self.rig.place_of(point)),
            120..188 => {
                let command = self.game_command().into();
                self.queue(command);
            }
            188..196 => {
                let command = self.coach_command();
                self.queue(command);
            }
            196 => {
                let command = self.file_command();
                self.queue(command);
            }
            _ => {
                let keys = self.any(&["Esc", "F1", "t", "w", "n", "Up", "Enter"]);
                self.rig.queue_keys(keys);
            }
        }
        let time = Duration::from_millis(self.any(&[0, 16, 600]));
        self.rig
            .app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time))
            .update();
    }

    fn check(&mut self) {
        let rig = &mut self.rig;
        rig.moves();
        assert!(rig.cursor_markers().len() <= 1 && rig.each(|mark: &TargetMark| mark.0).len() <= 1);
        let (session, shown) = (rig.session(), &rig.get::<Shown>().position);
        match (&rig.get::<Practice>().0, &session.mode) {
            (Some(practice), _) => assert_eq!(*shown, practice.position()),
            (None, Mode::SetUp { position, .. }) => assert_eq!(*shown, **position),
            (None, _) => assert_eq!(
                *shown,
                session.game.record().position_at(session.game.cursor())
            ),
        }
        assert_eq!(
            *session.game.position(),
            session.game.record().position_at(session.game.live())
        );
    }

    /// With the menu open nothing may go on thinking, and the store must have had no trouble.
    fn rest(&mut self, threads: usize) {
        self.rig.send(UseTool(None));
        self.rig.send(Navigate::To(Screen::Menu));
        self.rig.wait_until(|_| own_threads() <= threads);
        assert!(
            !self.rig.problems().contains("could not be saved")
                && !self.rig.problems().contains("went wrong"),
            "{}",
            self.rig.problems()
        );
    }
}

#[test]
fn entities_match_the_game_and_no_thread_is_left_over() {
    let threads_before = own_threads();
    let mut monkey = Monkey {
        rig: Rig::new("--play ai"),
        rng: Xoshiro256PlusPlus::seed_from_u64(1),
    };
    let (threads_at_rest, mut games_ended) = (own_threads(), std::collections::BTreeSet::new());
    for done in 1..=count_from("GOMOKU_SOAK", 10_000) {
        monkey.act();
        monkey.check();
        games_ended.extend(monkey.rig.result().map(|_| monkey.rig.session().serial()));
        if done % COMMANDS_BETWEEN_RESTS == 0 {
            monkey.rest(threads_at_rest);
        }
    }
    assert!(
        games_ended.len() >= 10,
        "only {} games ended",
        games_ended.len()
    );
    drop(monkey);
    crate::rig::wait_for(|| own_threads() <= threads_before);
}
