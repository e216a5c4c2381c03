//! A link as a QR code, for another device's camera.

use std::fmt::Write;

use leptos::either::Either;
use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, PartialEq)]
struct Drawing {
    side: i32,
    /// The dark modules, as an SVG path.
    path: String,
}

/// `None` if the text is more than a code can hold.
fn draw(text: &str) -> Option<Drawing> {
    // A screen is neither torn nor stained, and the least correction gives the largest modules.
    let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            let _ = write!(path, "M{} {}h{run}v1h-{run}z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    Some(Drawing { side: code.size() + 2 * QUIET_ZONE, path })
}

/// Black on white in every theme, since not every camera reads the reverse. A text that is too
/// long gives a line that says so.
#[component]
pub fn QrCode(#[prop(into)] text: Signal<String>) -> impl IntoView {
    move || match draw(&text.read()) {
        Some(Drawing { side, path }) => Either::Left(view! {
            <svg class="qr-code" role="img" aria-label=text!("qr-code") viewBox=format!("0 0 {side} {side}") shape-rendering="crispEdges">
                <path fill="#fff" d=format!("M0 0h{side}v{side}H0z") />
                <path fill="#000" d=path />
            </svg>
        }),
        None => Either::Right(view! { <p class="help">{text!("qr-too-long")}</p> }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_starts_with_its_finder_inside_the_quiet_zone() {
        let drawing = draw("oware").unwrap();
        assert_eq!(drawing.side, 21 + 8);
        assert!(drawing.path.starts_with("M4 4h7v1h-7z"));
    }

    #[test]
    fn the_largest_code_holds_2953_bytes() {
        assert!(draw(&"a".repeat(2953)).is_some());
        assert!(draw(&"a".repeat(2954)).is_none());
    }
}
