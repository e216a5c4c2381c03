//! The second page: the tradition, the ending and a handicap.

use leptos::prelude::*;
use oware_library::Opponent;
use oware_rules::{EndingRule, Side, Tradition};

use super::form::Form;
use super::handicap::{HEAD_STARTS, TIME_DIVISORS};
use crate::parts::ui::{help, live, pick, when};
use crate::parts::words;

pub fn rules(form: Form) -> AnyView {
    let traditions = Tradition::ALL.iter().map(|&it| live(move || words::tradition_name(it)));
    let endings = EndingRule::BOTH.map(|rule| live(move || words::rule_name(rule))).to_vec();
    let traditions = pick(text!("new-tradition"), traditions.collect(), form.tradition);
    vec![
        view! { <div class="traditions">{traditions}</div> }.into_any(),
        help(text!("tradition-about", rules = form.tradition().name())),
        pick(text!("new-ending"), endings, form.ending),
        help(text!("rule-about", rule = form.ending().name())),
    ]
    .into_any()
}

/// The player if `index` is 0, and else the opponent.
fn player(form: Form, index: usize) -> String {
    let side = Side::BOTH[index];
    match form.opponent() {
        Opponent::Human if form.name(side).is_empty() => words::side_name(side),
        Opponent::Human => words::shortened(&form.name(side)),
        _ if index == 0 => tr!("player-you"),
        Opponent::Computer(_) => tr!("player-computer"),
        _ => tr!("player-friend"),
    }
}

fn has_unequal_clocks(form: Form) -> bool {
    form.has_clock() && form.time_divisor.get() > 0
}

pub fn handicap(form: Form) -> AnyView {
    let seeds = HEAD_STARTS.map(|seeds| text!("new-head-start-seeds", seeds = seeds)).to_vec();
    let times = move || {
        let shares = TIME_DIVISORS.map(|it| text!("new-time-share", divisor = it)).to_vec();
        pick(text!("new-time"), shares, form.time_divisor)
    };
    let worth = move || help(text!("new-head-start-worth", seeds = form.head_start()));
    let weaker = move || {
        let players = [0, 1].map(|index| live(move || player(form, index))).to_vec();
        pick(text!("new-weaker"), players, form.weaker)
    };
    vec![
        pick(text!("new-head-start"), seeds, form.head_start),
        when(move || !form.has_clock() || form.head_start() > 0, worth),
        when(move || form.has_clock(), times),
        when(move || form.head_start() > 0 || has_unequal_clocks(form), weaker),
    ]
    .into_any()
}

/// For the first page: whatever on the second is out of the ordinary.
pub fn summary(form: Form) -> Option<String> {
    let (tradition, ending, seeds) = (form.tradition(), form.ending(), form.head_start());
    let is_uncounted =
        matches!(form.opponent(), Opponent::Computer(_)) && (!tradition.is_abapa() || seeds > 0);
    let parts = [
        (!tradition.is_abapa()).then(|| words::tradition_name(tradition)),
        (ending != EndingRule::Standard).then(|| words::rule_name(ending)),
        (seeds > 0).then(|| format!("{} +{seeds}", player(form, form.weaker.get()))),
        has_unequal_clocks(form).then(|| tr!("new-unequal-clocks")),
        is_uncounted.then(|| tr!("new-uncounted")),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")).filter(|it| !it.is_empty())
}
