//! What is on show, as a route that needs nothing from this device.

use oware_course::Assignment;
use oware_library::Entry;
use oware_link::teaching::Exercise;
use oware_link::{Route, Screen};

use crate::parts::share_game;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Subject {
    pub route: Route,
    pub losses: Vec<Loss>,
}

/// How an embed will differ from what is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The study is too large, so only its main line is kept.
    Notes,
    /// Both sides are played in the embed.
    Friend,
    /// The clocks start again from the full time.
    TimeUsed,
    /// An address gives one time for both sides.
    UnequalTimes,
}

impl Subject {
    /// `entry` is the game on show, if there is one. `None` if `here` cannot be embedded.
    pub fn of(here: &Route, entry: Option<&Entry>) -> Option<Subject> {
        let whole = || Subject { route: here.content(), losses: Vec::new() };
        match here.screen {
            Screen::Play => entry.map(game),
            Screen::Analysis if here.get("practice").is_none() => entry.map(|it| study(here, it)),
            Screen::Puzzles if here.get("sheet").is_some() => None,
            Screen::Puzzles if Exercise::is_being_written(here) => {
                let Exercise { fen, rules, question, answers } = Exercise::read(here);
                Assignment::read(&fen, &rules, &answers, &question).ok().map(|_| whole())
            }
            Screen::Learn | Screen::Puzzles | Screen::Rules => Some(whole()),
            // The rest show what this device holds.
            _ => None,
        }
    }
}

fn game(entry: &Entry) -> Subject {
    let is_remote = entry.session.is_remote();
    let route = oware_play::address(entry);
    let route = if is_remote { route.with("opponent", "human") } else { route };
    let has_run = entry.session.clock().is_some() && !entry.game().moves().is_empty();
    let is_unequal =
        oware_play::Setup::again(entry).clock.is_some_and(|it| it.start[0] != it.start[1]);
    let losses = [
        is_remote.then_some(Loss::Friend),
        has_run.then_some(Loss::TimeUsed),
        is_unequal.then_some(Loss::UnequalTimes),
    ];
    Subject { route, losses: losses.into_iter().flatten().collect() }
}

fn study(here: &Route, entry: &Entry) -> Subject {
    let (whole, losses) = match share_game::address(entry) {
        Ok(whole) => (whole, Vec::new()),
        Err(_) => (oware_link::game::route(Screen::Analysis, entry.game()), vec![Loss::Notes]),
    };
    let copy = |route: Route, name| route.with(name, here.get(name).unwrap_or_default());
    Subject {
        route: ["ply", "branch", "side", "panel", "engine"].into_iter().fold(whole, copy),
        losses,
    }
}

#[cfg(test)]
mod tests {
    use oware_rules::{Game, Side};
    use oware_session::{Clock, Seat, Session, TimeControl};

    use super::super::code;
    use super::*;

    #[test]
    fn a_game_keeps_its_clock_and_says_what_it_loses() {
        let clock = TimeControl::new(5, 3).map(Clock::new);
        let session = Session::against(Seat::Engine(3), Side::South).with_clock(clock);
        let entry =
            Entry::to_play("abc".into(), session, Game::default().followed_by("Ff").unwrap(), 0);
        let Subject { route, losses } = Subject::of(&Route::default(), Some(&entry)).unwrap();
        assert!(
            code::element("/", &route)
                .contains(r#"level="3" side="south" minutes="5" increment="3""#)
        );
        assert_eq!(losses, [Loss::TimeUsed]);

        let clock = Clock::new(TimeControl { start: [90_000, 180_000], increment: 0 });
        let session = Session::against(Seat::Engine(3), Side::South).with_clock(Some(clock));
        let entry = Entry::to_play("abc".into(), session, Game::default(), 0);
        assert_eq!(game(&entry).losses, [Loss::UnequalTimes]);
    }

    #[test]
    fn what_cannot_be_embedded_is_not_swapped_for_something_else() {
        let of = |hash| Subject::of(&Route::parse(hash), None);
        let own = ["#/games", "#/progress", "#/settings", "#/homework", "#/analysis?practice=due"];
        let unfinished = ["#/puzzles?sheet=4,8", "#/puzzles?compose=1", "#/play?opponent=online"];
        for hash in own.into_iter().chain(unfinished) {
            assert_eq!(of(hash), None, "{hash}");
        }
        let lesson = of("#/learn?lesson=chains&step=2&lang=fr").unwrap().route;
        assert!(code::element("/", &lesson).contains(r#"lesson="chains" step="2">"#));
    }
}
