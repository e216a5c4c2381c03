//! Where copies of a game meet: a link to one that is here already, and clashes for the player to settle.

use crate::parts::ui::Show;
use leptos::prelude::*;
use oware_library::{Applied, Change, Clash, Entry, Failure, Subject, Undo, Value};
use oware_record::Verdict;
use oware_rules::{Game, Side};
use wasm_bindgen_futures::spawn_local;

use super::ui::{Button, Dialog, Help, Icon, Keyed, icon, toast, toast_with_action};
use super::words;
use crate::platform;
use crate::state::library::{self, OpenGame};

const BATCH: usize = 250;
/// Of a main line, after it parts from the others.
const MOVES_SHOWN: usize = 8;

pub fn tell_failure(failure: Failure) {
    let why = match failure {
        Failure::Full => "full",
        Failure::Blocked => "blocked",
        Failure::Interrupted => "interrupted",
    };
    toast(move || tr!("games-not-changed", why = why));
}

/// Returns how many games stay as they are, because they have been edited since.
pub async fn undo(undos: &[Undo]) -> Result<usize, Failure> {
    let mut kept = std::collections::HashSet::new();
    for batch in undos.rchunks(BATCH) {
        let written =
            library::change(batch.iter().rev().cloned().map(Change::Undo).collect()).await?;
        kept.extend(written.into_iter().filter(|it| it.applied == Applied::Kept).map(|it| it.id));
    }
    Ok(kept.len())
}

/// The game to show for a link, and whether it is stored. If a copy is here, the link is merged into
/// it and the player is told. `None` if code could not be fetched.
pub async fn open_linked(mut linked: Entry) -> Option<(Entry, bool)> {
    let merged = async {
        let (id, is_stored) = library::place_for(&linked).await?;
        linked.id = id;
        match is_stored {
            true => {
                library::change(vec![Change::TakeIn(linked.clone())]).await.map(|mut it| it.pop())
            }
            false => Ok(None),
        }
    };
    let written = match merged.await {
        Ok(Some(written)) => written,
        Ok(None) => return Some((linked, false)),
        Err(failure) => {
            platform::after_frame(move || tell_failure(failure));
            return Some((linked, false));
        }
    };
    let outcome = match written.applied {
        Applied::Changed => "updated",
        Applied::Clashed => "clashed",
        Applied::Earlier => "earlier",
        Applied::LeftOut => "binned",
        Applied::Added
        | Applied::Binned
        | Applied::Unchanged
        | Applied::Unlisted
        | Applied::Kept => "",
    };
    let told = move || tr!("versions-link", outcome = outcome);
    match written.undo.filter(|_| matches!(written.applied, Applied::Changed | Applied::Clashed)) {
        Some(change) => {
            toast_with_action(told, || tr!("games-undo"), move || undo_one(change.clone()))
        }
        None if !outcome.is_empty() => toast(told),
        None => {}
    }
    Some(library::load(Some(written.id)).await?.map_or((linked, false), |own| (own, true)))
}

fn undo_one(change: Undo) {
    spawn_local(async move {
        match undo(&[change]).await {
            Ok(kept) => toast(move || tr!("games-undone", kept = kept)),
            Err(failure) => tell_failure(failure),
        }
    });
}

/// Nothing, unless the game has a clash.
#[component]
pub fn Clashes(game: OpenGame) -> impl IntoView {
    let has_clashes = Memo::new(move |_| !game.read().clashes().is_empty());
    let is_open = RwSignal::new(false);
    view! {
        <Show when=move || has_clashes.get()>
            <div class="games-notice" role="status">
                <p>{text!("versions-notice")}</p>
                <Button label=text!("versions-choose") class="button small" on_click=move || is_open.set(true) />
            </div>
        </Show>
        <Show when=move || is_open.get()>
            <ClashDialog game on_close=move || is_open.set(false) />
        </Show>
    }
}

/// Asks about one clash at a time, and closes after the last.
#[component]
pub fn ClashDialog(game: OpenGame, #[prop(into)] on_close: UnsyncCallback<()>) -> impl IntoView {
    let clashes = Memo::new(move |_| game.read().clashes());
    Effect::new(move || {
        if clashes.read().is_empty() {
            on_close.run(());
        }
    });
    view! {
        <Dialog title=text!("versions-title") on_close>
            <Help text=text!("versions-about", left = clashes.read().len()) />
            <Keyed value=move || clashes.read().first().cloned() let:clash>
                {clash.map(|clash| view! { <Question game clash /> })}
            </Keyed>
        </Dialog>
    }
}

#[component]
fn Question(game: OpenGame, clash: Clash) -> impl IntoView {
    let (count, can_join, clash) = (clash.values.len(), clash.can_join(), StoredValue::new(clash));
    let choose = move |choice| {
        game.choose(&clash.get_value(), choice);
        platform::after_frame(|| platform::focus(".clash h3"));
    };
    let option = move |index| {
        let text = move || clash.with_value(|clash| value_told(&game.peek(), clash, index));
        let is_removal =
            clash.with_value(|it| it.values[index] == Value::Nothing && it.subject != Subject::Bin);
        view! {
            <button type="button" class="version" class:removal=is_removal on:click=move |_| choose(Some(index))>
                <span>{text}</span>
                <Icon icon=icon::CHECK />
            </button>
        }
    };
    view! {
        <div class="clash">
            <h3 tabindex="-1">{move || clash.with_value(|clash| subject_told(&game.peek(), &clash.subject))}</h3>
            {(0..count).map(option).collect_view()}
            {can_join.then(|| view! { <Button label=text!("versions-keep-both") on_click=move || choose(None) /> })}
        </div>
    }
}

fn subject_told(entry: &Entry, subject: &Subject) -> String {
    match subject {
        Subject::Moves => tr!("versions-moves"),
        Subject::Result => tr!("versions-result"),
        Subject::Tag(name) => match Side::from_name(&name.to_ascii_lowercase()) {
            Some(side) => tr!("versions-player", side = words::side_name(side)),
            None => tr!("versions-tag", name = name.as_str()),
        },
        Subject::Note(node) => match entry.tree.pit(*node) {
            Some(pit) => {
                tr!("versions-note", number = entry.tree.ply(*node).div_ceil(2), letter = pit)
            }
            None => tr!("versions-introduction"),
        },
        Subject::Collection => tr!("versions-collection"),
        Subject::Bin => tr!("versions-bin"),
    }
}

fn value_told(entry: &Entry, clash: &Clash, index: usize) -> String {
    match &clash.values[index] {
        Value::Nothing if clash.subject == Subject::Bin => tr!("versions-keep-game"),
        Value::Nothing => tr!("versions-nothing"),
        Value::Binned => tr!("versions-bin-game"),
        Value::Text(text) => text.clone(),
        Value::Glyph(glyph) => glyph.symbol().into(),
        Value::Result(verdict) => verdict_told(entry, *verdict),
        Value::Game(game) => line_told(entry, game, &clash.values),
    }
}

fn verdict_told(entry: &Entry, Verdict { winner, score }: Verdict) -> String {
    let name = winner.map(|side| words::short_name(entry, side));
    let told = name
        .map_or_else(|| tr!("result-draw"), |name| tr!("games-winner", name = name, how = "play"));
    score.map_or(told.clone(), |[south, north]| format!("{told} · {south}–{north}"))
}

/// From just before it parts from the `others`, with how it ends.
fn line_told(entry: &Entry, game: &Game, others: &[Value]) -> String {
    let shared = |other: &Value| match other {
        Value::Game(other) => {
            Some(game.moves().iter().zip(other.moves()).take_while(|(a, b)| a == b).count())
        }
        _ => None,
    };
    let from = others.iter().filter_map(shared).min().unwrap_or(0).saturating_sub(1) / 2 * 2;
    let written = game.moves().iter().enumerate().skip(from).take(MOVES_SHOWN).map(|(ply, pit)| {
        match ply % 2 {
            0 => format!("{}. {pit}", ply / 2 + 1),
            _ => pit.to_string(),
        }
    });
    let more = (game.moves().len() > from + MOVES_SHOWN).then(|| "…".to_owned());
    let end = match game.outcome() {
        Some(it) => verdict_told(entry, Verdict { winner: it.winner, score: Some(it.score) }),
        None => tr!("games-unfinished"),
    };
    let moves = tr!("games-moves", count = words::move_rows(game).len());
    format!("{}\n{end} · {moves}", Vec::from_iter(written.chain(more)).join(" "))
}
