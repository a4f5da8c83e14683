//! GNOME Sudoku's saved game: JSON that lists only the cells that hold something.

use super::cells::{self, Content};
use super::value::Value;
use super::{Readings, certain};
use crate::model::grid::{Digit, Layout};
use crate::model::message::msg;

const SIZE: usize = 9;

pub fn is_one(value: &Value) -> bool {
    let is_cell = |cell: &Value| !cell.get("position").is_empty() && matches!(cell.get("fixed"), Value::Bool(_));
    value.get("cells").items().first().is_some_and(is_cell)
}

pub fn read(value: &Value) -> Readings {
    let mut listed = [None; SIZE * SIZE];
    for (number, cell) in (1_usize..).zip(value.get("cells").items()) {
        let index = |value: &Value| value.number().filter(|&index| index < SIZE);
        let at = match cell.get("position").items() {
            [row, column] => index(row).zip(index(column)).map(|(row, column)| row * SIZE + column),
            _ => None,
        };
        let at = at.ok_or_else(|| msg::import_gnome_position(number))?;
        let value = match cell.get("value") {
            Value::Null => 0,
            value => value.number().ok_or_else(|| msg::import_gnome_value(cells::place(at, SIZE)))?,
        };
        let notes = cell.get("earmarks").items().iter().filter_map(|mark| Digit::new(mark.number()?, SIZE)).collect();
        let content = Content { notes, ..Content::value(value, !cell.get("fixed").is_empty()) };
        if listed[at].replace(content).is_some() {
            return Err(msg::import_gnome_repeat(cells::place(at, SIZE)));
        }
    }
    certain(cells::assemble(Layout::classic(SIZE), &listed.map(Option::unwrap_or_default))?)
}
