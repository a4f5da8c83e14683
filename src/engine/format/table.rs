//! Rows of text as grids: where one ends, and which rows and columns around it are not part of it.

use super::crop::{crops, real_rows};
use super::fields;
use super::grid_tokens;
use super::row::TextRow;
use super::{Imported, Readings, cells, jigsaw};
use crate::engine::solve::{Budget, Verdict, solve_within};
use crate::model::exchange::Reading;
use crate::model::grid::{Cell, Geometry, Layout, MAX_SIZE, Puzzle, box_number, box_shape};
use crate::model::message::{Message, msg};

/// A multiple of every usual size, at which an unbroken run of grids is read without waiting for its end.
const LONGEST_RUN: usize = 3600;
/// With a rule between every two rows.
const TALLEST_GRID: usize = 2 * MAX_SIZE + 2;
const FOR_BOX_SHAPE: Budget = Budget::new(2_000_000);

#[derive(Default)]
pub struct Table {
    rows: Vec<TextRow>,
    /// How many of the rows came before the last blank line.
    paused_at: usize,
    /// Simple Sudoku's frame has been seen, whose later grids are progress on the first.
    pub is_framed: bool,
}

impl Table {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether no grid is half read.
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() || crops(&self.rows).is_some()
    }

    /// Letters among rows of digits, at another width, are a title.
    pub fn admits(&self, row: &TextRow) -> bool {
        let differs = |last: &TextRow| last.cells.len() != row.cells.len() && !last.has_letters() && !last.may_be_rule;
        row.is_labelled() && self.rows.last().is_some_and(|last| row.cells.len() > last.cells.len())
            || !(row.has_letters() && self.rows.last().is_some_and(differs))
    }

    /// Letters that turned out to have no rows after them.
    pub fn take_lone_word(&mut self) -> Option<TextRow> {
        let is_lone = self.rows.len() == 1;
        self.rows.pop_if(|row| is_lone && row.has_letters()).inspect(|_| self.paused_at = 0)
    }

    pub fn push(&mut self, row: TextRow, is_eager: bool, named: Option<&[char]>) -> Vec<Imported> {
        self.is_framed |= row.may_be_rule && row.cells[0] == "*" && row.cells[1] == "-";
        self.rows.push(row);
        match self.rows.len() {
            LONGEST_RUN => self.end(named),
            _ if is_eager => self.pause(named),
            _ => Vec::new(),
        }
    }

    /// A blank line ends a grid that is whole. Otherwise it only parts its bands.
    pub fn pause(&mut self, named: Option<&[char]>) -> Vec<Imported> {
        let (earlier, latest) = self.rows.split_at(self.paused_at);
        let has_clues = self.rows.iter().any(|row| row.cells.iter().any(|cell| cell != "."));
        let is_whole = crops(&self.rows).is_some() && !is_short_then_whole(earlier, latest);
        if is_whole || has_clues && is_small_puzzles(&self.rows) || self.rows.len() > TALLEST_GRID {
            return self.end(named);
        }
        if crops(latest).is_some() {
            let found = [earlier, latest].into_iter().flat_map(|rows| read(rows, named)).collect();
            (self.rows, self.paused_at) = (Vec::new(), 0);
            return found;
        }
        self.paused_at = self.rows.len();
        Vec::new()
    }

    pub fn end(&mut self, named: Option<&[char]>) -> Vec<Imported> {
        let (rows, paused_at) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.paused_at));
        let (earlier, latest) = rows.split_at(paused_at);
        let parts = if is_short_then_whole(earlier, latest) { [earlier, latest] } else { [&rows[..], &[]] };
        parts.into_iter().flat_map(|rows| read(rows, named)).collect()
    }
}

fn is_short_then_whole(earlier: &[TextRow], latest: &[TextRow]) -> bool {
    earlier.len() > 2 && crops(latest).is_some()
}

/// Lines of 16 cells are 4×4 puzzles, unless there are enough of them for a 16×16 that uses its higher symbols.
fn is_small_puzzles(rows: &[TextRow]) -> bool {
    let small = rows.iter().filter(|row| row.is_small_puzzle()).count();
    small > 0 && (small == rows.len() || 2 * small >= rows.len() && !rows.iter().any(TextRow::has_letters))
}

fn read(rows: &[TextRow], named: Option<&[char]>) -> Vec<Imported> {
    let tokens = |row: &TextRow| row.cells.clone();
    let read_cells = |tokens: Vec<String>, size| {
        grid_tokens::read(&tokens.iter().map(String::as_str).collect::<Vec<_>>(), &Layout::classic(size), named)
    };
    if is_small_puzzles(rows) {
        let alone = |row: &TextRow| fields::size_of(row.cells.len()).and_then(|size| read_cells(tokens(row), size));
        return rows.iter().map(|row| Imported { line: row.line, readings: alone(row) }).collect();
    }
    let Some(choices) = crops(rows) else {
        return joined_jigsaw(rows, named).or_else(|| fault(rows)).into_iter().collect();
    };
    let size = choices[0].size;
    let grid = |at: usize| {
        let (mut readings, mut fault) = (Vec::new(), None);
        for (crop, &left) in choices.iter().flat_map(|crop| crop.lefts.iter().map(move |left| (crop, left))) {
            let rows = &crop.rows[at * size..][..size];
            let cells = rows
                .iter()
                .flat_map(|row| (left..left + size).map(|at| row.cells.get(at).cloned().unwrap_or_default()));
            let is_bold = |cell: Cell| rows[cell.index() / size].bold.contains(&(left + cell.index() % size));
            let label = msg::reading_start(rows[0].line, left + 1);
            match read_cells(cells.collect(), size) {
                Ok(found) => readings.push((label, with_bold_givens(found, &is_bold))),
                // A crop that takes in the labels is no reading, so long as another is.
                Err(cause) => fault = fault.or(Some(cause)),
            }
        }
        match fault {
            Some(cause) if readings.is_empty() => Err(cause),
            _ => with_box_shapes(labelled(readings)),
        }
    };
    (0..choices[0].rows.len() / size)
        .map(|at| Imported { line: choices[0].rows[at * size].line, readings: grid(at) })
        .collect()
}

/// The readings of every crop. They take its label if there are several crops.
fn labelled(crops: Vec<(Message, Vec<Reading>)>) -> Vec<Reading> {
    let (are_several, mut all) = (crops.len() > 1, Vec::new());
    for (label, readings) in crops {
        for reading in readings {
            all.push(if are_several { Reading { label: label.clone(), ..reading } } else { reading });
        }
    }
    all
}

/// Givens and a region map that are not two grids: they stand side by side, or their size has no boxes.
fn joined_jigsaw(rows: &[TextRow], named: Option<&[char]>) -> Option<Imported> {
    let (mut rows, width) = real_rows(rows);
    rows.retain(|row| row.cells.len() == width);
    let (mut first, mut second) = (Vec::new(), Vec::new());
    for (at, row) in rows.iter().enumerate() {
        for (column, cell) in row.cells.iter().enumerate() {
            let is_first = if width > rows.len() { column < width / 2 } else { at < width };
            if is_first { &mut first } else { &mut second }.push(cell.as_str());
        }
    }
    let readings = jigsaw::read(&first, &second, named).or_else(|| jigsaw::read(&second, &first, named))?;
    Some(Imported { line: rows.first()?.line, readings })
}

/// Where only some digits are bold, the rest may be entries. A few bold ones are likelier a highlight.
fn with_bold_givens(mut readings: Vec<Reading>, is_bold: &dyn Fn(Cell) -> bool) -> Vec<Reading> {
    let [Reading { document, label, .. }] = &mut readings[..] else { return readings };
    let puzzle = &document.position.puzzle;
    let givens = puzzle.geometry().cells().map(|cell| puzzle.givens()[cell].filter(|_| is_bold(cell)));
    let bold = puzzle.with_givens(givens.collect());
    let count = bold.givens().filled().count();
    if count > 0 && bold != *puzzle {
        let rank = usize::from(5 * count < puzzle.geometry().cell_count());
        *label = msg::reading_all_clues();
        let document = cells::with_puzzle(document.clone(), |_| bold);
        readings.insert(rank, Reading::new(msg::reading_bold_clues(), document));
    }
    readings
}

fn fault(rows: &[TextRow]) -> Option<Imported> {
    let (rows, width) = real_rows(rows);
    let first = rows.iter().find(|row| !row.is_empty())?;
    let (line, cause) = match (1_usize..).zip(&rows).find(|(_, row)| row.cells.len() != width) {
        Some((number, odd)) => (odd.line, msg::import_uneven_row(number, odd.cells.len(), width)),
        None if rows.len() == 1 => (first.line, msg::import_one_row(width)),
        None if rows.len() == width => (first.line, Geometry::classic(width).err()?.message()),
        None => (first.line, msg::import_not_square(rows.len(), width)),
    };
    Some(Imported { line, readings: Err(cause) })
}

/// Files seldom say which way oblong boxes lie. Tall ones are offered if only they give one solution.
fn with_box_shapes(mut readings: Vec<Reading>) -> Readings {
    let puzzle = &readings[0].document.position.puzzle;
    let size = puzzle.size();
    let Some((height, width)) = box_shape(size).filter(|(height, width)| height != width) else { return Ok(readings) };
    let regions = (0..size * size).map(|at| box_number(at, (width, height)) as u8).collect();
    let geometry =
        Geometry::new(Layout { regions: Some(regions), ..Layout::classic(size) }).map_err(|error| error.message())?;
    let tall = Puzzle::new(geometry, puzzle.givens().clone()).with_symbols(puzzle.symbols().clone());
    let is_unique = |puzzle: &Puzzle| matches!(solve_within(puzzle, FOR_BOX_SHAPE), Verdict::Unique(_));
    if !is_unique(puzzle) && is_unique(&tall) {
        let document = cells::with_puzzle(readings[0].document.clone(), |_| tall);
        readings[0].label = msg::reading_boxes(height, width);
        readings.insert(0, Reading::new(msg::reading_boxes(width, height), document));
    }
    Ok(readings)
}
