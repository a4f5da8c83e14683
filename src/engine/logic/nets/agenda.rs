//! The consequences that wait to be drawn, cheapest first.

use std::collections::BinaryHeap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pending {
    /// A need, with how many options it had at the time.
    Need(u32, u16),
    /// One of the inner refutations.
    Refuted(u32),
}

/// In place of a need's count.
const REFUTED: u16 = u16::MAX;

/// Each entry is one number, which a heap moves faster than a tuple. It is inverted, to put the cheapest on top.
#[derive(Default)]
pub struct Agenda(BinaryHeap<u64>);

impl Agenda {
    pub fn push(&mut self, pending: Pending, cost: u32) {
        let (at, left) = match pending {
            Pending::Need(at, left) => (at, left),
            Pending::Refuted(at) => (at, REFUTED),
        };
        self.0.push(!(u64::from(cost) << 40 | u64::from(at) << 16 | u64::from(left)));
    }

    /// The cheapest, if it costs less than `limit`.
    pub fn pop_under(&mut self, limit: u32) -> Option<Pending> {
        let key = !self.0.pop()?;
        let (cost, at, left) = (key >> 40, (key >> 16) as u32 & 0xFF_FFFF, key as u16);
        (cost < limit.into()).then_some(if left == REFUTED { Pending::Refuted(at) } else { Pending::Need(at, left) })
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cheapest_comes_first_and_the_dear_never() {
        let mut agenda = Agenda::default();
        for (pending, cost) in [(Pending::Need(1, 2), 9), (Pending::Refuted(70_000), 4), (Pending::Need(5, 0), 3)] {
            agenda.push(pending, cost);
        }
        let drawn: Vec<_> = std::iter::from_fn(|| agenda.pop_under(9)).collect();
        assert_eq!(drawn, [Pending::Need(5, 0), Pending::Refuted(70_000)]);
    }
}
