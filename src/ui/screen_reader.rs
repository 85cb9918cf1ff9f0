//! Carries a screen reader's requests to egui, and wakes the window for them.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::winit::accessibility::{WinitActionRequestHandler, WinitActionRequestHandlers};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use crate::base::{Waker, wake_for};
use crate::board::ScreenReader;

/// Bevy queues a request and tells nobody, so the queue is looked at this often.
const WITH_READER: Duration = Duration::from_millis(40);
const WITHOUT_READER: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (start_watching, forward_requests)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    )
    // Bevy hands over the requests after egui has drawn, so they need another frame.
    .add_systems(Last, wake_for::<ActionRequest>);
}

/// The window raises its flag whenever a reader asks for the tree, and then has only the root to
/// show until the next frame. The watcher takes that flag over, so as to see a second reader too.
fn start_watching(
    queues: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
    mut requested: ResMut<AccessibilityRequested>,
    mut is_watching: Local<bool>,
    mut commands: Commands,
) {
    if requested.get() && *is_watching {
        commands.insert_resource(ScreenReader);
    }
    if let Some(queue) = queues.values().next().filter(|_| !*is_watching) {
        *is_watching = true;
        let asked = std::mem::take(&mut *requested);
        let (ever_asked, queue, waker) = (requested.clone(), queue.clone(), waker.clone());
        std::thread::spawn(move || watch(&asked, &ever_asked, &queue, &waker));
    }
}

fn watch(
    asked: &AccessibilityRequested,
    ever_asked: &AccessibilityRequested,
    queue: &Arc<Mutex<WinitActionRequestHandler>>,
    waker: &Waker,
) {
    loop {
        if asked.get() {
            asked.set(false);
            ever_asked.set(true);
            waker.now();
        } else if queue.lock().is_ok_and(|queue| !queue.is_empty()) {
            waker.now();
        }
        std::thread::sleep(match ever_asked.get() {
            true => WITH_READER,
            false => WITHOUT_READER,
        });
    }
}

fn forward_requests(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    let requests = requests.read().map(|request| request.0.clone());
    (input.events).extend(requests.map(egui::Event::AccessKitActionRequest));
}
