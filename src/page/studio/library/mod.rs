//! The player's stored games and collections, as the home screen and those under it list and open them.

mod dailies;

pub use dailies::daily_sorts;
use dailies::{daily_game, daily_request};

use crate::model::message::{Key, Message, msg};
use crate::model::protocol::{Reply, Request};
use crate::model::step::Grade;
use crate::page::game::Game;
use crate::page::game::calendar::Day;
use crate::page::session::Arrival;
use crate::page::store::{KeptCollection, KeptPuzzle, Listing, Record, Store, text_of};

const GAMES_PER_PAGE: usize = 30;

#[derive(Clone, Debug)]
pub enum LibraryAction {
    /// Another tab may have stored something.
    Refresh,
    /// A stored game, by its key.
    Open(String),
    OpenKept(KeptPuzzle),
    /// The classic puzzle of a grade or, with none, the variant.
    OpenDaily(Day, Option<Grade>),
    Delete(String),
    Undelete(String),
    Forget(KeptCollection),
    Keep(KeptCollection),
    ListMore,
    Backup,
    Restore(Result<Arrival, Message>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum LibraryEffect {
    /// Goes to the play screen, with what follows `#`.
    Play(String),
    Ask(Box<Request>),
    Download(String),
}

/// How far the player has come with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Untouched,
    Begun,
    Solved,
}

impl Progress {
    fn of(is_solved: bool, is_begun: bool) -> Self {
        match (is_solved, is_begun) {
            (true, _) => Self::Solved,
            (false, true) => Self::Begun,
            (false, false) => Self::Untouched,
        }
    }

    /// Its name in the catalogue and in the style sheets.
    pub fn id(self) -> &'static str {
        ["untouched", "begun", "solved"][self as usize]
    }
}

pub struct Library {
    store: Store,
    /// Latest first, those just deleted included.
    pub games: Vec<Listing>,
    /// How many stored games this release cannot read.
    pub unreadable: usize,
    pub collections: Vec<KeptCollection>,
    /// The one that was just removed, for Undo.
    pub forgotten: Option<KeptCollection>,
    /// How many games each list shows.
    pub listed: usize,
    pub message: Message,
    alert: Message,
    /// By key. Each keeps its row, with Undo, for as long as the list is open.
    deleted: Vec<(String, Record)>,
    /// The day whose puzzle the engine is making.
    awaited: Option<Day>,
}

pub fn is_unfinished(game: &Listing) -> bool {
    let is_filled_by_solver = game.summary.assisted && game.summary.percent_filled == 100;
    !game.attempt.is_won && !is_filled_by_solver
}

impl Library {
    pub fn new(mut store: Store) -> Self {
        store.resume();
        let mut library = Self {
            store,
            games: Vec::new(),
            unreadable: 0,
            collections: Vec::new(),
            forgotten: None,
            listed: GAMES_PER_PAGE,
            message: Message::EMPTY,
            alert: Message::EMPTY,
            deleted: Vec::new(),
            awaited: None,
        };
        library.refresh();
        library
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The error in hand, or else the warning that lasts as long as a game is unsaved.
    pub fn warning(&self) -> Message {
        if self.alert.is_empty() && self.store.is_behind() { msg::unsaved_in_list() } else { self.alert.clone() }
    }

    pub fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn is_deleted(&self, key: &str) -> bool {
        self.deleted.iter().any(|deleted| deleted.0 == key)
    }

    /// The game on the board if it is unfinished, or else the latest that is.
    pub fn to_continue(&self) -> Option<&Listing> {
        let mut unfinished = self.games.iter().filter(|game| is_unfinished(game));
        let open = unfinished.clone().find(|game| game.key == self.store.open_game_key());
        open.or_else(|| unfinished.find(|game| game.is_begun))
    }

    pub fn progress(&self, puzzle: &KeptPuzzle) -> Progress {
        let record = self.store.record_of(puzzle);
        record.map_or(Progress::Untouched, |record| Progress::of(record.is_solved(), record.history.is_begun()))
    }

    pub fn act(&mut self, action: LibraryAction, now_ms: u64) -> Option<LibraryEffect> {
        if !matches!(action, LibraryAction::Refresh) {
            (self.message, self.alert) = (Message::EMPTY, Message::EMPTY);
        }
        self.store.sync();
        let effect = self.carry_out(action, now_ms);
        self.refresh();
        effect
    }

    fn carry_out(&mut self, action: LibraryAction, now_ms: u64) -> Option<LibraryEffect> {
        match action {
            LibraryAction::Refresh => {}
            LibraryAction::Open(key) => match self.store.open_key(&key) {
                Some(_) => return Some(LibraryEffect::Play(String::new())),
                None => self.refuse(Key("game"), msg::game_gone()),
            },
            LibraryAction::OpenKept(puzzle) => match puzzle.new_game() {
                Some(game) => return Some(self.open(game, now_ms)),
                None => self.refuse(Key("game"), msg::game_gone()),
            },
            LibraryAction::OpenDaily(day, grade) => {
                let stored = self.dailies(day, grade).next().map(|game| game.key.clone());
                if let Some(key) = stored {
                    return self.carry_out(LibraryAction::Open(key), now_ms);
                }
                self.awaited = Some(day);
                return Some(LibraryEffect::Ask(Box::new(daily_request(day, grade))));
            }
            LibraryAction::Delete(key) => self.deleted.extend(self.store.remove(&key).map(|record| (key, record))),
            LibraryAction::Undelete(key) => {
                let at = self.deleted.iter().position(|deleted| deleted.0 == key)?;
                self.store.put_back(self.deleted.swap_remove(at).1);
            }
            LibraryAction::Forget(collection) => {
                self.store.forget_collection(&collection);
                (self.forgotten, self.message) = (Some(collection), msg::collection_forgotten());
            }
            LibraryAction::Keep(collection) => self.store.keep_collection(&collection),
            LibraryAction::ListMore => self.listed += GAMES_PER_PAGE,
            LibraryAction::Backup => return Some(LibraryEffect::Download(self.store.backup())),
            LibraryAction::Restore(read) => match read.and_then(|file| self.store.restore(text_of(&file.bytes))) {
                Ok(restored) => self.message = restored.message(),
                Err(cause) => self.refuse(Key("backup"), cause),
            },
        }
        None
    }

    /// Takes the day's puzzle. No reply means that the worker failed.
    pub fn take(&mut self, reply: Option<Reply>, now_ms: u64) -> Option<LibraryEffect> {
        let day = self.awaited.take()?;
        match reply {
            Some(Reply::Generated(Ok(made))) => return Some(self.open(daily_game(day, made), now_ms)),
            Some(Reply::Generated(Err(cause))) => self.alert = cause,
            _ => self.alert = msg::engine_failed(),
        }
        None
    }

    /// Where nothing can be stored, the address carries the puzzle.
    fn open(&mut self, mut game: Game, now_ms: u64) -> LibraryEffect {
        game.summary.played = now_ms;
        let link = self.store.open(game).0.summary.link;
        self.store.carry_waiting();
        LibraryEffect::Play(if self.store.is_behind() { link } else { String::new() })
    }

    fn refuse(&mut self, what: Key, cause: Message) {
        self.alert = msg::open_refused(what, cause);
    }

    fn refresh(&mut self) {
        // A deletion may have made room.
        self.store.sync();
        self.store.carry_waiting();
        let (games, unreadable) = self.store.games();
        self.deleted.retain(|(key, _)| games.iter().all(|game| game.key != *key));
        let before = std::mem::replace(&mut self.games, games);
        for (at, game) in before.into_iter().enumerate() {
            if self.is_deleted(&game.key) {
                self.games.insert(at.min(self.games.len()), game);
            }
        }
        self.unreadable = unreadable;
        self.collections = self.store.collections();
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::engine::service::answer;
    use crate::page::game::calendar::Now;
    use crate::page::game::testing::{Memory, cells, digit, small_game};

    fn library(memory: &Rc<Memory>) -> Library {
        Library::new(Store::new(memory.clone(), Rc::new(Memory::default())))
    }

    fn open_daily(library: &mut Library) -> Option<LibraryEffect> {
        match library.act(LibraryAction::OpenDaily(Day(9), Some(Grade::Easy)), 0) {
            Some(LibraryEffect::Ask(request)) => library.take(Some(answer(*request)), 0),
            effect => effect,
        }
    }

    fn with_a_begun_game(memory: &Rc<Memory>) -> Library {
        let mut game = small_game();
        game.place(cells([1]), digit(2));
        library(memory).open(game, 0);
        library(memory)
    }

    #[test]
    fn a_daily_puzzle_is_made_once_and_is_then_the_game_to_continue() {
        let memory = Rc::default();
        assert_eq!(open_daily(&mut with_a_begun_game(&memory)), Some(LibraryEffect::Play(String::new())));
        let mut library = library(&memory);
        assert_eq!(library.to_continue().unwrap().summary.daily, Some(Day(9)));
        assert_eq!(library.daily_progress(Day(9), Some(Grade::Easy)), Progress::Untouched);
        let again = library.act(LibraryAction::OpenDaily(Day(9), Some(Grade::Easy)), 0);
        assert_eq!((again, library.games.len()), (Some(LibraryEffect::Play(String::new())), 2));
    }

    #[test]
    fn a_daily_puzzle_that_came_by_a_link_is_recognised_and_no_other_is_stored() {
        let make = |request| match answer(request) {
            Reply::Generated(Ok(made)) => made,
            _ => panic!("no puzzle"),
        };
        let mut game = daily_game(Day(9), make(daily_request(Day(9), Some(Grade::Easy))));
        game.summary.daily = None;
        let memory = Rc::default();
        library(&memory).open(game, 0);
        for (day, daily) in [(Day(8), None), (Day(9), Some(Day(9)))] {
            let mut library = library(&memory);
            let mut requests = library.dailies_to_compare(Now { day, ..Now::default() });
            assert_eq!(requests.len(), 1);
            library.recognise(day, make(requests.remove(0)));
            assert_eq!(library.games.iter().map(|game| game.summary.daily).collect::<Vec<_>>(), [daily]);
        }
    }

    #[test]
    fn with_storage_full_the_address_carries_the_puzzle() {
        let memory: Rc<Memory> = Rc::default();
        memory.is_full.set(true);
        assert!(matches!(open_daily(&mut library(&memory)), Some(LibraryEffect::Play(link)) if link.len() == 83));
    }

    #[test]
    fn a_deleted_game_keeps_its_row_until_undo_brings_it_back() {
        let mut library = with_a_begun_game(&Rc::default());
        let key = library.games[0].key.clone();
        for action in [LibraryAction::Delete(key.clone()), LibraryAction::Delete(key.clone()), LibraryAction::Refresh] {
            library.act(action, 0);
            assert!(library.is_deleted(&key) && library.games.len() == 1 && library.store.game(&key).is_none());
        }
        library.act(LibraryAction::Undelete(key.clone()), 0);
        assert!(!library.is_deleted(&key) && library.store.game(&key).unwrap().history.is_begun());
    }

    #[test]
    fn a_file_that_is_no_backup_is_called_that() {
        let mut library = library(&Rc::default());
        library.act(LibraryAction::Restore(Ok(Arrival::pasted("Dear editor".into()))), 0);
        assert!(library.warning().text().contains("not a Ninefold backup"));
    }
}
