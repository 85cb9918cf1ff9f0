//! The app's tests, in one program so that Bevy is linked once.

mod clocks;
mod coach;
mod computer;
mod desktop;
mod editing;
mod engines;
mod files;
mod jobs;
mod keyboard;
mod layers;
mod openings;
mod panel_rig;
mod panels;
mod playing;
mod practice;
mod reading;
mod review;
mod rig;
mod safe_saving;
mod settings;
mod soak;
mod storing;
mod text;
mod tool;
mod window;
