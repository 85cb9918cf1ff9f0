//! Problem sets in files and folders.

use std::fs;

use gomoku_coach::Goal;
use gomoku_coach::sets::SetProblem;
use gomoku_rules::Rule;
use gomoku_study::{AddError, ProblemSet};

use crate::{Home, NEVER, position};

#[test]
fn a_folder_gives_its_positions_by_name_and_says_what_it_skipped() {
    let home = Home::new();
    fs::create_dir(home.path("set")).unwrap();
    for (name, text) in [
        ("a.txt", "h8 a1 i8 a3 j8 a5"),
        (
            "b.sgf",
            "(;SZ[15]RU[standard](;AB[aa]AW[bb]PL[W]N[One];W[cc]C[So])(;AB[hh][ih]N[Two]))",
        ),
        ("c.png", "\0\0\0"),
    ] {
        fs::write(home.path("set").join(name), text).unwrap();
    }
    let set = ProblemSet::open(&home.path("set"), Some(Rule::Renju), None, &NEVER).unwrap();
    let told = set.problems.iter().map(|it| {
        (
            &*it.title,
            it.position.rule(),
            it.position.stone_count(),
            it.answer.len(),
        )
    });
    assert_eq!(
        Vec::from_iter(told),
        [
            ("a", Rule::Renju, 6, 0),
            ("One", Rule::Standard, 2, 1),
            ("Two", Rule::Standard, 2, 0)
        ]
    );
    assert!(set.skipped[0].0.ends_with("c.png") && set.assumed == Some(Rule::Renju));
    assert!(ProblemSet::open(&home.path("set/c.png"), None, None, &NEVER).is_err());
}

#[test]
fn a_set_gains_only_what_it_lacks_and_no_other_file_is_touched() {
    let (home, block) = (Home::new(), "k8".parse().unwrap());
    let problems = [
        SetProblem::new(position("h8 a1 i8 a3 j8 a5")),
        SetProblem::with_goal(position("h8 a1 i8 a3 j8"), Goal::Stop(2), block),
    ];
    let add = |name, problems| ProblemSet::add_to_file(&home.path(name), problems);
    assert_eq!(
        (
            add("set.sgf", &problems[..1]).unwrap(),
            add("set.sgf", &problems).unwrap()
        ),
        (1, 1)
    );
    let read = ProblemSet::open(&home.path("set.sgf"), None, None, &NEVER)
        .unwrap()
        .problems;
    let facts = |it: &SetProblem| (it.id(), it.goal, it.answer.clone(), it.position.to_move());
    assert!(read.iter().map(facts).eq(problems.iter().map(facts)));
    fs::write(home.path("game.sgf"), "(;SZ[15];B[hh];W[ig])").unwrap();
    assert!(matches!(add("game.sgf", &problems), Err(AddError::Games)));
    for text in ["My notes (;SZ[15];B[hh])", "(;SZ[15];B[hh];W[hh])", "h8 i9"] {
        fs::write(home.path("other.sgf"), text).unwrap();
        assert!(
            matches!(add("other.sgf", &problems), Err(AddError::Protected(_))),
            "{text}"
        );
        assert_eq!(fs::read_to_string(home.path("other.sgf")).unwrap(), text);
    }
}
