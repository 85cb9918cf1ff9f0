//! Under a Gomocup manager.

use std::io::Write;

use crate::{Brain, count_points};

/// The opponent has four in the top row, which only 4,0 stops.
const MUST_BLOCK: &str = "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n7,7,1\n9,7,1\n7,10,1\nDONE\n";
/// Black, to move, would make two open threes on 7,6.
const CROSS: &str = "6,6,1\n0,0,2\n8,6,1\n0,2,2\n7,5,1\n0,4,2\n7,7,1\n0,6,2\nDONE\n";

#[test]
fn it_plays_a_game_takes_moves_back_and_restarts() {
    let mut brain = Brain::started(0);
    assert!(
        brain
            .ask("ABOUT\n")
            .starts_with(r#"name="Gomoku", version=""#)
    );
    assert_eq!(brain.ask("BEGIN\n"), "7,7");
    let reply = brain.ask("TURN 7,8\n");
    assert_eq!(count_points(&reply), Some(1));
    assert_eq!(brain.ask(format!("TAKEBACK {reply}\n")), "OK");
    assert_eq!(brain.ask("PLAY 0,0\n"), "0,0");
    assert_eq!(brain.ask("TURN 0,0\n"), "ERROR 0,0 is already taken");
    assert_eq!(brain.ask("RESTART\n"), "OK");
    assert_eq!(count_points(&brain.ask("TURN 0,0\n")), Some(1));
    assert!(brain.finish().is_empty());
}

#[test]
fn a_search_reports_its_depth_score_and_line() {
    let mut brain = Brain::started(0);
    assert_eq!(brain.ask(MUST_BLOCK), "4,0");
    assert!(brain.messages.last().unwrap().contains(" pv e15"));
    assert_eq!(
        brain.ask("BOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n7,7,2\n9,7,2\n7,10,2\n9,10,2\nDONE\n"),
        "4,0"
    );
    let words: Vec<_> = brain.messages.last().unwrap().split(' ').collect();
    assert!(
        matches!(
            words[..],
            [
                "MESSAGE",
                "depth",
                _,
                "score",
                "+M1",
                "nodes",
                _,
                "time",
                _,
                "pv",
                "e15"
            ]
        ),
        "{words:?}"
    );
}

#[test]
fn case_line_endings_and_spacing_change_nothing() {
    let mut brain = Brain::launch();
    assert_eq!(brain.ask("\u{feff}\r\n  start 15 15 \r"), "OK");
    assert_eq!(
        brain.ask("RectStart 20,20\r\ninfo MAX_NODE 99\r\nINFO folder C:\\a b\r\n"),
        "OK"
    );
    assert_eq!(
        brain.ask(
            MUST_BLOCK
                .to_lowercase()
                .replace(',', " , ")
                .replace('\n', "\r\n\r\n")
        ),
        "4,0"
    );
}

#[test]
fn a_bad_command_gets_one_refusal_and_changes_nothing() {
    let mut brain = Brain::launch();
    assert!(brain.ask("BEGIN\n").contains("START first"));
    assert_eq!(
        brain.ask("START 15\nINFO max_node 99\nINFO timeout_turn soon\nINFO\n"),
        "OK"
    );
    let crowded = format!("BOARD\n{}DONE\n", "1,1,1\n".repeat(1000));
    let endless = format!("TURN {}\n", "7".repeat(100_000));
    for bad in [
        "START 4\n",
        "START 23\n",
        "START\n",
        "RECTSTART 15,20\n",
        "TURN 15,0\n",
        "TURN -1,-1\n",
        "TURN 7\n",
        "TURN 99999999999,1\n",
        "TAKEBACK 1,1\n",
        "YXNBEST 0\n",
        "BOARD\n1,1,1\n1,1,2\nDONE\n",
        "BOARD\nh8\n2,2,1\nDONE\n",
        "BOARD\n1,1,3\nDONE\n",
        "SWAP2BOARD\n1,1\nDONE\n",
        "BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n4,0,2\nDONE\n",
        "BOARD 1,1,1 2,2 DONE\n",
        "BOARD 1,1,1,2,2,2 DONE\n",
        "TAKEBACK -1,-1\n",
        "YXBLOCK\n15,0\nDONE\n",
        "YXBALANCEONE even\n",
        "YXSWAP2STEP2\n",
        "YXSOOSORVSTEP1\n",
        "YXSOOSORVSTEP4 some\n7,7\nDONE\n",
        &crowded,
        &endless,
    ] {
        assert!(brain.ask(bad).starts_with("ERROR "), "{bad:.40}");
    }
    assert!(brain.ask(b"\xff\xfe dance\n").starts_with("UNKNOWN "));
    assert!(
        brain
            .ask("INFO rule 3\nBEGIN\n")
            .starts_with("ERROR rule 3")
    );
    assert_eq!(brain.ask("INFO rule 0\nBEGIN\n"), "7,7");
}

#[test]
fn forbidden_points_are_shown_under_every_number_for_renju() {
    for (rule, expected) in [
        (2, "FORBID 0706."),
        (4, "FORBID 0706."),
        (5, "FORBID 0706."),
        (1, "FORBID ."),
    ] {
        let mut brain = Brain::started(rule);
        assert_eq!(
            brain.ask(format!("YXBOARD\n{CROSS}YXSHOWFORBID\n")),
            expected
        );
        if rule != 1 {
            assert_ne!(brain.ask(format!("BOARD\n{CROSS}")), "7,6");
            assert_eq!(brain.ask("YXSHOWFORBID\n"), "FORBID .");
        }
    }
}

#[test]
fn an_overline_wins_under_rule_8_and_not_under_rule_9() {
    // The engine can make six on 2,0. The opponent threatens five on 4,14.
    let board = "BOARD 0,0,1 1,0,1 3,0,1 4,0,1 5,0,1 0,14,2 1,14,2 2,14,2 3,14,2 9,9,2 DONE\n";
    assert_eq!(Brain::started(8).ask(board), "2,0");
    assert_eq!(Brain::started(9).ask(board), "4,14");
}

#[test]
fn an_enclosed_five_wins_under_rule_1_and_not_under_rule_9() {
    let board = "BOARD 1,0,1 2,0,1 3,0,1 4,0,1 0,0,2 6,0,2 0,14,2 1,14,2 2,14,2 3,14,2 DONE\n";
    assert_eq!(Brain::started(1).ask(board), "5,0");
    assert_eq!(Brain::started(9).ask(board), "4,14");
}

#[test]
fn an_overline_listed_from_one_end_is_no_five() {
    let lines = (0..6).map(|x| format!("{x},0,1\n{},9,2\n", 2 * x));
    let board = format!("BOARD\n{}DONE\n", lines.collect::<String>());
    for rule in [1, 9] {
        assert_eq!(count_points(&Brain::started(rule).ask(&board)), Some(1));
    }
}

#[test]
fn the_best_moves_come_as_messages() {
    let mut brain = Brain::started(0);
    assert_eq!(
        count_points(&brain.ask("YXBOARD\n7,7,1\n8,8,2\nDONE\nYXNBEST 3\n")),
        Some(1)
    );
    assert_eq!(brain.messages.len(), 3);
}

#[test]
fn swap2_is_answered_at_each_stage() {
    let mut brain = Brain::started(0);
    assert_eq!(count_points(&brain.ask("SWAP2BOARD\nDONE\n")), Some(3));
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n8,8\nDONE\n"), "SWAP");
    assert_eq!(
        count_points(&brain.ask("SWAP2BOARD\n0,0\n7,7\n14,14\nDONE\n")),
        Some(1)
    );
    assert_eq!(
        brain.ask("SWAP2BOARD\n7,7\n0,0\n8,8\n0,14\n8,7\nDONE\n"),
        "SWAP"
    );
    assert_eq!(
        count_points(&brain.ask("SWAP2BOARD\n0,0,1\n7,7,2\n14,14,1\n8,8,2\n0,14,1\nDONE\n")),
        Some(1)
    );
}

#[test]
fn an_endless_search_ends_on_a_stop_an_end_or_a_closed_input() {
    let endless =
        "INFO max_node -1\nINFO timeout_turn 2000000000\nBOARD\n3,4,2\n6,4,1\n5,2,2\nDONE\n";
    let mut brain = Brain::started(0);
    assert_eq!(
        count_points(&brain.ask(format!("YXSTOP\n{endless}YXSTOP\n"))),
        Some(1)
    );
    brain.input.write_all(endless.as_bytes()).unwrap();
    assert_eq!(brain.finish().len(), 1);

    let mut brain = Brain::started(0);
    brain
        .input
        .write_all(format!("{endless}END\n").as_bytes())
        .unwrap();
    assert!(brain.child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn it_keeps_within_the_memory_allowed() {
    let mut brain = Brain::started(4);
    brain.ask("INFO timeout_turn 600000\nINFO hash_size 4000000\nINFO thread_num 64\nINFO max_memory 33554432\nTURN 7,7\n");
    let status = std::fs::read_to_string(format!("/proc/{}/status", brain.child.id())).unwrap();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    let kilobytes: u64 = peak.trim().trim_end_matches(" kB").parse().unwrap();
    assert!(kilobytes < 32 * 1024, "{kilobytes}");
}
