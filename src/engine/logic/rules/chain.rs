//! Chains whose links run through rules too: across a dot, along a line, from an arrow to its circle.
//!
//! As in any chain, each link follows from the one before it alone, and there are no branches. A node is what some
//! link makes false.

use std::collections::HashMap;

use super::prelude::*;
use crate::engine::logic::nets::{Line, Needs, Reason, Refutation, tell_as_chain};
use crate::engine::logic::rating::for_length;

const MOST_LINKS: usize = 12;
/// The nodes to make for one position. A 9×9 seldom has half as many.
const MOST_NODES: usize = 12_000;
/// The node of a link that cannot be met.
const BROKEN: u32 = u32::MAX;

/// The first nodes are the candidates, by their numbers.
struct Graph<'a> {
    needs: &'a Needs<'a>,
    /// For each node, what it makes false, in order.
    falsifies: Vec<Vec<u32>>,
    /// For each node that has been followed, each need that then has something to say, and the node that it gives.
    links: Vec<Option<Vec<(u32, u32)>>>,
    known: HashMap<Vec<u32>, u32>,
    /// What each rule gave, by the options that it had lost.
    answers: HashMap<(u32, Vec<u32>), Option<u32>>,
    /// Rules that add up more cells than a house has. Nobody takes that in as one link.
    long_sums: Vec<u32>,
}

pub fn find(grid: &Survey, found: &mut Vec<Finding>) {
    if grid.clues().all.is_empty() {
        return;
    }
    let needs = Needs::new(grid.numbering());
    let (count, mut graph, mut limit) =
        (needs.numbering.all.len(), Graph::new(grid, &needs), Limit::new(grid, MOST_LINKS));
    let words = count.div_ceil(64);
    // For each node, a bit for each candidate that leads to it.
    let mut reached = vec![0u64; count * words];
    for start in 0..count {
        reached[start * words + start / 64] = 1 << (start % 64);
    }
    let (mut frontier, mut is_done) = ((0..count as u32).collect::<Vec<_>>(), vec![false; count]);
    for length in 1..=MOST_LINKS {
        if !limit.allows(length) || frontier.is_empty() {
            break;
        }
        let (before, mut next, mut refuted) = (reached.clone(), Vec::new(), Vec::new());
        for &node in &frontier {
            let starts = &before[node as usize * words..][..words];
            let has = |start: &u32| starts[*start as usize / 64] >> (start % 64) & 1 == 1;
            graph.follow(node);
            reached.resize(graph.falsifies.len() * words, 0);
            for &(_, to) in graph.links[node as usize].iter().flatten() {
                if to == BROKEN {
                    refuted.extend((0..count as u32).filter(has));
                    continue;
                }
                let own = &mut reached[to as usize * words..][..words];
                if own.iter().zip(starts).any(|(own, start)| start & !own != 0) {
                    for (own, start) in own.iter_mut().zip(starts) {
                        *own |= start;
                    }
                    refuted.extend(graph.falsifies[to as usize].iter().copied().filter(has));
                    next.push(to);
                }
            }
        }
        for start in refuted {
            let victim = needs.numbering.all[start as usize];
            if !std::mem::replace(&mut is_done[start as usize], true) && length > 1 && length <= limit.against(victim) {
                found.extend(graph.finding(grid, start).inspect(|finding| limit.tighten(finding)));
            }
        }
        next.sort_unstable();
        next.dedup();
        frontier = next;
    }
}

impl<'a> Graph<'a> {
    fn new(grid: &Survey, needs: &'a Needs<'a>) -> Self {
        let (falsifies, clues): (Vec<Vec<u32>>, _) = (needs.rivals.iter().map(Vec::from).collect(), grid.clues());
        let is_long_sum = |clue: &Clue| {
            (clue.cells & grid.empty()).len() > grid.geometry.size() && clues.sums.iter().any(|sum| sum.0 == clue.id)
        };
        let rules = ((needs.all.len() - clues.all.len()) as u32..).zip(&clues.all);
        let long_sums = rules.filter(|(_, clue)| is_long_sum(clue)).map(|(need, _)| need).collect();
        let links = vec![None; falsifies.len()];
        Self { needs, links, falsifies, known: HashMap::new(), answers: HashMap::new(), long_sums }
    }

    fn follow(&mut self, node: u32) {
        if self.links[node as usize].is_some() {
            return;
        }
        let (needs, mut links) = (self.needs, Vec::new());
        let mut touched: Vec<(u32, u32)> = Vec::new();
        for &gone in &self.falsifies[node as usize] {
            touched.extend(needs.of[gone].iter().map(|&need| (need, gone)));
        }
        touched.sort_unstable();
        for same in touched.chunk_by(|one, other| one.0 == other.0) {
            let (need, options) = (same[0].0, &needs.options[same[0].0]);
            let to = match options.len() - same.len() {
                0 => Some(BROKEN),
                _ if self.long_sums.contains(&need) => None,
                _ if !needs.all[need as usize].takes_one() => self.answer(need, same.iter().map(|it| it.1).collect()),
                1 => options.iter().copied().find(|&option| same.iter().all(|it| it.1 != option)),
                left if left > needs.widest_crossing.into()
                    || matches!(needs.all[need as usize].premise, Premise::Cell(_)) =>
                {
                    None
                }
                _ => self.answer(need, same.iter().map(|it| it.1).collect()),
            };
            links.extend(to.filter(|&to| to != node).map(|to| (need, to)));
        }
        self.links[node as usize] = Some(links);
    }

    /// The node that a need gives without these options, if it has anything new to say.
    fn answer(&mut self, need: u32, gone: Vec<u32>) -> Option<u32> {
        let key = (need, gone);
        if let Some(&answer) = self.answers.get(&key) {
            return answer;
        }
        let answer = match falsified(self.needs, need, &key.1) {
            None => Some(BROKEN),
            Some(all) if all.iter().all(|it| key.1.contains(it)) => None,
            Some(all) => self.node_for(all),
        };
        self.answers.insert(key, answer);
        answer
    }

    fn node_for(&mut self, falsifies: Vec<u32>) -> Option<u32> {
        if let Some(&node) = self.known.get(&falsifies) {
            return Some(node);
        }
        let node = (self.falsifies.len() < MOST_NODES).then_some(self.falsifies.len() as u32)?;
        self.known.insert(falsifies.clone(), node);
        self.falsifies.push(falsifies);
        self.links.push(None);
        Some(node)
    }

    /// The fewest links from a candidate to a node that makes it false, or to a need that cannot be met.
    fn path(&self, start: u32) -> Option<Vec<(u32, u32)>> {
        let (mut queue, mut is_seen) = (vec![(0, 0, start)], vec![false; self.falsifies.len()]);
        for at in 0.. {
            let &(_, _, node) = queue.get(at)?;
            for &(need, to) in self.links[node as usize].iter().flatten() {
                if to == BROKEN || self.falsifies[to as usize].contains(&start) {
                    let mut path: Vec<_> = std::iter::successors(Some(at), |&at| Some(queue[at].0))
                        .take_while(|&at| at > 0)
                        .map(|at| (queue[at].1, queue[at].2))
                        .collect();
                    path.reverse();
                    path.push((need, to));
                    return Some(path);
                }
                if !std::mem::replace(&mut is_seen[to as usize], true) {
                    queue.push((at, need, to));
                }
            }
        }
        None
    }

    fn finding(&self, grid: &Candidates, start: u32) -> Option<Finding> {
        let (needs, path) = (self.needs, self.path(start)?);
        let candidates =
            |numbers: &[u32]| numbers.iter().map(|&it| needs.numbering.all[it as usize]).collect::<Vec<_>>();
        let is_broken = path.last()?.1 == BROKEN;
        let (mut lines, mut wanted) = (Vec::new(), if is_broken { Vec::new() } else { vec![start] });
        let (mut reads, mut strain) = (CellSet::EMPTY, 0);
        for (at, &(need, to)) in path.iter().enumerate().rev() {
            let earlier = &self.falsifies[at.checked_sub(1).map_or(start, |at| path[at].1) as usize];
            let (mut gone, _): (Vec<u32>, Vec<u32>) = needs.options[need].iter().partition(|it| earlier.contains(it));
            let options = candidates(&needs.options[need]);
            if !needs.all[need as usize].takes_one() {
                // A rule is told only what it needs: cell by cell, whatever it can do without goes.
                for cell in cells_of(&candidates(&gone)).iter() {
                    let fewer: Vec<u32> =
                        gone.iter().copied().filter(|&it| needs.numbering.all[it as usize].cell != cell).collect();
                    if falsified(needs, need, &fewer)
                        .is_none_or(|all| to != BROKEN && wanted.iter().all(|it| all.contains(it)))
                        && !fewer.is_empty()
                    {
                        gone = fewer;
                    }
                }
                strain += cells_of(&options).len() / 2;
            }
            let premise = needs.all[need as usize].premise.clone();
            reads |= if let Premise::InHouse(_, house) = premise {
                grid.geometry.house(house).set
            } else {
                cells_of(&options)
            };
            let (lost, removes) = (candidates(&gone), candidates(&std::mem::replace(&mut wanted, gone)));
            let left = options.into_iter().filter(|it| !lost.contains(it)).collect();
            lines.push(Line { reason: Reason::Premise(premise), gone: lost, left, removes });
        }
        lines.push(Line {
            reason: Reason::Supposed,
            gone: Vec::new(),
            left: candidates(&[start]),
            removes: candidates(&wanted),
        });
        lines.reverse();
        let refutation = Refutation { size: lines.len(), lines, borrowed: Vec::new() };
        let (premises, victim) = (refutation.premises(grid.geometry), refutation.supposed());
        premises.iter().find(|premise| matches!(premise, Premise::Rule(_)))?;
        let finding = Finding::new(Technique::RuleChain, 66 + for_length(path.len()), move |say| {
            tell_as_chain(say, &refutation, is_broken)
        });
        Some(finding.eliminating(vec![victim]).because(premises).reading(reads).straining(strain))
    }
}

/// What a need makes false without these options, or nothing if it cannot be met. A rule passes on what it was told.
fn falsified(needs: &Needs, need: u32, gone: &[u32]) -> Option<Vec<u32>> {
    let mut all = needs.victims(need, &|option| gone.binary_search(&option).is_err())?;
    if !needs.all[need as usize].takes_one() {
        all.extend(gone);
    }
    all.sort_unstable();
    Some(all)
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn a_dot_is_a_link() {
        let sketch = Sketch::ruled("ratio r1c3,r1c4 2").and("r1c3=134 r1c4=268 r5c4=69 r5c3=39");
        sketch.check(RuleChain, "-3@r1c3", "r5c4=679");
        assert_eq!(
            sketch.told(RuleChain, "-3@r1c3"),
            "If r1c3 is 3, then r5c3 is not 3, so it is 9. Then r5c4 is not 9, so it is 6. \
             Then r1c4 is not 6, so by the black dot between r1c3 and r1c4, r1c3 is not 3. \
             That rules out the digit that the chain began with, so r1c3 is not 3."
        );
    }
}
