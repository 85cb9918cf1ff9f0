//! Starts the desktop game.

#![cfg_attr(windows, windows_subsystem = "windows")]

use bevy::app::AppExit;
use clap::Parser;

fn main() -> AppExit {
    gomoku::window::run(gomoku::args::Args::parse())
}
