//! The page's end of the engine's workers. Each starts on first use and is restarted if it dies.
//!
//! Worker 0 does everything. The others only share a review with it, while a [`Pool`] is open.

use std::cell::RefCell;
use std::rc::Rc;

use oware_protocol::{Analysis, Reply, Request, SOLVED_SEEDS, WORKER_SCRIPT};
use oware_rules::{Game, Pit};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use crate::platform::{self, Listener, Timer};

/// Each has tables of its own, so more would ask too much of a phone's memory.
const MOST_WORKERS: usize = 4;
const RESTARTS: u8 = 2;
/// A killed worker sends no event, so silence for this long counts as death.
const SILENCE_MS: u32 = 8000;
/// Before its first word it may still be downloading.
const FIRST_SILENCE_MS: u32 = 40_000;

/// A question put to the engine. Dropping it cancels the search, and no answer comes afterwards.
#[must_use]
pub struct Job {
    worker: usize,
    id: u32,
}

/// A worker for each processor. Dropping it ends all but the first.
pub struct Pool(usize);

struct Waiting {
    id: u32,
    request: String,
    /// A live analysis that has answered once may then be quiet for as long as it likes.
    owes_reply: bool,
    on_reply: Rc<dyn Fn(Reply)>,
}

#[derive(Default)]
struct Client {
    index: usize,
    worker: Option<(Worker, [Listener; 2])>,
    waiting: Vec<Waiting>,
    last_id: u32,
    deaths: u8,
    has_answered: bool,
    watchdog: Option<Timer>,
}

thread_local! {
    static CLIENTS: RefCell<Vec<Client>> = RefCell::default();
}
global!(static GAVE_UP: bool = false);
global!(static BUILDING: Option<u8> = None);

pub fn choose_move(game: &Game, level: u8, on_move: impl Fn(Pit) + 'static) -> Job {
    let on_reply = move |reply| {
        if let Reply::Move { pit, .. } = reply {
            on_move(pit);
        }
    };
    let seed = platform::random();
    ask(0, &|id| encode(&Request::Play { id, game: game.clone(), level, seed }), Rc::new(on_reply))
}

/// In a solved endgame, has level 10's tables built while the player thinks. No move waits for them.
pub fn expect(game: &Game, level: Option<u8>) {
    let is_solved = game.position().seeds_on_board() <= SOLVED_SEEDS && !game.is_over();
    if is_solved && level == Some(oware_protocol::TOP_LEVEL) {
        let _job =
            ask(0, &|_| encode(&Request::Expect { game: game.clone() }), Rc::new(|_: Reply| {}));
        // There is no answer to wait for.
        CLIENTS.with_borrow_mut(|clients| {
            clients[0].waiting.pop();
            clients[0].watch();
        });
    }
}

/// With `live`, `on_analysis` is also called as the search deepens.
pub fn analyse(
    game: &Game,
    nodes: u32,
    live: bool,
    on_analysis: impl Fn(Analysis) + 'static,
) -> Job {
    let request = |id| encode(&Request::Analyse { id, game: game.clone(), nodes, live });
    ask(0, &request, hearing_analysis(Box::new(on_analysis)))
}

/// Judges `played`, a move from the end of `game`. Every `worker` gives the same answer.
pub fn review(
    worker: usize,
    game: &Game,
    played: Option<Pit>,
    on_analysis: impl Fn(Analysis) + 'static,
) -> Job {
    let request = |id| encode(&Request::Review { id, game: game.clone(), played });
    // One worker builds the large tables for all.
    let worker = if game.position().seeds_on_board() <= SOLVED_SEEDS { 0 } else { worker };
    ask(worker, &request, hearing_analysis(Box::new(on_analysis)))
}

/// Tracked: the percentage built of the endgame tables, while a job waits for them.
pub fn building() -> Option<u8> {
    BUILDING.get()
}

fn set_building(percent: Option<u8>) {
    if BUILDING.peek(|shown| *shown != percent) {
        BUILDING.set(percent);
    }
}

fn hearing_analysis(on_analysis: Box<dyn Fn(Analysis)>) -> Rc<dyn Fn(Reply)> {
    Rc::new(move |reply| {
        if let Reply::Analysis { analysis, .. } = reply {
            on_analysis(analysis);
        }
    })
}

impl Pool {
    pub fn open() -> Pool {
        let processors = leptos::prelude::window().navigator().hardware_concurrency();
        Pool((processors as usize).clamp(1, MOST_WORKERS))
    }

    pub fn size(&self) -> usize {
        self.0
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        CLIENTS.with_borrow_mut(|clients| {
            clients.iter_mut().skip(1).filter(|it| it.waiting.is_empty()).for_each(Client::halt);
        });
    }
}

/// Tracked: restarting did not help, and jobs wait until [`retry`].
pub fn gave_up() -> bool {
    GAVE_UP.get()
}

pub fn retry() {
    GAVE_UP.set(false);
    CLIENTS.with_borrow_mut(|clients| {
        for client in clients.iter_mut().filter(|client| client.deaths > RESTARTS) {
            client.deaths = 0;
            client.start();
        }
    });
}

fn encode(request: &Request) -> String {
    serde_json::to_string(request).unwrap_or_default()
}

fn ask(worker: usize, request: &dyn Fn(u32) -> String, on_reply: Rc<dyn Fn(Reply)>) -> Job {
    CLIENTS.with_borrow_mut(|clients| {
        while clients.len() <= worker {
            clients.push(Client { index: clients.len(), ..Client::default() });
        }
        let client = &mut clients[worker];
        client.last_id += 1;
        let (id, request) = (client.last_id, request(client.last_id));
        client.send(&request);
        client.waiting.push(Waiting { id, request, owes_reply: true, on_reply });
        if client.worker.is_none() && client.deaths <= RESTARTS {
            client.start();
        } else if client.watchdog.is_none() {
            client.watch();
        }
        Job { worker, id }
    })
}

impl Drop for Job {
    fn drop(&mut self) {
        // Dropped after the client is released: a callback may own other jobs.
        let _cancelled = CLIENTS.with_borrow_mut(|clients| {
            let client = &mut clients[self.worker];
            let job =
                client.waiting.remove(client.waiting.iter().position(|job| job.id == self.id)?);
            client.send(&encode(&Request::Cancel { id: self.id }));
            client.watch();
            Some(job)
        });
    }
}

impl Client {
    fn send(&self, request: &str) {
        if let Some((worker, _)) = &self.worker {
            let _ = worker.post_message(&request.into());
        }
    }

    fn start(&mut self) {
        self.halt();
        let index = self.index;
        let mut address = platform::worker_address(WORKER_SCRIPT);
        // One that died at work may have been ended for the memory that it took.
        if self.deaths > 0 && self.has_answered {
            address += if address.contains('#') { "&small" } else { "#small" };
        }
        let Ok(worker) = Worker::new(&address) else {
            self.watchdog = Some(Timer::after(0, move || died(index)));
            return;
        };
        let on_error = platform::listen(&worker, "error", move |event| {
            event.prevent_default();
            died(index);
        });
        let on_message =
            platform::listen(&worker, "message", move |event| heard(index, event.unchecked_ref()));
        self.worker = Some((worker, [on_error, on_message]));
        for job in &mut self.waiting {
            job.owes_reply = true;
        }
        self.waiting.iter().for_each(|job| self.send(&job.request));
        self.watch();
    }

    fn halt(&mut self) {
        self.watchdog = None;
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
    }

    fn watch(&mut self) {
        let expects_reply =
            self.worker.is_some() && self.waiting.first().is_some_and(|job| job.owes_reply);
        let patience = if self.has_answered { SILENCE_MS } else { FIRST_SILENCE_MS };
        let index = self.index;
        self.watchdog = expects_reply.then(|| Timer::after(patience, move || died(index)));
    }
}

fn died(worker: usize) {
    CLIENTS.with_borrow_mut(|clients| {
        let client = &mut clients[worker];
        client.deaths += 1;
        if client.deaths <= RESTARTS {
            client.start();
        } else {
            client.halt();
            GAVE_UP.set(true);
        }
    });
}

fn heard(worker: usize, event: &MessageEvent) {
    let Some(reply) = event.data().as_string().and_then(|text| serde_json::from_str(&text).ok())
    else {
        return died(worker);
    };
    let (id, done) = match reply {
        Reply::Move { id, .. } => (id, true),
        Reply::Analysis { id, done, .. } => (id, done),
        Reply::Building { id, .. } => (id, false),
        Reply::Failed { .. } => return died(worker),
    };
    let percent = if let Reply::Building { percent, .. } = reply { Some(percent) } else { None };
    let on_reply = CLIENTS.with_borrow_mut(|clients| {
        let client = &mut clients[worker];
        client.has_answered = true;
        let index = client.waiting.iter().position(|job| job.id == id)?;
        client.waiting[index].owes_reply = percent.is_some();
        let on_reply = client.waiting[index].on_reply.clone();
        if done {
            client.deaths = 0;
            client.waiting.remove(index);
        }
        client.watch();
        Some(on_reply)
    });
    if let Some(on_reply) = on_reply {
        if worker == 0 {
            set_building(percent);
        }
        on_reply(reply);
    }
}
