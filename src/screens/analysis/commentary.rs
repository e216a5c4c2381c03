//! What there is to say about the place on show: a flagged move, a result, a refusal, a comment.

use leptos::prelude::*;
use oware_rules::Side;

use super::notation;
use super::review::Finding;
use super::state::{Desk, Remark};
use super::study::Place;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{Button, announce, dynamic, icon, keep, live, watch};
use crate::parts::words;
use crate::platform::Timer;
use crate::state::engine;
use crate::state::storage::games::{Opponent, Seating};
use crate::state::{link, preferences};

const DEMONSTRATION_PAUSE_MS: u32 = 700;

/// Plays a demonstration's moves one by one, without adding them to the study.
pub fn demonstrate(desk: Desk) {
    watch(move || {
        if !desk.demonstration.read().is_empty() && !desk.moving.get() {
            keep(Timer::after(DEMONSTRATION_PAUSE_MS, move || {
                let pit = desk.demonstration.write().pop();
                let next = pit.map(|pit| {
                    desk.study.read_untracked().after(&desk.place.read_untracked(), pit)
                });
                if let Some(next) = next {
                    desk.show(next);
                }
            }));
        }
    });
}

/// The pits that the flagged move's sentence is about, while one is being examined.
pub fn marks(desk: Desk) -> Option<Vec<Mark>> {
    let Finding { ply, judgement, explanation, .. } =
        desk.finding().filter(|_| desk.examined.get().is_some())?;
    let mut marks: Vec<Mark> =
        explanation.marks.map(|pit| Mark::new(pit, MarkKind::Focus)).collect();
    if *desk.place.read() == Place::main(ply) {
        marks.retain(|mark| ![explanation.pit, explanation.best].contains(&mark.pit));
        marks.push(Mark {
            pit: explanation.pit,
            kind: MarkKind::Poor,
            label: notation::glyph(judgement).to_owned(),
        });
        marks.push(Mark { pit: explanation.best, kind: MarkKind::Good, label: tr!("review-best") });
    }
    Some(marks)
}

/// The address of a game against the computer from `place`, with the player to move.
pub fn play_from(desk: Desk, place: &Place) -> String {
    let study = desk.study.read();
    let game = study.game_at(place).unwrap_or_default();
    let opponent = Opponent::Computer(study.saved.level().unwrap_or(preferences::get().level));
    link::to_play(
        &game.truncated(game.moves().len()),
        Seating { opponent, side: game.position().turn() },
    )
    .href()
}

fn finding_view(desk: Desk, finding: Finding) -> AnyView {
    let Finding { ply, judgement, explanation, .. } = finding;
    let played = notation::numbered(
        &desk.study.read_untracked().saved.game.positions()[ply],
        explanation.pit,
        ply,
    );
    let title = tr!(
        "review-finding",
        played = played,
        judgement = judgement.name(),
        side = explanation.pit.side()
    );
    let sentence = words::sentence(&explanation);
    announce(&format!("{title} {sentence}"));
    let show = move || {
        desk.examine(ply);
        desk.demonstration.set(explanation.line.iter().rev().copied().collect());
    };
    let retry = live(move || play_from(desk, &Place::main(ply)));
    view! {
        <div class="notice news finding">
            <p><b>{title}</b>" "{sentence}</p>
            <div class="offers">
                {Button::new(text!("review-show")).icon(icon::RUN).class("button small").on_click(show)}
                {Button::new(text!("review-retry")).icon(icon::AGAIN).class("button small").link(retry)}
            </div>
        </div>
    }
    .into_any()
}

fn news(desk: Desk) -> AnyView {
    let notice = |text: String, action: Option<AnyView>| {
        announce(&text);
        view! { <div class="notice news"><p>{text}</p>{action}</div> }.into_any()
    };
    if engine::gave_up() {
        return notice(
            tr!("engine-failed"),
            Some(Button::new(text!("try-again")).class("button small").on_click(engine::retry)),
        );
    }
    match desk.remark.get() {
        Some(Remark::BadLink(fault)) => return notice(words::link_refused(&fault), None),
        Some(Remark::Refused(pit, cause)) => return notice(words::move_refused(pit, cause), None),
        None => {}
    }
    let game = desk.game.read();
    if let Some(outcome) = game.outcome() {
        let [south, north] = outcome.score;
        let (headline, reason) =
            (words::winner_told(&outcome), words::ending_told(&game, &outcome));
        return view! {
            <div class="notice" data-ending=outcome.ending.name() data-score=format!("{south}-{north}")>
                <p><b>{format!("{headline} · {south}–{north}")}</b><br />{reason}</p>
            </div>
        }
        .into_any();
    }
    let slam = game.last_trace().filter(|trace| trace.slam_cancelled);
    slam.map(|trace| notice(tr!("slam-cancelled", letter = trace.origin), None)).into_any()
}

pub fn view(desk: Desk) -> AnyView {
    let finding = Memo::new(move |_| desk.finding());
    let players = live(move || {
        let saved = &desk.study.read().saved;
        let [south, north] = Side::BOTH.map(|side| words::player_name(saved, side));
        let details = ["Event", "Date"].iter().filter_map(|name| saved.tag(name));
        details.fold(format!("{south} – {north}"), |title, detail| format!("{title} · {detail}"))
    });
    let comment = live(move || desk.study.read().comment(&desk.place.read()).to_owned());
    view! {
        {dynamic(move || finding.get().map(|finding| finding_view(desk, finding)).into_any())}
        {dynamic(move || news(desk))}
        <p class="comment">{comment}</p>
        <h2 class="players">{players}</h2>
    }
    .into_any()
}
