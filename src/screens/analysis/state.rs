//! The analysis screen's signals, and every change that is made to its study.

use leptos::prelude::*;
use oware_protocol::Analysis;
use oware_rules::{Game, MoveError, Pit, Side};

use super::review::{Finding, Review};
use super::study::{Place, Study};
use crate::parts::feedback::{self, Cue};
use crate::parts::ui::announce;
use crate::parts::{embed, words};
use crate::platform::{now_ms, random, reveal};
use crate::state::link::{self, LinkError};
use crate::state::route::{self, Route, Screen};
use crate::state::storage::games::{self, Opponent, SavedGame, Seating};

#[derive(Clone, PartialEq)]
pub enum Remark {
    BadLink(LinkError),
    Refused(Pit, MoveError),
}

#[derive(Clone, PartialEq)]
pub enum Reviewing {
    Idle,
    /// The analyses so far, from the last position backwards: later ones help the engine with earlier.
    Running(Vec<Analysis>),
    Done(Review),
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub study: RwSignal<Study>,
    pub place: RwSignal<Place>,
    /// The game as far as `place`.
    pub game: RwSignal<Game>,
    pub near: RwSignal<Side>,
    pub moving: RwSignal<bool>,
    pub remark: RwSignal<Option<Remark>>,
    pub engine_on: RwSignal<bool>,
    /// The live engine's view of `game`, empty until it has one.
    pub live: RwSignal<Analysis>,
    pub reviewing: RwSignal<Reviewing>,
    /// The reviewed move being looked into, by its `ply`.
    pub examined: RwSignal<Option<usize>>,
    /// Moves still to be shown, the next last.
    pub demonstration: RwSignal<Vec<Pit>>,
}

fn open(route: &Route) -> Result<SavedGame, LinkError> {
    let held = route.get("game").and_then(games::load);
    if route.get("game").is_some() && !link::describes_game(route) {
        return held.ok_or(LinkError::NoSuchGame);
    }
    let game = link::read_game(route)?;
    Ok(held.filter(|held| held.game.continues(&game)).unwrap_or_else(|| loose(game)))
}

fn loose(game: Game) -> SavedGame {
    SavedGame::new(game, Seating { opponent: Opponent::Human, side: Side::South })
}

impl Desk {
    pub fn new(route: &Route) -> Desk {
        let opened = open(route);
        let remark = opened.as_ref().err().cloned().map(Remark::BadLink);
        let study = Study::new(opened.unwrap_or_else(|_| loose(Game::default())));
        let asked = route.get("ply").and_then(|ply| ply.parse().ok());
        let asked = asked
            .map(|ply| Place { ply, branch: route.get("branch").unwrap_or_default().to_owned() });
        let asked = asked.and_then(|place| Some((study.game_at(&place)?, place)));
        let (game, place) = asked.unwrap_or_else(|| (study.saved.game.clone(), study.end()));
        let reviews = route.get("review").is_some() && !study.saved.game.moves().is_empty();
        Desk {
            near: RwSignal::new(study.saved.seating.side),
            study: RwSignal::new(study),
            place: RwSignal::new(place),
            game: RwSignal::new(game),
            moving: RwSignal::new(false),
            remark: RwSignal::new(remark),
            engine_on: RwSignal::new(true),
            live: RwSignal::default(),
            reviewing: RwSignal::new(if reviews {
                Reviewing::Running(Vec::new())
            } else {
                Reviewing::Idle
            }),
            examined: RwSignal::new(None),
            demonstration: RwSignal::default(),
        }
    }

    /// The address of the study as it stands, open at the present place.
    pub fn address(self) -> Route {
        let (study, place) = (self.study.read_untracked(), self.place.read_untracked());
        let ply = if *place == study.end() { String::new() } else { place.ply.to_string() };
        link::to_game(Screen::Analysis, &study.saved.game)
            .with("ply", &ply)
            .with("branch", &place.branch)
    }

    /// Moves the board to `place`, leaving any demonstration running.
    pub fn show(self, place: Place) {
        let Some(game) = self.study.read_untracked().game_at(&place) else { return };
        let from = self.place.get_untracked();
        if place != from {
            let told = game.last_trace().filter(|_| place.back() == Some(from));
            announce(&untrack(|| {
                told.as_ref()
                    .map_or_else(|| words::position_told(&game.position()), words::move_told)
            }));
            self.game.set(game);
            self.place.set(place);
            self.live.set(Analysis::default());
        }
        self.remark.set(None);
        route::rewrite(self.address().with("game", &self.study.read_untracked().saved.id));
    }

    pub fn go(self, place: Place) {
        self.demonstration.set(Vec::new());
        self.examined.set(None);
        self.show(place);
    }

    pub fn step(self, to: fn(&Study, &Place) -> Option<Place>) {
        let place = to(&self.study.read_untracked(), &self.place.read_untracked());
        if let Some(place) = place {
            self.go(place);
        }
    }

    /// Changes the study and goes where `change` says. It is stored once it has notes to lose.
    pub fn edit(self, change: &dyn Fn(&mut Study, Place) -> Place) {
        let before = self.study.get_untracked();
        let mut study = before.clone();
        let place = change(&mut study, self.place.get_untracked());
        if study.saved.game != before.saved.game {
            self.reviewing.set(Reviewing::Idle);
        }
        if study != before {
            if !(study.saved.id.is_empty() && study.saved.notes.is_empty()) {
                let _ = games::save(&mut study.saved, now_ms(), random());
            }
            self.study.set(study);
        }
        self.go(place);
    }

    pub fn annotate(self, comment: &str) {
        self.edit(&|study, place| {
            study.set_comment(&place, comment);
            place
        });
    }

    pub fn play_line(self, moves: &[Pit]) {
        self.edit(&|study, from| {
            moves.iter().fold(from, |place, &pit| study.play(&place, pit).unwrap_or(place))
        });
    }

    pub fn pick(self, pit: Pit) {
        let legality = self.game.read_untracked().check(pit);
        if let Err(cause) = legality {
            feedback::give(Cue::Refusal);
            return self.remark.set(Some(Remark::Refused(pit, cause)));
        }
        self.play_line(&[pit]);
        let game = self.game.get_untracked();
        game.last_trace().inspect(embed::report_move);
        game.outcome().inspect(embed::report_end);
    }

    /// Goes to the position in which a flagged move was played.
    pub fn examine(self, ply: usize) {
        self.go(Place::main(ply));
        self.examined.set(Some(ply));
        // On a phone, the list that was tapped lies below both.
        request_animation_frame(|| [".finding", ".analysis .table"].into_iter().for_each(reveal));
    }

    /// The flagged move being looked into, or else the one just played.
    pub fn finding(self) -> Option<Finding> {
        let Reviewing::Done(review) = &*self.reviewing.read() else { return None };
        let just_played =
            || Some(self.place.get()).filter(|place| place.branch.is_empty())?.ply.checked_sub(1);
        review.finding(self.examined.get().or_else(just_played)?).cloned()
    }
}
