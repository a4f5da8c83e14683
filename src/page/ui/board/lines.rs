//! The lines that show a puzzle's rules: cells, boxes or regions, diagonals, cages, and the strokes of the rest.

use yew::Html;

use super::{SIDE, lettering, path};
use crate::model::grid::{Geometry, outlines};
use crate::model::rule::Stroke;
use crate::page::ui::element::{element, fragment};

pub fn lines(geometry: &Geometry) -> Html {
    let mut lines = Vec::new();
    for strokes in geometry.strokes() {
        lines.push(rule(strokes));
    }
    lines.push(path("diagonals", outlines::diagonals(geometry)));
    lines.push(path("cells", outlines::cells(geometry)));
    lines.push(path("cages", outlines::cages(geometry)));
    lines.push(path("boxes", outlines::boxes(geometry)));
    for (place, sum) in outlines::sums(geometry) {
        lines.push(lettering("sum", place, SIDE / 4, sum.to_string()));
    }
    fragment(lines)
}

fn rule(strokes: Vec<Stroke>) -> Html {
    let mut paths = Vec::new();
    for stroke in strokes {
        let path = element("path", "").with_text("d", stroke.path()).with("stroke", stroke.colour);
        paths.push(path.with_text("stroke-width", stroke.width.to_string()).empty());
    }
    element("g", "rule").with("opacity", Stroke::OPACITY).holding(paths)
}
