//! A whole coach tool in one file, to show that it needs no other.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku::base::{AddIntent, Job, Jobs, KeyBindings, KeyGroup, RunNow, Shortcut, Step, Texts};
use gomoku::board::{Marking, MarksDraft, Shown};
use gomoku::coach::tool::{ActiveTool, AddTool, Tool};
use gomoku::widgets::{button, button_row};
use gomoku_rules::Point;

use crate::coach::targets;
use crate::panel_rig::Window;
use crate::rig::{Rig, at};

/// A key without a text stands for itself.
const CENTRE: Tool = Tool {
    name: "Centre",
    shortcut: Shortcut::new(KeyGroup::Coach, &["C"], "Centre"),
    panel: |world, ui| world.draw(ui, panel),
};

#[derive(Message)]
struct FindCentre;

#[derive(Resource, Default)]
struct Centre {
    job: Option<Job<Point>>,
    found: Option<Point>,
}

fn plugin(app: &mut App) {
    app.add_tool(CENTRE)
        .init_resource::<Centre>()
        .add_intent::<FindCentre>()
        .add_systems(
            Update,
            (find.in_set(Step::Collect), mark.in_set(Marking::Tool)),
        );
}

fn find(
    jobs: Res<Jobs>,
    shown: Res<Shown>,
    mut asked: MessageReader<FindCentre>,
    mut centre: ResMut<Centre>,
) {
    if asked.read().count() > 0 {
        let size = shown.position.size();
        centre.job = Some(jobs.start(move |_| size.centre()));
    }
    if let Some(found) = Job::finish(&mut centre.job) {
        centre.found = found.ok();
    }
}

fn mark(tool: Res<ActiveTool>, centre: Res<Centre>, mut marks: ResMut<MarksDraft>) {
    if tool.shows(CENTRE) {
        marks.target = centre.found;
    }
}

fn panel(InMut(ui): InMut<Ui>, mut commands: Commands) {
    button_row(ui, [button("Find it".into(), FindCentre)], &mut commands);
}

#[test]
fn a_tool_of_one_file_gets_a_menu_line_a_tab_a_key_and_a_row_of_the_help() {
    let mut rig = Rig::new("--play human --size 15");
    rig.app.add_plugins(plugin);
    let help = rig.get::<KeyBindings>().help(rig.get::<Texts>());
    assert!(
        help.iter()
            .any(|row| row.keys == ["C"] && row.meaning == "Centre")
    );
    let mut window = Window::on(rig);
    window.click(&["More", "Centre", "Find it"]);
    assert_eq!(targets(window.rig()), [at("h8")]);
    window.click(&["Edit"]);
    assert_eq!(targets(window.rig()), []);
    window.click(&["Centre"]);
    assert_eq!(targets(window.rig()), [at("h8")]);
    window.rig().press("e c");
    assert_eq!(targets(window.rig()), [at("h8")]);
}
