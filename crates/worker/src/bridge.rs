//! What JavaScript sees: a service that is handed messages and given short turns to work in.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use oware_book::Book;
use oware_engine::{Endgames, Engine, Port, TABLE_SEEDS, Weights, uci};
use wasm_bindgen::prelude::*;

use crate::server::{WAKE, serve};
use crate::shelf::Shelf;

/// A turn lasts this long, and messages are heard between turns.
const TURN_MS: f64 = 8.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &str);
}

#[derive(Default)]
struct Inbox {
    messages: VecDeque<String>,
    closed: bool,
    turn_ends: f64,
    /// The service is waiting for a message rather than for its next turn.
    idle: bool,
}

impl Inbox {
    fn take(&mut self) -> Poll<Option<String>> {
        match self.messages.pop_front() {
            None if !self.closed => Poll::Pending,
            message => Poll::Ready(message),
        }
    }
}

struct WorkerPort(Rc<RefCell<Inbox>>);

impl Port for WorkerPort {
    fn now(&self) -> f64 {
        now()
    }

    fn send(&mut self, message: &str) {
        post_message(message);
    }

    async fn receive(&mut self) -> Option<String> {
        poll_fn(|_| {
            let mut inbox = self.0.borrow_mut();
            let message = inbox.take();
            inbox.idle = message.is_pending();
            message
        })
        .await
    }

    async fn check(&mut self) -> Poll<Option<String>> {
        let mut turn_over = now() >= self.0.borrow().turn_ends;
        poll_fn(|_| if std::mem::take(&mut turn_over) { Poll::Pending } else { Poll::Ready(()) })
            .await;
        self.0.borrow_mut().take()
    }
}

/// A damaged book is as good as none.
fn read_book(bytes: Option<Vec<u8>>) -> Option<Book> {
    Book::from_bytes(&bytes?).ok()
}

#[wasm_bindgen]
pub enum Status {
    Busy,
    Idle,
    Finished,
}

#[wasm_bindgen]
pub struct Service {
    inbox: Rc<RefCell<Inbox>>,
    shelf: Rc<Shelf>,
    work: Pin<Box<dyn Future<Output = ()>>>,
}

#[wasm_bindgen]
impl Service {
    /// Speaks UCI if given a seed for it, and otherwise the page's protocol. UCI takes its book
    /// here, since `OwnBook` must work at once.
    #[wasm_bindgen(constructor)]
    pub fn new(
        weights: &[u8],
        is_short_of_memory: bool,
        uci_seed: Option<u32>,
        uci_book: Option<Vec<u8>>,
    ) -> Result<Service, JsError> {
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        let mut engine = Engine::new(&Weights::from_bytes(weights)?);
        if is_short_of_memory {
            engine.endgames = Endgames::up_to(TABLE_SEEDS);
        }
        if Ok(adler2::adler32_slice(weights)) != env!("WEIGHTS_CHECKSUM").parse() {
            return Err(JsError::new("the network file is damaged: its checksum is wrong"));
        }
        let shelf = Rc::new(Shelf { expected: true.into(), ..Shelf::default() });
        let inbox = Rc::new(RefCell::new(Inbox::default()));
        let port = WorkerPort(inbox.clone());
        let work: Pin<Box<dyn Future<Output = ()>>> = match uci_seed {
            Some(seed) => {
                let options = uci::Options { book: read_book(uci_book), ..Default::default() };
                Box::pin(uci::serve(engine, port, seed, options))
            }
            None => Box::pin(serve(shelf.clone(), engine, port)),
        };
        Ok(Service { inbox, shelf, work })
    }

    pub fn wants_book(&self) -> bool {
        self.shelf.wanted.get()
    }

    /// `None` says not to wait for the book. It may still be handed over later.
    pub fn hand_book(&mut self, bytes: Option<Vec<u8>>) {
        self.shelf.arrived.set(read_book(bytes));
        self.shelf.expected.set(false);
        self.hand(Some(WAKE.into()));
    }

    /// `None` is the end of input.
    pub fn hand(&mut self, message: Option<String>) {
        let mut inbox = self.inbox.borrow_mut();
        inbox.closed |= message.is_none();
        inbox.messages.extend(message);
    }

    /// Must not be called again once it has said `Finished`.
    pub fn turn(&mut self) -> Status {
        self.inbox.borrow_mut().turn_ends = now() + TURN_MS;
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(()) => Status::Finished,
            Poll::Pending if self.inbox.borrow().idle => Status::Idle,
            Poll::Pending => Status::Busy,
        }
    }
}
