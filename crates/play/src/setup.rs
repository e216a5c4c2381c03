//! What a game starts from, and the game that follows another.

use oware_library::{Entry, Opponent};
use oware_rules::{Game, MatchLength, Position, Round, Side};
use oware_session::{Clock, Seat, Session, TimeControl};
use serde::{Deserialize, Serialize};

use crate::rounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub opponent: Opponent,
    /// The player's side, which is the near one.
    pub side: Side,
}

impl Seating {
    pub fn of(entry: &Entry) -> Seating {
        let side = entry.session.own_side().unwrap_or(entry.near);
        let opponent = match entry.session.seat(side.opponent()) {
            Seat::Here => Opponent::Human,
            Seat::Engine(level) => Opponent::Computer(level),
            Seat::Elsewhere => Opponent::Link,
        };
        Seating { opponent, side }
    }
}

/// Each pair is `[south, north]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub game: Game,
    /// At Nam-Nam, the place in the match. `None` there is the first of two rounds.
    pub round: Option<Round>,
    pub seating: Seating,
    pub clock: Option<TimeControl>,
    pub names: [String; 2],
    /// In a match between two people here, the games won so far.
    pub wins: [u16; 2],
    /// The gentle opponent of a first game takes the computer's seat.
    pub is_gentle: bool,
    /// Whether two people here may have hints, and undo freely. Unless they say, not with a clock.
    pub allows_help: Option<bool>,
}

/// `[south, north]`: the games won, this one included. `None` unless both players are here.
pub fn match_score(entry: &Entry) -> Option<[u16; 2]> {
    let mut wins = entry.facts.wins_before;
    if let Some(winner) = entry.overall_winner().flatten().filter(|_| entry.game().is_over()) {
        wins[winner.index()] = wins[winner.index()].saturating_add(1);
    }
    (entry.session.seats() == [Seat::Here; 2]).then_some(wins)
}

impl Setup {
    pub fn new(game: Game, seating: Seating) -> Setup {
        let (names, wins) = Default::default();
        Setup {
            game,
            round: None,
            seating,
            clock: None,
            names,
            wins,
            is_gentle: false,
            allows_help: None,
        }
    }

    /// `entry`'s game from its start again, or its rounds from the first, with the wins as they now stand.
    pub fn again(entry: &Entry) -> Setup {
        let (game, round) = (entry.game(), entry.facts.round.as_ref().map(|it| it.round));
        Setup {
            game: match round {
                Some(Round { number: 2.., .. }) => {
                    Game::new(Position::START.under(game.tradition()), game.rule())
                }
                Some(_) | None => game.truncated(0),
            },
            round: round.map(|round| Round::first(round.length)),
            seating: Seating::of(entry),
            clock: entry.session.clock().map(Clock::control),
            names: entry.facts.players.clone(),
            wins: match_score(entry).unwrap_or_default(),
            is_gentle: entry.facts.is_gentle,
            allows_help: Some(!entry.session.bans_help),
        }
    }

    /// The same against another level.
    pub fn at_level(entry: &Entry, level: u8) -> Setup {
        let again = Setup::again(entry);
        let seating = Seating { opponent: Opponent::Computer(level), ..again.seating };
        Setup { clock: again.clock, round: again.round, ..Setup::new(again.game, seating) }
    }

    /// The same with the other player first. Everybody stays at their end of the device.
    pub fn rematch(entry: &Entry) -> Setup {
        let mut next = Setup::again(entry);
        let has_handicap = !next.game.start().is_usual_start()
            || next.clock.is_some_and(|clock| clock.start[0] != clock.start[1]);
        // Two players with no names are known only as South and North.
        let are_nameless =
            next.seating.opponent == Opponent::Human && next.names.iter().any(String::is_empty);
        if !(has_handicap || are_nameless || next.is_gentle) {
            next.seating.side = next.seating.side.opponent();
            next.names.reverse();
            next.wins.reverse();
        }
        next
    }

    /// If these are the two people of `entry`, on either side: they keep their ends of the device
    /// and, if `goes_on`, their score.
    #[must_use]
    pub fn after(mut self, entry: &Entry, goes_on: bool) -> Setup {
        let (mut names, mut near) = (entry.facts.players.clone(), entry.near);
        let Some(mut wins) = match_score(entry) else { return self };
        if names != self.names {
            names.reverse();
            wins.reverse();
            near = near.opponent();
        }
        if names == self.names && self.seating.opponent == Opponent::Human {
            (self.seating.side, self.wins) = (near, if goes_on { wins } else { [0; 2] });
        }
        self
    }

    pub fn bans_help(&self) -> bool {
        self.seating.opponent == Opponent::Human
            && !self.allows_help.unwrap_or(self.clock.is_none())
    }

    /// `now` is in milliseconds since 1970.
    pub fn entry(self, id: String, now: u64) -> Entry {
        let Seating { opponent, side } = self.seating;
        // Nothing could stop a clock between two links.
        let clock = self.clock.filter(|_| opponent != Opponent::Link).map(Clock::new);
        let mut session = Session::against(opponent.seat(), side).with_clock(clock);
        session.bans_help = self.bans_help();
        let round = self.round.unwrap_or(Round::first(MatchLength::default()));
        let round = self.game.tradition().is_nam_nam().then(|| rounds::place(round, &id));
        let mut entry = Entry::to_play(id, session, self.game, now);
        entry.facts.round = round;
        (entry.near, entry.facts.is_gentle) = (side, self.is_gentle);
        (entry.facts.players, entry.facts.wins_before) = (self.names, self.wins);
        entry
    }
}
