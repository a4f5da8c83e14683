//! Chains of any length, by the kinds of link that they may use.

use super::prelude::*;
use crate::engine::logic::chains::{ChainSearch, Graph, Links, Sieve};
use crate::engine::logic::ladder::{MOST_PREMISES, Reach};
use crate::engine::logic::rating::for_length;

pub fn x_chain(grid: &Survey, found: &mut Vec<Finding>) {
    if grid.doubtful_digits().next().is_some() {
        shortest(grid, &Graph::new(grid.numbering()).with_houses(), None, (Technique::XChain, 65), found);
    }
}

pub fn xy_chain(grid: &Survey, found: &mut Vec<Finding>) {
    if grid.has_new_pair() {
        shortest(grid, &grid.links(Links::Cells), None, (Technique::XyChain, 69), found);
    }
}

pub fn aic(grid: &Survey, found: &mut Vec<Finding>) {
    shortest(grid, &grid.links(Links::Houses), None, (Technique::Aic, 70), found);
}

pub fn grouped_aic(grid: &Survey, found: &mut Vec<Finding>) {
    shortest(grid, &grid.links(Links::Groups), None, (Technique::GroupedAic, 80), found);
}

pub fn als_xy_wing(grid: &Survey, found: &mut Vec<Finding>) {
    shortest(grid, grid.set_links(), Some(3), (Technique::AlsXyWing, 81), found);
}

pub fn als_chain(grid: &Survey, found: &mut Vec<Finding>) {
    shortest(grid, grid.set_links(), None, (Technique::AlsChain, 82), found);
}

pub fn als_aic(grid: &Survey, found: &mut Vec<Finding>) {
    shortest(grid, &grid.links(Links::Sets), None, (Technique::AlsAic, 82), found);
}

/// Its links are those of a search for the best, whatever the reach, so that it is open just where a path can take it.
pub fn finned(grid: &Survey, found: &mut Vec<Finding>) {
    let mut search =
        |linked: &Survey| shortest(grid, &linked.links(Links::Fins), None, (Technique::FinnedChain, 83), found);
    if grid.reach == Reach::Best { search(grid) } else { Survey::with(grid, Reach::Best, search) }
}

/// For each candidate, the shortest chain against it: of exactly `links` strong links, if that is given.
fn shortest(grid: &Survey, graph: &Graph, links: Option<usize>, kind: (Technique, u8), found: &mut Vec<Finding>) {
    let has_sets = graph.clauses.iter().any(|clause| clause.cost > 1);
    let (mut search, mut limit) = (None, Limit::new(grid, MOST_PREMISES));
    let mut seen: Vec<Chain> = Vec::new();
    for (batch, supposed) in graph.numbering.batches.iter().enumerate() {
        let mut sieve = Sieve::new(graph, batch);
        for count in 1..=links.unwrap_or(MOST_PREMISES) {
            let Some(refuted) = limit.allows(count).then(|| sieve.refuted_by(count)).flatten() else { break };
            for case in refuted.iter() {
                let target = supposed.numbers.start + case;
                let premises = limit.against(graph.numbering.all[target]);
                if premises < count {
                    continue;
                }
                if has_sets {
                    // More links, through smaller sets, may come to fewer premises.
                    sieve.refuted_by(links.unwrap_or(premises));
                }
                let search = search.get_or_insert_with(|| ChainSearch::new(graph, links));
                let Some(chain) = search.against(&sieve, case, target, premises) else { continue };
                if deserves(kind.0, &chain) && !chain.doubles_back() && !seen.contains(&chain) {
                    seen.push(chain.clone());
                    found.extend(
                        finding(grid, chain, kind, graph.numbering.all[target])
                            .inspect(|finding| limit.tighten(finding)),
                    );
                }
            }
        }
    }
}

fn finding(grid: &Candidates, chain: Chain, (technique, base): (Technique, u8), target: Candidate) -> Option<Finding> {
    let rating = base + for_length(chain.0.iter().map(|link| link.filled().len().max(1)).sum());
    if technique == Technique::FinnedChain {
        return super::finned_chain::finding(grid, chain, rating, target);
    }
    let tell = if technique == Technique::AlsXyWing { super::als::tell_wing } else { Chain::tell };
    chain.finding(grid, technique, rating, tell)
}

/// A chain goes by the name of the simplest technique that can make it. One link alone is no chain.
fn deserves(technique: Technique, Chain(links): &Chain) -> bool {
    let has = |wanted: fn(&Strong) -> bool| links.iter().any(wanted);
    let has_set = has(|link| matches!(link.basis, Basis::Set(_)));
    let has_house = has(|link| matches!(link.basis, Basis::House(_)));
    let mixes_digits = links.iter().any(|link| link.to.digit != links[0].from.digit);
    links.len() > 1
        && match technique {
            Technique::Aic => has_house && mixes_digits,
            Technique::GroupedAic => has(|link| link.from.single().and(link.to.single()).is_none()),
            Technique::AlsChain | Technique::AlsAic => has_set,
            _ => true,
        }
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn x_chain() {
        let sketch = Sketch::new("5@r1=r1c1,r1c4 5@r5=r5c4,r5c7 5@r9=r9c7,r9c2");
        sketch.check(XChain, "-5@r2c2", "5@r5=r5c4,r5c8");
    }

    #[test]
    fn xy_chain() {
        Sketch::new("r1c1=12 r1c5=23 r5c5=34 r5c9=41").check(XyChain, "-1@r1c9 -1@r5c1", "r5c5=345");
    }

    #[test]
    fn a_ring_clears_each_of_its_weak_links() {
        let finds = Sketch::new("r1c1=12 r1c5=23 r5c5=34 r5c1=41").finds(XyChain);
        assert!(["-1@r9c1", "-2@r1c9", "-3@r9c5", "-4@r5c9"].iter().all(|gone| finds[0].contains(gone)), "{finds:?}");
    }

    #[test]
    fn a_ring_is_told_as_a_chain_where_one_link_does_all_that_is_asked() {
        let ring = Sketch::new("r1c1=12 r1c5=23 r5c5=34 r5c1=41");
        assert!(ring.step(XyChain).text().text().contains("backwards"));
        let told = ring.and("1@c1=r1c1,r5c1 2@r1=r1c1,r1c5 4@r5=r5c1,r5c5").step(XyChain).text().text();
        assert!(
            !told.contains("backwards")
                && told.contains("So either r1c5 is 3, or r5c5 is 3.")
                    != told.contains("So either r5c5 is 3, or r1c5 is 3."),
            "{told}"
        );
    }

    #[test]
    fn aic() {
        Sketch::new("r1c1=12 2@c5=r1c5,r5c5 1@r5=r5c5,r5c9").check(Aic, "-1@r1c9", "1@r5=r5c6,r5c9");
    }

    #[test]
    fn grouped_aic() {
        let sketch = Sketch::new("r1c1=12 2@b2=r1c4,r1c5,r3c6 r5c6=21");
        sketch.check(GroupedAic, "-1@r5c1", "2@b2=r1c4,r1c5,r3c6,r2c4");
    }

    #[test]
    fn als_aic() {
        Sketch::new("r1c1=13 r1c2=23 2@c5=r1c5,r5c5 1@r5=r5c5,r5c9").check(AlsAic, "-1@r1c9", "r1c2=234");
    }

    #[test]
    fn als_xy_wing() {
        Sketch::new("r1c1=15 r1c2=25 r1c5=23 r5c5=36 r5c9=61").check(AlsXyWing, "-1@r1c9", "r1c5=234");
    }

    #[test]
    fn als_chain() {
        Sketch::new("r1c1=15 r2c1=25 r2c5=23 r5c5=34 r5c9=46 r9c9=61").check(AlsChain, "-1@r1c9", "r5c5=347");
    }

    #[test]
    fn a_chain_is_told_link_by_link() {
        let step = Sketch::new("r1c1=12 r1c5=23 r5c5=34 r5c9=41").step(XyChain);
        assert_eq!(step.lines[0].scene.text, "If r1c1 is not 1, it is 2.");
        assert_eq!(step.lines[1].scene.text, "Then r1c5 is not 2, so it is 3.");
        let numbers: Vec<u8> = step.proof.drawing.links().map(|link| link.number).filter(|&it| it > 0).collect();
        assert_eq!(numbers[..4], [1, 2, 3, 4]);
    }
}
