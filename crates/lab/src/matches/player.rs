//! Anything that picks moves.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use oware_engine::{
    Endgames, Engine, Host, Limits, Patient, Random, Weights, finish, shipped_book,
};
use oware_rules::{Game, Pit, Side, letters};

use super::counter;
use super::process::Process;
use super::spec::{Kind, Spec};
use crate::error::LabError;
use crate::files;

enum Mind {
    Engine(Box<Engine>),
    Process(Process),
    Reflex,
}

pub struct Player {
    spec: Spec,
    mind: Mind,
}

struct Deadline(Option<Instant>);

impl Host for Deadline {
    async fn proceed(&mut self) -> bool {
        self.0.is_none_or(|deadline| Instant::now() < deadline)
    }
}

impl Player {
    pub fn new(spec: &Spec) -> Result<Player, LabError> {
        let engine = |weights: Weights| {
            let mut engine = Box::new(Engine::new(&weights));
            engine.tuning = spec.tuning;
            engine.endgames = Endgames::up_to(spec.table_seeds);
            engine.set_book(spec.book.then(shipped_book));
            Mind::Engine(engine)
        };
        let mind = match &spec.kind {
            Kind::Shipped | Kind::Level(_) => engine(Weights::shipped()),
            Kind::Baseline => engine(
                Weights::from_bytes(include_bytes!("../../baseline.bin")).expect("a network"),
            ),
            Kind::Network(path) => engine(files::read_weights(path)?),
            Kind::Uci(command) => {
                Mind::Process(Process::start(command, spec).map_err(blame(spec))?)
            }
            Kind::Random | Kind::Greedy | Kind::Counter(_) => Mind::Reflex,
        };
        Ok(Player { spec: spec.clone(), mind })
    }

    pub fn new_game(&mut self, game: &Game, side: Side) -> Result<(), LabError> {
        match &mut self.mind {
            Mind::Engine(engine) => {
                // Short searches need little hash, and clearing a large one would slow the match.
                let nodes = self.spec.nodes.or(self.spec.milliseconds.map(|ms| 10_000 * ms));
                engine.reset_hash(nodes.unwrap_or(0).saturating_mul(16).min(16 << 20) as usize);
                finish(engine.endgames.build(game.tradition(), game.rule(), &mut Patient));
                Ok(())
            }
            Mind::Process(process) => {
                process.new_game(game, side, &self.spec).map_err(blame(&self.spec))
            }
            Mind::Reflex => Ok(()),
        }
    }

    /// A legal move in a game that is not over.
    pub fn choose(&mut self, game: &Game, random: &mut Random) -> Result<Pit, LabError> {
        let (spec, position, legal) = (&self.spec, game.position(), game.legal_moves());
        let pit = match (&mut self.mind, &spec.kind) {
            (Mind::Process(process), _) => Some(process.choose(game, spec).map_err(blame(spec))?),
            _ if legal.len() == 1 => legal.into_iter().next(),
            (Mind::Engine(engine), Kind::Level(level)) => {
                engine.play(game, *level, random.bits() as u32)
            }
            (Mind::Engine(engine), _) => {
                let limits = spec.nodes.map_or(Limits::NONE, Limits::nodes);
                let deadline =
                    spec.milliseconds.map(|ms| Instant::now() + Duration::from_millis(ms));
                finish(engine.search(game, limits, &mut Deadline(deadline))).best_move()
            }
            (Mind::Reflex, Kind::Greedy) => {
                let store = |pit| position.after(pit).store(position.turn());
                legal.min_by_key(|&pit| (Reverse(store(pit)), random.bits()))
            }
            (Mind::Reflex, Kind::Counter(depth)) => counter::choose(game, depth.get(), random),
            (Mind::Reflex, _) => random.pick(legal),
        };
        pit.filter(|&pit| legal.contains(pit)).ok_or_else(|| {
            blame(spec)(format!("made an illegal move after {}", letters(game.moves())))
        })
    }
}

fn blame(spec: &Spec) -> impl FnOnce(String) -> LabError {
    move |cause| LabError::Player { player: spec.text.clone(), cause }
}
