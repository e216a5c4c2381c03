//! Arrows and rings on the board: drawing them, and the layer that shows them.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use oware_record::{Colour, Shape};
use oware_rules::Pit;
use web_sys::{Element, MouseEvent};

use super::edits;
use super::study::Study;
use crate::parts::board::{Mark, MarkKind};
use crate::parts::ui::{Button, Choice, announce};
use crate::parts::words;
use crate::platform;

const COLOURS: [Colour; 4] = [Colour::Green, Colour::Red, Colour::Blue, Colour::Yellow];
const RIGHT_BUTTON: i16 = 2;

fn colour_name(colour: Colour) -> &'static str {
    ["green", "red", "blue", "yellow"][colour as usize]
}

/// `shapes` as SVG, given each pit's centre and a pit's radius. It holds nobody's text.
pub fn drawing(shapes: &[Shape], centre: &dyn Fn(Pit) -> (f64, f64), radius: f64) -> String {
    let shape = |shape: &Shape| {
        let ((x, y), (to_x, to_y)) = (centre(shape.from), centre(shape.to));
        let colour = ["#2fc48f", "#f0503c", "#4a9dff", "#ffc928"][shape.colour as usize];
        let class = format!("class=\"shape {}\"", colour_name(shape.colour));
        if shape.from == shape.to {
            let (radius, width) = (radius * 1.04, radius * 0.16);
            return format!(
                "<circle {class} cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.1}\"/>"
            );
        }
        // Drawn along the x axis in radii, then turned. It stops short of the seeds at both ends.
        let (length, angle) =
            ((to_x - x).hypot(to_y - y) / radius, (to_y - y).atan2(to_x - x).to_degrees());
        let (neck, tip) = (length - 1.05, length - 0.45);
        format!(
            "<path {class} transform=\"translate({x:.1} {y:.1}) rotate({angle:.1}) scale({radius:.1})\" \
             d=\"M.55 -.11H{neck:.2}V-.36L{tip:.2} 0L{neck:.2} .36V.11H.55z\" fill=\"{colour}\" stroke=\"#2e1809\" stroke-width=\".03\"/>"
        )
    };
    shapes.iter().map(shape).collect()
}

/// Draws a shape between two pits that are chosen one after the other.
#[derive(Clone, Copy)]
pub struct Pen {
    study: Study,
    /// Choosing a pit draws, instead of playing it.
    pub is_on: RwSignal<bool>,
    colour: RwSignal<Colour>,
    from: RwSignal<Option<Pit>>,
}

impl Pen {
    pub fn new(study: Study) -> Pen {
        let colour = RwSignal::new(Colour::Green);
        Pen { study, is_on: RwSignal::new(false), colour, from: RwSignal::new(None) }
    }

    pub fn toggle(self) {
        self.is_on.update(|is_on| *is_on = !*is_on);
        self.from.set(None);
    }

    pub fn pick(self, pit: Pit) {
        match self.from.get_untracked() {
            Some(from) => self.draw(from, pit),
            None => self.from.set(Some(pit)),
        }
    }

    /// Drawing the same shape again removes it.
    fn draw(self, from: Pit, to: Pit) {
        let shape = Shape { from, to, colour: self.colour.get_untracked() };
        self.from.set(None);
        edits::change_notes(self.study, &|notes| {
            let was_there = notes.shapes.contains(&shape);
            notes.shapes.retain(|held| (held.from, held.to) != (from, to));
            notes.shapes.extend((!was_there).then_some(shape));
        });
        announce(&untrack(|| told(&shown(self.study))));
    }

    /// Tracked: while it is on, the pit that an arrow will start from.
    pub fn marks(self) -> Option<Vec<Mark>> {
        let from = self.from.get().map(|pit| Mark::new(pit, MarkKind::Focus));
        self.is_on.get().then(|| Vec::from_iter(from))
    }
}

/// Tracked. A file may repeat a shape any number of times.
pub fn shown(study: Study) -> Vec<Shape> {
    let (entry, mut shapes) = (study.open.read(), Vec::<Shape>::new());
    for shape in study.cursor.node().iter().flat_map(|&node| &entry.tree.notes(node).shapes) {
        if !shapes.iter().any(|held| (held.from, held.to) == (shape.from, shape.to)) {
            shapes.push(*shape);
        }
    }
    shapes
}

fn told(shapes: &[Shape]) -> String {
    let shape = |&Shape { from, to, colour }: &Shape| {
        let (start, end, colour) =
            (words::pit_name(from), words::pit_name(to), colour_name(colour));
        match from == to {
            true => tr!("analysis-ring", pit = start, colour = colour),
            false => tr!("analysis-arrow", from = start, to = end, colour = colour),
        }
    };
    shapes.iter().map(shape).collect::<Vec<_>>().join(" ")
}

/// The drawing for the board as it lies on the screen now.
fn measured(shapes: &[Shape]) -> Option<String> {
    let frame = platform::find(".canvas")?.get_bounding_client_rect();
    let hollow = |pit: Pit| platform::find(&format!(".canvas [data-pit='{pit}'] .hollow"));
    let hollows = Pit::all().map(|pit| Some(hollow(pit)?.get_bounding_client_rect()));
    let hollows: Vec<_> = hollows.collect::<Option<_>>()?;
    let centre = |pit: Pit| {
        let it = &hollows[pit.index()];
        (it.x() - frame.x() + it.width() / 2.0, it.y() - frame.y() + it.height() / 2.0)
    };
    let drawing = drawing(shapes, &centre, hollows[0].width() / 2.0);
    let (width, height) = (frame.width(), frame.height());
    Some(format!(
        "<svg viewBox=\"0 0 {width:.0} {height:.0}\" preserveAspectRatio=\"none\">{drawing}</svg>"
    ))
}

fn pit_under_right_button(event: &MouseEvent) -> Option<Pit> {
    let pit =
        event_target::<Element>(event).closest("[data-pit]").ok()??.get_attribute("data-pit")?;
    Pit::from_letter(pit.chars().next()?).filter(|_| event.button() == RIGHT_BUTTON)
}

/// A board with the shapes over it. The mouse's right button draws at any time.
#[component]
pub fn Drawn(pen: Pen, children: Children) -> impl IntoView {
    let (study, svg) = (pen.study, RwSignal::new(String::new()));
    let shapes = Memo::new(move |_| shown(study));
    let measure = move || {
        // By then a flipped board has been laid out again.
        request_animation_frame(move || {
            if let Some(shapes) = shapes.try_get_untracked().filter(|it| !it.is_empty()) {
                svg.set(measured(&shapes).unwrap_or_default());
            }
        });
    };
    let _ = use_event_listener(window(), ev::resize, move |_| measure());
    Effect::new(move || {
        shapes.track();
        study.cursor.near.track();
        svg.set(String::new());
        measure();
    });
    let pressed = StoredValue::new(None);
    let press = move |event: MouseEvent| pressed.set_value(pit_under_right_button(&event));
    let release = move |event: MouseEvent| {
        if let Some((from, to)) = pressed.get_value().zip(pit_under_right_button(&event)) {
            pen.draw(from, to);
            platform::focus("main");
        }
    };
    view! {
        <div class="canvas" on:mousedown=press on:mouseup=release on:click=super::keys::free_after_click>
            {children()}
            <div class="shapes" aria-hidden="true" inner_html=svg></div>
            <p class="unseen">{move || told(&shapes.read())}</p>
        </div>
    }
}

/// The colours and the way out, while the pen is on.
#[component]
pub fn Palette(pen: Pen) -> impl IntoView {
    let colours = COLOURS.map(|it| (it, text!("analysis-colour", colour = colour_name(it))));
    let erase = move || edits::change_notes(pen.study, &|notes| notes.shapes.clear());
    let is_bare = Signal::derive(move || shown(pen.study).is_empty());
    view! {
        <div class="notice palette">
            <Choice legend=text!("analysis-draw-help") options=colours value=pen.colour on_change=move |it| pen.colour.set(it) />
            <div class="offers">
                <Button label=text!("analysis-erase") class="button small" disabled=is_bare on_click=erase />
                <Button label=text!("analysis-done") class="button small" on_click=move || pen.toggle() />
            </div>
        </div>
    }
}
