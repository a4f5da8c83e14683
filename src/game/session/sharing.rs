//! Puzzles, positions and backups on their way out.

use super::asking::Job;
use super::{Effect, Session, Share};
use crate::link;
use crate::protocol::{Document, ExchangeRequest, Format, Request};

impl Session {
    pub(super) fn share(&mut self, share: Share) {
        match share {
            Share::Puzzle => self.copy(format!("#{}", link::for_sharing(&self.game.summary.link))),
            Share::Position => self.copy(format!("#{}", link::for_sharing(&link::write_position(&self.game.linked())))),
            Share::As(format) => {
                let notes = self.game.squares().iter().map(|square| square.corner | square.centre).collect();
                let document =
                    Document { notes, title: self.game.summary.title.clone(), ..self.game.position().into() };
                self.start_job(Job::Export(format), Request::Exchange(ExchangeRequest::Export(document, format)));
            }
            Share::Backup => {
                let (name, text) = ("ninefold-backup.txt".into(), self.store.backup());
                self.effects.push(Effect::Download { name, media_type: "text/plain", text });
            }
        }
    }

    pub(super) fn hand_over(&mut self, format: Format, text: String) {
        if format.is_link() {
            return self.copy(text.trim_end().into());
        }
        let name = format!("sudoku.{}", format.extension());
        self.message = format!("Downloaded as {name}.");
        self.effects.push(Effect::Download { name, media_type: format.media_type(), text });
    }

    fn copy(&mut self, link: String) {
        self.shared = link.clone();
        self.effects.push(Effect::CopyLink(link));
    }
}
