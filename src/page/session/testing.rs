//! A tab for tests to play in.

use super::*;
use crate::model::grid::Cell;
use crate::page::game::Select;
use crate::page::game::calendar::Day;
use crate::page::game::testing::{Memory, digit};

/// Its solution is 1234 3412 2143 4321.
pub const TINY: &str = "p=1.3..4..2..3.3.1";

pub struct Tab {
    pub session: Session,
    pub ms: u64,
    /// All that it has asked of the browser, but for work.
    pub effects: Vec<Effect>,
    storages: [Rc<Memory>; 2],
}

impl Tab {
    pub fn on(memory: &Rc<Memory>, address: &str) -> Self {
        Self::with([memory.clone(), Rc::default()], address, None)
    }

    pub fn with(storages: [Rc<Memory>; 2], address: &str, handover: Option<Handover>) -> Self {
        let [storage, tab_storage] = storages.clone();
        let browser = Browser { storage, tab_storage, eviction: Eviction::AfterAWeek, is_embedded: false, handover };
        let session = Session::start(browser, address, 1, Now::default());
        let mut tab = Self { session, ms: 0, effects: Vec::new(), storages };
        tab.serve();
        tab
    }

    pub fn reload(&mut self) {
        *self = Self::with(self.storages.clone(), "", None);
    }

    pub fn open(&mut self, address: &str) -> &Session {
        self.act(Action::Open(Open::Address(address.into())))
    }

    pub fn backup(&mut self) -> String {
        self.act(Action::Share(Share::Backup));
        let Some(Effect::Download { text, .. }) = self.effects.pop() else { panic!("nothing was downloaded") };
        text
    }

    pub fn restore(&mut self, backup: &str) -> &Session {
        self.act(Action::Open(Open::Backup(Arrival::pasted(backup.into()))))
    }

    pub fn new(address: &str) -> Self {
        Self::on(&Rc::default(), address)
    }

    /// Answers every request with the real engine.
    pub fn serve(&mut self) {
        let mut work = Vec::new();
        for effect in self.session.take_effects() {
            match effect {
                Effect::Work(lane, request) => work.push((lane, request)),
                Effect::Cancel(cancelled) => work.retain(|(lane, _)| *lane != cancelled),
                effect => self.effects.push(effect),
            }
        }
        for (lane, request) in work {
            self.receive(lane, Delivery::Reply(Box::new(crate::engine::service::answer(*request))));
        }
    }

    fn now(&self) -> Now {
        Now { ms: self.ms, day: Day(5), ..Now::default() }
    }

    pub fn receive(&mut self, lane: Lane, delivery: Delivery) -> &Session {
        self.session.receive(lane, delivery, self.now());
        self.serve();
        &self.session
    }

    pub fn send(&mut self, action: Action) {
        self.session.act(action, self.now());
    }

    pub fn act(&mut self, action: Action) -> &Session {
        self.send(action);
        self.serve();
        &self.session
    }

    pub fn enter(&mut self, cell: usize, value: usize) {
        self.act(Action::Select(Select::Tap(Cell::new(cell))));
        self.act(Action::Press(digit(value)));
    }

    pub fn take_hint(&mut self) {
        for _ in 0..3 {
            _ = self.act(Action::Ask(Ask::Hint));
        }
        self.act(Action::Edit(Edit::Apply));
    }

    pub fn win(&mut self) {
        while !self.session.playing().is_solved() {
            self.take_hint();
        }
    }

    pub fn line(&self) -> String {
        self.session.game().values().line(self.session.game().puzzle.symbols())
    }
}
