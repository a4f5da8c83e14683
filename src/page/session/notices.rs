//! What the page has to tell the player.

use crate::model::message::{Message, msg};

#[derive(Default)]
pub struct Notices {
    message: Message,
    alert: Message,
    needs_reload: bool,
    spoken: Message,
    is_spoken_again: bool,
    has_dismissed_unsaved: bool,
}

impl Notices {
    /// The outcome of the last thing that the player did.
    pub fn message(&self) -> &Message {
        &self.message
    }

    pub fn alert(&self) -> &Message {
        &self.alert
    }

    /// Whether the alert is about files that only a reload can bring.
    pub fn needs_reload(&self) -> bool {
        self.needs_reload
    }

    /// For screen readers alone. They speak only what has changed, so a repeat is made to differ.
    pub fn spoken(&self) -> String {
        self.spoken.text() + if self.is_spoken_again { "\u{a0}" } else { "" }
    }

    pub(super) fn has_dismissed_unsaved(&self) -> bool {
        self.has_dismissed_unsaved
    }

    #[inline(never)]
    pub(super) fn say(&mut self, message: Message) {
        self.message = message;
    }

    pub(super) fn clear_message(&mut self) {
        self.say(Message::EMPTY);
    }

    #[inline(never)]
    pub(super) fn warn(&mut self, alert: Message) {
        self.alert = alert;
    }

    pub(super) fn clear_alert(&mut self) {
        self.warn(Message::EMPTY);
        self.needs_reload = false;
    }

    /// An alert that takes the message's place.
    pub(super) fn refuse(&mut self, alert: Message) {
        self.clear_message();
        self.warn(alert);
    }

    pub(super) fn ask_for_reload(&mut self) {
        self.warn(msg::worker_missing());
        self.needs_reload = true;
    }

    pub(super) fn speak(&mut self, words: Message) {
        self.is_spoken_again = words == self.spoken && !self.is_spoken_again;
        self.spoken = words;
    }

    /// The same, but a repeat is silent.
    pub(super) fn speak_if_new(&mut self, words: Message) {
        self.is_spoken_again = false;
        self.spoken = words;
    }

    /// With no alert in hand, what the player dismisses is the warning that a game is unsaved.
    pub(super) fn dismiss(&mut self) {
        self.has_dismissed_unsaved |= self.alert.is_empty();
        self.clear_alert();
    }

    /// The next failure to save is news again.
    pub(super) fn note_saved(&mut self) {
        self.has_dismissed_unsaved = false;
    }
}
