//! The real program is asked to end by a signal.
#![cfg(target_os = "linux")]

use std::process::Command;

use gomoku_store::GameStore;

use crate::desktop::{Desktop, LAST_MOVE, Running};
use crate::rig::wait_for;

/// Sends the signal once the window has fallen asleep, and gives the status that it ends with.
fn end(signal: &str, game: &mut Running) -> Option<i32> {
    let kill = format!("sleep 1; kill -{signal} {}", game.0.id());
    let sent = Command::new("bash").args(["-c", &kill]).status();
    assert!(sent.unwrap().success());
    wait_for(|| game.0.try_wait().unwrap().is_some());
    game.0.wait().unwrap().code()
}

#[test]
fn an_idle_window_ends_on_a_signal_and_leaves_its_edits_as_a_draft() {
    let desktop = Desktop::start();
    let path = desktop.folder.path().join("empty.sgf");
    std::fs::write(&path, "(;GM[4]SZ[19]RU[freestyle])").unwrap();
    let store = GameStore::at(&desktop.folder.path().join("home"));
    for (index, signal) in ["INT", "TERM", "HUP"].into_iter().enumerate() {
        let mut game = desktop.launch(path.to_str().unwrap());
        let [columns, rows] = desktop.see("the board", |screen| screen.lines());
        desktop.click((columns[index], rows[3]));
        desktop.see("the stone", |screen| screen.extent(LAST_MOVE));
        // Any other status is that of a program which had to be stopped by force.
        assert_eq!(end(signal, &mut game), Some(130), "{signal}");
        assert_eq!(store.list().unwrap().games.len(), index + 1);
        assert!(store.waiting().draft.is_some());
        desktop.see("the window gone", |screen| {
            screen.extent(LAST_MOVE).is_none().then_some(())
        });
    }
}

#[test]
fn a_game_that_cannot_be_stored_is_left_in_the_home_folder() {
    let desktop = Desktop::start();
    let folder = desktop.folder.path();
    std::fs::create_dir(folder.join("home")).unwrap();
    std::fs::write(folder.join("home/games"), "").unwrap();
    let mut game = desktop.launch("--play human");
    let [columns, rows] = desktop.see("the board", |screen| screen.lines());
    desktop.click((columns[2], rows[3]));
    desktop.see("the stone", |screen| screen.extent(LAST_MOVE));
    assert_eq!(end("TERM", &mut game), Some(130));
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path());
    let mut records = files.filter(|path| path.extension().is_some_and(|end| end == "sgf"));
    let rescued = std::fs::read_to_string(records.next().unwrap()).unwrap();
    assert!(rescued.contains(";B[cd]"), "{rescued}");
}
