//! The link graphs of one position. The ladder asks for more and more kinds of link, so one graph grows to serve it.

use std::cell::{OnceCell, Ref, RefCell};

use super::{AlmostLocked, Graph};
use crate::engine::logic::Survey;
use crate::engine::logic::ladder::Reach;

/// Each has the links of those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Links {
    /// Cells with two candidates.
    Cells,
    /// Digits with two places, and weak links within a cell.
    Houses,
    Groups,
    Sets,
    /// Links that hold but for a fin.
    Fins,
}

#[derive(Default)]
pub struct Graphs<'a> {
    growing: RefCell<Option<(Links, Graph<'a>)>>,
    sets_alone: OnceCell<Graph<'a>>,
}

impl<'a> Survey<'a> {
    pub fn links(&self, wanted: Links) -> Ref<'_, Graph<'a>> {
        let growing = &self.graphs.growing;
        let kept = growing.take().filter(|(held, _)| *held <= wanted);
        let (held, mut graph) = kept.unwrap_or_else(|| (Links::Cells, Graph::new(self.numbering()).with_cells()));
        let lacks = |links: Links| held < links && links <= wanted;
        if lacks(Links::Houses) {
            graph = graph.through_cells().with_houses();
        }
        if lacks(Links::Groups) {
            graph = graph.with_groups();
        }
        if lacks(Links::Sets) {
            graph = graph
                .with_sets(&self.distinct_sets(&|set| !self.is_roundabout(set) || set.keep_digits_seen_outside(self)));
        }
        if lacks(Links::Fins) {
            graph = graph.with_fins();
        }
        growing.replace(Some((wanted, graph)));
        Ref::map(growing.borrow(), |grown| &grown.as_ref().expect("it was just put there").1)
    }

    /// The links of almost locked sets alone, a cell with two candidates being the smallest.
    pub fn set_links(&self) -> &Graph<'a> {
        let sets = || self.distinct_sets(&|set| !self.is_roundabout(set));
        self.graphs.sets_alone.get_or_init(|| Graph::new(self.numbering()).with_cells().with_sets(&sets()))
    }

    /// The sets of several cells that `keeps` passes, and may trim: each once, and the smallest first.
    fn distinct_sets(&self, keeps: &dyn Fn(&mut AlmostLocked) -> bool) -> Vec<AlmostLocked> {
        let mut by_size: [Vec<AlmostLocked>; 7] = std::array::from_fn(|_| Vec::with_capacity(64));
        for mut set in self.sets().iter().copied().filter(|set| set.size > 1) {
            if keeps(&mut set) && !set.is_repeat(self) {
                by_size[usize::from(set.size) - 2].push(set);
            }
        }
        by_size.concat()
    }

    /// Most sets are all but one of a house's empty cells. A chain says the same in fewer premises by going through
    /// that one cell, so a search for the best keeps them only as petals, in the graph of all links.
    fn is_roundabout(&self, set: &AlmostLocked) -> bool {
        let open = self.empty_offsets(self.geometry.house(set.house));
        self.reach == Reach::Best && set.size > 2 && (open & !set.offsets).is_power_of_two()
    }
}
