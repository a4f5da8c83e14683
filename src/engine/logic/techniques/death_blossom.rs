//! Death blossom: whichever candidate of a stem is true, it locks a petal, and every petal rules out the same candidate.
//! A petal is one strong link: an almost locked set, or a digit with two places in a house.

use super::prelude::*;
use super::stems::{Stem, broken_stems};
use crate::engine::logic::candidates::batch::Batch;
use crate::engine::logic::chains::{Graph, Links, Sieve};
use crate::model::step::Inference;

/// Supposing a target, every candidate that has a petal against it falls. A blossom is a stem that then cannot be met.
pub fn death_blossom(grid: &Survey, found: &mut Vec<Finding>) {
    let (graph, numbering) = (&*grid.links(Links::Sets), grid.numbering());
    for (batch, supposed) in numbering.batches.iter().enumerate() {
        let mut fallen = numbering.excluded_by(supposed);
        let mut sieve = Sieve::new(graph, batch);
        sieve.refuted_by(1);
        for (node, &on) in (0..).zip(&sieve.on) {
            graph.nodes.for_rivals(node, |rival| fallen[rival] |= on);
        }
        let stems = broken_stems(grid, &fallen);
        for case in (stems.iter().fold(Batch::NONE, |all, stem| all | stem.1) & supposed.cases()).iter() {
            let target = supposed.numbers.start + case;
            let victim = Node::at(numbering.all[target].cell, numbering.all[target].digit);
            let petals = petals_against(graph, target);
            let blossom = |&(stem, _): &(Stem, Batch)| {
                let is_spared = |way: Candidate| !fallen[numbering.number(way) as usize].contains(case);
                let ways = match stem {
                    Stem::Cells(cells) => {
                        let spared = grid.within(cells).into_iter().filter(|&it| is_spared(it)).map(|it| it.digit);
                        grid.among(cells, grid.geometry.digits() - spared.collect())
                    }
                    Stem::House(digit, house) => grid.among(grid.geometry.house(house).set, DigitSet::only(digit)),
                };
                let petal = |way: Candidate| {
                    let is_direct = Node::at(way.cell, way.digit).excludes(&victim, grid);
                    let petal = petals[numbering.number(way) as usize].filter(|_| !is_direct);
                    petal.map(|[clause, from, to]| graph.strong(clause as usize, from as usize, to as usize))
                };
                let ways: Vec<_> = ways.into_iter().map(|way| (way, petal(way))).collect();
                finding(grid, stem, ways)
            };
            let blossoms = stems.iter().filter(|stem| stem.1.contains(case)).filter_map(blossom);
            found.extend(blossoms.min_by_key(|it| it.premises.len()));
        }
    }
}

/// For each candidate, the smallest petal by which it would rule out the target:
/// a clause, its node that sees the candidate, and its node that sees the target.
fn petals_against(graph: &Graph, target: usize) -> Vec<Option<[u32; 3]>> {
    let cost = |clause: u32| graph.clauses[clause as usize].cost;
    let mut petals: Vec<Option<[u32; 3]>> = vec![None; graph.numbering.all.len()];
    for (clause, nodes) in (0..).zip(graph.nodes_of.iter()) {
        for &to in nodes.iter().filter(|&&to| graph.nodes.are_rivals(to as usize, target)) {
            for &from in nodes.iter().filter(|&&from| from != to) {
                graph.nodes.for_rivals(from as usize, |way| {
                    if petals[way].is_none_or(|[held, ..]| cost(clause) < cost(held)) {
                        petals[way] = Some([clause, from, to]);
                    }
                });
            }
        }
    }
    petals
}

fn finding(grid: &Candidates, stem: Stem, ways: Vec<(Candidate, Option<Strong>)>) -> Option<Finding> {
    let petals: Vec<Strong> = ways.iter().filter_map(|way| way.1).collect();
    let mut victims = petals.first()?.to.rivals(grid);
    for (way, petal) in &ways {
        let rivals = petal.map_or(Node::at(way.cell, way.digit), |petal| petal.to).rivals(grid);
        victims.retain(|victim| rivals.contains(victim));
    }
    let (first, all) = (*victims.first()?, victims.clone());
    let victim = move |say: Words| say.grid.still_there(&all).first().copied().unwrap_or(first);
    let finding = Finding::new(Technique::DeathBlossom, 84, move |say| tell(say, stem, victim(say), &ways));
    Some(
        match stem {
            Stem::Cells(cells) => finding.filling(cells),
            Stem::House(digit, house) => finding.because([Premise::InHouse(digit, house)]),
        }
        .eliminating(victims)
        .because(petals.iter().flat_map(Strong::premises)),
    )
}

fn tell(say: Words, stem: Stem, victim: Candidate, ways: &[(Candidate, Option<Strong>)]) -> Story {
    let (grid, shown, place) = (say.grid, say.digit(victim.digit), say.cell(victim.cell));
    let cells: CellSet = ways.iter().map(|way| way.0.cell).collect();
    let options = say.any_digit(ways.iter().map(|way| way.0.digit).collect());
    let (opening, lit) = match stem {
        Stem::House(digit, house) => {
            let (digit, name, places) = (say.digit(digit), say.house(house), say.any_cell(cells));
            (msg::step_stem_house(digit, name, places), draw().houses(&[house]))
        }
        Stem::Cells(cells) if cells.len() == 1 => (msg::step_stem_cell(say.cells(cells), options), draw().cells(cells)),
        Stem::Cells(cells) => (msg::step_stem_cells(say.cells(cells), options), draw().cells(cells)),
    };
    let case = |&(way, petal): &(Candidate, Option<Strong>)| {
        let (claim, drawing) = (say.is(way), lit.clone().marks(Role::Contrast, &[way]));
        let Some(petal) = petal else {
            return Inference::new(0, msg::step_petal_direct(claim), drawing);
        };
        let (from, to) = (petal.from.candidates(), petal.to.candidates());
        let text = msg::step_petal(claim, petal.from.is_not(say), petal.consequence(say));
        let drawing = drawing.cells(petal.filled()).marks(Role::Pattern, &grid.within(petal.filled()));
        let drawing = drawing.marks(Role::Off, &from).marks(Role::On, &to).marks(Role::Contrast, &[way]);
        Inference::new(0, text, drawing.weak(&[way], &from).strong(&from, &to))
    };
    let walk: Vec<Inference> = ways.iter().map(case).collect();
    let drawing = walk.iter().fold(lit.clone(), |all, case| all.under(&case.scene.drawing));
    let pattern = opening.then(msg::step_blossom_pattern());
    let argument = told_in_one(&walk).then(msg::step_blossom(shown, place));
    let end = |&(way, petal): &(Candidate, Option<Strong>)| petal.map_or(vec![way], |petal| petal.to.candidates());
    let closed = ways.iter().fold(drawing.clone(), |all, way| all.weak(&end(way), &[victim]));
    Story::continuing(say.look_around(cells), pattern, argument, drawing).revealing(closed).walking(walk)
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn every_digit_of_a_cell_needs_a_petal() {
        Sketch::new("r1c1=123 r1c5=19 r5c1=29 r3c1=37 r3c5=79").check(DeathBlossom, "-9@r5c5", "r1c1=1238");
    }

    #[test]
    fn every_place_in_a_house_needs_a_petal() {
        let sketch = Sketch::new("1@r1=r1c1,r1c7,r1c8 r5c1=19 r4c7=19 r2c9=19");
        sketch.check(DeathBlossom, "-9@r5c9", "1@r1=r1c1,r1c4,r1c7,r1c8");
    }
}
