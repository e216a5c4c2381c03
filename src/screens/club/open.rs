//! The tournament on show, and the ways to change it.

use leptos::prelude::*;
use oware_link::club::{Address, View};
use oware_tournament::{
    Board, Change, ChangeError, Club, Log, Outcome, Pair, PairingError, PlayerId, Repeats, Setup,
    Tournament,
};

use super::wording;
use crate::parts::ui::{toast, toast_with_action, withdraw_toast};
use crate::platform::{now_ms, slices};
use crate::state::storage;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Round,
    Standings,
    Players,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Details,
    Timer,
    Share,
    Board(Board),
    /// The board's QR code.
    Send(Board),
    Player(PlayerId),
}

/// Edits the tournament as it is stored now. `None` if it has been deleted.
pub fn edit<R>(id: u64, edit: impl FnOnce(&mut Log, u64) -> R) -> Option<R> {
    storage::change(|club: &mut Club| Some(edit(club.log_mut(id)?, now_ms())))
}

pub fn record(id: u64, change: Change) -> Result<(), ChangeError> {
    withdraw_toast();
    edit(id, |log, now| log.record(change, now)).unwrap_or(Err(ChangeError::Outdated))
}

/// Pairs the next round, letting the page answer meanwhile.
pub async fn pair(tournament: Tournament, repeats: Repeats) -> Result<Vec<Pair>, PairingError> {
    let mut pairing = tournament.pair(repeats);
    loop {
        slices::give_way().await;
        if let Some(paired) = pairing.step() {
            slices::give_way().await;
            return paired;
        }
    }
}

#[derive(Clone, Copy)]
pub struct OpenTournament {
    pub id: u64,
    /// `None` if it is not on this device.
    pub log: Memo<Option<Log>>,
    pub tournament: Memo<Tournament>,
    pub tab: RwSignal<Tab>,
    pub sheet: RwSignal<Option<Sheet>>,
    /// The round on show.
    pub round: Memo<usize>,
    /// `None` follows the latest round.
    turned_to: RwSignal<Option<usize>>,
}

impl OpenTournament {
    pub fn new(id: u64) -> OpenTournament {
        let club = storage::follow::<Club>();
        let log = Memo::new(move |_| club.read().log(id).cloned());
        let tournament = Memo::new(move |_| {
            log.read().as_ref().map_or_else(|| Tournament::new(Setup::default()), Log::tournament)
        });
        let turned_to = RwSignal::new(None::<usize>);
        let round = Memo::new(move |_| {
            let latest = tournament.read().rounds.len().saturating_sub(1);
            turned_to.get().map_or(latest, |round| round.min(latest))
        });
        let tab = RwSignal::new(if tournament.read_untracked().is_finished() {
            Tab::Standings
        } else {
            Tab::Round
        });
        OpenTournament { id, log, tournament, tab, sheet: RwSignal::new(None), round, turned_to }
    }

    pub fn title(self) -> Signal<String> {
        Signal::derive(move || wording::title(&self.tournament.read().setup.name, self.id))
    }

    /// Words about the tournament, which follow it.
    pub fn told(
        self,
        words: impl Fn(&Tournament) -> String + Send + Sync + 'static,
    ) -> Signal<String> {
        Signal::derive(move || words(&self.tournament.read()))
    }

    pub fn href(self, view: View) -> String {
        Address::Tournament(self.id, view).route().href()
    }

    pub fn show_round(self, round: usize) {
        let is_latest = round + 1 >= self.tournament.read_untracked().rounds.len();
        self.turned_to.set((!is_latest).then_some(round));
        self.tab.set(Tab::Round);
    }

    pub fn close_sheet(self) {
        self.sheet.set(None);
    }

    /// Makes the change, or says why not.
    pub fn change(self, change: Change) {
        if let Err(error) = record(self.id, change) {
            toast(move || wording::change_refused(error));
        }
    }

    /// [`OpenTournament::change`], which also says so if results on other boards went with it.
    pub fn change_boards(self, change: Change) {
        let before = self.tournament.get_untracked();
        let own = if let Change::Score(board, _) = change { Some(board) } else { None };
        self.change(change);
        let after = self.tournament.read_untracked();
        let rounds =
            own.map_or(self.round.get_untracked(), |board| board.round + 1)..before.rounds.len();
        let is_lost = |board: &Board| {
            before.outcome(*board).flatten().is_some() && after.outcome(*board).flatten().is_none()
        };
        let count = rounds.flat_map(|round| before.boards(round)).filter(is_lost).count();
        if count > 0 {
            toast_with_action(
                move || tr!("club-results-cleared", count = count),
                || tr!("club-undo"),
                move || self.undo(),
            );
        }
    }

    pub fn score(self, board: Board, outcome: Option<Outcome>) {
        self.change_boards(Change::Score(board, outcome));
    }

    pub fn undo(self) {
        let before = self.tournament.try_get_untracked();
        let Some((change, before)) = edit(self.id, Log::undo).flatten().zip(before) else { return };
        if let Change::Score(board, _) = change {
            self.show_round(board.round);
        }
        let words = move || tr!("club-undone", change = wording::change(&before, &change));
        toast_with_action(words, || tr!("club-redo"), move || self.redo());
    }

    pub fn redo(self) {
        withdraw_toast();
        edit(self.id, Log::redo);
    }
}
