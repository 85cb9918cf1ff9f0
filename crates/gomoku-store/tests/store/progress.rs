use gomoku_coach::{Day, Fault, Progress};

use crate::{DRILLS_1, Folder, PROGRESS_1, as_saved, assert_has, said};

const FILE: &str = "progress.json";
const COPY: &str = "progress.damaged.1.json";

fn open(folder: &Folder) -> (Progress, String) {
    let (progress, notice) = Progress::open(&folder.home());
    (progress, said(notice))
}

fn version_1() -> Progress {
    let mut progress = Progress {
        solved: ["21baa0915baccbf3".into()].into(),
        lessons: ["five".into(), "three".into()].into(),
        ..Progress::default()
    };
    let own = [
        "win 2 freestyle 15 h8h9i8i10j8g9",
        "win 2 renju 15 h8g3f6g5f7g4h7a1g2",
    ];
    progress.add_own(own.map(|line| line.parse().unwrap()));
    progress
}

#[test]
fn version_1_opens_whole_however_it_is_saved() {
    let [as_text, as_fraction] = [": \"1\",", ": 1.0,"].map(|to| PROGRESS_1.replace(": 1,", to));
    for content in [
        PROGRESS_1,
        &PROGRESS_1.to_uppercase(),
        &as_text,
        &as_fraction,
    ]
    .into_iter()
    .flat_map(as_saved)
    {
        assert_eq!(
            open(&Folder::with(FILE, content)),
            (version_1(), String::new())
        );
    }
}

#[test]
fn one_fault_is_named_and_costs_nothing_else() {
    type Change = fn(&mut Progress);
    let cases: [(_, _, _, Change); 8] = [
        (
            "freestyle",
            "go",
            "“win 2 go 15 h8h9i8i10j8g9” in own",
            |p| _ = p.own.remove(0),
        ),
        ("\"five\"", "5", "“5” in lessons", |p| {
            _ = p.lessons.remove("five")
        }),
        (": 1,", ": \"one\",", "“one” in version", |_| ()),
        ("\"three\"]", "\"three\",]", "line 4", |_| ()),
        ("\"five\",", "\"five\"", "line 4", |_| ()),
        ("\"five\",", "\"five\":", "line 4", |_| ()),
        ("f3\"]", "f3]", "line 4", |p| p.solved.clear()),
        ("g2\"]\n}\n", "", "line 5", |p| _ = p.own.pop()),
    ];
    for (from, to, cause, change) in cases {
        let content = PROGRESS_1.replace(from, to);
        let (folder, mut expected) = (Folder::with(FILE, &content), version_1());
        change(&mut expected);
        let (progress, notice) = open(&folder);
        assert_eq!(progress, expected, "{content}");
        assert_has(&notice, cause);
        assert_eq!(folder.read(COPY), content);
        assert_eq!(open(&folder), (expected, String::new()));
    }
}

#[test]
fn drills_open_whole_and_are_saved_again() {
    let (progress, notice) = open(&Folder::with(FILE, DRILLS_1));
    let due = progress.drills.due(Day::MAX);
    let faults: Vec<_> = due.iter().map(|drill| drill.question.fault).collect();
    assert_eq!(
        faults,
        [Some(Fault::LeftThree), Some(Fault::AllowedDoubleThreat)]
    );
    assert_eq!((progress.drills.summary().games, notice.as_str()), (2, ""));
    let folder = Folder::new();
    progress.save(&folder.home()).unwrap();
    assert_eq!(open(&folder), (progress, notice));
}

#[test]
fn a_bad_drill_is_named_and_costs_nothing_else() {
    let whole = open(&Folder::with(FILE, DRILLS_1)).0;
    let folder = Folder::with(FILE, DRILLS_1.replacen("freestyle", "go", 1));
    let (progress, notice) = open(&folder);
    assert_has(&notice, "in drills");
    assert_eq!(
        progress.drills.due(Day::MAX),
        whole.drills.due(Day::MAX)[1..]
    );
    assert_eq!(progress.drills.summary(), whole.drills.summary());

    let mut progress = version_1();
    progress.drills = whole.drills;
    let folder = Folder::new();
    progress.save(&folder.home()).unwrap();
    folder.write(FILE, folder.read(FILE).replace("\"due\"", "due"));
    let (read, notice) = open(&folder);
    assert_has(&notice, "line");
    assert_eq!(
        (read.solved, read.lessons, read.own),
        (progress.solved, progress.lessons, progress.own)
    );
}

#[test]
fn a_save_adds_to_the_file_and_keeps_what_a_later_version_wrote() {
    let content = PROGRESS_1.replace(": 1,", ": 3, \"rating\": 1500,");
    let folder = Folder::with(FILE, &content);
    assert_has(&open(&folder).1, "version 3");
    assert_eq!(
        (open(&folder).1, folder.read(FILE)),
        (String::new(), content.clone())
    );
    let mut other = Progress::default();
    other.lessons.insert("four".into());
    other.save(&folder.home()).unwrap();
    let mut both = version_1();
    both.lessons.insert("four".into());
    assert_eq!(open(&folder), (both, String::new()));
    assert_has(&folder.read(FILE), "\"rating\": 1500");
    assert_eq!(folder.read(COPY), content);
}

#[test]
fn an_emptied_file_is_reported_and_a_missing_one_is_not() {
    assert_has(&open(&Folder::with(FILE, "")).1, "breaks off");
    assert_eq!(open(&Folder::new()).1, "");
}
