//! Stored games as records, and records as files to keep.

mod convert;

pub use convert::{fingerprint, to_saved};
use leptos::prelude::*;
use oware_rules::Side;
use wasm_bindgen_futures::spawn_local;

use crate::parts::ui::toast_with_action;
use crate::platform::slices::give_way;
use crate::platform::{files, now_ms};
use crate::state::storage::games::SavedGame;

/// A game played here gets its date, and the computer its name.
pub fn to_ogn(mut saved: SavedGame) -> String {
    if saved.tags.is_empty() && saved.revision > 0 {
        saved.tags.push(("Date".into(), files::numeric_date(saved.updated, '.')));
        if let Some(level) = saved.level() {
            let seat = if saved.is_computer(Side::South) { "South" } else { "North" };
            saved.tags.push((seat.into(), untrack(|| tr!("games-computer", level = level))));
        }
    }
    convert::to_record(saved).to_ogn()
}

/// Downloads `games` as one OGN file, named after the date of a lone stored game, or else today's.
pub fn export(games: Box<dyn Iterator<Item = SavedGame>>) {
    spawn_local(async move {
        let (mut records, mut repeating, mut date) = (Vec::new(), 0, None);
        for saved in games {
            repeating += usize::from(saved.game.played_through_repeat());
            date = (records.is_empty() && !saved.id.is_empty()).then_some(saved.updated);
            records.push(to_ogn(saved));
            give_way().await;
        }
        let date = files::numeric_date(date.unwrap_or_else(now_ms), '-');
        files::download(&format!("oware-{date}.ogn"), &records.join("\n"));
        if repeating > 0 {
            let total = records.len();
            let warning = move || tr!("games-repeating", count = repeating, total = total);
            toast_with_action(warning, || tr!("games-understood"), || {});
        }
    });
}
