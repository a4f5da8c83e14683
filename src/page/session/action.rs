//! All that can happen to a session, and all that it can ask of the browser.

use serde::{Deserialize, Serialize};

use crate::model::exchange::Format;
use crate::model::grid::{Digit, DigitSet, HouseKind};
use crate::model::message::Message;
use crate::model::protocol::{Reply, Request};
use crate::model::step::Tier;
use crate::page::game::reading::Turn;
use crate::page::game::settings::Change;
use crate::page::game::sketch::Pen;
use crate::page::game::{Colour, Mode, Select, Sweep};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Edit(Edit),
    Select(Select),
    /// A key of the digit pad.
    Press(Digit),
    /// Lights a digit with its candidates, or puts that light out.
    Light(Digit),
    LightPairs,
    /// A combination, of the cage with this index.
    CrossOff(usize, DigitSet),
    SetMode(Mode),
    SetColour(Colour),
    SetPen(Pen),
    NextPen,
    /// A pointer has gone down on the board and come up again.
    Sweep(Sweep),
    Ask(Ask),
    Turn(Turn),
    Open(Open),
    Share(Share),
    /// Leaves for a screen of the second page.
    Visit(&'static str),
    Change(Change),
    Show(Option<Sheet>),
    ReadOut(HouseKind),
    /// The Enter key, which tells more of a hint and then applies it.
    Proceed,
    Escape,
    CloseHint,
    DismissAlert,
    TogglePause,
    Zoom,
    Stop,
    Reload,
    Copied(bool),
    /// The same, for a result where the system has no share sheet.
    ResultCopied(bool),
    Tick,
    Visible(bool),
    /// Another tab has stored something.
    StorageChanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Enter(Digit, Mode),
    Erase,
    /// The 0 key, which erases in a game and leaves a cell empty in the editor.
    Blank,
    Undo,
    Redo,
    FillNotes,
    ClearStrokes,
    Restart,
    Apply,
    SetCheckpoint,
    ReturnToCheckpoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Hint,
    AboutCell,
    Why(Option<Digit>),
    AllSteps,
    WalkThrough,
    LogicOnly(Tier),
    Solve,
    Check,
    Rewind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Open {
    /// What follows `#` in the page's address.
    Address(String),
    /// A paste or a file, with the symbols that the player says it uses.
    Bytes(Arrival, String),
    /// A file that the player says is a backup.
    Backup(Arrival),
    /// A file that was too large, or could not be read.
    Unreadable(Message),
    /// The stretch of the open collection that starts here.
    Stretch(usize),
    /// An entry of that stretch, and one of its readings.
    Entry(usize, usize),
    Fresh,
    /// What follows a finished game.
    Next,
}

/// What was pasted, dropped or chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    /// A paste has none.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Arrival {
    pub fn pasted(text: String) -> Self {
        Self { name: String::new(), bytes: text.into_bytes() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Puzzle,
    Position,
    As(Format),
    /// The link that is on show, once more.
    Again,
    /// The time of a finished game, with a link to its puzzle.
    Result,
    Backup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    NewGame,
    Open,
    Collection,
    Backups,
    Settings,
    Share,
    Solve,
    Difficulty,
}

/// What comes back from a worker. It is no `Action`, since buttons clone those and the code to clone a reply is large.
pub enum Delivery {
    Reply(Box<Reply>),
    /// What it is trying, while the reply is still to come.
    Progress(String),
    Failed,
    /// The worker's files could not be loaded.
    Missing,
}

/// Which worker does a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The player waits for it, and Stop ends it.
    Foreground,
    /// The same, for importing and exporting.
    Files,
    /// It prepares what they may want next.
    Background,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Work(Lane, Box<Request>),
    Cancel(Lane),
    /// Replaces what follows `#` in the page's address.
    SetAddress(String),
    /// One that starts with `#` follows the page's own address.
    CopyLink(String),
    /// Words, and a link to this page, for the system's share sheet.
    ShareResult(String, String),
    Visit(&'static str),
    Download {
        name: String,
        media_type: &'static str,
        text: String,
    },
    AskToKeepStorage,
    /// Vibrates for so many milliseconds.
    Buzz(u32),
    LoadFullProgram,
    Reload,
}
