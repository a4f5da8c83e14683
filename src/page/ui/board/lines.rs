//! The lines that show a puzzle's rules: cells, boxes or regions, diagonals, cages, and the strokes of the rest.

use std::sync::Arc;

use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::{SIDE, lettering, path};
use crate::model::grid::{Geometry, outlines};
use crate::model::rule::Stroke;

#[derive(PartialEq, Properties)]
pub struct LinesProps {
    pub geometry: Arc<Geometry>,
}

#[function_component]
pub fn Lines(LinesProps { geometry }: &LinesProps) -> Html {
    let sums = outlines::sums(geometry).map(|(place, sum)| lettering("sum", place, SIDE / 4, sum.to_string()));
    let paths = [
        path("diagonals", outlines::diagonals(geometry)),
        path("cells", outlines::cells(geometry)),
        path("cages", outlines::cages(geometry)),
        path("boxes", outlines::boxes(geometry)),
    ];
    geometry.strokes().map(rule).chain(paths).chain(sums).collect()
}

fn rule(strokes: Vec<Stroke>) -> Html {
    let mut group = VTag::new("g");
    group.add_attribute("class", "rule");
    group.add_attribute("opacity", Stroke::OPACITY);
    for stroke in strokes {
        let mut path = VTag::new("path");
        for (name, value) in
            [("d", stroke.path()), ("stroke", stroke.colour.into()), ("stroke-width", stroke.width.to_string())]
        {
            path.add_attribute(name, value);
        }
        group.add_child(path.into());
    }
    group.into()
}
