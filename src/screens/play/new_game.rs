//! The dialog that sets up a game.

use leptos::prelude::*;
use oware_library::Opponent;
use oware_protocol::TOP_LEVEL;
use oware_rules::{EndingRule, Side};
use oware_session::TimeControl;

use super::opening;
use super::state::Play;
use crate::parts::ui::{Button, choice, field, live, when};
use crate::parts::words;
use crate::state::link;
use crate::state::settings::Seating;
use crate::state::{preferences, route};

const CLOCKS: [Option<(u32, u32)>; 3] = [None, Some((3, 2)), Some((15, 5))];
const CUSTOM_CLOCK: usize = CLOCKS.len();

fn custom_clock(minutes: &str, increment: &str) -> Option<(u32, u32)> {
    let number = |text: &str| text.trim().parse::<u32>().ok();
    number(minutes)
        .zip(number(increment))
        .filter(|(minutes, increment)| TimeControl::new(*minutes, *increment).is_some())
}

fn pick(
    legend: Signal<String>,
    options: Vec<Signal<String>>,
    selected: RwSignal<usize>,
) -> AnyView {
    choice(legend, options, move || selected.get(), move |index| selected.set(index))
}

pub fn view(play: Play, open: RwSignal<bool>) -> AnyView {
    let (settings, entry) = (preferences::now(), play.game.peek().clone());
    let seating = link::seating_of(&entry);
    let opponents = |level| [Opponent::Computer(level), Opponent::Human, Opponent::Link];
    let level = entry.session.level().unwrap_or(settings.level.clamp(1, TOP_LEVEL));
    let opponent = RwSignal::new(
        opponents(level).iter().position(|&known| known == seating.opponent).unwrap_or(0),
    );
    let level = RwSignal::new(usize::from(level) - 1);
    let side = RwSignal::new(seating.side.index());
    let ending = RwSignal::new(usize::from(entry.game().rule() == EndingRule::Repetition));
    let last_clock =
        settings.clock.filter(|_| seating.opponent == Opponent::Human || settings.times_computer);
    let clock =
        RwSignal::new(CLOCKS.iter().position(|&clock| clock == last_clock).unwrap_or(CUSTOM_CLOCK));
    let (minutes, increment) = settings.clock.unwrap_or((10, 0));
    let (minutes, increment) =
        (RwSignal::new(minutes.to_string()), RwSignal::new(increment.to_string()));

    let chosen_level = move || level.get() as u8 + 1;
    let chosen_opponent = move || opponents(chosen_level())[opponent.get()];
    let chosen_clock = move || {
        CLOCKS
            .get(clock.get())
            .copied()
            .or_else(|| custom_clock(&minutes.read(), &increment.read()).map(Some))
    };
    let is_sound = move || chosen_opponent() == Opponent::Link || chosen_clock().is_some();
    let start = move || {
        untrack(|| {
            preferences::change(|settings| {
                let side = if chosen_opponent() == Opponent::Human {
                    Side::South
                } else {
                    Side::BOTH[side.get()]
                };
                settings.seating = Seating { opponent: chosen_opponent(), side };
                settings.level = chosen_level();
                settings.ending = EndingRule::BOTH[ending.get()];
                settings.clock = chosen_clock().flatten();
                settings.times_computer = chosen_opponent() != Opponent::Human;
            });
        });
        open.set(false);
        play.start(opening::fresh_game(&preferences::now()));
    };

    let levels = move || {
        let numbers = (1..=TOP_LEVEL).map(|level| live(move || level.to_string())).collect();
        let legend =
            text!("level-label", level = chosen_level(), name = words::level_name(chosen_level()));
        view! {
            <div class="levels">{pick(legend, numbers, level)}</div>
            <p class="help">{text!("level-about", level = chosen_level())}</p>
        }
        .into_any()
    };
    let custom = move || {
        view! {
            <div class="fields">
                {field(text!("new-minutes"), "numeric", minutes)}
                {field(text!("new-increment"), "numeric", increment)}
            </div>
            <p class="help error" role="status">{live(move || if is_sound() { String::new() } else { tr!("new-clock-limits") })}</p>
        }
        .into_any()
    };
    let clocks = move || {
        let options = vec![
            text!("new-clock-none"),
            live(|| "3+2".into()),
            live(|| "15+5".into()),
            text!("new-clock-custom"),
        ];
        view! { {pick(text!("new-clock"), options, clock)}{when(move || clock.get() == CUSTOM_CLOCK, custom)} }.into_any()
    };
    let sides = move || {
        pick(text!("new-side"), vec![text!("new-side-south"), text!("new-side-north")], side)
    };
    let rules = EndingRule::BOTH.map(|rule| live(move || words::rule_name(rule))).to_vec();
    let set_aside = entry.is_in_progress() && !route::is_embedded();
    view! {
        <div class="halves">
            <div>
                {pick(text!("new-opponent"), vec![text!("player-computer"), text!("new-friend-here"), text!("new-friend-by-link")], opponent)}
                {when(move || matches!(chosen_opponent(), Opponent::Computer(_)), levels)}
                {when(move || chosen_opponent() == Opponent::Link, || view! { <p class="help">{text!("new-by-link-about")}</p> }.into_any())}
            </div>
            <div>
                {when(move || chosen_opponent() != Opponent::Human, sides)}
                {when(move || chosen_opponent() != Opponent::Link, clocks)}
                {pick(text!("new-ending"), rules, ending)}
                <p class="help">{text!("rule-about", rule = EndingRule::BOTH[ending.get()].name())}</p>
                <div class="actions">
                    {set_aside.then(|| view! { <p class="help">{text!("new-set-aside")}</p> }.into_any())}
                    {Button::new(text!("new-start")).primary().enabled(is_sound).on_click(start)}
                </div>
            </div>
        </div>
    }
    .into_any()
}
