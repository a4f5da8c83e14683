//! The board in words, for a screen reader.

use super::picture::{Face, Picture};
use crate::model::grid::{Candidate, Cell, DigitSet, Geometry, HouseKind, Symbols};
use crate::model::step::Step;

/// The digits' symbols, with this between them.
pub fn digits(symbols: &Symbols, digits: DigitSet, between: &str) -> String {
    digits.iter().map(|digit| symbols.show(digit)).collect::<Vec<_>>().join(between)
}

/// Picks the sentence for the count, and fills its `{}`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    if count == 1 { one.into() } else { many.replace("{}", &count.to_string()) }
}

pub fn place(geometry: &Geometry, cell: Cell) -> String {
    format!("row {}, column {}", geometry.row(cell) + 1, geometry.column(cell) + 1)
}

/// A cell's accessible name: its place, what it holds, and the rules that cannot be told from its place.
pub fn cell(geometry: &Geometry, symbols: &Symbols, cell: Cell, face: &Face) -> String {
    let mut parts = vec![place(geometry, cell), face.value.map_or("empty".into(), |digit| symbols.show(digit))];
    let mut add = |wanted: bool, part: &dyn Fn() -> String| parts.extend(wanted.then(part));
    add(face.given, &|| "given".into());
    let kinds = face.clash_kinds();
    add(face.invalid && kinds.is_empty(), &|| "not allowed here".into());
    add(face.invalid && !kinds.is_empty(), &|| format!("clashes in its {}", kinds.join(" and ")));
    add(face.wrong, &|| "wrong".into());
    let corner = face.corner | face.marked;
    add(!corner.is_empty(), &|| format!("notes {}", digits(symbols, corner, " ")));
    add(!face.centre.is_empty(), &|| format!("centre notes {}", digits(symbols, face.centre, " ")));
    for &(digit, colour) in face.tints.iter().filter(|tint| face.notes().contains(tint.0)) {
        add(true, &|| format!("note {} is {}", symbols.show(digit), colour.name()));
    }
    add(geometry.layout().regions.is_some(), &|| format!("region {}", geometry.box_of(cell).number));
    add(geometry.houses_of(cell).any(|house| house.kind == HouseKind::Diagonal), &|| "on a diagonal".into());
    parts.extend(face.colour.map(|colour| colour.name().into()));
    parts.extend(geometry.cage_of(cell).map(|at| {
        let (number, cage) = (at + 1, &geometry.cages()[at]);
        let sum = cage.sum.map(|sum| format!(", sum {sum}")).unwrap_or_default();
        format!("cage {number} of size {}{sum}", cage.cells.len())
    }));
    parts.join(", ")
}

/// The cursor's row, column or box, cell by cell.
pub fn house(picture: &Picture, kind: HouseKind) -> String {
    let geometry = &picture.geometry;
    let house = geometry.house(geometry.memberships(picture.cursor)[kind as usize].0);
    let value = |&cell: &Cell| picture.face(cell).value.map_or("empty".into(), |digit| picture.symbols.show(digit));
    let values: Vec<String> = house.cells.iter().map(value).collect();
    format!("{} {}: {}.", ["Row", "Column", "Box"][kind as usize], house.number, values.join(", "))
}

/// A step's conclusion in short: `r4c5 = 7` or `r1c2 ≠ 3`.
pub fn conclusion(geometry: &Geometry, symbols: &Symbols, step: &Step) -> String {
    let (changes, sign) = if step.place.is_empty() { (&step.eliminate, "≠") } else { (&step.place, "=") };
    let change = |it: &Candidate| format!("{} {sign} {}", geometry.cell_name(it.cell), symbols.show(it.digit));
    changes.iter().map(change).collect::<Vec<_>>().join(", ")
}

/// Spells out the first cell that a text names in short.
pub fn legend(text: &str) -> Option<String> {
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).find_map(|word| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        row.parse::<u8>().ok().map(|row| format!("({word} means row {row}, column {column}.)"))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_legend_spells_out_a_cell_of_its_own_text() {
        assert_eq!(super::legend("Its rectangle has r12c3, r1c1.").unwrap(), "(r12c3 means row 12, column 3.)");
        assert_eq!(super::legend("Look at row 2."), None);
    }
}
