//! The nodes of a link graph by number, and the weak links between them.

use wide::u32x8;

use super::Node;
use crate::engine::logic::Numbering;
use crate::engine::logic::candidates::batch::Batch;
use crate::engine::logic::candidates::cells_at;
use crate::model::grid::{Digit, House, HouseId, MAX_SIZE, bits};

const NONE: u32 = u32::MAX;
/// Groups are remembered by a hash of this many bits. One that is forgotten gets a second node, which does no harm.
const HASH_BITS: u32 = 9;
const LANES: usize = 8;
const BLOCK: usize = 32;

pub struct Nodes<'a> {
    numbering: &'a Numbering<'a>,
    all: Vec<Places>,
    /// The node of each candidate, and then of each hash of a group.
    known: Vec<u32>,
    blocks: Vec<Block>,
    /// For each digit, its latest block.
    latest: [u32; MAX_SIZE],
    through_cells: bool,
    /// The pairs that cannot both be true.
    pub weak: Vec<[u32; 2]>,
    /// For each of the numbering's batches and each node, the candidates that cannot be true with it.
    pub rivals: Vec<Vec<Batch>>,
}

/// A `Node`, in little room.
#[derive(Clone, Copy, PartialEq)]
struct Places {
    /// The number of its first candidate.
    lead: u32,
    /// The numbering's tags of its candidates.
    tags: u64,
    offsets: u32,
    house: HouseId,
}

/// Nodes of one digit, to be tested together.
#[derive(Clone, Copy, Default)]
struct Block {
    /// The numbering's tags of their candidates, in halves, since every processor can compare lanes of that width.
    tags: [[[u32; LANES]; 2]; BLOCK / LANES],
    nodes: [u32; BLOCK],
    count: usize,
    earlier: u32,
}

impl<'a> Nodes<'a> {
    pub fn new(numbering: &'a Numbering<'a>) -> Self {
        // Enough for a 9×9. A sparse large grid has many candidates, and few of them are nodes.
        let room = 512;
        Self {
            numbering,
            all: Vec::with_capacity(room),
            known: vec![NONE; numbering.all.len() + (1 << HASH_BITS)],
            blocks: Vec::with_capacity(2 * numbering.grid.geometry.size()),
            latest: [NONE; _],
            through_cells: false,
            weak: Vec::with_capacity(2 * room),
            rivals: numbering.batches.iter().map(|_| Vec::with_capacity(room)).collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, node: usize) -> Node {
        let Places { lead, offsets, house, .. } = self.all[node];
        Node {
            digit: self.numbering.all[lead as usize].digit,
            cells: cells_at(self.numbering.grid.geometry.house(house), offsets),
        }
    }

    /// Whether the node is just this candidate.
    pub fn is(&self, node: usize, candidate: usize) -> bool {
        self.known[candidate] as usize == node
    }

    pub fn are_rivals(&self, node: usize, candidate: usize) -> bool {
        self.rivals[candidate / Batch::CASES][node].contains(candidate % Batch::CASES)
    }

    /// Visits the numbers of the candidates that cannot be true with the node.
    #[inline]
    pub fn for_rivals(&self, node: usize, mut visit: impl FnMut(usize)) {
        for (batch, rivals) in self.numbering.batches.iter().zip(&self.rivals) {
            for case in rivals[node].iter() {
                visit(batch.numbers.start + case);
            }
        }
    }

    /// The node for the digit being at one of these offsets. A new one is linked to the others of its digit.
    #[inline]
    pub fn number(&mut self, digit: Digit, house: &House, offsets: u32) -> u32 {
        let numbering = self.numbering;
        let members = numbering.at_offsets(digit, house, offsets);
        let (mut lead, mut tags, mut sight) = (u32::MAX, 0, u64::MAX);
        for member in members.clone() {
            let [own, seen] = numbering.tags[member as usize];
            (lead, tags, sight) = (lead.min(member), tags | own, sight & seen);
        }
        let (places, is_single) = (Places { lead, tags, offsets, house: house.id }, offsets.is_power_of_two());
        let hash = (tags ^ u64::from(lead) << 40).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - HASH_BITS);
        let slot = if is_single { lead as usize } else { numbering.all.len() + hash as usize };
        // Unless tags repeat, they tell a group in whichever house it is met.
        let is_it = |it: &Places| {
            (it.lead == lead) & (it.tags == tags) & (is_single | !numbering.tags_repeat | (*it == places))
        };
        if !self.all.get(self.known[slot] as usize).is_some_and(is_it) {
            self.known[slot] = self.all.len() as u32;
            for (rivals, supposed) in self.rivals.iter_mut().zip(&numbering.batches) {
                rivals.push(members.clone().fold(Batch::ALL, |all, member| all & supposed.by_digit[member as usize]));
            }
            self.add(digit, places, sight);
            if is_single & self.through_cells {
                self.link_in_cell(lead as usize);
            }
        }
        self.known[slot]
    }

    fn add(&mut self, digit: Digit, places: Places, sight: u64) {
        let (numbering, node, tags) = (self.numbering, self.all.len() as u32, places.tags);
        self.all.push(places);
        self.link_within(digit, node, if numbering.tags_repeat { sight } else { sight & !tags });

        let latest = &mut self.latest[digit.index()];
        if self.blocks.get(*latest as usize).is_none_or(|block| block.count == BLOCK) {
            self.blocks.push(Block { earlier: *latest, ..Block::default() });
            *latest = self.blocks.len() as u32 - 1;
        }
        let block = &mut self.blocks[*latest as usize];
        let ([low, high], lane) = (&mut block.tags[block.count / LANES], block.count % LANES);
        ([low[lane], high[lane]], block.nodes[block.count]) = (halves(tags), node);
        block.count += 1;
    }

    /// Links the node to those of the digit whose tags are all in its sight.
    #[inline]
    fn link_within(&mut self, digit: Digit, node: u32, sight: u64) {
        let (mut at, [low, high]) = (self.latest[digit.index()], halves(!sight).map(u32x8::splat));
        while let Some(block) = self.blocks.get(at as usize) {
            let mut within = 0;
            for tags in block.tags.iter().rev() {
                let unseen = u32x8::from(tags[0]) & low | u32x8::from(tags[1]) & high;
                within = within << LANES | unseen.simd_eq(u32x8::splat(0)).to_bitmask();
            }
            for other in bits(within & u32::MAX >> (BLOCK - block.count)).map(|lane| block.nodes[lane]) {
                if !self.numbering.tags_repeat || self.is_excluded(other, node) {
                    self.weak.push([node, other]);
                }
            }
            at = block.earlier;
        }
    }

    fn is_excluded(&self, node: u32, by: u32) -> bool {
        let (numbering, Places { lead, offsets, house, .. }) = (self.numbering, self.all[node as usize]);
        let mut members =
            numbering.at_offsets(numbering.all[lead as usize].digit, numbering.grid.geometry.house(house), offsets);
        members.all(|member| self.are_rivals(by as usize, member as usize))
    }

    /// Links the candidates of each cell too, now and from now on.
    pub fn link_in_cells(&mut self) {
        self.through_cells = true;
        for node in 0..self.all.len() {
            if self.all[node].offsets.is_power_of_two() {
                self.link_in_cell(self.all[node].lead as usize);
            }
        }
    }

    /// Links a candidate's node to the earlier ones of its cell.
    fn link_in_cell(&mut self, number: usize) {
        let (numbering, node) = (self.numbering, self.known[number]);
        for other in numbering.in_cell(numbering.all[number].cell).map(|other| self.known[other as usize]) {
            if other < node {
                self.weak.push([node, other]);
            }
        }
        for (rivals, supposed) in self.rivals.iter_mut().zip(&numbering.batches) {
            rivals[node as usize] = numbering.rivals(supposed, number);
        }
    }
}

fn halves(tags: u64) -> [u32; 2] {
    [tags as u32, (tags >> 32) as u32]
}
