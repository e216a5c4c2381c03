//! One pit: a button with its seeds, count, letter and marks.

use leptos::prelude::*;
use oware_rules::{Pit, Side, Trace};
use web_sys::Element;

use super::press::Press;
use super::{MarkKind, Parts};
use crate::parts::words;
use crate::state::preferences;

#[component]
pub(super) fn PitButton(pit: Pit, parts: Parts) -> impl IntoView {
    let Parts { scene, counts, pointed, tab_stop, .. } = parts;
    let press = Press::new(pit, parts);
    let on_focus = move |event: web_sys::FocusEvent| {
        tab_stop.set(pit);
        if event_target::<Element>(&event).matches(":focus-visible") == Ok(true) {
            pointed.set(Some(pit));
        }
    };
    view! {
        <button
            type="button"
            class=move || classes(pit, parts, press.is_down.get())
            data-pit=pit.to_string()
            data-seeds=move || scene.read().position.seeds(pit).to_string()
            aria-label=move || spoken_name(pit, parts)
            aria-disabled=move || (!scene.read().playable.contains(pit)).to_string()
            tabindex=move || if tab_stop.get() == pit { "0" } else { "-1" }.to_owned()
            on:pointerenter=move |event| press.enter(&event)
            on:pointerdown=move |event| press.begin(&event)
            on:pointerup=move |_| press.lift()
            on:pointerleave=move |_| press.leave()
            on:touchend=move |event| press.end_touch(&event)
            on:click=move |event| press.click(&event)
            on:focus=on_focus
            on:blur=move |_| press.leave()
            on:contextmenu=|event| event.prevent_default()
        >
            <span class="letter" data-letter=pit.to_string()></span>
            <span class="hollow" data-badge=move || badge(pit, parts)>
                <span class="bed" data-hollow=pit.index().to_string()></span>
            </span>
            <span class="count">{move || counts.read()[pit.index()].to_string()}</span>
        </button>
    }
}

/// The seeds that `side` takes from `pit`.
fn taken_by(side: Side, trace: &Trace, pit: Pit) -> u8 {
    trace
        .captures_by(side)
        .iter()
        .filter(|&&(taken, _)| taken == pit)
        .map(|&(_, seeds)| seeds)
        .sum()
}

fn taken_from(trace: &Trace, pit: Pit) -> Option<u8> {
    Some(taken_by(Side::South, trace, pit) + taken_by(Side::North, trace, pit))
        .filter(|&seeds| seeds > 0)
}

fn classes(pit: Pit, parts: Parts, pressed: bool) -> String {
    let scene = parts.scene.read();
    let mut classes = vec!["pit"];
    let mut add = |class, applies: bool| classes.extend(applies.then_some(class));
    add("playable", scene.playable.contains(pit));
    add("pressed", pressed && scene.playable.contains(pit));
    add("empty", parts.counts.read()[pit.index()] == 0);
    add("six-or-nine", [6, 9].contains(&parts.counts.read()[pit.index()]));
    let owners = parts.owners.read();
    let owner = owners.sides[pit.index()];
    add("far-owner", owner != parts.near.get());
    add("abroad", owner != pit.side());
    add("changed", owners.changed.contains(pit) && owner == scene.position.owner(pit));
    if let Some(trace) = &*parts.preview.read() {
        add("origin", trace.origin == pit);
        add("path", trace.drops().contains(&pit));
        add("landing", trace.landing() == pit);
        add("prey", taken_by(trace.mover, trace, pit) > 0);
        add("given", taken_by(trace.mover.opponent(), trace, pit) > 0);
    } else if let Some((_, trace)) = &scene.last {
        add("last", trace.origin == pit);
        add("taken", taken_from(trace, pit).is_some());
    }
    if !parts.moving.get() {
        parts.marks.read().iter().for_each(|mark| add(mark.kind.class(), mark.pit == pit));
    }
    classes.join(" ")
}

/// The few characters shown on the pit.
fn badge(pit: Pit, parts: Parts) -> String {
    if parts.moving.get() {
        return String::new();
    }
    let marks = parts.marks.read();
    let label = marks
        .iter()
        .find(|mark| mark.pit == pit && !mark.label.is_empty())
        .map(|mark| mark.label.clone());
    let warning = marks
        .iter()
        .any(|mark| mark.pit == pit && mark.kind == MarkKind::Danger)
        .then(|| "!".to_owned());
    let change = match &*parts.preview.read() {
        Some(trace) => {
            // A relay lifts again most of what it drops, so only its last seed is shown.
            let drops = match trace.laps() {
                1 => trace.drops().iter().filter(|&&drop| drop == pit).count(),
                _ => usize::from(trace.landing() == pit),
            };
            taken_from(trace, pit)
                .map(|seeds| format!("−{seeds}"))
                .or((drops > 0).then(|| format!("+{drops}")))
        }
        None => parts
            .scene
            .read()
            .last
            .as_ref()
            .and_then(|(_, trace)| taken_from(trace, pit))
            .map(|seeds| format!("−{seeds}")),
    };
    change.or(label).or(warning).unwrap_or_default()
}

fn spoken_name(pit: Pit, parts: Parts) -> String {
    let scene = parts.spoken.read();
    let seeds = if scene.gathered.is_some() { 0 } else { scene.position.seeds(pit) };
    let mut sentences = vec![tr!("board-pit", pit = words::pit_name(pit), seeds = seeds)];
    if scene.position.owner(pit) != pit.side() {
        sentences.push(tr!("board-pit-owner", side = scene.position.owner(pit)));
    }
    if let Some(trace) = scene
        .preview(pit)
        .filter(|_| scene.playable.contains(pit) && preferences::with(|settings| settings.preview))
    {
        sentences.push(tr!(
            "board-pit-outlook",
            landing = words::pit_name(trace.landing()),
            seeds = trace.captured()
        ));
        let given = trace.gain(trace.mover.opponent());
        sentences.extend((given > 0).then(|| tr!("board-pit-gives", seeds = given)));
    }
    for mark in parts.marks.read().iter().filter(|mark| mark.pit == pit) {
        sentences.push(tr!("board-mark", kind = mark.kind.class(), label = mark.label.as_str()));
    }
    sentences.join(" ")
}
