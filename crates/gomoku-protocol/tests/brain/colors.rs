//! The engine takes its colour from the order of the stones, and from passes.

use crate::Brain;

/// In Renju, White wins with six on 2,0. Black must stop the opponent's five on 4,14.
const OWN: [&str; 5] = ["0,0,1", "1,0,1", "3,0,1", "4,0,1", "5,0,1"];
const THEIRS: [&str; 7] = [
    "0,14,2", "1,14,2", "2,14,2", "3,14,2", "9,9,2", "12,4,2", "12,12,2",
];
const AS_BLACK: &str = "4,14";
const AS_WHITE: &str = "2,0";

fn by_turns(first: &[&str], second: &[&str]) -> String {
    let pairs = (0..THEIRS.len()).flat_map(|turn| [first.get(turn), second.get(turn)]);
    pairs.flatten().map(|line| format!("{line}\n")).collect()
}

#[test]
fn the_first_stone_is_black_whatever_the_counts() {
    let mut brain = Brain::started(4);
    for count in 4..=7 {
        let theirs = &THEIRS[..count];
        let board = |list| format!("BOARD\n{list}DONE\n");
        assert_eq!(brain.ask(board(by_turns(&OWN, theirs))), AS_BLACK);
        assert_eq!(brain.ask(board(by_turns(theirs, &OWN))), AS_WHITE);
    }
}

#[test]
fn a_pass_in_a_list_uses_up_a_turn() {
    let mut brain = Brain::started(4);
    let own_first = by_turns(&OWN, &THEIRS[..5]);
    for pass in ["-1,-1,2", "-1,-1"] {
        let first = format!("BOARD\n{pass}\n{own_first}DONE\n");
        assert_eq!(brain.ask(first), AS_WHITE);
        let own_last = by_turns(&OWN, &THEIRS[..4]);
        let last = format!("YXBOARD\n{own_last}{pass}\nDONE\nYXNBEST 1\n");
        assert_eq!(brain.ask(last), AS_BLACK);
    }
}

#[test]
fn a_pass_in_renju_is_a_turn_and_can_be_taken_back() {
    let mut brain = Brain::started(4);
    let board = format!("YXBOARD\n{}DONE\n", by_turns(&OWN, &THEIRS[..4]));
    assert_eq!(brain.ask(format!("{board}TURN -1,-1\n")), AS_BLACK);
    assert_eq!(brain.ask("TAKEBACK 4,14\n"), "OK");
    assert_eq!(brain.ask("YXSHOWFORBID\n"), "FORBID 0200.");
    assert_eq!(brain.ask("TAKEBACK -1,-1\n"), "OK");
    assert_eq!(brain.ask("YXSHOWFORBID\n"), "FORBID .");
    assert!(brain.ask("TAKEBACK -1,-1\n").starts_with("ERROR "));
}
