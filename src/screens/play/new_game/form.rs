//! What has been chosen so far, and the game that it makes.

use leptos::prelude::*;
use oware_library::{Entry, Opponent};
use oware_protocol::TOP_LEVEL;
use oware_rules::{EndingRule, Game, Side, Tradition};
use oware_session::TimeControl;

use super::handicap::{self, HEAD_STARTS, TIME_DIVISORS};
use crate::parts::custom_clock::CustomClock;
use crate::screens::play::{next_game, opening};
use crate::state::route::{Route, Screen};
use crate::state::settings::{FIRST_LEVEL, Seating};
use crate::state::{link, preferences};

/// Minutes each, and seconds added a move. The option after these is the player's own.
const CLOCKS: [Option<(u32, u32)>; 3] = [None, Some((3, 2)), Some((15, 5))];
const LONGEST_NAME: usize = 24;

/// The place of "Online" among the opponents. Like a friend by link, they are elsewhere.
const ONLINE: usize = 3;

const fn opponents(level: u8) -> [Opponent; 4] {
    [Opponent::Computer(level), Opponent::Human, Opponent::Link, Opponent::Link]
}

/// Each `usize` is the place of the option chosen, in its list.
#[derive(Clone, Copy)]
pub struct Form {
    pub opponent: RwSignal<usize>,
    pub level: RwSignal<u8>,
    pub is_gentle: RwSignal<bool>,
    pub names: [RwSignal<String>; 2],
    pub continues_match: RwSignal<bool>,
    pub side: RwSignal<usize>,
    pub clock: RwSignal<usize>,
    pub custom_clock: CustomClock,
    pub tradition: RwSignal<usize>,
    pub ending: RwSignal<usize>,
    /// The player (South, if both are here), or the opponent.
    pub weaker: RwSignal<usize>,
    pub head_start: RwSignal<usize>,
    pub time_divisor: RwSignal<usize>,
    /// The players and the score of the match on the board, if it is one.
    last_match: StoredValue<Option<([String; 2], [u16; 2])>>,
}

fn place<T: PartialEq>(options: &[T], chosen: &T, otherwise: usize) -> RwSignal<usize> {
    RwSignal::new(options.iter().position(|option| option == chosen).unwrap_or(otherwise))
}

impl Form {
    /// Set as the game on the board was.
    pub fn like(entry: &Entry) -> Form {
        let (settings, seating, game) = (preferences::now(), link::seating_of(entry), entry.game());
        let level = entry.session.level().unwrap_or(settings.level.clamp(1, TOP_LEVEL));
        let is_timed = seating.opponent == Opponent::Human || settings.times_computer;
        let score = next_game::match_score(entry).filter(|&wins| wins != [0; 2]);
        let names = if score.is_some() { entry.facts.players.clone() } else { settings.names };

        let (stores, times) =
            (game.start().stores(), entry.session.clock().map_or([1; 2], |it| it.control().start));
        let weaker = Side::BOTH[usize::from((stores[1], times[1]) > (stores[0], times[0]))];
        let starts = HEAD_STARTS.map(|it| handicap::start(weaker, it).under(game.tradition()));
        let divisor = times[weaker.index()] / times[weaker.opponent().index()].max(1);
        let first = entry.session.own_side().unwrap_or(Side::South);
        let head_start = place(&starts, &game.start(), 0);
        let has_handicap = head_start.get_untracked() > 0 || divisor > 1;
        Form {
            opponent: place(&opponents(level), &seating.opponent, 0),
            level: RwSignal::new(level),
            is_gentle: RwSignal::new(entry.facts.is_gentle),
            last_match: StoredValue::new(score.map(|wins| (names.clone(), wins))),
            names: names.map(RwSignal::new),
            continues_match: RwSignal::new(true),
            side: RwSignal::new(seating.side.index()),
            clock: place(&CLOCKS, &settings.clock.filter(|_| is_timed), CLOCKS.len()),
            custom_clock: CustomClock::new(settings.clock.unwrap_or((10, 0))),
            tradition: place(&Tradition::ALL, &game.tradition(), 0),
            ending: place(&EndingRule::BOTH, &game.rule(), 0),
            weaker: RwSignal::new(usize::from(has_handicap && weaker != first)),
            head_start,
            time_divisor: place(&TIME_DIVISORS, &divisor, 0),
        }
    }

    pub fn opponent(self) -> Opponent {
        opponents(self.level.get())[self.opponent.get()]
    }

    pub fn is_online(self) -> bool {
        self.opponent.get() == ONLINE
    }

    pub fn is_gentle(self) -> bool {
        self.is_gentle.get() && self.opponent() == Opponent::Computer(FIRST_LEVEL)
    }

    pub fn tradition(self) -> Tradition {
        Tradition::ALL[self.tradition.get()]
    }

    pub fn ending(self) -> EndingRule {
        EndingRule::BOTH[self.ending.get()]
    }

    pub fn head_start(self) -> u8 {
        HEAD_STARTS[self.head_start.get()]
    }

    pub fn name(self, side: Side) -> String {
        let typed = self.names[side.index()].get();
        typed.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect()
    }

    /// The score so far, if the same two players are at the board, on either side.
    pub fn match_score(self) -> Option<[u16; 2]> {
        let ([south, north], wins) = self.last_match.get_value()?;
        let names = Side::BOTH.map(|side| self.name(side));
        let is_same = names == [south.clone(), north.clone()];
        if is_same { Some(wins) } else { (names == [north, south]).then_some([wins[1], wins[0]]) }
    }

    pub fn has_custom_clock(self) -> bool {
        self.clock.get() == CLOCKS.len()
    }

    /// The outer `None` means that what was typed is not a clock.
    fn clock(self) -> Option<Option<(u32, u32)>> {
        CLOCKS.get(self.clock.get()).copied().or_else(|| self.custom_clock.numbers().map(Some))
    }

    pub fn has_clock(self) -> bool {
        self.opponent() != Opponent::Link && self.clock.get() > 0
    }

    pub fn is_sound(self) -> bool {
        !self.has_clock() || self.clock().is_some()
    }

    fn game(self, side: Side) -> Game {
        let weaker = if self.weaker.get() == 0 { side } else { side.opponent() };
        Game::new(handicap::start(weaker, self.head_start()).under(self.tradition()), self.ending())
    }

    /// The screen that makes an invitation, with the rules chosen here.
    pub fn online_address(self) -> Route {
        let side = Side::BOTH[self.side.get()];
        let route = link::to_game(Screen::Play, &self.game(side));
        route.with("opponent", "online").with("side", side.name())
    }

    /// Remembers the choices, and gives the game.
    pub fn submit(self) -> Entry {
        let (opponent, clock) = (self.opponent(), self.clock().flatten());
        let are_both_here = opponent == Opponent::Human;
        let side = if are_both_here { Side::South } else { Side::BOTH[self.side.get()] };
        let (seating, names) = (Seating { opponent, side }, Side::BOTH.map(|side| self.name(side)));
        preferences::change(|settings| {
            (settings.seating, settings.level) = (seating, self.level.get());
            (settings.tradition, settings.ending) = (self.tradition(), self.ending());
            (settings.clock, settings.times_computer) = (clock, !are_both_here);
            if are_both_here {
                settings.names = names.clone();
            }
        });
        let weaker = if self.weaker.get() == 0 { side } else { side.opponent() };
        let divisor = TIME_DIVISORS[self.time_divisor.get()];
        let control = clock
            .and_then(|(minutes, more)| TimeControl::new(minutes, more))
            .map(|control| handicap::shortened(control, weaker.opponent(), divisor));
        let mut entry = opening::new_entry(self.game(side), seating, control);
        entry.facts.is_gentle = self.is_gentle();
        if are_both_here {
            let wins = self.match_score().filter(|_| self.continues_match.get());
            (entry.facts.players, entry.facts.wins_before) = (names, wins.unwrap_or_default());
        }
        entry
    }
}
