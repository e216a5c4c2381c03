//! Everything that can be done with one game.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;
use oware_library::{Entry, Filter, Origin};
use oware_link::Screen;

use super::leaving::{self, Leaving};
use super::listing::Listing;
use super::{actions, row};
use crate::parts::export::{self, Format};
use crate::parts::ui::{self, Button, Dialog, Field, Help, Keyed, LinkButton, icon};
use crate::parts::versions::ClashDialog;
use crate::parts::{online_news, share_game, words};
use crate::state::library::OpenGame;

/// In characters.
const LONGEST_COLLECTION: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Actions,
    Filing,
    Clashes,
}

#[component]
pub fn Menu(listing: Listing) -> impl IntoView {
    let step = RwSignal::new(Step::Actions);
    let on_close = UnsyncCallback::new(move |()| {
        listing.chosen.set(None);
        step.set(Step::Actions);
    });
    let dialog = move |(entry, shown): (Option<Entry>, Step)| {
        entry.map(|entry| match shown {
            Step::Actions => EitherOf3::A(view! { <Actions listing entry step on_close /> }),
            Step::Filing => EitherOf3::B(view! { <Filing listing entry on_close /> }),
            Step::Clashes => {
                EitherOf3::C(view! { <ClashDialog game=OpenGame::of(entry) on_close /> })
            }
        })
    };
    view! { <Keyed value=move || (listing.chosen.get(), step.get()) children=dialog /><Leaving /> }
}

#[component]
fn Actions(
    listing: Listing,
    entry: Entry,
    step: RwSignal<Step>,
    on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let (id, game, is_deleted) =
        (entry.id.clone(), entry.game().clone(), entry.facts.deleted.is_some());
    let can_resume = entry.winner().is_none() && entry.facts.origin != Origin::Study;
    let has_clashes = !entry.clashes().is_empty();
    let first_round =
        entry.facts.round.clone().filter(|it| it.round.number > 1 && !listing.is_apart());
    let entry = StoredValue::new(entry);
    let act = move |label, icon: icon::IconPath, class, action: fn(Listing, &Entry)| {
        let on_click = move || {
            let entry = entry.get_value();
            on_close.run(());
            action(listing, &entry);
        };
        view! { <Button label icon class on_click /> }
    };
    let replay = view! { <LinkButton label=text!("games-replay") icon=icon::RUN class="row" href=row::replay(&id).href() /> };
    let [resume, review] =
        [row::address(Screen::Play, &id), row::address(Screen::Analysis, &id).with("review", "1")]
            .map(|it| it.href());
    let rows = match is_deleted {
        true => Either::Left((
            act(text!("games-put-back"), icon::UNDO, "row", |_, it| {
                actions::put_back(vec![it.id.clone()])
            }),
            replay,
        )),
        false => Either::Right(view! {
            {has_clashes.then(|| view! { <Button label=text!("versions-choose") icon=icon::BRANCH class="row" on_click=move || step.set(Step::Clashes) /> })}
            {can_resume.then(|| view! { <LinkButton label=text!("games-resume") icon=icon::PLAY class="row" href=resume /> })}
            {replay}
            {first_round.map(|_| act(text!("games-rounds"), icon::GAMES, "row", |listing, it| {
                listing.show_only(Filter::All);
                listing.rounds_of.set(it.facts.round.iter().map(|round| round.first.as_str()).collect());
            }))}
            {(!game.moves().is_empty()).then(|| view! { <LinkButton label=text!("review-start") icon=icon::ANALYSIS class="row" href=review /> })}
            {act(text!("share-game"), icon::SHARE, "row", |_, it| share(it))}
            {act(text!("games-export"), icon::DOWNLOAD, "row", |_, it| export::download_one(it, Format::Ogn))}
            {act(text!("games-export-auale"), icon::DOWNLOAD, "row", |_, it| export::download_one(it, Format::Auale))}
            {act(text!("games-copy"), icon::COPY, "row", |_, it| ui::copy(export::document(it).to_ogn()))}
            <Button label=text!("games-file") icon=icon::GAMES class="row" on_click=move || step.set(Step::Filing) />
            {act(text!("games-delete"), icon::TRASH, "row destructive", |listing, it| leaving::delete(listing.with_rounds(vec![it.id.clone()])))}
        }),
    };
    let ending =
        game.outcome().map(|outcome| Signal::derive(move || words::ending_told(&game, &outcome)));
    view! {
        <Dialog title=Signal::derive(move || entry.with_value(row::title)) on_close>
            {ending.map(|text| view! { <Help text /> })}
            <div class="rows">{rows}</div>
        </Dialog>
    }
}

fn share(entry: &Entry) {
    match entry.is_online() && !entry.game().is_over() {
        true => online_news::share_later(entry.clone()),
        false => share_game::share_or_invite(entry),
    }
}

#[component]
fn Filing(listing: Listing, entry: Entry, on_close: UnsyncCallback<()>) -> impl IntoView {
    let is_filed = !entry.facts.collection.is_empty();
    let (name, id) = (RwSignal::new(entry.facts.collection), StoredValue::new(entry.id));
    let file_in = move |name: &str| {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        actions::file(
            listing.with_rounds(vec![id.get_value()]),
            name.chars().take(LONGEST_COLLECTION).collect(),
        );
        on_close.run(());
    };
    let existing = move |name: String| {
        view! { <Button label=words::shortened(&name) icon=icon::GAMES class="row" on_click=move || file_in(&name) /> }
    };
    let is_blank = Signal::derive(move || name.read().trim().is_empty());
    let file_here = move || {
        if !is_blank.get_untracked() {
            file_in(&name.get_untracked());
        }
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        file_here();
    };
    view! {
        <Dialog title=text!("games-file") on_close>
            <div class="rows">{listing.collections().into_iter().map(existing).collect_view()}</div>
            <form on:submit=submit>
                <Field label=text!("games-collection-name") value=name />
            </form>
            <div class="actions">
                {is_filed.then(|| view! { <Button label=text!("games-unfile") on_click=move || file_in("") /> })}
                <Button label=text!("games-file-here") class="button primary" disabled=is_blank on_click=file_here />
            </div>
        </Dialog>
    }
}
