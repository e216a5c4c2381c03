//! The question asked before a game is ended, or a move is taken back.

use leptos::prelude::*;
use oware_play::{Event, Question};
use oware_session::Seat;

use super::context::Play;
use super::result::Tally;
use crate::parts::ui::{Button, Dialog};
use crate::parts::words;

#[component]
pub fn Asking(question: Question) -> impl IntoView {
    let play = Play::here();
    let (Question::Resign(side) | Question::Count(side) | Question::Undo(side)) = question;
    let name = move |side| words::short_name(&play.game.read(), side);
    let count = text!("play-count");
    let (title, text, yes) = match (question, play.game.peek().session.seat(side.opponent())) {
        (Question::Count(_), Seat::Here) => {
            (count, text!("play-count-ask-both"), text!("play-count-agree"))
        }
        (Question::Count(_), Seat::Engine(_)) => {
            (count, text!("play-count-ask-computer"), text!("play-count-offer"))
        }
        (Question::Count(_), Seat::Elsewhere) => {
            (count, text!("play-count-ask-friend"), text!("play-count-offer"))
        }
        (Question::Resign(_), Seat::Here) => (
            text!("play-resign"),
            text!("play-resign-ask", name = name(side)),
            text!("play-resign"),
        ),
        (Question::Resign(_), Seat::Engine(_) | Seat::Elsewhere) => {
            (text!("play-resign"), text!("play-resign-ask-you"), text!("play-resign"))
        }
        (Question::Undo(_), _) => {
            let text = text!("play-undo-ask", name = name(side), other = name(side.opponent()));
            (text!("play-undo"), text, text!("play-count-agree"))
        }
    };
    let dismiss = move || play.send(Event::Ask(None));
    view! {
        <Dialog title on_close=dismiss>
            <p translate="no">{text}</p>
            {(matches!(question, Question::Resign(_)) && play.game.peek().facts.round.is_some()).then(|| view! { <p>{text!("round-resigning")}</p> })}
            {matches!(question, Question::Count(_)).then(|| view! { <Tally /> })}
            <div class="actions">
                <Button label=text!("play-keep-playing") on_click=dismiss />
                <Button label=yes class="button primary" on_click=move || play.send(Event::Agree) />
            </div>
        </Dialog>
    }
}
