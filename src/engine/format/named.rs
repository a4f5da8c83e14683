//! The named rules that f-puzzles and SudokuMaker have in common, as Ninefold's kinds.

use super::setting::{Setting, default_region};
use crate::model::grid::{Cage, Cell, neighbours};
use crate::model::rule::{Rule, RuleKind};

/// A row and a column from 0. One beside the grid is −1 or the size.
pub type Place = (isize, isize);

/// The relations of a `negative` rule, by their values.
#[derive(Clone, Copy)]
pub enum Ban {
    Difference,
    Ratio,
    Sum,
}

/// The line along which an index cell counts.
#[derive(Clone, Copy)]
pub enum Along {
    Row,
    Column,
    Box,
}

impl Setting {
    pub fn add(&mut self, kind: &str, cells: Vec<Cell>, values: &[u16]) {
        let rule = RuleKind::from_id(kind).map(|kind| Rule { kind, cells, values: values.into() });
        // A rule for the whole grid may be named in two places.
        self.layout.rules.extend(rule.filter(|rule| !rule.cells.is_empty() || !self.layout.rules.contains(rule)));
    }

    /// A line of one cell says nothing.
    pub fn add_line(&mut self, kind: &str, mut cells: Vec<Cell>, values: &[u16]) {
        if kind == "renban" {
            let mut seen = crate::model::grid::CellSet::EMPTY;
            cells.retain(|&cell| (!seen.contains(cell), seen.insert(cell)).0);
        }
        if kind == "region-sum" && cells.len() > 2 && cells.first() == cells.last() {
            cells.pop();
            let size = self.size();
            let region = |cell: Cell| match &self.layout.regions {
                Some(labels) => labels.get(cell.index()).map_or(0, |&label| label.into()),
                None => default_region(cell.index(), size),
            };
            let border =
                (0..cells.len()).find(|&at| region(cells[at]) != region(cells[(at + cells.len() - 1) % cells.len()]));
            cells.rotate_left(border.unwrap_or(0));
        }
        if cells.len() > 1 {
            self.add(kind, cells, values);
        }
    }

    /// Each line starts in the bulb. Tells whether there was a line with a shaft.
    pub fn add_arrows(&mut self, mut bulb: Vec<Cell>, lines: Vec<Vec<Cell>>) -> bool {
        bulb.sort_unstable();
        let shafts: Vec<&[Cell]> =
            lines.iter().filter(|line| line.len() > 1 && !bulb.is_empty()).map(|line| &line[1..]).collect();
        for shaft in &shafts {
            self.add("arrow", [&bulb[..], shaft].concat(), &[bulb.len() as u16]);
        }
        !shafts.is_empty()
    }

    pub fn add_parity(&mut self, cell: Cell, is_odd: bool) {
        let digits: Vec<u16> = (1..=self.size() as u16).filter(|digit| (digit % 2 == 1) == is_odd).collect();
        self.add("digits", vec![cell], &digits);
    }

    /// Each is greater, or less, than its neighbours that are not among them.
    pub fn add_extremes(&mut self, kind: &str, cells: &[Cell]) {
        for &cell in cells {
            let others = neighbours(cell, self.size()).filter(|next| !cells.contains(next));
            self.add_line(kind, [cell].into_iter().chain(others).collect(), &[]);
        }
    }

    pub fn add_extra_region(&mut self, cells: Vec<Cell>) {
        match cells.len() {
            0 | 1 => {}
            count if count == self.size() => self.add("region", cells, &[]),
            _ => self.add_cage(Cage { sum: None, cells }),
        }
    }

    /// The cells that lie this way from a place.
    pub fn ray(&self, (row, column): Place, (down, across): Place) -> Vec<Cell> {
        let (size, inside) = (self.size() as isize, 0..self.size() as isize);
        let places = (1..=size).map(|steps| (row + steps * down, column + steps * across));
        let on_board = places.take_while(|(row, column)| inside.contains(row) && inside.contains(column));
        on_board.map(|(row, column)| Cell::new((row * size + column) as usize)).collect()
    }

    /// The row or column beside a place, from that side.
    pub fn line_from(&self, place: Place) -> Option<Vec<Cell>> {
        let rays = [(0, 1), (0, -1), (1, 0), (-1, 0)].map(|way| self.ray(place, way));
        rays.into_iter().find(|ray| ray.len() == self.size())
    }

    pub fn add_index(&mut self, pointer: Cell, along: Along) {
        let size = self.size();
        let part = |at: usize| match along {
            Along::Row => at / size,
            Along::Column => at % size,
            Along::Box => {
                self.layout.regions.as_ref().and_then(|it| it.get(at)).map_or(default_region(at, size), |&it| it.into())
            }
        };
        let line: Vec<Cell> = (0..size * size).filter(|&at| part(at) == part(pointer.index())).map(Cell::new).collect();
        let place = line.iter().position(|&cell| cell == pointer).unwrap_or(0) + 1;
        self.add("index", [&[pointer], &line[..]].concat(), &[place as u16]);
    }

    /// No two neighbours have the relation, but for these pairs.
    pub fn add_ban(&mut self, ban: Ban, value: u16, spared: &[Vec<Cell>]) {
        let mut pairs: Vec<[u16; 2]> = Vec::new();
        for pair in spared {
            if let [one, other] = pair[..] {
                pairs.push([one.min(other), one.max(other)].map(|cell| cell.index() as u16));
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        self.add("negative", Vec::new(), &[&[ban as u16, value], pairs.as_flattened()].concat());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_sum_loop_starts_at_a_border_and_a_renban_loop_does_not_repeat() {
        let (mut setting, ring) = (Setting::new(4), [5, 1, 2, 6, 5].map(Cell::new));
        setting.add_line("region-sum", [&ring[1..], &ring[1..2]].concat(), &[]);
        setting.add_line("renban", ring.into(), &[]);
        assert_eq!(setting.layout.rules[0].cells, [2, 6, 5, 1].map(Cell::new));
        assert_eq!(setting.layout.rules[1].cells, ring[..4]);
    }
}
