//! The real program is asked to end by a signal.
#![cfg(target_os = "linux")]

use std::process::Command;

use gomoku_store::GameStore;

use crate::desktop::{Desktop, LAST_MOVE};
use crate::rig::wait_for;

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
        let kill = format!("sleep 1; kill -{signal} {}", game.0.id());
        let sent = Command::new("bash").args(["-c", &kill]).status();
        assert!(sent.unwrap().success());
        wait_for(|| game.0.try_wait().unwrap().is_some());
        // Any other status is that of a program which had to be stopped by force.
        assert_eq!(game.0.wait().unwrap().code(), Some(130), "{signal}");
        assert_eq!(store.list().unwrap().games.len(), index + 1);
        assert!(store.waiting().draft.is_some());
        desktop.see("the window gone", |screen| {
            screen.extent(LAST_MOVE).is_none().then_some(())
        });
    }
}
