//! A stored game: the version, a colon, and its postcard encoding in base 64.
//!
//! Postcard goes by order and not by name. Any change to the types within makes a new version, and
//! `read` must then go on reading this one: tests/fixtures/save-1.txt holds it to that.

use crate::game::history::History;
use crate::game::{Game, Summary};
use crate::link::{self, base64};

const VERSION: &str = "1:";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub summary: Summary,
    /// A finished game keeps none once the player has left it.
    pub history: Option<History>,
}

impl Record {
    pub fn write(summary: &Summary, history: Option<&History>) -> String {
        let bytes = postcard::to_allocvec(&(summary, history)).expect("a game holds only plain data");
        String::from(VERSION) + &base64::encode(&bytes)
    }

    pub fn read(text: &str) -> Option<Self> {
        let (summary, history) = postcard::from_bytes(&base64::decode(text.strip_prefix(VERSION)?)?).ok()?;
        Some(Self { summary, history })
    }

    /// The game, unless the record contradicts itself. A finished one starts afresh, and keeps its finish.
    pub fn into_game(self) -> Option<Game> {
        let mut game = Game::new(link::read(&self.summary.link).ok()?.position.puzzle);
        game.summary = self.summary;
        match self.history {
            Some(history) => game.history = Some(history).filter(|history| history.fits(&game.puzzle))?,
            None => (game.summary.elapsed_ms, game.summary.hints, game.summary.assisted) = (0, 0, false),
        }
        Some(game)
    }
}
