//! A position as a picture.

use quick_xml::escape::escape;

use crate::grid::outlines::{self, SIDE};
use crate::protocol::Document;

pub fn write(document: &Document) -> String {
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    let geometry = puzzle.geometry();
    let side = SIDE * puzzle.size() as i32 + 20;
    let title = escape(super::one_line(if document.title.is_empty() { "Sudoku" } else { &document.title }));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-10 -10 {side} {side}\" font-family=\"sans-serif\">\n\
         <title>{title}</title>\n<rect x=\"-10\" y=\"-10\" width=\"{side}\" height=\"{side}\" fill=\"#fff\"/>\n"
    );
    let lines = [
        (outlines::diagonals(geometry), r##"stroke="#b5c4e8" stroke-width="4""##),
        (outlines::cells(geometry), r##"stroke="#aaa" stroke-width="2""##),
        (outlines::cages(geometry), r##"stroke="#444" stroke-width="2" stroke-dasharray="7 5""##),
        (outlines::boxes(geometry), r##"stroke="#000" stroke-width="5" stroke-linecap="square""##),
    ];
    for (path, style) in lines.into_iter().filter(|(path, _)| !path.is_empty()) {
        svg += &format!("<path {style} d=\"{path}\"/>\n");
    }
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
    svg + "</svg>"
}
