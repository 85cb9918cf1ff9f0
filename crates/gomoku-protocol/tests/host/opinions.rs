//! Another engine's analysis.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gomoku_protocol::host::{Engine, HostError, Opinion, Options};

use crate::{GO_ON, Mock, PATIENT, renju};

const BRIEFLY: (usize, &[Duration]) = (3, &[Duration::from_millis(100)]);

fn opinion(fault: &str) -> Result<Vec<String>, HostError> {
    let mut last = Opinion::default();
    Mock::new(fault)
        .engine
        .analyse(&renju("h8"), BRIEFLY, &GO_ON, &mut |it| last = it.clone())?;
    let lines = last.lines.iter().map(|line| {
        let moves = String::from_iter(line.moves.iter().map(ToString::to_string));
        format!("{moves} {} {} {:?}", line.depth, line.score, line.win_rate)
    });
    Ok(lines.collect())
}

#[test]
fn an_engines_lines_are_taken_as_far_as_they_are_legal() {
    assert_eq!(
        opinion("analyst").unwrap(),
        ["a15b15c15 9 +M3 Some(1.0)", "d15 9 -40 None"]
    );
    assert_eq!(opinion("good").unwrap(), ["a15 0  None"]);
}

#[test]
fn an_engine_that_fails_is_an_error() {
    for fault in ["hang", "flood"] {
        assert!(
            matches!(opinion(fault), Err(HostError::Hang { .. })),
            "{fault}"
        );
    }
    assert!(matches!(opinion("old"), Err(HostError::Refused(_))));
    assert!(matches!(opinion("crash"), Err(HostError::Crash(_))));
    assert!(matches!(opinion("occupied"), Err(HostError::Illegal(_))));
}

#[test]
fn our_own_engine_is_stopped_goes_on_with_another_position_and_can_then_play() {
    let mut engine = Engine::new(
        env!("CARGO_BIN_EXE_pbrain-gomoku").as_ref(),
        Options::default(),
    );
    for (moves, answers) in [
        ("h8 a1 i8 a3 j8", &["g8", "k8"]),
        ("h8 a1 h9 a3 h10", &["h7", "h11"]),
    ] {
        let (stop, mut best) = (AtomicBool::new(false), String::new());
        let report = &mut |opinion: &Opinion| {
            best = opinion.lines[0].moves[0].to_string();
            stop.store(opinion.lines[0].depth >= 4, Ordering::Relaxed);
        };
        engine
            .analyse(
                &renju(moves),
                (2, &[Duration::from_secs(3_600)]),
                &stop,
                report,
            )
            .unwrap();
        assert!(answers.contains(&&*best), "{best}");
    }
    let reply = engine.think(&renju("h8 a1 i8 a3 j8 a5 k8 g8"), PATIENT, &GO_ON);
    assert_eq!(reply.unwrap().answer.to_string(), "l8");
}
