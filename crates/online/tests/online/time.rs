//! Clocks, sleep and claims.

use super::*;

const FULL: u32 = 300_000;

fn stops(south: &Device, north: &Device) -> [Option<Stop>; 2] {
    [south, north].map(|device| device.game().stopped_by())
}

#[test]
fn only_thinking_is_charged_whatever_the_network_does() {
    let (mut south, mut north) = under_way();
    south.wait(10_000);
    south.play('C');
    [&mut south, &mut north].into_iter().for_each(|device| device.wait(60_000));
    north.hear(&south.latest());
    north.wait(5000);
    north.play('b');
    south.hear(&north.latest());
    let tree = south.table.replay().tree;
    let left: Vec<_> =
        tree.main_line()[1..].iter().filter_map(|&node| tree.notes(node).clock_ms).collect();
    assert_eq!(left, [300_000, 301_000, 293_000, 299_000]);
}

#[test]
fn sleep_and_a_reload_are_charged_but_a_wrong_date_cannot_lose_the_game() {
    for (gone, left) in [(3000, 287_000), (240_000, 50_000), (3_600_000, 15_000)] {
        let (mut slept, _) = under_way();
        slept.wait(10_000);
        let mut reloaded = slept.clone();
        slept.now.wall += gone;
        slept.table.keep_time(slept.now);
        reloaded.table.put_down(reloaded.now);
        reloaded.now = Moment { steady: 5, wall: reloaded.now.wall + gone };
        reloaded.table.pick_up(reloaded.now);
        assert_eq!([slept, reloaded].map(|it| it.table.time_left(it.now)), [Some(left); 2]);
    }
}

#[test]
fn nobody_with_time_showing_can_be_claimed_against() {
    // South sleeps through most of the turn, or through the arrival of North's move.
    let (mut south, mut north) = under_way();
    south.now.wall += 325_000;
    north.wait(325_000);
    south.change(|table, _, now| table.keep_time(now));
    north.hear(&south.latest());
    assert_eq!(north.table.until_claim(north.now), Some(15_000 + CLAIM_GRACE_MS));

    south.play('C');
    north.hear(&south.latest());
    north.play('b');
    [&mut south, &mut north].into_iter().for_each(|device| device.wait(40_000));
    south.hear(&Signed { age: 40, ..north.latest() });
    north.hear(&south.latest());
    let showing = south.table.time_left(south.now).unwrap();
    assert_eq!(north.table.until_claim(north.now), Some(showing + CLAIM_GRACE_MS));
}

#[test]
fn a_fair_claim_wins_even_against_a_move_that_crosses_it() {
    let (mut south, mut north) = under_way();
    assert_eq!(south.table.until_claim(south.now), None);
    south.play('C');
    north.wait(u64::from(FULL + CLAIM_GRACE_MS) - 1);
    assert!(!north.act(Deed::Claim));
    north.wait(1);
    south.wait(u64::from(FULL + CLAIM_GRACE_MS));
    assert!(north.act(Deed::Claim));
    exchange(&mut south, &mut north);
    assert_eq!(stops(&south, &north), [Some(Stop::Time(South)); 2]);

    // Unless it was the relays that held the move up.
    south.change(|table, _, now| table.excuse_delay(now));
    north.hear(&south.latest());
    assert_eq!((stops(&south, &north), north.moves()), ([None; 2], "FfC".into()));
}

#[test]
fn a_claim_that_comes_too_early_is_void_and_the_game_goes_on() {
    let (mut south, mut north) = under_way();
    south.wait(60_000);
    north.wait(3_600_000);
    assert!(north.act(Deed::Claim));
    exchange(&mut south, &mut north);
    assert_eq!(stops(&south, &north), [None; 2]);
    assert_eq!(south.table.replay().early_claim, Some(North));
    assert_eq!(north.table.until_claim(north.now), Some(FULL - 60_000 + CLAIM_GRACE_MS));
    assert!(south.play('C'));
}

#[test]
fn the_wait_for_a_claim_outlasts_a_reload_and_stops_while_we_are_cut_off() {
    let (_, mut north) = under_way();
    north.wait(100_000);
    north.table.put_down(north.now);
    north.now = Moment { steady: 0, wall: north.now.wall + 50_000 };
    north.table.pick_up(north.now);
    north.table.set_delivered(false, north.now);
    north.wait(3_600_000);
    north.table.set_delivered(true, north.now);
    assert_eq!(north.table.until_claim(north.now), Some(FULL + CLAIM_GRACE_MS - 150_000));
}

#[test]
fn no_clock_runs_for_a_player_who_has_not_been_shown_the_game() {
    let (mut south, mut north) = seated();
    south.play('F');
    exchange(&mut south, &mut north);
    [&mut south, &mut north].into_iter().for_each(|device| device.wait(3_600_000));
    assert_eq!(
        (north.table.time_left(north.now), south.table.until_claim(south.now)),
        (None, None)
    );
    assert_eq!(south.table.way_out(), Some(Deed::CallOff));

    let text = south.latest().text.replace(":F\"", ":F 0:1:claim\"");
    let mut cheated = north.clone();
    cheated.hear(&Signed { text, time: 99, ..south.latest() });
    assert_eq!(
        (cheated.game().stopped_by(), cheated.table.replay().early_claim),
        (None, Some(South))
    );

    north.change(|table, _, now| table.note_shown(now));
    south.hear(&north.latest());
    assert_eq!(north.table.time_left(north.now), Some(FULL));
    assert_eq!(south.table.until_claim(south.now), Some(FULL + CLAIM_GRACE_MS));
}

#[test]
fn a_move_made_before_the_opponent_came_does_not_start_the_players_clock() {
    let invitation = invitation(&Game::default(), TimeControl::new(5, 3));
    let [mut south, mut north] = [1, 2].map(|key| Device::new(&invitation, Some(key)));
    south.play('F');
    exchange(&mut south, &mut north);
    north.play('f');
    exchange(&mut south, &mut north);
    assert_eq!(
        (south.table.time_left(south.now), north.table.until_claim(north.now)),
        (None, None)
    );
    assert_eq!(
        [north, south].map(|it| it.table.way_out()),
        [Some(Deed::CallOff), Some(Deed::Resign)]
    );
}

#[test]
fn a_move_set_in_advance_is_due_only_after_a_reply_that_leaves_it_legal() {
    let pit = |letter| Pit::from_letter(letter).unwrap();
    let (mut south, mut north) = under_way();
    assert_eq!(south.table.plan(pit('A')), None);
    south.play('C');
    assert_eq!(south.table.plan(pit('a')), None);
    let plans = ['E', 'C'].map(|letter| south.table.plan(pit(letter)).unwrap());
    assert_eq!(south.table.follow(plans[0]), None);

    let (mut asker, mut agreer) = (south.clone(), north.clone());
    asker.act(Deed::Ask(Request::TakeBack));
    agreer.hear(&asker.latest());
    agreer.act(Deed::Answer(true));
    asker.hear(&agreer.latest());
    assert_eq!(asker.table.follow(plans[0]), Some(None));

    north.hear(&south.latest());
    north.play('a');
    south.hear(&north.latest());
    assert_eq!(plans.map(|plan| south.table.follow(plan)), [Some(Some(pit('E'))), Some(None)]);
}
