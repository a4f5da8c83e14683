//! Many short lists of numbers in one allocation: the rows of a sparse matrix, or the links of a graph.

use std::ops::Index;

#[derive(Clone, Debug)]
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

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The number of items in all the lists together.
    pub fn total(&self) -> usize {
        self.items.len()
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.close();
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

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u32]> + ExactSizeIterator + Clone {
        self.bounds.windows(2).map(|bounds| &self.items[bounds[0] as usize..bounds[1] as usize])
    }

    /// For each item below `count`, the lists that hold it, in ascending order.
    pub fn transposed(&self, count: usize) -> Self {
        Self::gathered(count, (0..).zip(self.iter()).flat_map(|(at, list)| list.iter().map(move |&item| [item, at])))
    }

    /// For each number below `count`, the seconds of the pairs that start with it.
    pub fn gathered(count: usize, pairs: impl Iterator<Item = [u32; 2]> + Clone) -> Self {
        let mut bounds = vec![0; count + 2];
        for [list, _] in pairs.clone() {
            bounds[list as usize + 2] += 1;
        }
        for at in 1..bounds.len() {
            bounds[at] += bounds[at - 1];
        }
        let mut items = vec![0; bounds[count + 1] as usize];
        for [list, item] in pairs {
            let end = &mut bounds[list as usize + 1];
            items[*end as usize] = item;
            *end += 1;
        }
        bounds.pop();
        Self { bounds, items }
    }
}

impl Index<u32> for Lists {
    type Output = [u32];

    #[inline]
    fn index(&self, at: u32) -> &[u32] {
        &self[at as usize]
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
    fn transposing_gives_the_lists_that_hold_each_number() {
        let mut lists = Lists::with_room(0, 0);
        for list in [&[2, 0][..], &[], &[2]] {
            lists.push(list.iter().copied());
        }
        assert_eq!(lists.transposed(4).iter().collect::<Vec<_>>(), [&[0][..], &[], &[0, 2], &[]]);
    }
}
