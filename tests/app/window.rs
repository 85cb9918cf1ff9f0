//! The real program in a real window.
#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::Duration;

use gomoku_store::GameStore;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::desktop::{CURSOR, Desktop, LAST_MOVE, Place, START_BUTTON, WINNING_ROW, WOOD};
use crate::rig::{count_from, wait_for};

#[test]
fn two_people_play_a_game_by_mouse_in_the_real_window() {
    let desktop = Desktop::start();
    let _game = desktop.launch("");
    let ((left, top), (right, _)) = desktop.see("the menu", |screen| {
        let upper_left = screen.within((0, 0), (500, 200));
        upper_left.extent(START_BUTTON)
    });
    // Human vs Human is beside the button in the accent's colour.
    desktop.click((right + (right - left) / 2, top + 25));

    let [columns, rows] = desktop.see("a board of 19 lines", |screen| screen.lines());
    let cell = columns[1] - columns[0];
    let point = |column: usize, row: usize| (columns[column], rows[row]);
    let stone = |place: Place, is_its_grey: fn(u8) -> bool| {
        desktop.see("the stone", |screen| {
            let [red, _, blue] = screen.at((place.0 + 4, place.1 + 4));
            screen.centres(LAST_MOVE, place, cell)?;
            (red == blue && is_its_grey(red)).then_some(())
        });
    };
    for column in 3..7 {
        desktop.click(point(column, 4));
        stone(point(column, 4), |grey| grey < 80);
        desktop.click(point(column, 6));
        stone(point(column, 6), |grey| grey > 200);
    }

    let (x, y) = point(7, 4);
    desktop.xdotool(&format!("mousemove {} {}", x + cell / 3, y - cell / 3));
    desktop.see("both markers", |screen| {
        screen.centres(LAST_MOVE, point(6, 6), cell)?;
        // The coordinates of the point take the cursor's colour too.
        screen
            .within(point(0, 0), point(18, 18))
            .centres(CURSOR, (x, y), cell)
    });
    desktop.xdotool("click 1");
    desktop.see("the winning row", |screen| {
        screen.centres(WINNING_ROW, point(5, 4), 5 * cell)
    });
    desktop.xdotool("key ctrl+z");
    desktop.see("the move taken back", |screen| {
        screen.centres(LAST_MOVE, point(6, 6), cell)?;
        screen.extent(WINNING_ROW).is_none().then_some(())
    });
}

#[test]
fn no_display_or_no_driver_gives_advice_and_no_backtrace() {
    let desktop = Desktop::start();
    let (mut no_display, mut no_driver) = (desktop.game(), desktop.game());
    no_display.env_remove("DISPLAY");
    for variable in ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"] {
        no_driver.env(variable, desktop.folder.path().join("none.json"));
    }
    for (mut game, advice) in [
        (no_display, "no display"),
        (no_driver, "mesa-vulkan-drivers"),
    ] {
        let output = game.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{said}");
        assert!(
            said.contains(advice) && !said.contains("panicked"),
            "{said}"
        );
    }
}

/// `GOMOKU_KILLS` sets how often.
#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_on_screen() {
    let (desktop, mut rng) = (Desktop::start(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut store = GameStore::at(&desktop.folder.path().join("home"));
    let mut stored = 0;
    for _ in 0..count_from("GOMOKU_KILLS", 3) {
        // Seventy stones fit above the middle with no five in a row.
        stored %= 70;
        let game = desktop.launch(if stored == 0 {
            "--play human"
        } else {
            "--continue"
        });
        let [columns, rows] = desktop.see("the board", |screen| screen.lines());
        let place = |index: usize| (columns[index % 10 * 2], rows[index / 10 + index / 40]);
        let stones = || {
            desktop.see("the stones", |screen| {
                let is_grey = |&index: &usize| {
                    let [red, _, blue] = screen.at((place(index).0 + 4, place(index).1 + 4));
                    red == blue
                };
                Some((0..70).take_while(is_grey).count())
            })
        };
        assert_eq!(stones(), stored, "Continue shows what was stored");
        let clicks = (stored..70).take(2).map(|index| {
            format!(
                "mousemove {} {} click --delay 0 1",
                place(index).0,
                place(index).1
            )
        });
        desktop.xdotool(&clicks.collect::<Vec<_>>().join(" "));
        std::thread::sleep(Duration::from_millis(rng.random_range(0..120)));
        // Stopped first, since its window goes with it.
        let mut stop = Command::new("bash");
        assert!(
            stop.args(["-c", &format!("kill -STOP {}", game.0.id())])
                .status()
                .unwrap()
                .success()
        );
        let seen = stones();
        drop(game);
        desktop.see("the window gone", |screen| {
            screen.extent(WOOD).is_none().then_some(())
        });
        stored = store.offer_waiting().game.map_or(0, |(id, _)| {
            store
                .load(&id)
                .unwrap()
                .stored
                .game
                .position()
                .stone_count()
        });
        assert!(
            stored >= seen,
            "{seen} stones were on screen, and {stored} are stored"
        );
        assert_eq!(
            store.list().unwrap().unreadable,
            Vec::<std::path::PathBuf>::new()
        );
    }
}

#[test]
fn a_quick_chord_works_in_a_text_field() {
    let desktop = Desktop::start();
    let _game = desktop.launch("--play human");
    desktop.xdotool("key ctrl+s");
    desktop.see("the dialog", |screen| {
        screen.extent(WOOD).is_none().then_some(())
    });
    let path = desktop.folder.path().join("typed.sgf");
    desktop.xdotool("sleep 1 key --delay 0 ctrl+a sleep 1");
    desktop.xdotool(&format!("type {}", path.display()));
    desktop.xdotool("key Return");
    wait_for(|| path.exists());
}
