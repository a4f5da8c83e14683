//! A step's drawing, from its data alone: outlines, marked candidates, links and labels.

use yew::prelude::*;

use super::arrow::Arrow;
use super::slots::{Point, Slots, distance};
use super::{SIDE, lettering, path};
use crate::model::grid::{Candidate, Cell, outlines};
use crate::model::step::{Role, Shape};
use crate::page::IS_FULL;
use crate::page::game::picture::Picture;
use crate::page::ui::element::{element, fragment};

/// Gives what goes under the sums of cages, and the labels that go over them.
pub fn drawing(picture: &Picture) -> [Html; 2] {
    let all: Vec<&Shape> = picture.earlier.0.iter().chain(&picture.drawing.0).collect();
    if all.is_empty() && picture.spot.is_none() && !picture.is_numbered {
        return Default::default();
    }
    let painter = Painter { picture, slots: Slots::new(&picture.geometry), all };
    // Outlines lie under links, those under marks, and words over everything.
    let mut layers: [Vec<Html>; 4] = Default::default();
    layers[0] = numbering(picture.geometry.size() as i32, IS_FULL && picture.geometry.needs_margin());
    let mut plates = Vec::new();
    for (at, &shape) in painter.all.iter().enumerate() {
        let is_covered = painter.all[at + 1..].iter().any(|&later| match (shape, later) {
            (Shape::Mark(one, _), Shape::Mark(other, _)) => one == other,
            _ => shape == later,
        });
        if !is_covered {
            let class = if at < picture.earlier.0.len() { "earlier" } else { "" };
            painter.paint(shape, &mut plates, &mut |layer, html| layers[layer].push(element("g", class).around(html)));
        }
    }
    if let Some(cell) = picture.spot {
        layers[0].push(path("spot", painter.slots.square(cell, -3)));
    }
    let [outlines, links, marks, labels] = layers.map(fragment);
    [element("g", "drawing").holding(vec![outlines, links, marks]), element("g", "drawing").around(labels)]
}

struct Painter<'a> {
    picture: &'a Picture,
    slots: Slots<'a>,
    all: Vec<&'a Shape>,
}

impl Painter<'_> {
    /// Gives each part of the shape to `add`, with its layer. `plates` has the places that labels and plates have taken.
    fn paint(&self, shape: &Shape, plates: &mut Vec<Point>, add: &mut dyn FnMut(usize, Html)) {
        let (slots, geometry) = (&self.slots, &*self.picture.geometry);
        match *shape {
            Shape::Shaded(_) | Shape::Left(..) | Shape::Rule(_) => {}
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
                    add(3, tag("tag total", (x + 19, y + 9), sum.to_string()));
                }
            }
            Shape::Witness(cell) => add(0, path("witness", circle(slots.middle(cell), 40))),
            Shape::Ray(from, to) if from == to => self.paint(&Shape::Witness(from), plates, add),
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
                let Some(arrow) = Arrow::new(slots, link) else { return };
                add(1, arrow.drawn(slots.radius, link.strong));
                if link.number > 0 {
                    let (x, y) = self.clearest(arrow.stops(), 3, plates);
                    // No mark is a diamond, so the number is not taken for a candidate.
                    let diamond = path("", format!("M{x} {}l19 19-19 19-19-19z", y - 19));
                    add(
                        3,
                        element("g", "count")
                            .holding(vec![diamond, lettering("", (x, y), 21, link.number.to_string())]),
                    );
                }
            }
            Shape::Label(cell, ref label) => add(3, self.label(cell, label.text(), plates)),
        }
    }

    /// The first of these places where a plate that reaches `half` to each side hides no digit, mark or other plate,
    /// or else the clearest. It joins `plates`.
    fn clearest(&self, places: Vec<Point>, half: i32, plates: &mut Vec<Point>) -> Point {
        let mut taken: Vec<(Point, i32)> = plates.iter().map(|&plate| (plate, 14)).collect();
        for (cell, face) in self.picture.geometry.cells().zip(&self.picture.faces) {
            taken.extend(face.value.map(|_| (self.slots.middle(cell), 24)));
            for digit in if face.is_cited { face.notes() } else { face.marked }.iter() {
                taken.push((self.slots.centre(cell.holding(digit)), self.slots.radius));
            }
        }
        let room = |&(x, y): &Point| {
            let gap = |&(other, size): &(Point, i32)| distance((other.0.clamp(x - half, x + half), y), other) - size;
            taken.iter().map(gap).fold(14, i32::min)
        };
        let (x, y) = places.into_iter().rev().max_by_key(room).unwrap_or_default();
        plates.extend([(x - half, y), (x + half, y)]);
        (x, y)
    }

    /// A set or a cage has an outline of its own.
    fn is_in_group(&self, cell: Cell) -> bool {
        self.all.iter().any(|shape| match shape {
            Shape::Set(_, cells) => cells.contains(&cell),
            &&Shape::Cage(at) => self.picture.geometry.cage_of(cell) == Some(at),
            _ => false,
        })
    }

    /// Within the cell if there is room, and else on its edge or just beyond.
    fn label(&self, cell: Cell, text: String, plates: &mut Vec<Point>) -> Html {
        let ((x, y), half, mut places) = (self.slots.middle(cell), half_width(&text), Vec::new());
        let side = SIDE * self.picture.geometry.size() as i32;
        for down in [-36, 36, 0, -48, 48].into_iter().filter(|down| (10..side).contains(&(y + down))) {
            let across = (34 - half).max(0);
            places.extend([x - across, x + across, x].map(|x| (x, y + down)));
        }
        tag("tag word", self.clearest(places, half, plates), text)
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

fn half_width(text: &str) -> i32 {
    // Chinese and Japanese characters are twice as wide.
    text.chars().map(|letter| if letter >= '\u{3000}' { 12 } else { 6 }).sum::<i32>() - 6
}

/// A few letters or figures on a plate.
fn tag(class: &'static str, (x, y): Point, text: String) -> Html {
    let half = half_width(&text);
    let plate = path("", format!("M{} {y}h{}", x - half - 1, 2 * half + 2));
    element("g", class).holding(vec![plate, lettering("", (x, y), 23, text)])
}

/// Rows and columns are numbered while a hint or a verdict names them.
fn numbering(size: i32, has_margin: bool) -> Vec<Html> {
    let mut numbers = Vec::new();
    for at in 0..size {
        let (along, out) = (at * SIDE + SIDE / 2, if has_margin { -SIDE + size } else { -2 * size });
        for place in [(along, out), (out, along)] {
            numbers.push(lettering("number", place, size * 5 / 2, (at + 1).to_string()));
        }
    }
    numbers
}

pub fn circle((x, y): Point, radius: i32) -> String {
    format!("M{} {y}a{radius} {radius} 0 1 1 0 1z", x - radius)
}
