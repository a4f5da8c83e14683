//! Algorithm X's state part of the way through a trace: the matrix that is left, and the tree of guesses.

use crate::model::trace::{SearchEvent, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Open,
    DeadEnd,
    Solution,
}

/// A choice between options. The root stands for no choice yet.
pub struct Branch {
    pub parent: usize,
    pub depth: usize,
    /// How many branches had ended when it began, which places it from left to right.
    pub lane: usize,
    pub option: Option<u32>,
    pub fate: Fate,
}

pub struct Search {
    pub is_live: Vec<bool>,
    pub chosen: Vec<u32>,
    pub tree: Vec<Branch>,
    /// The branch that the search is in.
    pub at: usize,
    pub solutions: usize,
}

impl Search {
    /// The state after the first `count` events.
    pub fn after(trace: &Trace, count: usize) -> Self {
        let root = Branch { parent: 0, depth: 0, lane: 0, option: None, fate: Fate::Open };
        let mut it = Self {
            is_live: vec![true; trace.options.len()],
            chosen: Vec::new(),
            tree: vec![root],
            at: 0,
            solutions: 0,
        };
        let (mut removals, mut guesses) = (Vec::new(), Vec::new());
        let (mut is_guess, mut has_backed_up) = (false, false);
        let mut lane = 0;
        for event in &trace.search[..count] {
            match *event {
                SearchEvent::Choose { options: 0, .. } => it.tree[it.at].fate = Fate::DeadEnd,
                SearchEvent::Choose { options, .. } => is_guess = options > 1,
                SearchEvent::Cover { option, ref removed } => {
                    guesses.extend(is_guess.then_some((it.chosen.len(), removals.len(), it.at)));
                    if std::mem::take(&mut has_backed_up) || is_guess {
                        it.tree.push(Branch {
                            parent: it.at,
                            depth: it.tree[it.at].depth + 1,
                            lane,
                            option: Some(option),
                            fate: Fate::Open,
                        });
                        it.at = it.tree.len() - 1;
                    }
                    it.chosen.push(option);
                    removals.extend_from_slice(removed);
                }
                SearchEvent::BackUp(option) => {
                    let (chosen, removed, at) = guesses.pop().unwrap_or_default();
                    it.chosen.truncate(chosen);
                    removals.truncate(removed);
                    removals.push(option);
                    it.at = at;
                    lane += 1;
                    has_backed_up = true;
                }
                SearchEvent::Solution => {
                    it.tree[it.at].fate = Fate::Solution;
                    it.solutions += 1;
                }
            }
        }
        for option in removals {
            it.is_live[option as usize] = false;
        }
        it
    }

    pub fn live_options(&self) -> Vec<usize> {
        (0..self.is_live.len()).filter(|&option| self.is_live[option]).collect()
    }

    pub fn unmet_constraints(&self, trace: &Trace) -> Vec<u32> {
        let mut is_met = vec![false; trace.constraints.len()];
        for &met in self.chosen.iter().flat_map(|&option| &trace.options[option as usize].1) {
            is_met[met as usize] = true;
        }
        (0..is_met.len() as u32).filter(|&constraint| !is_met[constraint as usize]).collect()
    }
}
