//! Starts the desktop game.

#![cfg_attr(windows, windows_subsystem = "windows")]

use bevy::app::AppExit;
use gomoku::{console, window};
use gomoku_words::Language;

fn main() -> AppExit {
    let args = console::read_args();
    let language = args.lang.unwrap_or_else(Language::of_system);
    console::explain_failures(language, || window::run(args))
}
