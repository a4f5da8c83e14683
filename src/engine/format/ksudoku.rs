//! KSudoku's saved game. Its cells are numbered down the columns.

use super::cells::{self, Content};
use super::xml::{Element, XmlNode, XmlNodes};
use super::{Readings, certain, excerpt, jigsaw};
use crate::model::grid::{Cage, Cell, CellSet, Digit, DigitSet, Layout, MAX_SIZE, MIN_SIZE};
use crate::model::message::{Message, msg};

/// A cage's `operator`: none, for a single cell, or addition.
const SUMMING_OPERATORS: [usize; 2] = [0, 4];

struct KSudokuGame {
    layout: Layout,
    contents: Vec<Content>,
    has_boxes: bool,
    /// The groups that are no row, column or diagonal.
    regions: Vec<CellSet>,
}

pub fn read(nodes: &mut XmlNodes) -> Readings {
    let (mut game, mut latest) = (None, None);
    for node in nodes {
        match (node?, &mut game) {
            (XmlNode::Element(element), None) if element.name() == "graph" => game = Some(KSudokuGame::new(&element)?),
            (XmlNode::Element(element), Some(game)) => {
                game.take_element(&element)?;
                latest = Some(element);
            }
            (XmlNode::Text(text), Some(game)) => {
                if let Some(element) = latest.take() {
                    game.take_text(&element, &text)?;
                }
            }
            _ => {}
        }
    }
    game.ok_or(msg::import_ksudoku_no_game())?.finish()
}

impl KSudokuGame {
    fn new(graph: &Element) -> Result<Self, Message> {
        let kind = graph.attribute("type").unwrap_or_default();
        let is_one_grid = |size: &usize| {
            let sides = [("sizeX", *size), ("sizeY", *size), ("sizeZ", 1)];
            sides.into_iter().all(|(name, wanted)| graph.number(name).is_none_or(|side| side == wanted))
        };
        let size = graph.number("order").filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size)).filter(is_one_grid);
        let Some(size) = size.filter(|_| kind != "roxdoku") else {
            let name = excerpt(&graph.attribute("specific-type").unwrap_or(kind));
            return Err(msg::import_ksudoku_not_flat(name));
        };
        Ok(Self {
            layout: Layout::classic(size),
            contents: Vec::new(),
            has_boxes: kind != "custom",
            regions: Vec::new(),
        })
    }

    fn cell(&self, index: usize) -> Option<Cell> {
        let size = self.layout.size;
        (index < size * size).then(|| Cell::new(index % size * size + index / size))
    }

    fn cells(&self, text: &str) -> Result<CellSet, Message> {
        let cell = |word: &str| {
            let cell = word.parse().ok().and_then(|index| self.cell(index));
            cell.ok_or_else(|| msg::import_ksudoku_cell(excerpt(word)))
        };
        text.split_whitespace().map(cell).collect()
    }

    fn take_element(&mut self, element: &Element) -> Result<(), Message> {
        match element.name().as_str() {
            "graph" => return Err(msg::import_ksudoku_several_games()),
            "sudokugroups" => self.has_boxes = element.number("withblocks") != Some(0),
            "simple-event" => self.play(element).ok_or(msg::import_ksudoku_move())?,
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, event: &Element) -> Option<()> {
        let cell = self.cell(event.number("index")?)?;
        let content = self.contents.get_mut(cell.index())?;
        let markers = event.attribute("markers").unwrap_or_default();
        let marked = markers.bytes().take(self.layout.size).enumerate().filter(|&(_, marker)| marker != b'0');
        let notes: DigitSet = marked.map(|(index, _)| Digit::from_index(index)).collect();
        let is_given = event.attribute("given").as_deref() == Some("true");
        if !content.is_given {
            *content = Content { notes, ..Content::value(event.number("value").unwrap_or(0), is_given) };
        }
        Some(())
    }

    fn take_text(&mut self, element: &Element, text: &str) -> Result<(), Message> {
        match element.name().as_str() {
            "values" => self.take_values(text),
            "clique" => self.take_group(self.cells(text)?),
            "cage" if !SUMMING_OPERATORS.contains(&element.number("operator").unwrap_or(0)) => {
                Err(msg::import_ksudoku_operator())
            }
            "cage" => {
                let sum = element.number("value").and_then(|sum| u16::try_from(sum).ok());
                let sum = Some(sum.ok_or(msg::import_ksudoku_no_sum())?);
                self.layout.cages.push(Cage { sum, cells: self.cells(text)?.iter().collect() });
                match self.layout.cages.len() > self.layout.size.pow(2) {
                    true => Err(msg::import_ksudoku_many_cages()),
                    false => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }

    /// `_` or `a` is a blank, and `b` is 1.
    fn take_values(&mut self, text: &str) -> Result<(), Message> {
        let (size, count) = (self.layout.size, text.chars().count());
        if count != size * size {
            return Err(msg::import_ksudoku_cell_count(count, size, size * size));
        }
        self.contents = vec![Content::default(); count];
        for (index, symbol) in text.chars().enumerate() {
            let at = index % size * size + index / size;
            self.contents[at] = match symbol {
                '_' | 'a' => continue,
                'b'..='z' => Content::value(symbol as usize - 'a' as usize, true),
                _ => return Err(cells::stray(&symbol.to_string(), at, size)),
            };
        }
        Ok(())
    }

    fn take_group(&mut self, group: CellSet) -> Result<(), Message> {
        let size = self.layout.size;
        let places: Vec<(usize, usize)> = group.iter().map(|cell| (cell.index() / size, cell.index() % size)).collect();
        let is_line = |holds: &dyn Fn(usize, usize) -> bool| {
            places.len() == size && places.iter().all(|&(row, column)| holds(row, column))
        };
        if is_line(&|row, column| row == column) {
            self.layout.diagonals[0] = true;
        } else if is_line(&|row, column| row + column == size - 1) {
            self.layout.diagonals[1] = true;
        } else if !is_line(&|row, _| row == places[0].0) && !is_line(&|_, column| column == places[0].1) {
            if self.has_boxes || self.regions.iter().any(|region| region.intersects(group)) {
                return Err(msg::import_ksudoku_groups());
            }
            self.regions.push(group);
        }
        Ok(())
    }

    fn finish(mut self) -> Readings {
        if !self.has_boxes || !self.regions.is_empty() {
            let region = |at| self.regions.iter().position(|region| region.contains(Cell::new(at)));
            let labels: Option<Vec<usize>> = (0..self.layout.size.pow(2)).map(region).collect();
            let labels = labels.ok_or(msg::import_ksudoku_loose_cells())?;
            self.layout.regions = jigsaw::unless_boxes(&jigsaw::numbered(&labels));
        }
        certain(cells::assemble(self.layout, &self.contents)?)
    }
}
