//! Soft synthesised sounds.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::{Timer, random};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Drop,
    Capture,
    Refusal,
    /// It is the player's move in an online game.
    Turn,
    ShortOfTime,
    Success,
    End,
}

/// A running audio context keeps the processor awake, so it rests after this long.
const REST_AFTER_MS: u32 = 4000;

thread_local! {
    static AUDIO: RefCell<Option<(AudioContext, Timer)>> = const { RefCell::new(None) };
}

pub fn play(cue: Cue) {
    let _ = sound(cue);
}

/// Opens the sound device ahead of the first sound.
pub fn prepare() {
    if AUDIO.with_borrow(Option::is_none) {
        let _ = open(0);
    }
}

/// Starts the sound device without making a sound.
pub fn wake() {
    let _ = audio();
}

fn switch(audio: &AudioContext, method: &'static str) {
    let audio = audio.clone();
    // Awaited so that a refusal (no sound device, a phone call) is not an unhandled rejection.
    wasm_bindgen_futures::spawn_local(
        async move { drop(super::call_async(&audio, method, &[]).await) },
    );
}

fn open(rest_after_ms: u32) -> Result<AudioContext, JsValue> {
    let audio = AUDIO.take().map_or_else(AudioContext::new, |(audio, _)| Ok(audio))?;
    let resting = audio.clone();
    let rest = Timer::after(rest_after_ms, move || switch(&resting, "suspend"));
    AUDIO.set(Some((audio.clone(), rest)));
    Ok(audio)
}

fn audio() -> Result<AudioContext, JsValue> {
    open(REST_AFTER_MS).inspect(|audio| switch(audio, "resume"))
}

fn sound(cue: Cue) -> Result<(), JsValue> {
    let audio = audio()?;
    let strike = |delay: f64, hertz: f32, volume: f32, length: f64| -> Result<(), JsValue> {
        let start = audio.current_time() + delay;
        let (tone, loudness) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Sine);
        tone.frequency().set_value(hertz);
        loudness.gain().set_value_at_time(volume, start)?;
        loudness.gain().exponential_ramp_to_value_at_time(0.0005, start + length)?;
        tone.connect_with_audio_node(&loudness)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + length)
    };
    let notes: &[f32] = match cue {
        Cue::Drop => {
            // A knock on wood under the click of the seed, never twice at the same pitch.
            let pitch = 380.0 + (random() % 90) as f32;
            return strike(0.0, pitch, 0.2, 0.07)
                .and_then(|()| strike(0.0, pitch * 4.3, 0.07, 0.025));
        }
        Cue::Capture => &[523.0, 784.0],
        Cue::Turn => &[659.0, 880.0],
        Cue::ShortOfTime => &[988.0, 988.0, 988.0],
        Cue::Refusal => &[196.0],
        Cue::Success => &[523.0, 659.0, 784.0, 1047.0],
        Cue::End => &[440.0, 392.0, 330.0],
    };
    notes
        .iter()
        .zip(0..)
        .try_for_each(|(&hertz, beat)| strike(f64::from(beat) * 0.1, hertz, 0.12, 0.4))
}
