//! Everything that can be done with one game.

use leptos::prelude::*;
use oware_library::{Entry, Origin};

use super::layout::buttons;
use super::listing::Listing;
use super::{actions, row};
use crate::parts::export::{self, Format};
use crate::parts::ui::{self, Button, dialog, field, help, icon, live, watch};
use crate::parts::{share_game, words};
use crate::state::route::{Route, Screen};

/// In characters.
const LONGEST_COLLECTION: usize = 60;

pub fn view(listing: Listing) -> AnyView {
    let (open, filing) = (RwSignal::new(false), RwSignal::new(false));
    watch(move || open.set(listing.chosen.read().is_some()));
    let title = live(move || listing.chosen.read().as_ref().map(row::title).unwrap_or_default());
    let with_chosen =
        move |view: &dyn Fn(Entry) -> AnyView| listing.chosen.get().map(view).into_any();
    vec![
        dialog(open, title, move || with_chosen(&|entry| rows(entry, open, filing))),
        dialog(filing, text!("games-file"), move || {
            with_chosen(&|entry| filing_form(listing, entry, filing))
        }),
        share_game::view(),
    ]
    .into_any()
}

fn rows(entry: Entry, open: RwSignal<bool>, filing: RwSignal<bool>) -> AnyView {
    let row = Button::row;
    let go = |button: Button, route: Route| button.link(live(move || route.href()));
    let act = |button: Button, action: fn(&Entry)| {
        let entry = entry.clone();
        button.on_click(move || {
            open.set(false);
            untrack(|| action(&entry));
        })
    };
    let (id, game) = (&entry.id, entry.game());
    if entry.facts.deleted.is_some() {
        let put_back = act(row(text!("games-put-back"), icon::UNDO), |it| {
            actions::put_back(vec![it.id.clone()])
        });
        let replay = go(row(text!("games-replay"), icon::RUN), row::replay(id));
        return view! { <div class="rows">{put_back}{replay}</div> }.into_any();
    }
    let can_resume = !game.is_over() && entry.facts.origin != Origin::Study;
    let review = row::address(Screen::Analysis, id).with("review", "1");
    let file = row(text!("games-file"), icon::GAMES).on_click(move || {
        open.set(false);
        filing.set(true);
    });
    let rows = [
        can_resume
            .then(|| go(row(text!("games-resume"), icon::PLAY), row::address(Screen::Play, id))),
        Some(go(row(text!("games-replay"), icon::RUN), row::replay(id))),
        (!game.moves().is_empty()).then(|| go(row(text!("review-start"), icon::ANALYSIS), review)),
        Some(act(row(text!("share-game"), icon::SHARE), share_game::share_or_invite)),
        Some(act(row(text!("games-export"), icon::DOWNLOAD), |it| {
            export::download_one(it, Format::Ogn)
        })),
        Some(act(row(text!("games-export-auale"), icon::DOWNLOAD), |it| {
            export::download_one(it, Format::Auale)
        })),
        Some(act(row(text!("games-copy"), icon::COPY), |it| {
            ui::copy(export::document(it).to_ogn())
        })),
        Some(file),
        Some(act(row(text!("games-delete"), icon::TRASH).class("row destructive"), |it| {
            actions::delete(vec![it.id.clone()])
        })),
    ];
    let game = game.clone();
    let ending =
        game.outcome().map(|outcome| help(live(move || words::ending_told(&game, &outcome))));
    view! { {ending}<div class="rows">{rows.into_iter().flatten().collect::<Vec<_>>()}</div> }
        .into_any()
}

fn filing_form(listing: Listing, entry: Entry, open: RwSignal<bool>) -> AnyView {
    let (name, id) = (RwSignal::new(entry.facts.collection), StoredValue::new(entry.id));
    let file_in = move |name: &str| {
        open.set(false);
        let words: Vec<&str> = name.split_whitespace().collect();
        actions::file(id.get_value(), words.join(" ").chars().take(LONGEST_COLLECTION).collect());
    };
    let existing = |name: &str| {
        let (label, name) = (words::shortened(name), name.to_owned());
        Button::row(live(move || label.clone()), icon::GAMES).on_click(move || file_in(&name))
    };
    let existing: Vec<AnyView> =
        listing.with_catalogue(|all| all.collections().into_iter().map(existing).collect());
    let answers = vec![
        Button::new(text!("games-unfile")).on_click(move || file_in("")),
        Button::new(text!("games-file-here"))
            .primary()
            .enabled(move || !name.read().trim().is_empty())
            .on_click(move || file_in(&name.get_untracked())),
    ];
    view! { <div class="rows">{existing}</div>{field(text!("games-collection-name"), "text", name)}{buttons(answers)} }.into_any()
}
