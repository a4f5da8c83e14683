//! What a setter's program says of a puzzle beside its digits, gathered key by key and then made a reading.

use super::cells::{self, Content, with_puzzle};
use super::partial::{self, Unread};
use super::value::Value;
use super::{Readings, pictures, ruleset, titled};
use crate::model::exchange::Reading;
use crate::model::grid::{Cage, Cell, Digit, DigitSet, Layout, box_number, box_shape};
use crate::model::link::Credit;
use crate::model::message::Message;
use crate::model::rule::{Mark, Paint};

pub struct Setting {
    pub layout: Layout,
    pub credit: Credit,
    /// The paragraphs of the rules text.
    pub text: Vec<String>,
    pub unread: Unread,
}

/// f-puzzles gives a prime size its rows for boxes.
pub fn default_region(at: usize, size: usize) -> usize {
    box_number(at, box_shape(size).unwrap_or((1, size)))
}

impl Setting {
    pub fn new(size: usize) -> Self {
        Self { layout: Layout::classic(size), credit: Credit::default(), text: Vec::new(), unread: Unread::default() }
    }

    pub fn size(&self) -> usize {
        self.layout.size
    }

    /// A label for each cell.
    pub fn set_regions(&mut self, labels: Vec<u8>) {
        let (size, mut firsts) = (self.size(), vec![None; self.size()]);
        let mut fits_box = |(at, &label): (usize, &u8)| {
            firsts.get_mut(default_region(at, size)).is_some_and(|first| *first.get_or_insert(label) == label)
        };
        let is_boxes =
            labels.iter().enumerate().all(&mut fits_box) && (1..size).all(|at| !firsts[..at].contains(&firsts[at]));
        self.layout.regions = (!is_boxes || box_shape(size).is_none()).then_some(labels);
    }

    /// Cells that are in one row, column or box.
    pub fn share_house(&self, cells: &[Cell]) -> bool {
        let size = self.size();
        let region = |at: usize| {
            self.layout.regions.as_ref().and_then(|it| it.get(at)).map_or(default_region(at, size), |&it| it.into())
        };
        let agree =
            |part: &dyn Fn(usize) -> usize| cells.iter().all(|cell| part(cell.index()) == part(cells[0].index()));
        agree(&|at| at / size) || agree(&|at| at % size) || agree(&region)
    }

    /// Cages cannot overlap here, so one that does becomes whatever rule says the same, if any does.
    pub fn add_cage(&mut self, cage: Cage) {
        let overlaps = self.layout.cages.iter().any(|other| other.cells.iter().any(|it| cage.cells.contains(it)));
        if !overlaps {
            return self.layout.cages.push(cage);
        }
        match cage.sum {
            _ if cage.cells.len() == self.size() && !self.share_house(&cage.cells) => {
                self.add("region", cage.cells.clone(), &[])
            }
            _ if self.share_house(&cage.cells) => {}
            sum => {
                self.unread.add_rule("overlapping cages");
                let label = sum.map(|sum| sum.to_string()).unwrap_or_default();
                return self.draw(pictures::cage(&cage.cells, &label, Paint::Ink, self.size()));
            }
        }
        if let Some(sum) = cage.sum {
            self.add("sum", cage.cells, &[sum]);
        }
    }

    /// Marks that cannot be seen are no drawing.
    pub fn draw(&mut self, marks: impl IntoIterator<Item = Mark>) {
        for mark in marks.into_iter().filter(|mark| (mark.fill, mark.stroke) != (Paint::None, Paint::None)) {
            self.unread.has_drawings = true;
            self.layout.drawings.push(pictures::laid(mark));
        }
    }

    /// A cage may stand for fog, or carry a datum as `name: text`. Tells whether it did.
    pub fn take_label(&mut self, label: &str) -> bool {
        let is_name = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic());
        let datum = label.split_once(':').filter(|(name, _)| is_name(name));
        if let Some((name, text)) = datum {
            self.take_datum(name, &Value::Text(text.trim().into()));
        }
        datum.is_some() || matches!(label, "FOW" | "FOGLIGHT")
    }

    pub fn take_datum(&mut self, name: &str, value: &Value) {
        let is_on = matches!(value, Value::Bool(true)) || value.text() == "true";
        match name {
            "title" => self.credit.title = value.text().trim().into(),
            "author" => self.credit.author = value.text().trim().into(),
            "rules" | "ruleset" => {
                let paragraphs = value.items().iter().chain([value]).map(|text| text.text().trim());
                self.text.extend(paragraphs.filter(|text| !text.is_empty()).map(String::from));
                self.text.dedup();
            }
            "solution" => self.unread.solution = read_solution(value, self.size()),
            "antiknight" if is_on => self.add("anti-knight", Vec::new(), &[]),
            "antiking" if is_on => self.add("anti-king", Vec::new(), &[]),
            "bgimage" => self.unread.has_undrawn |= !value.is_empty(),
            _ if is_on => self.unread.add_rule(name),
            _ => {}
        }
    }

    /// `limits` has the digits that each cell allows, if any cell is limited.
    pub fn into_reading(self, contents: &[Content], limits: Vec<DigitSet>) -> Readings {
        let Self { layout, credit, text, mut unread } = self;
        // One of another length cannot be laid over the grid.
        unread.solution.retain({
            let fits = unread.solution.len() == contents.len();
            move |_| fits
        });
        let mut document = with_puzzle(cells::assemble(layout, contents)?, |puzzle| puzzle.with_limits(limits));
        let text = text.join("\n\n");
        let (text, partial) = ruleset::read(&text, &document.position.puzzle);
        document.comment = text.into();
        unread.has_text = !text.is_empty();
        let mut reading = Reading::new(Message::EMPTY, document);
        partial::restore(&mut reading, partial);
        unread.judge(&mut reading);
        // The puzzle is drawn whole, so it can be played without the rule.
        reading.lacks_named_rule = false;
        titled(Ok(vec![reading]), &credit.into_title(), "")
    }
}

pub fn read_solution(value: &Value, size: usize) -> Vec<Option<Digit>> {
    let numbers: Vec<Option<usize>> = match value.text() {
        "" => value.items().iter().map(Value::number).collect(),
        text if text.contains(',') => text.split(',').map(|number| number.trim().parse().ok()).collect(),
        text => text.chars().map(|figure| figure.to_digit(36).map(|number| number as usize)).collect(),
    };
    numbers.into_iter().map(|number| Digit::new(number?, size)).collect()
}
