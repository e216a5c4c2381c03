//! Sharing a game with everything written in it, and the choices when that makes too long a link.

use leptos::prelude::*;
use oware_library::Entry;
use oware_link::packed::PackError as Fault;
use oware_record::NodeId;

use super::export::{self, Format};
use super::ui::{self, Button, dialog, icon, live, watch};
use crate::state::link;
use crate::state::route::{Route, Screen};

/// Some chats cut a message at this many characters.
const LONGEST_IN_CHAT: usize = 2000;

/// A game whose link is too long for a chat.
#[derive(Clone)]
struct Long {
    entry: Entry,
    whole: Option<String>,
}

global!(static LONG: Option<Long> = None);

pub fn fault_told(fault: Fault) -> String {
    match fault {
        Fault::Damaged => tr!("share-damaged"),
        Fault::TooLarge => tr!("share-too-large"),
    }
}

/// Whether a link of its moves alone would leave something out.
fn has_more_than_moves(entry: &Entry) -> bool {
    let (tree, facts) = (&entry.tree, &entry.facts);
    let is_timed = |node| tree.notes(node).clock_ms.is_some();
    tree.is_annotated()
        || !facts.tags.is_empty()
        || facts.players.iter().any(|name| !name.is_empty())
        || tree.descendants(NodeId::START).any(is_timed)
}

/// The shortest address that opens all of `entry` on another device.
pub fn address(entry: &Entry) -> Result<Route, Fault> {
    match has_more_than_moves(entry) {
        true => oware_link::study::route(&export::document(entry).to_ogn()),
        false => Ok(link::to_game(Screen::Analysis, entry.game())),
    }
}

/// Shares `entry`, with `parameters` added to its address. The screen must hold [`view`].
pub fn share(entry: &Entry, parameters: &[(&str, String)]) {
    let add = |route: Route, (name, value): &(&str, String)| route.with(name, value);
    match address(entry).map(|route| parameters.iter().fold(route, add).url()) {
        Ok(url) if url.len() <= LONGEST_IN_CHAT || !has_more_than_moves(entry) => ui::share(url),
        whole => LONG.set(Some(Long { entry: entry.clone(), whole: whole.ok() })),
    }
}

/// [`share`], except that a game under way with a friend gives the link that seats them.
pub fn share_or_invite(entry: &Entry) {
    match entry.session.is_remote() && !entry.game().is_over() {
        true => ui::share(link::to_share(entry).url()),
        false => share(entry, &[]),
    }
}

fn choices(Long { entry, whole }: Long, open: RwSignal<bool>) -> AnyView {
    let length = whole.as_ref().map(String::len);
    let why = live(move || match length {
        Some(length) => tr!("share-long", length = length),
        None => fault_told(Fault::TooLarge),
    });
    let row = |label, icon, action: Box<dyn Fn()>| {
        Button::row(label, icon).on_click(move || {
            open.set(false);
            untrack(&action);
        })
    };
    let link_row =
        |label, url: String| row(label, icon::SHARE, Box::new(move || ui::share(url.clone())));
    let moves = link_row(text!("share-moves"), link::to_game(Screen::Analysis, entry.game()).url());
    let download = Box::new(move || export::download_one(&entry, Format::Ogn));
    view! {
        <p>{why}</p>
        <div class="rows">
            {row(text!("share-file"), icon::DOWNLOAD, download)}
            {moves}
            {whole.map(|url| link_row(text!("share-anyway"), url))}
        </div>
    }
    .into_any()
}

pub fn view() -> AnyView {
    let open = RwSignal::new(false);
    LONG.set(None);
    watch(move || open.set(LONG.with(Option::is_some)));
    dialog(open, text!("share-game"), move || LONG.get().map(|long| choices(long, open)).into_any())
}
