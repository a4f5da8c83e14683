//! Death blossom: whichever candidate of a stem is true, it locks a petal, and every petal rules out the same candidate.
//! A petal is one strong link: an almost locked set, or a digit with two places in a house.

use super::prelude::*;
use crate::logic::links::Graph;
use crate::step::Inference;

/// Why one of some candidates is true.
#[derive(Clone, Copy)]
enum Stem {
    /// Without them, these cells of a house would have fewer digits than cells. Most often it is one cell.
    Cells(CellSet),
    /// They are the digit's places in the house.
    House(Digit, HouseId),
}

/// How a candidate of the stem rules out the target.
#[derive(Clone, Copy)]
enum Petal {
    /// It excludes the target itself.
    Direct,
    /// A clause of the graph, its node that sees the stem, and its node that sees the target.
    Set { clause: u32, from: u32, to: u32 },
}

pub fn death_blossom(grid: &Survey, found: &mut Vec<Finding>) {
    let graph = grid.links_with_sets();
    for target in 0..graph.candidates.len() {
        let petals = petals_against(graph, target);
        let mut spared = vec![DigitSet::EMPTY; grid.geometry.cell_count()];
        for (candidate, _) in graph.candidates.iter().zip(&petals).filter(|(_, petal)| petal.is_none()) {
            spared[candidate.cell.index()].insert(candidate.digit);
        }
        let blossom = |stem: Stem| {
            let ways = match stem {
                Stem::Cells(cells) => {
                    grid.among(cells, cells.iter().fold(grid.geometry.digits(), |all, it| all - spared[it.index()]))
                }
                Stem::House(digit, house) => grid.among(grid.geometry.house(house).set, DigitSet::only(digit)),
            };
            let link = |way: &Candidate| match petals[graph.candidates.partition_point(|other| other < way)]? {
                Petal::Direct => None,
                Petal::Set { clause, from, to } => {
                    let [from, to] = [from, to].map(|node| graph.nodes[node as usize]);
                    Some(Strong { from, to, basis: graph.clauses[clause as usize].basis })
                }
            };
            finding(grid, stem, ways.iter().map(|way| (*way, link(way))).collect())
        };
        found.extend(stems(grid, &spared).into_iter().filter_map(blossom).min_by_key(|it| it.premises.len()));
    }
}

/// The stems that the spared candidates alone cannot satisfy.
fn stems(grid: &Candidates, spared: &[DigitSet]) -> Vec<Stem> {
    let bare = grid.empty().iter().filter(|cell| spared[cell.index()].is_empty());
    let mut stems: Vec<Stem> = bare.map(|cell| Stem::Cells(CellSet::only(cell))).collect();
    for house in grid.geometry.houses() {
        let masks = masks(house.cells.iter().map(|cell| spared[cell.index()].bits()));
        let lost = grid.digits_in(house.set & grid.empty()) - masks.iter().fold(0, |all, mask| all | mask).into();
        stems.extend(lost.iter().map(|digit| Stem::House(digit, house.id)));
        choices(&masks, 2..=4, 3, &mut |seats, digits| {
            stems.extend((digits.count_ones() < seats.count_ones()).then(|| Stem::Cells(seated(house, seats))));
        });
    }
    stems
}

/// For each candidate, the smallest petal by which it would rule out the target.
fn petals_against(graph: &Graph, target: usize) -> Vec<Option<Petal>> {
    let cost =
        |petal: &Petal| if let Petal::Set { clause, .. } = petal { graph.clauses[*clause as usize].cost } else { 0 };
    let mut petals: Vec<Option<Petal>> = vec![None; graph.candidates.len()];
    let mut offer = |node: u32, petal: Petal| {
        let slot = petals.get_mut(node as usize).filter(|slot| slot.is_none_or(|held| cost(&petal) < cost(&held)));
        slot.into_iter().for_each(|slot| *slot = Some(petal));
    };
    let rivals = |node: usize| graph.weak_by_digit[node].iter().chain(&graph.weak_in_cell[node]);
    for &to in rivals(target) {
        offer(to, Petal::Direct);
        for &clause in &graph.clauses_of[to as usize] {
            let set = &graph.clauses[clause as usize];
            for &from in set.nodes.iter().filter(|&&from| from != to && from as usize != target) {
                rivals(from as usize).for_each(|&way| offer(way, Petal::Set { clause, from, to }));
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
    let victim = *victims.first()?;
    let finding = Finding::new(Technique::DeathBlossom, 84, move |say| tell(say, stem, victim, &ways));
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
            (format!("The stem is the {digit} of {name}, which is in {places}."), draw().houses(&[house]))
        }
        Stem::Cells(cells) if cells.len() == 1 => {
            (format!("The stem, {}, is {options}.", say.cells(cells)), draw().cells(cells))
        }
        Stem::Cells(cells) => {
            (format!("The stem, {}, cannot be filled without a {options}.", say.cells(cells)), draw().cells(cells))
        }
    };
    let case = |&(way, petal): &(Candidate, Option<Strong>)| {
        let (claim, drawing) = (say.is(way), lit.clone().marks(Role::Contrast, &[way]));
        let Some(petal) = petal else {
            return Inference::new(0, format!("If {claim}, that is enough by itself."), drawing);
        };
        let (from, to) = (petal.from.candidates(), petal.to.candidates());
        let text = format!("If {claim}, then {}, and {}.", petal.from.is_not(say), petal.consequence(say));
        let drawing = drawing.cells(petal.filled()).marks(Role::Pattern, &grid.within(petal.filled()));
        let drawing = drawing.marks(Role::Off, &from).marks(Role::On, &to).marks(Role::Contrast, &[way]);
        Inference::new(0, text, drawing.weak(&[way], &from).strong(&from, &to))
    };
    let walk: Vec<Inference> = ways.iter().map(case).collect();
    let drawing = walk.iter().fold(lit.clone(), |all, case| all.under(&case.scene.drawing));
    let pattern = format!("{opening} See what each of those cases forces.");
    let cases: Vec<&str> = walk.iter().map(|case| case.scene.text.as_str()).collect();
    let argument = format!("{} Every case rules out {shown} at {place}.", cases.join(" "));
    let end = |&(way, petal): &(Candidate, Option<Strong>)| petal.map_or(vec![way], |petal| petal.to.candidates());
    let closed = ways.iter().fold(drawing.clone(), |all, way| all.weak(&end(way), &[victim]));
    Story::continuing(say.look_around(cells), pattern, &argument, drawing).revealing(closed).walking(walk)
}

#[cfg(test)]
mod tests {
    use crate::logic::sketch::*;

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
