//! Writing a document in a format that can carry it.

use super::cells::{notes_at, write_digits};
use super::{fpuzzles, json_export, one_line, opensudoku, pencil_marks, sudokuwiki, svg};
use crate::model::exchange::{Document, Format};
use crate::model::grid::{Cell, Geometry, Grid, House, Position, Puzzle, Symbols, box_shape};
use crate::model::message::{Message, msg};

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
pub fn export(document: &Document, format: Format) -> Result<String, Message> {
    let Binding { opening, closing, .. } = Binding::of(format);
    Ok(format!("{opening}{}\n{closing}", export_item(document, format)?.trim_end_matches('\n')))
}

/// One puzzle of a file. A grid ends in a line break, so that a blank line parts it from the next.
pub fn export_item(document: &Document, format: Format) -> Result<String, Message> {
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
            let tokens = pencil_marks::write(position)?;
            boxed(geometry, " ", &|cell| tokens[cell.index()].clone())
        }
        Format::Sdk => write_sdk(document, &rows),
        Format::SimpleSudoku => boxed(geometry, "", &given),
        Format::OpenSudoku => opensudoku::write_game(document),
        Format::Csv => write_csv(puzzle),
        Format::Json => json_export::write(document),
        Format::Svg => svg::write(document),
        Format::SudokuPad if is_pictured(puzzle) => super::scl::write(document),
        Format::SudokuPad => format!("https://sudokupad.app/fpuzzles{}", fpuzzles::write(document)?),
        Format::FPuzzles => format!("https://www.f-puzzles.com/?load={}", fpuzzles::write(document)?),
        Format::SudokuWiki => sudokuwiki::write(position),
    })
}

/// Whether SudokuPad gets it as a picture, in its own format.
pub fn is_pictured(puzzle: &Puzzle) -> bool {
    let layout = puzzle.geometry().layout();
    !layout.rules.is_empty() || !layout.drawings.is_empty()
}

fn check(position: &Position, format: Format) -> Result<(), Message> {
    let puzzle = &position.puzzle;
    let lacks = match format {
        Format::Json | Format::SudokuPad | Format::FPuzzles | Format::Svg => return Ok(()),
        _ if !puzzle.geometry().layout().is_classic() => msg::export_variants(),
        Format::OpenSudoku | Format::SimpleSudoku | Format::SudokuWiki if puzzle.size() != 9 => {
            msg::export_other_sizes()
        }
        Format::PencilMarks | Format::SudokuWiki => return Ok(()),
        _ if puzzle.limits().is_some() => msg::export_candidate_clues(),
        _ => return Ok(()),
    };
    Err(msg::export_cannot_carry(format.id(), lacks))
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

/// A link may give a puzzle any symbols, commas and quotes among them.
fn write_csv(puzzle: &Puzzle) -> String {
    let (mut writer, mut text) = (csv_core::Writer::new(), Vec::new());
    // Room for one quoted symbol, or for what ends a field.
    let mut buffer = [0; 16];
    for (at, value) in (1..).zip(puzzle.givens().values()) {
        let symbol = value.map(|digit| puzzle.symbols().show(digit)).unwrap_or_default();
        let (_, _, length) = writer.field(symbol.as_bytes(), &mut buffer);
        text.extend_from_slice(&buffer[..length]);
        let ends_row = at % puzzle.size() == 0;
        let (_, length) = if ends_row { writer.terminator(&mut buffer) } else { writer.delimiter(&mut buffer) };
        text.extend_from_slice(&buffer[..length]);
    }
    String::from_utf8_lossy(&text).into()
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
