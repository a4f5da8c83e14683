//! The drawings and colours of an f-puzzles puzzle.

use super::rules::{self, place_named};
use crate::engine::format::cells::cell_named;
use crate::engine::format::pictures::{self, angle, length, paint};
use crate::engine::format::setting::Setting;
use crate::engine::format::value::Value;
use crate::model::grid::Cell;
use crate::model::rule::mark::Point;
use crate::model::rule::{Mark, Paint, clues};

pub const KEYS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];
/// Marks of a drawing that only pictures a named rule.
const ECHOES: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

/// It comes after the rules, since the picture of one that is not known must be kept.
pub fn read(setting: &mut Setting, puzzle: &Value, squares: &[&Value]) {
    for (at, square) in squares.iter().enumerate() {
        let colour = square.get("cArray").items().first().unwrap_or(square.get("c"));
        if !colour.is_empty() && paint(colour, Paint::None) != Paint::Paper {
            let shade = clues::shade(Cell::new(at), setting.size(), paint(colour, Paint::GREY));
            setting.layout.drawings.push(pictures::laid(shade));
            setting.unread.has_colours = true;
        }
    }
    for key in KEYS {
        for entry in puzzle.get(key).items() {
            if !(key == "cage" && setting.take_label(entry.get("value").text()) || is_echo(setting, puzzle, entry)) {
                setting.draw(marks(key, entry, setting.size()));
            }
        }
    }
}

/// Whether it pictures a rule that Ninefold draws for itself.
fn is_echo(setting: &Setting, puzzle: &Value, drawing: &Value) -> bool {
    let name = drawing.get(ECHOES[0]).text().to_ascii_lowercase().replace([' ', '-'], "");
    let is_read = rules::keys().any(|key| key == name && !puzzle.get(key).is_empty());
    ECHOES.iter().any(|mark| !drawing.get(mark).is_empty()) && (is_read || !setting.unread.has_rules())
}

fn points(names: &Value) -> Vec<Point> {
    let places = names.items().iter().filter_map(|name| place_named(name.text()));
    places.map(|(row, column)| (length(column + 0.5), length(row + 0.5))).collect()
}

/// A line's width and a text's size are in halves of a cell.
fn marks(key: &str, entry: &Value, size: usize) -> Vec<Mark> {
    let measure = |name, default| length(entry.get(name).decimal().unwrap_or(default));
    let (outline, lettering) = (paint(entry.get("outlineC"), Paint::Ink), paint(entry.get("fontC"), Paint::Ink));
    let (label, turn, corners) = (entry.get("value").written(), angle(entry.get("angle")), points(entry.get("cells")));
    let middle =
        |part: fn(&Point) -> i32| Some((corners.iter().map(part).min()? + corners.iter().map(part).max()?) / 2);
    match (key, middle(|point| point.0).zip(middle(|point| point.1))) {
        ("line", _) => {
            let lines = entry.get("lines").items().iter().map(points).filter(|line| !line.is_empty());
            lines.map(|line| Mark::line(line, measure("width", 0.25) / 2, outline)).collect()
        }
        ("cage", _) => {
            let cells = entry.get("cells").items().iter().filter_map(|name| cell_named(name.text(), size));
            pictures::cage(&cells.take(size * size).collect::<Vec<_>>(), &label, outline, size)
        }
        (_, None) => Vec::new(),
        ("text", Some(centre)) => {
            Vec::from_iter(pictures::text(centre, measure("size", 0.8) * 4 / 5, &label, lettering, turn))
        }
        (_, Some(centre)) => {
            let sides = [measure("width", 0.5), measure("height", 0.5)];
            let shape = pictures::shape(centre, sides, key == "circle", turn);
            let shape = shape.filled(paint(entry.get("baseC"), Paint::None)).stroked(outline, 3);
            [shape]
                .into_iter()
                .chain(pictures::text(centre, sides[0].min(sides[1]) * 3 / 4, &label, lettering, 0))
                .collect()
        }
    }
}
