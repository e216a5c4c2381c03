//! Everything that explains a game under way. It is fetched once there is something to explain,
//! or the menu is opened.

use leptos::prelude::*;

use super::remark::Remark;
use super::state::Play;
use super::{advice, coach, first_game, notice, result};
use crate::parts::board::Mark;
use crate::parts::ui::{toast, watch, when};
use crate::parts::{share_game, words};

fn marks(play: Play) -> Vec<Mark> {
    if play.shown.demonstration.read().is_some() {
        return Vec::new();
    }
    let advised = play.advice().map_or_else(|| first_game::marks(play), |advice| advice.marks);
    let mut marks = coach::marks(play);
    marks.retain(|mark| !advised.contains(mark));
    [advised, marks].concat()
}

pub fn view(play: Play) -> AnyView {
    // The result stands where the notice would have said this.
    if let Some(Remark::BadLink(fault)) = play.remark.get().filter(|_| play.shows_result()) {
        toast(move || words::link_refused(&fault));
    }
    advice::consult_engine(play);
    first_game::run(play);
    coach::run(play);
    let marks = Memo::new(move |_| marks(play));
    watch(move || play.shown.marks.set(marks.get()));
    vec![
        when(move || play.shows_result(), move || result::view(play)),
        when(move || !play.shows_result(), move || notice::view(play)),
        share_game::view(),
    ]
    .into_any()
}
