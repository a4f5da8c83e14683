//! What is drawn on a grid, for the page and for exported pictures alike: a rule's clue, or a setter's drawing.
//! Lengths are in hundredths of a cell, from the grid's top left.

use serde::{Deserialize, Serialize};

use crate::model::grid::Cell;
use crate::model::grid::outlines::SIDE;

pub type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub figure: Figure,
    pub fill: Paint,
    pub stroke: Paint,
    /// Of the stroke, which has round ends.
    pub width: i32,
    pub is_dashed: bool,
    pub layer: Layer,
}

/// Angles are in degrees, clockwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    Line(Vec<Point>),
    Polygon(Vec<Point>),
    /// With corners of this radius, so also a disc or a pill.
    Box {
        centre: Point,
        width: i32,
        height: i32,
        radius: i32,
        angle: i32,
    },
    /// It takes the mark's fill.
    Text {
        centre: Point,
        size: i32,
        text: String,
        angle: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paint {
    None,
    /// The theme's colour for digits.
    Ink,
    /// The theme's colour for cells.
    Paper,
    /// Red, green, blue and opacity. A middle tone shows on both light and dark.
    Colour([u8; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layer {
    /// Beneath the grid's lines. A rule's marks here are made translucent together, so that digits show in any theme.
    Under,
    /// On the grid's lines, and opaque.
    Over,
}

impl Paint {
    pub const GREY: Self = Self::rgb(0x8a8f98);

    /// For what a rule calls black or white, in either theme.
    pub const BLACK: Self = Self::rgb(0x000000);
    pub const WHITE: Self = Self::rgb(0xffffff);

    pub const fn rgb(colour: u32) -> Self {
        Self::Colour((colour << 8 | 0xff).to_be_bytes())
    }

    /// As CSS writes it.
    pub fn css(self, ink: &str, paper: &str) -> String {
        match self {
            Self::None => "none".into(),
            Self::Ink => ink.into(),
            Self::Paper => paper.into(),
            Self::Colour(channels) => format!("#{:08x}", u32::from_be_bytes(channels)),
        }
    }
}

pub fn middle(cell: Cell, size: usize) -> Point {
    let middle = |line: usize| line as i32 * SIDE + SIDE / 2;
    (middle(cell.index() % size), middle(cell.index() / size))
}

pub fn middles(cells: &[Cell], size: usize) -> Vec<Point> {
    cells.iter().map(|&cell| middle(cell, size)).collect()
}

impl Mark {
    /// Of what lies in `Layer::Under`.
    pub const OPACITY: &str = "0.4";

    /// It has no paint yet.
    pub fn new(figure: Figure) -> Self {
        Self { figure, fill: Paint::None, stroke: Paint::None, width: 0, is_dashed: false, layer: Layer::Under }
    }

    pub fn line(points: Vec<Point>, width: i32, paint: Paint) -> Self {
        Self::new(Figure::Line(points)).stroked(paint, width)
    }

    /// A line through the middles of these cells.
    pub fn through(cells: &[Cell], size: usize, width: i32, paint: Paint) -> Self {
        Self::line(middles(cells, size), width, paint)
    }

    pub fn disc(centre: Point, width: i32) -> Self {
        Self::new(Figure::Box { centre, width, height: width, radius: width / 2, angle: 0 })
    }

    pub fn square(centre: Point, width: i32) -> Self {
        Self::new(Figure::Box { centre, width, height: width, radius: 0, angle: 0 })
    }

    pub fn text(centre: Point, size: i32, text: impl ToString) -> Self {
        Self::new(Figure::Text { centre, size, text: text.to_string(), angle: 0 }).filled(Paint::Ink).over()
    }

    pub fn filled(self, fill: Paint) -> Self {
        Self { fill, ..self }
    }

    pub fn stroked(self, stroke: Paint, width: i32) -> Self {
        Self { stroke, width, ..self }
    }

    pub fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }

    pub fn over(self) -> Self {
        Self { layer: Layer::Over, ..self }
    }

    /// The SVG element that draws it, with its attributes and its text.
    pub fn element(&self, ink: &str, paper: &str) -> (&'static str, Vec<(&'static str, String)>, &str) {
        let mut attributes = vec![("fill", self.fill.css(ink, paper)), ("stroke", self.stroke.css(ink, paper))];
        let mut number = |name, value: i32| attributes.push((name, value.to_string()));
        number("stroke-width", self.width);
        let (name, text, turn) = match &self.figure {
            Figure::Line(points) | Figure::Polygon(points) => {
                let mut path = String::new();
                for (x, y) in points {
                    path += &format!("{}{x} {y}", if path.is_empty() { 'M' } else { 'L' });
                }
                // Without a length, a lone point would not be drawn.
                attributes.push(("d", path + if matches!(self.figure, Figure::Line(_)) { "h0" } else { "z" }));
                ("path", "", None)
            }
            &Figure::Box { centre, width, height, radius, angle } => {
                number("x", centre.0.saturating_sub(width / 2));
                number("y", centre.1.saturating_sub(height / 2));
                number("width", width);
                number("height", height);
                number("rx", radius);
                ("rect", "", Some((angle, centre)))
            }
            Figure::Text { centre, size, text, angle } => {
                number("x", centre.0);
                // The middle of a numeral is about a third of its size above the baseline.
                number("y", centre.1.saturating_add(size / 3));
                number("font-size", *size);
                attributes.push(("text-anchor", "middle".into()));
                ("text", text.as_str(), Some((*angle, *centre)))
            }
        };
        if let Some((angle, (x, y))) = turn.filter(|turn| turn.0 != 0) {
            attributes.push(("transform", format!("rotate({angle} {x} {y})")));
        }
        if self.is_dashed {
            attributes.push(("stroke-dasharray", format!("10 {}", self.width.saturating_add(8))));
        }
        (name, attributes, text)
    }

    /// Its middle, or its first point.
    pub fn start(&self) -> Point {
        match &self.figure {
            Figure::Line(points) | Figure::Polygon(points) => points.first().copied().unwrap_or_default(),
            Figure::Box { centre, .. } | Figure::Text { centre, .. } => *centre,
        }
    }

    /// If so, the board gets a margin of one cell.
    pub fn leaves_grid(&self, size: usize) -> bool {
        let inside = 0..=SIDE * size as i32;
        let points = match &self.figure {
            Figure::Line(points) | Figure::Polygon(points) => points,
            Figure::Box { centre, .. } | Figure::Text { centre, .. } => std::slice::from_ref(centre),
        };
        points.iter().any(|(x, y)| !inside.contains(x) || !inside.contains(y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_runs_through_the_middles_of_cells_and_a_mark_knows_when_it_is_outside() {
        let line = Mark::through(&[Cell::new(1), Cell::new(6)], 4, 10, Paint::GREY);
        let (name, attributes, _) = line.element("black", "white");
        assert_eq!((name, line.leaves_grid(4)), ("path", false));
        assert!(attributes.contains(&("d", "M150 50L250 150h0".into())));
        assert!(attributes.contains(&("stroke", "#8a8f98ff".into())));
        assert!(Mark::text((-50, 150), 40, 12).leaves_grid(4));
    }
}
