//! The changes that can be asked of a draft, and the keys that ask for them.

use crate::model::grid::{Cell, Digit};
use crate::page::game::reading::Turn;
use crate::page::session::{Action, Edit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DraftEdit {
    /// Types a clue or a blank, and moves on.
    Type(Option<Digit>),
    /// Empties the selected cells, or the cell just typed if they are empty already.
    Erase,
    /// Steps back and empties that cell, unless a clue has been chosen, which it empties in place.
    Backspace,
    /// Gives or empties these cells.
    Set(Vec<(Cell, Option<Digit>)>),
    Size(usize),
    Diagonal(usize),
    MakeRegion,
    ResetRegions,
    /// With the sum as it was typed.
    MakeCage(String),
    RemoveCages,
    /// Adds the cell under the cursor to the path of the next rule, or takes it out.
    Pick,
    AddRule,
    RemoveRules,
    Clear,
    Undo,
    Redo,
}

impl DraftEdit {
    /// What a key of the play screen does here. `key` is its name, as the browser gives it.
    pub fn of_key(action: Action, key: &str) -> Option<Self> {
        Some(match action {
            Action::Edit(Edit::Enter(digit, _)) => Self::Type(Some(digit)),
            Action::Edit(Edit::Blank) | Action::Turn(Turn::Forward) => Self::Type(None),
            Action::SetMode(_) if key == " " => Self::Pick,
            Action::Proceed => Self::AddRule,
            Action::Edit(Edit::Erase) if key == "Backspace" => Self::Backspace,
            Action::Edit(Edit::Erase) => Self::Erase,
            Action::Edit(Edit::Undo) => Self::Undo,
            Action::Edit(Edit::Redo) => Self::Redo,
            _ => return None,
        })
    }

    /// Whether it begins another puzzle, rather than altering this one.
    pub fn starts_afresh(&self) -> bool {
        matches!(self, Self::Clear | Self::Size(_))
    }
}
