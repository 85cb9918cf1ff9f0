//! What surrounds the game: the menu, dialogs and notices, and the routing of what the player asks.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::coach::CoachCommand;
use crate::files::FileCommand;
use crate::game::{Choices, GameCommand};
use crate::settings::Settings;
use crate::text::{Language, Phrase, Texts};
use crate::ui::Dialog;
use crate::wake::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shell>().init_resource::<Notices>();
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Menu,
    Game,
    /// A puzzle, a lesson or another try, while the game waits.
    Practice,
}

#[derive(Resource, Default)]
pub struct Shell {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// What the menu shows for the next game.
    pub choices: Choices,
    /// What the panels held on to when they were last drawn.
    pub focus: Focus,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Board,
    /// A button, which takes Enter and Space.
    Control,
    /// A text field, which takes every key.
    Text,
    /// An open list, which takes every key and click.
    Popup,
}

impl Shell {
    /// Whether the board is in front, with nothing over it.
    pub fn shows_board(&self) -> bool {
        self.screen != Screen::Menu && self.dialog.is_none() && self.focus != Focus::Popup
    }
}

/// What the app has to tell the player.
#[derive(Resource, Default)]
pub struct Notices {
    /// Stays until the next command.
    pub remark: Option<Phrase>,
    /// Each stays until it is dismissed.
    pub problems: Vec<Phrase>,
}

impl Notices {
    const MOST_PROBLEMS: usize = 3;

    pub fn report(&mut self, problem: Phrase) {
        self.withdraw(problem.key);
        self.problems.insert(0, problem);
        self.problems.truncate(Self::MOST_PROBLEMS);
    }

    /// Takes back a problem that has gone away.
    pub fn withdraw(&mut self, key: &str) {
        self.problems.retain(|known| known.key != key);
    }
}

/// Something that the player asks for, by key or in a panel.
#[derive(Debug)]
pub enum Intent {
    Game(GameCommand),
    File(FileCommand),
    Coach(CoachCommand),
    Open(Dialog),
    CloseDialog,
    Show(Screen),
    /// Changes the language; `None` follows the system.
    Speak(Option<Language>),
    /// Dismisses the newest problem.
    Dismiss,
}

macro_rules! intents_from {
    ($($variant:ident($type:ty)),*) => {$(
        impl From<$type> for Intent {
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        }
    )*};
}
intents_from!(
    Game(GameCommand),
    File(FileCommand),
    Coach(CoachCommand),
    Open(Dialog)
);

/// Hands each intent to whatever carries it out.
#[derive(SystemParam)]
pub struct Dispatch<'w> {
    pub shell: ResMut<'w, Shell>,
    pub notices: ResMut<'w, Notices>,
    pub settings: ResMut<'w, Settings>,
    pub texts: ResMut<'w, Texts>,
    game: MessageWriter<'w, GameCommand>,
    files: ResMut<'w, Messages<FileCommand>>,
    coach: ResMut<'w, Messages<CoachCommand>>,
    waker: Res<'w, Waker>,
}

impl Dispatch<'_> {
    /// For the system that carries them out, and may send more.
    pub fn take_file_commands(&mut self) -> Vec<FileCommand> {
        self.files.drain().collect()
    }

    pub fn take_coach_commands(&mut self) -> Vec<CoachCommand> {
        self.coach.drain().collect()
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        // The system that carries it out may have had its turn in this frame.
        self.waker.now();
        match intent.into() {
            Intent::Game(command) => _ = self.game.write(command),
            Intent::File(command) => _ = self.files.write(command),
            Intent::Coach(command) => _ = self.coach.write(command),
            Intent::Open(dialog) => {
                self.shell.dialog = Some(dialog);
                self.notices.remark = None;
            }
            Intent::CloseDialog => {
                self.shell.dialog = None;
                self.notices.remark = None;
            }
            Intent::Show(screen) => {
                self.shell.screen = screen;
                self.notices.remark = None;
            }
            Intent::Speak(choice) => {
                self.settings.language = choice;
                *self.texts = Texts::new(choice.unwrap_or_else(Language::of_system));
            }
            Intent::Dismiss if self.notices.problems.is_empty() => {}
            Intent::Dismiss => _ = self.notices.problems.remove(0),
        }
    }
}
