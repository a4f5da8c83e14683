//! A row with a bar between every two cells, as in a Markdown table.

use super::alphabet::is_blank_mark;
use crate::model::grid::MIN_SIZE;

const EMPHASES: [(&str, &str); 7] =
    [("**", "**"), ("__", "__"), ("<b>", "</b>"), ("<strong>", "</strong>"), ("*", "*"), ("_", "_"), ("`", "`")];
/// The first few of those are bold.
const BOLD_EMPHASES: usize = 4;

/// Each cell, and whether it is bold.
pub fn read(text: &str) -> Option<Vec<(String, bool)>> {
    let text = text.trim();
    let inner = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let mut cells: Vec<&str> = inner.unwrap_or(text).split('|').collect();
    // Two bars together are a box's edge, unless they are how the row writes a blank.
    let marks_blanks = cells.iter().any(|cell| !cell.is_empty() && (is_blank_mark(cell.trim()) || cell.trim() == "0"));
    let runs: Vec<&[&str]> = cells.split(|cell| cell.is_empty()).filter(|run| !run.is_empty()).collect();
    let is_two_boxes =
        matches!(runs[..], [left, right] if left.len() == right.len() && left.len() > 2 && text.contains(' '));
    if inner.is_none() || marks_blanks || is_two_boxes || ![4, 6, 9, 10, 16].contains(&cells.len()) {
        cells.retain(|cell| !cell.is_empty());
    }
    let cells: Vec<(String, bool)> = cells.into_iter().map(unemphasised).collect();
    (cells.len() >= MIN_SIZE && cells.iter().all(|(cell, _)| cell.chars().count() <= 2)).then_some(cells)
}

fn unemphasised(cell: &str) -> (String, bool) {
    let cell = cell.replace("&nbsp;", " ");
    let (mut cell, mut is_bold) = (cell.trim(), false);
    for (at, (opening, closing)) in EMPHASES.into_iter().enumerate() {
        let inner = cell.strip_prefix(opening).and_then(|rest| rest.strip_suffix(closing));
        if let Some(inner) = inner.filter(|inner| inner.contains(|symbol| !"*_".contains(symbol))) {
            (cell, is_bold) = (inner.trim(), is_bold || at < BOLD_EMPHASES);
        }
    }
    (cell.into(), is_bold)
}
