//! Whatever happens, in whatever order, a sitting stays sound and its effects tell all.

use oware_play::{Action, Effect, Event, Preferences, Question, Search, View};
use oware_protocol::Chances;
use oware_rules::Side;
use oware_session::Seat;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::by_link::friends;
use crate::{Screen, verdict};

#[derive(Clone, Debug)]
enum Happening {
    Event(Event),
    /// Picks the legal move at this place.
    Pick(usize),
    /// The engine, the board and the timers each answer what they were asked.
    Answer(usize, Chances),
    /// Presses the notice's button at this place.
    Button(usize),
    Pass(u64),
}

fn any_happening() -> impl Strategy<Value = Happening> {
    let press =
        select(vec![Action::Undo, Action::Redo, Action::Hint, Action::Pause, Action::Resume]);
    let preferences = (any::<bool>(), any::<bool>()).prop_map(|(coach, confirms_moves)| {
        Event::Preferences(Preferences {
            coach,
            confirms_moves,
            tips: true,
            ..Preferences::default()
        })
    });
    let plain = select(vec![
        Event::SeedsRested,
        Event::Flip,
        Event::Agree,
        Event::Ask(None),
        Event::EngineFailed,
    ]);
    prop_oneof![
        12 => (0..6usize).prop_map(Happening::Pick),
        12 => (0..6usize, select(vec![Chances::WON, Chances::LOST])).prop_map(|(at, it)| Happening::Answer(at, it)),
        6 => (0..2usize).prop_map(Happening::Button),
        4 => press.prop_map(Event::Press).prop_map(Happening::Event),
        3 => plain.prop_map(Happening::Event),
        1 => preferences.prop_map(Happening::Event),
        1 => (0..9usize).prop_map(Event::Look).prop_map(Happening::Event),
        1 => Just(Happening::Event(Event::Ask(Some(Question::Count(Side::South))))),
        2 => (0..30u64).prop_map(Happening::Pass),
    ]
}

impl Screen {
    fn undergo(&mut self, happening: Happening) {
        let legal: Vec<_> = self.entry.game().legal_moves().collect();
        let pit = |at: usize| legal.get(at % legal.len().max(1)).copied();
        match happening {
            Happening::Event(event) => drop(self.send(event)),
            Happening::Pick(at) => drop(pit(at).map(|pit| self.send(Event::Pick(pit)))),
            Happening::Button(at) => {
                _ = self.sitting.notice(&self.entry).actions.get(at).map(|&it| self.press(it));
            }
            Happening::Pass(seconds) => self.pass(seconds),
            Happening::Answer(at, chances) => {
                match self.search {
                    Some(Search::Move(_)) => self.send(Event::Replied(pit(at).unwrap())),
                    Some(Search::Evaluate) => {
                        self.send(Event::Evaluated(verdict(self.entry.game(), chances)))
                    }
                    None if self.wait.take().is_some() => self.send(Event::Waited),
                    None => self.send(Event::SeedsRested),
                };
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn every_change_is_saved_and_told_and_the_computer_never_stalls(
        players in select(vec!["level=4", "level=4&side=north&minutes=1", "opponent=human", "opponent=human&minutes=1"]),
        start in select(vec!["", "&fen=1-0-0-0-2-3-1-1-0-0-0-0-20-20-S", "&rules=ouril&ending=repetition", "&fen=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-8&round=2"]),
        happenings in prop::collection::vec(any_happening(), 0..120),
    ) {
        let mut screen = Screen::at(&format!("#/play?{players}{start}"));
        for happening in happenings {
            let before = screen.entry.clone();
            screen.effects.clear();
            screen.undergo(happening);
            let (entry, game) = (screen.entry.clone(), screen.entry.game().clone());
            let has = |test: fn(&Effect) -> bool| screen.effects.iter().any(test);

            prop_assert_eq!(has(|it| *it == Effect::Save), entry != before);
            prop_assert_eq!(has(|it| *it == Effect::Ended), game.is_over() && !before.game().is_over());
            prop_assert!(game.moves() == before.game().moves() || has(|it| matches!(it, Effect::Moved(_) | Effect::Jumped)));
            prop_assert!(entry.facts.help.starts_with(&before.facts.help));
            prop_assert!(!entry.session.bans_help || screen.search.is_none());
            prop_assert!(screen.sitting.view() == View::Game || game == *before.game());
            let running = entry.session.clock().and_then(|clock| clock.running_for());
            prop_assert_eq!(screen.alarm.is_some(), running.is_some());

            screen.send(Event::SeedsRested);
            if entry.session.to_move(&game) == Some(Seat::Engine(4)) && !entry.session.is_paused(&game) {
                prop_assert!(screen.search == Some(Search::Move(4)) || screen.wait.is_some());
            }
        }
    }

    #[test]
    fn friends_reach_one_game_however_their_links_are_lost_or_repeated(
        steps in prop::collection::vec((0..2usize, any_happening(), prop::option::of(0..4usize)), 0..60),
    ) {
        let (mut screens, mut links) = (<[Screen; 2]>::from(friends()), Vec::new());
        for (who, happening, age) in steps {
            let own = Side::BOTH[who];
            match happening {
                Happening::Event(Event::Ask(Some(_))) => drop(screens[who].send(Event::Ask(Some(Question::Count(own))))),
                other => screens[who].undergo(other),
            }
            if let Some(age) = age {
                links.push(screens[who].link());
                screens[1 - who].open(&links[links.len().saturating_sub(1 + age)]);
            }
        }
        for who in [0, 1, 0] {
            let link = screens[who].link();
            prop_assert!(link.len() < 400, "{link}");
            screens[1 - who].open(&link);
        }
        prop_assert_eq!(screens[0].entry.game(), screens[1].entry.game());
        prop_assert_eq!(screens[0].entry.session.offer(), screens[1].entry.session.offer());
    }
}
