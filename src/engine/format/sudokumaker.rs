//! SudokuMaker's links: JSON with a numbered type for each constraint.

use super::cells::{self, Content};
use super::named::{Along, Ban, Place};
use super::pictures::{self, angle, length, paint};
use super::setting::Setting;
use super::value::Value;
use super::{Readings, packing};
use crate::model::grid::{Cage, Cell, MAX_SIZE, MIN_SIZE};
use crate::model::message::{Message, msg};
use crate::model::rule::mark::Point;
use crate::model::rule::{Mark, Paint};

const LINES: [(usize, &str); 7] = [
    (400, "renban"),
    (401, "whisper"),
    (402, "palindrome"),
    (403, "between"),
    (404, "region-sum"),
    (406, "entropic"),
    (407, "lockout"),
];
/// The types of dot, by `Ban`.
const DOTS: [(usize, &str, Ban); 3] =
    [(200, "difference", Ban::Difference), (201, "ratio", Ban::Ratio), (202, "sum", Ban::Sum)];
/// What the program calls the types that have no kind here.
const UNKNOWN: [(usize, &str); 5] =
    [(16, "global entropy"), (304, "look-and-say"), (405, "sequence"), (409, "double arrow"), (1000, "custom code")];

pub fn is_one(value: &Value) -> bool {
    !value.get("formatVersion").is_empty() && !value.get("puzzle").get("cells").is_empty()
}

pub fn read_packed(data: &str) -> Readings {
    let damaged = |(_, cause)| msg::import_fpuzzles_broken(cause);
    read(&Value::parse(&packing::unpack(&data.replace('-', "/"))?).map_err(damaged)?)
}

pub fn read(link: &Value) -> Readings {
    let puzzle = link.get("puzzle");
    let (squares, size) = (puzzle.get("cells").items(), puzzle.get("cells").items().len().isqrt());
    if size * size != squares.len() || !(MIN_SIZE..=MAX_SIZE).contains(&size) {
        return Err(msg::import_fpuzzles_size(MIN_SIZE, MAX_SIZE));
    }
    let all: Vec<&Value> =
        puzzle.get("constraints").items().iter().filter(|it| it.get("disabled").is_empty()).collect();
    let of_type = |wanted| all.iter().copied().filter(move |it| it.get("type").number() == Some(wanted));
    let is_usual = |key, usual| puzzle.get(key).number().is_none_or(|own| own == usual);
    let has_lines = puzzle.get("type").text() != "custom" || of_type(2003).next().is_some();
    if !(has_lines
        && is_usual("minDigit", 1)
        && ["maxDigit", "width", "height"].into_iter().all(|key| is_usual(key, size)))
    {
        return Err(msg::import_no_sudoku());
    }
    let mut setting = Setting::new(size);
    let labels = of_type(1).next().ok_or_else(msg::import_no_sudoku)?.get("regions").items().iter().enumerate();
    let label = |(at, label): (usize, &Value)| {
        label
            .number()
            .and_then(|it| u8::try_from(it).ok())
            .ok_or_else(|| msg::import_fpuzzles_no_region(cells::place(at, size)))
    };
    setting.set_regions(labels.map(label).collect::<Result<_, _>>()?);
    for (name, key) in [("title", "name"), ("author", "author"), ("rules", "comment")] {
        setting.take_datum(name, puzzle.get(key));
    }
    for &value in &all {
        let constraint = Constraint { value, number: value.get("type").number().unwrap_or(usize::MAX), size };
        constraint
            .read(&mut setting, &all)
            .map_err(|cause| msg::import_in_constraint(value.get("type").written(), cause))?;
    }
    let clue = |square: &Value| square.get("value").number().filter(|_| !square.get("given").is_empty());
    let contents: Vec<Content> = squares.iter().map(|square| Content::value(clue(square).unwrap_or(0), true)).collect();
    setting.into_reading(&contents, Vec::new())
}

struct Constraint<'a> {
    value: &'a Value,
    number: usize,
    size: usize,
}

fn small(value: &Value) -> Result<u16, Message> {
    value
        .number()
        .and_then(|it| u16::try_from(it).ok())
        .ok_or_else(|| msg::rule_field_wrong("value", msg::rule_wants_number()))
}

impl Constraint<'_> {
    fn items(&self, key: &str) -> &[Value] {
        self.value.get(key).items()
    }

    fn off_board(&self, number: &Value) -> Message {
        msg::rule_cell_unknown(number.written(), self.size)
    }

    fn at(&self, (row, column): Place) -> Option<Cell> {
        let inside = 0..self.size as isize;
        (inside.contains(&row) && inside.contains(&column))
            .then(|| Cell::new(row as usize * self.size + column as usize))
    }

    /// The row and column of a number that counts along rows of this length.
    fn place(&self, number: &Value, across: usize) -> Result<Place, Message> {
        let known =
            number.number().filter(|&it| it < across * (self.size + 2)).ok_or_else(|| self.off_board(number))?;
        Ok(((known / across) as isize, (known % across) as isize))
    }

    fn cells(&self, numbers: &Value) -> Result<Vec<Cell>, Message> {
        let cell = |number| self.at(self.place(number, self.size)?).ok_or_else(|| self.off_board(number));
        numbers.items().iter().map(cell).collect()
    }

    fn lists(&self, lists: &Value) -> Result<Vec<Vec<Cell>>, Message> {
        lists.items().iter().map(|list| self.cells(list)).collect()
    }

    fn edge(&self, clue: &Value) -> Result<Vec<Cell>, Message> {
        let ((row, column), size) = (self.place(clue.get("edge"), 2 * self.size)?, self.size as isize);
        let places = if column < size {
            [(row, column - 1), (row, column)]
        } else {
            [(row, column - size), (row + 1, column - size)]
        };
        places.into_iter().map(|place| self.at(place).ok_or_else(|| self.off_board(clue.get("edge")))).collect()
    }

    fn read(&self, setting: &mut Setting, all: &[&Value]) -> Result<(), Message> {
        let own_cells = || self.cells(self.value.get("cells"));
        match self.number {
            // The givens, the regions, the rows and columns, and fog.
            0 | 1 | 2003 | 4000 | 4001 => {}
            10 | 11 => setting.layout.diagonals[self.number - 10] = true,
            12..=14 => setting.add(["anti-king", "anti-knight", "disjoint"][self.number - 12], Vec::new(), &[]),
            15 => setting.add_ban(Ban::Difference, 1, &[]),
            100 | 101 => {
                for cell in own_cells()? {
                    setting.add_parity(cell, self.number == 101);
                }
            }
            102 | 103 => setting.add_extremes(["greater", "less"][self.number - 102], &own_cells()?),
            200..=202 => self.read_dots(setting, all)?,
            300 => {
                let is_slow = u16::from(!self.value.get("slow").is_empty());
                for line in self.lists(self.value.get("thermometers"))? {
                    setting.add_line("thermo", line, &[is_slow]);
                }
            }
            301 => {
                for cage in self.items("cages").iter().filter(|cage| !cage.get("cells").is_empty()) {
                    let sum = if cage.get("value").is_empty() { 0 } else { small(cage.get("value"))? };
                    setting.add_cage(Cage { sum: (sum > 0).then_some(sum), cells: self.cells(cage.get("cells"))? });
                }
            }
            302 => {
                for group in self.lists(self.value.get("groups"))? {
                    setting.add_line("clone", group, &[]);
                }
            }
            303 => {
                for clue in self.items("clues") {
                    let (row, column) = self.place(clue.get("corner"), self.size + 1)?;
                    let round = [(1, 1), (1, 0), (0, 1), (0, 0)]
                        .into_iter()
                        .filter_map(|(up, left)| self.at((row - up, column - left)));
                    let digits: Vec<u16> = clue.get("digits").items().iter().map(small).collect::<Result<_, _>>()?;
                    setting.add("quadruple", round.collect(), &digits);
                }
            }
            305 => setting.add_extra_region(own_cells()?),
            408 => {
                for entry in self.items("bulbsWithArrows") {
                    setting.add_arrows(self.cells(entry.get("bulbCells"))?, self.lists(entry.get("arrows"))?);
                }
            }
            500..=504 => self.items("clues").iter().try_for_each(|clue| self.read_outside(setting, clue))?,
            600 | 601 => {
                for it in own_cells()? {
                    setting.add_index(it, [Along::Column, Along::Row][self.number - 600]);
                }
            }
            2000..=2002 => self.draw(setting),
            _ => match self.line_kind() {
                Some((kind, values)) => {
                    for it in self.lists(self.value.get("lines"))? {
                        setting.add_line(kind, it, &values);
                    }
                }
                None => self.pass_over(setting),
            },
        }
        Ok(())
    }

    fn line_kind(&self) -> Option<(&'static str, Vec<u16>)> {
        let kind = LINES.iter().find(|line| line.0 == self.number)?.1;
        let values = match kind {
            "whisper" => vec![small(self.value.get("minDifference")).unwrap_or(self.size.div_ceil(2) as u16)],
            "lockout" => vec![4],
            "region-sum" if !self.value.get("singleRegionTotals").is_empty() => return None,
            "entropic" => {
                let masks: Vec<usize> = self
                    .items("groups")
                    .iter()
                    .filter_map(Value::number)
                    .filter(|mask| mask >> 1 & ((1 << self.size) - 1) != 0)
                    .collect();
                let group = |digit: usize| {
                    let mut holders = (0..).zip(&masks).filter(|(_, mask)| *mask >> digit & 1 == 1);
                    holders.next().filter(|_| holders.next().is_none()).map(|holder| holder.0)
                };
                (1..=self.size).map(group).collect::<Option<_>>()?
            }
            _ => Vec::new(),
        };
        Some((kind, values))
    }

    fn read_dots(&self, setting: &mut Setting, all: &[&Value]) -> Result<(), Message> {
        let (_, kind, ban) = DOTS[self.number - 200];
        for clue in self.items("clues").iter().filter(|clue| !clue.get("value").is_empty()) {
            setting.add(kind, self.edge(clue)?, &[small(clue.get("value"))?]);
        }
        let spares = |other: &&&Value| match (self.number, other.get("type").number().unwrap_or(0)) {
            (201, 200) => !other.get("overrideNegativeRatios").is_empty(),
            (200, 201) => !other.get("overrideNegativeDifferences").is_empty(),
            (own, number) => own == number,
        };
        for value in self.items("negative") {
            let clues = all.iter().filter(spares).flat_map(|other| other.get("clues").items());
            setting.add_ban(ban, small(value)?, &clues.map(|clue| self.edge(clue)).collect::<Result<Vec<_>, _>>()?);
        }
        Ok(())
    }

    fn read_outside(&self, setting: &mut Setting, clue: &Value) -> Result<(), Message> {
        let (outer, stated) = (self.place(clue.get("outerCell"), self.size + 2)?, clue.get("value"));
        let (place, slope) = ((outer.0 - 1, outer.1 - 1), clue.get("diagonal").decimal().unwrap_or(0.0) as isize);
        let misplaced = || msg::import_not_outside(clue.get("outerCell").written());
        if stated.is_empty() {
            return Ok(());
        }
        if self.number == 500 {
            let rays = [1, -1].map(|across| setting.ray(place, (-slope.signum() * across, across)));
            let ray = rays.into_iter().find(|ray| !ray.is_empty() && slope != 0 && self.at(place).is_none());
            setting.add("sum", ray.ok_or_else(misplaced)?, &[small(stated)?]);
        } else if slope != 0 {
            setting.unread.add_rule("diagonal outside clue");
            let centre = (length(place.1 as f64 + 0.5), length(place.0 as f64 + 0.5));
            setting.draw(pictures::text(centre, 48, &stated.written(), Paint::Ink, 0));
        } else {
            let line = setting.line_from(place).ok_or_else(misplaced)?;
            let cells = if self.number == 504 { [&line[..1], &line].concat() } else { line };
            setting.add(["sandwich", "x-sum", "skyscraper", "index"][self.number - 501], cells, &[small(stated)?]);
        }
        Ok(())
    }

    /// Names a constraint that has no kind here, and draws what can be drawn of it.
    fn pass_over(&self, setting: &mut Setting) {
        let names = [self.value.get("name").text(), self.value.get("definition").get("name").text()];
        let known = UNKNOWN.iter().chain(&LINES).find(|known| known.0 == self.number).map(|known| known.1.into());
        let name = names.into_iter().find(|name| !name.is_empty()).map(String::from).or(known);
        setting.unread.add_rule(&name.unwrap_or_else(|| format!("type {}", self.value.get("type").written())));
        let style = self.value.get("style");
        let colour = paint(style.get("color"), paint(style.get("lines").get("color"), Paint::GREY));
        for line in self.lists(self.value.get("lines")).unwrap_or_default().iter().filter(|line| !line.is_empty()) {
            let circles = [line[0], line[line.len() - 1]].into_iter().filter(|_| !style.get("endPoints").is_empty());
            let circle = |cell| {
                Mark::disc(crate::model::rule::mark::middle(cell, self.size), 80)
                    .filled(Paint::Paper)
                    .stroked(colour, 6)
            };
            setting.draw([Mark::through(line, self.size, 15, colour)].into_iter().chain(circles.map(circle)));
        }
        self.draw_cages(setting);
    }

    fn draw_cages(&self, setting: &mut Setting) {
        let colour = paint(self.value.get("style").get("cage").get("color"), Paint::Ink);
        for cage in self.items("cages") {
            let mut cells = self.cells(cage.get("cells")).unwrap_or_default();
            cells.truncate(self.size * self.size);
            setting.draw(pictures::cage(&cells, &cage.get("value").written(), colour, self.size));
        }
    }

    fn draw(&self, setting: &mut Setting) {
        let along = |value: &Value| length(value.decimal().unwrap_or(0.0));
        let (style, point) = (self.value.get("style"), |it: &Value| (along(it.get("x")), along(it.get("y"))));
        for line in self.items("lines").iter().filter(|line| !line.is_empty()) {
            let width = length(style.get("thickness").decimal().unwrap_or(0.15));
            setting.draw([Mark::line(
                line.items().iter().map(point).collect(),
                width,
                paint(style.get("color"), Paint::GREY),
            )]);
        }
        self.draw_cages(setting);
        for symbol in self.items("symbols") {
            let (centre, params) = match symbol.items() {
                [x, y, rest @ ..] => {
                    ((along(x), along(y)), self.items("params").get(rest.first().and_then(Value::number).unwrap_or(0)))
                }
                _ => (point(symbol.get("position")), Some(symbol.get("params"))),
            };
            match params.and_then(|params| symbol_marks(centre, params)) {
                Some(marks) => setting.draw(marks),
                None => setting.unread.has_undrawn = true,
            }
        }
    }
}

fn symbol_marks(centre: Point, params: &Value) -> Option<Vec<Mark>> {
    let measure = |name| length(params.get(name).decimal().unwrap_or(0.0));
    let (fill, stroke) = (paint(params.get("fill"), Paint::None), paint(params.get("stroke"), Paint::None));
    let (turn, width) = (angle(params.get("angle")), measure("strokeWidth").max(3));
    let shape =
        |sides, is_round| vec![pictures::shape(centre, sides, is_round, turn).filled(fill).stroked(stroke, width)];
    Some(match params.get("type").text() {
        "ellipse" => shape([2 * measure("rx"), 2 * measure("ry")], true),
        "rectangle" => shape([measure("width"), measure("height")], false),
        "text" => Vec::from_iter(pictures::text(centre, measure("size"), params.get("text").text(), fill, turn)),
        "arrow" => {
            let ((sine, cosine), half) = (f64::from(turn).to_radians().sin_cos(), params.get("length").decimal()?);
            let (x, y) = (length(half * cosine), length(half * sine));
            pictures::arrow(
                vec![(centre.0 - x, centre.1 - y), (centre.0 + x, centre.1 + y)],
                width,
                measure("headSize"),
                stroke,
            )
        }
        _ => return None,
    })
}
