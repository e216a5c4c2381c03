//! The dialog that sets up any position, by tapping seeds into a board or from its text.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_course::diagram;
use oware_link::{Screen, game};
use oware_rules::{EndingRule, Pit, Position, SEEDS, Side, Tradition};

use super::arrangement::{Arrangement, Fault, Tap};
use super::dialogs::Dialogs;
use super::study::Study;
use crate::parts::tradition_choice::TraditionChoice;
use crate::parts::ui::{Button, Choice, Dialog, TextArea, announce};
use crate::parts::words;

#[derive(Clone, Copy)]
struct Form {
    board: RwSignal<Arrangement>,
    tradition: RwSignal<Tradition>,
    text: RwSignal<String>,
    tap: RwSignal<Tap>,
    /// A seed was asked for when none was left.
    ran_out: RwSignal<bool>,
}

impl Form {
    fn change(self, change: &dyn Fn(&mut Arrangement)) {
        self.board.update(change);
        let position = self.board.read_untracked().position();
        self.text.set(position.map(|position| position.to_string()).unwrap_or_default());
        self.ran_out.set(false);
    }

    fn type_in(self, text: String) {
        if let Ok(position) = oware_record::read_position(&text) {
            self.board.set(Arrangement::of(&position));
            if position.is_uneven() {
                self.tradition.set(Tradition::NamNam);
            }
        }
        self.text.set(text);
        self.ran_out.set(false);
    }

    fn choose(self, tradition: Tradition) {
        self.tradition.set(tradition);
        if !tradition.is_nam_nam() && self.board.read_untracked().south_pits != 6 {
            self.change(&|board| board.south_pits = 6);
        }
    }

    /// Tracked.
    fn typing_fault(self) -> Option<String> {
        let text = self.text.read();
        let fault = oware_record::read_position(&text).err().filter(|_| !text.trim().is_empty());
        fault.map(words::typed_position_refused)
    }
}

/// A pit or a store. `name` is its letter, or its side's name.
#[component]
fn Hollow(
    form: Form,
    index: usize,
    #[prop(into)] name: Signal<String>,
    spoken: Signal<String>,
) -> impl IntoView {
    let seeds = move || form.board.read().seeds[index];
    let tap = move |tap: Tap| {
        let ran_out = matches!(tap, Tap::Add(_)) && form.board.read_untracked().seeds_left() == 0;
        form.change(&|board| board.tap(index, tap));
        form.ran_out.set(ran_out);
        announce(&spoken.get_untracked());
    };
    let remove = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        tap(Tap::RemoveOne);
    };
    let heap = move || {
        let heap = diagram::heap(seeds().min(diagram::MOST_DRAWN));
        format!("<svg viewBox=\"-21 -21 42 42\">{heap}</svg>")
    };
    view! {
        <button type="button" on:click=move |_| tap(form.tap.get_untracked()) on:contextmenu=remove>
            <small class="unseen">{spoken}</small>
            <i aria-hidden="true">{name}</i>
            <span aria-hidden="true" inner_html=heap></span>
            <b aria-hidden="true">{seeds}</b>
        </button>
    }
}

#[component]
fn Hollows(form: Form) -> impl IntoView {
    let seeds = move |index: usize| form.board.read().seeds[index];
    let pit = |pit: Pit| {
        let spoken = text!("board-pit", pit = words::pit_name(pit), seeds = seeds(pit.index()));
        view! { <Hollow form index=pit.index() name=pit.to_string() spoken /> }
    };
    let store = |side: Side| {
        let index = 12 + side.index();
        let spoken = text!("board-store", side = side, seeds = seeds(index));
        view! { <Hollow form index name=text!("analysis-store", side = side) spoken /> }
    };
    view! {
        <div class="set-up" translate="no">
            {Side::North.pits().rev().chain(Side::South.pits()).map(pit).collect_view()}
            {Side::BOTH.into_iter().map(store).collect_view()}
        </div>
    }
}

fn fault_told(fault: Fault) -> String {
    match fault {
        Fault::SeedsLeft(seeds) => tr!("set-up-left", seeds = seeds),
        Fault::AlreadyWon(side) => tr!("set-up-won", side = side),
        Fault::CannotMove(side) => tr!("set-up-stuck", side = side),
    }
}

#[component]
pub fn SetUp(study: Study, dialogs: Dialogs) -> impl IntoView {
    let shown = study.cursor.game.get_untracked();
    let form = Form {
        board: RwSignal::new(Arrangement::of(&shown.position())),
        tradition: RwSignal::new(shown.tradition()),
        text: RwSignal::new(shown.position().to_string()),
        tap: RwSignal::new(Tap::Add(1)),
        ran_out: RwSignal::new(false),
    };
    let (rule, tradition) = (RwSignal::new(shown.rule()), form.tradition);
    let game = move || form.board.read().game(tradition.get(), rule.get());
    let status = move || match (form.typing_fault(), game()) {
        (Some(fault), _) => fault,
        _ if form.ran_out.get() => tr!("set-up-none-left"),
        (None, Err(fault)) => fault_told(fault),
        (None, Ok(_)) => tr!("set-up-ready"),
    };
    let is_unready = Signal::derive(move || game().is_err() || form.typing_fault().is_some());
    let apply = move || {
        if let Ok(game) = game() {
            dialogs.close();
            study.open_other(super::with_exercise(game::route(Screen::Analysis, &game)));
        }
    };
    let clear = move || form.change(&|board| board.seeds.fill(0));
    let start = move || form.change(&|board| *board = Arrangement::of(&Position::START));
    let turn = Signal::derive(move || form.board.read().turn);
    let set_turn = move |side| match untrack(|| form.typing_fault()) {
        // What is half typed is left to be put right.
        Some(_) => form.board.write().turn = side,
        None => form.change(&|board| board.turn = side),
    };

    let taps = [
        (Tap::Add(1), "+1".into()),
        (Tap::Add(5), "+5".into()),
        (Tap::Add(SEEDS), text!("set-up-rest")),
        (Tap::RemoveOne, "−1".into()),
        (Tap::Empty, text!("set-up-empty")),
    ];
    let sides = Side::BOTH.map(|it| (it, Signal::derive(move || words::side_name(it))));
    let rules = EndingRule::BOTH.map(|it| (it, Signal::derive(move || words::rule_name(it))));
    let pit_counts = || {
        std::array::from_fn::<_, 11, _>(|below| (below as u8 + 1, (below + 1).to_string().into()))
    };
    let south_pits = Signal::derive(move || form.board.read().south_pits);
    view! {
        <Dialog title=text!("analysis-set-up") on_close=move || dialogs.close()>
            <div class="halves">
                <div>
                    <Hollows form />
                    <Choice legend=text!("set-up-tap") options=taps value=form.tap on_change=move |it| form.tap.set(it) />
                    <p class="set-up-status" role="status" translate="no">{status}</p>
                    <div class="actions">
                        <Button label=text!("set-up-clear") on_click=clear />
                        <Button label=text!("set-up-start") on_click=start />
                        <Button label=text!("set-up-apply") class="button primary" disabled=is_unready on_click=apply />
                    </div>
                </div>
                <div>
                    <div class="fields">
                        <Choice legend=text!("analysis-to-move") options=sides value=turn on_change=set_turn />
                        <Choice legend=text!("new-ending") options=rules value=rule on_change=move |it| rule.set(it) />
                    </div>
                    <TextArea label=text!("set-up-text") rows=2 value=form.text on_input=move |text| form.type_in(text) />
                    <p class="help error" aria-hidden="true">{move || form.typing_fault()}</p>
                    <TraditionChoice value=tradition on_change=move |it| form.choose(it) />
                    <Show when=move || tradition.get().is_nam_nam()>
                        <Choice legend=text!("set-up-south-pits") options=pit_counts() value=south_pits on_change=move |it| form.change(&|board| board.south_pits = it) />
                    </Show>
                </div>
            </div>
        </Dialog>
    }
}
