//! The desktop game. `docs/architecture.md` explains how it fits together.
//!
//! This library serves the program and its tests only; later releases may change any of it.

// A Bevy system names all that it touches in its parameters.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

#[macro_use]
extern crate gomoku_words;

pub mod ai;
pub mod args;
pub mod base;
pub mod board;
pub mod coach;
pub mod console;
pub mod files;
pub mod friend;
pub mod game;
pub mod input;
pub mod ladder;
mod plugin;
pub mod progress;
pub mod screens;
pub mod settings;
pub mod share;
mod signals;
pub mod sound;
pub mod study;
pub mod ui;
pub mod widgets;
pub mod window;

pub use plugin::GamePlugin;
