//! What the window says of a record that was not read plainly.

use std::fs;

use gomoku::files::OpenCommand;
use gomoku_rules::Rule;
use gomoku_rules::record::NodeId;

use crate::editing::studying;
use crate::panel_rig::Window;
use crate::rig::Rig;

#[test]
fn what_is_dropped_or_guessed_is_said() {
    for (text, words) in [
        (
            "(;GM[4]SZ[15];B[hh](;W[ig])(;W[hh]))",
            "a variation is left out from its move 2",
        ),
        ("(;GM[4]SZ[15];B[hh];W[ig];B[a", "ends too early"),
        ("Result: 0-1\nh8 i9 1-0", "two results that disagree"),
        ("(;PB[Ann[2d]];B[hh])", "a closing bracket in “PB[Ann[2d]]”"),
        ("(;B[hh]\n---\n;W[ig])", "“---” on line 2 is not understood"),
        ("(;GM[4]SZ[15];B[hh];B[ig])", "a pass was put in as move 2"),
        (
            "(;GM[4]SZ[15]RU[Pente];B[hh])",
            "the rule “Pente” is not known",
        ),
    ] {
        let remark = studying(text).remark();
        assert!(remark.contains(words), "{remark}");
    }
}

#[test]
fn a_packed_database_opens() {
    let mut rig = Rig::new("");
    let path = rig.path("games.rif.gz");
    let bytes = include_bytes!("../../crates/gomoku-record/tests/inputs/native-name.rif.gz");
    fs::write(&path, bytes).unwrap();
    rig.send(OpenCommand::File(path, None));
    let record = rig.session().game.record();
    assert_eq!(
        (&*record.info.white, record.main_line().len()),
        ("Ming Shili (示例明)", 7)
    );
}

#[test]
fn an_assumed_rule_is_said_until_the_player_states_one() {
    let mut window = Window::on(studying("h8i9"));
    assert!(window.says("No board size is given, so 15×15 is assumed."));
    window.click(&["No rule is given, so Freestyle is assumed", "OK"]);
    assert!(window.rig().session().game.record().info.rule_assumed);
    window.click(&["No rule is given", "Not stated", "Renju", "OK"]);
    let record = window.rig().session().game.record();
    assert_eq!(
        (record.rule(), record.info.rule_assumed),
        (Rule::Renju, false)
    );
    assert!(!window.says("No rule is given"));
}

#[test]
fn a_guessed_encoding_is_said_and_another_can_be_chosen() {
    let mut rig = Rig::new("");
    let path = rig.path("a.sgf");
    // 五子棋 in Big5, which is other text in GBK.
    fs::write(&path, b"(;GM[4]SZ[15]C[\xa4\xad\xa4\x6c\xb4\xd1];B[hh])").unwrap();
    rig.send(OpenCommand::File(path.clone(), None));
    assert!(
        rig.remark().contains("encoding was guessed"),
        "{}",
        rig.remark()
    );
    let comment = |rig: &Rig| {
        rig.session()
            .game
            .record()
            .notes(NodeId::ROOT)
            .comment
            .clone()
    };
    let mut rig = rig.beside(&format!("{} --encoding gbk", path.display()));
    assert_ne!(comment(&rig), "五子棋");
    rig.press("Home");
    let mut window = Window::on(rig);
    window.click(&["More", "Reopen with encoding", "GBK", "Big5", "Reopen"]);
    assert_eq!(comment(window.rig()), "五子棋");
}
