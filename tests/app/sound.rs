//! What is heard, and for how long the sound device is held.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use gomoku::game::Cue;
use gomoku::sound::{self, HOLD, Output, SAMPLE_RATE};

use crate::rig::Rig;
use Event::{Closed, Missing, Opened, Played};

const FOREVER: Duration = Duration::from_secs(3600);

/// What happens to the device with this number.
#[derive(Debug, PartialEq)]
enum Event {
    Opened(u8),
    Played(u8, Cue),
    Closed(u8),
    Missing,
}

#[derive(Clone)]
struct Machine {
    /// The number of the default device, or 0 if there is none.
    default: Arc<AtomicU8>,
    log: Sender<Event>,
}

struct FakeDevice(u8, Machine);

impl Machine {
    fn open(&self) -> Option<FakeDevice> {
        let number = self.default.load(Ordering::SeqCst);
        let _ = (self.log).send(if number == 0 { Missing } else { Opened(number) });
        (number != 0).then(|| FakeDevice(number, self.clone()))
    }
}

impl Output for FakeDevice {
    fn is_current(&self) -> bool {
        self.0 == self.1.default.load(Ordering::SeqCst)
    }

    fn play(&self, cue: Cue) {
        let _ = self.1.log.send(Played(self.0, cue));
    }
}

impl Drop for FakeDevice {
    fn drop(&mut self) {
        let _ = self.1.log.send(Closed(self.0));
    }
}

/// The sound thread on a machine whose default is device 1.
struct Speaker {
    cues: Sender<Cue>,
    default: Arc<AtomicU8>,
    events: Receiver<Event>,
}

impl Speaker {
    fn new(hold: Duration, waiting: &[Cue]) -> Self {
        let ((cues, received), (log, events)) = (channel(), channel());
        waiting.iter().for_each(|&cue| cues.send(cue).unwrap());
        let default = Arc::new(AtomicU8::new(1));
        let machine = Machine {
            default: default.clone(),
            log,
        };
        std::thread::spawn(move || sound::serve(&received, hold, || machine.open()));
        Self {
            cues,
            default,
            events,
        }
    }

    fn plays(&self, cue: Cue, expected: &[Event]) {
        self.cues.send(cue).unwrap();
        for event in expected {
            let patience = Duration::from_secs(60);
            assert_eq!(&self.events.recv_timeout(patience).unwrap(), event);
        }
    }

    /// Ends the thread, and gives what has not been seen yet.
    fn end(self) -> Vec<Event> {
        drop(self.cues);
        self.events.iter().collect()
    }
}

#[test]
fn without_a_sound_no_device_is_opened() {
    assert_eq!(Speaker::new(FOREVER, &[]).end(), []);
}

#[test]
fn quick_sounds_share_the_device() {
    let speaker = Speaker::new(FOREVER, &[]);
    speaker.plays(Cue::Stone, &[Opened(1), Played(1, Cue::Stone)]);
    speaker.plays(Cue::Stone, &[Played(1, Cue::Stone)]);
    assert_eq!(speaker.end(), [Closed(1)]);
}

#[test]
fn the_device_is_let_go_after_a_sound_and_taken_again_for_the_next() {
    let speaker = Speaker::new(Duration::ZERO, &[]);
    for cue in [Cue::Stone, Cue::Win] {
        speaker.plays(cue, &[Opened(1), Played(1, cue), Closed(1)]);
    }
    assert_eq!(speaker.end(), []);
}

#[test]
fn sounds_follow_the_default_device_as_it_changes_goes_and_comes_back() {
    let speaker = Speaker::new(FOREVER, &[]);
    for (default, events) in [
        (1, vec![Opened(1), Played(1, Cue::Stone)]),
        (2, vec![Closed(1), Opened(2), Played(2, Cue::Stone)]),
        (0, vec![Closed(2), Missing]),
    ] {
        speaker.default.store(default, Ordering::SeqCst);
        speaker.plays(Cue::Stone, &events);
    }
    speaker.default.store(1, Ordering::SeqCst);
    speaker.cues.send(Cue::Win).unwrap();
    assert_eq!(speaker.end(), [Opened(1), Played(1, Cue::Win), Closed(1)]);
}

#[test]
fn sounds_that_waited_for_a_slow_device_are_played_once_each() {
    let speaker = Speaker::new(FOREVER, &[Cue::Stone, Cue::Stone, Cue::Stone, Cue::Win]);
    let played = [Cue::Stone, Cue::Win].map(|cue| Played(1, cue));
    let events = speaker.end();
    assert_eq!(events[1..events.len() - 1], played);
}

#[test]
fn stones_and_the_result_are_heard_unless_muted() {
    let mut rig = Rig::new("--play human");
    let (speaker, cues) = channel();
    sound::send_cues_to(&mut rig.app, speaker);
    rig.press("m");
    rig.click("a1 a19");
    assert_eq!(cues.try_iter().count(), 0);
    rig.press("m");
    rig.click("h8 h9 i8 i9 j8 j9 k8 k9 l8");
    let heard: Vec<_> = cues.try_iter().collect();
    assert_eq!(heard, [&[Cue::Stone; 9][..], &[Cue::Win]].concat());
}

#[test]
fn every_sound_is_audible_without_clipping_and_ends_while_the_device_is_held() {
    use Cue::*;
    for cue in [Stone, Win, Loss, Draw, Star, Right, Wrong] {
        let samples = sound::samples(cue);
        let peak = (samples.iter()).fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.1..0.9).contains(&peak), "{cue:?} peaks at {peak}");
        let seconds = samples.len() as f32 / SAMPLE_RATE.get() as f32;
        assert!(seconds + 0.5 < HOLD.as_secs_f32(), "{cue:?}");
    }
}
