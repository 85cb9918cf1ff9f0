//! The sounds, each a few struck tones computed when it is first needed.

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::base::Step;
use crate::game::Cue;
use crate::settings::Settings;

const SAMPLE_RATE: u32 = 32_000;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_cues.in_set(Step::Present));
}

/// A sine wave that starts at once and dies away.
#[derive(Clone, Copy)]
struct Tone {
    start: f32,
    hertz: f32,
    loudness: f32,
    /// The seconds in which it falls to a third.
    decay: f32,
}

#[derive(Component)]
struct Sounding(Cue);

fn play_cues(
    settings: Res<Settings>,
    sounding: Query<(Entity, &Sounding)>,
    mut cues: MessageReader<Cue>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Cue, Handle<AudioSource>>>,
    mut commands: Commands,
) {
    for &cue in cues.read().filter(|_| settings.sound) {
        // Without a sound device nothing ever finishes playing, so entities would pile up.
        for (entity, _) in sounding.iter().filter(|(_, sound)| sound.0 == cue) {
            commands.entity(entity).try_despawn();
        }
        let source = made.entry(cue).or_insert_with(|| {
            let bytes = wav(cue).into();
            sources.add(AudioSource { bytes })
        });
        commands.spawn((
            Sounding(cue),
            AudioPlayer::new(source.clone()),
            PlaybackSettings::DESPAWN,
        ));
    }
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
        Cue::Wrong => chime_after(0.0, &[233.1]),
    }
}

/// The cue as a 16-bit mono WAV file.
pub fn wav(cue: Cue) -> Vec<u8> {
    const RISE_SECONDS: f32 = 0.0006;
    let rate = SAMPLE_RATE as f32;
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
    let length = 2 * samples.len() as u32;
    let (pcm, channels, bytes_a_sample, bits) = (1u16, 1u16, 2u16, 16u16);
    let mut file = [
        &b"RIFF"[..],
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &16u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &SAMPLE_RATE.to_le_bytes(),
        &(2 * SAMPLE_RATE).to_le_bytes(),
        &bytes_a_sample.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &length.to_le_bytes(),
    ]
    .concat();
    let quantised = |sample: &f32| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes();
    file.extend(samples.iter().flat_map(quantised));
    file
}
