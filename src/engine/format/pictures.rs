//! A setter's drawings as marks. They were made for white paper, and must show in either theme and hide no digit.

use super::value::Value;
use crate::model::grid::Cell;
use crate::model::grid::outlines::SIDE;
use crate::model::rule::mark::{Point, middle};
use crate::model::rule::{Figure, Layer, Mark, Paint, clues};

/// Nothing is farther from the grid's corner, or larger, than this many cells.
const FARTHEST: f64 = 100.0;
const LONGEST_TEXT: usize = 100;
/// A shape no wider than this, away from the middle of a cell, may lie over the grid's lines.
const WIDEST_OVER: i32 = 75;
const WIDEST_DOT: i32 = 32;
const CAGE_INSET: i32 = 8;

/// From cells to hundredths of one.
pub fn length(cells: f64) -> i32 {
    (cells.clamp(-FARTHEST, FARTHEST) * f64::from(SIDE)).round() as i32
}

pub fn angle(value: &Value) -> i32 {
    (value.decimal().unwrap_or(0.0) % 360.0).round() as i32
}

/// Black and white become the theme's ink and paper. A colour that cannot be read is grey.
pub fn paint(value: &Value, default: Paint) -> Paint {
    let text = value.text().trim().trim_start_matches('#').to_ascii_lowercase();
    let figures: Vec<u8> = text.chars().map_while(|figure| figure.to_digit(16)).map(|figure| figure as u8).collect();
    let channels: Vec<u8> = match (text.as_str(), figures.len()) {
        ("", _) => return default,
        ("none" | "transparent", _) => return Paint::None,
        ("black", _) => return Paint::Ink,
        ("white", _) => return Paint::Paper,
        (_, count) if count != text.len() => return Paint::GREY,
        (_, 1) => vec![figures[0] * 17; 3],
        (_, 3 | 4) => figures.iter().map(|figure| figure * 17).collect(),
        (_, 6 | 8) => figures.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
        _ => return Paint::GREY,
    };
    let (colour, opacity) = (&channels[..3], channels.get(3).copied().unwrap_or(u8::MAX));
    match opacity {
        0 => Paint::None,
        _ if colour.iter().all(|&channel| channel > 0xf4) => Paint::Paper,
        0xc0.. if colour.iter().all(|&channel| channel < 0x60) => Paint::Ink,
        _ => Paint::Colour([colour[0], colour[1], colour[2], opacity]),
    }
}

pub fn text(centre: Point, size: i32, words: &str, fill: Paint, angle: i32) -> Option<Mark> {
    let text: String = super::one_line(words.trim()).chars().take(LONGEST_TEXT).collect();
    (!text.is_empty()).then(|| Mark::new(Figure::Text { centre, size: size.max(1), text, angle }).filled(fill))
}

pub fn shape(centre: Point, [width, height]: [i32; 2], is_round: bool, angle: i32) -> Mark {
    let (width, height) = (width.abs(), height.abs());
    Mark::new(Figure::Box { centre, width, height, radius: if is_round { width.min(height) / 2 } else { 0 }, angle })
}

pub fn arrow(points: Vec<Point>, width: i32, head: i32, paint: Paint) -> Vec<Mark> {
    let [.., before, tip] = points[..] else { return Vec::new() };
    [clues::arrowhead(before, tip, head), points].map(|line| Mark::line(line, width, paint)).into()
}

/// A dashed outline, with a label in its first corner.
pub fn cage(cells: &[Cell], label: &str, paint: Paint, size: usize) -> Vec<Mark> {
    let (middles, mut marks) = (cells.iter().map(|&cell| middle(cell, size)).collect::<Vec<_>>(), Vec::new());
    for &(x, y) in &middles {
        let has = |(across, down): Point| middles.contains(&(x + SIDE * across, y + SIDE * down));
        for out in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&out| !has(out)) {
            let end = |turn: i32| {
                let (along, edge) = ((-out.1 * turn, out.0 * turn), SIDE / 2 - CAGE_INSET);
                let reach = match has(along) {
                    false => edge,
                    true if has((along.0 + out.0, along.1 + out.1)) => SIDE / 2 + CAGE_INSET,
                    true => SIDE / 2,
                };
                (x + out.0 * edge + along.0 * reach, y + out.1 * edge + along.1 * reach)
            };
            marks.push(Mark::line(vec![end(-1), end(1)], 2, paint).dashed());
        }
    }
    let corner = middles.iter().min_by_key(|(x, y)| (y, x));
    let width = 6 * label.chars().count().min(8) as i32;
    if let Some(label) = corner.and_then(|(x, y)| text((x - 42 + width, y - 34), 22, label, Paint::Ink, 0)) {
        marks.extend([shape(label.start(), [2 * width + 6, 22], false, 0).filled(Paint::Paper), label]);
    }
    marks
}

/// Puts words, fine lines and small shapes on the grid's lines over them, and all else beneath.
pub fn laid(mut mark: Mark) -> Mark {
    let is_central = |at: i32| (at.rem_euclid(SIDE) - SIDE / 2).abs() < SIDE / 4;
    let is_over = match mark.figure {
        Figure::Text { .. } => true,
        Figure::Box { centre: (x, y), width, height, .. } => {
            width.max(height) <= WIDEST_OVER && !(is_central(x) && is_central(y))
        }
        Figure::Line(ref points) => mark.is_dashed || points.iter().all(|&(x, y)| x % SIDE == 0 && y % SIDE == 0),
        Figure::Polygon(_) => false,
    };
    // A rules text speaks of black and white dots, so they do not follow the theme.
    if is_over && matches!(mark.figure, Figure::Box { width: ..=WIDEST_DOT, radius: 1.., .. }) {
        match (mark.fill, mark.stroke) {
            (Paint::Ink, _) => mark = mark.filled(Paint::BLACK).stroked(Paint::Ink, 3),
            (Paint::Paper, Paint::Ink) => mark.fill = Paint::WHITE,
            _ => {}
        }
    }
    if is_over {
        return mark.over();
    }
    // The lower layer is translucent, so a colour is deepened until it looks on white as it was meant to.
    for paint in [&mut mark.fill, &mut mark.stroke] {
        if let Paint::Colour([red, green, blue, opacity]) = *paint {
            let lacks = [red, green, blue].map(|channel| u32::from(u8::MAX - channel) * u32::from(opacity) / 255);
            let (most, deepest) = (lacks.into_iter().max().unwrap_or(0).max(1), 200);
            let [red, green, blue] = lacks.map(|lack| u8::MAX - (lack * (most * 5 / 2).min(deepest) / most) as u8);
            *paint = Paint::Colour([red, green, blue, u8::MAX]);
        }
    }
    Mark { layer: Layer::Under, ..mark }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_read_in_every_spelling() {
        let read = |text: &str| paint(&Value::Text(text.into()), Paint::GREY);
        assert_eq!(["#0", "#F", "#FFFFFF00", "none"].map(read), [Paint::Ink, Paint::Paper, Paint::None, Paint::None]);
        assert_eq!(["#c84", "CC8844", "#cc8844ff"].map(read), [Paint::rgb(0xcc8844); 3]);
        assert_eq!(read("url(#x)"), Paint::GREY);
    }

    #[test]
    fn nothing_opaque_lies_over_a_digit() {
        let disc = |centre| laid(Mark::disc(centre, 60).filled(Paint::rgb(0xcfcfcf)));
        assert_eq!((disc((50, 50)).layer, disc((50, 50)).fill), (Layer::Under, Paint::rgb(0x878787)));
        assert_eq!(disc((100, 50)).layer, Layer::Over);
    }
}
