//! Writing a document in a format that can carry it.

use super::cells::{notes_at, write_digits};
use super::{fpuzzles, json, links, one_line, opensudoku, svg};
use crate::grid::{Cell, DigitSet, Geometry, Grid, House, Position, Symbols, box_shape};
use crate::protocol::{Document, Format};

/// What a file of puzzles needs around them.
#[derive(Default)]
pub struct Binding {
    pub opening: &'static str,
    pub closing: &'static str,
    pub holds_one: bool,
}

impl Binding {
    pub fn of(format: Format) -> Self {
        match format {
            Format::OpenSudoku => Self { opening: opensudoku::OPENING, closing: opensudoku::CLOSING, holds_one: false },
            _ => Self { holds_one: format == Format::Svg, ..Self::default() },
        }
    }
}

/// A whole file. An error is a clause that says what the format cannot carry.
pub fn export(document: &Document, format: Format) -> Result<String, String> {
    let Binding { opening, closing, .. } = Binding::of(format);
    Ok(format!("{opening}{}\n{closing}", export_item(document, format)?.trim_end_matches('\n')))
}

/// One puzzle of a file. A grid ends in a line break, so that a blank line parts it from the next.
pub fn export_item(document: &Document, format: Format) -> Result<String, String> {
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    check(position, format)?;
    let (geometry, symbols) = (&**puzzle.geometry(), puzzle.symbols());
    let given = |cell: Cell| puzzle.givens()[cell].map_or(".".into(), |digit| symbols.show(digit));
    let rows =
        |values: &Grid| rows(geometry, "", &|cell| values[cell].map_or('.', |digit| symbols.character(digit)).into());
    Ok(match format {
        Format::Line => puzzle.givens().line(&Symbols::Standard),
        Format::Grid => boxed(geometry, " ", &given),
        Format::PencilMarks => {
            let candidates = position.candidates();
            let listed = |cell: Cell| position.values[cell].map_or(candidates[cell.index()], DigitSet::only);
            if geometry.cells().any(|cell| listed(cell).is_empty()) {
                return Err("a cell has no candidate left, which pencil marks cannot show".into());
            }
            boxed(geometry, " ", &|cell| write_digits(listed(cell), symbols))
        }
        Format::Sdk => write_sdk(document, &rows),
        Format::SimpleSudoku => boxed(geometry, "", &given),
        Format::OpenSudoku => opensudoku::write_game(document),
        Format::Csv => self::rows(geometry, ",", &|cell| given(cell).replace('.', "")),
        Format::Json => json::write(document),
        Format::Svg => svg::write(document),
        Format::SudokuPad => fpuzzles::write(document),
        Format::SudokuWiki => links::write_sudokuwiki(position),
    })
}

fn check(position: &Position, format: Format) -> Result<(), String> {
    let puzzle = &position.puzzle;
    let lacks = match format {
        Format::Json | Format::SudokuPad | Format::Svg => return Ok(()),
        _ if !puzzle.geometry().layout().is_classic() => "regions, diagonals or cages",
        Format::OpenSudoku | Format::SimpleSudoku | Format::SudokuWiki if puzzle.size() != 9 => "any size but 9×9",
        Format::PencilMarks | Format::SudokuWiki => return Ok(()),
        _ if puzzle.limits().is_some() => "candidates as clues",
        _ => return Ok(()),
    };
    Err(format!("the “{}” format cannot carry {lacks}, though JSON and SudokuPad links can", format.id()))
}

fn rows(geometry: &Geometry, between: &str, show: &dyn Fn(Cell) -> String) -> String {
    let row = |row: &House| row.cells.iter().map(|&cell| show(cell)).collect::<Vec<_>>().join(between) + "\n";
    geometry.houses()[..geometry.size()].iter().map(row).collect()
}

/// Rows with bars between the boxes and rules between the bands.
fn boxed(geometry: &Geometry, gap: &str, show: &dyn Fn(Cell) -> String) -> String {
    let (height, width) = box_shape(geometry.size()).unwrap_or((1, 1));
    let widest = geometry.cells().map(|cell| show(cell).chars().count()).max().unwrap_or(1);
    let padded = |cell: Cell| {
        let bar = if geometry.column(cell) > 0 && geometry.column(cell).is_multiple_of(width) {
            "|".to_owned() + gap
        } else {
            String::new()
        };
        bar + &show(cell) + &" ".repeat(widest - show(cell).chars().count())
    };
    let mut text = String::new();
    for (at, row) in rows(geometry, gap, &padded).lines().enumerate() {
        if at > 0 && at % height == 0 {
            text.extend(row.chars().map(|symbol| if symbol == '|' { '+' } else { '-' }).chain(['\n']));
        }
        text.extend([row.trim_end(), "\n"]);
    }
    text
}

fn write_sdk(document: &Document, grid: &dyn Fn(&Grid) -> String) -> String {
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    let headers = [('D', &document.title), ('C', &document.comment)].into_iter().filter(|(_, text)| !text.is_empty());
    let mut text: String = headers.map(|(letter, text)| format!("#{letter}{}\n", one_line(text))).collect();
    let has_notes = document.notes.iter().any(|notes| !notes.is_empty());
    if position.entries().next().is_none() && !has_notes {
        return text + &grid(puzzle.givens());
    }
    text += &format!("[Puzzle]\n{}[State]\n{}", grid(puzzle.givens()), grid(&position.values));
    if has_notes {
        text += "[PencilMarks]\n";
        text += &rows(puzzle.geometry(), ",", &|cell| write_digits(notes_at(document, cell), puzzle.symbols()));
    }
    text
}
