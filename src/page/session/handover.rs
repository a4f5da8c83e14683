//! What the lean program leaves to the full one, and how the full one takes it up.

use serde::{Deserialize, Serialize};

use super::{Arrival, Effect, Job, Open, Session, Sheet};
use crate::page::IS_FULL;
use crate::page::game::Mode;

/// What the player asked for, and only the full program can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    /// The puzzle in the address, or else the open game.
    Resume,
    Bytes(Arrival, String),
    Backup(Arrival),
    ShowOpen,
    ShowNewGame,
    Fresh,
    Next,
    Draw,
}

/// All else that the full program needs is in storage or in the address.
#[derive(Debug, Serialize, Deserialize)]
pub struct Handover {
    /// The writes that wait for room. Where storage is blocked, nothing else holds them.
    pub(super) waiting: String,
    pub(super) errand: Errand,
}

impl Session {
    /// Sends for the full program. Play goes on until it has come, and Stop calls the errand off.
    pub(super) fn delegate(&mut self, errand: Errand) {
        self.jobs.await_program();
        self.errand = Some(errand);
        self.notices.clear_alert();
        self.effects.push(Effect::LoadFullProgram);
    }

    /// Only the full program has the pictures of the variants.
    pub(super) fn delegate_variants(&mut self) {
        if !IS_FULL && self.sheet == Some(Sheet::NewGame) && self.settings.variants.has_listed() {
            self.delegate(Errand::ShowNewGame);
        }
    }

    /// Saves the game, and gives what the full program starts from, if that is still wanted.
    pub fn take_handover(&mut self) -> Option<Handover> {
        let errand = self.errand.take().filter(|_| self.jobs.awaited() == Some(Job::Load))?;
        self.save();
        self.store.carry_waiting();
        Some(Handover { waiting: self.store.waiting_as_text(), errand })
    }

    pub(super) fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Resume => {}
            Errand::Bytes(arrival, symbols) => self.open(Open::Bytes(arrival, symbols)),
            Errand::Backup(arrival) => {
                self.show(Some(Sheet::Backups));
                self.open(Open::Backup(arrival));
            }
            Errand::ShowOpen => self.show(Some(Sheet::Open)),
            Errand::ShowNewGame => self.show(Some(Sheet::NewGame)),
            Errand::Fresh => {
                self.show(Some(Sheet::NewGame));
                self.open(Open::Fresh);
            }
            Errand::Next => self.open(Open::Next),
            Errand::Draw => self.set_mode(Mode::Draw),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::page::game::testing::Memory;
    use crate::page::session::Action;
    use crate::page::session::testing::{TINY, Tab};

    #[test]
    fn moves_that_no_storage_holds_outlast_the_handover() {
        let storages = [(); 2].map(|()| Rc::new(Memory { is_full: true.into(), ..Memory::default() }));
        let mut lean = Tab::with(storages.clone(), TINY, None);
        lean.session.delegate(Errand::Draw);
        lean.enter(1, 2);
        let full = Tab::with(storages, "", lean.session.take_handover());
        assert_eq!((full.line(), full.session.controls().mode()), (lean.line(), Mode::Draw));
        assert!(full.line().starts_with("123") && full.session.is_unsaved());
    }

    #[test]
    fn stop_calls_the_errand_off() {
        let mut tab = Tab::new(TINY);
        tab.session.delegate(Errand::ShowOpen);
        assert!(tab.session.is_busy());
        tab.act(Action::Stop);
        assert!(tab.session.take_handover().is_none());
    }
}
