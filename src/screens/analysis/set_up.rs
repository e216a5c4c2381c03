//! The dialog that sets up any position, by tapping seeds into a board or from its text.

use leptos::prelude::*;
use oware_course::diagram;
use oware_rules::{EndingRule, Pit, Position, SEEDS, Side, Tradition};

use super::arrangement::{Arrangement, Fault, Tap};
use super::state::{Dialog, Study};
use crate::parts::ui::{Button, announce, choice, dialog, lines_field, live, pick};
use crate::parts::words;
use crate::state::link;
use crate::state::route::Screen;

const TAPS: [Tap; 5] = [Tap::Add(1), Tap::Add(5), Tap::Add(SEEDS), Tap::RemoveOne, Tap::Empty];

#[derive(Clone, Copy)]
struct Form {
    board: RwSignal<Arrangement>,
    text: RwSignal<String>,
    tap: RwSignal<usize>,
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
        }
        self.text.set(text);
        self.ran_out.set(false);
    }

    /// Tracked.
    fn typing_fault(self) -> Option<String> {
        let text = self.text.read();
        let fault = oware_record::read_position(&text).err().filter(|_| !text.trim().is_empty());
        fault.map(words::typed_position_refused)
    }
}

/// A pit or a store. `name` is its letter, or its side's name.
fn hollow(form: Form, index: usize, name: Signal<String>, spoken: Signal<String>) -> AnyView {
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
    let heap = live(move || {
        format!(
            "<svg viewBox=\"-21 -21 42 42\">{}</svg>",
            diagram::heap(seeds().min(diagram::MOST_DRAWN))
        )
    });
    view! {
        <button type="button" on:click=move |_| tap(TAPS[form.tap.get_untracked()]) on:contextmenu=remove>
            <small class="unseen">{spoken}</small>
            <i aria-hidden="true">{name}</i>
            <span aria-hidden="true" inner_html=heap></span>
            <b aria-hidden="true">{live(move || seeds().to_string())}</b>
        </button>
    }
    .into_any()
}

fn board(form: Form) -> AnyView {
    let seeds = move |index: usize| form.board.read().seeds[index];
    let pit = |pit: Pit| {
        let spoken = text!("board-pit", pit = words::pit_name(pit), seeds = seeds(pit.index()));
        hollow(form, pit.index(), live(move || pit.to_string()), spoken)
    };
    let store = |side: Side| {
        let spoken = text!("board-store", side = side, seeds = seeds(12 + side.index()));
        hollow(form, 12 + side.index(), text!("analysis-store", side = side), spoken)
    };
    let pits: Vec<AnyView> = Side::North.pits().rev().chain(Side::South.pits()).map(pit).collect();
    view! { <div class="set-up" translate="no">{pits}{store(Side::South)}{store(Side::North)}</div> }.into_any()
}

fn fault_told(fault: Fault) -> String {
    match fault {
        Fault::SeedsLeft(seeds) => tr!("set-up-left", seeds = seeds),
        Fault::AlreadyWon(side) => tr!("set-up-won", side = side),
        Fault::CannotMove(side) => tr!("set-up-stuck", side = side),
    }
}

fn form(study: Study) -> AnyView {
    let shown = study.game.get();
    let form = Form {
        board: RwSignal::new(Arrangement::of(&shown.position())),
        text: RwSignal::new(shown.position().to_string()),
        tap: RwSignal::new(0),
        ran_out: RwSignal::new(false),
    };
    let rule = RwSignal::new(usize::from(shown.rule() == EndingRule::Repetition));
    let tradition =
        RwSignal::new(Tradition::ALL.iter().position(|&it| it == shown.tradition()).unwrap_or(0));
    let game = move || {
        form.board.read().game(Tradition::ALL[tradition.get()], EndingRule::BOTH[rule.get()])
    };
    let status = live(move || match (form.typing_fault(), game()) {
        (Some(fault), _) => fault,
        _ if form.ran_out.get() => tr!("set-up-none-left"),
        (None, Err(fault)) => fault_told(fault),
        (None, Ok(_)) => tr!("set-up-ready"),
    });
    let apply = move || {
        if let Ok(game) = untrack(game) {
            study.dialog(Dialog::SetUp).set(false);
            study.open_other(link::to_game(Screen::Analysis, &game));
        }
    };

    let sign = |text: &'static str| live(move || text.to_owned());
    let taps = [sign("+1"), sign("+5"), text!("set-up-rest"), sign("−1"), text!("set-up-empty")];
    let turn = choice(
        text!("analysis-to-move"),
        Side::BOTH.map(|side| live(move || words::side_name(side))).to_vec(),
        move || form.board.read().turn.index(),
        move |index| match untrack(|| form.typing_fault()) {
            // What is half typed is left to be put right.
            Some(_) => form.board.write().turn = Side::BOTH[index],
            None => form.change(&|board| board.turn = Side::BOTH[index]),
        },
    );
    let rules = EndingRule::BOTH.map(|rule| live(move || words::rule_name(rule)));
    let traditions = Tradition::ALL.map(|it| live(move || words::tradition_name(it)));
    let fill = move |label, change: fn(&mut Arrangement)| {
        Button::new(label).on_click(move || form.change(&change))
    };
    let is_ready = move || game().is_ok() && form.typing_fault().is_none();
    view! {
        <div class="halves">
            <div>
                {board(form)}
                {pick(text!("set-up-tap"), taps.to_vec(), form.tap)}
                <p class="set-up-status" role="status" translate="no">{status}</p>
                <div class="actions">
                    {fill(text!("set-up-clear"), |board| board.seeds.fill(0))}
                    {fill(text!("set-up-start"), |board| *board = Arrangement::of(&Position::START))}
                    {Button::new(text!("set-up-apply")).primary().enabled(is_ready).on_click(apply)}
                </div>
            </div>
            <div>
                <div class="fields">{turn}{pick(text!("new-ending"), rules.to_vec(), rule)}</div>
                {pick(text!("set-up-rules"), traditions.to_vec(), tradition)}
                {lines_field(text!("set-up-text"), "2", "", form.text, Callback::new(move |text| form.type_in(text)))}
                <p class="help error" aria-hidden="true">{live(move || form.typing_fault().unwrap_or_default())}</p>
            </div>
        </div>
    }
    .into_any()
}

pub fn view(study: Study) -> AnyView {
    dialog(study.dialog(Dialog::SetUp), text!("analysis-set-up"), move || form(study))
}
