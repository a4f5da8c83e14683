//! Death blossom: whichever candidate of a stem is true, it locks a petal, and every petal rules out the same candidate.
//! A petal is one strong link: an almost locked set, or a digit with two places in a house.

use super::prelude::*;
use super::stems::{Stem, broken_stems};
use crate::engine::logic::candidates::batch::Batch;
use crate::engine::logic::chains::{Graph, Links, Sieve};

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
    victims.first()?;
    let strain = ways.len() + petals.iter().map(Strong::strain).sum::<usize>();
    let finding = Finding::new(Technique::DeathBlossom, 84, move |say| tell(say, stem, &ways)).straining(strain);
    Some(
        match stem {
            Stem::Cells(cells) => finding.filling(cells),
            Stem::House(digit, house) => finding.because([Premise::InHouse(digit, house)]),
        }
        .eliminating(victims)
        .because(petals.iter().flat_map(Strong::premises)),
    )
}

fn tell(say: Words, stem: Stem, ways: &[(Candidate, Option<Strong>)]) -> Story {
    let options: Vec<Candidate> = ways.iter().map(|way| way.0).collect();
    let (cells, digits) = (cells_of(&options), say.any_digit(digits_of(&options)));
    let (opening, lit) = match stem {
        Stem::House(digit, house) => {
            let text = msg::step_stem_house(say.digit(digit), say.house(house), say.any_cell(cells));
            (text, say.blocked(digit, &[house]))
        }
        Stem::Cells(cells) => (msg::step_stem_cells(say.cells(cells), digits), draw().cells(cells)),
    };
    let lit = lit.labelling(cells, msg::tag_stem()).marking(Role::Contrast, &options);
    let story = Story::new(say.look_around(cells)).numbered().line(opening.clone(), lit);
    let (mut story, mut sets) = (story.pattern(opening.then(msg::step_blossom_pattern())), 0);
    for (case, &(way, petal)) in (1..).zip(ways) {
        let cause = Node::at(way.cell, way.digit);
        let (text, drawing) = match petal {
            Some(petal) => {
                let text = msg::step_petal(say.is(way), petal.falsehood(say, sets), petal.consequence(say));
                let drawing = petal.followed(say, sets, Some(cause));
                sets += usize::from(matches!(petal.basis, Basis::Set(_)));
                (text, drawing)
            }
            None => (msg::step_petal_direct(say.is(way), say.denial(say.victims)), draw().marking(Role::On, &[way])),
        };
        let end = petal.map_or(cause, |petal| petal.to).candidates();
        story = story.case(case, text, drawing.striking(&end, say.victims).marking(Role::Eliminated, say.victims));
    }
    let ends: DigitSet = ways.iter().map(|(way, petal)| petal.map_or(way.digit, |petal| petal.to.digit)).collect();
    let last = match ends.single() {
        Some(digit) => msg::step_wing_seen(ways.len(), say.cells(cells_of(say.victims)), say.digit(digit)),
        None => msg::step_every_case(say.denial(say.victims)),
    };
    story.line(last, draw())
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
