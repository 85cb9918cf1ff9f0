//! Measures the app's speed and memory. `docs/performance.md` has the figures.
//!
//! A word among the arguments runs only the parts whose names have it.

// The tests' helpers, of which the measurements need only some.
#![allow(dead_code)]

#[path = "../../tests/app/desktop.rs"]
mod desktop;
#[path = "../../crates/gomoku-study/benches/database/generated.rs"]
mod generated;
mod headless;
#[path = "../../tests/app/rig.rs"]
mod rig;
mod window;

use std::time::Duration;

fn main() {
    let parts: &[(&str, fn())] = &[
        ("frame", headless::frame),
        ("games", headless::thousand_games),
        ("library", headless::large_library),
        ("tree", headless::large_tree),
        ("review", headless::review),
        #[cfg(target_os = "linux")]
        ("window-idle", window::idle),
        #[cfg(target_os = "linux")]
        ("window-click", window::click),
        #[cfg(target_os = "linux")]
        ("window-import", window::import),
        #[cfg(target_os = "linux")]
        ("window-memory", window::hundred_games),
    ];
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    for (name, measure) in parts {
        if wanted.as_ref().is_none_or(|word| name.contains(word)) {
            measure();
        }
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// A process's resident memory in MB, where Linux tells it.
fn megabytes(process: u32) -> u64 {
    memory(process, "VmRSS:")
}

fn memory(process: u32, field: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix(field));
    let kilobytes = resident.and_then(|text| text.split_whitespace().next()?.parse::<u64>().ok());
    kilobytes.unwrap_or(0) / 1024
}
