//! Sound and vibration, as far as the player wants them.

pub use crate::platform::sound::Cue;
use crate::platform::{self, sound};
use crate::state::{preferences, route};

pub fn give(cue: Cue) {
    // Browsers refuse both, noisily, until the page has been touched.
    if !platform::has_been_touched() {
        return;
    }
    let settings = preferences::now();
    if settings.sound {
        sound::play(cue);
    }
    if settings.vibration && !route::is_embedded() {
        platform::vibrate(match cue {
            Cue::Drop => 6,
            Cue::ShortOfTime => 300,
            Cue::Capture | Cue::Refusal | Cue::Turn | Cue::Success | Cue::End => 24,
        });
    }
}

/// Opens the sound device, which is slow, so that the first move need not.
pub fn prepare() {
    if preferences::now().sound {
        sound::prepare();
    }
}

/// Call from a tap: iPhones start audio only there, and seeds fall a moment later.
pub fn wake() {
    if preferences::now().sound {
        sound::wake();
    }
}
