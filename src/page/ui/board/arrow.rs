//! A link as an arrow.

use yew::Html;

use super::slots::{Point, Slots, distance};
use super::{SIDE, path};
use crate::model::step::Link;
use crate::page::ui::element::element;

/// A gentle arc between the nearest candidates of a link's two ends, which keeps links along one line apart.
pub struct Arrow {
    from: Point,
    control: Point,
    to: Point,
}

impl Arrow {
    pub fn new(slots: &Slots, link: &Link) -> Option<Self> {
        let pairs =
            link.from.iter().flat_map(|&from| link.to.iter().map(move |&to| (slots.centre(from), slots.centre(to))));
        let (from, to) = pairs.min_by_key(|&(from, to)| distance(from, to))?;
        Some(Self::between(slots, from, to))
    }

    pub fn between(slots: &Slots, from: Point, to: Point) -> Self {
        let length = distance(from, to).max(1);
        let bend = if length < SIDE { 3 * slots.radius / 2 } else { (length / 8).min(SIDE / 2) };
        let middle = SIDE * slots.geometry.size() as i32 / 2;
        // It bends towards the middle of the board, so that it stays on it.
        let bend =
            if (to.0 - from.0) * (middle - from.1) >= (to.1 - from.1) * (middle - from.0) { bend } else { -bend };
        let control = (
            (from.0 + to.0) / 2 - (to.1 - from.1) * bend / length,
            (from.1 + to.1) / 2 + (to.0 - from.0) * bend / length,
        );
        Self { from, control, to }
    }

    /// The point that lies so far from an end, along the arc and then to its side, as a path writes it.
    fn beside(&self, end: Point, along: i32, aside: i32) -> String {
        let (dx, dy, span) = (self.control.0 - end.0, self.control.1 - end.1, distance(end, self.control).max(1));
        let (x, y) = (end.0 + (dx * along - dy * aside) / span, end.1 + (dy * along + dx * aside) / span);
        format!("{x} {y}")
    }

    /// The arc alone, between marks of this radius.
    pub fn shaft(&self, radius: i32) -> String {
        let [start, end] = [self.from, self.to].map(|end| self.beside(end, radius, 0));
        format!("M{start}Q{} {} {end}", self.control.0, self.control.1)
    }

    /// It stops short of the marks at its ends, which have this radius.
    pub fn drawn(&self, radius: i32, is_strong: bool) -> Html {
        let head = if distance(self.from, self.to) < SIDE / 2 { radius / 2 } else { radius };
        let end = self.beside(self.to, radius, 0);
        let [left, right] = [head, -head].map(|aside| self.beside(self.to, radius + head, aside * 2 / 5));
        let shaft = path("shaft", self.shaft(radius));
        let head = path("head", format!("M{end}L{left}L{right}z"));
        element("g", "").with("data-link", if is_strong { "strong" } else { "weak" }).holding(vec![shaft, head])
    }

    /// Places for its number, best first: along it from the middle outwards, and then beside the middle.
    pub fn stops(&self) -> Vec<Point> {
        let Self { from, control, to } = *self;
        let at = |t: i32| {
            let blend = |from, control, to| ((16 - t) * ((16 - t) * from + 2 * t * control) + t * t * to) / 256;
            (blend(from.0, control.0, to.0), blend(from.1, control.1, to.1))
        };
        let mut stops = [8, 7, 9, 6, 10, 5, 11, 4, 12].map(at).to_vec();
        let (middle, length) = (at(8), distance(from, to).max(1));
        for aside in [20, -20, 36, -36, 50, -50] {
            stops.push((middle.0 - (to.1 - from.1) * aside / length, middle.1 + (to.0 - from.0) * aside / length));
        }
        stops
    }
}
