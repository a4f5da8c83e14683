//! The lines that show a puzzle's rules: cells, boxes or regions, diagonals and cages.

use std::sync::Arc;

use yew::prelude::*;

use super::{SIDE, lettering, path};
use crate::model::grid::{Geometry, outlines};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub geometry: Arc<Geometry>,
}

#[function_component]
pub fn Lines(Props { geometry }: &Props) -> Html {
    let sums = outlines::sums(geometry).map(|(place, sum)| lettering("sum", place, SIDE / 4, sum.to_string()));
    let paths = [
        path("diagonals", outlines::diagonals(geometry)),
        path("cells", outlines::cells(geometry)),
        path("cages", outlines::cages(geometry)),
        path("boxes", outlines::boxes(geometry)),
    ];
    paths.into_iter().chain(sums).collect()
}
