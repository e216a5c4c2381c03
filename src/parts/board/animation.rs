//! Catches the seeds up with the scene. A new scene cuts short whatever is under way.

use leptos::prelude::*;
use oware_rules::{Position, Trace};
use web_sys::Element;

use super::Scene;
use super::seed_layer::SeedLayer;
use super::seeds::{Counts, Seeds, counts_of};
use crate::parts::feedback::{self, Cue};
use crate::platform::{Timer, media_matches};
use crate::state::preferences;

/// A kroo is sown faster, so that no sowing takes much longer than this many beats.
const LONGEST_SOWING: u32 = 14;
/// Seeds take off a frame after the scene changes, so that the change is drawn without waiting for them.
const TAKE_OFF_MS: u32 = 16;
/// When a game ends by counting: the wait, each seed's flight to its store, and the gap between two.
const GATHER_PAUSE_MS: u32 = 400;
const GATHER_MS: u32 = 450;
const GATHER_GAP_MS: u32 = 20;

#[derive(Default)]
struct Stage {
    seeds: Seeds,
    layer: Option<SeedLayer>,
    /// The position that the seeds show, or are on their way to.
    target: Option<Position>,
    /// Once there, they go on to the stores.
    gathers: bool,
    is_gathered: bool,
    timers: Vec<Timer>,
}

impl Stage {
    /// Where the seeds are going now.
    fn counts(&self) -> Option<Counts> {
        let target = self.target?;
        let mut counts = counts_of(&target);
        if self.is_gathered {
            counts.fill(0);
            counts[12..].copy_from_slice(&target.gathered());
        }
        Some(counts)
    }
}

#[derive(Clone, Copy)]
pub struct Animator {
    stage: StoredValue<Stage, LocalStorage>,
    counts: RwSignal<Counts>,
    moving: RwSignal<bool>,
}

/// Milliseconds a seed, or 0 when nothing should move.
fn pace() -> u32 {
    let still = media_matches("(prefers-reduced-motion: reduce)") || document().hidden();
    if still { 0 } else { preferences::now().pace.min(1000) }
}

impl Animator {
    pub fn new(counts: RwSignal<Counts>, moving: RwSignal<bool>) -> Animator {
        Animator { stage: StoredValue::new_local(Stage::default()), counts, moving }
    }

    pub fn show(self, board: &Element, scene: &Scene) {
        let stage = &mut *self.stage.write_value();
        let shown = stage.target;
        if shown == Some(scene.position) && stage.gathers == scene.is_gathered {
            return;
        }
        if stage.layer.is_none() {
            stage.layer = SeedLayer::new(board);
        }
        self.rest(stage);
        (stage.target, stage.gathers, stage.is_gathered) =
            (Some(scene.position), scene.is_gathered, false);
        match (scene.last.as_ref().filter(|(before, _)| Some(*before) == shown), pace()) {
            (Some((_, trace)), 0) => {
                self.rest(stage);
                feedback::give(if trace.captures().is_empty() { Cue::Drop } else { Cue::Capture });
            }
            (Some((_, trace)), pace) => {
                self.counts.write()[trace.origin.index()] = 0;
                let trace = trace.clone();
                self.take_off(stage, Box::new(move |stage| self.sow(stage, &trace, pace)));
            }
            (None, pace) if pace > 0 && shown.is_some() => {
                stage.is_gathered = stage.gathers;
                self.counts.set(stage.counts().unwrap_or_default());
                self.take_off(stage, Box::new(move |stage| self.toss(stage, pace + 100, 0)));
            }
            (None, _) => self.rest(stage),
        }
    }

    fn later(self, stage: &mut Stage, ms: u32, step: Box<dyn Fn(&mut Stage)>) {
        stage.timers.push(Timer::after(ms, move || step(&mut self.stage.write_value())));
    }

    fn take_off(self, stage: &mut Stage, flight: Box<dyn Fn(&mut Stage)>) {
        self.moving.set(true);
        self.later(stage, TAKE_OFF_MS, flight);
    }

    /// Shows the target at once.
    fn rest(self, stage: &mut Stage) {
        stage.timers.clear();
        stage.is_gathered = stage.gathers;
        if let Some((counts, layer)) = stage.counts().zip(stage.layer.as_mut()) {
            layer.land();
            stage.seeds.arrange(&counts).iter().for_each(|fall| layer.place(fall));
            self.counts.set(counts);
        }
        self.moving.set(false);
    }

    /// Ends a flight: the seeds rest, unless they have still to be gathered.
    fn arrive(self, stage: &mut Stage) {
        if stage.gathers == stage.is_gathered {
            return self.rest(stage);
        }
        stage.is_gathered = true;
        self.later(
            stage,
            GATHER_PAUSE_MS,
            Box::new(move |stage| self.toss(stage, GATHER_MS, GATHER_GAP_MS)),
        );
    }

    fn sow(self, stage: &mut Stage, trace: &Trace, pace: u32) {
        let Some(layer) = &mut stage.layer else { return };
        let seeds = u32::from(trace.lifted());
        let beat = pace.min(pace * LONGEST_SOWING / seeds);
        layer.sow(trace.origin.index(), &stage.seeds.sow(trace), beat);
        for (&pit, beats) in trace.drops().iter().zip(2..) {
            let fall = move |stage: &mut Stage| {
                stage.layer.iter_mut().for_each(SeedLayer::refill_hand);
                self.counts.write()[pit.index()] += 1;
                feedback::give(Cue::Drop);
            };
            self.later(stage, beats * beat, Box::new(fall));
        }
        let sown = (seeds + 1) * beat + 20;
        if trace.captures().is_empty() {
            return self.later(stage, sown, Box::new(move |stage| self.arrive(stage)));
        }
        // A pause lets the eye see the twos and threes before they go.
        let capture = move |stage: &mut Stage| {
            feedback::give(Cue::Capture);
            self.toss(stage, pace * 2, pace / 4);
        };
        self.later(stage, sown + pace * 3 / 2, Box::new(capture));
    }

    /// Flies straight to the target whichever seeds are not there yet.
    fn toss(self, stage: &mut Stage, flight_ms: u32, gap_ms: u32) {
        let Some((counts, layer)) = stage.counts().zip(stage.layer.as_mut()) else { return };
        let falls = stage.seeds.arrange(&counts);
        layer.land();
        layer.toss(&falls, flight_ms, gap_ms);
        self.counts.set(counts);
        self.later(
            stage,
            flight_ms + gap_ms * falls.len() as u32,
            Box::new(move |stage| self.arrive(stage)),
        );
    }
}
