//! Whole sittings, with a stand-in for the screen, the engine and the passing of time.

mod by_link;
mod cases;
mod opening;
mod properties;
mod rounds;

use oware_library::{Entry, Opponent};
use oware_link::Route;
use oware_play::{
    Action, Coach, Device, Effect, Event, Message, Opened, Preferences, Search, Seating, Setup,
    Sitting, open,
};
use oware_protocol::{Analysis, Chances, Line};
use oware_rules::{Game, Pit, Side, letters};
use oware_session::Moment;

pub struct Screen {
    pub entry: Entry,
    pub sitting: Sitting,
    pub now: u64,
    pub search: Option<Search>,
    pub wait: Option<u32>,
    pub alarm: Option<u64>,
    /// Every effect so far.
    pub effects: Vec<Effect>,
}

pub fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

pub fn device(id: &str) -> Device {
    let usual =
        Setup::new(Game::default(), Seating { opponent: Opponent::Computer(1), side: Side::South });
    Device { usual, level: 1, new_id: id.into(), now: 0, keeps_games: true }
}

/// Every legal move with these chances, proven.
pub fn verdict(game: &Game, chances: Chances) -> Analysis {
    let line = |pit| Line { moves: vec![pit], chances, proven: true, count: None };
    Analysis { depth: 1, lines: game.legal_moves().map(line).collect() }
}

impl Screen {
    pub fn at(address: &str) -> Screen {
        Screen::showing(open(&Route::parse(address), None, device("first")), Preferences::default())
    }

    pub fn showing(Opened { entry, news, .. }: Opened, preferences: Preferences) -> Screen {
        let sitting = Sitting::new(&entry, preferences);
        let mut screen = Screen {
            entry,
            sitting,
            now: 0,
            search: None,
            wait: None,
            alarm: None,
            effects: Vec::new(),
        };
        for event in [Event::Opened, Event::CoachReady(Coach::READY)].into_iter().chain(news) {
            screen.send(event);
        }
        screen
    }

    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        let effects = self.sitting.handle(&mut self.entry, event, Moment::at(self.now));
        for effect in &effects {
            match *effect {
                Effect::Search(search) => self.search = search,
                Effect::Wait(ms) => self.wait = ms,
                Effect::Alarm(ms) => self.alarm = ms.map(|ms| self.now + u64::from(ms)),
                _ => {}
            }
        }
        self.effects.extend(effects.clone());
        effects
    }

    pub fn press(&mut self, action: Action) {
        self.send(Event::Press(action));
    }

    /// A person's moves are picked, and the computer's come as its replies.
    pub fn play(&mut self, moves: &str) {
        for pit in moves.chars().map(pit) {
            if self.sitting.awaits_person(&self.entry) {
                self.send(Event::Pick(pit));
            } else {
                assert!(matches!(self.search, Some(Search::Move(_))));
                self.send(Event::Replied(pit));
                self.send(Event::Waited);
            }
            self.send(Event::SeedsRested);
        }
    }

    pub fn evaluate(&mut self, chances: Chances) {
        assert_eq!(self.search, Some(Search::Evaluate));
        self.send(Event::Evaluated(verdict(self.entry.game(), chances)));
    }

    /// Lets time pass, and rings each alarm on the way.
    pub fn pass(&mut self, seconds: u64) {
        let end = self.now + seconds * 1000;
        while let Some(due) = self.alarm.take_if(|due| *due <= end) {
            self.now = due;
            self.send(Event::Tick);
        }
        self.now = end;
    }

    pub fn moves(&self) -> String {
        letters(self.entry.game().moves())
    }

    pub fn message(&self) -> Message {
        self.sitting.notice(&self.entry).message
    }

    pub fn count(&self, effect: &Effect) -> usize {
        self.effects.iter().filter(|it| *it == effect).count()
    }
}
