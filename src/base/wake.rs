//! The window sleeps until something happens. This is how threads and timers wake it.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>();
    let proxy = proxy.map(|wrapper| (**wrapper).clone());
    let wake: Wake = Arc::new(move || {
        if let Some(proxy) = &proxy {
            // This fails only once the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    });
    let (alarms, deadlines) = channel();
    let ring = wake.clone();
    std::thread::spawn(move || keep_alarms(&deadlines, &ring));
    app.insert_resource(Waker { wake, alarms });
}

type Wake = Arc<dyn Fn() + Send + Sync>;

/// Asks for frames, from any thread.
#[derive(Resource, Clone)]
pub struct Waker {
    wake: Wake,
    alarms: Sender<Instant>,
}

impl Waker {
    pub fn now(&self) {
        (self.wake)();
    }

    /// Asks for a frame no later than this. Only the earliest alarm is kept, so a system that
    /// waits for a time asks again in every frame.
    pub fn after(&self, wait: Duration) {
        let _ = self.alarms.send(Instant::now() + wait);
    }
}

fn keep_alarms(deadlines: &Receiver<Instant>, ring: &Wake) {
    while let Ok(mut earliest) = deadlines.recv() {
        loop {
            match deadlines.recv_timeout(earliest.saturating_duration_since(Instant::now())) {
                Ok(deadline) => earliest = earliest.min(deadline),
                Err(RecvTimeoutError::Timeout) => break ring(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}
