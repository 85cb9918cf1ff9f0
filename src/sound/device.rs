//! The system's default sound device.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink};

use super::tones::{SAMPLE_RATE, samples};
use crate::game::Cue;

/// An open sound device. Dropping it lets it go.
pub trait Output {
    /// Whether it still works, and is still the one that the player has chosen.
    fn is_current(&self) -> bool;

    fn play(&self, cue: Cue);
}

pub struct DefaultDevice {
    sink: MixerDeviceSink,
    id: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl DefaultDevice {
    pub fn open() -> Option<Self> {
        // Without a device, ALSA would print eight lines for every stone.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();

        let device = cpal::default_host().default_output_device()?;
        let (id, has_failed) = (device.id().ok(), Arc::new(AtomicBool::new(false)));
        let failure = has_failed.clone();
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        let builder = builder.with_error_callback(move |error| {
            if !matches!(error, StreamError::BufferUnderrun) {
                failure.store(true, Ordering::Relaxed);
            }
        });
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self {
            sink,
            id,
            has_failed,
        })
    }
}

impl Output for DefaultDevice {
    fn is_current(&self) -> bool {
        let default = cpal::default_host().default_output_device();
        !self.has_failed.load(Ordering::Relaxed) && default.and_then(|it| it.id().ok()) == self.id
    }

    fn play(&self, cue: Cue) {
        let sound = SamplesBuffer::new(ChannelCount::MIN, SAMPLE_RATE, samples(cue));
        self.sink.mixer().add(sound);
    }
}
