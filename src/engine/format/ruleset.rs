//! The rules text. SudokuPad shows it, and says that rules are missing if there is none.
//!
//! Its sentences are part of the format, and so not in the catalogue: `read` must know a link that was made in any
//! language.

use crate::model::exchange::Document;
use crate::model::grid::Puzzle;
use crate::model::message::language::in_english;

const PARTIAL_OPENING: &str = "This copy was made by a program that does not know ";
const PARAGRAPH_BREAK: &str = "\n\n";

/// The rules that Ninefold knows, then what it does not, then the setter's own text.
pub fn write(document: &Document) -> String {
    let mut paragraphs = vec![describe(&document.position.puzzle)];
    paragraphs.extend(meanings(&document.position.puzzle));
    paragraphs.extend(document.partial.iter().map(|clause| format!("{PARTIAL_OPENING}{}.", clause.replace('\n', " "))));
    paragraphs.extend(Some(document.comment.clone()).filter(|comment| !comment.is_empty()));
    paragraphs.join(PARAGRAPH_BREAK)
}

/// The setter's own text and, if `write` wrote it of a partial puzzle, what that lacks.
pub fn read<'a>(text: &'a str, puzzle: &Puzzle) -> (&'a str, Option<&'a str>) {
    let paragraph = |text: &'a str| text.split_once(PARAGRAPH_BREAK).unwrap_or((text, ""));
    let (first, rest) = paragraph(text);
    if first != describe(puzzle) {
        return (text, None);
    }
    let rest = if meanings(puzzle).is_some_and(|it| it == paragraph(rest).0) { paragraph(rest).1 } else { rest };
    let (second, last) = paragraph(rest);
    match second.strip_prefix(PARTIAL_OPENING) {
        Some(clause) => (last, clause.strip_suffix('.')),
        None => (rest, None),
    }
}

/// In English, like the rest, so that any player's Ninefold knows them for its own.
fn meanings(puzzle: &Puzzle) -> Option<String> {
    let mut meanings: Vec<String> =
        puzzle.geometry().meanings().iter().map(|(_, meaning)| in_english(|| meaning.text())).collect();
    meanings.sort_unstable();
    (!meanings.is_empty()).then(|| meanings.join(" "))
}

fn describe(puzzle: &Puzzle) -> String {
    let layout = puzzle.geometry().layout();
    let block = if layout.regions.is_some() { "outlined region" } else { "box" };
    let mut text = format!("Place 1 to {} once each in every row, column and {block}.", layout.size);
    if layout.diagonals.contains(&true) {
        text += " Digits do not repeat on a marked diagonal.";
    }
    if !layout.cages.is_empty() {
        text += " Digits do not repeat in a cage, and add up to its sum if one is shown.";
    }
    if puzzle.limits().is_some() {
        text += " A cell that starts with centre marks holds one of those digits.";
    }
    text
}
