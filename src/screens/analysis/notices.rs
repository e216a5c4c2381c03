//! What there is to say about the place on show: a refusal, a flagged move, a result.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_link::seats::{Opponent, Seats};
use oware_link::{Screen, game};
use oware_record::Verdict;
use oware_review::Finding;
use oware_rules::{Ending, Game};

use super::history::Way;
use super::reviewer::Reviewer;
use super::study::{Remark, Study};
use super::{notation, play_from};
use crate::parts::ui::{Button, Keyed, LinkButton, announce, icon};
use crate::parts::versions::Clashes;
use crate::parts::words;
use crate::state::engine;

#[component]
pub fn Notices(study: Study, reviewer: Reviewer) -> impl IntoView {
    let surprise = move || {
        let trace = study.cursor.game.read().last_trace()?;
        let slam = trace.slam_cancelled.then(|| tr!("slam-cancelled", letter = trace.origin));
        slam.or_else(|| {
            trace.moves_again().then(|| tr!("analysis-moves-again", side = trace.mover))
        })
    };
    view! {
        <Clashes game=study.open />
        <Show when=engine::gave_up>
            <Notice text=text!("engine-failed")>
                <Button label=text!("try-again") class="button small" on_click=engine::retry />
            </Notice>
        </Show>
        {move || study.remarks.get().into_iter().map(|remark| view! { <Remarked study remark /> }).collect_view()}
        <Keyed value=move || reviewer.finding() let:finding>
            {finding.map(|finding| view! { <Flagged study finding /> })}
        </Keyed>
        <Keyed value=surprise let:text>{text.map(|text| view! { <Notice text /> })}</Keyed>
        <Outcome study />
        <Show when=move || study.is_live_online()>
            <p class="notice">{text!("analysis-fair-play")}</p>
        </Show>
    }
}

#[component]
fn Notice(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    announce(&text.get_untracked());
    view! { <div class="notice news"><p>{text}</p>{children.map(|children| children())}</div> }
}

#[component]
fn Remarked(study: Study, remark: Remark) -> impl IntoView {
    let has_lost = matches!(remark, Remark::Deleted | Remark::Replaced { lost: 1.. });
    let text = Signal::derive(move || match &remark {
        Remark::BadLink(fault) => fault.text(),
        Remark::Refused(pit, cause) => words::move_refused(*pit, *cause),
        Remark::Copied => tr!("analysis-copied"),
        Remark::Deleted => tr!("analysis-deleted"),
        Remark::Replaced { lost } => tr!("analysis-replaced", lost = *lost),
        Remark::Helped => tr!("analysis-helped"),
    });
    view! {
        <Notice text>
            <Show when=move || has_lost>
                <Button label=text!("analysis-put-back") class="button small" on_click=move || study.travel(Way::Undo) />
            </Show>
        </Notice>
    }
}

#[component]
fn Flagged(study: Study, finding: Finding) -> impl IntoView {
    let Finding { ply, judgement, explanation, .. } = finding;
    let game = study.open.peek().game().clone();
    let (side, played) = (game.positions()[ply].turn(), notation::numbered(&game, ply));
    let title = text!(
        "review-finding",
        played = played.as_str(),
        judgement = judgement.name(),
        side = side
    );
    let line: Vec<_> = explanation.line.iter().rev().copied().collect();
    let sentence = Signal::derive(move || words::sentence(&explanation));
    announce(&format!("{} {}", title.get_untracked(), sentence.get_untracked()));
    let show = move || {
        study.cursor.examine(ply);
        study.cursor.demonstration.set(line.clone());
    };
    let opponent = Opponent::Computer(Some(play_from::usual_level(study)));
    let again =
        Seats { opponent, side: Some(side) }.write(game::route(Screen::Play, &game.truncated(ply)));
    view! {
        <div class="notice news finding">
            <p><b>{title}</b>" "{sentence}</p>
            <div class="offers">
                <Button label=text!("review-show") icon=icon::RUN class="button small" on_click=show />
                <LinkButton label=text!("review-retry") icon=icon::AGAIN class="button small" href=again.href() />
            </div>
        </div>
    }
}

/// Who won by how much, and why, once a game is over or has a `declared` result.
pub fn result_told(game: &Game, declared: Option<Verdict>) -> Option<(String, String)> {
    let (Verdict { winner, score }, reason) = match game.outcome() {
        Some(it) => {
            (Verdict { winner: it.winner, score: Some(it.score) }, words::ending_told(game, &it))
        }
        None => (declared?, tr!("analysis-declared")),
    };
    let won = |side| tr!("result-side-wins", side = words::side_name(side));
    let score = score.map(|[south, north]| format!(" · {south}–{north}")).unwrap_or_default();
    Some((format!("{}{score}.", winner.map_or_else(|| tr!("result-draw"), won)), reason))
}

#[component]
fn Outcome(study: Study) -> impl IntoView {
    move || {
        let (entry, shown) = (study.open.read(), study.cursor.game.read());
        let (game, declared) = match study.cursor.is_at_end() {
            true => (entry.game(), entry.tree.declared()),
            false => (&*shown, None),
        };
        let (headline, reason) = result_told(game, declared)?;
        let score = game.outcome().map(|it| format!("{}-{}", it.score[0], it.score[1]));
        Some(view! {
            <div class="notice" data-ending=game.ending().map(Ending::name) data-score=score>
                <p><b>{headline}</b>" "{reason}</p>
            </div>
        })
    }
}
