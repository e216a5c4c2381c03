//! The page's end of the engine's worker. It starts on first use and is restarted if it dies.

use std::cell::RefCell;
use std::rc::Rc;

use oware_protocol::{Analysis, Reply, Request, WORKER_SCRIPT};
use oware_rules::{Game, Pit};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use crate::platform::{self, Listener, Timer};

const RESTARTS: u8 = 2;
/// A killed worker sends no event, so silence for this long counts as death.
const SILENCE_MS: u32 = 8000;
/// Before its first word it may still be downloading.
const FIRST_SILENCE_MS: u32 = 40_000;

/// A question put to the engine. Dropping it cancels the search, and no answer comes afterwards.
#[must_use]
pub struct Job(u32);

struct Waiting {
    id: u32,
    request: String,
    /// A live analysis that has answered once may then be quiet for as long as it likes.
    owes_reply: bool,
    on_reply: Rc<dyn Fn(Reply)>,
}

#[derive(Default)]
struct Client {
    worker: Option<(Worker, [Listener; 2])>,
    waiting: Vec<Waiting>,
    last_id: u32,
    deaths: u8,
    has_answered: bool,
    watchdog: Option<Timer>,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}
global!(static GAVE_UP: bool = false);

pub fn choose_move(game: &Game, level: u8, on_move: impl Fn(Pit) + 'static) -> Job {
    let on_reply = move |reply| {
        if let Reply::Move { pit, .. } = reply {
            on_move(pit);
        }
    };
    ask(
        &|id| Request::Play { id, game: game.clone(), level, seed: platform::random() },
        Rc::new(on_reply),
    )
}

/// With `live`, `on_analysis` is also called as the search deepens.
pub fn analyse(
    game: &Game,
    nodes: u32,
    live: bool,
    on_analysis: impl Fn(Analysis) + 'static,
) -> Job {
    let on_reply = move |reply| {
        if let Reply::Analysis { analysis, .. } = reply {
            on_analysis(analysis);
        }
    };
    ask(&|id| Request::Analyse { id, game: game.clone(), nodes, live }, Rc::new(on_reply))
}

/// Tracked: restarting did not help, and jobs wait until [`retry`].
pub fn gave_up() -> bool {
    GAVE_UP.get()
}

pub fn retry() {
    GAVE_UP.set(false);
    CLIENT.with_borrow_mut(|client| {
        client.deaths = 0;
        client.start();
    });
}

fn encode(request: &Request) -> String {
    serde_json::to_string(request).unwrap_or_default()
}

fn ask(request: &dyn Fn(u32) -> Request, on_reply: Rc<dyn Fn(Reply)>) -> Job {
    CLIENT.with_borrow_mut(|client| {
        client.last_id += 1;
        let (id, request) = (client.last_id, encode(&request(client.last_id)));
        client.send(&request);
        client.waiting.push(Waiting { id, request, owes_reply: true, on_reply });
        if client.worker.is_none() && client.deaths <= RESTARTS {
            client.start();
        } else if client.watchdog.is_none() {
            client.watch();
        }
        Job(id)
    })
}

impl Drop for Job {
    fn drop(&mut self) {
        // Dropped after the client is released: a callback may own other jobs.
        let _cancelled = CLIENT.with_borrow_mut(|client| {
            let job =
                client.waiting.remove(client.waiting.iter().position(|job| job.id == self.0)?);
            client.send(&encode(&Request::Cancel { id: self.0 }));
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
        let Ok(worker) = Worker::new(&platform::worker_address(WORKER_SCRIPT)) else {
            self.watchdog = Some(Timer::after(0, died));
            return;
        };
        let on_error = platform::listen(&worker, "error", |event| {
            event.prevent_default();
            died();
        });
        let on_message = platform::listen(&worker, "message", |event| heard(event.unchecked_ref()));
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
        self.watchdog = expects_reply.then(|| Timer::after(patience, died));
    }
}

fn died() {
    CLIENT.with_borrow_mut(|client| {
        client.deaths += 1;
        if client.deaths <= RESTARTS {
            client.start();
        } else {
            client.halt();
            GAVE_UP.set(true);
        }
    });
}

fn heard(event: &MessageEvent) {
    let Some(reply) = event.data().as_string().and_then(|text| serde_json::from_str(&text).ok())
    else {
        return died();
    };
    let (id, done) = match reply {
        Reply::Move { id, .. } => (id, true),
        Reply::Analysis { id, done, .. } => (id, done),
        Reply::Failed { .. } => return died(),
    };
    let on_reply = CLIENT.with_borrow_mut(|client| {
        client.has_answered = true;
        let index = client.waiting.iter().position(|job| job.id == id)?;
        client.waiting[index].owes_reply = false;
        let on_reply = client.waiting[index].on_reply.clone();
        if done {
            client.deaths = 0;
            client.waiting.remove(index);
        }
        client.watch();
        Some(on_reply)
    });
    if let Some(on_reply) = on_reply {
        on_reply(reply);
    }
}
