//! Under the commands that Gomocalc sends, after its `src/store/modules/ai.js`.

use crate::{Brain, count_points};

/// The side to move must stop a five on 4,0.
const MUST_BLOCK: &str = "0,0,2 7,7,1 1,0,2 9,7,1 2,0,2 7,10,1 3,0,2";

/// What comes before every request, with its setting for unlimited time.
fn think(rule: u8, stones: &str, request: &str) -> String {
    format!(
        "RELOADCONFIG config210901.toml\nINFO HASH_SIZE 4096\nINFO RULE {rule}\nINFO THREAD_NUM 1\n\
        INFO CAUTION_FACTOR 3\nINFO STRENGTH 100\nINFO TIMEOUT_TURN -1\nINFO TIMEOUT_MATCH -1\n\
        INFO MAX_DEPTH 100\nINFO MAX_NODE 20000\nINFO SHOW_DETAIL 2\nINFO PONDERING 0\n\
        INFO SWAPABLE 1\nSTART 15\nINFO TIME_LEFT 1\nYXBOARD {stones} DONE\n{request}\n"
    )
}

fn last<'a>(lines: &'a [String], start: &str) -> &'a str {
    let mut values = lines.iter().filter_map(|line| line.strip_prefix(start));
    values.next_back().unwrap()
}

#[test]
fn a_board_on_one_line_is_answered() {
    let mut brain = Brain::launch();
    let replies = brain.replies(&think(0, MUST_BLOCK, "YXNBEST 1"));
    assert_eq!(replies, ["OK", "4,0"]);
    assert_eq!(brain.replies("YXBOARD DONE\nYXNBEST 1\n"), ["7,7"]);
    assert_eq!(
        brain.replies(&format!("BOARD {MUST_BLOCK} DONE\n")),
        ["4,0"]
    );
    let cross = "6,6,1 0,0,2 8,6,1 0,2,2 7,5,1 0,4,2 7,7,1 0,6,2";
    let replies = brain.replies(&think(2, cross, "YXSHOWFORBID"));
    assert_eq!(replies, ["OK", "FORBID 0706."]);
}

#[test]
fn unlimited_time_searches_to_the_node_limit_and_shows_each_line() {
    let lines = Brain::launch().exchange(&think(0, "3,4,2 6,4,1 5,2,2", "YXNBEST 2"));
    let nodes: u64 = last(&lines, "INFO TOTALNODES ").parse().unwrap();
    assert!(nodes >= 20_000, "{nodes}");
    assert_eq!(last(&lines, "INFO NUMPV "), "2");
    assert!((0.0..=1.0).contains(&last(&lines, "INFO WINRATE ").parse::<f32>().unwrap()));
    let second = lines.iter().rposition(|line| line == "INFO PV 1").unwrap();
    let best = last(&lines[..second], "INFO BESTLINE ");
    assert!(count_points(best) > Some(1));
    assert_eq!(best.split(' ').next(), lines.last().map(String::as_str));
    assert_eq!(last(&lines, "INFO PV "), "DONE");
}

#[test]
fn the_level_holds_though_every_move_is_asked_as_analysis() {
    let request = think(0, "7,7,2", "YXNBEST 1");
    let lines = Brain::with_flags(&["--level", "classic"]).exchange(&request);
    assert_eq!(lines.len(), 2, "{lines:?}");
    assert_eq!(count_points(&lines[1]), Some(1));
}

#[test]
fn balancing_stones_also_begin_the_best_line() {
    let mut brain = Brain::launch();
    for (request, count) in [("YXBALANCEONE 0", 1), ("YXBALANCETWO 0", 2)] {
        let lines = brain.exchange(&think(0, "7,7,1 8,8,2", request));
        let reply = lines.last().unwrap();
        assert_eq!(count_points(reply), Some(count));
        assert!(last(&lines, "INFO BESTLINE ").starts_with(reply.as_str()));
    }
}
