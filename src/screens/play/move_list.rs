//! The moves so far.

use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

use super::state::Play;
use crate::parts::ui::{flag, watch, when};
use crate::parts::words;

fn add_row(list: &Element, [south, north]: &[String; 2]) -> Option<()> {
    let row = document().create_element("li").ok()?;
    for text in [format!("{south} "), north.clone()] {
        let cell = document().create_element("span").ok()?;
        cell.set_text_content(Some(&text));
        row.append_child(&cell).ok()?;
    }
    list.append_child(&row).ok().map(drop)
}

pub fn view(play: Play) -> AnyView {
    let (frame, list) = (NodeRef::<html::Div>::new(), NodeRef::<html::Ol>::new());
    let mut shown = Vec::new();
    // Only the rows that differ are touched: a move must cost the same late in a game as early.
    watch(move || {
        let rows = words::move_rows(play.game.read().game());
        let (Some(frame), Some(list)) = (frame.get(), list.get()) else { return };
        let kept = rows.iter().zip(&shown).take_while(|(row, old)| row == old).count();
        (kept..shown.len()).for_each(|_| list.last_element_child().map_or((), |row| row.remove()));
        rows[kept..].iter().for_each(|row| _ = add_row(&list, row));
        shown = rows;
        // The list's style puts its scroll origin at the last move.
        request_animation_frame(move || frame.scroll_to_with_x_and_y(0.0, 0.0));
    });
    let is_empty = move || play.game.read().game().moves().is_empty();
    let tips =
        || view! { <p>{text!("play-no-moves")}<small>{text!("play-tips")}</small></p> }.into_any();
    view! {
        <div class="moves" node_ref=frame role="region" tabindex="0" aria-label=text!("play-moves")>
            {when(is_empty, tips)}
            <ol translate="no" node_ref=list hidden=flag(is_empty)></ol>
        </div>
    }
    .into_any()
}
