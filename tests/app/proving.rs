//! Proofs in the window.

use gomoku::coach::exercise::Practice;
use gomoku::files::OpenCommand;
use gomoku::study::proving::Proving;
use gomoku_coach::exercise::Stage;
use gomoku_rules::{Color, Outcome};

use crate::panel_rig::Window;
use crate::rig::{PACE, Rig, wait_for};

fn analysing(sgf: &str) -> Window {
    let mut rig = Rig::new("");
    rig.send(OpenCommand::Text(sgf.into()));
    rig.press("End a");
    Window::on(rig)
}

fn is_running(rig: &Rig) -> bool {
    (rig.get::<Proving>().0.as_ref()).is_some_and(|it| it.is_running())
}

#[test]
fn a_line_is_proved_remembered_opened_and_played_against() {
    let mut window = analysing("(;GM[4]SZ[15]RU[renju];B[hh];W[hg];B[jf];W[jg];B[ig])");
    window.click(&["Prove this line"]);
    wait_for(|| window.says("Every defence is answered"));
    wait_for(|| window.says("Proved: Black wins in"));
    let mut window = Window::on(window.0.into_state().restart(""));
    window.rig().send(OpenCommand::Text(
        "(;GM[4]SZ[15]RU[renju];B[hh];W[hg];B[jf];W[jg];B[ig])".into(),
    ));
    window.click(&["Analyse", "Open the proof"]);
    assert_eq!(window.rig().moves(), "h8h9j10j9i9");
    window.click(&["Play against the proof"]);

    let rig = window.rig();
    let exercise = |rig: &Rig| {
        rig.get::<Practice>()
            .0
            .as_ref()
            .map(|it| (it.stage(), it.position()))
    };
    let mut first = Some("g7".parse().unwrap());
    while let Some((Stage::Asking, position)) = exercise(rig) {
        let mut engine = gomoku_core::Engine::new();
        let best = engine.analyse(&position, &gomoku_core::Limits::nodes(2_000));
        rig.click(
            &first
                .take()
                .unwrap_or(best.unwrap().best_move())
                .to_string(),
        );
        rig.pass(PACE);
    }
    let (_, end) = exercise(rig).unwrap();
    assert_eq!(end.outcome().and_then(Outcome::winner), Some(Color::Black));
    assert!(window.says("You held out for"));
}

#[test]
fn a_proof_goes_on_after_a_restart_until_it_is_stopped() {
    let mut window = analysing("(;GM[4]SZ[15];B[hh])");
    window.click(&["Prove this line"]);
    wait_for(|| window.says("Holding out"));
    let mut window = Window::on(window.0.into_state().restart(""));
    assert!(is_running(window.rig()));
    wait_for(|| window.says("Proving h8: "));
    window.click(&["Show it"]);
    assert_eq!(window.rig().moves(), "h8");
    window.click(&["Stop"]);
    wait_for(|| window.says("The work so far is kept"));
    let mut window = Window::on(window.0.into_state().restart(""));
    assert!(!is_running(window.rig()));
    window
        .rig()
        .send(OpenCommand::Text("(;GM[4]SZ[15];B[hh])".into()));
    window.click(&["Analyse"]);
    assert!(window.says("Go on proving"));
}
