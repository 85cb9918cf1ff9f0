//! The tools that work on a record. Each has a tab, a line in the More menu, a key and a panel.

use bevy::prelude::*;

use crate::base::{AddIntent, AddToFrame, Keys, Panel, Screen, Shortcut, Step};
use crate::game::{GameCommand, PauseReasons, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tools>()
        .init_resource::<ActiveTool>()
        .add_intent::<UseTool>()
        .add_to_frame(Step::Collect, take_up)
        .add_to_frame(Step::Think, follow_game);
}

#[derive(Clone, Copy)]
pub struct Tool {
    /// The text of its tab and of its line in the menu.
    pub name: &'static str,
    pub shortcut: Shortcut,
    pub panel: Panel,
}

/// Every tool, in the order of the tabs.
#[derive(Resource, Default, Deref)]
pub struct Tools {
    #[deref]
    all: Vec<Tool>,
    /// Those that are only in the More menu, and those of them that have no tab yet.
    extras: Vec<Tool>,
    unused: Vec<&'static str>,
}

impl Tools {
    pub fn extras(&self) -> &[Tool] {
        &self.extras
    }

    pub fn with_tabs(&self) -> impl Iterator<Item = &Tool> {
        (self.all.iter().chain(&self.extras)).filter(|tool| !self.unused.contains(&tool.name))
    }
}

pub trait AddTool {
    fn add_tool(&mut self, tool: Tool) -> &mut Self;

    /// For one that a newcomer has no use for. It gets its tab once it is used.
    fn add_extra_tool(&mut self, tool: Tool) -> &mut Self;
}

impl AddTool for App {
    fn add_tool(&mut self, tool: Tool) -> &mut Self {
        self.world_mut().resource_mut::<Tools>().all.push(tool);
        Keys::on(self, &[Screen::Game]).send(tool.shortcut, move || UseTool(Some(tool)));
        self
    }

    fn add_extra_tool(&mut self, tool: Tool) -> &mut Self {
        let tools = self
            .add_tool(tool)
            .world_mut()
            .resource_mut::<Tools>()
            .into_inner();
        tools.extras.extend(tools.all.pop());
        tools.unused.push(tool.name);
        self
    }
}

/// Suspends play, and works on the record with a tool, or edits it with none.
#[derive(Message, Clone, Copy)]
pub struct UseTool(pub Option<Tool>);

#[derive(Resource, Default)]
pub struct ActiveTool {
    chosen: Option<Tool>,
    /// The serial of the game, while it is being studied.
    studied: Option<u64>,
    is_away: bool,
}

impl ActiveTool {
    pub fn get(&self) -> Option<Tool> {
        self.chosen.filter(|_| self.studied.is_some())
    }

    pub fn is(&self, tool: Tool) -> bool {
        self.get().is_some_and(|active| active.name == tool.name)
    }

    /// Whether it is in use, and no other screen is on.
    pub fn shows(&self, tool: Tool) -> bool {
        self.is(tool) && !self.is_away
    }

    pub fn put_down(&mut self) {
        self.chosen = None;
    }
}

fn take_up(
    session: Res<Session>,
    pauses: Res<PauseReasons>,
    mut asked: MessageReader<UseTool>,
    mut active: ResMut<ActiveTool>,
    mut tools: ResMut<Tools>,
    mut game: MessageWriter<GameCommand>,
) {
    for &UseTool(tool) in asked
        .read()
        .filter(|_| session.has_record() && !pauses.away)
    {
        active.chosen = tool;
        tools
            .unused
            .retain(|&name| tool.is_none_or(|it| it.name != name));
        game.write(GameCommand::Study);
    }
}

fn follow_game(session: Res<Session>, pauses: Res<PauseReasons>, mut active: ResMut<ActiveTool>) {
    let studied = session.is_studied().then(|| session.serial());
    if std::mem::replace(&mut active.studied, studied).is_some_and(|serial| Some(serial) != studied)
    {
        active.put_down();
    }
    active.is_away = pauses.away;
}
