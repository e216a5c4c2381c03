//! The round and the standings, large enough to read across a room. Long lists turn their own pages.

use crate::parts::ui::Show;
use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use oware_link::club::View;

use super::controls::Grid;
use super::open::OpenTournament;
use super::timer::Timer;
use super::{tables, wording};
use crate::parts::countdown::stay_awake;
use crate::parts::ui::{LinkButton, icon};

const PAGE_MS: u64 = 10_000;
const FEWEST_LINES: usize = 8;
const MOST_LINES: usize = 14;
/// The type shrinks to fit a name of up to this many letters. A longer one is cut.
const MOST_LETTERS: usize = 14;

/// The heading, and the rows whose turn it is.
fn page(mut rows: Vec<Vec<String>>, lines: usize, turn: usize) -> Vec<Vec<String>> {
    let body = rows.split_off(1);
    let pages = body.len().div_ceil(lines).max(1);
    let each = body.len().div_ceil(pages);
    rows.extend(body.into_iter().skip(turn % pages * each).take(each));
    rows
}

#[component]
pub fn Projector(open: OpenTournament) -> impl IntoView {
    let tournament = open.tournament;
    stay_awake(true.into());
    let turn = RwSignal::new(0_usize);
    use_interval_fn(move || turn.update(|turn| *turn += 1), PAGE_MS);
    let lines = move || tournament.read().players.len().clamp(FEWEST_LINES, MOST_LINES);
    let letters = move || {
        let longest = tournament.read().players.iter().map(|it| it.name.chars().count()).max();
        longest.unwrap_or(0).min(MOST_LETTERS).to_string()
    };
    let pairings = Memo::new(move |_| tables::pairings(&tournament.read(), open.round.get()));
    let standings = Memo::new(move |_| {
        let tournament = tournament.read();
        let rows = tournament.standings().into_iter();
        let rows = rows.map(|it| {
            vec![it.place.to_string(), tournament.name(it.player).into(), it.points.with_fraction()]
        });
        [vec![tr!("club-place"), tr!("club-player"), tr!("club-points")]]
            .into_iter()
            .chain(rows)
            .collect()
    });
    view! {
        <div class="projector" style:--lines=move || lines().to_string() style:--letters=letters>
            <header>
                <div><h2>{open.told(wording::progress)}</h2><p>{open.title()}</p></div>
                <Show when=move || !tournament.read().is_complete()><Timer open sounds=true /></Show>
                <LinkButton label=text!("close") icon=icon::CLOSE class="icon-button" href=open.href(View::Rounds) />
            </header>
            <Show when=move || !tournament.read().is_finished()>
                <section class="pairings" aria-label=text!("club-pairings")>
                    <Grid rows=Signal::derive(move || page(pairings.get(), lines(), turn.get())) />
                </section>
            </Show>
            <section aria-label=text!("club-standings")>
                <Grid rows=Signal::derive(move || page(standings.get(), lines(), turn.get())) />
            </section>
        </div>
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_pages_show_every_row_once_under_the_heading() {
        for count in 0..60 {
            let rows: Vec<Vec<String>> =
                (0..=count).map(|number| vec![number.to_string()]).collect();
            let pages: Vec<_> = (0..usize::div_ceil(count, 14))
                .map(|turn| super::page(rows.clone(), 14, turn))
                .collect();
            assert!(pages.iter().all(|page| page[0] == rows[0] && page.len() <= 15));
            assert_eq!(
                pages.iter().flat_map(|page| page[1..].to_vec()).collect::<Vec<_>>(),
                rows[1..]
            );
        }
    }
}
