//! The lines that show a puzzle's rules: cells, boxes or regions, diagonals, cages, and the marks of the rest.

use yew::Html;

use super::{SIDE, lettering, path};
use crate::model::grid::{Geometry, outlines};
use crate::model::rule::Layer;
use crate::page::IS_FULL;
use crate::page::game::Colour;
use crate::page::game::cage_tints::cage_tints;
use crate::page::ui::element::{element, fragment};

pub fn lines(geometry: &Geometry) -> Html {
    let mut lines = Vec::new();
    for (colour, cages) in Colour::ALL.into_iter().zip(cage_tints(geometry)) {
        lines.push(element("path", "").with_classes(&["cage-tint", colour.id()]).with_text("d", cages).empty());
    }
    lines.push(path("diagonals", outlines::diagonals(geometry)));
    lines.push(path("cells", outlines::cells(geometry)));
    lines.push(path("cages", outlines::cages(geometry)));
    lines.push(path("boxes", outlines::boxes(geometry)));
    lines.extend(IS_FULL.then(|| super::rules::layer(geometry, Layer::Over)));
    fragment(lines)
}

/// They go over a hint's marks, so that none covers one.
pub fn sums(geometry: &Geometry) -> Html {
    let mut sums = Vec::new();
    for (place, sum) in outlines::sums(geometry) {
        sums.push(lettering("sum", place, SIDE / 4, sum.to_string()));
    }
    fragment(sums)
}
