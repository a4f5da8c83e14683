//! Rows of text as grids: where one ends, and which rows and columns around it are not part of it.

use super::row::Row;
use super::{Found, Readings, cells};
use crate::grid::{Geometry, Layout, MAX_SIZE, Puzzle, box_number, box_shape};
use crate::protocol::Reading;
use crate::solve::{Budget, Verdict, solve_within};

/// A multiple of every usual size, at which an unbroken run of grids is read without waiting for its end.
const LONGEST_RUN: usize = 3600;
/// With a rule between every two rows.
const TALLEST_GRID: usize = 2 * MAX_SIZE + 2;
const FOR_BOX_SHAPE: Budget = Budget::new(2_000_000);

#[derive(Default)]
pub struct Table {
    rows: Vec<Row>,
    /// How many of the rows came before the last blank line.
    paused_at: usize,
    /// Simple Sudoku's frame has been seen, whose later grids are progress on the first.
    pub is_framed: bool,
}

/// Rows with the columns that hold a grid of this size. There are several `lefts` if empty columns leave it open.
struct Crop<'a> {
    rows: Vec<&'a Row>,
    size: usize,
    lefts: Vec<usize>,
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
    pub fn admits(&self, row: &Row) -> bool {
        let differs = |last: &Row| last.cells.len() != row.cells.len() && !last.has_letters() && !last.may_be_rule;
        !(row.has_letters() && self.rows.last().is_some_and(differs))
    }

    /// Letters that turned out to have no rows after them.
    pub fn take_lone_word(&mut self) -> Option<Row> {
        let is_lone = self.rows.len() == 1;
        self.rows.pop_if(|row| is_lone && row.has_letters()).inspect(|_| self.paused_at = 0)
    }

    pub fn push(&mut self, row: Row, is_eager: bool, named: Option<&[char]>) -> Vec<Found> {
        self.is_framed |= row.may_be_rule && row.cells[0] == "*" && row.cells[1] == "-";
        self.rows.push(row);
        match self.rows.len() {
            LONGEST_RUN => self.end(named),
            _ if is_eager => self.pause(named),
            _ => Vec::new(),
        }
    }

    /// A blank line ends a grid that is whole. Otherwise it only parts its bands.
    pub fn pause(&mut self, named: Option<&[char]>) -> Vec<Found> {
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

    pub fn end(&mut self, named: Option<&[char]>) -> Vec<Found> {
        let (rows, paused_at) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.paused_at));
        let (earlier, latest) = rows.split_at(paused_at);
        let parts = if is_short_then_whole(earlier, latest) { [earlier, latest] } else { [&rows[..], &[]] };
        parts.into_iter().flat_map(|rows| read(rows, named)).collect()
    }
}

fn is_short_then_whole(earlier: &[Row], latest: &[Row]) -> bool {
    earlier.len() > 2 && crops(latest).is_some()
}

/// Lines of 16 cells are 4×4 puzzles, unless there are enough of them for a 16×16 that uses its higher symbols.
fn is_small_puzzles(rows: &[Row]) -> bool {
    let small = rows.iter().filter(|row| row.is_small_puzzle()).count();
    small > 0 && (small == rows.len() || 2 * small >= rows.len() && !rows.iter().any(Row::has_letters))
}

fn read(rows: &[Row], named: Option<&[char]>) -> Vec<Found> {
    let tokens = |row: &Row| row.cells.clone();
    let read_cells = |tokens: Vec<String>, size| {
        cells::read(&tokens.iter().map(String::as_str).collect::<Vec<_>>(), &Layout::classic(size), named)
    };
    if is_small_puzzles(rows) {
        let alone = |row: &Row| super::line::size_of(row.cells.len()).and_then(|size| read_cells(tokens(row), size));
        return rows.iter().map(|row| Found { line: row.line, readings: alone(row) }).collect();
    }
    let Some(choices) = crops(rows) else { return fault(rows).into_iter().collect() };
    let size = choices[0].size;
    let grid = |at: usize| {
        let mut readings = Vec::new();
        for (crop, &left) in choices.iter().flat_map(|crop| crop.lefts.iter().map(move |left| (crop, left))) {
            let rows = &crop.rows[at * size..][..size];
            let cells = rows
                .iter()
                .flat_map(|row| (left..left + size).map(|at| row.cells.get(at).cloned().unwrap_or_default()));
            for mut reading in read_cells(cells.collect(), size)? {
                if choices.len() > 1 || crop.lefts.len() > 1 {
                    reading.label = format!("The grid starts at line {}, field {}", rows[0].line, left + 1);
                }
                readings.push(reading);
            }
        }
        with_box_shapes(readings)
    };
    (0..choices[0].rows.len() / size)
        .map(|at| Found { line: choices[0].rows[at * size].line, readings: grid(at) })
        .collect()
}

fn real_rows(rows: &[Row]) -> (Vec<&Row>, usize) {
    let is_used = |mark: &String| rows.iter().any(|row| !row.may_be_rule && row.cells.contains(mark));
    let widths = || rows.iter().filter(|row| !row.may_be_rule).map(|row| row.cells.len());
    let mut tally = [0; 2 * MAX_SIZE + 1];
    widths().for_each(|width| tally[width] += 1);
    let is_ragged = rows.iter().all(|row| row.delimiter == Some(b'\t'))
        && rows.iter().any(|row| row.cells[1..row.cells.len() - 1].contains(&String::new()));
    let width = widths().max_by_key(|&width| (if is_ragged { 0 } else { tally[width] }, width)).unwrap_or(0);
    let is_row = |row: &&Row| !row.may_be_rule || row.cells.len() == width && row.cells.iter().all(is_used);
    (rows.iter().filter(is_row).collect(), width)
}

/// The ways to cut the rows into whole grids, likeliest first.
fn crops(rows: &[Row]) -> Option<Vec<Crop<'_>>> {
    let (mut rows, width) = real_rows(rows);
    let fits = |row: &Row| {
        row.cells.len() == width
            || row.is_empty()
            || row.delimiter == Some(b'\t') && row.cells.len() < width && row.cells.contains(&String::new())
    };
    let first = rows.iter().position(|row| fits(row))?;
    rows.drain(..first);
    if !rows.iter().all(|row| fits(row)) {
        return None;
    }
    let header = rows.iter().position(|row| !row.is_empty()).filter(|&at| may_be_header(rows[at], &rows[at + 1..]));
    let headless = header.map(|at| rows[at + 1..].to_vec());
    let is_surely_header = header.is_some_and(|at| rows[at].has_letters() && rows.len() - at > width.min(9));
    let bodies = if is_surely_header { [headless, Some(rows)] } else { [Some(rows), headless] };
    let sizes = [9].into_iter().chain((4..=MAX_SIZE).rev()).filter(|&size| size <= width && box_shape(size).is_some());
    sizes.flat_map(|size| bodies.iter().flatten().map(move |body| (size, body))).find_map(|(size, body)| {
        let lefts = Some(lefts(body, width, size)).filter(|lefts| !lefts.is_empty())?;
        let crops = heights(body, size).into_iter().map(|rows| Crop { rows, size, lefts: lefts.clone() });
        Some(crops.collect::<Vec<_>>()).filter(|crops| !crops.is_empty())
    })
}

fn counts_up<'a>(labels: impl Iterator<Item = &'a String>) -> bool {
    let rank = |label: &String| {
        let label = label.trim_start_matches(|it: char| label.len() > 1 && it.is_alphabetic());
        label.parse::<u32>().ok().or(label.chars().next().map(u32::from))
    };
    let ranks: Vec<_> = labels.filter(|label| !label.is_empty()).map(rank).collect();
    ranks.len() > 3 && ranks.windows(2).all(|pair| pair[0].map(|rank| rank.saturating_add(1)) == pair[1])
}

/// Labels that count up, or letters over a grid that has none.
fn may_be_header(row: &Row, rest: &[&Row]) -> bool {
    let is_labels = counts_up(row.cells.iter()) && row.cells.iter().filter(|cell| cell.is_empty()).count() < 2;
    let has_letters = |row: &&Row| {
        row.cells[1..].iter().any(|cell| cell.contains(|it: char| it.is_alphabetic() && !"xX".contains(it)))
    };
    is_labels || row.has_letters() && !rest.iter().any(has_letters)
}

/// Where a grid can start, given that all beside it must be empty or be the rows' labels.
fn lefts(rows: &[&Row], width: usize, size: usize) -> Vec<usize> {
    let is_spare = |at: usize| {
        let column = || rows.iter().filter_map(move |row| row.cells.get(at));
        column().all(String::is_empty) || at == 0 && counts_up(column()) && rows.len() <= size + 1
    };
    (0..=width - size).filter(|&left| (0..left).chain(left + size..width).all(is_spare)).collect()
}

/// The choices of rows that make whole grids, given that empty ones may be spacers or margins.
fn heights<'a>(rows: &[&'a Row], size: usize) -> Vec<Vec<&'a Row>> {
    let filled: Vec<&Row> = rows.iter().copied().filter(|row| !row.is_empty()).collect();
    if !filled.is_empty() && filled.len().is_multiple_of(size) {
        return vec![filled];
    }
    if !rows.is_empty() && rows.len().is_multiple_of(size) {
        return vec![rows.to_vec()];
    }
    let holds_all = |window: &&[&Row]| window.iter().filter(|row| !row.is_empty()).count() == filled.len();
    rows.windows(size).filter(holds_all).take(4).map(<[_]>::to_vec).collect()
}

fn fault(rows: &[Row]) -> Option<Found> {
    let (rows, width) = real_rows(rows);
    let first = rows.iter().find(|row| !row.is_empty())?;
    let (line, cause) = match (1..).zip(&rows).find(|(_, row)| row.cells.len() != width) {
        Some((number, odd)) => {
            (odd.line, format!("row {number} has {} cells, and the others have {width}", odd.cells.len()))
        }
        None if rows.len() == 1 => (first.line, format!("there is one row of {width} cells, and a grid is square")),
        None if rows.len() == width => (first.line, Geometry::classic(width).err()?.to_string()),
        None => (first.line, format!("the grid has {} rows of {width} cells, and must be square", rows.len())),
    };
    Some(Found { line, readings: Err(cause) })
}

/// Files seldom say which way oblong boxes lie. Tall ones are offered if only they give one solution.
fn with_box_shapes(mut readings: Vec<Reading>) -> Readings {
    let puzzle = &readings[0].document.position.puzzle;
    let size = puzzle.size();
    let Some((height, width)) = box_shape(size).filter(|(height, width)| height != width) else { return Ok(readings) };
    let regions = (0..size * size).map(|at| box_number(at, (width, height)) as u8).collect();
    let geometry =
        Geometry::new(Layout { regions: Some(regions), ..Layout::classic(size) }).map_err(|it| it.to_string())?;
    let tall = Puzzle::new(geometry, puzzle.givens().clone()).with_symbols(puzzle.symbols().clone());
    let is_unique = |puzzle: &Puzzle| matches!(solve_within(puzzle, FOR_BOX_SHAPE), Verdict::Unique(_));
    if !is_unique(puzzle) && is_unique(&tall) {
        let document = cells::with_puzzle(readings[0].document.clone(), |_| tall);
        readings[0].label = format!("Boxes of {height} rows by {width} columns");
        readings.insert(0, Reading { label: format!("Boxes of {width} rows by {height} columns"), document });
    }
    Ok(readings)
}
