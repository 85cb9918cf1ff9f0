//! Plays the game's cues, and holds the sound device only around them.
//!
//! An open device costs processor time, keeps a laptop awake, and may shut other programs out.

mod device;
mod tones;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use bevy::prelude::*;

use device::DefaultDevice;
pub use device::Output;
pub use tones::{SAMPLE_RATE, samples};

use crate::base::{AddToFrame, Step};
use crate::game::Cue;
use crate::settings::Settings;

/// The device stays open this long after a sound starts: longer than any lasts, and long enough
/// for a quick reply to share it.
pub const HOLD: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let (speaker, cues) = channel();
    // Opening a device can take seconds, so nothing waits for this thread, not even the exit.
    std::thread::spawn(move || serve(&cues, HOLD, DefaultDevice::open));
    send_cues_to(app, speaker);
}

/// Passes on the cues that are to be heard.
pub fn send_cues_to(app: &mut App, speaker: Sender<Cue>) {
    let send = move |settings: Res<Settings>, mut cues: MessageReader<Cue>| {
        for &cue in cues.read().filter(|_| settings.sound) {
            let _ = speaker.send(cue);
        }
    };
    app.add_to_frame(Step::Present, send);
}

/// Plays cues until their sender is gone. Between them it sleeps.
pub fn serve<O: Output>(cues: &Receiver<Cue>, hold: Duration, mut open: impl FnMut() -> Option<O>) {
    let mut output: Option<O> = None;
    loop {
        let soon = output.as_ref().and_then(|_| cues.recv_timeout(hold).ok());
        let Some(first) = soon.or_else(|| {
            output = None;
            cues.recv().ok()
        }) else {
            return;
        };
        output = output.filter(O::is_current).or_else(&mut open);
        let Some(output) = &output else {
            continue;
        };
        // Those that have piled up meanwhile would add up to one loud bang.
        let mut waiting = vec![first];
        for cue in cues.try_iter() {
            if !waiting.contains(&cue) {
                waiting.push(cue);
            }
        }
        waiting.into_iter().for_each(|cue| output.play(cue));
    }
}
