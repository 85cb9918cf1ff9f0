//! How much of a line is on show, as it plays by itself or is stepped through.

use std::time::Duration;

/// The time from one move to the next.
const BEAT: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    pub(super) shown: usize,
    pub(super) length: usize,
    /// The time until the next move, while it plays.
    wait: Option<Duration>,
}

impl Playback {
    /// Plays a line of `length` moves, of which `shown` are there from the start.
    pub fn new(shown: usize, length: usize) -> Self {
        Self {
            shown,
            length,
            wait: (shown < length).then_some(BEAT),
        }
    }

    /// The same line, which stays where it is until it is stepped through.
    pub fn waiting(shown: usize, length: usize) -> Self {
        let wait = None;
        Self {
            shown,
            length,
            wait,
        }
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.length
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.wait
    }

    pub fn pass_time(&mut self, mut time: Duration) {
        while let Some(wait) = self.wait.filter(|&wait| wait <= time) {
            (*self, time) = (Self::new(self.shown + 1, self.length), time - wait);
        }
        self.wait = self.wait.map(|wait| wait - time);
    }

    /// Goes so many moves on or back, and stays there.
    pub fn step(&mut self, moves: isize) {
        self.shown = self.shown.saturating_add_signed(moves).min(self.length);
        self.wait = None;
    }
}
