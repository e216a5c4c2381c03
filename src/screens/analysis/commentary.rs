//! What there is to say about the place on show: a flagged move, a result, a refusal, a comment.

use leptos::prelude::*;
use oware_library::Opponent;
use oware_rules::Side;

use super::notation;
use super::place::Place;
use super::review::Finding;
use super::state::{Remark, Study};
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{Button, announce, dynamic, icon, keep, live, watch};
use crate::parts::words;
use crate::platform::Timer;
use crate::state::engine;
use crate::state::settings::Seating;
use crate::state::{link, preferences};

const DEMONSTRATION_PAUSE_MS: u32 = 700;

/// Plays a demonstration's moves one by one, without adding them to the study.
pub fn demonstrate(study: Study) {
    watch(move || {
        if !study.demonstration.read().is_empty() && !study.moving.get() {
            keep(Timer::after(DEMONSTRATION_PAUSE_MS, move || {
                let pit = study.demonstration.write().pop();
                let next =
                    pit.map(|pit| study.place.read_untracked().after(&study.open.peek().tree, pit));
                if let Some(next) = next {
                    study.show(next);
                }
            }));
        }
    });
}

/// The pits that the flagged move's sentence is about, while one is being examined.
pub fn marks(study: Study) -> Option<Vec<Mark>> {
    let Finding { ply, judgement, explanation, .. } =
        study.finding().filter(|_| study.examined.get().is_some())?;
    let mut marks: Vec<Mark> =
        explanation.marks.map(|pit| Mark::new(pit, MarkKind::Focus)).collect();
    if *study.place.read() == Place::main(ply) {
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
pub fn play_from(study: Study, place: &Place) -> String {
    let entry = study.open.read();
    let game = place.game(&entry.tree).unwrap_or_default();
    let opponent = Opponent::Computer(entry.session.level().unwrap_or(preferences::get().level));
    link::to_play(
        &game.truncated(game.moves().len()),
        Seating { opponent, side: game.position().turn() },
    )
    .href()
}

fn finding_view(study: Study, finding: Finding) -> AnyView {
    let Finding { ply, judgement, explanation, .. } = finding;
    let played =
        notation::numbered(&study.open.peek().game().positions()[ply], explanation.pit, ply);
    let title = tr!(
        "review-finding",
        played = played,
        judgement = judgement.name(),
        side = explanation.pit.side()
    );
    let sentence = words::sentence(&explanation);
    announce(&format!("{title} {sentence}"));
    let show = move || {
        study.examine(ply);
        study.demonstration.set(explanation.line.iter().rev().copied().collect());
    };
    let retry = live(move || play_from(study, &Place::main(ply)));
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

fn news(study: Study) -> AnyView {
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
    match study.remark.get() {
        Some(Remark::BadLink(fault)) => return notice(words::link_refused(&fault), None),
        Some(Remark::Refused(refusal)) => return notice(refusal.text(), None),
        None => {}
    }
    let game = study.game.read();
    if let Some(outcome) = game.outcome() {
        let [south, north] = outcome.score;
        let (headline, reason) =
            (words::winner_told(&outcome), words::ending_told(&game, &outcome));
        return view! {
            <div class="notice" data-ending=game.ending_name() data-score=format!("{south}-{north}")>
                <p><b>{format!("{headline} · {south}–{north}")}</b><br />{reason}</p>
            </div>
        }
        .into_any();
    }
    let slam = game.last_trace().filter(|trace| trace.slam_cancelled);
    slam.map(|trace| notice(tr!("slam-cancelled", letter = trace.origin), None)).into_any()
}

pub fn view(study: Study) -> AnyView {
    let finding = Memo::new(move |_| study.finding());
    let players = live(move || {
        let entry = &*study.open.read();
        let [south, north] = Side::BOTH.map(|side| words::player_name(entry, side));
        let details =
            ["Event", "Date"].iter().filter_map(|name| entry.facts.tag(name).map(words::isolated));
        details.fold(format!("{south} – {north}"), |title, detail| format!("{title} · {detail}"))
    });
    let comment = live(move || study.place.read().comment(&study.open.read().tree).to_owned());
    view! {
        {dynamic(move || finding.get().map(|finding| finding_view(study, finding)).into_any())}
        {dynamic(move || news(study))}
        <p class="comment">{comment}</p>
        <h2 class="players">{players}</h2>
    }
    .into_any()
}
