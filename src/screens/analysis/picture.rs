//! A position as a diagram that stands by itself, in an SVG or PNG file.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::*;
use oware_course::diagram;
use oware_record::Shape;
use oware_rules::{Pit, Position, Side};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::shapes;
use crate::platform::{call, call_async};

const PIT_RADIUS: f64 = 21.0;
/// In pixels: three times the diagram's own units, with a margin.
const SIZE: (u32, u32) = (1260, 594);
const STYLE: &str = "text{fill:#2b2017;font:700 15px Helvetica,Arial,sans-serif;text-anchor:middle}\
    .d-letter{font:italic 16px Georgia,serif}.d-owner{font-size:11px}\
    .d-won{fill:none;stroke:#2b2017;stroke-width:3}.d-wood{fill:#ecd3a8;stroke:#6b4423;stroke-width:1.5}\
    .d-hollow{fill:#fffaf0;stroke:#6b4423}.d-seed{fill:#5d6b3c;stroke:#fffaf0;stroke-width:.6}";

/// The inside of a diagram's `<svg>`, with its arrows and a pointer beside the side to move.
pub fn drawing(position: &Position, shapes: &[Shape]) -> String {
    let centre = |pit: Pit| {
        let (x, y) = diagram::centre(pit);
        (x as f64, y as f64)
    };
    let pointer =
        if position.turn() == Side::South { "M366 174h14l-7-11z" } else { "M20 2h14l-7 11z" };
    let shapes = shapes::drawing(shapes, &centre, PIT_RADIUS);
    format!("{}{shapes}<path d=\"{pointer}\"/>", diagram::before(position, None))
}

pub fn svg(position: &Position, shapes: &[Shape]) -> String {
    let (width, height) = SIZE;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"-10 -10 420 198\">\
         <title>{position}</title><style>{STYLE}</style>\
         <rect x=\"-10\" y=\"-10\" width=\"420\" height=\"198\" fill=\"#fff\"/>{}{}</svg>\n",
        crate::parts::exercise::diagram::symbols_svg(),
        drawing(position, shapes),
    )
}

pub fn data_url(svg: &str) -> String {
    format!("data:image/svg+xml,{}", utf8_percent_encode(svg, NON_ALPHANUMERIC))
}

/// `None` if the browser will not draw it.
pub async fn png(svg: &str) -> Option<Vec<u8>> {
    let (image, canvas) =
        (document().create_element("img").ok()?, document().create_element("canvas").ok()?);
    image.set_attribute("src", &data_url(svg)).ok()?;
    call_async(&image, "decode", &[]).await?.ok()?;
    canvas.set_attribute("width", &SIZE.0.to_string()).ok()?;
    canvas.set_attribute("height", &SIZE.1.to_string()).ok()?;
    let context = call(&canvas, "getContext", &["2d".into()])?.ok()?;
    call(&context, "drawImage", &[image.into(), 0.into(), 0.into()])?.ok()?;
    let blob = Promise::new(&mut |resolve, _| _ = call(&canvas, "toBlob", &[resolve.into()]));
    let blob: Blob = JsFuture::from(blob).await.ok()?.dyn_into().ok()?;
    Some(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?).to_vec())
}
