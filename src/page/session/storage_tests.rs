//! No move is lost to a reload, another tab, a backup, full storage or a wrong clock.

use proptest::prelude::*;

use super::testing::{TINY, Tab};
use super::*;
use crate::model::validator::Status;
use crate::page::game::history::History;
use crate::page::game::testing::Memory;
use crate::page::game::{Game, Square};
use crate::page::store;
use crate::testing::seeded;

const OTHER: &str = "p=1..............2";

fn listed(tab: &mut Tab) -> Vec<store::Listing> {
    tab.act(Action::Show(Some(Sheet::Backups)));
    tab.session.store.games().0
}

#[test]
fn two_tabs_share_a_game_and_a_reload_keeps_each_tab_on_its_own() {
    let memory = Rc::default();
    let (mut one, mut other) = (Tab::on(&memory, TINY), Tab::on(&memory, TINY));
    one.enter(1, 2);
    other.enter(3, 4);
    other.act(Action::Open(Open::Fresh));
    assert_eq!(Tab::on(&memory, "").line(), other.line());
    one.reload();
    assert_eq!(one.line(), "1234.4..2..3.3.1");
}

#[test]
fn opening_a_game_is_not_playing_it() {
    let memory: Rc<Memory> = Rc::default();
    let mut tab = Tab::on(&memory, "");
    assert!(memory.keys().is_empty());
    tab.ms = 1;
    tab.enter(0, 1);
    let starter = tab.session.game().summary.link.clone();
    tab.ms = 2;
    tab.open(OTHER);
    tab.ms = 3;
    assert_eq!(tab.open(&starter).game().summary.played, 1);
    assert_eq!(tab.effects.iter().filter(|&effect| *effect == Effect::AskToKeepStorage).count(), 1);
}

#[test]
fn a_restored_win_shows_on_the_open_game_and_in_the_list_and_stays() {
    let (mut winner, mut tab) = (Tab::new(TINY), Tab::new(TINY));
    winner.win();
    tab.restore("Ninefold backup 1");
    let session = tab.restore(&winner.backup());
    assert_eq!(
        (session.notices().alert().text().as_str(), session.notices().message().text().as_str()),
        ("", "The backup brought in one game.")
    );
    assert!(listed(&mut tab)[0].summary.finish.is_some());
    tab.act(Action::Visible(false));
    tab.reload();
    assert_eq!(
        (tab.session.playing().status(), tab.session.game().summary.finish),
        (Status::Solved, winner.session.game().summary.finish)
    );
}

#[test]
fn a_finished_game_opens_solved_with_or_without_its_moves() {
    let mut tab = Tab::new(TINY);
    tab.win();
    let mut archived = tab.session.game().clone();
    archived.history = History { attempt: archived.history.attempt, ..History::new(16) };
    tab.open(OTHER);
    assert_eq!(tab.open(TINY).playing().status(), Status::Solved);
    let memory: Rc<Memory> = Rc::default();
    Store::new(memory.clone(), Rc::new(Memory::default())).open(archived);
    assert!(Tab::on(&memory, TINY).session.notices().message().text().starts_with("Solved in 0:00, with 9 hints"));
}

#[test]
fn the_warning_lasts_exactly_as_long_as_a_move_is_unsaved() {
    let memory: Rc<Memory> = Rc::default();
    let mut tab = Tab::on(&memory, TINY);
    memory.is_full.set(true);
    tab.enter(1, 2);
    tab.act(Action::Show(Some(Sheet::Menu)));
    assert!(tab.act(Action::Show(None)).warning().text().contains("cannot be saved"));
    assert!(tab.act(Action::DismissAlert).warning().is_empty() && tab.session.is_unsaved());
    tab.reload();
    assert_eq!((tab.line().as_str(), tab.session.is_unsaved()), ("123..4..2..3.3.1", true));
    memory.is_full.set(false);
    assert!(tab.act(Action::Tick).warning().is_empty() && !tab.session.is_unsaved());
}

#[test]
fn a_tab_that_fell_behind_keeps_its_moves_beside_those_of_another() {
    let memory: Rc<Memory> = Rc::default();
    let (mut stale, mut other) = (Tab::on(&memory, TINY), Tab::on(&memory, TINY));
    memory.is_full.set(true);
    stale.enter(1, 2);
    memory.is_full.set(false);
    other.enter(3, 4);
    assert!(stale.act(Action::Tick).notices().message().text().contains("both"));
    for (mut tab, line) in [(stale, "123..4..2..3.3.1"), (other, "1.34.4..2..3.3.1")] {
        tab.reload();
        assert_eq!(tab.line(), line);
    }
}

#[test]
fn a_friends_position_opens_beside_my_own() {
    let mut tab = Tab::new(TINY);
    tab.enter(1, 2);
    assert!(
        tab.open(&format!("{TINY}&v=0004000000000000")).notices().message().text().contains("Your own is as it was")
    );
    assert_eq!(tab.line(), "1.34.4..2..3.3.1");
    tab.open(&format!("{TINY}&v=0200000000000000"));
    assert_eq!((tab.session.game().history.attempt.has_head_start, listed(&mut tab).len()), (false, 2));
}

#[test]
fn a_file_that_is_no_backup_is_called_that() {
    let mut tab = Tab::new(OTHER);
    assert!(tab.restore(&TINY[2..]).warning().text().contains("not a Ninefold backup"));
    assert_eq!(tab.line(), OTHER[2..]);
}

#[test]
fn safari_is_warned_of_once_there_is_a_game_to_lose_and_only_until_that_is_read() {
    let mut tab = Tab::new(TINY);
    assert!(!tab.session.should_tell_of_eviction());
    tab.enter(1, 2);
    assert!(tab.session.should_tell_of_eviction());
    listed(&mut tab);
    tab.reload();
    assert!(!tab.session.should_tell_of_eviction());
}

/// A puzzle's link, and its squares at some moment.
type Snapshot = (String, Vec<Square>);

/// Every board that Undo and Redo can reach.
fn reachable(game: &Game) -> Vec<Snapshot> {
    let mut history = game.history.clone();
    while history.undo().is_some() {}
    let mut boards = Vec::new();
    while history.redo().is_some() {
        boards.push((game.summary.link.clone(), history.squares().to_vec()));
    }
    boards
}

/// A browser with two tabs, and the boards that its player has made or restored.
struct Device {
    memory: Rc<Memory>,
    tabs: [Tab; 2],
    owed: Vec<Snapshot>,
    given_up: Vec<Snapshot>,
}

impl Device {
    fn new() -> Self {
        let memory = Rc::default();
        Self { tabs: [Tab::on(&memory, TINY), Tab::on(&memory, TINY)], memory, owed: Vec::new(), given_up: Vec::new() }
    }

    /// A move after Undo gives up the moves that could have been redone, by the player's own choice.
    fn play(&mut self, tab: usize, play: impl FnOnce(&mut Tab)) {
        let tab = &mut self.tabs[tab];
        let (store, game) = (&tab.session.store, tab.session.game());
        let mut probe = Store::new(self.memory.clone(), Rc::new(Memory::default()));
        let was_full = self.memory.is_full.replace(true);
        let stored = probe.open_key(store.open_game_key()).filter(|_| !store.is_behind());
        self.memory.is_full.set(was_full);
        let undone =
            [Some(game.clone()), stored].into_iter().flatten().flat_map(|it| reachable(&it).split_off(it.history.done));
        let undone: Vec<_> = undone.collect();
        play(tab);
        self.owed.retain(|board| !undone.contains(board));
        self.owed.extend(reachable(tab.session.game()));
        self.given_up.extend(undone);
    }

    /// What a new tab finds, once there is room and both tabs have had a moment.
    fn settled(&mut self) -> Vec<Snapshot> {
        self.memory.is_full.set(false);
        for tab in &mut self.tabs {
            assert!(!tab.act(Action::Tick).is_unsaved());
        }
        let mut store = Store::new(self.memory.clone(), Rc::new(Memory::default()));
        store.games().0.iter().flat_map(|game| reachable(&store.open_key(&game.key).unwrap())).collect()
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_move_is_lost(events in prop::collection::vec((0..16, 0..2usize, 0..2usize, 0..16usize, 1..5usize, any::<u32>()), 1..60)) {
        let mut devices = [Device::new(), Device::new()];
        let mut backups: Vec<(String, Vec<Snapshot>)> = Vec::new();
        for (kind, device, at, cell, value, clock) in events {
            let device = &mut devices[device];
            let tab = &mut device.tabs[at];
            tab.ms = clock.into();
            tab.act(Action::Show(None));
            match kind {
                0..=4 => device.play(at, |tab| tab.enter(cell, value)),
                5 => _ = tab.act(Action::Edit(Edit::Undo)),
                6 => device.play(at, |tab| _ = tab.act(Action::Edit(Edit::Restart))),
                7 => _ = tab.open([TINY, OTHER][cell % 2]),
                8 => _ = tab.open(&format!("{TINY}&v=0{value}00000000000000")),
                9 => tab.reload(),
                10 => _ = tab.act([Action::StorageChanged, Action::Visible(false), Action::Visible(true)][cell % 3].clone()),
                11 => device.memory.is_full.set(cell % 2 == 0),
                12 | 13 => {
                    // A backup holds what is stored, and what waits in its own tab.
                    let (backup, own) = (tab.backup(), reachable(tab.session.game()));
                    let is_whole = !device.tabs[1 - at].session.store.is_behind() && !device.memory.is_full.get();
                    backups.push((backup, if is_whole { device.owed.clone() } else { own }));
                }
                _ => {
                    if let Some((backup, boards)) = backups.get(cell % backups.len().max(1)) {
                        tab.restore(backup);
                        // What the other tab gave up is still in storage while its write waits.
                        let waits = device.tabs[1 - at].session.store.is_behind();
                        device.owed.extend(boards.iter().filter(|it| !(waits && device.given_up.contains(it))).cloned());
                    }
                }
            }
        }
        for device in &mut devices {
            let kept = device.settled();
            prop_assert_eq!(device.owed.iter().find(|board| !kept.contains(board)), None);
        }
    }
}
