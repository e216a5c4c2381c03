//! Choosing the clock's times.

use leptos::prelude::*;
use oware_session::TimeControl;
use oware_tournament::clock::Control;

use crate::parts::ui::{Button, Choice, Dialog, Field, Help};

const MAX_MOVE_SECONDS: u32 = 600;

/// As typed: minutes, the other player's minutes, seconds added, and seconds for each move.
type Typed = [String; 4];

fn typed(control: Control) -> Typed {
    let [south, north] = control.game.unwrap_or_default().map(|ms| ms / 60_000);
    let numbers = [
        south,
        if north == south { 0 } else { north },
        control.increment / 1000,
        control.per_move.unwrap_or(0) / 1000,
    ];
    numbers.map(|number| if number == 0 { String::new() } else { number.to_string() })
}

fn control(typed: &Typed) -> Result<Control, String> {
    let number = |index: usize, most: u32| {
        let text = typed[index].trim();
        let number =
            if text.is_empty() { Some(0) } else { text.parse().ok().filter(|&it| it <= most) };
        number.ok_or_else(|| tr!("clock-limits"))
    };
    let (south, north) =
        (number(0, TimeControl::MAX_MINUTES)?, number(1, TimeControl::MAX_MINUTES)?);
    let (increment, per_move) =
        (number(2, TimeControl::MAX_INCREMENT_SECONDS)?, number(3, MAX_MOVE_SECONDS)?);
    if south == 0 && (per_move == 0 || north > 0 || increment > 0) {
        return Err(tr!("clock-needs-minutes"));
    }
    Ok(Control {
        game: (south > 0).then(|| {
            [south, if north > 0 { north } else { south }].map(|minutes| minutes * 60_000)
        }),
        increment: increment * 1000,
        per_move: (per_move > 0).then_some(per_move * 1000),
    })
}

#[component]
pub fn ClockSettings(
    control: Control,
    #[prop(into)] on_set: UnsyncCallback<Control>,
    #[prop(into)] on_close: UnsyncCallback<()>,
) -> impl IntoView {
    let fields = typed(control).map(RwSignal::new);
    let read = Signal::derive(move || self::control(&fields.map(|field| field.get())));
    let fill = move |control: Option<Control>| {
        control.into_iter().flat_map(typed).zip(fields).for_each(|(text, field)| field.set(text));
    };
    let game = |minutes: u32, seconds: u32| {
        let control = Control {
            game: Some([minutes * 60_000; 2]),
            increment: seconds * 1000,
            per_move: None,
        };
        (Some(control), Signal::stored(format!("{minutes}+{seconds}")))
    };
    let ayo = Control { game: None, increment: 0, per_move: Some(30_000) };
    let usual = vec![game(5, 3), game(10, 5), game(15, 5), (Some(ayo), text!("clock-ayo"))];
    let confirm = move || {
        if let Ok(control) = read.get() {
            on_set.run(control);
            on_close.run(());
        }
    };
    view! {
        <Dialog title=text!("clock-set") on_close>
            <Choice legend=text!("clock-usual") options=usual value=Signal::derive(move || read.get().ok()) on_change=fill />
            <div class="fields">
                <Field label=text!("clock-minutes") value=fields[0] numeric=true />
                <Field label=text!("clock-other-minutes") value=fields[1] numeric=true />
            </div>
            <div class="fields">
                <Field label=text!("clock-increment") value=fields[2] numeric=true />
                <Field label=text!("clock-per-move") value=fields[3] numeric=true />
            </div>
            <Help text=text!("clock-help") />
            <p class="help error" role="status">{move || read.get().err()}</p>
            <div class="actions">
                <Button label=text!("clock-confirm") class="button primary" disabled=Signal::derive(move || read.get().is_err()) on_click=confirm />
            </div>
        </Dialog>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::language::in_every_language;

    #[test]
    fn what_is_typed_gives_a_clock_or_names_its_fault() {
        let read = |fields: [&str; 4]| control(&fields.map(String::from));
        in_every_language(|_| {
            let unequal =
                Control { game: Some([300_000, 60_000]), increment: 0, per_move: Some(30_000) };
            assert_eq!(read([" 5", "1", "", "30"]), Ok(unequal));
            assert_eq!(control(&typed(unequal)), Ok(unequal));
            assert_eq!(read(["181", "", "", ""]), Err(tr!("clock-limits")));
            assert_eq!(read(["", "", "5", "30"]), Err(tr!("clock-needs-minutes")));
        });
    }
}
