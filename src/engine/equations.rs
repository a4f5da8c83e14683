//! Sums as linear equations, and those that follow when they are taken from the sums of whole houses.

use crate::model::grid::{Cell, Geometry, HouseId, HouseKind, neighbours};
use crate::model::rule::{RuleId, Test};

/// The cells' digits, each times its weight, add up to the total.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Equation {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Equation {
    /// With another added so many times.
    pub fn plus(mut self, times: i32, other: &Self) -> Self {
        for &(cell, weight) in &other.terms {
            match self.terms.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += times * weight,
                None => self.terms.push((cell, times * weight)),
            }
        }
        self.terms.retain(|term| term.1 != 0);
        Self { total: self.total + times * other.total, ..self }
    }
}

/// What is left of some houses' sum once stated sums are taken from it.
pub struct Leftover {
    pub equation: Equation,
    pub houses: Vec<HouseId>,
    /// Places among the stated sums, each with how many times it was taken.
    pub taken: Vec<(usize, i32)>,
}

/// The sums that cages and listed rules state.
pub fn stated(geometry: &Geometry) -> Vec<(RuleId, Equation)> {
    let mut all = Vec::new();
    for (at, cage) in geometry.cages().iter().enumerate() {
        let terms = cage.cells.iter().map(|&cell| (cell, 1)).collect();
        all.extend(cage.sum.map(|sum| (geometry.rule_of_cage(at), Equation { terms, total: sum.into() })));
    }
    for relation in geometry.relations() {
        for part in &relation.parts {
            if let Test::Sum { weights, total } = &part.test {
                let terms = relation.cells_of(part).into_iter().zip(weights.iter().copied()).collect();
                all.push((relation.rule, Equation { terms, total: *total }));
            }
        }
    }
    all
}

/// Houses that share no cell and are worth adding up: each alone, neighbouring lines, and boxes that touch.
pub fn areas(geometry: &Geometry, most_lines: usize) -> Vec<Vec<HouseId>> {
    let mut areas: Vec<Vec<HouseId>> = geometry.houses().iter().map(|house| vec![house.id]).collect();
    for count in 2..=most_lines {
        for kind in [HouseKind::Row, HouseKind::Column] {
            areas.extend(geometry.houses_of_kind(kind).windows(count).map(|run| run.iter().map(|it| it.id).collect()));
        }
    }
    for block in geometry.houses_of_kind(HouseKind::Box) {
        let beside = block.cells.iter().flat_map(|&cell| neighbours(cell, geometry.size()));
        let mut touching: Vec<HouseId> = beside.map(|cell| geometry.box_of(cell).id).collect();
        touching.retain(|&other| other != block.id);
        touching.sort_unstable();
        touching.dedup();
        for (at, &other) in touching.iter().enumerate() {
            areas.extend((other > block.id).then(|| vec![block.id, other]));
            areas.extend(touching[..at].iter().map(|&third| vec![third, block.id, other]));
        }
    }
    areas
}

/// Takes from the sum of these houses whichever stated sum leaves the least, for as long as one leaves less.
/// It gives what is left after each. Cells that are not open count for nothing, though they stay in the equations.
pub fn leftovers(
    geometry: &Geometry,
    houses: &[HouseId],
    sums: &[(RuleId, Equation)],
    is_open: &[bool],
    mut found: impl FnMut(&dyn Fn() -> Leftover, usize),
) {
    let (mut weights, mut taken) = (vec![0i32; geometry.cell_count()], Vec::new());
    for cell in houses.iter().flat_map(|&house| &geometry.house(house).cells) {
        weights[cell.index()] += 1;
    }
    let mut total = (houses.len() * geometry.digits().sum()) as i32;
    let mut left: i32 = weights.iter().zip(is_open).map(|(&weight, &is_open)| weight * i32::from(is_open)).sum();
    let touches = |at: &usize| sums[*at].1.terms.iter().any(|term| weights[term.0.index()] != 0);
    let mut spare: Vec<usize> = (0..sums.len()).filter(touches).collect();
    loop {
        let mut best = (0, 0, 0);
        for (place, &at) in spare.iter().enumerate() {
            let mut gains = [0, 0];
            for &(cell, own) in sums[at].1.terms.iter().filter(|term| is_open[term.0.index()]) {
                let weight = weights[cell.index()];
                gains =
                    [gains[0] + weight.abs() - (weight - own).abs(), gains[1] + weight.abs() - (weight + own).abs()];
            }
            for (gain, times) in gains.into_iter().zip([1, -1]) {
                best = if gain > best.0 { (gain, place, times) } else { best };
            }
        }
        let (gain @ 1.., place, times) = best else { return };
        let at = spare.swap_remove(place);
        for &(cell, own) in &sums[at].1.terms {
            weights[cell.index()] -= times * own;
        }
        (total, left) = (total - times * sums[at].1.total, left - gain);
        taken.push((at, times));
        let make = || {
            let terms = geometry.cells().zip(weights.iter().copied()).filter(|term| term.1 != 0).collect();
            Leftover { equation: Equation { terms, total }, houses: houses.into(), taken: taken.clone() }
        };
        found(&make, left as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Layout;
    use crate::testing::rule;

    #[test]
    fn a_row_less_an_arrow_and_a_sum_leaves_the_bulb() {
        let rules = vec![rule("arrow", &[4, 0, 1], &[1]), rule("sum", &[2, 3], &[7])];
        let geometry = Geometry::new(Layout { rules, ..Layout::classic(4) }).unwrap();
        let mut last = None;
        leftovers(&geometry, &[HouseId::new(0)], &stated(&geometry), &[true; 16], |make, _| last = Some(make()));
        assert_eq!(last.unwrap().equation, Equation { terms: vec![(Cell::new(4), 1)], total: 3 });
    }
}
