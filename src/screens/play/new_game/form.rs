//! What has been chosen so far, and the game that it makes.

use leptos::prelude::*;
use oware_library::{Entry, Opponent};
use oware_link::sitting::tidy_name;
use oware_play::handicap::{self, HEAD_STARTS, TIME_DIVISORS};
use oware_play::{Seating, Setup, match_score};
use oware_protocol::TOP_LEVEL;
use oware_rules::{EndingRule, Game, MatchLength, Position, Round, Side, Tradition};

use crate::parts::clock_choice::ChosenClock;
use crate::state::preferences;
use crate::state::settings::FIRST_LEVEL;

/// The rung of the ladder below level 1.
pub const GENTLE: u8 = 0;

#[derive(Clone, Copy)]
pub struct Form {
    /// The game on the board.
    present: StoredValue<Entry>,
    /// A computer's level here is only a place holder: `rung` has it.
    pub opponent: Opponent,
    pub rung: RwSignal<u8>,
    pub names: [RwSignal<String>; 2],
    pub continues_match: RwSignal<bool>,
    /// `None` until the players say.
    pub allows_help: RwSignal<Option<bool>>,
    pub side: RwSignal<Side>,
    pub clock: ChosenClock,
    pub tradition: RwSignal<Tradition>,
    pub length: RwSignal<MatchLength>,
    pub ending: RwSignal<EndingRule>,
    /// The start of the game on the board, if it came from a link or the analysis board.
    pub given_start: Option<Position>,
    pub keeps_start: RwSignal<bool>,
    /// Whether the handicap helps the opponent (North, if both are here), and not the player.
    pub helps_opponent: RwSignal<bool>,
    pub head_start: RwSignal<u8>,
    pub time_divisor: RwSignal<u32>,
}

impl Form {
    /// Set as the game on the board was.
    pub fn like(entry: &Entry, opponent: Opponent) -> Form {
        let (settings, Setup { game, round, .. }) = (preferences::now(), Setup::again(entry));
        let level = entry.session.level().unwrap_or(settings.level.clamp(1, TOP_LEVEL));
        let is_timed = opponent == Opponent::Human || settings.times_computer;
        let is_named =
            match_score(entry).is_some_and(|wins| wins != [0; 2] || entry.facts.players != [""; 2]);
        let names = if is_named { entry.facts.players.clone() } else { settings.names };

        let (stores, times) =
            (game.start().stores(), entry.session.clock().map_or([1; 2], |it| it.control().start));
        let weaker = Side::BOTH[usize::from((stores[1], times[1]) > (stores[0], times[0]))];
        let is_it =
            |seeds: &u8| handicap::start(weaker, *seeds).under(game.tradition()) == game.start();
        let head_start = HEAD_STARTS.into_iter().find(is_it);
        let divisor = times[weaker.index()] / times[weaker.opponent().index()].max(1);
        let has_handicap = head_start > Some(0) || divisor > 1;
        let first = entry.session.own_side().unwrap_or(Side::South);
        Form {
            present: StoredValue::new(entry.clone()),
            opponent,
            rung: RwSignal::new(if entry.facts.is_gentle { GENTLE } else { level }),
            names: names.map(RwSignal::new),
            continues_match: RwSignal::new(true),
            allows_help: RwSignal::new(None),
            side: RwSignal::new(first),
            clock: ChosenClock::new(
                settings.clock.filter(|_| is_timed && opponent != Opponent::Link),
            ),
            tradition: RwSignal::new(game.tradition()),
            length: RwSignal::new(round.map(|round| round.length).unwrap_or_default()),
            ending: RwSignal::new(game.rule()),
            given_start: head_start.is_none().then(|| game.start()),
            keeps_start: RwSignal::new(false),
            helps_opponent: RwSignal::new(has_handicap && weaker != first),
            head_start: RwSignal::new(head_start.unwrap_or(0)),
            time_divisor: RwSignal::new(if TIME_DIVISORS.contains(&divisor) { divisor } else { 1 }),
        }
    }

    pub fn is_against_computer(self) -> bool {
        matches!(self.opponent, Opponent::Computer(_))
    }

    /// At Nam-Nam seeds in store would be pits won, so there is none.
    pub fn head_start(self) -> u8 {
        if self.tradition.get().is_nam_nam() { 0 } else { self.head_start.get() }
    }

    pub fn name(self, side: Side) -> String {
        tidy_name(&self.names[side.index()].read())
    }

    /// The score so far, if the same two players are at the board, on either side.
    pub fn match_score(self) -> Option<[u16; 2]> {
        Some(self.setup().after(&self.present.read_value(), true).wins)
            .filter(|&wins| wins != [0; 2])
    }

    /// The game as chosen, apart from any match that it continues. Tracked.
    pub fn setup(self) -> Setup {
        let are_both_here = self.opponent == Opponent::Human;
        let side = if are_both_here { Side::South } else { self.side.get() };
        let weaker = if self.helps_opponent.get() { side.opponent() } else { side };
        let usual_start = || handicap::start(weaker, self.head_start()).under(self.tradition.get());
        let start = self.given_start.filter(|_| self.keeps_start.get()).unwrap_or_else(usual_start);
        let opponent = match self.opponent {
            Opponent::Computer(_) => Opponent::Computer(self.rung.get().max(FIRST_LEVEL)),
            Opponent::Human | Opponent::Link => self.opponent,
        };
        Setup {
            clock: self
                .clock
                .control()
                .map(|it| handicap::shortened(it, weaker.opponent(), self.time_divisor.get())),
            names: if are_both_here {
                Side::BOTH.map(|side| self.name(side))
            } else {
                Default::default()
            },
            is_gentle: self.is_against_computer() && self.rung.get() == GENTLE,
            allows_help: self.allows_help.get(),
            round: Some(Round::first(self.length.get())),
            ..Setup::new(Game::new(start, self.ending.get()), Seating { opponent, side })
        }
    }

    /// Remembers the choices, and gives the game.
    pub fn submit(self) -> Setup {
        let setup = self.setup();
        preferences::change(|settings| {
            (settings.seating, settings.level) = (setup.seating, self.rung.get().max(FIRST_LEVEL));
            (settings.tradition, settings.ending) = (self.tradition.get(), self.ending.get());
            (settings.clock, settings.times_computer) =
                (self.clock.numbers(), self.is_against_computer());
            if self.opponent == Opponent::Human {
                settings.names = setup.names.clone();
            }
        });
        setup.after(&self.present.read_value(), self.continues_match.get())
    }
}
