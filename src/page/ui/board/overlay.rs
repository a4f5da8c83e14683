//! A step's drawing, from its data alone: outlines, marked candidates, links and labels.

use yew::prelude::*;

use super::{SIDE, lettering, path};
use crate::model::grid::{Candidate, Cell, Geometry, outlines};
use crate::model::step::{Link, Role, Shape};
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

    fn middle(&self, cell: Cell) -> Point {
        let (x, y) = self.corner(cell);
        (x + SIDE / 2, y + SIDE / 2)
    }

    fn square(&self, cell: Cell, inset: i32) -> String {
        let ((x, y), side) = (self.corner(cell), SIDE - 2 * inset);
        format!("M{} {}h{side}v{side}h-{side}z", x + inset, y + inset)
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
    let all: Vec<&Shape> = picture.earlier.0.iter().chain(&picture.drawing.0).collect();
    if all.is_empty() && picture.spot.is_none() {
        return Html::default();
    }
    let painter = Painter { picture, slots: Slots::new(&picture.geometry), all };
    // Outlines lie under links, those under marks, and words over everything.
    let mut layers: [Vec<Html>; 4] = [numbering(picture.geometry.size() as i32), Vec::new(), Vec::new(), Vec::new()];
    for (at, &shape) in painter.all.iter().enumerate() {
        let is_covered = painter.all[at + 1..].iter().any(|&later| match (shape, later) {
            (Shape::Mark(one, _), Shape::Mark(other, _)) => one == other,
            _ => shape == later,
        });
        if !is_covered {
            let class = if at < picture.earlier.0.len() { "earlier" } else { "" };
            painter.paint(shape, &mut |layer, html| layers[layer].push(element("g", class).around(html)));
        }
    }
    if let Some(cell) = picture.spot {
        layers[0].push(path("spot", painter.slots.square(cell, -3)));
    }
    element("g", "drawing").holding(layers.into_iter().map(fragment).collect())
}

struct Painter<'a> {
    picture: &'a Picture,
    slots: Slots<'a>,
    all: Vec<&'a Shape>,
}

impl Painter<'_> {
    /// Gives each part of the shape to `add`, with its layer.
    fn paint(&self, shape: &Shape, add: &mut dyn FnMut(usize, Html)) {
        let (slots, geometry) = (&self.slots, &*self.picture.geometry);
        match *shape {
            Shape::Shaded(_) | Shape::Left(..) => {}
            Shape::Framed(house) => add(0, path("frame", outlines::group(geometry, &geometry.house(house).cells, 5))),
            Shape::Cell(cell) if self.is_in_group(cell) => {}
            Shape::Cell(cell) => add(0, path("outline", slots.square(cell, 3))),
            Shape::Goal(cell) => add(0, path("goal", slots.square(cell, 5))),
            Shape::Set(number, ref cells) => {
                let class = ["set first", "set second", "set third", "set fourth"][usize::from(number % 4)];
                add(0, path(class, outlines::group(geometry, cells, 3 + 3 * i32::from(number % 2))));
            }
            Shape::Cage(at) => {
                let cage = &geometry.cages()[at];
                add(0, path("outline", outlines::group(geometry, &cage.cells, 7)));
                if let Some((sum, &first)) = cage.sum.zip(cage.cells.iter().min()) {
                    let (x, y) = slots.corner(first);
                    add(3, tag("tag total", (x + 19, y + 12), sum.to_string()));
                }
            }
            Shape::Witness(cell) => add(0, path("witness", circle(slots.middle(cell), 40))),
            Shape::Ray(from, to) if from == to => self.paint(&Shape::Witness(from), add),
            Shape::Ray(from, to) => {
                let ((x, y), (end_x, end_y)) = (slots.middle(from), slots.middle(to));
                let (across, down) = ((end_x - x).signum(), (end_y - y).signum());
                // From the witness's ring, to a little past the middle of the last cell.
                let point = |x: i32, y: i32, past: i32| format!("{} {}", x + across * past, y + down * past);
                let line = format!("M{}L{}", point(x, y, 40), point(end_x, end_y, 25));
                add(0, element("path", "").with("data-ray", "").with_text("d", line).empty());
            }
            Shape::Absent(candidate) => add(2, self.marked(candidate, None)),
            Shape::Mark(candidate, role) => add(2, self.marked(candidate, Some(role))),
            Shape::Link(ref link) => {
                let Some((arrow, middle)) = arrow(slots, link) else { return };
                add(1, arrow);
                if link.number > 0 {
                    add(3, tag("tag", middle, link.number.to_string()));
                }
            }
            Shape::Label(cell, ref label) => add(3, tag("tag word", self.label_place(cell, shape), label.text())),
        }
    }

    /// A set or a cage has an outline of its own.
    fn is_in_group(&self, cell: Cell) -> bool {
        self.all.iter().any(|shape| match shape {
            Shape::Set(_, cells) => cells.contains(&cell),
            &&Shape::Cage(at) => self.picture.geometry.cage_of(cell) == Some(at),
            _ => false,
        })
    }

    /// On the cell's upper edge, or its lower if that hides fewer candidates. A second label takes the other.
    fn label_place(&self, cell: Cell, label: &Shape) -> Point {
        let (slots, (x, y)) = (&self.slots, self.slots.middle(cell));
        let crowding = |edge: i32| {
            let near = |cell: Cell| {
                let is_near = |(at_x, at_y): Point| (at_y - edge).abs() < 30 && (at_x - x).abs() < SIDE / 2;
                let face = self.picture.face(cell);
                let shown = if face.is_cited { face.notes() } else { face.marked };
                shown.iter().filter(|&digit| is_near(slots.centre(cell.holding(digit)))).count()
            };
            self.picture.geometry.cells().map(near).sum::<usize>()
        };
        let first = self.all.iter().find(|shape| matches!(shape, Shape::Label(other, _) if *other == cell));
        let is_upper = (crowding(y - SIDE / 2) <= crowding(y + SIDE / 2)) == (first == Some(&label));
        (x, if is_upper { y - SIDE / 2 + 2 } else { y + SIDE / 2 - 2 })
    }

    /// Roles differ in shape as well as in colour. With none, the digit is absent.
    fn marked(&self, candidate: Candidate, role: Option<Role>) -> Html {
        let (slots, picture) = (&self.slots, self.picture);
        // A placement that is all that is said of its cell is shown at full size.
        let is_alone = picture.face(candidate.cell).marked.len() == 1 && picture.drawing.links().next().is_none();
        let ((x, y), radius) = match role {
            Some(Role::Placed) if is_alone => (slots.middle(candidate.cell), 32),
            _ => (slots.centre(candidate), slots.radius),
        };
        let class =
            role.map_or("absent", |role| ["pattern", "contrast", "on", "off", "placed", "eliminated"][role as usize]);
        let (half, side) = (radius * 7 / 8, radius * 7 / 8 * 2);
        let shape = match role {
            None => String::new(),
            Some(Role::Contrast) => format!("M{} {}h{side}v{side}h-{side}z", x - half, y - half),
            Some(Role::Placed) => circle((x, y), radius * 6 / 5),
            _ => circle((x, y), radius),
        };
        let reach = radius * if role.is_some() { 9 } else { 6 } / 10;
        let strike = match role {
            None | Some(Role::Eliminated) => format!("M{} {}L{} {}", x - reach, y + reach, x + reach, y - reach),
            _ => String::new(),
        };
        let symbol = picture.symbols.show(candidate.digit);
        let symbol = lettering("", (x, y), radius * if symbol.len() > 1 { 12 } else { 16 } / 10, symbol);
        element("g", class).holding(vec![path("", shape), path("strike", strike), symbol])
    }
}

/// A few letters or figures on a plate.
fn tag(class: &'static str, (x, y): Point, text: String) -> Html {
    let half = 6 * (text.chars().count() as i32 - 1);
    let plate = path("", format!("M{} {y}h{}", x - half - 1, 2 * half + 2));
    element("g", class).holding(vec![plate, lettering("", (x, y), 23, text)])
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

/// A gentle arc between the nearest candidates of the two ends, which keeps links along one line apart.
/// With it comes a place for its number.
fn arrow(slots: &Slots, link: &Link) -> Option<(Html, Point)> {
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
    let arrow = element("g", "").with("data-link", if link.strong { "strong" } else { "weak" });
    // A short link has no room on it, so its number stands beside it.
    let aside = |end: i32, other: i32, control: i32| match (end + other) / 2 {
        middle if length < SIDE => middle + (control - middle) * 3 / 2,
        middle => (middle + control) / 2,
    };
    Some((arrow.holding(vec![shaft, head]), (aside(from.0, to.0, control.0), aside(from.1, to.1, control.1))))
}
