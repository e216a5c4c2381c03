//! Draws the dialog that is open.

use leptos::either::EitherOf9;
use leptos::prelude::*;

use super::details::Details;
use super::dialogs::{Dialogs, Sheet};
use super::menu::Menu;
use super::move_menu::{MoveMenu, ReplaceMove};
use super::note::NoteEditor;
use super::panels::Panels;
use super::play_from::PlayFrom;
use super::publish::Publish;
use super::repertoire::MarkRepertoire;
use super::reviewer::Reviewer;
use super::set_up::SetUp;
use super::study::Study;

#[component]
pub fn OpenDialog(
    study: Study,
    reviewer: Reviewer,
    panels: Panels,
    dialogs: Dialogs,
) -> impl IntoView {
    let open = Memo::new(move |_| dialogs.current());
    move || {
        open.get().map(|sheet| match sheet {
            Sheet::Menu => EitherOf9::A(view! { <Menu study reviewer panels dialogs /> }),
            Sheet::Move => EitherOf9::B(view! { <MoveMenu study dialogs /> }),
            Sheet::Replace => EitherOf9::C(view! { <ReplaceMove study dialogs /> }),
            Sheet::Note => EitherOf9::D(view! { <NoteEditor study dialogs /> }),
            Sheet::Details => EitherOf9::E(view! { <Details study dialogs /> }),
            Sheet::SetUp => EitherOf9::F(view! { <SetUp study dialogs /> }),
            Sheet::PlayFrom => EitherOf9::G(view! { <PlayFrom study dialogs /> }),
            Sheet::Publish => EitherOf9::H(view! { <Publish study dialogs /> }),
            Sheet::Repertoire => EitherOf9::I(view! { <MarkRepertoire study dialogs /> }),
        })
    }
}
