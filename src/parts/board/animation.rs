//! Catches the seeds up with the scene. A new scene cuts short whatever is under way.

use leptos::prelude::*;
use oware_rules::{Pit, PitSet, Position, SEEDS, Side, Step};
use web_sys::Element;

use super::Scene;
use super::seed_layer::SeedLayer;
use super::seeds::{Counts, Seeds, counts_of};
use crate::parts::feedback::{self, Cue};
use crate::platform::{Timer, media_matches};
use crate::state::preferences;

/// A kroo is sown faster, so that no sowing takes much longer than this many beats.
const LONGEST_SOWING: u32 = 14;
/// A relay has doubled its speed after this many seeds, and goes on quickening down to the shortest beat.
const QUICKENING: u32 = 16;
const SHORTEST_BEAT_MS: u32 = 24;
/// Between rounds: from the filling of one pit to the next, and each seed's flight.
const REFILL_GAP_MS: u32 = 280;
const REFILL_MS: u32 = 480;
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
    /// Once there, they go on to the stores, which then hold this.
    gathers: Option<[u8; 2]>,
    gathered: Option<[u8; 2]>,
    /// What is under way is long enough for a tap to finish it.
    is_long: bool,
    timers: Vec<Timer>,
}

impl Stage {
    /// Where the seeds are going now.
    fn counts(&self) -> Option<Counts> {
        let mut counts = counts_of(&self.target?);
        if let Some(stores) = self.gathered {
            counts.fill(0);
            counts[12..].copy_from_slice(&stores);
        }
        Some(counts)
    }
}

/// Who is shown to own each pit. Between rounds it follows the seeds.
#[derive(Clone, Copy, PartialEq)]
pub struct Owners {
    pub sides: [Side; 12],
    /// The pits that the last round won or lost, until the first move of this one.
    pub changed: PitSet,
}

impl Owners {
    pub fn of(position: &Position) -> Owners {
        Owners {
            sides: std::array::from_fn(|pit| position.owner(Pit::at(pit))),
            changed: PitSet::EMPTY,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Animator {
    stage: StoredValue<Stage, LocalStorage>,
    counts: RwSignal<Counts>,
    owners: RwSignal<Owners>,
    moving: RwSignal<bool>,
    on_rest: Option<UnsyncCallback<()>>,
}

/// Milliseconds a seed, or 0 when nothing should move.
fn pace() -> u32 {
    let still = media_matches("(prefers-reduced-motion: reduce)") || document().hidden();
    if still { 0 } else { preferences::now().pace.min(1000) }
}

impl Animator {
    pub fn new(
        counts: RwSignal<Counts>,
        owners: RwSignal<Owners>,
        moving: RwSignal<bool>,
        on_rest: Option<UnsyncCallback<()>>,
    ) -> Animator {
        Animator {
            stage: StoredValue::new_local(Stage::default()),
            counts,
            owners,
            moving,
            on_rest,
        }
    }

    pub fn show(self, board: &Element, scene: &Scene) {
        self.aim(board, scene);
        self.tell_if_resting();
    }

    /// Cuts a relay or a refill short. `false` if none is under way.
    pub fn finish(self) -> bool {
        // A click may arrive after its pit has led away from the board.
        let is_long = self.stage.try_read_value().is_some_and(|stage| stage.is_long);
        if is_long {
            self.rest(&mut self.stage.write_value());
            self.tell_if_resting();
        }
        is_long
    }

    fn tell_if_resting(self) {
        if let Some(on_rest) = self.on_rest.filter(|_| !self.moving.get_untracked()) {
            on_rest.run(());
        }
    }

    fn aim(self, board: &Element, scene: &Scene) {
        let stage = &mut *self.stage.write_value();
        let shown = stage.target;
        if shown == Some(scene.position) && stage.gathers == scene.gathered {
            return;
        }
        if stage.layer.is_none() {
            stage.layer = SeedLayer::new(board);
        }
        self.rest(stage);
        let refills = scene.position.tradition().is_nam_nam()
            && scene.position.pits() == [4; 12]
            && self.counts.read()[12..].iter().sum::<u8>() == SEEDS;
        (stage.target, stage.gathers, stage.gathered) =
            (Some(scene.position), scene.gathered, None);
        let (old, new) = (self.owners.get(), Owners::of(&scene.position));
        if refills {
            let changed = Pit::all().filter(|pit| old.sides[pit.index()] != new.sides[pit.index()]);
            self.owners.write().changed = changed.collect();
        } else if old != new {
            self.owners.set(new);
        }
        match (scene.last.as_ref().filter(|(before, _)| Some(*before) == shown), pace()) {
            (Some((before, trace)), 0) => {
                self.rest(stage);
                feedback::give(if trace.after.seeds_on_board() == before.seeds_on_board() {
                    Cue::Drop
                } else {
                    Cue::Capture
                });
            }
            (Some((_, trace)), pace) => {
                self.counts.write()[trace.origin.index()] = 0;
                let steps = trace.steps.clone();
                stage.is_long = trace.laps() > 1;
                self.take_off(stage, Box::new(move |stage| self.sow(stage, &steps, 0, pace)));
            }
            (None, 1..) if refills => {
                stage.is_long = true;
                self.take_off(stage, Box::new(move |stage| self.refill(stage, 0)));
            }
            (None, pace) if pace > 0 && shown.is_some() => {
                stage.gathered = stage.gathers;
                self.counts.set(stage.counts().unwrap_or_default());
                self.take_off(stage, Box::new(move |stage| self.toss(stage, pace + 100, 0)));
            }
            (None, _) => self.rest(stage),
        }
    }

    fn later(self, stage: &mut Stage, ms: u32, step: Box<dyn Fn(&mut Stage)>) {
        stage.timers.push(Timer::after(ms, move || {
            step(&mut self.stage.write_value());
            self.tell_if_resting();
        }));
    }

    fn take_off(self, stage: &mut Stage, flight: Box<dyn Fn(&mut Stage)>) {
        self.moving.set(true);
        self.later(stage, TAKE_OFF_MS, flight);
    }

    /// Shows the target at once.
    fn rest(self, stage: &mut Stage) {
        stage.timers.clear();
        stage.is_long = false;
        let sides = stage.target.map(|target| Owners::of(&target).sides);
        if let Some(sides) = sides.filter(|&sides| sides != self.owners.read_untracked().sides) {
            self.owners.write().sides = sides;
        }
        stage.gathered = stage.gathers;
        if let Some((counts, layer)) = stage.counts().zip(stage.layer.as_mut()) {
            layer.land_all();
            stage.seeds.arrange(&counts).iter().for_each(|fall| layer.place(fall));
            self.counts.set(counts);
        }
        self.moving.set(false);
    }

    /// Ends a flight: the seeds rest, unless they have still to be gathered.
    fn arrive(self, stage: &mut Stage) {
        if stage.gathers == stage.gathered {
            return self.rest(stage);
        }
        stage.gathered = stage.gathers;
        self.later(
            stage,
            GATHER_PAUSE_MS,
            Box::new(move |stage| self.toss(stage, GATHER_MS, GATHER_GAP_MS)),
        );
    }

    /// Each side fills its pit of that `rank` from its store, and then the next, so that the winner's
    /// seeds are seen to run on into the other row.
    fn refill(self, stage: &mut Stage, rank: usize) {
        let Some(target) = stage.target else { return };
        let (mut counts, mut wait) = (self.counts.get_untracked(), None);
        for side in Side::BOTH {
            let Some(pit) = target.pits_of(side).nth(rank) else { continue };
            // The odd seeds that the count leaves one side short come from the other.
            let (own, other) = (12 + side.index(), 12 + side.opponent().index());
            let from_own = counts[own].min(4);
            counts[other] = counts[other].saturating_sub(4 - from_own);
            (counts[own], counts[pit.index()]) = (counts[own] - from_own, 4);
            let falls = stage.seeds.arrange(&counts);
            stage.layer.iter_mut().for_each(|layer| layer.toss(&falls, REFILL_MS, GATHER_GAP_MS));
            let arrive = move |_: &mut Stage| {
                self.owners.write().sides[pit.index()] = side;
                feedback::give(Cue::Drop);
            };
            self.later(stage, REFILL_MS, Box::new(arrive));
            wait = Some(REFILL_GAP_MS);
        }
        self.counts.set(counts);
        match wait {
            Some(ms) => self.later(stage, ms, Box::new(move |stage| self.refill(stage, rank + 1))),
            None => self.later(stage, REFILL_MS, Box::new(move |stage| self.rest(stage))),
        }
    }

    /// Plays `steps` as far as their second lift, and then the rest. The captures that follow the
    /// last seed are left to [`Animator::toss`]. The move has already dropped `dropped` seeds.
    fn sow(self, stage: &mut Stage, steps: &[Step], dropped: u32, pace: u32) {
        let [Step::Lift { pit: origin, seeds }, steps @ ..] = steps else {
            return self.rest(stage);
        };
        let quickened =
            (pace * QUICKENING / (QUICKENING + dropped)).max(SHORTEST_BEAT_MS.min(pace));
        let beat = quickened.min(pace * LONGEST_SOWING / u32::from(*seeds));
        let dropped = dropped + u32::from(*seeds);
        let next_lift = steps.iter().position(|step| matches!(step, Step::Lift { .. }));
        let last_drop = steps.iter().rposition(|step| matches!(step, Step::Drop(_)));
        let (lap, rest) = steps.split_at(next_lift.or(last_drop.map(|at| at + 1)).unwrap_or(0));
        stage.seeds.lift(origin.index(), 0);
        self.counts.write()[origin.index()] = 0;
        let mut falls = Vec::new();
        for &step in lap {
            match step {
                Step::Drop(pit) => {
                    falls.extend(stage.seeds.drop_in(pit.index()));
                    let land = move |stage: &mut Stage| {
                        stage.layer.iter_mut().for_each(SeedLayer::refill_hand);
                        self.counts.write()[pit.index()] += 1;
                        feedback::give(Cue::Drop);
                    };
                    self.later(stage, (falls.len() as u32 + 1) * beat, Box::new(land));
                }
                Step::Capture { pit, seeds, by } => {
                    let store = 12 + by.index();
                    stage.seeds.lift(pit.index(), 0);
                    let taken: Vec<_> =
                        (0..seeds).flat_map(|_| stage.seeds.drop_in(store)).collect();
                    let take = move |stage: &mut Stage| {
                        stage
                            .layer
                            .iter_mut()
                            .for_each(|layer| layer.toss_aside(&taken, pace * 3, pace / 6));
                        let mut counts = self.counts.write();
                        (counts[pit.index()], counts[store]) = (0, counts[store] + seeds);
                        feedback::give(Cue::Capture);
                    };
                    self.later(stage, (falls.len() as u32 + 1) * beat + 10, Box::new(take));
                }
                Step::Lift { .. } | Step::Keep { .. } => {}
            }
        }
        if let Some(layer) = &mut stage.layer {
            layer.land();
            layer.sow(origin.index(), &falls, beat);
        }
        let (sown, rest) = ((falls.len() as u32 + 1) * beat + 20, rest.to_vec());
        match rest.first() {
            None => self.later(stage, sown, Box::new(move |stage| self.arrive(stage))),
            Some(Step::Lift { .. }) => {
                self.later(
                    stage,
                    sown,
                    Box::new(move |stage| self.sow(stage, &rest, dropped, pace)),
                );
            }
            // A pause lets the eye see what is taken before it goes.
            Some(_) => {
                let capture = move |stage: &mut Stage| {
                    feedback::give(Cue::Capture);
                    self.toss(stage, pace * 2, pace / 4);
                };
                self.later(stage, sown + pace * 3 / 2, Box::new(capture));
            }
        }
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
