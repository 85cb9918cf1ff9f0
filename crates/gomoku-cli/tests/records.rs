//! `show`, `convert` and the files of `match`, by running the program.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const TREE: &str = "(;SZ[19]RU[Renju]PB[Ann]RE[W+R]C[first];B[jj](;W[];B[aa])(;W[ji]C[second]))";

struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-cli"));
        command
            .current_dir(self.0.path())
            .args(arguments.split(' '));
        let output = command.output().unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

impl Run {
    fn json(&self) -> Vec<Value> {
        let lines = self.out.lines();
        lines
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

#[test]
fn show_gives_a_json_line_for_each_game() {
    let two = format!("{TREE}(;B[hh];W[hh])");
    let run = Folder::with(&[("a.sgf", two.as_bytes())]).run("show --json a.sgf");
    let warning = "move 2, h8, is on an occupied point: the game is cut before it";
    let expected = [
        json!({"file": "a.sgf", "size": 19, "rule": "renju", "moves": ["j10", "pass", "a19"],
            "result": "white", "comments": ["first", "second"], "warnings": [],
            "black": "Ann", "white": "", "rule_assumed": false, "size_assumed": false,
            "encoding": null, "period": null}),
        json!({"file": "a.sgf", "size": 15, "rule": "freestyle", "moves": ["h8"],
            "result": null, "comments": [], "warnings": [warning],
            "black": "", "white": "", "rule_assumed": true, "size_assumed": true,
            "encoding": null, "period": null}),
    ];
    assert_eq!((run.status, run.json()), (0, expected.to_vec()));
    assert_eq!(run.err, format!("warning: a.sgf, game 2 of 2: {warning}\n"));
}

#[test]
fn show_gives_the_days_that_a_date_may_mean() {
    let run = Folder::with(&[("a.sgf", b"(;DT[14-16 Aug 2019];B[hh])")]).run("show --json a.sgf");
    assert_eq!(run.json()[0]["period"], json!(["2019-08-14", "2019-08-16"]));
}

#[test]
fn a_size_can_be_given_where_a_file_states_none() {
    let folder = Folder::with(&[
        ("a.rec", b"Ann\nBo\n7,7,0\n-1\n"),
        ("a.txt", b"h8"),
        ("a.sgf", b"(;SZ[9];B[aa])"),
    ]);
    for (arguments, size, first, is_assumed) in [
        ("a.rec", 20, "h13", true),
        ("--size 15 a.rec", 15, "h8", true),
        ("--size 19 a.txt", 19, "h8", true),
        ("--size 19 a.sgf", 9, "a9", false),
    ] {
        let run = folder.run(&format!("show --json {arguments}"));
        let game = &run.json()[0];
        let found = json!([game["size"], game["moves"][0], game["size_assumed"]]);
        assert_eq!(found, json!([size, first, is_assumed]), "{arguments}");
        assert_eq!(run.err.contains("is used and not"), !is_assumed);
    }
}

#[test]
fn show_reads_on_past_an_unreadable_file() {
    let folder = Folder::with(&[("bad.txt", b"h8\nnonsense"), ("good.txt", b"h8")]);
    let run = folder.run("show --json bad.txt missing good.txt");
    let lines = run.json();
    let cause = "line 2: `nonsense` is not a move: expected a point like h8, or pass";
    assert_eq!(lines[0], json!({"file": "bad.txt", "error": cause}));
    assert_eq!(lines[1]["file"], "missing");
    assert_eq!((run.status, &lines[2]["moves"]), (1, &json!(["h8"])));
    assert!(run.err.contains(&format!("bad.txt: {cause}")));
}

#[test]
fn show_draws_the_board_for_people_and_keeps_escapes_from_the_terminal() {
    let file = b"(;SZ[5]PW[Bo]RE[B+T];B[cc];W[ba]C[a\x1b[2Jb])";
    let run = Folder::with(&[("a", file)]).run("show a");
    let expected = "a\nRule: 5×5 freestyle (rule assumed)\nWhite: Bo\nResult: Black wins on time
  5 . O<. . .
  4 . . . . .
  3 . . X . .
  2 . . . . .
  1 . . . . .
    a b c d e
1.c3 2.b5\nMove 2: a [2Jb\n\n";
    assert_eq!(run.out, expected);
}

#[test]
fn the_encoding_can_be_named() {
    let folder = Folder::with(&[("a", b"(;C[\xba\xda])")]);
    let guessed = folder.run("show --json a");
    let name = guessed.json()[0]["encoding"].as_str().unwrap().to_owned();
    assert!(
        guessed
            .err
            .contains(&format!("guessed to be {name}; --encoding"))
    );
    let run = folder.run("show --json --encoding gbk a");
    assert_eq!(
        (&run.json()[0]["comments"][0], &*run.err),
        (&json!("黑"), "")
    );
    let run = folder.run("show --json --encoding windows-1252 a");
    assert_eq!(run.json()[0]["comments"][0], "ºÚ");
}

#[test]
fn convert_follows_the_extension() {
    let folder = Folder::with(&[("in", b"h8 i9 g7")]);
    let starts: [(&str, &[u8]); 7] = [
        ("a.SGF", b"(;GM[4]"),
        ("a.psq", b"Piskvorky 15x15"),
        ("a.txt", b"h8i9g7\n"),
        ("a.lib", b"\xffRenLib"),
        ("a.png", b"\x89PNG"),
        ("a.svg", b"<svg"),
        ("a.gif", b"GIF89a"),
    ];
    for (name, start) in starts {
        let run = folder.run(&format!("convert in {name}"));
        assert_eq!((run.status, &*run.out), (0, ""), "{name}");
        assert!(folder.read(name).starts_with(start), "{name}");
    }
    for game in folder.run("show --json a.SGF a.psq a.txt a.lib").json() {
        assert_eq!(game["moves"], json!(["h8", "i9", "g7"]));
    }
}

#[test]
fn convert_warns_of_what_is_lost() {
    let two = format!("{TREE}(;B[aa])");
    let folder = Folder::with(&[("in", two.as_bytes())]);
    assert_eq!(folder.run("convert in all.sgf").err, "");
    assert_eq!(folder.run("show --json all.sgf").json().len(), 2);
    let run = folder.run("convert in one.psq");
    assert_eq!(run.status, 0);
    for word in ["one game", "variations", "comments", "pass"] {
        assert!(run.err.contains(word), "{word}: {}", run.err);
    }
    assert_eq!(folder.run("convert --game 2 in b.txt").err, "");
    assert_eq!(folder.read("b.txt"), b"a15\n");
}

#[test]
fn convert_writes_over_its_input_only_if_nothing_is_lost() {
    let files: [(&str, &[u8]); 4] = [
        ("cut.sgf", b"(;B[hh](;W[ig])(;W[hh]C[notes]))"),
        ("two.sgf", b"(;B[hh])(;B[aa])"),
        ("titled.txt", b"Friday\nh8 i9"),
        ("tree.txt", b"(;B[hh]C[notes])"),
    ];
    let folder = Folder::with(&files);
    for (arguments, reason) in [
        ("cut.sgf ./cut.sgf", "not read whole"),
        ("--game 1 two.sgf two.sgf", "1 more game"),
        ("titled.txt titled.txt", "would not be written again"),
        ("tree.txt tree.txt", "comments"),
    ] {
        let run = folder.run(&format!("convert {arguments}"));
        assert!(run.status == 1 && run.err.contains(reason), "{}", run.err);
    }
    for (name, bytes) in files {
        assert_eq!(folder.read(name), bytes);
    }
    assert_eq!(folder.run("convert two.sgf two.sgf").status, 0);
    let games = folder.run("show --json two.sgf").json();
    assert_eq!((games.len(), &games[1]["rule_assumed"]), (2, &json!(true)));
}

#[test]
fn failures_have_their_status_and_leave_the_target_alone() {
    let folder = Folder::with(&[("bad", b"\0\0\0"), ("good", b"h8"), ("out.sgf", b"old")]);
    for (arguments, status, words) in [
        ("convert bad out.sgf", 1, "bad: "),
        ("convert --game 2 good out.sgf", 1, "good: has no game 2"),
        (
            "convert good no/out.sgf",
            1,
            "no/out.sgf: cannot be written",
        ),
        ("convert good out.doc", 2, ".sgf, .psq"),
        ("convert good", 2, "<OUT>"),
        ("show", 2, "<FILE>"),
    ] {
        let run = folder.run(arguments);
        assert_eq!(run.status, status, "{arguments}");
        assert!(run.err.contains(words), "{arguments}: {}", run.err);
    }
    assert_eq!(folder.read("out.sgf"), b"old");
}

#[test]
fn a_match_reads_openings_as_they_are_saved_and_writes_its_games() {
    let text = "\u{feff}# two\ra1b1\r0,1, -1,0\r";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let folder = Folder::with(&[("starts", &utf16)]);
    let start = "match classic 1 --games 4 --size 19 --seed 1 --openings starts --out";
    assert_eq!(folder.run(&format!("{start} games.sgf")).status, 0);
    let games = folder.run("show --json games.sgf").json();
    let firsts = games
        .iter()
        .map(|game| [&game["moves"][0], &game["moves"][1]]);
    let expected = [["a1", "b1"], ["a1", "b1"], ["j9", "i10"], ["j9", "i10"]];
    assert_eq!(json!(firsts.collect::<Vec<_>>()), json!(expected));
    assert!(games.iter().all(|game| game["result"].is_string()));
    let sgf = String::from_utf8(folder.read("games.sgf")).unwrap();
    assert_eq!(sgf.matches("PB[level 1]PW[level classic]").count(), 2);

    assert_eq!(folder.run(&format!("{start} games.txt")).status, 0);
    let text = String::from_utf8(folder.read("games.txt")).unwrap();
    assert_eq!(text.lines().filter(|l| l.starts_with("a1b1")).count(), 2);
}

#[test]
fn a_forfeit_is_saved_with_its_cause() {
    let folder = Folder::with(&[]);
    gomoku_mock::install(folder.0.path(), "crash");
    folder.run("match 1 pbrain-crash --games 1 --out a.sgf");
    let sgf = String::from_utf8(folder.read("a.sgf")).unwrap();
    assert!(
        sgf.contains("RE[B+F]") && sgf.contains("C[pbrain-crash quit"),
        "{sgf}"
    );
}

#[test]
fn review_classes_every_move_and_names_the_one_that_lost() {
    // By the edge, White clearly still has a game before move 6.
    let folder = Folder::with(&[
        ("lost.txt", b"h2 h3 i2 i4 j2 g3 k2 l2 g2"),
        ("open.txt", b"h8 h9"),
    ]);
    let review = |arguments| serde_json::from_str::<Value>(&folder.run(arguments).out).unwrap();
    let lost = review("review --json lost.txt");
    assert_eq!(
        (&lost["losing_ply"], lost["moves"].as_array().unwrap().len()),
        (&json!(6), 9)
    );
    let losing = &lost["moves"][5];
    let fields = ["ply", "move", "class", "win_rate"].map(|field| losing[field].clone());
    assert_eq!(
        fields,
        [json!(6), json!("g3"), json!("blunder"), json!(1.0)]
    );
    assert!(
        losing["reason"]
            .as_str()
            .unwrap()
            .starts_with("g3 leaves Black’s open three standing: ")
    );
    assert!(["g2", "k2"].contains(&losing["best"].as_str().unwrap()));
    assert_eq!(
        review("review --json --time-ms 0 open.txt")["losing_ply"],
        Value::Null
    );

    let chinese = folder.run("review --lang zh lost.txt").out;
    assert!(chinese.contains("败着是第 6 手 g3：白方"), "{chinese}");
    for (arguments, cause) in [
        ("review gone.sgf", "gone.sgf"),
        ("review --game 2 open.txt", "no game 2"),
    ] {
        let run = folder.run(arguments);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}
