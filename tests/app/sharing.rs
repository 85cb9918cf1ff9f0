//! The Share button.

use bevy_egui::egui::OutputCommand;
use egui_kittest::kittest::Queryable;
use gomoku::files::OpenCommand;

use crate::panel_rig::Window;
use crate::rig::{BLACK_WINS, Rig};

/// What a button puts on the clipboard.
pub fn copied_by(window: &mut Window, label: &str) -> OutputCommand {
    window.settle();
    window.0.get_by_label(label).click();
    window.0.step();
    window.0.output().platform_output.commands[0].clone()
}

fn opened(window: &mut Window, label: &str) -> Rig {
    let OutputCommand::CopyText(text) = copied_by(window, label) else {
        panic!("{label} copies no text");
    };
    let mut rig = Rig::new("");
    rig.send(OpenCommand::Text(text));
    rig.press("End");
    rig
}

#[test]
fn a_result_is_shared_in_four_ways() {
    let mut window = Window::new("--play human --size 13 --rule caro");
    window.rig().click(BLACK_WINS);
    window.click(&["Share"]);
    let position = window.rig().session().game.position().clone();
    for label in ["Copy the moves", "Copy a link to a web board"] {
        assert_eq!(
            *opened(&mut window, label).session().game.viewed(),
            position
        );
    }
    let OutputCommand::CopyImage(picture) = copied_by(&mut window, "Copy a picture") else {
        panic!("no picture");
    };
    assert!(picture.width() >= 400 && picture.pixels.iter().any(|it| it.r() < 60));

    window.click(&["Save as a GIF"]);
    let path = window.rig().path("shared");
    window.type_in_field(path.to_str().unwrap());
    window.click(&["Save"]);
    assert!(
        std::fs::read(path.with_extension("gif"))
            .unwrap()
            .starts_with(b"GIF89a")
    );
}

#[test]
fn a_puzzle_is_shared_without_its_answer() {
    let mut window = Window::new("");
    window.click(&["Puzzles", "Daily puzzle"]);
    let stones = window.rig().stone_count();
    window.click(&["Share"]);
    assert_eq!(opened(&mut window, "Copy the moves").stone_count(), stones);
}
