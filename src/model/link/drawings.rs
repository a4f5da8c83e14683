//! A setter's drawings in a link. `_` parts two marks, and full stops part a mark's figure, style and numbers.

use crate::model::rule::{Figure, Layer, Mark, Paint};

pub fn write_drawings(marks: &[Mark]) -> String {
    marks.iter().map(write_mark).collect::<Vec<_>>().join("_")
}

pub fn read_drawings(text: &str) -> Option<Vec<Mark>> {
    text.split_terminator('_').map(read_mark).collect()
}

/// The figure's letter is a capital over the grid's lines, and is followed by `d` if the stroke is dashed.
fn write_mark(mark: &Mark) -> String {
    let (letter, numbers): (char, Vec<i32>) = match &mark.figure {
        Figure::Line(points) => ('l', points.iter().flat_map(|&(x, y)| [x, y]).collect()),
        Figure::Polygon(points) => ('p', points.iter().flat_map(|&(x, y)| [x, y]).collect()),
        &Figure::Box { centre, width, height, radius, angle } => {
            ('b', vec![centre.0, centre.1, width, height, radius, angle])
        }
        Figure::Text { centre, size, text, angle } => {
            ('t', [centre.0, centre.1, *size, *angle].into_iter().chain(text.chars().map(|it| it as i32)).collect())
        }
    };
    let letter = if mark.layer == Layer::Over { letter.to_ascii_uppercase() } else { letter };
    let paint = |paint: Paint| paint.css("ink", "paper").replace("none", "").replace('#', "");
    let start = format!(
        "{letter}{}.{}.{}.{}",
        if mark.is_dashed { "d" } else { "" },
        paint(mark.fill),
        paint(mark.stroke),
        mark.width
    );
    numbers.iter().fold(start, |text, number| text + "." + &number.to_string())
}

fn read_mark(text: &str) -> Option<Mark> {
    let mut parts = text.split('.');
    let (letter, dash) = parts.next()?.split_at_checked(1).filter(|it| matches!(it.1, "" | "d"))?;
    let mut paint = || match parts.next()? {
        "" => Some(Paint::None),
        "ink" => Some(Paint::Ink),
        "paper" => Some(Paint::Paper),
        colour => Some(Paint::Colour(u32::from_str_radix(colour, 16).ok()?.to_be_bytes())),
    };
    let (fill, stroke) = (paint()?, paint()?);
    let number = |text: &str| text.parse().ok().filter(|number: &i32| number.unsigned_abs() <= u32::from(char::MAX));
    let numbers: Vec<i32> = parts.map(number).collect::<Option<_>>()?;
    let points =
        |all: &[i32]| all.len().is_multiple_of(2).then(|| all.chunks(2).map(|pair| (pair[0], pair[1])).collect());
    let figure = match (letter.to_ascii_lowercase().as_str(), numbers.get(1..)?) {
        ("l", all @ [_, ..]) => Figure::Line(points(all)?),
        ("p", all @ [_, ..]) => Figure::Polygon(points(all)?),
        ("b", &[x, y, width, height, radius, angle]) if width.min(height).min(radius) >= 0 => {
            Figure::Box { centre: (x, y), width, height, radius, angle }
        }
        ("t", &[x, y, size, angle, ref codes @ ..]) => {
            let symbol = |&code: &i32| char::from_u32(code.try_into().ok()?).filter(|it| !it.is_control());
            Figure::Text { centre: (x, y), size, angle, text: codes.iter().map(symbol).collect::<Option<_>>()? }
        }
        _ => return None,
    };
    let layer = if letter.bytes().all(|byte| byte.is_ascii_uppercase()) { Layer::Over } else { Layer::Under };
    Some(Mark { figure, fill, stroke, width: numbers[0], is_dashed: !dash.is_empty(), layer })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_comes_back() {
        let text = "ld..8a8f98ff.4.50.50.-50.150_p.ink..0.0.0.9.0.0.9_B.paper.ink.3.100.50.24.24.12.45_T.ink..0.50.50.40.0.60.233";
        let marks = read_drawings(text).unwrap();
        assert_eq!(marks[0], Mark::line(vec![(50, 50), (-50, 150)], 4, Paint::GREY).dashed());
        assert_eq!(marks[3], Mark::text((50, 50), 40, "<é"));
        assert_eq!(write_drawings(&marks), text);
        assert_eq!(["l...4.50", "x...4.1.1", "b...1.2"].map(read_drawings), [None, None, None]);
    }
}
