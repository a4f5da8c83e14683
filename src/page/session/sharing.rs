//! Puzzles, positions and backups on their way out.

use super::asking::Job;
use super::{Effect, Session, Share};
use crate::model::exchange::{Document, ExchangeRequest, Exported, Format};
use crate::model::link::{self, Linked};
use crate::model::protocol::Request;
use crate::page::game::settings::Switch;

impl Session {
    pub(super) fn share(&mut self, share: Share) {
        match share {
            Share::Puzzle => self.copy_own_link(&self.game.summary.link.clone()),
            Share::Position => self.copy_own_link(&link::write_position(&self.position_as_shown())),
            Share::As(format) => {
                let Linked { position, notes: [corner, centre], .. } = self.position_as_shown();
                let notes = corner.into_iter().zip(centre).map(|(corner, centre)| corner | centre).collect();
                let summary = self.game.summary.clone();
                let (title, comment, partial) = (summary.title, summary.comment, summary.partial);
                let document = Document { position, notes, title, comment, partial };
                self.start_job(Job::Export(format), Request::Exchange(ExchangeRequest::Export(document, format)));
            }
            Share::Again => self.effects.push(Effect::CopyLink(self.shared.clone())),
            Share::Backup => {
                self.catch_up();
                self.save();
                let (name, text) = ("ninefold-backup.txt".into(), self.store.backup());
                self.effects.push(Effect::Download { name, media_type: "text/plain", text });
            }
        }
    }

    /// Automatic candidates go as notes, so that they show whatever the reader's settings.
    fn position_as_shown(&self) -> Linked {
        let mut linked = self.game.linked();
        if self.settings.is_on(Switch::Candidates) {
            let [corner, centre] = &mut linked.notes;
            for (at, candidates) in linked.position.candidates().into_iter().enumerate() {
                corner[at] = if centre[at].is_empty() { candidates } else { Default::default() };
            }
        }
        linked
    }

    pub(super) fn hand_over(&mut self, format: Format, Exported { text, left_out }: Exported) {
        let mut left_out: Vec<String> = left_out.iter().map(|loss| loss.text()).collect();
        if !self.game.linked().shades.is_empty() {
            left_out.push("your colours".into());
        }
        self.note_losses(&left_out);
        if format.is_link() {
            return self.copy(text.trim_end().into());
        }
        let name = format!("sudoku.{}", format.extension());
        self.message = format!("Downloaded as {name}.{}", self.left_out);
        self.effects.push(Effect::Download { name, media_type: format.media_type(), text });
    }

    fn copy_own_link(&mut self, link: &str) {
        let summary = &self.game.summary;
        let losses = [
            (!summary.title.is_empty(), "the title"),
            (!summary.comment.is_empty(), "the setter’s text"),
            (summary.partial.is_some(), "the rules that Ninefold does not know"),
        ];
        self.note_losses(&losses.iter().filter(|loss| loss.0).map(|loss| loss.1.into()).collect::<Vec<_>>());
        self.copy(format!("#{}", link::for_sharing(link)));
    }

    fn note_losses(&mut self, losses: &[String]) {
        self.left_out = match losses {
            [] => String::new(),
            [only] => format!(" It leaves out {only}."),
            [most @ .., last] => format!(" It leaves out {} and {last}.", most.join(", ")),
        };
    }

    fn copy(&mut self, link: String) {
        self.alert.clear();
        self.shared = link;
        self.share(Share::Again);
    }

    /// Safari lets a page copy only in answer to a tap, and a worker's reply comes too late. Copy is that tap.
    pub(super) fn report_copy(&mut self, is_copied: bool) {
        let outcome = if is_copied { "The link is copied." } else { "The link is ready: press Copy, or select it." };
        self.message = String::from(outcome) + &self.left_out;
    }
}
