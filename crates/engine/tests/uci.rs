use std::collections::VecDeque;
use std::task::Poll;

use oware_engine::{Endgames, Engine, Port, Random, finish, shipped_book, uci};
use oware_rules::{EndingRule, Game, MOVE_LIMIT, Pit, Position, letters};

/// Commands that arrive when the engine is idle, or, if they start with `!`, a little way into a
/// search. Its clock moves on a millisecond each time that the search looks up.
struct Script<'a> {
    commands: VecDeque<&'a str>,
    output: &'a mut Vec<String>,
    checks: u32,
}

impl Port for Script<'_> {
    fn now(&self) -> f64 {
        self.checks.into()
    }

    fn send(&mut self, message: &str) {
        self.output.push(message.into());
    }

    async fn receive(&mut self) -> Option<String> {
        self.commands.pop_front().map(|command| command.trim_start_matches('!').into())
    }

    async fn check(&mut self) -> Poll<Option<String>> {
        self.checks += 1;
        let arrives = self.commands.front().is_none_or(|command| command.starts_with('!'));
        if arrives && self.checks.is_multiple_of(20) {
            Poll::Ready(self.receive().await)
        } else {
            Poll::Pending
        }
    }
}

fn talk(commands: &[&str]) -> Vec<String> {
    let mut output = Vec::new();
    let script =
        Script { commands: commands.iter().copied().collect(), output: &mut output, checks: 0 };
    let options = uci::Options { book: Some(shipped_book()), ..Default::default() };
    let mut engine = Engine::shipped();
    engine.endgames = Endgames::up_to(9);
    finish(uci::serve(engine, script, 1, options));
    output
}

fn without_search_info(commands: &[&str]) -> Vec<String> {
    talk(commands).into_iter().filter(|line| !line.starts_with("info depth")).collect()
}

fn last_field(output: &[String], name: &str) -> i64 {
    let info = output.iter().rfind(|line| line.starts_with("info depth")).unwrap();
    info.split(' ').skip_while(|&word| word != name).nth(1).unwrap().parse().unwrap()
}

#[test]
fn introduces_itself_and_its_options() {
    let output = talk(&["uci", "", "isready", "quit", "uci"]);
    assert_eq!(output[output.len() - 2..], ["uciok", "readyok"]);
    for option in ["Ending", "Rules", "OwnBook", "Level", "Hash"] {
        assert!(output.iter().any(|line| line.starts_with(&format!("option name {option} type"))));
    }
}

#[test]
fn keeps_to_each_limit() {
    assert_eq!(last_field(&talk(&["go depth 7"]), "depth"), 7);
    assert!((5000..5020).contains(&last_field(&talk(&["go nodes 5000"]), "nodes")));
    assert_eq!(last_field(&talk(&["go movetime 30"]), "time"), 30);
    assert_eq!(
        last_field(&talk(&["position startpos moves F", "go wtime 9000 btime 600"]), "time"),
        20
    );
}

#[test]
fn moves_may_come_with_or_without_spaces() {
    let search = |position| talk(&[position, "go depth 6"]);
    assert_eq!(search("position startpos moves FfCb"), search("position  startpos moves F f Cb\r"));
    assert_ne!(search("position startpos moves FfCb"), search("position startpos"));
}

#[test]
fn an_infinite_search_answers_isready_and_ends_only_on_stop() {
    // This search is over at once, and must wait all the same.
    for position in ["position startpos", "position fen 0-0-0-0-1-1-1-0-0-0-0-1-24-20-S"] {
        let output =
            without_search_info(&[position, "go infinite", "!isready", "!stop", "isready"]);
        assert_eq!([&output[0], &output[1][..8], &output[2]], ["readyok", "bestmove", "readyok"]);
    }
    assert_eq!(without_search_info(&["go infinite", "!quit", "isready"]).len(), 1);
    assert_eq!(without_search_info(&["go infinite"]).len(), 1);
}

#[test]
fn commands_sent_during_a_search_wait_their_turn() {
    let output = talk(&["go nodes 60000", "!position startpos moves F", "!go depth 1"]);
    let answers: Vec<_> = output.iter().filter_map(|line| line.strip_prefix("bestmove ")).collect();
    assert!(answers[0] < "G" && answers[1] >= "a");
}

#[test]
fn the_ending_decides_whether_a_game_is_over() {
    let cycle = "position fen 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S moves FfAaBbCcDdEe";
    assert_eq!(without_search_info(&[cycle, "go depth 2"]), ["bestmove F"]);
    let commands = [cycle, "setoption name ending value repetition", "go depth 2"];
    assert_eq!(talk(&commands), ["bestmove 0000"]);
}

#[test]
fn under_repetition_play_goes_on_past_move_240() {
    let (mut random, mut game) =
        (Random::new(1), Game::new(Position::START, EndingRule::Repetition));
    while game.moves().len() <= MOVE_LIMIT || game.is_over() {
        if game.is_over() {
            game = Game::new(Position::START, EndingRule::Repetition);
        }
        let position = game.position();
        let most_left = |&pit: &Pit| (position.after(pit).seeds_on_board(), random.bits());
        game.play(game.legal_moves().max_by_key(most_left).unwrap()).unwrap();
    }
    let position = format!("position startpos moves {}", letters(game.moves()));
    let output =
        without_search_info(&["setoption name Ending value repetition", &position, "go depth 3"]);
    let pit = Pit::from_letter(output[0].chars().last().unwrap()).unwrap();
    assert!(output.len() == 1 && game.legal_moves().contains(pit));
}

#[test]
fn the_rules_decide_what_is_legal_and_who_moves() {
    let slam = "position fen 0-0-0-0-4-2-1-1-0-0-0-0-20-20-S moves F";
    let under = |rules| {
        without_search_info(&[&format!("setoption name Rules value {rules}"), slam, "go depth 2"])
    };
    assert!(under("abapa")[0].as_str() >= "bestmove a");
    assert_eq!(under("ouril"), ["bestmove E"]);
    assert_eq!(under("slam-captures"), ["bestmove 0000"]);
    let refusal = "info string error: move 1 (F): a move may not take all the opponent's seeds";
    assert_eq!(under("slam-forbidden")[0], refusal);
}

#[test]
fn the_book_is_used_only_while_own_book_is_on() {
    let (on, off) = ("setoption name OwnBook value true", "setoption name OwnBook value false");
    let nodes = |options: &[&str]| last_field(&talk(&[options, &["go depth 4"]].concat()), "nodes");
    assert!(nodes(&[]) > 0 && nodes(&[on, off]) > 0);
    assert_eq!([nodes(&[on, on]), nodes(&[on, off, off, on])], [0, 0]);
}

#[test]
fn options_meant_for_other_engines_pass_quietly() {
    assert!(
        talk(&["setoption name Ponder value true", "setoption name EngineTurn value south"])
            .is_empty()
    );
}

#[test]
fn a_decided_game_scores_25_seeds() {
    for (fen, cp) in
        [("0-0-0-0-1-1-1-0-0-0-0-1-24-20-S", 2500), ("1-0-0-0-0-0-0-0-0-0-0-2-21-24-S", -2500)]
    {
        assert_eq!(last_field(&talk(&[&format!("position fen {fen}"), "go depth 9"]), "cp"), cp);
    }
}

#[test]
fn a_refused_position_is_not_replaced_by_another() {
    for (position, cause) in [
        ("position startpos moves FF", "move 2 (F): it is the other side's turn"),
        ("position startpos moves Fx", "move 2: 'x' is not a pit"),
        ("position fen 4-4-4-4-4-4-4-4-4-4-4-4-1-0-S", "the position holds 49 seeds, not 48"),
        ("position startpos Ff", "expected position startpos|fen FEN [moves MOVES]"),
        ("position", "expected position startpos|fen FEN [moves MOVES]"),
    ] {
        let output = talk(&["position startpos", position, "ucinewgame", "go depth 1"]);
        let nothing = "info string error: nothing to search: the last position was refused";
        assert_eq!(output, [&format!("info string error: {cause}"), nothing, "bestmove 0000"]);
    }
}

#[test]
fn bad_commands_are_named() {
    for (command, cause) in [
        ("fly", "unknown command 'fly'"),
        ("go deep 3", "unknown limit 'deep'"),
        ("go depth -1", "depth must be a whole number from 1"),
        ("go movetime", "movetime must be a whole number from 0"),
        ("setoption name Level value 11", "Level must be a whole number from 0 to 10, not '11'"),
        ("setoption name Ending value never", "Ending must be standard or repetition, not 'never'"),
        ("setoption name Own Book value true", "unknown option 'Own Book'"),
        ("setoption name Rules value kalah", "Rules must be abapa, slam-forbidden"),
        ("setoption name OwnBook value 1", "OwnBook must be true or false, not '1'"),
        (
            "setoption name EndgameSeeds value 13",
            "EndgameSeeds must be a whole number from 8 to 12",
        ),
        ("setoption Hash 4", "expected setoption name NAME value VALUE"),
    ] {
        assert!(
            talk(&[command])[0].starts_with(&format!("info string error: {cause}")),
            "{command}"
        );
    }
}

#[test]
fn only_a_level_brings_randomness() {
    let distinct_answers = |option| {
        let commands = [&[option][..], &["ucinewgame", "go depth 4"].repeat(12)].concat();
        without_search_info(&commands).into_iter().collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(distinct_answers("setoption name Hash value 1"), 1);
    assert!(distinct_answers("setoption name Level value 2") > 1);
}

#[test]
fn multipv_gives_chances_for_every_move() {
    let output = talk(&["setoption name MultiPV value 6", "go depth 1"]);
    assert_eq!(output.iter().filter(|line| line.contains(" wdl ")).count(), 6);
}

#[test]
fn an_uneven_split_is_played_at_nam_nam_and_refused_under_other_rules() {
    let position = "position fen 0-0-0-1-0-2-0-1-3-0-1-0-24-16-S-8";
    assert!(talk(&[position])[0].contains("only in Nam-Nam"));
    let output =
        talk(&["setoption name Rules value nam-nam", position, "isready", "go nodes 1000"]);
    let best = output.last().unwrap().strip_prefix("bestmove ").unwrap();
    assert!(["D", "b"].contains(&best), "F gives the last eight seeds away: {output:?}");
}
