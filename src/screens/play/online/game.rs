//! An online game on the board. Hints, the coach and the engine have no part in it.

use leptos::prelude::*;
use oware_online::{Deed, Phrase};
use oware_rules::{Game, Pit};
use oware_session::{Event, Request, Seat};

use super::{invitation, panel, result, terms};
use crate::parts::ui::{self, Button, dialog, icon, keep, live, memo_flag, toast, watch, when};
use crate::parts::{embed, moves, words};
use crate::platform::{self, WakeLock};
use crate::screens::play::remark::{Question, Remark};
use crate::screens::play::state::{Command, Play};
use crate::screens::play::{menu, move_list, table};
use crate::state::online::room::Room;
use crate::state::online::{invite, rooms};
use crate::state::route::{self, Route, Screen};

fn pick(play: Play, room: Room, pit: Pit) {
    let (session, game) = play.with(|session, game| (session.clone(), game.clone()));
    play.remark.set(match (session.to_move(&game), game.check(pit)) {
        (Some(Seat::Here), Ok(())) => {
            room.act(Deed::Move(pit));
            None
        }
        (Some(Seat::Here), Err(cause)) => Some(Remark::Refused(moves::refuse(pit, cause))),
        (Some(_), _) if session.own_side().is_some() => Some(Remark::NotYourTurn),
        _ => None,
    });
}

fn obey(play: Play, room: Room, command: Command) {
    match command {
        Command::Event(Event::Pick(pit)) => pick(play, room, pit),
        Command::Event(Event::Resign(_)) => _ = room.act(Deed::Resign),
        Command::Event(Event::Ask(_, request)) => _ = room.act(Deed::Ask(request)),
        Command::Flip if play.game.peek().session.own_side().is_some() => {
            play.game.edit(|it| it.near = it.near.opponent())
        }
        Command::Flip => play.game.draft(|it| it.near = it.near.opponent()),
        _ => {}
    }
}

/// Speaks and reports each change to the game, whoever made it.
fn tell_changes(play: Play) {
    let game = Memo::new(move |_| play.game.read().game().clone());
    let mut before: Game = game.get_untracked();
    watch(move || {
        let after = game.get();
        if after == before {
            return;
        }
        if after.continues(&before) {
            (before.moves().len()..after.moves().len())
                .filter_map(|index| after.trace(index))
                .for_each(|it| moves::tell(&it));
        } else {
            moves::tell_position(&after.position());
        }
        embed::report_end(&after);
        play.remark.set(None);
        play.question.maybe_update(|asked| {
            asked.take_if(|it| after.is_over() || *it == Question::Count).is_some()
        });
        before = after;
    });
}

fn phrases(room: Room, open: RwSignal<bool>) -> AnyView {
    let button = |&phrase: &Phrase| {
        Button::new(text!("online-phrase", phrase = phrase.name())).on_click(move || {
            open.set(false);
            if !room.act(Deed::Say(phrase)) {
                toast(|| tr!("online-said-enough"));
            }
        })
    };
    view! { <div class="phrases">{Phrase::ALL.iter().map(button).collect::<Vec<_>>()}</div> }
        .into_any()
}

fn more(play: Play, room: Room, open: RwSignal<bool>) -> AnyView {
    let act = move |button: Button, action: fn(Play, Room)| {
        button.on_click(move || {
            open.set(false);
            untrack(|| action(play, room));
        })
    };
    let is_playing =
        move || play.with(|session, game| session.own_side().is_some() && !game.is_over());
    let rows = vec![
        act(Button::row(text!("flip-board"), icon::FLIP), |play, _| {
            play.commands.run(Command::Flip)
        }),
        act(
            Button::row(text!("play-count"), icon::SCALES)
                .enabled(move || is_playing() && play.can_offer_count()),
            |play, _| {
                play.question.set(Some(Question::Count));
            },
        ),
        act(Button::row(text!("online-invite-watchers"), icon::SHARE), |_, room| {
            ui::share(invitation::link(room))
        }),
        act(
            Button::row(text!("online-send-link"), icon::OUTSIDE).enabled(is_playing),
            |_, room| {
                ui::share(invite::with_message(&room.table.read()).url());
            },
        ),
        act(Button::row(text!("read-board"), icon::SPEAKER), |play, _| {
            ui::announce(&words::position_told(&play.game.read().game().position()));
        }),
    ];
    view! { <div class="rows">{rows}</div> }.into_any()
}

fn tools(play: Play, room: Room) -> AnyView {
    let (saying, menu_open, asking) =
        (RwSignal::new(false), RwSignal::new(false), RwSignal::new(false));
    watch(move || asking.set(play.question.get().is_some()));
    let has_opponent =
        move || room.table.with(|table| table.own_side().is_some() && table.seated().is_some());
    let can_ask = move || {
        has_opponent()
            && play
                .with(|session, game| session.can_ask(game, play.acting_side(), Request::TakeBack))
    };
    let tool = |label, icon| Button::new(label).icon(icon).class("tool");
    let tools = vec![
        tool(text!("play-new"), icon::PLUS)
            .link(live(|| Route::to(Screen::Play).with("opponent", "online").href())),
        tool(text!("online-take-back"), icon::UNDO)
            .enabled(can_ask)
            .on_click(move || _ = room.act(Deed::Ask(Request::TakeBack))),
        tool(text!("online-say"), icon::COMMENT)
            .enabled(has_opponent)
            .on_click(move || saying.set(true)),
        tool(text!("play-resign"), icon::FLAG)
            .enabled(move || has_opponent() && !play.game.read().game().is_over())
            .on_click(move || {
                play.question.set(Some(Question::Resign(untrack(|| play.acting_side()))))
            }),
        tool(text!("play-more"), icon::MORE).on_click(move || menu_open.set(true)),
    ];
    let question = live(move || play.question.get().map(Question::title).unwrap_or_default());
    view! {
        <div class="tools">{tools}</div>
        {dialog(saying, text!("online-say"), move || phrases(room, saying))}
        {dialog(menu_open, text!("play-menu"), move || more(play, room, menu_open))}
        {dialog(asking, question, move || menu::question(play))}
    }
    .into_any()
}

pub fn view(route: &Route, room: Room) -> AnyView {
    rooms::visit(room);
    if route.get("message").is_some()
        && !invite::message(route).is_some_and(|it| room.hear_envelope(&it))
    {
        toast(|| tr!("online-bad-message"));
    }
    let host_name = invite::host_name(route);
    let address = invite::address(&room.table.read_untracked());
    route::rewrite(if address.get("from").is_some() {
        address
    } else {
        address.with("from", &host_name)
    });

    if room.table.read_untracked().has_free_seat() {
        let guest_side = room.table.read_untracked().invitation().terms.host_side.opponent();
        room.game.draft(|entry| entry.near = guest_side);
    }
    let slot = StoredValue::new(None::<Play>);
    let commands = Callback::new(move |command| {
        slot.get_value().map_or((), |play| untrack(|| obey(play, room, command)))
    });
    let play = Play::new(room.game, commands);
    slot.set_value(Some(play));
    tell_changes(play);
    result::follow_rematch(room);
    let (is_timed, visible) = (
        memo_flag(move || play.with(|session, game| session.clock().is_some() && !game.is_over())),
        platform::page_visible(),
    );
    watch(move || keep((is_timed.get() && visible.get()).then(WakeLock::request)));

    let is_invited = memo_flag(move || room.table.read().has_free_seat());
    let is_watching =
        memo_flag(move || !is_invited.get() && room.table.read().own_side().is_none());
    watch(move || {
        if is_watching.get() {
            untrack(terms::tell_watcher);
        }
    });
    let shows_result = memo_flag(move || play.game.read().game().is_over() && !play.moving.get());
    let class = live(move || match (shows_result.get(), is_invited.get()) {
        (true, _) => "stage play online over".to_owned(),
        (_, true) => "stage play online invited".to_owned(),
        _ => "stage play online".to_owned(),
    });
    view! {
        <div class=class>
            {table::view(play)}
            <div class="panel">
                {panel::status(room)}
                {when(move || is_invited.get(), move || invitation::for_visitor(room, host_name.clone()))}
                {when(move || shows_result.get(), move || result::view(play, room))}
                {when(move || !shows_result.get() && !is_invited.get(), move || panel::notice(play, room))}
                {move_list::view(play)}
                {tools(play, room)}
            </div>
        </div>
    }
    .into_any()
}
