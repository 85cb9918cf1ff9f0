//! As the engine of dhbloo/Yixin-Board, by the commands in its `main.c`.

use crate::{Brain, count_points};

const TIME_LEFT: &str = "INFO time_left 100000000\n";
/// The side to move must stop a five on 0,4.
const MUST_BLOCK: [&str; 7] = ["0,0", "7,7", "0,1", "7,9", "0,2", "10,7", "0,3"];

/// Its start, with a small node limit in place of the chosen level's.
fn launch(rule: u8) -> Brain {
    let mut brain = Brain::with_flags(&["--force-utf8"]);
    let replies = brain.exchange(&format!(
        "info show_detail 3\nyxshowinfo\nSTART 15\nINFO max_node 20000\n\
        INFO timeout_match 100000000\n{TIME_LEFT}INFO timeout_turn 2000000\nINFO max_depth 225\n\
        INFO time_increment 0\nINFO caution_factor 1\nINFO thread_num 1\nINFO hash_size 4096\n\
        INFO pondering 0\nINFO vcthread 0\nINFO rule {rule}\ninfo usedatabase 1\n\
        info database_readonly 0\nyxquerydatabaseallt\ndone\n"
    ));
    let expected = [
        "MESSAGE INFO MAX_THREAD_NUM 256",
        "MESSAGE INFO MAX_HASH_SIZE 20",
        "OK",
    ];
    assert_eq!(replies, expected);
    brain
}

fn list(command: &str, moves: &[&str]) -> String {
    let lines: String = moves.iter().map(|xy| format!("{xy}\n")).collect();
    format!("{command}\n{lines}done\n")
}

/// It starts a new game before every position.
fn board(command: &str, moves: &[&str]) -> String {
    let line = |(index, xy)| format!("{xy},{}\n", 1 + (moves.len() + index) % 2);
    let lines: String = moves.iter().enumerate().map(line).collect();
    format!("start 15\n{command}\n{lines}done\n")
}

/// The points of messages that begin with `starts`, one each.
fn points(replies: &[String], starts: &[&str]) -> Vec<String> {
    assert_eq!(replies.len(), starts.len(), "{replies:?}");
    let point = |(reply, start): (&String, &&str)| {
        let rest = reply.strip_prefix(&format!("MESSAGE {start} ")).unwrap();
        let point = rest.replace(' ', ",");
        assert_eq!(count_points(&point), Some(1), "{reply}");
        point
    };
    replies.iter().zip(starts).map(point).collect()
}

fn is_taken(brain: &mut Brain, xy: &str) -> bool {
    brain.replies(&format!("turn {xy}\n")) == [format!("ERROR {xy} is already taken")]
}

#[test]
fn a_game_goes_on_between_its_queries_of_the_database() {
    let mut brain = launch(2);
    let query = |moves: &[&str]| list("yxquerydatabaseallt", moves);
    let think = format!(
        "{TIME_LEFT}yxhashclear\n{}{TIME_LEFT}",
        board("board", &["7,7"])
    );
    let lines = brain.exchange(&(think + &query(&["7,7"])));
    let reply = lines.last().unwrap();
    assert_eq!(count_points(reply), Some(1));
    assert!(lines.contains(&format!("MESSAGE REALTIME BEST {reply}")));
    let after = format!("yxblockreset\nyxblockpathreset\n{}", query(&["7,7", reply]));
    assert_eq!(brain.exchange(&(after + "yxshowforbid\n")), ["FORBID ."]);
    assert!(is_taken(&mut brain, reply));
    let replies = brain.replies(&format!("{TIME_LEFT}yxhashclear\nturn 0,0\n"));
    assert_eq!(count_points(&replies.concat()), Some(1));
}

#[test]
fn the_time_left_before_a_start_holds_after_it() {
    let think = format!(
        "INFO time_left 0\n{}",
        board("board", &["3,4", "6,4", "5,2"])
    );
    let lines = launch(0).exchange(&think);
    let mut counts = lines
        .iter()
        .filter_map(|l| l.strip_prefix("INFO TOTALNODES "));
    let nodes: u64 = counts.next_back().unwrap().parse().unwrap();
    assert!(nodes < 5000, "{nodes}");
}

#[test]
fn blocked_points_stay_barred_until_they_are_freed() {
    let mut brain = launch(0);
    let mut answer_after = |commands: &str| {
        let think = board("board", &MUST_BLOCK);
        let analyse = board("yxboard", &MUST_BLOCK) + "yxnbest 2\n";
        let replies = brain.replies(&format!("{commands}{think}{analyse}"));
        assert_eq!(replies.len(), 4, "{replies:?}");
        assert_eq!(replies[1] == "0,4", replies[3] == "0,4");
        replies[1].clone()
    };
    let block = list("yxblock", &["0,4"]);
    assert_ne!(answer_after(&block), "0,4");
    assert_ne!(answer_after(&list("yxblockundo", &["1,1"])), "0,4");
    assert_eq!(answer_after(&list("yxblockundo", &["0,4"])), "0,4");
    assert_eq!(answer_after(&(block + "yxblockreset\n")), "0,4");

    let each = (0..224).map(|index| list("yxblock", &[&format!("{},{}", index / 15, index % 15)]));
    assert_eq!(answer_after(&each.collect::<String>()), "14,14");
    let think = list("yxblock", &["14,14"]) + &board("board", &MUST_BLOCK);
    let expected = ["OK", "ERROR every legal point is blocked"];
    assert_eq!(brain.replies(&think), expected);
}

#[test]
fn a_search_for_defences_lists_all_of_them() {
    let open_three = ["7,5", "0,0", "7,6", "0,14", "7,7"];
    let request = board("yxboard", &open_three) + "yxsearchdefend\n";
    let lines = launch(0).exchange(&request);
    assert!(lines.iter().any(|line| line == "INFO NUMPV 2"), "{lines:?}");
    assert!(["7,4", "7,8"].contains(&lines.last().unwrap().as_str()));
}

#[test]
fn what_is_not_supported_is_said_once_and_its_arguments_are_skipped() {
    let mut brain = launch(0);
    brain.exchange(&board("yxboard", &MUST_BLOCK));
    for query in ["all", "allt", "one", "text"] {
        let query = list(&format!("yxquerydatabase{query}"), &["7,7", "8,8"]);
        assert_eq!(brain.exchange(&query), [""; 0]);
    }
    for command in [
        "yxeditlabeldatabase 3,3 done\n7,7\ndone\n",
        "yxeditlabeldatabase 3,3 \ndone\n",
        "yxedittextdatabase \"a \\\"win\\\"\nend\ndone\nrestart \\\\\"7,7\n8,8\ndone\n",
        "yxedittextdatabase \"\"done\n",
        "yxedittvddatabase 2 -1 30 0\n7,7\ndone\n",
        "yxdeletedatabaseall wlinstep 5\n7,7\ndone\n",
        "yxsetbestmovedatabase\n7,7\ndone\n",
        "yxblockpath\n7,7\n8,8\ndone\n",
        "yxsetdatabase\nC:\\my games\\rapfi.db\n",
        "yxhashdump\nend\n",
        "yxhashload table.bin\n",
        "yxsavedatabase\n",
        "yxforbid add 3 3 0\n",
    ] {
        let name = command.split([' ', '\n']).next().unwrap();
        let expected = format!("MESSAGE this engine does not support {name}");
        assert_eq!(brain.exchange(command), [expected]);
    }
    assert_eq!(brain.replies("yxnbest 1\n"), ["0,4"]);
}

#[test]
fn swap2_is_played_from_either_seat() {
    let mut brain = launch(1);
    let starts = ["SWAP2 MOVE1", "SWAP2 MOVE2", "SWAP2 MOVE3"];
    for _ in 0..2 {
        let stones = points(&brain.replies("yxswap2step1\n"), &starts);
        assert!(stones.iter().all(|xy| is_taken(&mut brain, xy)));
    }
    for (moves, step, expected) in [
        ("7,7 0,0 8,8", 2, "SWAP1 YES"),
        ("0,0 7,7 14,14", 2, "SWAP1 NO"),
        ("7,7 0,0 8,8 0,14 8,7", 3, "SWAP2 YES"),
        ("0,0 7,7 14,14 8,8 0,14", 3, "SWAP2 NO"),
    ] {
        let board = board("yxboard", &moves.split(' ').collect::<Vec<_>>());
        let replies = brain.replies(&format!("{TIME_LEFT}{board}yxswap2step{step}\n"));
        assert_eq!(replies, ["OK", &format!("MESSAGE SWAP2 {expected}")]);
    }
}

#[test]
fn two_stones_added_in_swap2_stand_for_the_next_turn() {
    let mut brain = launch(1);
    let starts = ["SWAP2 MOVE1", "SWAP2 MOVE2", "SWAP2 MOVE3"];
    // It adds stones only to an even opening, such as its own, and then only now and again.
    let added = (0..40).find_map(|_| {
        let stones = points(&brain.replies("yxswap2step1\n"), &starts);
        let board = board("yxboard", &[&stones[0], &stones[1], &stones[2]]);
        let replies = brain.replies(&(board + "yxswap2step2\n"));
        (replies.len() == 3).then(|| points(&replies[1..], &["SWAP2 MOVE4", "SWAP2 MOVE5"]))
    });
    assert!(added.unwrap().iter().all(|xy| is_taken(&mut brain, xy)));
}

#[test]
fn soosyrv_is_played_through_all_six_steps() {
    let mut brain = launch(2);
    let starts = ["SOOSORV MOVE1", "SOOSORV MOVE2", "SOOSORV MOVE3"];
    let stones = points(&brain.replies("yxsoosorvstep1\n"), &starts);
    let mut moves: Vec<_> = stones.iter().map(String::as_str).collect();
    assert_eq!(moves[0], "7,7");
    let swap = brain.replies(&list("yxsoosorvstep2", &moves)).concat();
    let swap = swap.strip_prefix("MESSAGE SOOSORV SWAP1 ");
    assert!(matches!(swap, Some("YES" | "NO")), "{swap:?}");

    let fourth = brain.replies(&list("yxsoosorvstep3", &moves)).concat();
    let (fourth, count) = fourth.rsplit_once(' ').unwrap();
    assert!((1..=8).contains(&count.parse::<u8>().unwrap()));
    let fourth = points(&[fourth.to_owned()], &["SOOSORV MOVE4"]).concat();
    moves.push(&fourth);

    let replies = brain.replies(&list("yxsoosorvstep5 8", &moves));
    assert_eq!(replies[0], "MESSAGE SOOSORV MOVE5 REFRESH");
    assert_eq!(replies[9..], ["MESSAGE SOOSORV MOVE5 DONE"]);
    let offers = points(&replies[1..9], &["SOOSORV MOVE5"; 8]);
    moves.extend(offers.iter().map(String::as_str));
    let kept = brain.replies(&list("yxsoosorvstep6", &moves));
    assert!(offers.contains(&points(&kept, &["SOOSORV MOVE5C"])[0]));
}

#[test]
fn in_soosyrv_it_takes_the_better_colour_and_keeps_the_worst_offer() {
    let mut brain = launch(2);
    let mut answer = |step, moves: &str| {
        let moves: Vec<_> = moves.split(' ').collect();
        brain.replies(&list(step, &moves)).concat()
    };
    // Kagetsu is a win for Black.
    let swap = answer("yxsoosorvstep2", "7,7 6,7 6,8");
    assert_eq!(swap, "MESSAGE SOOSORV SWAP1 YES");
    let swap = answer("yxsoosorvstep4 1", "7,7 6,7 6,8 0,0");
    assert_eq!(swap, "MESSAGE SOOSORV SWAP2 NO");
    // Suisei, with White's stones together, leaves Black no eight good moves.
    let swap = answer("yxsoosorvstep4 8", "7,7 6,8 9,5 7,8");
    assert_eq!(swap, "MESSAGE SOOSORV SWAP2 YES");
    // The first two offers are mirror images.
    let kept = answer("yxsoosorvstep6", "7,7 6,7 8,7 5,7 7,6 7,8 14,0");
    assert_eq!(kept, "MESSAGE SOOSORV MOVE5C 14 0");
    let outside = answer("yxsoosorvstep2", "7,7 0,0 6,8");
    assert!(outside.starts_with("ERROR the opening rule wants"));
}
