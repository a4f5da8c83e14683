//! Puzzles, positions and backups on their way out.

use super::{Effect, Job, Session, Share};
use crate::model::exchange::{Document, ExchangeRequest, Exported, Format};
use crate::model::link::{self, Credit, Linked, Remarks};
use crate::model::message::{Argument, msg};
use crate::model::protocol::Request;
use crate::page::IS_FULL;
use crate::page::game::Summary;
use crate::page::game::settings::Switch;
use crate::page::store::BACKUP_FILE;

impl Session {
    pub(super) fn share(&mut self, share: Share) {
        match share {
            Share::Puzzle => self.copy_own_link(&self.game().summary.link.clone(), Vec::new()),
            Share::Position => {
                self.copy_own_link(&link::write_position(&self.position_as_shown()), self.lost_strokes())
            }
            Share::As(format) => {
                let Linked { position, notes: [mut notes, centre], .. } = self.position_as_shown();
                for (corner, centre) in notes.iter_mut().zip(&centre) {
                    *corner |= *centre;
                }
                let Summary { title, comment, partial, .. } = self.game().summary.clone();
                let document = Document { position, notes, title, comment, partial };
                self.start_job(Job::Export(format), Request::Exchange(ExchangeRequest::Export(document, format)));
            }
            Share::Again => self.effects.push(self.exchange.copy_link()),
            Share::Result => {
                if let Some(ending) = &self.ending {
                    let remarks = Remarks {
                        comment: self.game().summary.comment.clone(),
                        partial: self.game().summary.partial.clone(),
                    };
                    let link = format!("#{}", remarks.added_to(link::for_sharing(&self.game().summary.link)));
                    self.effects.push(Effect::ShareResult(ending.result(self.game()).text(), link));
                }
            }
            Share::Backup => {
                self.save();
                let (name, text) = (BACKUP_FILE.into(), self.store.backup());
                self.effects.push(Effect::Download { name, media_type: "text/plain", text });
            }
        }
    }

    /// Automatic candidates go as notes, so that they show whatever the reader's settings.
    fn position_as_shown(&self) -> Linked {
        let mut linked = self.game().linked();
        if self.settings.is_on(Switch::Candidates) {
            let [corner, centre] = &mut linked.notes;
            for (at, candidates) in linked.position.candidates().into_iter().enumerate() {
                corner[at] = if centre[at].is_empty() { candidates } else { Default::default() };
            }
        }
        linked
    }

    pub(super) fn hand_over(&mut self, format: Format, Exported { text, left_out }: Exported) {
        let mut losses: Vec<Argument> = left_out.iter().map(Argument::from).collect();
        if !self.game().linked().shades.is_empty() {
            losses.push(msg::share_loses_colours().into());
        }
        losses.append(&mut self.lost_strokes());
        self.exchange.note_losses(losses);
        if format.is_link() {
            return self.copy(text.trim_end().into());
        }
        let name = format!("sudoku.{}", format.extension());
        self.notices.say(self.exchange.report(msg::share_downloaded(&name)));
        self.effects.push(Effect::Download { name, media_type: format.media_type(), text });
    }

    /// Only a save holds what the player has drawn.
    fn lost_strokes(&self) -> Vec<Argument> {
        Vec::from_iter((IS_FULL && self.game().strokes().next().is_some()).then(|| msg::share_loses_strokes().into()))
    }

    fn copy_own_link(&mut self, link: &str, losses: Vec<Argument>) {
        let summary = &self.game().summary;
        let credit = Credit { title: summary.title.clone(), author: String::new() };
        let remarks = Remarks { comment: summary.comment.clone(), partial: summary.partial.clone() };
        self.exchange.note_losses(losses);
        self.copy(format!("#{}", remarks.added_to(credit.added_to(link::for_sharing(link)))));
    }

    fn copy(&mut self, link: String) {
        self.notices.clear_alert();
        self.exchange.show_link(link);
        self.effects.push(self.exchange.copy_link());
    }

    /// Safari lets a page copy only in answer to a tap, and a worker's reply comes too late. Copy is that tap.
    pub(super) fn report_copy(&mut self, is_copied: bool) {
        let outcome = if is_copied { msg::share_copied() } else { msg::share_link_ready() };
        self.notices.say(self.exchange.report(outcome));
    }
}
