//! The app's tests, in one program so that Bevy is linked once.

mod clocks;
mod coach;
mod computer;
mod desktop;
mod editing;
mod engines;
mod files;
mod keyboard;
mod openings;
mod panels;
mod playing;
mod practice;
mod rig;
mod settings;
mod soak;
mod storing;
mod text;
mod window;
