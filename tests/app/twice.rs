//! Every dialog, list and panel opens twice by mouse in one run, on top, and takes a click.

use std::any::TypeId;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use gomoku::base::{Focus, Screen, UiFocus};
use gomoku::files::OpenCommand;
use gomoku::game::{FriendAtRisk, GameCommand};
use gomoku::ladder::LadderCommand;
use gomoku::study::sets::SetCommand;
use gomoku_rules::Level;
use gomoku_store::RecentSet;

use crate::coach::LOST_BY_WHITE;
use crate::files::write;
use crate::friend::until_said;
use crate::panel_rig::Window;
use crate::rating::at_stake;

struct Tour {
    window: Window,
    dialogs: HashSet<TypeId>,
    lists: usize,
}

impl Tour {
    /// A real press and release come in different frames.
    fn click_at(&mut self, pos: Pos2) {
        self.window.0.event(Event::PointerMoved(pos));
        for pressed in [true, false] {
            self.window.0.step();
            self.window.0.event(Event::PointerButton {
                pos,
                pressed,
                button: PointerButton::Primary,
                modifiers: Modifiers::NONE,
            });
        }
        self.window.settle();
    }

    fn focus(&mut self) -> &UiFocus {
        self.window.rig().get()
    }

    /// The name and the middle of each control with this role.
    fn controls(&self, role: Role) -> Vec<(String, Pos2)> {
        let controls = self.window.0.query_all_by_role(role).map(|control| {
            let node = control.accesskit_node();
            let name = node.value().or(node.label()).unwrap_or_default();
            (name, control.rect().center())
        });
        controls.collect()
    }

    /// Opens each list that is on screen, and chooses another of its entries.
    fn use_lists(&mut self) {
        for index in 0..self.controls(Role::ComboBox).len() {
            let (shown, place) = self.controls(Role::ComboBox).remove(index);
            let before = self.controls(Role::Button);
            self.click_at(place);
            assert_eq!(self.focus().owner, Focus::Popup, "{shown}");
            let mut entries = self.controls(Role::Button).into_iter();
            let other = entries.find(|entry| !before.contains(entry) && entry.0 != shown);
            let (entry, place) = other.unwrap_or_else(|| panic!("{shown} has no other entry"));
            self.click_at(place);
            assert_eq!(self.controls(Role::ComboBox)[index].0, entry);
            self.lists += 1;
        }
    }

    /// Uses the lists of the dialog that is open, and leaves it by its last button.
    fn use_dialog(&mut self, name: &str) {
        self.window.settle();
        let dialog = self.focus().dialog();
        (self.dialogs).insert(dialog.unwrap_or_else(|| panic!("{name} is not open")).id);
        self.use_lists();
        let (_, way_out) = self.controls(Role::Button).pop().unwrap();
        self.click_at(way_out);
        assert!(!self.focus().has_dialog(), "{name} stays open");
    }

    fn dialog(&mut self, way: &[&str]) {
        self.window.click(way);
        self.use_dialog(&way.join(" > "));
    }

    fn panel(&mut self, way: &[&str], screen: Screen, words: &str) {
        self.window.click(way);
        assert_eq!(self.window.rig().screen(), screen, "{way:?}");
        assert!(self.window.says(words), "{way:?} does not say {words}");
    }

    fn home(&mut self) {
        self.window.click(&["Change", "Other", "13"]);
        assert!(self.window.says("13×13"));
        self.window.click(&["15×15"]);
        self.use_dialog("Change");
        for way in [&["Help"][..], &["Settings"], &["Settings", "Other engines"]] {
            self.dialog(way);
        }
        self.dialog(&["Join"]);
        self.dialog(&["Invite a friend"]);
        self.window.click(&["Invite a friend", "Invite"]);
        until_said(&mut self.window, "Send this invitation");
        self.use_dialog("the wait for a friend");
        self.window.rig().send(FriendAtRisk(GameCommand::NewRecord));
        self.use_dialog("leaving a friend");
        let is_rated = self.window.says("Your rating");
        self.dialog(&[if is_rated {
            "Your rating"
        } else {
            "No rating yet"
        }]);
        self.dialog(&["Learn", "Your own mistakes"]);
        self.dialog(&["Your report"]);
        self.panel(&["Menu", "Puzzles"], Screen::Puzzles, "Daily puzzle");
        self.use_lists();
        self.panel(&["Daily puzzle"], Screen::Practice, "Hint");
        self.window.click(&["Menu", "Study"]);
        self.panel(
            &["Game database", "More filters"],
            Screen::Database,
            "Moves",
        );
        self.use_lists();
        self.window.click(&["Clear these", "Back", "Problem sets"]);
        self.dialog(&["Open a set"]);
        self.dialog(&["Make a set"]);
        let (path, rule) = (
            write(self.window.rig(), "set.txt", "h8 a1 i8 a3 j8 a5"),
            None,
        );
        self.window
            .rig()
            .send(SetCommand::Open(RecentSet { path, rule }));
        // Until then the counts on its buttons change.
        until_said(&mut self.window, "has checked every problem");
        self.use_lists();
        self.dialog(&["Worksheet"]);
        self.panel(&["1, "], Screen::Practice, "Problem 1 of 1");
        self.window
            .click(&["All problems", "Other sets", "Menu", "Study"]);
        for button in ["Library", "Open", "Import", "Export analysis"] {
            self.dialog(&[button]);
        }
        self.dialog(&["Import", "Past imports"]);
        self.window.click(&["Menu"]);
    }

    fn game(&mut self) {
        self.window
            .rig()
            .send(LadderCommand::Play(Level::numbered(1).unwrap()));
        at_stake(self.window.rig());
        self.dialog(&["Hint"]);
        self.window
            .click(&["Menu", "Human vs Human", "Give it up", "Menu"]);
        self.panel(&["Human vs Human"], Screen::Game, "Undo");
        self.window.rig().click("h8 h9");
        for entry in [
            "Change players",
            "Open",
            "Save or export",
            "Share or copy",
            "Library",
            "Settings",
            "Rules",
        ] {
            self.dialog(&["More", entry]);
        }
    }

    fn record(&mut self) {
        let rig = self.window.rig();
        let two = write(rig, "two.sgf", "(;SZ[15];B[hh])(;SZ[15];B[aa])");
        rig.send(OpenCommand::File(two, None));
        self.use_dialog("the choice of a game");
        let rig = self.window.rig();
        let path = write(rig, "one.txt", &format!("对局\n{LOST_BY_WHITE}"));
        rig.send(OpenCommand::File(path, None));
        self.dialog(&["More", "Names, date and rule"]);
        self.dialog(&["More", "Reopen"]);
        self.dialog(&["No board size"]);
        self.window.click(&["Label"]);
        self.window.rig().click("a1");
        self.use_dialog("Label");
        self.dialog(&["More", "Repertoire tools L", "Merge"]);
        self.window.click(&["Learn as Black"]);
        self.dialog(&["Menu", "Learn", "Your repertoire"]);
        self.window.click(&["Menu", "Back"]);
        self.panel(&["Explore"], Screen::Game, "Drill as");
        self.panel(&["Review"], Screen::Practice, "All moves");
        self.panel(&["All moves"], Screen::Game, "Accuracy");
        self.panel(&["Analyse"], Screen::Game, "Analyse every move");
        self.panel(&["Edit"], Screen::Game, "Promote");
        self.panel(&["More", "Set up a position"], Screen::Game, "Erase");
        self.window.click(&["Cancel", "More", "Rotate"]);
        self.dialog(&["Close one.txt"]);
        let leave = GameCommand::Discarding(Box::new(GameCommand::NewRecord));
        self.window.rig().send(leave);
        self.window.click(&["Close Your game", "Menu"]);
    }
}

fn count_in_source(path: &Path, code: &str) -> usize {
    match fs::read_dir(path) {
        Ok(entries) => (entries.map(|entry| count_in_source(&entry.unwrap().path(), code))).sum(),
        Err(_) => fs::read_to_string(path).unwrap().matches(code).count(),
    }
}

#[test]
fn every_dialog_list_and_panel_works_twice() {
    let mut tour = Tour {
        window: Window::new(""),
        dialogs: HashSet::new(),
        lists: 0,
    };
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for _ in 0..2 {
        (tour.dialogs, tour.lists) = Default::default();
        tour.home();
        tour.game();
        tour.record();
        let dialogs = count_in_source(&source, "impl Dialog for");
        assert_eq!(tour.dialogs.len(), dialogs, "a dialog is not on the tour");
        assert!(tour.lists >= count_in_source(&source, "widgets::drop_down("));
    }
}
