//! The player's own links and lines.

use yew::Html;

use super::arrow::Arrow;
use super::overlay::circle;
use super::slots::{Point, Slots};
use super::{lettering, path};
use crate::page::game::picture::Picture;
use crate::page::game::sketch::{End, Pen};
use crate::page::ui::element::element;

pub fn sketch(picture: &Picture) -> Html {
    let slots = Slots::new(&picture.geometry);
    let place =
        |end: End| -> Point { end.digit.map_or(slots.middle(end.cell), |it| slots.centre(end.cell.holding(it))) };
    let (mut shapes, mut ringed) = (Vec::new(), Vec::new());
    for stroke in &picture.strokes {
        let [from, to] = stroke.ends.map(place);
        let shape = match stroke.pen {
            Pen::Line => format!("M{} {}L{} {}", from.0, from.1, to.0, to.1),
            _ => Arrow::between(&slots, from, to).shaft(slots.radius),
        };
        let line = element("path", stroke.colour.id()).with("data-pen", stroke.pen.id());
        shapes.push(line.with_text("d", shape).empty());
        ringed.extend(stroke.ends.into_iter().filter(|end| end.digit.is_some()));
    }
    ringed.extend(picture.anchor);
    for (_, &end) in ringed.iter().enumerate().filter(|&(at, end)| !ringed[..at].contains(end)) {
        shapes.push(path(
            if picture.anchor == Some(end) { "ring anchor" } else { "ring" },
            circle(place(end), slots.radius),
        ));
        if let Some(digit) = end.digit.filter(|&digit| !picture.face(end.cell).notes().contains(digit)) {
            shapes.push(lettering("", place(end), slots.radius * 3 / 2, picture.symbols.show(digit)));
        }
    }
    element("g", "sketch").holding(shapes)
}
