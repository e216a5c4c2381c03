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
pub use player::PlayerBar;
pub use scene::{Mark, MarkKind, Scene};

use self::animation::{Animator, Owners};
use self::pit::PitButton;
use self::seeds::Counts;
use self::store::Store;
use crate::parts::feedback;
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
    owners: RwSignal<Owners>,
    near: Signal<Side>,
    animator: Animator,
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
    /// Called each time that the seeds have caught up with the scene.
    #[prop(optional, into)]
    on_rest: Option<UnsyncCallback<()>>,
    /// Makes the number keys work from anywhere on the page. For a screen's only board.
    #[prop(optional)]
    shortcuts: bool,
    /// Keeps the stores at the ends on any screen, for an illustration.
    #[prop(optional)]
    small: bool,
) -> impl IntoView {
    let scene = Memo::new(move |_| scene.get());
    let near = near.unwrap_or(Side::South.into());
    let pointed = RwSignal::new(None);
    let preview = Memo::new(move |_| {
        let is_previewed = |mark: &&Mark| matches!(mark.kind, MarkKind::Hint | MarkKind::Chosen);
        let marked = || marks.read().iter().find(is_previewed).map(|mark| mark.pit);
        let pit = pointed.get().filter(|&pit| {
            scene.read().playable.contains(pit) && preferences::with(|settings| settings.preview)
        });
        scene.read().preview(pit.or_else(marked).filter(|_| !moving.get())?).cloned()
    });
    let counts = RwSignal::new(seeds::counts_of(&scene.read_untracked().position));
    let owners = RwSignal::new(Owners::of(&scene.read_untracked().position));
    let animator = Animator::new(counts, owners, moving, on_rest);
    let pick = Callback::new(move |pit| {
        feedback::wake();
        on_pick.run(pit);
    });
    let tab_stop = RwSignal::new(
        scene.read_untracked().position.pits_of(near.get_untracked()).next().unwrap_or(Pit::at(0)),
    );
    let spoken = RwSignal::new(scene.get_untracked());
    let parts = Parts {
        scene,
        spoken,
        marks,
        counts,
        owners,
        near,
        animator,
        moving,
        pointed,
        preview,
        tab_stop,
        pick,
    };

    let node = NodeRef::<html::Div>::new();
    Effect::new(move || {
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
        let timer = StoredValue::new_local(None);
        after_frame(move || {
            _ = timer.try_set_value(Some(Timer::after(SOUND_READY_MS, feedback::prepare)))
        });
    }

    view! {
        <div
            node_ref=node
            class=if small { "board small" } else { "board" }
            role="group"
            aria-label=text!("board-label")
            data-fen=move || scene.read().position.to_string()
            data-rules=move || scene.read().position.tradition().name()
            data-moving=move || moving.get().to_string()
            on:keydown=move |event| keys::move_focus(&event, parts)
            on:click=move |_| _ = animator.finish()
        >
            <div class="tray">
                <div class="wood">
                    <Half side=Side::South parts />
                    <Half side=Side::North parts />
                </div>
            </div>
        </div>
    }
}

/// One row, and the store at its end.
#[component]
fn Half(side: Side, parts: Parts) -> impl IntoView {
    let place = move |part: &str| {
        format!("{part} {}", if parts.near.get() == side { "near" } else { "far" })
    };
    view! {
        <div class=move || place("pits")>
            {side.pits().map(|pit| view! { <PitButton pit parts /> }).collect_view()}
        </div>
        <Store side parts class=move || place("store") />
    }
}
