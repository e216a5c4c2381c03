//! The game's less used actions, and the question asked before ending it.

use leptos::prelude::*;
use oware_session::{Event, Request, Seat};

use super::remark::Question;
use super::result::tally;
use super::state::{Command, Play};
use crate::parts::ui::{Button, announce, flag, icon, live, switch};
use crate::parts::{share_game, words};
use crate::state::preferences;
use crate::state::route::{Route, Screen};

pub fn view(play: Play, open: RwSignal<bool>) -> AnyView {
    let row = Button::row;
    let act = move |button: Button, action: fn(Play)| {
        button.on_click(move || {
            open.set(false);
            untrack(|| action(play));
        })
    };
    let analysis = live(move || play.analysis_address().href());
    let tradition = play.game.peek().game().tradition();
    let topic = if tradition.is_abapa() { "" } else { tradition.name() };
    let read_board =
        |play: Play| announce(&words::position_told(&play.game.read().game().position()));
    let coach = switch(
        text!("settings-coach"),
        text!("settings-coach-help"),
        flag(|| preferences::get().coach),
        |on| preferences::change(|settings| settings.coach = on),
    );
    let rows = vec![
        act(row(text!("flip-board"), icon::FLIP), |play| play.commands.run(Command::Flip)),
        act(
            row(text!("play-count"), icon::SCALES).enabled(move || play.can_offer_count()),
            |play| {
                play.question.set(Some(Question::Count));
            },
        ),
        act(
            row(text!("play-resign"), icon::FLAG)
                .enabled(move || !play.game.read().game().is_over()),
            |play| {
                play.question.set(Some(Question::Resign(play.acting_side())));
            },
        ),
        act(row(text!("share-game"), icon::SHARE), |play| {
            let is_by_link = play.game.peek().session.is_remote();
            match is_by_link {
                true => play.send_to_friend(),
                false => share_game::share(&play.game.peek(), &[]),
            }
        }),
        row(text!("play-analyse"), icon::ANALYSIS).link(analysis),
        row(text!("screen-name", screen = "rules"), icon::RULES)
            .link(live(move || Route::to(Screen::Rules).with("topic", topic).href())),
        act(row(text!("read-board"), icon::SPEAKER), read_board),
    ];
    let rules = live(move || {
        let game = play.game.read().game().clone();
        tr!("tradition-about", rules = game.tradition().name())
    });
    view! { <div class="rows">{rows}</div><p class="help">{rules}</p>{coach} }.into_any()
}

pub fn question(play: Play) -> AnyView {
    let Some(question) = play.question.get() else { return ().into_any() };
    let (entry, side) = (play.game.read().clone(), play.acting_side());
    let opponent = entry.session.seat(side.opponent());
    let (text, yes) = match (question, opponent) {
        (Question::Count, Seat::Here) => (text!("play-count-ask-both"), text!("play-count-agree")),
        (Question::Count, Seat::Engine(_)) => {
            (text!("play-count-ask-computer"), text!("play-count-offer"))
        }
        (Question::Count, Seat::Elsewhere) => {
            (text!("play-count-ask-friend"), text!("play-count-offer"))
        }
        (Question::Resign(side), Seat::Here) => {
            (text!("play-resign-ask", side = side), text!("play-resign"))
        }
        (Question::Resign(_), _) => (text!("play-resign-ask-you"), text!("play-resign")),
    };
    let confirm = move || {
        play.question.set(None);
        match question {
            Question::Resign(side) => play.send(Event::Resign(side)),
            Question::Count => play.send(Event::Ask(side, Request::Count)),
        }
        if question == Question::Count && opponent == Seat::Here {
            play.send(Event::Answer(side.opponent(), true));
        }
    };
    view! {
        <p>{text}</p>
        {(question == Question::Count).then(|| tally(&entry))}
        <div class="actions">
            {Button::new(text!("play-keep-playing")).on_click(move || play.question.set(None))}
            {Button::new(yes).primary().on_click(confirm)}
        </div>
    }
    .into_any()
}
