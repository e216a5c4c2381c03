//! One game's positions, dealt out to the pool of workers.

use std::cell::RefCell;
use std::rc::Rc;

use oware_protocol::Analysis;
use oware_rules::Game;

use super::engine::{self, Job, Pool};

/// Each worker has its next position waiting, so that it is not idle while the page draws.
const JOBS_EACH: usize = 2;

/// Dropping it stops the work.
#[must_use]
pub struct Reviewing(#[expect(dead_code, reason = "held until it is dropped")] Rc<Run>);

type OnAnswer = Box<dyn Fn(&Game, Analysis)>;

struct Run {
    game: Game,
    on_answer: OnAnswer,
    /// The next position to deal, and the job in each slot.
    dealt: RefCell<(usize, Vec<Option<Job>>)>,
    /// Dropped after the jobs, when its workers are idle.
    pool: Rc<Pool>,
}

impl Reviewing {
    /// `on_answer` hears of every position once, in any order, with the game as far as there.
    pub fn start(game: Game, pool: Rc<Pool>, on_answer: OnAnswer) -> Reviewing {
        let slots = JOBS_EACH * pool.size();
        let dealt = RefCell::new((0, (0..slots).map(|_| None).collect()));
        let run = Rc::new(Run { game, on_answer, dealt, pool });
        (0..slots).for_each(|slot| deal(&run, slot));
        Reviewing(run)
    }
}

fn deal(run: &Rc<Run>, slot: usize) {
    let (ply, jobs) = &mut *run.dealt.borrow_mut();
    if *ply > run.game.moves().len() {
        return;
    }
    let (before, played) = (run.game.truncated(*ply), run.game.moves().get(*ply).copied());
    let (worker, run) = (slot % run.pool.size(), Rc::downgrade(run));
    *ply += 1;
    jobs[slot] = Some(engine::review(worker, &before.clone(), played, move |analysis| {
        if let Some(run) = run.upgrade() {
            deal(&run, slot);
            (run.on_answer)(&before, analysis);
        }
    }));
}
