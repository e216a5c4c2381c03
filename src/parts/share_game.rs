//! Sharing a game with everything written in it, and the choices when that makes too long a link.

use leptos::prelude::*;
use oware_library::Entry;
use oware_link::packed::PackError;
use oware_link::study::{self, View};
use oware_link::{Route, Screen, game};
use oware_record::NodeId;

use super::export::{self, Format};
use super::ui::{self, Button, Dialog, icon};

/// Some chats cut a message at this many characters.
const LONGEST_IN_CHAT: usize = 2000;

/// A game whose link is too long for a chat.
#[derive(Clone)]
struct Long {
    entry: Entry,
    whole: Option<String>,
}

global!(static LONG: Option<Long> = None);

/// Whether a link of its moves alone would leave something out.
fn has_more_than_moves(entry: &Entry) -> bool {
    let (tree, facts) = (&entry.tree, &entry.facts);
    let is_timed = |node| tree.notes(node).clock_ms.is_some();
    tree.is_annotated()
        || tree.declared().is_some()
        || !facts.tags.is_empty()
        || facts.players.iter().any(|name| !name.is_empty())
        || tree.descendants(NodeId::START).any(is_timed)
}

/// The shortest address that opens all of `entry` on another device.
pub fn address(entry: &Entry) -> Result<Route, PackError> {
    match has_more_than_moves(entry) {
        true => study::route(&export::document(entry).to_ogn()),
        false => Ok(game::route(Screen::Analysis, entry.game())),
    }
}

/// Shares `entry`, to open as `view` says. The screen must hold a [`LongLink`].
pub fn share_at(entry: &Entry, view: &View) {
    match address(entry).map(|route| view.write(route).url()) {
        Ok(url) if url.len() <= LONGEST_IN_CHAT || !has_more_than_moves(entry) => ui::share(url),
        whole => LONG.set(Some(Long { entry: entry.clone(), whole: whole.ok() })),
    }
}

/// [`share_at`] its end, except that a game under way by link gives the link that seats the friend.
pub fn share_or_invite(entry: &Entry) {
    match entry.session.is_remote() && !entry.is_online() && !entry.game().is_over() {
        true => ui::share(oware_play::friends_address(entry).url()),
        false => share_at(entry, &View::default()),
    }
}

#[component]
fn Choices(long: Long) -> impl IntoView {
    let Long { entry, whole } = long;
    let length = whole.as_ref().map(String::len);
    let why =
        move || length.map_or_else(|| tr!("share-too-large"), |it| tr!("share-long", length = it));
    let send = |url: String| {
        move || {
            LONG.set(None);
            ui::share(url.clone());
        }
    };
    let moves = send(game::route(Screen::Analysis, entry.game()).url());
    let download = move || {
        LONG.set(None);
        export::download_one(&entry, Format::Ogn);
    };
    view! {
        <Dialog title=text!("share-game") on_close=|| LONG.set(None)>
            <p>{why}</p>
            <div class="rows">
                <Button class="row" label=text!("share-file") icon=icon::DOWNLOAD on_click=download />
                <Button class="row" label=text!("share-moves") icon=icon::SHARE on_click=moves />
                {whole.map(|url| view! { <Button class="row" label=text!("share-anyway") icon=icon::SHARE on_click=send(url) /> })}
            </div>
        </Dialog>
    }
}

/// The dialog for a link that is too long. A screen that shares games holds one.
#[component]
pub fn LongLink() -> impl IntoView {
    LONG.set(None);
    move || LONG.get().map(|long| view! { <Choices long /> })
}
