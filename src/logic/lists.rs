//! Many short lists of numbers in one block of memory.

use std::ops::Index;

pub struct Lists {
    /// Where each list starts, and then where the last one ends.
    bounds: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub fn with_room(lists: usize, items: usize) -> Self {
        let mut bounds = Vec::with_capacity(lists + 1);
        bounds.push(0);
        Self { bounds, items: Vec::with_capacity(items) }
    }

    /// Adds to the open list.
    #[inline]
    pub fn add(&mut self, item: u32) {
        self.items.push(item);
    }

    /// Ends the open list, and opens the next.
    #[inline]
    pub fn close(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        self.bounds.windows(2).map(|bounds| &self.items[bounds[0] as usize..bounds[1] as usize])
    }

    /// For each number below `count`, the lists that hold it.
    pub fn inverted(&self, count: usize) -> Self {
        let mut pairs = Vec::with_capacity(self.items.len());
        (0..).zip(self.iter()).for_each(|(at, list)| pairs.extend(list.iter().map(|&item| [item, at])));
        Self::gathered(count, &pairs)
    }

    /// For each number below `count`, the seconds of the pairs that start with it.
    pub fn gathered(count: usize, pairs: &[[u32; 2]]) -> Self {
        let (mut bounds, mut items) = (vec![0; count + 2], vec![0; pairs.len()]);
        pairs.iter().for_each(|pair| bounds[pair[0] as usize + 2] += 1);
        (1..bounds.len()).for_each(|at| bounds[at] += bounds[at - 1]);
        for &[list, item] in pairs {
            let end = &mut bounds[list as usize + 1];
            items[*end as usize] = item;
            *end += 1;
        }
        bounds.pop();
        Self { bounds, items }
    }
}

impl Index<usize> for Lists {
    type Output = [u32];

    #[inline]
    fn index(&self, at: usize) -> &[u32] {
        &self.items[self.bounds[at] as usize..self.bounds[at + 1] as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inverting_gives_the_lists_that_hold_each_number() {
        let mut lists = Lists::with_room(0, 0);
        for list in [&[2, 0][..], &[], &[2]] {
            list.iter().for_each(|&item| lists.add(item));
            lists.close();
        }
        assert_eq!(lists.inverted(4).iter().collect::<Vec<_>>(), [&[0][..], &[], &[0, 2], &[]]);
    }
}
