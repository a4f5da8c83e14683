//! A position as a picture.

use quick_xml::escape::escape;

use super::cells::notes_at;
use crate::model::exchange::Document;
use crate::model::grid::outlines::{self, SIDE};
use crate::model::grid::{Cell, DigitSet, Geometry};
use crate::model::rule::{Layer, Mark};

pub fn write(document: &Document) -> String {
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    let geometry = puzzle.geometry();
    let border = if geometry.needs_margin() { SIDE + 10 } else { 10 };
    let side = SIDE * puzzle.size() as i32 + 2 * border;
    let title = escape(super::one_line(if document.title.is_empty() { "Sudoku" } else { &document.title }));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-{border} -{border} {side} {side}\" font-family=\"sans-serif\">\n\
         <title>{title}</title>\n<rect x=\"-{border}\" y=\"-{border}\" width=\"{side}\" height=\"{side}\" fill=\"#fff\"/>\n"
    );
    svg += &rules(geometry, Layer::Under);
    let lines = [
        (outlines::diagonals(geometry), r##"stroke="#b5c4e8" stroke-width="4""##),
        (outlines::cells(geometry), r##"stroke="#aaa" stroke-width="2""##),
        (outlines::cages(geometry), r##"stroke="#444" stroke-width="2" stroke-dasharray="7 5""##),
        (outlines::boxes(geometry), r##"stroke="#000" stroke-width="5" stroke-linecap="square""##),
    ];
    for (path, style) in lines.into_iter().filter(|(path, _)| !path.is_empty()) {
        svg += &format!("<path {style} d=\"{path}\"/>\n");
    }
    svg += &rules(geometry, Layer::Over);
    for ((x, y), sum) in outlines::sums(geometry) {
        let width = 14 * sum.to_string().len();
        svg += &format!(
            "<path fill=\"#fff\" d=\"M{x} {y}v-20h{width}v22h-{width}z\"/><text x=\"{x}\" y=\"{y}\" font-size=\"24\">{sum}</text>\n"
        );
    }
    for placed in position.values.filled() {
        let [x, y] =
            [geometry.column(placed.cell), geometry.row(placed.cell)].map(|line| line as i32 * SIDE + SIDE / 2);
        let style =
            if puzzle.givens()[placed.cell].is_some() { r#"font-weight="bold""# } else { r##"fill="#2453c4""## };
        let symbol = escape(puzzle.symbols().show(placed.digit));
        svg += &format!(
            "<text x=\"{x}\" y=\"{}\" font-size=\"58\" text-anchor=\"middle\" {style}>{symbol}</text>\n",
            y + 21
        );
    }
    for cell in geometry.cells().filter(|&cell| position.values[cell].is_none()) {
        svg += &small_digits(document, cell);
    }
    svg + "</svg>"
}

fn rules(geometry: &Geometry, layer: Layer) -> String {
    let mut svg = String::new();
    for marks in geometry
        .marks()
        .chain([geometry.layout().drawings.clone()])
        .filter(|marks| marks.iter().any(|mark| mark.layer == layer))
    {
        let opacity = if layer == Layer::Under { Mark::OPACITY } else { "1" };
        svg += &format!("<g opacity=\"{opacity}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
        for (name, attributes, text) in marks.iter().filter(|it| it.layer == layer).map(|it| it.element("#000", "#fff"))
        {
            let attributes: String = attributes.iter().map(|(key, value)| format!(" {key}=\"{value}\"")).collect();
            svg += &format!("<{name}{attributes}>{}</{name}>\n", escape(text));
        }
        svg += "</g>\n";
    }
    svg
}

/// The digits that a Sukaku allows in the cell, and the player's notes in blue, each in a place of its own.
fn small_digits(document: &Document, cell: Cell) -> String {
    let (puzzle, notes) = (&document.position.puzzle, notes_at(document, cell));
    let geometry = puzzle.geometry();
    let allowed = Some(puzzle.allowed(cell)).filter(|&allowed| allowed != geometry.digits()).unwrap_or(DigitSet::EMPTY);
    let across = (puzzle.size() as i32 - 1).isqrt() + 1;
    // A cage's sum takes the top of the cell.
    let top = if geometry.cages().is_empty() { SIDE / 20 } else { SIDE / 4 };
    let pitch = (SIDE - SIDE / 20 - top) / across;
    let left = geometry.column(cell) as i32 * SIDE + (SIDE - (across - 1) * pitch) / 2;
    let mut svg = String::new();
    for digit in (allowed | notes).iter() {
        let (row, column) = (digit.index() as i32 / across, digit.index() as i32 % across);
        let (x, y) = (left + column * pitch, geometry.row(cell) as i32 * SIDE + top + row * pitch + pitch * 4 / 5);
        let (font, symbol) = (pitch * 5 / 6, escape(puzzle.symbols().show(digit)));
        let colour = if notes.contains(digit) { "#2453c4" } else { "#000" };
        svg += &format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{font}\" text-anchor=\"middle\" fill=\"{colour}\">{symbol}</text>\n"
        );
    }
    svg
}
