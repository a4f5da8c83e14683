//! One visit to the play screen. It changes only by `Session::act` and `Session::receive`.
//!
//! Each piece owns its state, and `Session` routes actions between them: the modules named for a kind of action, such
//! as `asking` and `editing`, hold those routes.

mod action;
#[cfg(test)]
mod aid_tests;
mod asking;
mod controls;
mod drawing;
mod editing;
mod ending;
#[cfg(test)]
mod ending_tests;
mod exchange;
mod handover;
mod jobs;
pub mod keys;
mod notices;
mod opening;
mod playing;
mod replies;
mod reports;
mod sharing;
#[cfg(test)]
mod storage_tests;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

pub use action::*;
use controls::Controls;
pub use ending::{Ending, Next};
use exchange::Exchange;
use handover::Errand;
pub use handover::Handover;
use jobs::{Job, Jobs};
use notices::Notices;
use playing::Playing;

use super::IS_FULL;
use super::game::calendar::Now;
use super::game::consultation::Consultation;
use super::game::reading::Turn;
use super::game::settings::{Change, Settings, Switch};
use super::game::{Game, Mode, clues, speech};
use super::store::{Storage, Store};
use crate::model::advice::Plan;
use crate::model::message::{Message, msg};
use crate::model::protocol::Request;

/// What the session needs to know of the browser.
pub struct Browser {
    pub storage: Rc<dyn Storage>,
    /// Storage that lasts as long as the tab.
    pub tab_storage: Rc<dyn Storage>,
    pub eviction: Eviction,
    /// The page is a board in a frame, with no menu.
    pub is_embedded: bool,
    /// What the lean program left, if this one takes its place.
    pub handover: Option<Handover>,
}

/// How the browser may part a player from their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eviction {
    /// Only when the device is short of room.
    Rare,
    /// Safari clears a site's storage after seven days of use without a visit.
    AfterAWeek,
    /// An app installed from Safari starts with empty storage of its own.
    OnInstalling,
}

impl Eviction {
    pub fn advice(self) -> Message {
        match self {
            Self::Rare => msg::games_kept_here(),
            Self::AfterAWeek => msg::games_kept_for_a_week(),
            Self::OnInstalling => msg::games_kept_apart(),
        }
    }
}

pub struct Session {
    playing: Playing,
    controls: Controls,
    consultation: Option<Consultation>,
    /// The plan of the last hint. The engine keeps to it only if the board has.
    last_plan: Option<Plan>,
    jobs: Jobs,
    notices: Notices,
    ending: Option<Ending>,
    exchange: Exchange,
    settings: Settings,
    store: Store,
    sheet: Option<Sheet>,
    eviction: Eviction,
    is_embedded: bool,
    is_finale: bool,
    now: Now,
    errand: Option<Errand>,
    effects: Vec<Effect>,
}

impl Session {
    /// Opens the puzzle in the address, or else the last one open, or else the starter.
    pub fn start(browser: Browser, address: &str, seed: u64, now: Now) -> Self {
        let mut store = Store::new(browser.storage, browser.tab_storage);
        let handover = browser.handover.filter(|_| IS_FULL);
        store.resume_waiting(handover.as_ref().map(|it| &*it.waiting));
        let mut session = Self {
            playing: Playing::resume(&mut store),
            controls: Controls::default(),
            consultation: None,
            last_plan: None,
            jobs: Jobs::new(seed),
            notices: Notices::default(),
            ending: None,
            exchange: Exchange::default(),
            settings: store.settings(),
            store,
            sheet: None,
            eviction: browser.eviction,
            is_embedded: browser.is_embedded,
            is_finale: false,
            now,
            errand: None,
            effects: Vec::new(),
        };
        if !IS_FULL && session.store.is_open_game_beyond_reach() {
            session.delegate(Errand::Resume);
        } else if !session.open_address(address) {
            session.begin();
        }
        if let Some(handover) = handover {
            session.run_errand(handover.errand);
        }
        session.settle_storage();
        session
    }

    pub fn act(&mut self, action: Action, now: Now) {
        self.pass_time(now);
        self.store.sync();
        let is_paused = self.playing.is_paused();
        if IS_FULL
            && matches!(
                action,
                Action::Select(_) | Action::Edit(_) | Action::Press(_) | Action::Open(_) | Action::Escape
            )
        {
            self.controls.set_clue(None);
        }
        match action {
            Action::Proceed | Action::Escape if is_paused => self.playing.unpause(),
            Action::Edit(_)
            | Action::Select(_)
            | Action::Sweep(_)
            | Action::Press(_)
            | Action::Ask(_)
            | Action::Turn(_)
                if is_paused && self.sheet.is_none() => {}
            Action::Press(digit) | Action::Edit(Edit::Enter(digit, Mode::Draw)) if self.is_drawing() => {
                self.press_with_pen(digit)
            }
            Action::Sweep(sweep) if self.is_drawing() => self.sweep_pen(sweep),
            Action::Sweep(sweep) if IS_FULL && sweep.is_tap() => {
                self.controls.set_clue(clues::clue_at(self.game().puzzle.geometry(), sweep.to.point));
                if self.controls.clue().is_some() {
                    self.notices.clear_message();
                    self.notices.speak(self.clue_meanings());
                }
            }
            Action::SetPen(pen) if IS_FULL => self.take_pen(pen),
            Action::NextPen if IS_FULL => self.take_pen(self.controls.pen().next()),
            Action::Sweep(_) | Action::SetPen(_) | Action::NextPen => {}
            Action::Edit(Edit::Enter(digit, _)) if self.controls.selection().is_empty() => self.light_digit(digit),
            Action::Edit(edit) => self.edit(edit),
            Action::Select(select) => self.select(select),
            Action::Press(digit) if self.settings.is_on(Switch::DigitFirst) => self.controls.toggle_held(digit),
            Action::Press(digit) if self.takes_no_digit() => self.light_digit(digit),
            Action::Press(digit) => self.edit(Edit::Enter(digit, self.controls.mode())),
            Action::Light(digit) => self.light_digit(digit),
            Action::LightPairs => self.controls.toggle_pairs(),
            Action::CrossOff(cage, digits) => _ = self.play(&mut |game| game.toggle_crossed_off(cage, digits)),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetColour(colour) => self.controls.set_colour(colour),
            Action::Ask(ask) => self.ask(ask),
            Action::Turn(turn) => {
                if let Some(consultation) = &mut self.consultation {
                    consultation.turn(turn);
                }
            }
            Action::Open(open) => self.open(open),
            Action::Share(share) => self.share(share),
            // A frame holds a board alone.
            Action::Visit(_) if self.is_embedded => {}
            Action::Visit(screen) => {
                self.show(None);
                self.save();
                self.effects.push(Effect::Visit(screen));
            }
            Action::Change(change) => self.change(change),
            Action::Show(sheet) => self.show(sheet),
            Action::ReadOut(kind) => self.notices.speak(speech::house(&self.picture(), kind)),
            Action::Proceed => match &mut self.consultation {
                Some(open) if open.can_apply() => self.edit(Edit::Apply),
                Some(open) if open.is_staged() => open.turn(Turn::More),
                _ => {}
            },
            Action::Escape if self.is_busy() => self.stop(),
            Action::Escape if self.consultation.is_none() => self.controls.clear(),
            Action::Escape | Action::CloseHint => self.consultation = None,
            Action::DismissAlert => self.notices.dismiss(),
            Action::TogglePause => self.playing.toggle_pause(),
            Action::Zoom => self.controls.cycle_zoom(),
            Action::Stop => self.stop(),
            Action::Reload => self.effects.push(Effect::Reload),
            Action::Copied(is_copied) => self.report_copy(is_copied),
            Action::ResultCopied(is_copied) => self.notices.say(msg::result_copied(is_copied)),
            Action::Tick => {}
            Action::Visible(is_visible) => {
                self.catch_up();
                self.playing.set_visible(is_visible, &mut self.store);
            }
            Action::StorageChanged => self.take_on_storage(),
        }
        self.settle_storage();
    }

    pub fn receive(&mut self, lane: Lane, delivery: Delivery, now: Now) {
        self.pass_time(now);
        self.store.sync();
        match (lane, delivery) {
            (_, Delivery::Progress(text)) => self.jobs.progress = Some(text),
            (Lane::Background, Delivery::Reply(reply)) => self.take_background_reply(*reply),
            (Lane::Background, _) => self.jobs.forget_background(),
            (_, Delivery::Reply(reply)) => self.take_reply(Some(*reply)),
            (_, Delivery::Failed) => self.take_reply(None),
            (_, Delivery::Missing) => {
                if self.jobs.finish().is_some() {
                    self.notices.ask_for_reload();
                }
            }
        }
        self.settle_storage();
    }

    /// What the browser should do now.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.jobs.move_effects_to(&mut self.effects);
        std::mem::take(&mut self.effects)
    }

    fn pass_time(&mut self, now: Now) {
        if self.is_timing() {
            self.playing.add_time(now.ms.saturating_sub(self.now.ms));
        }
        self.now = now;
    }

    fn start_job(&mut self, job: Job, request: Request) {
        self.jobs.start(job, request);
        self.notices.clear_message();
        self.notices.clear_alert();
    }

    fn stop(&mut self) {
        if self.jobs.stop() {
            self.notices.say(msg::job_stopped());
        }
    }

    /// Shows whatever another tab or a backup has stored.
    fn take_on_storage(&mut self) {
        self.catch_up();
        self.settings = self.store.settings();
    }

    fn set_mode(&mut self, mode: Mode) {
        if !IS_FULL && mode == Mode::Draw {
            return self.delegate(Errand::Draw);
        }
        self.controls.set_mode(mode);
        self.notices.speak_if_new(msg::spoken_mode(mode.name()));
        if self.is_drawing() {
            self.take_pen(self.controls.pen());
        }
    }

    fn change(&mut self, change: Change) {
        if change == Change::Flip(Switch::Candidates) && !self.strikes() && !self.playing.is_first_visit() {
            self.play(&mut Game::strike_what_notes_lost);
        }
        self.settings.change(change);
        self.store.save_settings(&self.settings);
        if !self.settings.is_on(Switch::DigitFirst) {
            self.controls.drop_held();
        }
        self.jobs.prepare(&self.playing, &self.settings);
        self.delegate_variants();
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        // The dialog reports its closing even when something else has closed it, whose message must stay.
        if self.sheet == sheet {
            return;
        }
        if !IS_FULL && sheet == Some(Sheet::Open) {
            return self.delegate(Errand::ShowOpen);
        }
        self.sheet = sheet;
        self.exchange.hide_link();
        self.notices.clear_alert();
        if !self.playing.is_solved() || sheet.is_some() {
            self.notices.clear_message();
        }
        if sheet == Some(Sheet::Backups) {
            self.save();
        }
        let can_be_rated = self.playing.difficulty().is_none() && self.game().summary.partial.is_none();
        match sheet {
            Some(Sheet::Backups) if self.should_tell_of_eviction() => {
                self.change(Change::Flip(Switch::KnowsOfEviction))
            }
            Some(Sheet::Difficulty) if can_be_rated => self.start_job(Job::Rate, Request::Rate(self.game().position())),
            Some(Sheet::NewGame) => self.jobs.prepare(&self.playing, &self.settings),
            _ => {}
        }
        self.delegate_variants();
    }

    fn settle_storage(&mut self) {
        if self.store.take_fork() {
            self.notices.say(msg::game_forked());
        }
        if !self.store.is_behind() {
            self.notices.note_saved();
        }
        self.store.carry_waiting();
    }
}
