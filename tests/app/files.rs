//! Opening, pasting, saving and exporting records.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use gomoku::board::Shown;
use gomoku::files::{OpenCommand, PickDialog, SaveCommand, SaveDialog, typed_path};
use gomoku::game::{Edit, GameCommand};
use gomoku::settings::SetLanguage;
use gomoku_record::Format;
use gomoku_rules::{Rule, Size};
use gomoku_words::Language;

use crate::editing::studying;
use crate::rig::Rig;

pub fn write(rig: &Rig, name: &str, content: &str) -> PathBuf {
    let path = rig.path(name);
    fs::write(&path, content).unwrap();
    path
}

#[test]
fn a_file_opens_from_the_command_line_or_by_a_drop() {
    let mut rig = Rig::new("--play human");
    let path_buf = write(&rig, "game.sgf", "(;GM[4]SZ[15];B[hh];W[ig])");
    let mut other = rig.beside(path_buf.to_str().unwrap());
    assert_eq!(other.moves(), "h8i9");
    let address = url::Url::from_file_path(&path_buf).unwrap();
    assert_eq!(rig.beside(address.as_str()).moves(), "h8i9");
    let window = rig.window;
    rig.event(FileDragAndDrop::DroppedFile { window, path_buf });
    rig.settle();
    assert_eq!(rig.moves(), "h8i9");
}

#[test]
fn moves_pasted_at_the_menu_take_neither_its_choices_nor_those_of_the_game_behind_it() {
    for (flags, keys) in [("--rule caro", ""), ("--play human --rule caro", "Esc")] {
        let mut rig = Rig::new(flags);
        rig.press(keys);
        rig.send(OpenCommand::Text("g8 i9 g7".into()));
        let record = rig.session().game.record();
        assert_eq!(
            (record.size(), record.rule()),
            (Size::TOURNAMENT, Rule::Freestyle)
        );
    }
}

#[test]
fn pasted_moves_take_the_size_and_rule_on_screen() {
    let mut rig = Rig::new("--play human --size 11 --rule caro");
    rig.send(OpenCommand::Text("1. F6 G7 2. e5".into()));
    assert_eq!(rig.moves(), "f6g7e5");
    let position = &rig.get::<Shown>().position;
    assert_eq!(
        (position.size(), position.rule()),
        (Size::new(11).unwrap(), Rule::Caro)
    );
}

#[test]
fn what_cannot_be_read_is_reported_and_leaves_the_game_alone() {
    let mut rig = Rig::new("--play human");
    rig.click("j10");
    rig.send(OpenCommand::File(rig.path("gone.sgf"), None));
    assert_eq!(
        rig.problems(),
        "gone.sgf could not be opened: there is no such file."
    );
    rig.send(OpenCommand::File(
        write(&rig, "bad.sgf", "\n(;GM[4]SZ[99])"),
        None,
    ));
    assert!(
        rig.problems()
            .starts_with("bad.sgf could not be opened: line 2")
    );
    rig.send(OpenCommand::Text("dear diary".into()));
    assert!(
        rig.problems()
            .starts_with("The pasted text could not be opened")
    );
    rig.click("k10");
    assert_eq!(rig.moves(), "j10k10");
}

#[test]
fn a_fault_in_a_file_is_told_in_the_players_language() {
    let mut rig = Rig::new("");
    rig.send(SetLanguage(Some(Language::Chinese)));
    for (name, content, cause) in [
        (
            "a.sgf",
            "\n(;SZ[99])",
            "第 2 行：棋盘大小是“99”，只支持 5 到 22 路。",
        ),
        (
            "b.sgf",
            "(;SZ[9:13])",
            "第 1 行：棋盘是 9×13，只能打开正方形的棋盘。",
        ),
        (
            "c.sgf",
            "(;GM[3];B[aa])",
            "第 1 行：GM[3] 表示这不是五子棋。",
        ),
    ] {
        rig.send(OpenCommand::File(write(&rig, name, content), None));
        assert_eq!(rig.problems(), format!("无法打开 {name}：{cause}"));
    }
}

#[test]
fn a_record_opens_up_to_an_illegal_move_and_names_it() {
    let mut rig = studying("h8 i9 h8 g7");
    assert_eq!(rig.moves(), "h8i9");
    assert!(
        rig.remark().contains("move 3, h8, is on a stone"),
        "{}",
        rig.remark()
    );
}

#[test]
fn one_of_several_games_is_picked_and_save_does_not_overwrite_the_others() {
    let mut rig = Rig::new("");
    let both = "(;GM[4]SZ[15];B[aa])(;GM[4]SZ[15];B[hh])";
    let path = write(&rig, "two.sgf", both);
    rig.send(OpenCommand::File(path.clone(), None));
    let second = rig.get_mut::<PickDialog>().pick(1).unwrap();
    rig.send(second);
    assert_eq!(rig.moves(), "h8");
    rig.press("ctrl+s");
    assert!(
        rig.dialog::<SaveDialog>()
            .unwrap()
            .path
            .text
            .ends_with("two-2.sgf")
    );
    assert_eq!(fs::read_to_string(path).unwrap(), both);
}

#[test]
fn saving_keeps_the_edits_and_ctrl_s_then_saves_in_place() {
    let mut rig = studying("h8i9");
    rig.send(GameCommand::Edit(Edit::Comment("妙手]".into())));
    let path = rig.path("mine.sgf");
    rig.send(SaveCommand::As(path.clone(), Format::Sgf, None));
    rig.click("a1");
    rig.press("ctrl+s");
    assert!(!rig.has_unsaved_edits());
    let other = rig.beside(path.to_str().unwrap());
    assert_eq!(other.session().game.record(), rig.session().game.record());
}

#[test]
fn a_quick_save_is_not_overwritten_by_a_slow_one_before_it() {
    let mut rig = studying("h8i9");
    let path = rig.path("mine.sgf");
    for comment in ["slow ".repeat(1 << 20), "quick".to_owned()] {
        let world = rig.app.world_mut();
        world.write_message(GameCommand::Edit(Edit::Comment(comment)));
        rig.app.update();
        let world = rig.app.world_mut();
        world.write_message(SaveCommand::As(path.clone(), Format::Sgf, None));
        rig.app.update();
    }
    rig.settle();
    assert!(fs::read_to_string(path).unwrap().contains("C[quick]"));
}

#[test]
fn an_export_that_loses_edits_says_so_and_does_not_count_as_saved() {
    let mut rig = studying("h8i9");
    rig.send(GameCommand::Edit(Edit::Comment("mine".into())));
    let quit = || Some(Box::new(GameCommand::Quit));
    rig.send(SaveCommand::As(rig.path("a.psq"), Format::Psq, quit()));
    assert_eq!(
        rig.remark(),
        "Saved as a.psq. This format loses: the comments."
    );
    rig.send(SaveCommand::As(rig.path("a.png"), Format::Png, quit()));
    assert!(fs::read(rig.path("a.png")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(rig.remark(), "Saved as a.png.");
    rig.send(SaveCommand::As(
        rig.path("a.png/b.sgf"),
        Format::Sgf,
        quit(),
    ));
    assert!(rig.problems().starts_with("b.sgf could not be saved"));
    assert!(rig.dialog::<SaveDialog>().is_some());
    assert!(rig.has_unsaved_edits() && rig.app.should_exit().is_none());
    rig.send(SaveCommand::As(rig.path("a.sgf"), Format::Sgf, quit()));
    assert!(rig.app.should_exit().is_some());
}

#[test]
fn a_path_may_be_quoted_or_an_address() {
    let (path, address) = match cfg!(windows) {
        true => (r"C:\a\my game.sgf", "file:///C:/a/my%20game.sgf"),
        false => ("/a/my game.sgf", "file:///a/my%20game.sgf"),
    };
    for typed in [&format!(" {path}\n"), &format!("\"{path}\""), address] {
        assert_eq!(typed_path(typed), PathBuf::from(path));
    }
    assert_eq!(typed_path("100%25.sgf"), PathBuf::from("100%25.sgf"));
    assert_eq!(typed_path("~/a"), std::env::home_dir().unwrap().join("a"));
}

#[test]
fn a_file_that_states_no_size_takes_that_of_the_flag_or_the_dialog() {
    let mut window = crate::panel_rig::Window::new("");
    let path = write(window.rig(), "a.rec", include_str!("../inputs/board15.rec"));
    window.rig().send(OpenCommand::File(path.clone(), None));
    assert!(window.rig().moves().starts_with("h13"));
    window.click(&["No board size", "20×20", "15×15", "Reopen"]);
    assert!(window.rig().moves().starts_with("h8"));
    let mut asked = window
        .rig()
        .beside(&format!("--size 15 {}", path.display()));
    assert!(asked.moves().starts_with("h8"));
}
