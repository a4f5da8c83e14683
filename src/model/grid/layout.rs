//! A puzzle's rules as they are written down, before they are checked.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Grid, HouseKind};
use crate::model::message::{Message, msg};
use crate::model::rule::{CellCount, Figure, Label, Mark, Primitives, Rule, kinds};

pub const MIN_SIZE: usize = 4;
pub const MAX_SIZE: usize = 25;
/// Limits on listed rules, far above those of real puzzles.
const MAX_POINTS_IN_DRAWINGS: usize = 10_000;
const MAX_RULES: usize = 1000;
const MAX_CELLS_IN_RULE: usize = 100;
const MAX_CELLS_IN_RULES: usize = 5000;
const MAX_VALUES_IN_RULES: usize = 50_000;
/// Of those that hold all over the grid.
const MAX_BACKGROUND_RULES: usize = 50;

/// Rows and columns of a box: the squarest shape that is no taller than wide. A prime size has none.
pub fn box_shape(size: usize) -> Option<(usize, usize)> {
    (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height)).map(|height| (height, size / height))
}

/// The box, from 0 in reading order, that holds the cell with this index.
pub fn box_number(cell: usize, (height, width): (usize, usize)) -> usize {
    let size = height * width;
    cell / size / height * height + cell % size / width
}

/// Cells whose digits differ and add up to `sum`, if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    pub sum: Option<u16>,
    pub cells: Vec<Cell>,
}

/// What `Geometry::new` checks and lowers. Rows and columns go without saying.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub size: usize,
    /// A label for each cell. Cells with the same label form a jigsaw region, in place of the boxes.
    pub regions: Option<Vec<u8>>,
    /// Whether the diagonal from the top left, and the one from the top right, is a house.
    pub diagonals: [bool; 2],
    pub cages: Vec<Cage>,
    /// Every other rule.
    pub rules: Vec<Rule>,
    /// What a setter drew on the grid. It means nothing to the validator or the engine.
    pub drawings: Vec<Mark>,
    /// The setter's solution to a puzzle some of whose rules are unknown. It may have gaps, and the engine never reads it.
    pub stored_solution: Option<Grid>,
}

/// Why a layout is no Sudoku. Cages, rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayoutError {
    Size(usize),
    NoBoxes(usize),
    RegionLabels { found: usize, wanted: usize },
    RegionSize { row: usize, column: usize, found: usize, wanted: usize },
    CageSize { cage: usize, found: usize, most: usize },
    CageOffBoard { cage: usize },
    CageOverlap { cage: usize, row: usize, column: usize },
    TooManyRules,
    TooManyDrawings,
    RuleCells { rule: usize, kind: &'static str, found: usize, least: usize, most: usize },
    RuleOffBoard { rule: usize, kind: &'static str },
    RuleRepeatsCell { rule: usize, kind: &'static str },
    RuleIsNoLine { rule: usize, kind: &'static str },
    RuleNeedsBoxes { rule: usize, kind: &'static str },
    RuleField { rule: usize, kind: &'static str, field: &'static str },
}

impl Layout {
    pub fn classic(size: usize) -> Self {
        Self {
            size,
            regions: None,
            diagonals: [false; 2],
            cages: Vec::new(),
            rules: Vec::new(),
            drawings: Vec::new(),
            stored_solution: None,
        }
    }

    /// Whether its rules are just the rows, columns and boxes.
    pub fn is_classic(&self) -> bool {
        self.cages.is_empty() && self.rules.is_empty() && self.regions.is_none() && self.diagonals == [false; 2]
    }

    /// Whether it has nothing but its size.
    pub(super) fn is_bare(&self) -> bool {
        self.is_classic() && self.drawings.is_empty() && self.stored_solution.is_none()
    }

    /// Checks every rule and lowers it: the rows, columns, boxes, diagonals and cages, and then those listed.
    pub(super) fn lower(&self) -> Result<Primitives, LayoutError> {
        let (blocks, size) = (self.blocks()?, self.size);
        self.check_cages()?;
        if kinds::ARE_BUILT_IN {
            self.check_rules()?;
        }
        let mut primitives = Primitives::default();
        let mut add_house = |kind: HouseKind, at: usize, cells: &[Cell]| {
            primitives.rule(Label { letter: kind.letter(), number: at + 1 }, size).house(kind, cells);
        };
        let line = |first: usize, stride: usize| (0..size).map(|at| Cell::new(first + at * stride)).collect::<Vec<_>>();
        for row in 0..size {
            add_house(HouseKind::Row, row, &line(row * size, 1));
        }
        for column in 0..size {
            add_house(HouseKind::Column, column, &line(column, size));
        }
        for (at, block) in blocks.iter().enumerate() {
            add_house(HouseKind::Box, at, block);
        }
        for (at, (first, stride)) in [(0, size + 1), (size - 1, size - 1)].into_iter().enumerate() {
            if self.diagonals[at] {
                add_house(HouseKind::Diagonal, at, &line(first, stride));
            }
        }
        for (number, cage) in (1..).zip(&self.cages) {
            primitives.rule(Label { letter: 'k', number }, size).cage(cage.clone());
        }
        for (at, rule) in self.rules.iter().enumerate() {
            let mut lowering = primitives.rule(Label { letter: 'x', number: at + 1 }, size);
            // A rule that holds all over the grid is large, and a second copy adds nothing.
            if !rule.cells.is_empty() || !self.rules[..at].contains(rule) {
                (rule.kind.lower)(rule, &mut lowering);
            }
        }
        Ok(primitives)
    }

    fn check_rules(&self) -> Result<(), LayoutError> {
        let listed: usize = self.rules.iter().map(|rule| rule.cells.len()).sum();
        let values: usize = self.rules.iter().map(|rule| rule.values.len()).sum();
        let background = self.rules.iter().filter(|rule| rule.kind.cells == CellCount::None).count();
        let is_too_long = listed > MAX_CELLS_IN_RULES || values > MAX_VALUES_IN_RULES;
        let points =
            |mark: &Mark| if let Figure::Line(all) | Figure::Polygon(all) = &mark.figure { all.len() } else { 1 };
        if self.drawings.iter().map(points).sum::<usize>() > MAX_POINTS_IN_DRAWINGS {
            return Err(LayoutError::TooManyDrawings);
        }
        if self.rules.len() > MAX_RULES || background > MAX_BACKGROUND_RULES || is_too_long {
            return Err(LayoutError::TooManyRules);
        }
        for (rule, whole @ Rule { kind, cells, .. }) in (1..).zip(&self.rules) {
            if cells.iter().any(|cell| cell.index() >= self.size * self.size) {
                return Err(LayoutError::RuleOffBoard { rule, kind: kind.id });
            }
            let (least, most) = match kind.cells {
                CellCount::None => (0, 0),
                CellCount::AtLeast(least) | CellCount::Different(least) => (least, MAX_CELLS_IN_RULE),
                CellCount::Two => (2, 2),
                CellCount::House | CellCount::Line => (self.size, self.size),
                CellCount::OneAndHouse => (self.size + 1, self.size + 1),
            };
            let found = cells.len();
            let may_repeat = matches!(kind.cells, CellCount::AtLeast(_) | CellCount::Two | CellCount::OneAndHouse);
            if !may_repeat && cells.iter().copied().collect::<CellSet>().len() < found {
                return Err(LayoutError::RuleRepeatsCell { rule, kind: kind.id });
            }
            if !(least..=most).contains(&found) {
                return Err(LayoutError::RuleCells { rule, kind: kind.id, found, least, most });
            }
            if kind.cells == CellCount::Line && !self.is_line(cells) {
                return Err(LayoutError::RuleIsNoLine { rule, kind: kind.id });
            }
            if kind.id == "disjoint" && self.regions.is_some() {
                return Err(LayoutError::RuleNeedsBoxes { rule, kind: kind.id });
            }
            if let Some(field) = whole.bad_field(self.size) {
                return Err(LayoutError::RuleField { rule, kind: kind.id, field });
            }
        }
        Ok(())
    }

    /// Whether these cells, as many as a row has, run straight from one side to the other.
    fn is_line(&self, cells: &[Cell]) -> bool {
        let step = |pair: &[Cell]| {
            let (from, to) = (self.place_of(pair[0]), self.place_of(pair[1]));
            (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize)
        };
        let first = step(cells);
        first.0.abs() + first.1.abs() == 1 && cells.windows(2).all(|pair| step(pair) == first)
    }

    /// The cells of each box or region, numbered by their first cell.
    fn blocks(&self) -> Result<Vec<Vec<Cell>>, LayoutError> {
        let size = self.size;
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(LayoutError::Size(size));
        }
        let labels = match &self.regions {
            Some(labels) if labels.len() == size * size => labels.clone(),
            Some(labels) => return Err(LayoutError::RegionLabels { found: labels.len(), wanted: size * size }),
            None => {
                let shape = box_shape(size).ok_or(LayoutError::NoBoxes(size))?;
                (0..size * size).map(|at| box_number(at, shape) as u8).collect()
            }
        };
        let mut blocks: Vec<Vec<Cell>> = Vec::new();
        for (at, &label) in labels.iter().enumerate() {
            match blocks.iter_mut().find(|block| labels[block[0].index()] == label) {
                Some(block) => block.push(Cell::new(at)),
                None => blocks.push(vec![Cell::new(at)]),
            }
        }
        if let Some(block) = blocks.iter().find(|block| block.len() != size) {
            let (row, column) = self.place_of(block[0]);
            return Err(LayoutError::RegionSize { row, column, found: block.len(), wanted: size });
        }
        Ok(blocks)
    }

    fn check_cages(&self) -> Result<(), LayoutError> {
        let mut caged = CellSet::EMPTY;
        for (cage, Cage { cells, .. }) in (1..).zip(&self.cages) {
            if !(1..=self.size).contains(&cells.len()) {
                return Err(LayoutError::CageSize { cage, found: cells.len(), most: self.size });
            }
            for &cell in cells {
                if cell.index() >= self.size * self.size {
                    return Err(LayoutError::CageOffBoard { cage });
                }
                if caged.contains(cell) {
                    let (row, column) = self.place_of(cell);
                    return Err(LayoutError::CageOverlap { cage, row, column });
                }
                caged.insert(cell);
            }
        }
        Ok(())
    }

    fn place_of(&self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.size + 1, cell.index() % self.size + 1)
    }
}

impl LayoutError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Size(size) => msg::layout_size(size, MIN_SIZE, MAX_SIZE),
            Self::NoBoxes(size) => msg::layout_no_boxes(size),
            Self::RegionLabels { found, wanted } => msg::layout_region_labels(found, wanted),
            Self::RegionSize { row, column, found, wanted } => msg::layout_region_size(row, column, found, wanted),
            Self::CageSize { cage, found, most } => msg::layout_cage_size(cage, found, most),
            Self::CageOffBoard { cage } => msg::layout_cage_off_board(cage),
            Self::CageOverlap { cage, row, column } => msg::layout_cage_overlap(cage, row, column),
            Self::TooManyDrawings => msg::layout_too_many_drawings(MAX_POINTS_IN_DRAWINGS),
            Self::TooManyRules => {
                msg::layout_too_many_rules(MAX_RULES, MAX_BACKGROUND_RULES, MAX_CELLS_IN_RULES, MAX_VALUES_IN_RULES)
            }
            Self::RuleCells { rule, kind, found, least, most } => {
                msg::layout_rule_cells(rule, kind, found, least, most)
            }
            Self::RuleOffBoard { rule, kind } => msg::layout_rule_off_board(rule, kind),
            Self::RuleRepeatsCell { rule, kind } => msg::layout_rule_repeats_cell(rule, kind),
            Self::RuleIsNoLine { rule, kind } => msg::layout_rule_is_no_line(rule, kind),
            Self::RuleNeedsBoxes { rule, kind } => msg::layout_rule_needs_boxes(rule, kind),
            Self::RuleField { rule, kind, field: "" } => msg::layout_rule_fields(rule, kind),
            Self::RuleField { rule, kind, field } => msg::layout_rule_field(rule, kind, field),
        }
    }
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for LayoutError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Geometry;

    #[test]
    fn boxes_take_the_squarest_shape() {
        let shapes = [4, 6, 7, 8, 9, 12, 15, 20, 25].map(box_shape);
        let wanted = [(2, 2), (2, 3), (0, 0), (2, 4), (3, 3), (3, 4), (3, 5), (4, 5), (5, 5)];
        assert_eq!(shapes.map(Option::unwrap_or_default), wanted);
    }

    #[test]
    fn a_bad_layout_is_refused_with_its_place() {
        let refusal = |layout| Geometry::new(layout).unwrap_err().to_string();
        let caged = |cages: &[&[usize]]| Layout {
            cages: cages
                .iter()
                .map(|c| Cage { sum: None, cells: c.iter().map(|&at| Cell::new(at)).collect() })
                .collect(),
            ..Layout::classic(4)
        };
        assert_eq!(refusal(Layout::classic(26)), "the grid is 26×26, and sizes run from 4 to 25");
        assert_eq!(refusal(Layout::classic(7)), "a 7×7 grid has no boxes, so it needs jigsaw regions");
        assert_eq!(refusal(caged(&[&[16]])), "cage 1 has a cell off the board");
        assert_eq!(refusal(caged(&[&[0], &[]])), "cage 2 has 0 cells, and needs 1 to 4");
        assert_eq!(refusal(caged(&[&[4, 5], &[5]])), "cage 2 takes row 2, column 2, which is already in a cage");
        let looped = Layout { rules: vec![crate::testing::rule("renban", &[0, 1, 0], &[])], ..Layout::classic(4) };
        assert_eq!(refusal(looped), "rule 1, “renban”, lists a cell twice");
        let uneven = Layout { regions: Some(b"aabbaabbcccdccdd".to_vec()), ..Layout::classic(4) };
        assert_eq!(refusal(uneven), "the region at row 3, column 1 has 5 cells, and needs 4");
    }
}
