//! The board: a scene goes in, chosen pits come out. It decides nothing about the game.

mod animation;
mod keys;
mod pit;
mod player;
mod press;
mod scene;
mod seed_layer;
mod seeds;
mod store;

use leptos::html;
use leptos::prelude::*;
use oware_rules::{Pit, Side, Trace};
pub use player::player_bar;
pub use scene::{Mark, MarkKind, Scene};

use self::animation::Animator;
use self::pit::PitButton;
use self::seeds::Counts;
use self::store::Store;
use crate::parts::feedback;
use crate::parts::ui::{keep, live, watch};
use crate::platform::{Timer, after_frame};
use crate::state::{preferences, route};

/// Once the board is drawn, and before anyone has chosen a move.
const SOUND_READY_MS: u32 = 300;

/// What the board's parts share.
#[derive(Clone, Copy)]
struct Parts {
    scene: Memo<Scene>,
    /// The scene as the pits' labels tell it: a frame late, so that a move is drawn sooner.
    spoken: RwSignal<Scene>,
    marks: Signal<Vec<Mark>>,
    /// The counts on show, which follow the animation.
    counts: RwSignal<Counts>,
    moving: RwSignal<bool>,
    /// The pit being hovered, focused or held.
    pointed: RwSignal<Option<Pit>>,
    preview: Memo<Option<Trace>>,
    /// The one pit in the tab order.
    tab_stop: RwSignal<Pit>,
    pick: Callback<Pit>,
}

#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    /// Called for any pit chosen, playable or not, so that the screen can say why not.
    on_pick: Callback<Pit>,
    /// The side whose row is nearer. South by default.
    #[prop(optional, into)]
    near: Option<Signal<Side>>,
    #[prop(optional, into)] marks: Signal<Vec<Mark>>,
    /// The board keeps this true while seeds travel.
    #[prop(optional)]
    moving: RwSignal<bool>,
    /// Makes 1–6 work from anywhere on the page. For a screen's only board.
    #[prop(optional)]
    shortcuts: bool,
    /// Keeps the stores at the ends on any screen, for an illustration.
    #[prop(optional)]
    small: bool,
) -> impl IntoView {
    let scene = Memo::new(move |_| scene.get());
    let near = move || near.map_or(Side::South, |near| near.get());
    let pointed = RwSignal::new(None);
    let preview = Memo::new(move |_| {
        let hinted =
            || marks.read().iter().find(|mark| mark.kind == MarkKind::Hint).map(|mark| mark.pit);
        let pit = pointed.get().filter(|&pit| {
            scene.read().playable.contains(pit) && preferences::with(|settings| settings.preview)
        });
        scene.read().position.trace(pit.or_else(hinted).filter(|_| !moving.get())?).ok()
    });
    let counts = RwSignal::new(seeds::counts_of(&scene.read_untracked().position));
    let animator = Animator::new(counts, moving);
    let pick = Callback::new(move |pit| {
        feedback::wake();
        on_pick.run(pit);
    });
    let tab_stop = RwSignal::new(Pit::new(untrack(near), 0));
    let spoken = RwSignal::new(scene.get_untracked());
    let parts = Parts { scene, spoken, marks, counts, moving, pointed, preview, tab_stop, pick };

    let node = NodeRef::<html::Div>::new();
    watch(move || {
        let scene = scene.get();
        if let Some(board) = node.get() {
            untrack(|| animator.show(&board, &scene));
        }
        if *spoken.read_untracked() != scene {
            after_frame(move || {
                _ = spoken.try_set(parts.scene.try_get_untracked().unwrap_or(scene))
            });
        }
    });
    if shortcuts {
        keys::listen_for_numbers(parts);
    }
    if !route::is_embedded() {
        keep(Timer::after(SOUND_READY_MS, feedback::prepare));
    }

    let half = |side: Side| {
        let place =
            move |part: &str| format!("{part} {}", if near() == side { "near" } else { "far" });
        let pits: Vec<AnyView> =
            side.pits().map(|pit| view! { <PitButton pit parts /> }.into_any()).collect();
        view! {
            <div class=live(move || place("pits"))>{pits}</div>
            <Store side parts class=live(move || place("store")) />
        }
        .into_any()
    };
    view! {
        <div
            node_ref=node
            class=if small { "board small" } else { "board" }
            role="group"
            aria-label=text!("board-label")
            data-fen=live(move || scene.read().position.to_string())
            data-moving=live(move || moving.get().to_string())
            on:keydown=move |event| keys::move_focus(&event, parts, untrack(near))
        >
            <div class="tray"><div class="wood">{half(Side::South)}{half(Side::North)}</div></div>
        </div>
    }
}
