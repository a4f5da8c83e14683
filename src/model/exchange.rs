//! Puzzles on their way in from, and out to, files and links.

use serde::{Deserialize, Serialize};

use crate::model::grid::{DigitSet, Position};
use crate::model::message::{Message, msg};

/// The largest file that the page imports. It checks a file's size before reading it.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// The most entries of a collection that one reply holds.
pub const ENTRIES_PER_REPLY: usize = 200;

/// A puzzle with whatever else its format keeps. Titles and comments are the user's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    pub position: Position,
    /// The player's notes for each cell, or empty if the format has none.
    pub notes: Vec<DigitSet>,
    pub title: String,
    /// The setter's rules text, or whatever remark came with the puzzle.
    pub comment: String,
    /// Set if the puzzle may have rules that Ninefold does not know, so that a verdict or a hint could be false.
    /// It names them, such as “its rules text, and the rule “thermometer””. It is text, since saves and
    /// exports keep it.
    pub partial: Option<String>,
}

impl From<Position> for Document {
    fn from(position: Position) -> Self {
        Self { position, notes: Vec::new(), title: String::new(), comment: String::new(), partial: None }
    }
}

/// One way to read a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// What sets it apart from the other readings, such as “Boxes of 3 rows by 2 columns”.
    /// A reading that is the only one has a label only if something was passed over, and the label says what.
    pub label: Message,
    pub document: Document,
    /// What a partial puzzle lacks is certainly a rule, and not only something that may state one.
    pub lacks_named_rule: bool,
}

impl Reading {
    pub fn new(label: Message, document: Document) -> Self {
        Self { label, document, lacks_named_rule: false }
    }
}

/// A stretch of the puzzles in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// How many the whole file holds, readable or not.
    pub total: usize,
    /// How many come before `entries`.
    pub skipped: usize,
    /// Each has one reading or, if the player must be asked, several with the likeliest first.
    /// An error is a sentence that names the cause and the place.
    pub entries: Vec<Result<Vec<Reading>, Message>>,
}

/// What a puzzle can be exported as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Format {
    Line,
    Grid,
    PencilMarks,
    Sdk,
    SimpleSudoku,
    OpenSudoku,
    Csv,
    Json,
    Svg,
    SudokuPad,
    SudokuWiki,
    FPuzzles,
}

const TEXT: &str = "text/plain";
/// A phone adds its own extension for any type that it knows, and the other app would then not open the file.
const OWN_KIND: &str = "application/octet-stream";

/// Each format's id, file extension and media type.
const FORMATS: [[&str; 3]; Format::ALL.len()] = [
    ["line", "txt", TEXT],
    ["grid", "txt", TEXT],
    ["pencil-marks", "txt", TEXT],
    ["sdk", "sdk", OWN_KIND],
    ["ss", "ss", OWN_KIND],
    ["opensudoku", "opensudoku", OWN_KIND],
    ["csv", "csv", "text/csv"],
    ["json", "json", "application/json"],
    ["svg", "svg", "image/svg+xml"],
    ["sudokupad", "txt", TEXT],
    ["sudokuwiki", "txt", TEXT],
    ["f-puzzles", "txt", TEXT],
];

impl Format {
    pub const ALL: [Self; 12] = [
        Self::Line,
        Self::Grid,
        Self::PencilMarks,
        Self::Sdk,
        Self::SimpleSudoku,
        Self::OpenSudoku,
        Self::Csv,
        Self::Json,
        Self::Svg,
        Self::SudokuPad,
        Self::SudokuWiki,
        Self::FPuzzles,
    ];

    /// What `convert --to` calls it.
    pub fn id(self) -> &'static str {
        FORMATS[self as usize][0]
    }

    pub fn name(self) -> Message {
        match self {
            Self::Line => msg::format_line(),
            Self::Grid => msg::format_grid(),
            Self::PencilMarks => msg::format_pencil_marks(),
            Self::Sdk => msg::format_sdk(),
            Self::SimpleSudoku => msg::format_ss(),
            Self::OpenSudoku => msg::format_opensudoku(),
            Self::Csv => msg::format_csv(),
            Self::Json => msg::format_json(),
            Self::Svg => msg::format_svg(),
            Self::SudokuPad => msg::format_sudokupad(),
            Self::SudokuWiki => msg::format_sudokuwiki(),
            Self::FPuzzles => msg::format_fpuzzles(),
        }
    }

    pub fn extension(self) -> &'static str {
        FORMATS[self as usize][1]
    }

    pub fn media_type(self) -> &'static str {
        FORMATS[self as usize][2]
    }

    /// Whether the text is an address to open, rather than a file to save.
    pub fn is_link(self) -> bool {
        matches!(self, Self::SudokuPad | Self::SudokuWiki | Self::FPuzzles)
    }
}

impl From<Format> for u8 {
    fn from(format: Format) -> u8 {
        format as u8
    }
}

impl TryFrom<u8> for Format {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(index)).copied().ok_or("out of range")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExchangeRequest {
    /// To see more of a collection, ask again with a greater `skip`.
    Import {
        bytes: Vec<u8>,
        /// The player's own symbols in order, such as nine letters. Empty to tell them from the content.
        symbols: String,
        skip: usize,
    },
    Export(Document, Format),
}

/// A document in some format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exported {
    pub text: String,
    /// What the document held and the format dropped, such as “your notes”.
    pub left_out: Vec<Message>,
}

/// An error is a sentence that names the cause and, for an import, the place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExchangeReply {
    /// An error if the file holds no puzzle that can be read.
    Imported(Result<Collection, Message>),
    /// An error if the format cannot carry the puzzle's size or rules.
    Exported(Result<Exported, Message>),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_media_type_never_calls_for_another_extension() {
        for format in Format::ALL.into_iter().filter(|format| format.media_type() != OWN_KIND) {
            assert!(format.media_type().replace("plain", "txt").contains(format.extension()), "{format:?}");
        }
    }
}
