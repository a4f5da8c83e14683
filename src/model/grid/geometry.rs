//! What a puzzle's rules lower to, with the tables that follow. Every size and variant is data here, and code nowhere.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{
    Cage, Cell, CellSet, DigitSet, House, HouseId, HouseKind, Layout, LayoutError, MAX_SIZE, Overlaps, numeral,
};
use crate::model::message::Message;
use crate::model::rule::{Distinct, Label, Mark, Primitives, Relation, Rule, RuleId};

/// A checked `Layout`, as primitives.
pub struct Geometry {
    layout: Layout,
    primitives: Primitives,
    /// For each cell, its houses and its offset in each.
    memberships: Vec<Vec<(HouseId, u8)>>,
    cage_of: Vec<Option<u16>>,
    /// For each cell, the cages and distinct sets that it is in, numbered on from the houses.
    other_units: Vec<Vec<u32>>,
    peers: Vec<CellSet>,
    /// Only the techniques need these, so they are made on first use.
    overlaps: OnceLock<Overlaps>,
    needs_margin: OnceLock<bool>,
}

impl Geometry {
    /// Classic layouts are built once and shared.
    pub fn new(layout: Layout) -> Result<Arc<Self>, LayoutError> {
        static CLASSIC: [OnceLock<Arc<Geometry>>; MAX_SIZE + 1] = [const { OnceLock::new() }; MAX_SIZE + 1];
        let shared = CLASSIC.get(layout.size).filter(|_| layout.is_bare());
        if let Some(geometry) = shared.and_then(OnceLock::get) {
            return Ok(geometry.clone());
        }
        let geometry = Arc::new(Self::build(layout)?);
        Ok(shared.map_or(&geometry, |slot| slot.get_or_init(|| geometry.clone())).clone())
    }

    pub fn classic(size: usize) -> Result<Arc<Self>, LayoutError> {
        Self::new(Layout::classic(size))
    }

    /// The classic 9×9.
    pub fn standard() -> Arc<Self> {
        Self::classic(9).expect("9×9 has boxes")
    }

    fn build(layout: Layout) -> Result<Self, LayoutError> {
        let (primitives, count) = (layout.lower()?, layout.size * layout.size);
        let mut memberships = vec![Vec::new(); count];
        for house in &primitives.houses {
            for (offset, cell) in (0..).zip(&house.cells) {
                memberships[cell.index()].push((house.id, offset));
            }
        }
        let mut cage_of = vec![None; count];
        for (at, cage) in (0..).zip(&layout.cages) {
            for cell in &cage.cells {
                cage_of[cell.index()] = Some(at);
            }
        }
        let (mut other_units, mut peers) = (vec![Vec::new(); count], vec![CellSet::EMPTY; count]);
        for (unit, (_, cells)) in primitives.units().into_iter().enumerate() {
            let set: CellSet = cells.iter().copied().collect();
            for &cell in cells {
                peers[cell.index()] |= set.without(cell);
                if unit >= primitives.houses.len() {
                    other_units[cell.index()].push(unit as u32);
                }
            }
        }
        Ok(Self {
            layout,
            primitives,
            memberships,
            cage_of,
            other_units,
            peers,
            overlaps: OnceLock::new(),
            needs_margin: OnceLock::new(),
        })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.layout.size
    }

    pub fn cell_count(&self) -> usize {
        self.size() * self.size()
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::all(self.size())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.cell_count()).map(Cell::new)
    }

    /// Rows and columns count from 0 here.
    pub fn cell_at(&self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.size() + column)
    }

    pub fn row(&self, cell: Cell) -> usize {
        cell.index() / self.size()
    }

    pub fn column(&self, cell: Cell) -> usize {
        cell.index() % self.size()
    }

    /// The cell written as `r4c7`.
    pub fn cell_name(&self, cell: Cell) -> String {
        let mut name = String::with_capacity(6);
        self.write_cell_name(cell, &mut name);
        name
    }

    pub fn write_cell_name(&self, cell: Cell, text: &mut String) {
        // A cell's offset in its column is its row, and the other way round.
        for (letter, line) in [('r', HouseKind::Column), ('c', HouseKind::Row)] {
            text.push(letter);
            for figure in numeral(usize::from(self.memberships(cell)[line as usize].1) + 1).chars() {
                text.push(figure);
            }
        }
    }

    pub fn houses(&self) -> &[House] {
        &self.primitives.houses
    }

    #[inline]
    pub fn house(&self, id: HouseId) -> &House {
        &self.primitives.houses[id.index()]
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        let houses = self.houses();
        &houses[houses.partition_point(|it| it.kind < kind)..houses.partition_point(|it| it.kind <= kind)]
    }

    /// The cell's row, column and box, then any other houses.
    pub fn houses_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = &House> + Clone {
        self.memberships(cell).iter().map(|&(id, _)| self.house(id))
    }

    /// The cell's houses, each with the cell's index in `House::cells`.
    #[inline]
    pub fn memberships(&self, cell: Cell) -> &[(HouseId, u8)] {
        &self.memberships[cell.index()]
    }

    #[inline]
    pub fn overlaps(&self) -> &Overlaps {
        self.overlaps.get_or_init(|| Overlaps::new(self))
    }

    /// The cell's box or jigsaw region.
    pub fn box_of(&self, cell: Cell) -> &House {
        self.house(self.memberships(cell)[HouseKind::Box as usize].0)
    }

    pub fn cages(&self) -> &[Cage] {
        &self.layout.cages
    }

    /// The index in `cages` of the cell's cage.
    pub fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.cage_of[cell.index()].map(usize::from)
    }

    pub fn distinct_sets(&self) -> &[Distinct] {
        &self.primitives.distinct
    }

    pub fn relations(&self) -> &[Relation] {
        &self.primitives.relations
    }

    /// A rule that lists cells has at most one.
    pub fn relations_of(&self, rule: RuleId) -> &[Relation] {
        let all = self.relations();
        &all[all.partition_point(|it| it.rule < rule)..all.partition_point(|it| it.rule <= rule)]
    }

    /// Wherever a digit cannot repeat: the houses, the cages and the distinct sets, each with its rule.
    pub fn units(&self) -> Vec<(RuleId, &[Cell])> {
        self.primitives.units()
    }

    pub fn unit_count(&self) -> usize {
        self.houses().len() + self.cages().len() + self.distinct_sets().len()
    }

    /// The cell's places in `units`, but for its houses.
    #[inline]
    pub fn other_units(&self, cell: Cell) -> &[u32] {
        &self.other_units[cell.index()]
    }

    pub fn rule_of_cage(&self, at: usize) -> RuleId {
        self.primitives.cages[at].0
    }

    pub fn label(&self, rule: RuleId) -> Label {
        self.primitives.labels[usize::from(rule.0)]
    }

    /// The rules that the puzzle lists beside its rows, columns, boxes, diagonals and cages.
    pub fn listed_rules(&self) -> impl Iterator<Item = (RuleId, &Rule)> {
        let first = self.primitives.labels.len() - self.layout.rules.len();
        (first as u16..).map(RuleId).zip(&self.layout.rules)
    }

    pub fn listed_rule(&self, id: RuleId) -> Option<&Rule> {
        let first = self.primitives.labels.len() - self.layout.rules.len();
        self.layout.rules.get(usize::from(id.0).checked_sub(first)?)
    }

    pub fn cells_of_rule(&self, id: RuleId) -> CellSet {
        self.listed_rule(id).map_or(CellSet::EMPTY, |rule| rule.cells.iter().copied().collect())
    }

    /// What a sentence calls a listed rule.
    pub fn rule_name(&self, id: RuleId) -> Message {
        self.listed_rule(id).map(|rule| (rule.kind.name)(rule, self.size())).unwrap_or_default()
    }

    /// What the listed rules mean: each sentence once, with the first rule that it is said of.
    pub fn meanings(&self) -> Vec<(&Rule, Message)> {
        let mut all: Vec<(&Rule, Message)> = Vec::new();
        for rule in &self.layout.rules {
            let meaning = (rule.kind.meaning)(rule, self.size());
            if all.iter().all(|(other, known)| other.kind != rule.kind || *known != meaning) {
                all.push((rule, meaning));
            }
        }
        all
    }

    /// The marks of each listed rule.
    pub fn marks(&self) -> impl Iterator<Item = Vec<Mark>> {
        self.layout.rules.iter().map(|rule| (rule.kind.draw)(rule, self.size()))
    }

    /// Whether something is drawn outside the grid.
    pub fn needs_margin(&self) -> bool {
        let leaves = |marks: &[Mark]| marks.iter().any(|mark| mark.leaves_grid(self.size()));
        *self.needs_margin.get_or_init(|| leaves(&self.layout.drawings) || self.marks().any(|marks| leaves(&marks)))
    }

    /// The other cells that can never hold the same digit as this one, since they share a unit with it.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// Whether two different cells are peers.
    #[inline]
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a.index()].contains(b)
    }
}

impl PartialEq for Geometry {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Eq for Geometry {}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.layout.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_of(geometry: &Geometry, row: usize, column: usize) -> Vec<String> {
        geometry.houses_of(geometry.cell_at(row, column)).map(House::to_string).collect()
    }

    #[test]
    fn a_classic_cell_has_three_houses_and_twenty_peers() {
        let geometry = Geometry::standard();
        assert_eq!(geometry.houses().len(), 27);
        assert_eq!(names_of(&geometry, 3, 6), ["r4", "c7", "b6"]);
        assert!(geometry.cells().all(|cell| geometry.peers(cell).len() == 20));
        assert_eq!(names_of(&Geometry::classic(6).unwrap(), 2, 3), ["r3", "c4", "b4"]);
    }

    #[test]
    fn variants_are_more_houses_and_peers() {
        let cage = Cage { sum: Some(5), cells: vec![Cell::new(1), Cell::new(8)] };
        let regions = Some(b"zzzbzcbbcccbaaaa".to_vec());
        let geometry =
            Geometry::new(Layout { regions, diagonals: [false, true], cages: vec![cage], ..Layout::classic(4) })
                .unwrap();
        assert_eq!(names_of(&geometry, 3, 0), ["r4", "c1", "b4", "d2"]);
        assert_eq!(geometry.houses_of_kind(HouseKind::Diagonal).len(), 1);
        assert!(geometry.sees(Cell::new(1), Cell::new(8)));
        assert_eq!(geometry.cage_of(Cell::new(8)), Some(0));
    }
}
