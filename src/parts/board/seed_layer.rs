//! The 48 seed elements. Each lives inside its hollow, so no layout needs measuring to draw them;
//! a flight is an offset that shrinks to nothing, which the browser runs off the main thread.

use std::collections::VecDeque;

use js_sys::{JsString, Reflect};
use leptos::prelude::document;
use oware_rules::SEEDS;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};

use super::seeds::{Fall, HOLLOWS};
use crate::platform::{call, object, property};

/// Where the seeds waiting in the hand sit, in thirds of a seed's width.
const HANDFUL: [[i32; 2]; 7] = [[0, 0], [2, -1], [-2, -1], [0, -3], [1, 2], [-1, 2], [3, 1]];
/// Any more would be hidden behind these, and each costs work at every frame.
const MOST_ALOFT: usize = HANDFUL.len() + 2;

type Point = [i32; 2];

struct Flight {
    fall: Fall,
    path: Vec<Point>,
    duration_ms: u32,
}

pub struct SeedLayer {
    seeds: Vec<HtmlElement>,
    hollows: Vec<Element>,
    animations: Vec<JsValue>,
    /// Flights that go on while other seeds are sown.
    aside: Vec<JsValue>,
    /// The rest of a kroo, unseen in its pit until there is room in the hand.
    waiting: VecDeque<Flight>,
}

/// A point of `element`, given from -100 to 100 on each axis.
fn point_in(element: &Element, [across, along]: Point) -> Point {
    let rect = element.get_bounding_client_rect();
    let share = |offset| f64::from(percent(offset)) / 100.0;
    [rect.x() + rect.width() * share(across), rect.y() + rect.height() * share(along)]
        .map(|pixels| pixels as i32)
}

fn centre(element: &Element) -> Point {
    point_in(element, [0, 0])
}

fn percent(offset: i32) -> i32 {
    50 + offset / 2
}

fn tilt(seed: usize) -> String {
    format!("rotate({}deg)", seed as i32 * 47 % 110 - 55)
}

impl SeedLayer {
    pub fn new(board: &Element) -> Option<SeedLayer> {
        let hollow =
            |index| board.query_selector(&format!("[data-hollow='{index}']")).ok().flatten();
        let seed = |index: usize| {
            let seed: HtmlElement = document().create_element("i").ok()?.unchecked_into();
            seed.set_class_name(&format!("seed tone-{} shape-{}", index * 7 % 5, index % 3));
            seed.style().set_property("transform", &tilt(index)).ok()?;
            Some(seed)
        };
        Some(SeedLayer {
            seeds: (0..SEEDS.into()).map(seed).collect::<Option<_>>()?,
            hollows: (0..HOLLOWS).map(hollow).collect::<Option<_>>()?,
            animations: Vec::new(),
            aside: Vec::new(),
            waiting: VecDeque::new(),
        })
    }

    pub fn place(&self, fall: &Fall) {
        let seed = &self.seeds[fall.seed];
        for (side, offset) in
            [("inset-block-start", fall.along), ("inset-inline-start", fall.across)]
        {
            let _ = seed.style().set_property(side, &format!("{}%", percent(offset)));
        }
        let _ = self.hollows[fall.hollow].append_child(seed);
    }

    /// Each seed flies straight to its place, leaving `gap_ms` after the one before.
    pub fn toss(&mut self, falls: &[Fall], duration_ms: u32, gap_ms: u32) {
        let centres = || falls.iter().map(|fall| centre(&self.seeds[fall.seed])).collect();
        let before: Vec<Point> = centres();
        falls.iter().for_each(|fall| self.place(fall));
        let journeys = before.into_iter().zip(centres());
        for ((&fall, (from, to)), order) in falls.iter().zip(journeys).zip(0..) {
            let path = vec![from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to];
            self.fly(&Flight { fall, path, duration_ms }, order * gap_ms, "linear");
        }
    }

    /// A toss that [`SeedLayer::land`] leaves in the air. Its seeds must not be moved again meanwhile.
    pub fn toss_aside(&mut self, falls: &[Fall], duration_ms: u32, gap_ms: u32) {
        let others = self.animations.len();
        self.toss(falls, duration_ms, gap_ms);
        self.aside.extend(self.animations.drain(others..));
    }

    /// The seeds rise as a handful that passes over each pit in turn and lets one fall, a beat apart.
    /// Call [`SeedLayer::refill_hand`] as each one lands.
    pub fn sow(&mut self, origin: usize, falls: &[Fall], beat_ms: u32) {
        let hollows = std::iter::once(origin).chain(falls.iter().map(|fall| fall.hollow));
        let stops: Vec<Point> = hollows.map(|hollow| centre(&self.hollows[hollow])).collect();
        let width = self.seeds[0].offset_width();
        for (order, &fall) in falls.iter().enumerate() {
            let [dx, dy] =
                HANDFUL[(falls.len() - 1 - order) % HANDFUL.len()].map(|thirds| thirds * width / 3);
            let mut path = vec![centre(&self.seeds[fall.seed])];
            path.extend(stops[..=order].iter().map(|[x, y]| [x + dx, y + dy - width]));
            path.push(point_in(&self.hollows[fall.hollow], [fall.across, fall.along]));
            let duration_ms = (order as u32 + 2) * beat_ms;
            self.waiting.push_back(Flight { fall, path, duration_ms });
        }
        (0..MOST_ALOFT).for_each(|_| self.refill_hand());
        if !self.waiting.is_empty() {
            let timing = [("duration", beat_ms.into()), ("fill", "forwards".into())];
            self.animate(&self.hollows[origin].clone(), &[("opacity", 0.into())], &timing);
        }
    }

    pub fn refill_hand(&mut self) {
        let Some(flight) = self.waiting.pop_front() else { return };
        self.place(&flight.fall);
        self.fly(&flight, 0, "ease-in-out");
        // A seed that joins late keeps the first one's time.
        let start = self.animations.first().and_then(|first| property(first, "startTime"));
        if let Some((last, start)) = self.animations.last().zip(start) {
            let _ = Reflect::set(last, &"startTime".into(), &start);
        }
    }

    fn fly(&mut self, Flight { fall, path, duration_ms }: &Flight, delay_ms: u32, easing: &str) {
        let ([end_x, end_y], tilt) = (path[path.len() - 1], tilt(fall.seed));
        let step = |(index, [x, y]): (usize, &Point)| {
            let aloft = index > 0 && index < path.len() - 1;
            let scale = if aloft { "1.22" } else { "1" };
            format!("translate({}px,{}px) scale({scale}) {tilt}", x - end_x, y - end_y)
        };
        // One string, since each costs more to hand to the browser than to write.
        let steps: Vec<String> = path.iter().enumerate().map(step).collect();
        let steps = JsString::from(steps.join(";")).split(";");
        let seed = self.seeds[fall.seed].clone();
        let _ = seed.class_list().add_1("flown");
        let timing = [
            ("duration", (*duration_ms).into()),
            ("delay", delay_ms.into()),
            ("fill", "backwards".into()),
        ];
        self.animate(&seed, &[("transform", steps.into()), ("easing", easing.into())], &timing);
    }

    fn animate(&mut self, part: &Element, frames: &[(&str, JsValue)], timing: &[(&str, JsValue)]) {
        let animation = call(part, "animate", &[object(frames), object(timing)]);
        self.animations.extend(animation.and_then(Result::ok));
    }

    /// Ends every flight at its destination.
    pub fn land_all(&mut self) {
        self.animations.append(&mut self.aside);
        self.land();
    }

    pub fn land(&mut self) {
        std::mem::take(&mut self.waiting).iter().for_each(|flight| self.place(&flight.fall));
        if self.animations.is_empty() {
            return;
        }
        for animation in self.animations.drain(..) {
            call(&animation, "cancel", &[]);
        }
        self.seeds.iter().for_each(|seed| _ = seed.class_list().remove_1("flown"));
    }
}
