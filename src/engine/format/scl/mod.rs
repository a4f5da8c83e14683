//! SudokuPad's own links, which are a picture of a puzzle: all but its digits, regions and cages is only drawn.

mod syntax;
mod write;

pub use write::write;

use super::cells::Content;
use super::pictures::{self, angle, length, paint};
use super::setting::{Setting, read_solution};
use super::value::Value;
use super::{Readings, links, packing, partial, ruleset, titled};
use crate::model::exchange::Reading;
use crate::model::grid::{Cage, Cell, MAX_SIZE, MIN_SIZE};
use crate::model::message::{Message, msg};
use crate::model::rule::mark::Point;
use crate::model::rule::{Figure, Mark, Paint};

/// Thicknesses and the sizes of text are in pixels, so many to a cell.
const PIXELS: f64 = 64.0;
/// The datum in which a link that Ninefold wrote has the rules that it pictures.
const OWN_LINK: &str = "ninefold";

/// Where the Sudoku lies in the picture, which may have a ring of cells round it for clues.
#[derive(Clone, Copy)]
struct Frame {
    top: usize,
    left: usize,
    size: usize,
}

pub fn read_packed(data: &str) -> Readings {
    let puzzle = syntax::parse(&packing::unpack(data)?).map_err(|at| msg::import_scl_broken(at + 1))?;
    if let Ok(mut document) = links::read_own(puzzle.get("metadata").get(OWN_LINK).text()) {
        let (text, lacks) = ruleset::read(puzzle.get("metadata").get("rules").text(), &document.position.puzzle);
        document.comment = text.into();
        let mut reading = Reading::new(Message::EMPTY, document);
        partial::restore(&mut reading, lacks);
        return titled(Ok(vec![reading]), puzzle.get("metadata").get("title").text(), "");
    }
    let (frame, labels) = regions(&puzzle).ok_or_else(msg::import_no_sudoku)?;
    let (mut setting, rows) = (Setting::new(frame.size), puzzle.get("cells").items());
    setting.set_regions(labels);
    for (key, is_line) in [("underlays", false), ("lines", true), ("arrows", true), ("overlays", false)] {
        for entry in puzzle.get(key).items().iter().filter(|entry| entry.get("class").text() != "board-position") {
            setting.unread.has_undrawn |= !entry.get("d").is_empty();
            setting.draw(if is_line { frame.line(entry, key == "arrows") } else { frame.shape(entry) });
        }
    }
    for (name, datum) in ["metadata", "metaData"].into_iter().flat_map(|key| puzzle.get(key).entries()) {
        setting.take_datum(name, datum);
    }
    for cage in puzzle.get("cages").items().iter() {
        frame.read_cage(&mut setting, cage);
    }
    let mut contents = vec![Content::default(); frame.size * frame.size];
    for (row, column, square) in
        (0..).zip(rows).flat_map(|(row, it)| (0..).zip(it.items()).map(move |(at, it)| (row, at, it)))
    {
        let digit = read_solution(&Value::list([square.get("value").clone()]), frame.size)[0];
        match frame.cell(row, column).zip(digit) {
            Some((cell, digit)) => contents[cell.index()] = Content::value(digit.value(), true),
            None => {
                let centre = frame.point(row as f64 + 0.5, column as f64 + 0.5);
                setting.draw(pictures::text(centre, 56, &square.get("value").written(), Paint::Ink, 0));
            }
        }
    }
    // A stored solution covers the whole picture.
    let (stored, across) =
        (std::mem::take(&mut setting.unread.solution), rows.iter().map(|row| row.items().len()).max());
    let across = across.unwrap_or(0).max(frame.left + frame.size);
    if stored.len() == rows.len() * across {
        let inside = stored.into_iter().enumerate().filter(|(at, _)| frame.cell(at / across, at % across).is_some());
        setting.unread.solution = inside.map(|(_, digit)| digit).collect();
    }
    setting.into_reading(&contents, Vec::new())
}

fn places(list: &Value) -> Option<Vec<(usize, usize)>> {
    list.items().iter().map(|pair| pair.items().first()?.number().zip(pair.items().get(1)?.number())).collect()
}

/// There must be as many regions as each has cells, and they must make a square.
fn regions(puzzle: &Value) -> Option<(Frame, Vec<u8>)> {
    let regions: Vec<_> =
        puzzle.get("regions").items().iter().filter(|it| !it.is_empty()).map(places).collect::<Option<_>>()?;
    let size = Some(regions.len()).filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size))?;
    let (top, left) = (regions.iter().flatten().map(|it| it.0).min()?, regions.iter().flatten().map(|it| it.1).min()?);
    let (frame, mut labels) = (Frame { top, left, size }, vec![None; size * size]);
    (top.max(left) <= MAX_SIZE).then_some(())?;
    for (label, region) in (0..).zip(&regions) {
        for &(row, column) in region {
            labels[frame.cell(row, column)?.index()] = Some(label);
        }
    }
    Some((frame, labels.into_iter().collect::<Option<_>>()?))
}

impl Frame {
    fn cell(self, row: usize, column: usize) -> Option<Cell> {
        let (row, column) = (row.checked_sub(self.top)?, column.checked_sub(self.left)?);
        (row.max(column) < self.size).then(|| Cell::new(row * self.size + column))
    }

    fn point(self, row: f64, column: f64) -> Point {
        (length(column - self.left as f64), length(row - self.top as f64))
    }

    fn point_at(self, pair: &Value) -> Option<Point> {
        Some(self.point(pair.items().first()?.decimal()?, pair.items().get(1)?.decimal()?))
    }

    fn read_cage(self, setting: &mut Setting, cage: &Value) {
        let (label, is_unique) = (cage.get("value").written(), !cage.get("unique").is_empty());
        let listed = places(cage.get("cells")).unwrap_or_default();
        let mut cells: Vec<Cell> = listed.iter().filter_map(|&(row, column)| self.cell(row, column)).collect();
        cells.truncate(self.size * self.size);
        if setting.take_label(&label) || cells.is_empty() || !is_unique && !cage.get("hidden").is_empty() {
            return;
        }
        let sum = cage.get("sum").number().or(cage.get("value").number()).and_then(|sum| u16::try_from(sum).ok());
        if !is_unique || cells.len() != listed.len() || cells.len() > self.size || sum.is_none() && !label.is_empty() {
            setting.draw(pictures::cage(&cells, &label, paint(cage.get("outlineC"), Paint::Ink), self.size));
        } else if cells.len() < self.size || !label.is_empty() {
            setting.add_cage(Cage { sum, cells });
        } else if !setting.share_house(&cells) {
            setting.add_extra_region(cells);
        }
    }

    fn line(self, entry: &Value, is_arrow: bool) -> Vec<Mark> {
        let points: Vec<Point> = entry.get("wayPoints").items().iter().filter_map(|it| self.point_at(it)).collect();
        let width = length(entry.get("thickness").decimal().unwrap_or(2.0) / PIXELS).max(2);
        let colour = paint(entry.get("color"), Paint::GREY);
        match paint(entry.get("fill"), Paint::None) {
            _ if points.is_empty() => Vec::new(),
            _ if is_arrow => pictures::arrow(
                points,
                width.max(5),
                length(entry.get("headLength").decimal().unwrap_or(0.3) / 2.0),
                colour,
            ),
            Paint::None => {
                vec![Mark { is_dashed: !entry.get("stroke-dasharray").is_empty(), ..Mark::line(points, width, colour) }]
            }
            fill => vec![Mark::new(Figure::Polygon(points)).filled(fill).stroked(colour, width)],
        }
    }

    fn shape(self, entry: &Value) -> Vec<Mark> {
        let Some(centre) = self.point_at(entry.get("center")) else { return Vec::new() };
        let measure = |name, default| entry.get(name).decimal().unwrap_or(default);
        let (sides, turn) = (["width", "height"].map(|name| length(measure(name, 0.0))), angle(entry.get("angle")));
        let border = length(measure("borderSize", measure("thickness", 2.0)) / PIXELS).max(3);
        let shape = pictures::shape(centre, sides, !entry.get("rounded").is_empty(), turn)
            .filled(paint(entry.get("backgroundColor"), Paint::None))
            .stroked(paint(entry.get("borderColor"), Paint::None), border);
        let lettering = paint(entry.get("textColor"), paint(entry.get("color"), Paint::Ink));
        let text = pictures::text(
            centre,
            length(measure("fontSize", 24.0) / PIXELS),
            &entry.get("text").written(),
            lettering,
            turn,
        );
        (sides != [0, 0]).then_some(shape).into_iter().chain(text).collect()
    }
}
