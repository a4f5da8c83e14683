//! A step's drawing, from its data alone: outlines, marked candidates and links.

use yew::prelude::*;

use super::{SIDE, lettering, path};
use crate::model::grid::{Candidate, Cell, Geometry};
use crate::model::step::{Drawing, Link, Mark, Role};
use crate::page::game::picture::Picture;
use crate::page::ui::element::{element, fragment};

type Point = (i32, i32);

/// How many corner notes stand side by side.
pub fn notes_across(size: usize) -> usize {
    (size - 1).isqrt() + 1
}

/// Where notes lie within a cell. `board.css` lays them out the same way.
struct Slots<'a> {
    geometry: &'a Geometry,
    across: i32,
    origin: Point,
    pitch: Point,
    radius: i32,
}

impl<'a> Slots<'a> {
    fn new(geometry: &'a Geometry) -> Self {
        let across = notes_across(geometry.size());
        let (origin, end) = if geometry.cages().is_empty() { ((4, 4), 96) } else { ((10, 24), 90) };
        let pitch = ((end - origin.0) / across as i32, (end - origin.1) / geometry.size().div_ceil(across) as i32);
        Self { geometry, across: across as i32, origin, pitch, radius: (pitch.0.min(pitch.1) * 3 / 5).min(19) }
    }

    fn corner(&self, cell: Cell) -> Point {
        (self.geometry.column(cell) as i32 * SIDE, self.geometry.row(cell) as i32 * SIDE)
    }

    fn centre(&self, Candidate { cell, digit }: Candidate) -> Point {
        let ((x, y), slot) = (self.corner(cell), digit.index() as i32);
        let along = |start: i32, pitch: i32, at: i32| start + pitch * at + pitch / 2 + 1;
        (
            along(x + self.origin.0, self.pitch.0, slot % self.across),
            along(y + self.origin.1, self.pitch.1, slot / self.across),
        )
    }
}

pub fn drawing(picture: &Picture) -> Html {
    let (drawing, slots) = (&*picture.drawing, Slots::new(&picture.geometry));
    if *drawing == Drawing::default() {
        return Html::default();
    }
    let mut shapes = numbering(picture.geometry.size() as i32);
    for &cell in &drawing.cells {
        let (x, y) = slots.corner(cell);
        shapes.push(path("outline", format!("M{} {}h94v94h-94z", x + 3, y + 3)));
    }
    for &cell in &drawing.witnesses {
        let (x, y) = slots.corner(cell);
        shapes.push(path("witness", circle((x + SIDE / 2, y + SIDE / 2), 40)));
    }
    for &(from, to) in &drawing.rays {
        let ((x, y), (end_x, end_y)) = (slots.corner(from), slots.corner(to));
        let (across, down) = ((end_x - x).signum(), (end_y - y).signum());
        // From the witness's ring, to a little past the middle of the last cell.
        let point =
            |x: i32, y: i32, past: i32| format!("{} {}", x + SIDE / 2 + across * past, y + SIDE / 2 + down * past);
        let line = format!("M{}L{}", point(x, y, 40), point(end_x, end_y, 25));
        shapes.push(element("path", "").with("data-ray", "").with_text("d", line).empty());
    }
    for link in &drawing.links {
        if let Some(arrow) = arrow(&slots, link) {
            shapes.push(arrow);
        }
    }
    for (at, mark) in drawing.marks.iter().enumerate() {
        let is_latest = drawing.marks[at + 1..].iter().all(|later| later.candidate != mark.candidate);
        if is_latest {
            shapes.push(marked(picture, &slots, mark));
        }
    }
    fragment(shapes)
}

/// Rows and columns are numbered while a hint names them.
fn numbering(size: i32) -> Vec<Html> {
    let mut numbers = Vec::new();
    for at in 0..size {
        let (along, out) = (at * SIDE + SIDE / 2, -2 * size);
        for place in [(along, out), (out, along)] {
            numbers.push(lettering("number", place, size * 5 / 2, (at + 1).to_string()));
        }
    }
    numbers
}

fn circle((x, y): Point, radius: i32) -> String {
    format!("M{} {y}a{radius} {radius} 0 1 1 0 1z", x - radius)
}

/// Roles differ in shape as well as in colour.
fn marked(picture: &Picture, slots: &Slots, mark: &Mark) -> Html {
    let cell = mark.candidate.cell;
    // A placement that is all that is said of its cell is shown at full size.
    let is_alone = picture.face(cell).marked.len() == 1 && picture.drawing.links.is_empty();
    let ((x, y), radius) = match slots.corner(cell) {
        (x, y) if mark.role == Role::Placed && is_alone => ((x + SIDE / 2, y + SIDE / 2), 32),
        _ => (slots.centre(mark.candidate), slots.radius),
    };
    let class = ["pattern", "contrast", "on", "off", "placed", "eliminated"][mark.role as usize];
    let (half, side) = (radius * 7 / 8, radius * 7 / 8 * 2);
    let shape = match mark.role {
        Role::Contrast => format!("M{} {}h{side}v{side}h-{side}z", x - half, y - half),
        Role::Placed => circle((x, y), radius * 6 / 5),
        _ => circle((x, y), radius),
    };
    let reach = radius * 9 / 10;
    let strike =
        (mark.role == Role::Eliminated).then(|| format!("M{} {}L{} {}", x - reach, y + reach, x + reach, y - reach));
    let symbol = picture.symbols.show(mark.candidate.digit);
    let symbol = lettering("", (x, y), radius * if symbol.len() > 1 { 12 } else { 16 } / 10, symbol);
    element("g", class).holding(vec![
        path("", shape),
        strike.map(|strike| path("strike", strike)).unwrap_or_default(),
        symbol,
    ])
}

/// A gentle arc between the nearest candidates of the two ends, which keeps links along one line apart.
fn arrow(slots: &Slots, link: &Link) -> Option<Html> {
    let between = |(from, to): (Point, Point)| (to.0 - from.0).pow(2) + (to.1 - from.1).pow(2);
    let pairs =
        link.from.iter().flat_map(|&from| link.to.iter().map(move |&to| (slots.centre(from), slots.centre(to))));
    let (from, to) = pairs.min_by_key(|&pair| between(pair))?;
    let length = between((from, to)).isqrt().max(1);
    let bend = if length < SIDE { 3 * slots.radius / 2 } else { (length / 8).min(SIDE / 2) };
    let middle = SIDE * slots.geometry.size() as i32 / 2;
    // It bends towards the middle of the board, so that it stays on it.
    let bend = if (to.0 - from.0) * (middle - from.1) >= (to.1 - from.1) * (middle - from.0) { bend } else { -bend };
    let control =
        ((from.0 + to.0) / 2 - (to.1 - from.1) * bend / length, (from.1 + to.1) / 2 + (to.0 - from.0) * bend / length);
    let towards_control = |end: Point, distance: i32, aside: i32| {
        let (dx, dy, span) = (control.0 - end.0, control.1 - end.1, between((end, control)).isqrt().max(1));
        let (x, y) = (end.0 + (dx * distance - dy * aside) / span, end.1 + (dy * distance + dx * aside) / span);
        format!("{x} {y}")
    };
    let (radius, head) = (slots.radius, if length < SIDE / 2 { slots.radius / 2 } else { slots.radius });
    let (start, end) = (towards_control(from, radius, 0), towards_control(to, radius, 0));
    let [left, right] = [head, -head].map(|aside| towards_control(to, radius + head, aside * 2 / 5));
    let shaft = path("shaft", format!("M{start}Q{} {} {end}", control.0, control.1));
    let head = path("head", format!("M{end}L{left}L{right}z"));
    Some(element("g", "").with("data-link", if link.strong { "strong" } else { "weak" }).holding(vec![shaft, head]))
}
