//! What the program says when it does not start, or cannot go on.
//!
//! It is always printed. Where nobody is likely to read that, it is shown in a box as well.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod message_box;

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use bevy::app::AppExit;
use clap::Parser;
use gomoku_words::Language;

use crate::args::Args;
use crate::base::Texts;

/// The command line. Ends the program after `--help`, `--version` or a mistake in it.
pub fn read_args() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        let is_read = message_box::is_output_read();
        let _ = error.print();
        if !is_read && error.use_stderr() {
            message_box::show(Language::of_system(), |texts| {
                not_started(texts, &error.to_string())
            });
        } else if !is_read && cfg!(windows) {
            // There, the help has no other way out.
            message_box::show(Language::of_system(), |_| error.to_string());
        }
        std::process::exit(error.exit_code())
    })
}

/// Runs the game, and tells the player if it ends in a failure.
pub fn explain_failures(language: Language, run: impl FnOnce() -> AppExit) -> AppExit {
    let last_panic = Arc::new(Mutex::new(String::new()));
    let (report_bug, noted) = (std::panic::take_hook(), last_panic.clone());
    std::panic::set_hook(Box::new(move |panic| {
        if let Some(key) = advice_for(panic.payload_as_str().unwrap_or_default()) {
            tell(language, |texts| not_started(texts, &texts.get(key)));
            std::process::exit(1);
        }
        // Nothing is shown yet, since the game outlives the panic of a job.
        if let Ok(mut noted) = noted.lock() {
            *noted = panic.to_string();
        }
        report_bug(panic);
    }));
    match catch_unwind(AssertUnwindSafe(run)) {
        Ok(exit) if exit != AppExit::error() => return exit,
        // Bevy ends like this on an error of the graphics driver, which it only logs.
        Ok(_) => tell(language, |texts| texts.get("start-stopped")),
        Err(_) => {
            let cause = last_panic.lock().map_or(String::new(), |it| it.clone());
            tell(language, |texts| {
                say!(texts, "start-crashed", cause = cause.clone())
            });
        }
    }
    AppExit::error()
}

/// Bevy panics when there is no display or no graphics driver. Neither is a bug, so say what to do.
fn advice_for(panic: &str) -> Option<&'static str> {
    Some(if panic.contains("RequestDeviceError") {
        "start-old-driver"
    } else if panic.contains("Unable to find a GPU") {
        match cfg!(target_os = "linux") {
            true => "start-no-driver",
            false => "start-old-driver",
        }
    } else if panic.contains("Failed to build event loop") {
        "start-no-display"
    } else if panic.contains("libxkbcommon") {
        "start-no-keyboard-library"
    } else {
        return None;
    })
}

fn not_started(texts: &Texts, cause: &str) -> String {
    format!("{}\n{}", texts.get("start-failed"), cause.trim_end())
}

fn tell(language: Language, message: impl Fn(&Texts) -> String) {
    let is_read = message_box::is_output_read();
    // `eprintln` would panic if the reader has gone.
    let _ = writeln!(std::io::stderr(), "{}", message(&Texts::new(language)));
    if !is_read {
        message_box::show(language, message);
    }
}
