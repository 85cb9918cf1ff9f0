//! Building a repertoire: copying, merging, searching and learning lines.

use gomoku::base::Screen;
use gomoku::coach::exercise::Practice;
use gomoku::game::Tabs;
use gomoku::progress::{PlayerProgress, Today};
use gomoku::study::StartDueLines;
use gomoku_coach::exercise::Stage;

use crate::files::write;
use crate::panel_rig::Window;
use crate::rig::{PACE, Rig};
use crate::tabs::open;

const MINE: &str = "(;SZ[15];B[hh];W[ig];B[kh]C[My choice])";
/// Turned by half.
const THEIRS: &str =
    "(;SZ[15];B[hh](;W[gi];B[eh]C[A poor choice](;W[gh]C[Best];B[fi])(;W[aa]))(;W[hg]))";

fn with(files: &[(&str, &str)]) -> Window {
    let mut window = Window::new("");
    files
        .iter()
        .for_each(|(name, content)| open(window.rig(), name, content));
    assert!(!window.says("Repertoire tools"));
    window.click(&["More", "Repertoire tools"]);
    window
}

fn nodes(rig: &Rig) -> usize {
    rig.session().game.record().nodes().count()
}

#[test]
fn a_line_or_a_branch_is_pasted_as_the_other_record_stands() {
    let mut window = with(&[("mine.sgf", MINE), ("theirs.sgf", THEIRS)]);
    window.rig().press("PageUp PageUp");
    window.click(&["Copy line", "mine.sgf", "Paste lines"]);
    assert!(window.says("2 moves were added") && window.says("1 conflict"));
    window.rig().press("End");
    assert_eq!(window.rig().moves(), "h8i9k8i8j9");
    window.click(&["theirs.sgf", "Copy branch", "● mine.sgf", "Paste lines"]);
    assert_eq!(nodes(window.rig()), 7);
    window.rig().press("ctrl+z ctrl+z");
    assert!(nodes(window.rig()) == 4 && !window.rig().has_unsaved_edits());
}

#[test]
fn a_merge_is_a_new_record_whose_conflicts_are_listed() {
    let mut window = with(&[("theirs.sgf", THEIRS), ("mine.sgf", MINE)]);
    window.click(&[
        "Merge",
        "Merge with theirs.sgf",
        "3 k8, My choice | A poor choice",
    ]);
    assert_eq!(
        (window.rig().moves().as_str(), nodes(window.rig())),
        ("h8i9k8", 8)
    );
    assert!(window.rig().has_unsaved_edits());
    for (words, listed) in [("best", "1 comment has"), (" ", "1 conflict")] {
        window.click(&["Search the comments"]);
        window.type_in_field(words);
        window.click(&["Find"]);
        assert!(window.says(listed));
    }
    assert!(
        window
            .rig()
            .get::<Tabs>()
            .waiting()
            .iter()
            .all(|tab| !tab.has_unsaved_edits)
    );

    window.click(&["Merge…", "Merge with mine.sgf"]);
    assert!(window.says("has added 0 moves, with no conflict"));

    let large = write(window.rig(), "large.sgf", "(;SZ[19];B[jj])");
    window.click(&["Merge…"]);
    window.type_in_field(large.to_str().unwrap());
    window.click(&["Merge"]);
    assert!(window.says("its board is 19×19"));
}

#[test]
fn the_searches_go_from_one_place_to_the_next() {
    let labelled =
        "(;SZ[15];B[hh]C[Three];W[hg];B[ih];W[if];B[jh]C[An open three]LB[aa:W](;W[gh])(;W[aa]))";
    let mut window = with(&[("lines.sgf", labelled)]);
    window.click(&["Search the comments"]);
    window.type_in_field("THREE");
    for moves in ["h8", "h8h9i8i10j8", "h8"] {
        window.click(&["Find"]);
        assert_eq!(window.rig().moves(), moves);
    }
    window.click(&["Doubtful label"]);
    assert!(
        window.rig().moves().ends_with("a15")
            && window.says("says that White wins. But it is proved that Black wins")
    );
    window.click(&["Unjudged line"]);
    assert!(window.rig().moves().ends_with("g8"));
}

#[test]
fn a_learnt_line_comes_back_after_a_restart_and_later_once_it_is_known() {
    let mut rig = Rig::new("");
    open(&mut rig, "mine.sgf", MINE);
    rig.send(gomoku::study::repertoire::RepertoireCommand::Learn(
        gomoku_rules::Color::Black,
    ));
    let mut window = Window::on(rig.restart(""));
    window.click(&["Learn", "Your repertoire: 1 line is due", "Start"]);
    let rig = window.rig();
    for (day, slip, due) in [(0, "", 1), (1, "a1 a1", 2), (2, "", 3), (3, "", 6)] {
        rig.get_mut::<Today>().days_ahead = day;
        rig.send(StartDueLines);
        rig.click("h8");
        rig.pass(PACE);
        rig.click(&format!("{slip} k8"));
        assert_eq!(
            rig.get::<Practice>().0.as_ref().unwrap().stage(),
            Stage::Solved
        );
        let line = rig
            .get::<PlayerProgress>()
            .drills
            .lines
            .unlearnt()
            .next()
            .unwrap();
        assert_eq!(line.schedule.due - rig.get::<Today>().day + day, due);
        rig.press("Enter");
        assert_eq!(rig.screen(), Screen::Learn);
    }
}
