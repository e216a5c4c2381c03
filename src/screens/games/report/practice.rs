//! The positions behind one figure of the report, asked in turn.

use leptos::prelude::*;
use oware_learning::{Mistake, Mistakes};
use oware_link::competitor;
use oware_review::{MyNames, Played, Review, Topic};

use crate::parts::exercise::MistakeSession;
use crate::parts::ui::Fetched;
use crate::platform::slices::give_way;
use crate::state::learning::today;
use crate::state::{library, storage};

const QUESTIONS: usize = 10;
/// No more games than this are opened in search of them.
const MOST_GAMES: usize = 100;

/// From the latest games, and first those that have not been put right already.
async fn questions(topic: Topic) -> Option<Vec<Mistake>> {
    let catalogue = library::detailed_catalogue().await?;
    let games = Played::among(catalogue.listed(), &storage::load::<MyNames>());
    let (known, mut waiting, mut resting) = (storage::load::<Mistakes>(), Vec::new(), Vec::new());
    for game in games.into_iter().filter(|game| topic.is_in(game)).take(MOST_GAMES) {
        let Some(entry) = library::load_many(&[game.id]).await.pop().flatten() else { continue };
        let Some(review) = Review::of(&entry) else { continue };
        for finding in review.findings().filter(|it| it.side() == game.side && topic.includes(it)) {
            let before = entry.game().truncated(finding.ply);
            let mistake = Mistake::new(&before, finding.explanation.pit, today());
            if known.is_resting(&mistake, today()) { &mut resting } else { &mut waiting }
                .push(mistake);
        }
        if waiting.len() >= QUESTIONS {
            break;
        }
        give_way().await;
    }
    let mut questions = if waiting.is_empty() { resting } else { waiting };
    questions.truncate(QUESTIONS);
    Some(questions)
}

#[component]
pub fn Practice(topic: Topic) -> impl IntoView {
    view! {
        <Fetched load=move || questions(topic.clone()) let:mistakes>
            <MistakeSession mistakes exit=competitor::report() />
        </Fetched>
    }
}
