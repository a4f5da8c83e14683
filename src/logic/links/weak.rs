//! Finding the weak links: the nodes that cannot both be true.

use wide::u32x8;

use super::clauses::{Clauses, NO_NODE};
use crate::grid::{MAX_SIZE, bits};

const LANES: usize = 8;
/// As many as a `u32` has bits for.
const BLOCK: usize = 32;

/// Nodes of one digit, to be tested together.
#[derive(Clone, Copy)]
struct Block {
    /// The low and the high halves, since every processor can compare lanes of that width.
    tags: [[[u32; LANES]; 2]; BLOCK / LANES],
    nodes: [u32; BLOCK],
    count: usize,
}

/// Each node with each that is false if it is true. It notes in each node where its own links start.
pub fn weak_links(clauses: &mut Clauses, through_cells: bool) -> Vec<[u32; 2]> {
    let roster = clauses.roster;
    let (blocks, starts) = blocks_by_digit(clauses);
    let mut links = Vec::with_capacity(4 * clauses.nodes.len());
    for at in 0..clauses.nodes.len() {
        clauses.nodes[at].first_weak = links.len() as u32;
        let node = &clauses.nodes[at];
        let unseen = halves(if roster.tags_repeat { !node.sight } else { !node.sight | node.tags }).map(u32x8::splat);
        let seen = roster.tags_repeat.then(|| roster.grid.seeing(node.digit, node.node(roster.grid).cells));
        for block in &blocks[starts[node.digit.index()]..starts[node.digit.index() + 1]] {
            let lanes = block.tags.map(|[low, high]| {
                (u32x8::from(low) & unseen[0] | u32x8::from(high) & unseen[1]).simd_eq(u32x8::splat(0)).to_bitmask()
            });
            let within =
                lanes.iter().rev().fold(0, |all, lanes| all << LANES | lanes) & u32::MAX >> (BLOCK - block.count);
            for other in bits(within).map(|lane| block.nodes[lane]) {
                let members = || clauses.members[other as usize].iter().map(|&it| roster.all[it as usize].cell);
                if seen.as_ref().is_none_or(|seen| members().all(|cell| seen.contains(cell))) {
                    links.push([at as u32, other]);
                }
            }
        }
        if through_cells && let Some(own) = node.single() {
            let others = roster.in_cell(roster.all[own].cell).map(|other| clauses.known[other as usize]);
            links
                .extend(others.filter(|&other| other != NO_NODE && other != at as u32).map(|other| [at as u32, other]));
        }
    }
    links
}

/// The blocks, and where those of each digit start.
fn blocks_by_digit(clauses: &Clauses) -> (Vec<Block>, [usize; MAX_SIZE + 1]) {
    let (mut counts, mut starts) = ([0usize; MAX_SIZE], [0; MAX_SIZE + 1]);
    clauses.nodes.iter().for_each(|node| counts[node.digit.index()] += 1);
    (0..MAX_SIZE).for_each(|digit| starts[digit + 1] = starts[digit] + counts[digit].div_ceil(BLOCK));
    let mut blocks = vec![Block { tags: Default::default(), nodes: [0; BLOCK], count: 0 }; starts[MAX_SIZE]];
    let mut open = starts;
    for (at, node) in (0..).zip(&clauses.nodes) {
        let block = &mut blocks[open[node.digit.index()]];
        let ([low, high], lane) = (&mut block.tags[block.count / LANES], block.count % LANES);
        ([low[lane], high[lane]], block.nodes[block.count]) = (halves(node.tags), at);
        block.count += 1;
        open[node.digit.index()] += block.count / BLOCK;
    }
    (blocks, starts)
}

fn halves(tags: u64) -> [u32; 2] {
    [tags as u32, (tags >> 32) as u32]
}
