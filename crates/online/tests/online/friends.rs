//! Friends: making them, challenges, the score, parting, and a lost device.

use fastrand::Rng;

use super::simulation::{do_anything, heal, seeds, story};
use super::*;

/// One device's friendship, and its games.
#[derive(Clone)]
struct Person {
    friendship: Friendship,
    keys: Keys,
    games: BTreeMap<String, Device>,
    sent: Vec<Signed>,
}

impl Person {
    fn new(make: impl FnOnce(&Keys) -> Option<Friendship>, keys: Keys) -> Person {
        let mut person = Person {
            friendship: make(&keys).unwrap(),
            keys,
            games: BTreeMap::new(),
            sent: Vec::new(),
        };
        person.settle();
        person
    }

    fn open(&mut self, table: Table) -> String {
        let id = table.invitation().id().to_owned();
        self.games.entry(id.clone()).or_insert(Device::at(table, self.keys.clone(), Moment::at(0)));
        id
    }

    /// What the app does after any change.
    fn settle(&mut self) {
        let games =
            self.friendship.games().into_iter().filter(|(id, _)| !self.games.contains_key(*id));
        let mut tables: Vec<_> =
            games.filter_map(|(id, _)| self.friendship.table(id, &self.keys)).collect();
        tables.extend(self.games.values().filter_map(|game| game.table.rematch()));
        tables.into_iter().for_each(|table| _ = self.open(table));
        for game in self.games.values_mut() {
            if self.friendship.has_dropped(&game.table) {
                game.act(Deed::CallOff);
            }
            self.friendship.note(&game.table, 0);
        }
        if let Some(text) = self.friendship.unsent() {
            let (author, time) = (self.friendship.key().clone(), self.friendship.envelope().1 + 1);
            self.friendship.note_sealed(text.clone(), time);
            self.sent.push(Signed { author, time, age: 0, envelope: text.clone(), text });
        }
    }

    fn hear(&mut self, message: &Signed) {
        self.friendship.hear(message.clone());
        self.settle();
    }

    fn challenge(&mut self) -> Option<String> {
        let table =
            self.friendship.challenge(Terms::new(&Game::default(), South, None), &self.keys, 0)?;
        Some(self.open(table))
    }

    fn answer(&mut self, accepts: bool) {
        let Some(invitation) = self.friendship.challenges().next().cloned() else { return };
        if accepts {
            self.friendship
                .accept_challenge(&invitation, &self.keys, 0)
                .map(|table| self.open(table));
        } else {
            self.friendship.decline(invitation.id(), 0);
        }
    }

    fn game(&mut self, id: &str) -> &mut Device {
        self.games.get_mut(id).unwrap()
    }
}

/// Everybody reads one relay and posts to it, until nobody has more to say.
fn meet(people: &mut [&mut Person], seed: u64) {
    let mut relay = Relay::default();
    for round in 0.. {
        assert!(round < 20, "seed {seed} never falls quiet");
        let mut is_new = false;
        let ids: BTreeMap<_, _> =
            people.iter().flat_map(|it| it.games.keys()).map(|id| (id.clone(), ())).collect();
        for id in ids.keys() {
            let mut devices: Vec<_> =
                people.iter().filter_map(|it| it.games.get(id).cloned()).collect();
            heal(&mut devices, seed);
            let held = people.iter_mut().filter_map(|it| it.games.get_mut(id));
            held.zip(devices).for_each(|(held, healed)| *held = healed);
        }
        for person in people.iter_mut() {
            let before = (person.friendship.clone(), person.games.len());
            person.settle();
            relay.0.values().for_each(|message| person.hear(message));
            is_new |= person.sent.last().is_some_and(|message| relay.post(message));
            is_new |= before != (person.friendship.clone(), person.games.len());
        }
        if !is_new {
            return;
        }
    }
}

fn friends() -> (Person, Person) {
    let mut ama = Person::new(|keys| Friendship::invite(&[], "Ama", keys), Keys::default());
    let link = ama.friendship.link().unwrap();
    let mut kofi = Person::new(|keys| Friendship::accept(&link, "Kofi", keys), Keys::default());
    assert!(!ama.friendship.is_mutual() && !kofi.friendship.is_mutual());
    meet(&mut [&mut ama, &mut kofi], 0);
    (ama, kofi)
}

/// Ama challenges, Kofi accepts, and they play `F f`.
fn start_game(ama: &mut Person, kofi: &mut Person) -> String {
    let id = ama.challenge().unwrap();
    ama.game(&id).play('F');
    meet(&mut [ama, kofi], 0);
    kofi.answer(true);
    meet(&mut [ama, kofi], 0);
    assert!(kofi.game(&id).play('f'));
    meet(&mut [ama, kofi], 0);
    id
}

#[test]
fn a_link_makes_one_friend_and_nobody_else_can_challenge() {
    let mut ama = Person::new(|keys| Friendship::invite(&[], "Ama", keys), Keys::default());
    let link = ama.friendship.link().unwrap();
    let [mut kofi, mut late] = ["Kofi", "Late"]
        .map(|name| Person::new(|keys| Friendship::accept(&link, name, keys), Keys::default()));
    meet(&mut [&mut ama, &mut kofi], 0);
    late.challenge();
    meet(&mut [&mut ama, &mut kofi, &mut late], 0);
    assert_eq!(
        [&ama, &kofi].map(|it| (it.friendship.name(), it.friendship.is_mutual())),
        [("Kofi", true), ("Ama", true)]
    );
    assert_eq!((late.friendship.parting(), ama.friendship.link()), (Some(Parting::Taken), None));
    assert_eq!(ama.friendship.challenges().chain(kofi.friendship.challenges()).count(), 0);
}

#[test]
fn after_a_game_it_takes_both_to_make_friends_and_watchers_learn_nothing() {
    let (mut south, mut north) = under_way();
    south.act(Deed::Resign);
    south.act(Deed::Befriend);
    exchange(&mut south, &mut north);
    assert!(Friendship::from_table(&mut north.table, &north.keys).is_none());
    north.act(Deed::Befriend);
    exchange(&mut south, &mut north);
    let [mut ama, mut kofi] = [&mut south, &mut north].map(|device| {
        let mut person = Person::new(
            |keys| Friendship::from_table(&mut device.table, keys),
            device.keys.clone(),
        );
        person.open(device.table.clone());
        person
    });
    meet(&mut [&mut ama, &mut kofi], 0);
    assert_eq!([&ama, &kofi].map(|it| it.friendship.score()), [[0, 0, 1], [1, 0, 0]]);
    assert!(
        Friendship::from_table(&mut south.table, &south.keys).is_none(),
        "a removed friend would come back"
    );

    let id = start_game(&mut ama, &mut kofi);
    let public = [&south, &north, &ama.games[&id], &kofi.games[&id]]
        .map(|it| format!("{:?}", it.sent))
        .concat();
    for secret in [
        ama.friendship.topic(),
        ama.friendship.secret().id(),
        ama.friendship.key().id(),
        kofi.friendship.key().id(),
    ] {
        assert!(!public.contains(secret));
    }
}

#[test]
fn a_challenge_waits_and_can_be_declined_or_withdrawn_and_only_so_many_stand() {
    let (mut ama, mut kofi) = friends();
    let declined = ama.challenge().unwrap();
    ama.game(&declined).play('F');
    meet(&mut [&mut ama, &mut kofi], 0);
    kofi.answer(false);
    let withdrawn = ama.challenge().unwrap();
    meet(&mut [&mut ama, &mut kofi], 0);
    assert!(ama.game(&declined).table.has_ended());
    assert_eq!(kofi.friendship.challenges().map(Invitation::id).collect::<Vec<_>>(), [&withdrawn]);
    ama.game(&withdrawn).act(Deed::CallOff);
    meet(&mut [&mut ama, &mut kofi], 0);
    assert_eq!((kofi.friendship.challenges().count(), ama.friendship.score()), (0, [0; 3]));
    assert_eq!((0..99).filter_map(|_| ama.challenge()).count(), MAX_OPEN_GAMES);
}

#[test]
fn the_score_outlasts_what_one_message_can_hold() {
    let (mut ama, mut kofi) = friends();
    for _ in 0..70 {
        let id = start_game(&mut ama, &mut kofi);
        kofi.game(&id).act(Deed::Resign);
        meet(&mut [&mut ama, &mut kofi], 0);
        [&mut ama, &mut kofi].into_iter().for_each(|person| person.games.clear());
    }
    assert_eq!([&ama, &kofi].map(|it| it.friendship.score()), [[70, 0, 0], [0, 0, 70]]);
    assert!(ama.sent.last().unwrap().text.len() < 5000);
}

#[test]
fn either_can_remove_the_other_on_all_devices() {
    let (mut ama, mut kofi) = friends();
    let mut second = kofi.clone();
    ama.challenge();
    kofi.friendship.remove();
    meet(&mut [&mut ama, &mut kofi, &mut second], 0);
    assert_eq!(
        [&ama, &second].map(|it| it.friendship.parting()),
        [Some(Parting::ByFriend), Some(Parting::Removed)]
    );
    assert_eq!(second.friendship.challenges().count(), 0);
}

fn unpack(parcel: Parcel) -> Person {
    let mut pieces: Vec<_> = parcel.pieces().unwrap().into_iter().map(Some).collect();
    let Arrival::Whole(mut parcel) = Parcel::from_pieces(&pieces) else { panic!("not whole") };
    let count = pieces.len();
    pieces[count - 1] = None;
    assert_eq!(Parcel::from_pieces(&pieces), Arrival::Partial(count));
    pieces[0] = Some(Parcel::COLLECTED.into());
    assert_eq!(Parcel::from_pieces(&pieces), Arrival::Gone);

    let keys = Keys::default();
    parcel.unlock(&keys);
    assert!(!serde_json::to_string(&parcel).unwrap().contains("private"));
    let mut person = Person::new(|_| parcel.friends.pop(), keys);
    person.games.clear();
    parcel.tables.into_iter().for_each(|table| _ = person.open(table));
    person
}

#[test]
fn a_parcel_takes_seats_and_friends_to_another_device_and_sheds_only_finished_games() {
    let (mut ama, mut kofi) = friends();
    let [finished, running] = [(); 2].map(|()| start_game(&mut ama, &mut kofi));
    ama.game(&finished).act(Deed::Resign);
    let mut tables = vec![ama.games[&finished].table.clone(); 1000];
    tables.insert(0, ama.games[&running].table.clone());
    let mut second = unpack(Parcel::to_carry(&[ama.friendship.clone()], &tables, &ama.keys));
    second.game(&running).play('C');
    meet(&mut [&mut ama, &mut kofi, &mut second], 0);
    assert_eq!([&mut ama, &mut kofi].map(|it| it.game(&running).moves()), ["FfC"; 2]);
    tables.fill(ama.games[&running].table.clone());
    assert_eq!(Parcel::to_carry(&[], &tables, &ama.keys).pieces(), None);
}

#[test]
fn a_friend_lets_a_player_back_in_and_the_lost_device_is_shut_out() {
    let (mut ama, mut lost) = friends();
    let [finished, running] = [(); 2].map(|()| start_game(&mut ama, &mut lost));
    ama.game(&finished).act(Deed::Resign);
    ama.game(&running).play('C');
    meet(&mut [&mut ama, &mut lost], 0);
    let mut second = ama.clone();

    let [ours, theirs] = ama.friendship.let_back_in(&ama.keys).unwrap();
    let readmit = |game: &mut Device| {
        game.change(|table, keys, now| table.readmit(theirs.key(), keys, now)).unwrap()
    };
    let tables = ama.games.values_mut().map(readmit).collect();
    let mut kofi = unpack(Parcel { friends: vec![theirs], tables });
    meet(&mut [&mut ama, &mut second, &mut lost], 0);
    assert!(lost.friendship.parting().is_some() && lost.game(&running).table.is_replaced());
    second.friendship = second.friendship.successor(&second.keys).unwrap();
    ama.friendship = ours;
    assert!(
        second.friendship.topic() == kofi.friendship.topic()
            && kofi.friendship.secret() != lost.friendship.secret()
    );

    lost.game(&running).play('a');
    ama.game(&running).hear(&lost.games[&running].latest());
    assert!(kofi.game(&running).play('b'));
    meet(&mut [&mut ama, &mut second, &mut kofi], 0);
    assert_eq!([&mut ama, &mut second].map(|it| it.game(&running).moves()), ["FfCb"; 2]);
    assert_eq!((kofi.friendship.score(), kofi.friendship.name()), ([1, 0, 0], "Ama"));
    assert_eq!(kofi.game(&finished).table.own_side(), Some(North));
    start_game(&mut kofi, &mut second);
}

/// Two devices each challenge, answer, play, leave and ask for rematches, hearing only now and then.
fn simulate(seed: u64) -> usize {
    let mut random = Rng::with_seed(seed);
    let (ama, kofi) = friends();
    let mut people = [ama.clone(), ama, kofi.clone(), kofi];
    for step in 0..200 {
        if step % 70 == 69 {
            meet(&mut people.each_mut(), seed);
        }
        let from = &people[random.usize(..4)];
        let letter = random.choice(from.sent.iter().rev().take(3)).cloned();
        let game =
            random.choice(&from.games).map(|(id, game)| (id.clone(), game.sent.last().cloned()));
        let person = &mut people[random.usize(..4)];
        match random.u8(..30) {
            0 => _ = person.challenge(),
            1..=4 => person.answer(random.u8(..4) > 0),
            5..=10 => letter.iter().for_each(|letter| person.hear(letter)),
            choice => {
                if let Some((game, message)) =
                    game.and_then(|(id, message)| Some((person.games.get_mut(&id)?, message)))
                {
                    message.iter().for_each(|message| game.hear(message));
                    match choice {
                        11 => _ = game.act(Deed::Resign),
                        12 => _ = game.table.way_out().map(|deed| game.act(deed)),
                        13..=15 => _ = game.rematch(),
                        _ => do_anything(game, &mut random),
                    }
                }
            }
        }
        person.settle();
    }
    meet(&mut people.each_mut(), seed);
    // A rematch that was agreed only on a line that lost has nobody in its other seat, and is given up.
    for (index, other) in [(0, 2), (2, 0)] {
        let known = people[other].friendship.clone();
        let is_alone = |game: &&mut Device| {
            game.table.seated().is_some() && known.stage(game.table.invitation().id()).is_none()
        };
        people[index]
            .games
            .values_mut()
            .filter(is_alone)
            .for_each(|game| _ = game.act(Deed::CallOff));
    }
    meet(&mut people.each_mut(), seed);

    for (id, stage) in people.iter().flat_map(|it| it.friendship.games()) {
        let devices: Vec<_> = people.iter().filter_map(|it| it.games.get(id).cloned()).collect();
        let stages = people.each_ref().map(|it| it.friendship.stage(id));
        let fits = match stages.map(|it| it.unwrap_or(Stage::Dropped)) {
            [Stage::Won, _, other, _] => other == Stage::Lost,
            [Stage::Lost, _, other, _] => other == Stage::Won,
            [Stage::Offered, _, other, _] | [other, _, Stage::Offered, _] => {
                other == Stage::Dropped
            }
            [one, _, other, _] => one == other,
        };
        let is_shared =
            stage == Stage::Dropped || devices.iter().all(|it| it.game() == devices[0].game());
        let is_everywhere = stage != Stage::Playing || devices.len() == 4;
        assert!(fits && is_shared && is_everywhere, "seed {seed}: {stages:?}\n{}", story(&devices));
    }
    let [won, drawn, lost] = people[0].friendship.score();
    let scores = people.each_ref().map(|it| it.friendship.score());
    assert_eq!(
        scores,
        [[won, drawn, lost], [won, drawn, lost], [lost, drawn, won], [lost, drawn, won]],
        "seed {seed}"
    );
    won + drawn + lost
}

#[test]
fn all_devices_of_two_friends_end_on_the_same_games_and_score() {
    let games: usize = seeds(60).map(simulate).sum();
    assert!(games > 60, "only {games} games were finished");
}
