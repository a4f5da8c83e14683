//! Which rows and columns of a table are the grid, and which are labels, rules or margins.

use super::row::TextRow;
use crate::model::grid::{MAX_SIZE, box_shape};

/// Rows with the columns that hold a grid of this size. There are several `lefts` if empty columns leave it open.
pub struct Crop<'a> {
    pub rows: Vec<&'a TextRow>,
    pub size: usize,
    pub lefts: Vec<usize>,
}

/// The rows that are not rules, and their usual width.
pub fn real_rows(rows: &[TextRow]) -> (Vec<&TextRow>, usize) {
    let is_used = |mark: &String| rows.iter().any(|row| !row.may_be_rule && row.cells.contains(mark));
    let widths = || rows.iter().filter(|row| !row.may_be_rule).map(|row| row.cells.len());
    let mut tally = [0; 2 * MAX_SIZE + 1];
    for width in widths() {
        tally[width] += 1;
    }
    let is_ragged = rows.iter().all(|row| row.delimiter == Some(b'\t'))
        && rows.iter().any(|row| row.cells[1..row.cells.len() - 1].contains(&String::new()));
    let width = widths().max_by_key(|&width| (if is_ragged { 0 } else { tally[width] }, width)).unwrap_or(0);
    let is_row = |row: &&TextRow| !row.may_be_rule || row.cells.len() == width && row.cells.iter().all(is_used);
    let mut real: Vec<&TextRow> = rows.iter().filter(is_row).collect();
    // A Markdown table must have a header and a rule under it, which look like rows of blanks.
    let is_one_table =
        |real: &[&TextRow]| (width + 1..=width + 2).contains(&real.len()) && real[0].delimiter == Some(b'|');
    if is_one_table(&real) && real.get(1).is_some_and(|row| row.may_be_rule) {
        real.remove(1);
    }
    if is_one_table(&real) && real.len() == width + 1 && real[0].is_empty() {
        real.remove(0);
    }
    (real, width)
}

/// The ways to cut the rows into whole grids, likeliest first.
pub fn crops(rows: &[TextRow]) -> Option<Vec<Crop<'_>>> {
    let (mut rows, width) = real_rows(rows);
    let fits = |row: &TextRow| {
        row.cells.len() == width
            || row.is_empty()
            || row.delimiter == Some(b'\t') && row.cells.len() < width && row.cells.contains(&String::new())
    };
    // The column labels may be repeated underneath.
    let is_repeat = matches!(&rows[..], [top, .., bottom] if top.cells == bottom.cells) && rows.len() == 11;
    let has_labels = is_row_labels(rows.iter().filter(|row| row.cells.len() == width).map(|row| &row.cells[0]));
    let is_beside_labels =
        |last: &TextRow| last.cells.len() < width && box_shape(last.cells.len()).is_some() && has_labels;
    rows.pop_if(|last| counts_up(last.cells.iter()) && (is_repeat || is_beside_labels(last)));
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
        let label = label.trim_end_matches([':', ')']);
        let label = label.trim_start_matches(|it: char| label.len() > 1 && it.is_alphabetic());
        label.parse::<u32>().ok().or(label.chars().next().map(u32::from))
    };
    let ranks: Vec<_> = labels.filter(|label| !label.is_empty()).map(rank).collect();
    ranks.len() > 3 && ranks.windows(2).all(|pair| pair[0].zip(pair[1]).is_some_and(follows))
}

/// Letters often skip I, which looks like 1.
fn follows((earlier, later): (u32, u32)) -> bool {
    let skips_i = matches!([earlier, later].map(char::from_u32), [Some('H'), Some('J')] | [Some('h'), Some('j')]);
    earlier.checked_add(1) == Some(later) || skips_i
}

/// Rows may count from the bottom, as on a chessboard.
fn is_row_labels<'a>(labels: impl DoubleEndedIterator<Item = &'a String> + Clone) -> bool {
    counts_up(labels.clone()) || counts_up(labels.rev())
}

/// Labels that count up, or letters over a grid that has none.
fn may_be_header(row: &TextRow, rest: &[&TextRow]) -> bool {
    let is_labels = counts_up(row.cells.iter()) && row.cells.iter().filter(|cell| cell.is_empty()).count() < 2;
    let has_letters = |row: &&TextRow| {
        row.cells[1..].iter().any(|cell| cell.contains(|it: char| it.is_alphabetic() && !"xX".contains(it)))
    };
    is_labels || row.has_letters() && !rest.iter().any(has_letters)
}

/// Where a grid can start, given that all beside it must be empty or be the rows' labels.
fn lefts(rows: &[&TextRow], width: usize, size: usize) -> Vec<usize> {
    let is_spare = |at: usize| {
        let column = |at: usize| rows.iter().filter_map(move |row| row.cells.get(at));
        let is_at_side = at == 0 || at == width - 1 && column(at).eq(column(0));
        column(at).all(String::is_empty) || is_at_side && is_row_labels(column(at)) && rows.len() <= size + 1
    };
    (0..=width - size).filter(|&left| (0..left).chain(left + size..width).all(is_spare)).collect()
}

/// The choices of rows that make whole grids, given that empty ones may be spacers or margins.
fn heights<'a>(rows: &[&'a TextRow], size: usize) -> Vec<Vec<&'a TextRow>> {
    let filled: Vec<&TextRow> = rows.iter().copied().filter(|row| !row.is_empty()).collect();
    if !filled.is_empty() && filled.len().is_multiple_of(size) {
        return vec![filled];
    }
    if !rows.is_empty() && rows.len().is_multiple_of(size) {
        return vec![rows.to_vec()];
    }
    let holds_all = |window: &&[&TextRow]| window.iter().filter(|row| !row.is_empty()).count() == filled.len();
    rows.windows(size).filter(holds_all).take(4).map(<[_]>::to_vec).collect()
}
