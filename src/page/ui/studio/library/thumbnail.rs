//! A game in small: its rules' lines, and a dot or a digit for each filled cell.

use yew::prelude::*;

use crate::model::grid::outlines::{self, SIDE};
use crate::model::rule::Layer;
use crate::page::game::cage_tints::cage_tints;
use crate::page::game::{Colour, Game};
use crate::page::ui::board::rules;
use crate::page::ui::element::element;

/// Past this size, digits would be too small to read.
const LETTERED_UP_TO: usize = 9;

pub fn thumbnail(game: &Game, is_large: bool) -> Html {
    let (geometry, values) = (game.puzzle.geometry(), game.values());
    let path = |class, d| element("path", class).with_text("d", d).empty();
    let mut shapes = Vec::new();
    for (colour, cages) in Colour::ALL.into_iter().zip(cage_tints(geometry)) {
        shapes.push(element("path", "").with_classes(&["cage-tint", colour.id()]).with_text("d", cages).empty());
    }
    shapes.push(rules::layer(geometry, Layer::Under));
    shapes.push(path("diagonals", outlines::diagonals(geometry)));
    shapes.push(path("thin", outlines::cells(geometry)));
    shapes.push(path("thick", outlines::boxes(geometry)));
    shapes.push(rules::layer(geometry, Layer::Over));
    let mut dots = [String::new(), String::new()];
    for cell in geometry.cells() {
        let [x, y] = [geometry.column(cell), geometry.row(cell)].map(|at| at as i32 * SIDE + SIDE / 2);
        let class = if game.is_given(cell) { "given" } else { "entry" };
        match values[cell] {
            Some(digit) if is_large && geometry.size() <= LETTERED_UP_TO => {
                let text = element("text", class).with_number("x", x).with_number("y", y);
                shapes.push(text.showing(game.puzzle.symbols().show(digit)));
            }
            None if !game.history.is_archived() => {}
            _ => dots[usize::from(game.is_given(cell))] += &format!("M{x} {y}h0"),
        }
    }
    let [entries, givens] = dots;
    shapes.extend([path("entry", entries), path("given", givens)]);
    let margin = if geometry.needs_margin() { SIDE } else { 0 };
    let side = SIDE * geometry.size() as i32 + 2 * margin;
    element("svg", "thumbnail")
        .with_text("viewBox", format!("{0} {0} {side} {side}", -margin))
        .with("aria-hidden", "true")
        .holding(shapes)
}
