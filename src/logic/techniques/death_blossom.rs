//! Death blossom: whichever digit a stem cell takes, it locks a set, and each of the sets then holds the same digit.

use super::prelude::*;
use crate::logic::ladder::MOST_PREMISES;
use crate::logic::links::{Graph, Kind};
use crate::step::Inference;

/// A clause of the graph, its node that sees the stem, and its node that sees the target.
type Petal = (u32, u32, u32);

pub fn death_blossom(grid: &Survey, found: &mut Vec<Finding>) {
    let graph = grid.links_with_sets();
    for (target, &Candidate { cell: victim, .. }) in graph.candidates.iter().enumerate() {
        let petals = petals_against(graph, target);
        let mut rest = &petals[..];
        for stem in grid.empty().iter() {
            let own;
            (own, rest) = rest.split_at(grid.of(stem).len());
            if own.len() < 3 || stem == victim || own.contains(&None) {
                continue;
            }
            let link = |&(clause, from, to): &Petal| {
                let [from, to] = [from, to].map(|node| graph.nodes[node as usize]);
                Strong { from, to, basis: graph.clauses[clause as usize].basis }
            };
            let links: Vec<Strong> = own.iter().flatten().map(link).collect();
            let cells = links.iter().fold(CellSet::only(stem), |cells, link| cells | link.filled());
            let ends = links.iter().fold(CellSet::EMPTY, |ends, link| ends | link.to.cells);
            if cells.len() <= MOST_PREMISES && links.iter().all(|link| !link.filled().contains(stem)) {
                let victims = grid.victims(links[0].to.digit, ends);
                let finding = Finding::new(Technique::DeathBlossom, 84, move |say| tell(say, stem, &links));
                found.push(finding.eliminating(victims).filling(cells));
            }
        }
    }
}

/// For each candidate, the smallest set by which it would rule out the target.
fn petals_against(graph: &Graph, target: usize) -> Vec<Option<Petal>> {
    let cost = |petal: Option<Petal>| petal.map_or(u8::MAX, |(clause, ..)| graph.clauses[clause as usize].cost);
    let mut by_node: Vec<Option<Petal>> = vec![None; graph.nodes.len()];
    for &end in &graph.weak_by_digit[target] {
        for &at in &graph.clauses_of[end as usize] {
            let clause = &graph.clauses[at as usize];
            for &node in
                clause.nodes.iter().filter(|&&node| node != end && matches!(clause.kind, Kind::Cell | Kind::Set))
            {
                if clause.cost < cost(by_node[node as usize]) {
                    by_node[node as usize] = Some((at, node, end));
                }
            }
        }
    }
    let best =
        |rivals: &Vec<u32>| rivals.iter().filter_map(|&node| by_node[node as usize]).min_by_key(|&it| cost(Some(it)));
    graph.weak_by_digit[..graph.candidates.len()].iter().map(best).collect()
}

fn tell(say: Words, stem: Cell, petals: &[Strong]) -> Story {
    let (grid, name, digit) = (say.grid, say.cell(stem), say.digit(petals[0].to.digit));
    let case = |petal: &Strong| {
        let (taken, from, to) = ([stem.holding(petal.from.digit)], petal.from.candidates(), petal.to.candidates());
        let (lost, cells) = (say.digit(petal.from.digit), say.cells(petal.filled()));
        let text = format!("If {name} is {lost}, it takes {lost} from {cells}, and {}.", petal.consequence(say));
        let drawing =
            draw().cells(petal.filled() | CellSet::only(stem)).marks(Role::Pattern, &grid.within(petal.filled()));
        let drawing = drawing.marks(Role::Contrast, &taken).marks(Role::Off, &from).marks(Role::On, &to);
        Inference::new(0, text, drawing.weak(&taken, &from).strong(&from, &to))
    };
    let walk: Vec<Inference> = petals.iter().map(case).collect();
    let drawing = walk.iter().fold(draw(), |all, case| all.under(&case.scene.drawing));
    let options = say.any_digit(grid.of(stem));
    let pattern = format!("The stem, {name}, is {options}. Each of those sees a set that can spare only one digit.");
    let cases: Vec<&str> = walk.iter().map(|case| case.scene.text.as_str()).collect();
    let argument = format!("{} A cell that sees every one of those {digit}s is never {digit}.", cases.join(" "));
    Story::continuing(say.look_around(CellSet::only(stem)), pattern, &argument, drawing).walking(walk)
}

#[cfg(test)]
mod tests {
    use crate::logic::sketch::*;

    #[test]
    fn every_digit_of_the_stem_needs_a_petal() {
        let sketch = Sketch::new("r1c1=123 r1c5=19 r5c1=29 r1c4=34 r5c4=56 r2c5=49 r3c1=37 r3c5=79");
        sketch.check(DeathBlossom, "-9@r5c5", "r1c1=1238");
    }
}
