//! Another engine's opinion beside the analysis.

use gomoku::coach::analysis::AnalysisMemory;
use gomoku::files::{AddEngine, EnginesDialog};
use gomoku::study::SecondOpinion;

use crate::editing::studying;
use crate::panel_rig::Window;
use crate::rig::{at, wait_for};

fn asking(behaviour: &str) -> Window {
    let mut window = Window::on(studying("h8 i9"));
    window.click(&["More", "Second opinion"]);
    assert!(window.rig().dialog::<EnginesDialog>().is_some());
    let engine = gomoku_mock::install(&window.rig().path(""), behaviour);
    window.rig().send(AddEngine(engine));
    window.click(&["Close", "Ask Mock"]);
    window
}

#[test]
fn its_lines_follow_the_board_and_its_claims_are_not_remembered() {
    let mut window = asking("analyst");
    let rig = window.rig();
    let claimed = rig.session().game.viewed().after(at("a15"));
    for point in ["j8", "k8"] {
        rig.wait_until(|rig| rig.get::<SecondOpinion>().opinion.lines.len() == 2);
        rig.click(point);
    }
    wait_for(|| window.says("a15, 100%, +M3, b15 c15"));
    let rig = window.rig();
    assert!(
        std::fs::read_to_string(rig.path("log"))
            .unwrap()
            .contains("YXBOARD\r\n7,7,1\r\n8,6,2\r\n9,7,1\r\n10,7,2\r\nDONE")
    );
    assert_eq!(rig.get::<AnalysisMemory>().verdict(&claimed).unwrap(), None);
    rig.press("e");
    wait_for(|| !gomoku_mock::is_running(&rig.path("")));
}

#[test]
fn an_engine_that_hangs_is_ended_and_named_and_the_analysis_goes_on() {
    let mut window = asking("hang");
    window
        .rig()
        .wait_until(|rig| rig.get::<SecondOpinion>().failure.is_some());
    assert!(
        window.says("did not answer in time")
            && window.says("Ask Mock")
            && window.says("Analyse every move")
    );
    wait_for(|| !gomoku_mock::is_running(&window.rig().path("")));
}
