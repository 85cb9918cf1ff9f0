//! Mends what bevy_egui tells egui about Ctrl, Cmd and Shift.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::input::{ModifierKeysState, write_modifiers_keys_state_system};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui};

use crate::base::Waker;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            hold_through_frame
                .after(write_modifiers_keys_state_system)
                .in_set(EguiInputSet::InitReading),
            drop_unchanged
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// bevy_egui gives every key the modifiers of the frame's end, so a whole Ctrl+V within a slow
/// frame would type a v. A modifier that is let go after another key is kept until the next frame.
fn hold_through_frame(
    waker: Res<Waker>,
    mut inputs: MessageReader<KeyboardInput>,
    mut state: ResMut<ModifierKeysState>,
    mut kept: Local<[bool; 3]>,
) {
    let inputs: Vec<_> = inputs.read().collect();
    let ModifierKeysState {
        ctrl, shift, win, ..
    } = &mut *state;
    let modifiers = [(Key::Control, ctrl), (Key::Shift, shift), (Key::Super, win)];
    for ((key, is_held), is_kept) in modifiers.into_iter().zip(&mut *kept) {
        let last = inputs.iter().rposition(|input| input.logical_key == key);
        if std::mem::take(is_kept) && last.is_none() {
            *is_held = false;
        }
        let mut meanwhile = inputs[..last.unwrap_or(0)]
            .iter()
            .rev()
            .take_while(|input| input.logical_key != key);
        if !*is_held && meanwhile.any(|input| input.state.is_pressed()) {
            (*is_held, *is_kept) = (true, true);
            waker.now();
        }
    }
}

/// bevy_egui reports the modifiers in every frame, and egui answers any event by asking for
/// another frame, so the window would never sleep.
fn drop_unchanged(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, *now) != *now,
        _ => true,
    });
}
