//! A repertoire's lines as spaced drills.

use gomoku_coach::{Drills, LinesAdded};
use gomoku_record::Game;
use gomoku_rules::Color;
use gomoku_rules::record::PositionIndex;

use crate::freestyle;

/// Black has two third moves against i9, and White's last move has no answer.
const LIBRARY: &str = "(;SZ[15];B[hh](;W[ig](;B[jh];W[ii];B[ih];W[aa])(;B[ii]))(;W[hg];B[ig]))";

fn add(drills: &mut Drills, sgf: &str, through: &str, color: Color) -> (usize, usize) {
    let record = Game::parse(sgf).unwrap().remove(0).record;
    let index = PositionIndex::new(&record);
    let LinesAdded { new, replaced, .. } =
        drills
            .lines
            .add((&record, &index), &freestyle(through), ("mine", color), 0);
    (new, replaced)
}

#[test]
fn the_player_has_one_move_and_the_other_side_all_of_its_own() {
    let mut drills = Drills::default();
    assert_eq!(add(&mut drills, LIBRARY, "", Color::Black), (2, 0));
    assert_eq!(add(&mut drills, LIBRARY, "h8 g7", Color::Black), (0, 0));
    assert_eq!(add(&mut drills, LIBRARY, "h8 i9 i7", Color::Black), (1, 1));
    assert_eq!(add(&mut drills, LIBRARY, "", Color::White), (2, 0));
    assert_eq!(drills.lines.due(0).len(), 4);
}

#[test]
fn a_line_comes_back_later_each_time_and_what_is_forgotten_stays_so() {
    let mut drills = Drills::default();
    add(&mut drills, LIBRARY, "h8 h9", Color::Black);
    let id = drills.lines.due(0)[0].id.clone();
    let mut days = vec![0];
    for is_right in [true, true, false, true] {
        let today = *days.last().unwrap();
        drills.lines.record(&id, is_right, today);
        days.extend((today..).find(|&day| !drills.lines.due(day).is_empty()));
    }
    assert_eq!(days, [0, 1, 4, 5, 6]);
    let stored: Drills = serde_json::from_str(&serde_json::to_string(&drills).unwrap()).unwrap();
    assert_eq!(stored, drills);
    drills.lines.forget("mine", Color::Black);
    drills.merge(&stored);
    assert_eq!(drills.lines.unlearnt().count(), 0);
}
