//! The sounds, each a few struck tones.

use std::f32::consts::TAU;

use rodio::SampleRate;

use crate::game::Cue;

pub const SAMPLE_RATE: SampleRate = SampleRate::new(32_000).unwrap();

/// A sine wave that starts at once and dies away.
#[derive(Clone, Copy)]
struct Tone {
    start: f32,
    hertz: f32,
    loudness: f32,
    /// The seconds in which it falls to a third.
    decay: f32,
}

fn tones(cue: Cue) -> Vec<Tone> {
    let tone = |start, hertz, loudness, decay| Tone {
        start,
        hertz,
        loudness,
        decay,
    };
    // A chime waits for the last stone's knock. Its overtone is that of a wooden bar.
    let chime_after = |wait: f32, notes: &[f32]| {
        let strikes = notes.iter().enumerate().flat_map(|(index, &hertz)| {
            let start = wait + 0.12 * index as f32;
            [
                tone(start, hertz, 0.16, 0.16),
                tone(start, 4.0 * hertz, 0.03, 0.04),
            ]
        });
        strikes.collect()
    };
    let chime = |notes| chime_after(0.15, notes);
    match cue {
        // The board's low thud under the stone's own click.
        Cue::Stone => vec![
            tone(0.0, 210.0, 0.20, 0.022),
            tone(0.0, 540.0, 0.17, 0.014),
            tone(0.0, 1_270.0, 0.16, 0.008),
            tone(0.0, 2_350.0, 0.11, 0.005),
            tone(0.0, 3_900.0, 0.06, 0.003),
        ],
        Cue::Win => chime(&[523.3, 659.3, 784.0, 1_046.5]),
        Cue::Loss => chime(&[440.0, 349.2, 293.7]),
        Cue::Draw => chime(&[440.0, 440.0]),
        // It follows the chime of the win.
        Cue::Star => chime_after(0.8, &[1_318.5, 1_568.0, 2_093.0]),
        Cue::Right => chime_after(0.0, &[659.3, 987.8]),
        Cue::Call => chime_after(0.0, &[880.0, 880.0]),
        Cue::Wrong => chime_after(0.0, &[233.1]),
    }
}

/// The cue on one channel.
pub fn samples(cue: Cue) -> Vec<f32> {
    const RISE_SECONDS: f32 = 0.0006;
    let rate = SAMPLE_RATE.get() as f32;
    let mut samples: Vec<f32> = Vec::new();
    for tone in tones(cue) {
        let first = (tone.start * rate) as usize;
        let end = first + (7.0 * tone.decay * rate) as usize;
        samples.resize(samples.len().max(end), 0.0);
        for (index, sample) in samples[first..end].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let envelope = (time / RISE_SECONDS).min(1.0) * (-time / tone.decay).exp();
            *sample += tone.loudness * envelope * (TAU * tone.hertz * time).sin();
        }
    }
    samples
}
