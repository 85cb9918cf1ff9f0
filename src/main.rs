//! Starts the desktop game.

#![cfg_attr(windows, windows_subsystem = "windows")]

use bevy::app::AppExit;

fn main() -> AppExit {
    gomoku::window::run(gomoku::console::read_args())
}
