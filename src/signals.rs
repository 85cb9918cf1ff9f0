//! Ctrl+C, SIGTERM and a logout end the program as closing the window does, but ask nothing.
//! Unsaved edits stay as a draft.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;

use crate::base::{AddToFrame, Step, Waker};

/// As shells report a program that was interrupted.
const STATUS: u8 = 130;
/// For a disk that does not answer. A save that is cut off leaves the file as it was.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

static IS_ASKED: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    // Without a handler a signal ends the program at once, which a stored game survives too.
    let _ = ctrlc::set_handler(move || {
        IS_ASKED.store(true, Ordering::Relaxed);
        waker.now();
        std::thread::sleep(LONGEST_WAIT);
        std::process::exit(1);
    });
    app.add_to_frame(Step::Input, exit_if_asked);
}

fn exit_if_asked(mut exit: MessageWriter<AppExit>) {
    if IS_ASKED.load(Ordering::Relaxed) {
        exit.write(AppExit::from_code(STATUS));
    }
}
