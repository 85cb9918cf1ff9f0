//! The game without a window, driven by the events that a window would send.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use bevy::ecs::component::Mutable;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent};
use clap::Parser;
use gomoku::GamePlugin;
use gomoku::ai::Thinking;
use gomoku::args::Args;
use gomoku::base::{Jobs, Notices, Screen, Texts, UiFocus};
use gomoku::board::{BoardLayout, CursorMarker, LastMoveMarker, Shown, Stone};
use gomoku::files::RecordFile;
use gomoku::game::{CurrentResult, Session};
use gomoku::settings::Settings;
use gomoku_rules::record::{Cause, move_text};
use gomoku_rules::{Color, Point};
use gomoku_store::{Home, StoredSettings};
use tempfile::TempDir;

/// Only a hung test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);
pub const PACE: Duration = Duration::from_millis(500);
/// Black makes five in row 8.
pub const BLACK_WINS: &str = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

pub fn at(name: &str) -> Point {
    name.parse().unwrap()
}

#[track_caller]
pub fn wait_for(mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < PATIENCE, "waited in vain");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// How often a long test repeats: what an environment variable says, or else what CI can afford.
pub fn count_from(variable: &str, usual: usize) -> usize {
    std::env::var(variable).map_or(usual, |count| count.parse().unwrap())
}

pub struct Rig {
    pub app: App,
    pub window: Entity,
    home: Rc<TempDir>,
}

impl Rig {
    /// A first run with these flags, in English. Time stands still unless a test lets it pass.
    pub fn new(flags: &str) -> Self {
        Self::prepared(flags, |_| {})
    }

    pub fn prepared(flags: &str, prepare_home: impl FnOnce(&Path)) -> Self {
        let home = TempDir::new().unwrap();
        prepare_home(home.path());
        Self::in_home(Rc::new(home), flags)
    }

    /// Another window beside this one.
    pub fn beside(&self, flags: &str) -> Self {
        Self::in_home(self.home.clone(), flags)
    }

    /// Ends this run without a word to it, and starts another.
    pub fn restart(self, flags: &str) -> Self {
        drop(self.app);
        Self::in_home(self.home, flags)
    }

    /// Another window that has not had its first frame yet.
    #[cfg(unix)]
    pub fn about_to_start(&self, flags: &str) -> Self {
        Self::built(self.home.clone(), flags)
    }

    fn in_home(folder: Rc<TempDir>, flags: &str) -> Self {
        let mut rig = Self::built(folder, flags);
        rig.settle();
        rig
    }

    fn built(folder: Rc<TempDir>, flags: &str) -> Self {
        let words = ["gomoku", "--lang", "en", "--seed", "7"];
        // No test may reach beyond this computer.
        let network = ["--relay", "none", "--bind", "127.0.0.1"];
        let args = Args::parse_from(
            words
                .into_iter()
                .chain(network)
                .chain(flags.split_whitespace()),
        );
        let home = Home::at(folder.path());
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, AssetPlugin::default()))
            .init_asset::<Image>()
            .add_message::<WindowEvent>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .add_plugins(GamePlugin { args, home });
        let window = app.world_mut().spawn((Window::default(), PrimaryWindow));
        let window = window.id();
        Self {
            app,
            window,
            home: folder,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    pub fn get_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The dialog of this kind, if it is open.
    pub fn dialog<D: Resource>(&self) -> Option<&D> {
        self.app
            .world()
            .get_resource()
            .filter(|_| self.get::<UiFocus>().has_dialog())
    }

    pub fn settings(&mut self) -> &mut StoredSettings {
        &mut self.get_mut::<Settings>().into_inner().0
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.get::<RecordFile>().has_unsaved_edits(self.session())
    }

    /// Runs frames until commands, file work and the coach are done.
    pub fn settle(&mut self) {
        for _ in 0..5 {
            self.wait_until(|rig| !rig.get::<Jobs>().is_busy());
        }
    }

    /// Runs at least one frame.
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        wait_for(|| {
            self.app.update();
            is_done(self)
        });
    }

    /// Lets time pass with a frame every second, as under a running clock.
    pub fn pass(&mut self, time: Duration) {
        let seconds = (0..time.as_secs()).map(|_| Duration::from_secs(1));
        self.frames(seconds.chain([Duration::from_nanos(time.subsec_nanos().into())]));
    }

    /// Runs a frame after each of these times.
    pub fn frames(&mut self, gaps: impl IntoIterator<Item = Duration>) {
        for gap in gaps.into_iter().chain([Duration::ZERO]) {
            self.app
                .insert_resource(TimeUpdateStrategy::ManualDuration(gap))
                .update();
        }
        self.settle();
    }

    pub fn await_answer(&mut self) {
        self.wait_until(|rig| {
            let thinking = rig.get::<Thinking>();
            thinking.has_answer() || thinking.since().is_none()
        });
    }

    /// Lets the computer act until it has nothing more to do.
    pub fn let_computer_act(&mut self) {
        while self.get::<Thinking>().since().is_some() {
            self.await_answer();
            self.pass(PACE);
        }
    }

    pub fn send(&mut self, intent: impl Message) {
        self.app.world_mut().write_message(intent);
        self.settle();
    }

    /// Queues an event for the next frame.
    pub fn event(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn place_of(&self, point: Point) -> Vec2 {
        let layout = self.get::<BoardLayout>();
        layout.in_window(layout.centre(point))
    }

    pub fn queue_move(&mut self, position: Vec2) {
        self.event(CursorMoved {
            window: self.window,
            position,
            delta: None,
        });
    }

    pub fn queue_click(&mut self, position: Vec2) {
        self.queue_move(position);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.event(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: self.window,
            });
        }
    }

    pub fn hover(&mut self, point: &str) {
        self.queue_move(self.place_of(at(point)));
        self.settle();
    }

    /// Clicks each of the points.
    pub fn click(&mut self, points: &str) {
        for point in points.split_whitespace() {
            self.queue_click(self.place_of(at(point)));
            self.settle();
        }
    }

    /// Queues the press and the release of a key or a chord, such as `ctrl+z`, which is Cmd+Z on macOS.
    pub fn queue_keys(&mut self, chord: &str) {
        let down = chord.split('+').map(|name| (name, ButtonState::Pressed));
        let up = chord.rsplit('+').map(|name| (name, ButtonState::Released));
        for (name, state) in down.chain(up) {
            self.event(KeyboardInput {
                key_code: match key(name) {
                    Key::Super => KeyCode::SuperLeft,
                    _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
                },
                logical_key: key(name),
                state,
                text: None,
                repeat: false,
                window: self.window,
            });
        }
    }

    /// Presses each of the keys, such as `Left Enter ctrl+z`.
    pub fn press(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            self.queue_keys(chord);
            self.settle();
        }
    }

    /// One value from each entity that has the component, sorted.
    pub fn each<C: Component, T: Ord>(&mut self, value: impl Fn(&C) -> T) -> Vec<T> {
        let world = self.app.world_mut();
        let mut values: Vec<_> = world.query::<&C>().iter(world).map(value).collect();
        values.sort();
        values
    }

    pub fn last_move_markers(&mut self) -> Vec<Point> {
        self.each(|marker: &LastMoveMarker| marker.0)
    }

    pub fn cursor_markers(&mut self) -> Vec<Point> {
        self.each(|marker: &CursorMarker| marker.point)
    }

    /// The moves on screen, after checking that the entities show just those.
    pub fn moves(&mut self) -> String {
        let position = self.get::<Shown>().position.clone();
        let mut expected: Vec<_> = position.stones().map(|(p, c)| (p, c as u8)).collect();
        expected.sort();
        assert_eq!(self.each(|s: &Stone| (s.point, s.color as u8)), expected);
        let last = Vec::from_iter(position.last_stone());
        assert_eq!(self.last_move_markers(), last);
        move_text::write(position.moves())
    }

    pub fn stone_count(&mut self) -> usize {
        self.moves();
        self.each(|stone: &Stone| stone.point).len()
    }

    pub fn result(&self) -> Option<(Option<Color>, Cause)> {
        let result = self.get::<CurrentResult>().result;
        result.map(|result| (result.winner, result.cause))
    }

    pub fn remark(&self) -> String {
        let remark = self.get::<Notices>().remark();
        remark.map_or_else(String::new, |remark| self.get::<Texts>().say(remark))
    }

    pub fn problems(&self) -> String {
        let problems = self.get::<Notices>().problems().iter();
        problems.map(|p| self.get::<Texts>().say(p)).collect()
    }
}

fn key(name: &str) -> Key {
    match name {
        "ctrl" if cfg!(target_os = "macos") => Key::Super,
        "ctrl" => Key::Control,
        "shift" => Key::Shift,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Enter" => Key::Enter,
        "Space" => Key::Space,
        "Esc" => Key::Escape,
        "F1" => Key::F1,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        letter => Key::Character(letter.into()),
    }
}
