//! A puzzle with listed rules or drawings as SudokuPad's picture of it, which can show any of them.

use super::{OWN_LINK, PIXELS};
use crate::engine::format::value::Value;
use crate::engine::format::{packing, ruleset};
use crate::engine::solve::{Verdict, solve};
use crate::model::exchange::Document;
use crate::model::grid::outlines::SIDE;
use crate::model::grid::{Cell, Grid, HouseKind, Puzzle, Symbols};
use crate::model::link;
use crate::model::rule::mark::{Point, middle};
use crate::model::rule::{Figure, Layer, Mark, Paint};

pub fn write(document: &Document) -> String {
    let (puzzle, geometry) = (&document.position.puzzle, document.position.puzzle.geometry());
    let whole = |number: usize| Value::Integer(number as i64);
    let places = |cells: &[Cell]| {
        Value::list(cells.iter().map(|&it| Value::list([geometry.row(it), geometry.column(it)].map(whole))))
    };
    let square = |&cell: &Cell| Value::object(puzzle.givens()[cell].map(|digit| ("value", whole(digit.value()))));
    let rows = geometry.houses_of_kind(HouseKind::Row).iter().map(|row| Value::list(row.cells.iter().map(square)));
    let cages = geometry.cages().iter().map(|cage| {
        let sum = cage.sum.map(|sum| [("value", sum.to_string().as_str().into()), ("sum", whole(sum.into()))]);
        Value::object(
            [("cells", places(&cage.cells)), ("unique", Value::Bool(true))]
                .into_iter()
                .chain(sum.into_iter().flatten()),
        )
    });
    let mut metadata = vec![
        ("title", document.title.as_str().into()),
        ("rules", ruleset::write(document).as_str().into()),
        (OWN_LINK, link::write(puzzle).as_str().into()),
    ];
    metadata.extend(
        solution(document).map(|grid| ("solution", grid.line(&Symbols::Standard).replace('.', "?").as_str().into())),
    );
    let mut layers: [Vec<Value>; 3] = Default::default();
    for mark in marks(puzzle) {
        let is_line = matches!(mark.figure, Figure::Line(_) | Figure::Polygon(_));
        layers[if is_line { 1 } else { 2 * usize::from(mark.layer == Layer::Over) }].push(entry(&mark));
    }
    let [underlays, lines, overlays] = layers.map(Value::list);
    let picture = Value::object([
        ("cellSize", whole(PIXELS as usize)),
        ("metadata", Value::object(metadata)),
        ("cells", Value::list(rows)),
        ("regions", Value::list(geometry.houses_of_kind(HouseKind::Box).iter().map(|block| places(&block.cells)))),
        ("cages", Value::list(cages)),
        ("underlays", underlays),
        ("lines", lines),
        ("overlays", overlays),
    ]);
    format!("https://sudokupad.app/scl{}", packing::pack(&serde_json::to_string(&picture).unwrap_or_default()))
}

/// SudokuPad knows no rule of the picture, and judges a finish by this. It has a character for each cell.
fn solution(document: &Document) -> Option<Grid> {
    let puzzle = Some(&document.position.puzzle).filter(|puzzle| puzzle.size() <= 9)?;
    match document.partial {
        Some(_) => puzzle.geometry().layout().stored_solution.clone(),
        None => {
            if let Verdict::Unique(found) = solve(puzzle) {
                Some(found.0)
            } else {
                None
            }
        }
    }
}

fn marks(puzzle: &Puzzle) -> Vec<Mark> {
    let (geometry, side) = (puzzle.geometry(), SIDE * puzzle.size() as i32);
    let diagonals = [[(0, 0), (side, side)], [(side, 0), (0, side)]].into_iter().zip(geometry.layout().diagonals);
    let diagonals = diagonals.filter(|it| it.1).map(|it| Mark::line(it.0.into(), 4, Paint::rgb(0x3478e5)));
    let allowed = geometry.cells().filter(|&cell| puzzle.allowed(cell) != geometry.digits()).map(|cell| {
        let ((x, y), digits) = (middle(cell, puzzle.size()), puzzle.allowed(cell).iter());
        Mark::text((x, y + 36), 18, digits.map(|digit| Symbols::Standard.character(digit)).collect::<String>())
    });
    geometry
        .layout()
        .drawings
        .iter()
        .cloned()
        .chain(geometry.marks().flatten())
        .chain(diagonals)
        .chain(allowed)
        .collect()
}

fn entry(mark: &Mark) -> Value {
    let cells = |length: i32| Value::Fraction(f64::from(length) / f64::from(SIDE));
    let pixels = |length: i32| Value::Fraction(f64::from(length) * PIXELS / f64::from(SIDE));
    let point = |&(x, y): &Point| Value::list([cells(y), cells(x)]);
    // What is translucent here is mixed with white, so that marks which overlap show no seam.
    let colour = |paint: Paint| -> Value {
        let channels = match paint {
            Paint::None => return "none".into(),
            Paint::Ink => [0, 0, 0, u8::MAX],
            Paint::Paper => [u8::MAX; 4],
            Paint::Colour(channels) => channels,
        };
        let pale = |channel: u8| if mark.layer == Layer::Under { u8::MAX - ((u8::MAX - channel) / 2) } else { channel };
        format!("#{:02x}{:02x}{:02x}", pale(channels[0]), pale(channels[1]), pale(channels[2])).as_str().into()
    };
    let turn = |angle: i32| ("angle", Value::Integer(angle.into()));
    Value::object(match &mark.figure {
        Figure::Line(points) | Figure::Polygon(points) => {
            let closing = points.first().filter(|_| matches!(mark.figure, Figure::Polygon(_)));
            let mut entry = vec![
                ("wayPoints", Value::list(points.iter().chain(closing).map(point))),
                ("color", colour(mark.stroke)),
                ("fill", colour(mark.fill)),
                ("thickness", pixels(mark.width)),
            ];
            entry.extend((mark.layer == Layer::Over).then(|| ("target", "overlay".into())));
            entry.extend(
                mark.is_dashed.then(|| ("stroke-dasharray", format!("6 {}", mark.width * 2 / 3 + 5).as_str().into())),
            );
            entry
        }
        &Figure::Box { centre, width, height, radius, angle } => vec![
            ("center", point(&centre)),
            ("width", cells(width)),
            ("height", cells(height)),
            ("rounded", Value::Bool(radius > 0)),
            ("backgroundColor", colour(mark.fill)),
            ("borderColor", colour(mark.stroke)),
            ("thickness", pixels(mark.width)),
            turn(angle),
        ],
        Figure::Text { centre, size, text, angle } => vec![
            ("center", point(centre)),
            ("width", cells(0)),
            ("height", cells(0)),
            ("text", text.as_str().into()),
            ("fontSize", pixels(*size)),
            ("color", colour(mark.fill)),
            turn(*angle),
        ],
    })
}
