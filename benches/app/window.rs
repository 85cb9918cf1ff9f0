//! The real program under Xvfb.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use gomoku_study::{Database, Filter};

use crate::desktop::{Desktop, LAST_MOVE, Running};
use crate::{median, megabytes, memory};

const WATCHED: Duration = Duration::from_secs(4);

/// The processor time of all a process's threads.
fn time_used(process: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let ticks = stat
        .split(' ')
        .skip(13)
        .take(2)
        .map(|field| field.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

pub fn idle() {
    let desktop = Desktop::start();
    // The picture of a window that was killed stays for a moment.
    let await_empty_screen = || {
        desktop.see("no window", |screen| {
            let button = screen.extent(crate::desktop::START_BUTTON);
            button.is_none().then_some(())
        })
    };
    let starts = (0..5).map(|_| {
        await_empty_screen();
        let began = Instant::now();
        let _game = desktop.launch("");
        began.elapsed()
    });
    println!("the menu is up after {:.0?}", median(starts.collect()));
    await_empty_screen();
    let game = desktop.launch("");
    let process = game.0.id();
    for (screen, input) in [
        ("menu", "mousemove 5 5"),
        ("lesson", "key 3 sleep 0.5 key Return"),
        ("puzzle", "key ctrl+n sleep 0.5 key 4 sleep 0.5 key Return"),
        (
            "game",
            "key ctrl+n sleep 0.5 key 1 sleep 0.5 mousemove 366 360 click 1 sleep 2 mousemove 300 300",
        ),
        ("hint", "key h sleep 1"),
        ("help", "key F1"),
        ("open, with a text field", "key Escape sleep 0.5 key ctrl+o"),
        ("review", "key Escape sleep 0.5 key r sleep 8"),
        (
            "after the analysis",
            "key Escape sleep 0.5 key a sleep 1 key e",
        ),
    ] {
        desktop.xdotool(input);
        sleep(Duration::from_secs(1));
        let before = time_used(process);
        sleep(WATCHED);
        let share = (time_used(process) - before).div_duration_f32(WATCHED);
        println!(
            "idle, {screen}: {:.2}% of a core, {} MB",
            100.0 * share,
            megabytes(process)
        );
    }
}

pub fn click() {
    let desktop = Desktop::start();
    let _game = desktop.launch("--play human");
    let [columns, rows] = desktop.see("the board", |screen| screen.lines());
    let measure = |row: usize| {
        let times = (0..9).map(|index| {
            let place = (columns[2 * index], rows[row]);
            desktop.xdotool(&format!("mousemove {} {} sleep 0.4", place.0, place.1));
            time_click(&desktop, place)
        });
        median(times.collect())
    };
    println!("a click is on screen after {:.0?}", measure(1));
    desktop.xdotool("key a");
    let busy = Command::new("yes").stdout(Stdio::null()).spawn();
    let _last_core = Running(busy.unwrap());
    println!(
        "with the analysis running and every core busy, after {:.0?}",
        measure(4)
    );
}

/// Imports a large database, and plays a game meanwhile.
pub fn import() {
    let desktop = Desktop::start();
    let folder = desktop.folder.path().join("import");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("games.rif"), crate::generated::database(0)).unwrap();
    let game = desktop.launch("--play human");
    let [columns, rows] = desktop.see("the board", |screen| screen.lines());
    let process = game.0.id();
    desktop.xdotool("key ctrl+o sleep 0.5 type import");
    desktop.xdotool("key Return sleep 0.5 key Return sleep 0.5 key Escape sleep 0.5");
    let times = (0..9).map(|index| {
        let place = (columns[2 * index], rows[1]);
        desktop.xdotool(&format!("mousemove {} {} sleep 1", place.0, place.1));
        time_click(&desktop, place)
    });
    println!(
        "during an import, a click is on screen after {:.0?}",
        median(times.collect())
    );
    let mut used = Duration::ZERO;
    while std::mem::replace(&mut used, time_used(process)) != used {
        sleep(Duration::from_secs(2));
    }
    let stored = desktop.folder.path().join("home/games.sqlite");
    let found = Database::open(&stored)
        .unwrap()
        .find(&Filter::default(), None, 0);
    assert_eq!(
        found.unwrap().explored.games as usize,
        crate::generated::GAMES
    );
    desktop.xdotool("key x Home sleep 2");
    let (most, now) = (memory(process, "VmHWM:"), megabytes(process));
    println!("the window's memory: at most {most} MB, and {now} MB while exploring");
}

/// From the start of xdotool until the marker is on the new stone.
fn time_click(desktop: &Desktop, place: (usize, usize)) -> Duration {
    let began = Instant::now();
    desktop.xdotool("click --delay 0 1");
    desktop.see("the stone", |screen| {
        let corners = screen.within((place.0 - 20, place.1 - 20), (place.0 + 20, place.1 + 20));
        corners.extent(LAST_MOVE)
    });
    began.elapsed()
}

pub fn hundred_games() {
    let desktop = Desktop::start();
    let game = desktop.launch("--play human");
    let [columns, rows] = desktop.see("the board", |screen| screen.lines());
    let click = |index: usize| {
        format!(
            "mousemove {} {} click --delay 0 1",
            columns[index / 2],
            rows[1 + index % 2]
        )
    };
    let clicks = (0..9).map(click).collect::<Vec<_>>().join(" ");
    for number in 1..=100 {
        desktop.xdotool(&clicks);
        desktop.see("the end", |screen| {
            screen.extent(crate::desktop::WINNING_ROW)
        });
        desktop.xdotool("key ctrl+r");
        desktop.see("a new game", |screen| {
            screen.extent(LAST_MOVE).is_none().then_some(())
        });
        if [1, 10, 50, 100].contains(&number) {
            println!(
                "the window after {number} games: {} MB",
                megabytes(game.0.id())
            );
        }
    }
}
