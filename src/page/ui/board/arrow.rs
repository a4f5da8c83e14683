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
        Some(Self { from, control, to })
    }

    /// It stops short of the marks at its ends, which have this radius.
    pub fn drawn(&self, radius: i32, is_strong: bool) -> Html {
        let Self { from, control, to } = *self;
        let towards_control = |end: Point, along: i32, aside: i32| {
            let (dx, dy, span) = (control.0 - end.0, control.1 - end.1, distance(end, control).max(1));
            let (x, y) = (end.0 + (dx * along - dy * aside) / span, end.1 + (dy * along + dx * aside) / span);
            format!("{x} {y}")
        };
        let head = if distance(from, to) < SIDE / 2 { radius / 2 } else { radius };
        let (start, end) = (towards_control(from, radius, 0), towards_control(to, radius, 0));
        let [left, right] = [head, -head].map(|aside| towards_control(to, radius + head, aside * 2 / 5));
        let shaft = path("shaft", format!("M{start}Q{} {} {end}", control.0, control.1));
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
