//! The screen that is on, the dialog over it, and the way from one to another.

use std::any::TypeId;
use std::collections::HashMap;

use bevy::prelude::*;

use super::{AddIntent, Notices, Panel};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<UiFocus>()
        .init_resource::<ScreenPanels>()
        .add_intent::<Navigate>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Home, from which a game starts and the next three screens are reached.
    #[default]
    Menu,
    Learn,
    Puzzles,
    Study,
    /// The problem sets, or the problems of one.
    Sets,
    /// The table of games, with a board beside it.
    Database,
    Game,
    /// A puzzle, a lesson or a question of the coach, while the game waits.
    Practice,
}

impl Screen {
    pub const ALL: &[Self] = &[
        Self::Menu,
        Self::Learn,
        Self::Puzzles,
        Self::Study,
        Self::Sets,
        Self::Database,
        Self::Game,
        Self::Practice,
    ];

    /// Whether the board is in use, with the side panel beside it.
    pub fn has_board(self) -> bool {
        matches!(self, Self::Game | Self::Practice | Self::Database)
    }
}

/// What each screen draws.
#[derive(Resource, Default, Deref)]
pub struct ScreenPanels(HashMap<Screen, Panel>);

pub trait AddScreen {
    fn add_screen(&mut self, screen: Screen, panel: Panel) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen(&mut self, screen: Screen, panel: Panel) -> &mut Self {
        let mut panels = self.world_mut().resource_mut::<ScreenPanels>();
        panels.0.insert(screen, panel);
        self
    }
}

/// A resource that exists while its dialog is open, and holds what has been entered there.
pub trait Dialog: Resource {
    const WIDTH: f32 = 420.0;
    const PANEL: Panel;
}

#[derive(Clone, Copy)]
pub struct ShownDialog {
    pub id: TypeId,
    pub width: f32,
    pub draw: Panel,
    remove: fn(&mut World),
}

/// What is in front of the board.
#[derive(Resource, Default)]
pub struct UiFocus {
    screen: Screen,
    dialog: Option<ShownDialog>,
    /// What the panels held on to when they were last drawn.
    pub owner: Focus,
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

impl UiFocus {
    pub fn dialog(&self) -> Option<ShownDialog> {
        self.dialog
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Whether the board is in use, with nothing over it.
    pub fn shows_board(&self) -> bool {
        self.screen.has_board() && !self.has_dialog() && self.owner != Focus::Popup
    }
}

#[derive(Message)]
pub enum Navigate {
    To(Screen),
    /// Made by [`Navigate::open`].
    OpenDialog(Box<dyn FnOnce(&mut World) -> ShownDialog + Send + Sync>),
    CloseDialog,
}

impl Navigate {
    pub fn open<D: Dialog>(dialog: D) -> Self {
        Self::OpenDialog(Box::new(|world| {
            world.insert_resource(dialog);
            ShownDialog {
                id: TypeId::of::<D>(),
                width: D::WIDTH,
                draw: D::PANEL,
                remove: |world| _ = world.remove_resource::<D>(),
            }
        }))
    }
}

/// Carries out every [`Navigate`] that waits. A state's transition would wait for the next frame,
/// but the next key of this one already belongs to the new screen.
pub fn navigate(world: &mut World) {
    let waiting: Vec<_> = world.resource_mut::<Messages<Navigate>>().drain().collect();
    for navigation in waiting {
        world.resource_mut::<Notices>().clear_seen_remark();
        if let Some(closed) = world.resource_mut::<UiFocus>().dialog.take() {
            (closed.remove)(world);
        }
        match navigation {
            Navigate::To(screen) if screen != **world.resource::<State<Screen>>() => {
                world.resource_mut::<UiFocus>().screen = screen;
                world.resource_mut::<NextState<Screen>>().set(screen);
                world.run_schedule(StateTransition);
            }
            Navigate::OpenDialog(open) => {
                world.resource_mut::<UiFocus>().dialog = Some(open(world))
            }
            Navigate::To(_) | Navigate::CloseDialog => {}
        }
    }
}
