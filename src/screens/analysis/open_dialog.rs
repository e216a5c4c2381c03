//! Draws the dialog that is open.

use leptos::either::EitherOf8;
use leptos::prelude::*;

use super::details::Details;
use super::dialogs::{Dialogs, Sheet};
use super::menu::Menu;
use super::move_menu::{MoveMenu, ReplaceMove};
use super::note::NoteEditor;
use super::panels::Panels;
use super::play_from::PlayFrom;
use super::publish::Publish;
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
            Sheet::Menu => EitherOf8::A(view! { <Menu study reviewer panels dialogs /> }),
            Sheet::Move => EitherOf8::B(view! { <MoveMenu study dialogs /> }),
            Sheet::Replace => EitherOf8::C(view! { <ReplaceMove study dialogs /> }),
            Sheet::Note => EitherOf8::D(view! { <NoteEditor study dialogs /> }),
            Sheet::Details => EitherOf8::E(view! { <Details study dialogs /> }),
            Sheet::SetUp => EitherOf8::F(view! { <SetUp study dialogs /> }),
            Sheet::PlayFrom => EitherOf8::G(view! { <PlayFrom study dialogs /> }),
            Sheet::Publish => EitherOf8::H(view! { <Publish study dialogs /> }),
        })
    }
}
