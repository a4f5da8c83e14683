//! Grids whose blanks are spaces. Only its place tells which cell a digit is in, so the blanks are given dots.

use super::row;
use crate::model::grid::{Geometry, Grid, MAX_SIZE, MIN_SIZE, box_shape};
use crate::model::validator::{Status, validate};

/// Enough for dozens of frames with nothing between them.
const MOST_LINES: usize = 1000;
const WIDEST_LINE: usize = 200;
const BARS: [char; 2] = ['|', '!'];

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Bars part the boxes.
    Barred,
    /// Nine rows of digits and spaces alone.
    Bare,
}

fn style_of(text: &str) -> Option<Style> {
    let holds_only = |wanted: fn(u8) -> bool| text.bytes().all(|byte| byte == b' ' || wanted(byte));
    if text.len() <= WIDEST_LINE && text.contains(BARS) {
        return holds_only(|byte| b"|!:".contains(&byte) || byte.is_ascii_alphanumeric()).then_some(Style::Barred);
    }
    let is_bare = text.len() <= 18 && holds_only(|byte| (b'1'..=b'9').contains(&byte));
    (is_bare && !text.is_empty() && text.split(' ').all(|word| word.len() <= 9)).then_some(Style::Bare)
}

/// Lines that may make such a grid, each with its number in the input.
#[derive(Default)]
pub struct SpacedGrid {
    lines: Vec<(usize, String)>,
    style: Option<Style>,
}

impl SpacedGrid {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Tells whether the line belongs to the block. What is typed is kept waiting only if it has a gap.
    pub fn push(&mut self, line: usize, text: &str, is_typed: bool) -> bool {
        let style = style_of(text);
        let belongs = match self.style {
            None => style.is_some() && (!is_typed || text.contains("  ")),
            Some(_) if self.lines.len() >= MOST_LINES => false,
            // Blank lines may part the bands.
            Some(Style::Barred) if text.trim().is_empty() => self.lines.len() < 9 && self.slots().is_none(),
            Some(Style::Barred) => style == self.style || row::is_rule(text),
            Some(Style::Bare) => style == self.style,
        };
        if belongs {
            self.style = self.style.or(style);
            self.lines.push((line, text.into()));
        }
        belongs
    }

    /// The lines, with dots for their blanks if they make such a grid.
    pub fn take(&mut self) -> Vec<(usize, String)> {
        if let Some((rows, slots)) = self.slots() {
            for row in rows {
                slots.fill(&mut self.lines[row].1);
            }
        }
        std::mem::take(self).lines
    }

    /// Which lines are rows, and where their cells are.
    fn slots(&self) -> Option<(Vec<usize>, CellColumns)> {
        let text = |at: usize| self.lines[at].1.as_str();
        let mut rows: Vec<usize> = (0..self.lines.len()).filter(|&at| style_of(text(at)) == self.style).collect();
        let bars = bars(text(*rows.get(rows.len() / 2)?));
        rows.retain(|&at| self::bars(text(at)) == bars);
        let texts: Vec<&str> = rows.iter().map(|&at| text(at)).collect();
        let slots = if bars.is_empty() { bare_slots(&texts) } else { barred_slots(&texts, &bars) };
        Some((rows, slots?))
    }
}

fn bars(text: &str) -> Vec<usize> {
    text.match_indices(BARS).map(|(at, _)| at).collect()
}

/// The column at which each cell starts, and how wide a cell is.
struct CellColumns {
    starts: Vec<usize>,
    width: usize,
}

impl CellColumns {
    /// Whether every symbol in these columns lies in a cell.
    fn hold(&self, rows: &[&str], columns: std::ops::Range<usize>) -> bool {
        let is_in_cell = |at: usize| self.starts.iter().any(|&start| (start..start + self.width).contains(&at));
        let is_stray = |(at, byte): (usize, u8)| columns.contains(&at) && !b" |!".contains(&byte) && !is_in_cell(at);
        !rows.iter().any(|row| row.bytes().enumerate().any(is_stray))
    }

    fn fill(&self, row: &mut String) {
        for &start in &self.starts {
            let end = start + self.width;
            *row += &" ".repeat(end.saturating_sub(row.len()));
            if row[start..end].trim().is_empty() {
                row.replace_range(start..=start, ".");
            }
        }
    }
}

fn bare_slots(rows: &[&str]) -> Option<CellColumns> {
    let digits = rows.iter().flat_map(|row| row.bytes()).filter(u8::is_ascii_digit).count();
    // A nearly full grid with a short row is likelier a slip.
    if rows.len() != 9 || digits > 60 {
        return None;
    }
    let widest = rows.iter().map(|row| row.len()).max()?;
    let spacings = [(0, 1), (0, 2), (1, 2)].into_iter();
    spacings
        .map(|(indent, pitch)| CellColumns { starts: (0..9).map(|at| indent + at * pitch).collect(), width: 1 })
        .find(|slots| widest > slots.starts[8] && slots.hold(rows, 0..widest))
}

/// Tries each size and spacing, with and without bars at the sides. Labels may stand outside those.
fn barred_slots(rows: &[&str], bars: &[usize]) -> Option<CellColumns> {
    let has_rows = |size: &usize| rows.len().is_multiple_of(*size) || rows.len() == size + 1;
    for size in [9].into_iter().chain(MIN_SIZE..=MAX_SIZE).filter(has_rows) {
        let Some((short, long)) = box_shape(size) else { continue };
        for (open_left, open_right) in [(false, false), (true, true), (false, true)] {
            let stacks = bars.len() - 1 + usize::from(open_left) + usize::from(open_right);
            if stacks != short && stacks != long {
                continue;
            }
            let left = if open_left { 0 } else { bars[0] };
            let right = if open_right { WIDEST_LINE } else { bars[bars.len() - 1] };
            let mut fitting = Spacing::all(size)
                .filter_map(|spacing| spacing.slots(size / stacks, bars, open_left, open_right))
                .filter(|slots| slots.hold(rows, left..right));
            if let Some(slots) = fitting.next() {
                return Some(slots);
            }
        }
    }
    None
}

/// In characters: from a bar to a cell, from one cell to the next, and across a cell.
struct Spacing {
    margin: usize,
    pitch: usize,
    width: usize,
}

impl Spacing {
    fn all(size: usize) -> impl Iterator<Item = Self> {
        let cells = [(2, 1), (1, 1), (3, 1), (4, 1), (3, 2), (4, 2)].into_iter();
        cells
            .filter(move |&(_, width)| width == 1 || size > 9)
            .flat_map(|(pitch, width)| [1, 0, 2].map(|margin| Self { margin, pitch, width }))
    }

    /// Nothing, if the bars are not as far apart as this spacing needs.
    fn slots(&self, across: usize, bars: &[usize], open_left: bool, open_right: bool) -> Option<CellColumns> {
        let span = (across - 1) * self.pitch + self.width;
        if bars.windows(2).any(|pair| pair[1] - pair[0] != span + 2 * self.margin + 1) {
            return None;
        }
        let mut firsts = Vec::new();
        if open_left {
            firsts.push(bars[0].checked_sub(span + self.margin)?);
        }
        firsts.extend(bars[..bars.len() - usize::from(!open_right)].iter().map(|bar| bar + 1 + self.margin));
        let starts = firsts.into_iter().flat_map(|first| (0..across).map(move |at| first + at * self.pitch));
        Some(CellColumns { starts: starts.collect(), width: self.width })
    }
}

/// A puzzle line with dots for its spaces, if the text, or a string in it, is exactly as long as one.
pub fn dotted_line(text: &str) -> Option<String> {
    text.split(['"', '\'']).filter(|part| part.contains("  ") && !part.contains(['.', '0'])).find_map(|part| {
        // Spaces after the last cell are padding.
        let is_padded = (82..100).contains(&part.len()) && part.trim_end().len() <= 81;
        let dotted = part.get(..81).filter(|_| is_padded).unwrap_or(part).replace(' ', ".");
        let (givens, size) = Grid::from_line(&dotted).ok()?;
        let has_clash = validate(&crate::model::grid::Puzzle::blank(Geometry::classic(size).ok()?), &givens).status
            == Status::Conflict;
        // A padded row of a grid may have that length too.
        let is_puzzle = match part.split_whitespace().count() == size {
            true => size >= 9 && !has_clash && givens.filled().count() > size,
            false => (size == 9 || !has_clash) && givens.filled().count() >= size,
        };
        is_puzzle.then_some(dotted)
    })
}
