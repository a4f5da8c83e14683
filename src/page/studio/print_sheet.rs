//! What is on a printed sheet, as the part of an address after `print/`: `solutions/easy:p=…/easy:p=…`.

use crate::model::grid::Puzzle;
use crate::model::link;
use crate::model::message::{Message, msg};
use crate::model::step::Grade;

/// How many puzzles a page can be asked to hold.
pub const COUNTS: [usize; 3] = [1, 4, MOST];
pub const MOST: usize = 6;
const SOLUTIONS: &str = "solutions";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PrintSheet {
    /// A puzzle has its grade if it was made for the sheet. With none, new ones are wanted.
    pub puzzles: Vec<(Puzzle, Option<Grade>)>,
    pub has_solutions: bool,
}

impl PrintSheet {
    /// An error is a clause that names the cause.
    pub fn read(address: &str) -> Result<Self, Message> {
        let mut sheet = Self::default();
        for part in address.split_terminator('/') {
            if part == SOLUTIONS {
                sheet.has_solutions = true;
                continue;
            }
            if sheet.puzzles.len() == MOST {
                return Err(msg::print_too_many(MOST));
            }
            let graded = part.split_once(':').and_then(|(id, link)| Some((Some(Grade::from_id(id)?), link)));
            let (grade, link) = graded.unwrap_or((None, part));
            sheet.puzzles.push((link::read(link)?.position.puzzle, grade));
        }
        Ok(sheet)
    }

    /// The whole address, from `print`.
    pub fn address(&self) -> String {
        let mut parts = vec![String::from("print")];
        if self.has_solutions {
            parts.push(SOLUTIONS.into());
        }
        for (puzzle, grade) in &self.puzzles {
            let link = link::write(puzzle);
            parts.push(grade.map_or_else(|| link.clone(), |grade| format!("{}:{link}", grade.id())));
        }
        parts.join("/")
    }

    /// Whether it is the player's own puzzle, as opposed to new ones.
    pub fn is_own(&self) -> bool {
        self.puzzles.iter().any(|(_, grade)| grade.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_comes_back() {
        for rest in ["p=1.3..4..2..3.3.1", "solutions/easy:p=1.3..4..2..3.3.1/hard:p=1...............&k=7-ABAC"] {
            assert_eq!(PrintSheet::read(rest).unwrap().address(), format!("print/{rest}"));
        }
    }

    #[test]
    fn a_damaged_address_is_refused() {
        assert!(PrintSheet::read("easy:p=1.3").unwrap_err().text().contains("3 cells"));
        assert!(PrintSheet::read(&"p=1.3..4..2..3.3.1/".repeat(7)).unwrap_err().text().contains("more than 6"));
    }
}
