//! Notices that the machine has slept, or that the program was suspended.

use std::time::{Duration, Instant, SystemTime};

use bevy::prelude::*;
use bevy::time::TimeSystems;

/// Whatever counts down asks for a frame every second.
const LONGEST_GAP: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sleep>()
        .add_systems(First, notice_sleep.after(TimeSystems));
}

#[derive(Resource, Default)]
pub struct Sleep {
    has_just_ended: bool,
    /// The steady clock and the calendar's, in the last frame.
    pub last_frame: Option<(Instant, SystemTime)>,
}

impl Sleep {
    /// It tells only while something counts down, since an idle window has no frames either.
    pub fn has_just_ended(&self) -> bool {
        self.has_just_ended
    }
}

/// On some systems the steady clock runs on through a sleep. On others only the calendar's does.
fn notice_sleep(time: Res<Time<Real>>, mut sleep: ResMut<Sleep>) {
    let (steady, calendar) = (Instant::now(), SystemTime::now());
    let unseen = sleep.last_frame.replace((steady, calendar));
    let unseen = unseen.map_or(Duration::ZERO, |(steady_then, calendar_then)| {
        let passed = calendar.duration_since(calendar_then).unwrap_or_default();
        passed.saturating_sub(steady - steady_then)
    });
    sleep.has_just_ended = time.delta() + unseen > LONGEST_GAP;
}
