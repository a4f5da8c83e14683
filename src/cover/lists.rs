//! Many short lists in one allocation: the rows, or the columns, of a sparse matrix.

use std::ops::Index;

#[derive(Clone, Debug)]
pub struct Lists {
    /// Where each list starts in `items`, and where the last one ends.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of items in all the lists together.
    pub fn total(&self) -> usize {
        self.items.len()
    }

    pub fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u32]> + ExactSizeIterator {
        (0..self.len() as u32).map(|at| &self[at])
    }

    /// For each item below `width`, the lists that hold it, in ascending order.
    pub fn transposed(&self, width: usize) -> Self {
        let mut starts = vec![0; width + 1];
        self.items.iter().for_each(|&item| starts[item as usize] += 1);
        (1..=width).for_each(|at| starts[at] += starts[at - 1]);
        let mut items = vec![0; self.items.len()];
        for (at, list) in self.iter().enumerate().rev() {
            for &item in list {
                starts[item as usize] -= 1;
                items[starts[item as usize] as usize] = at as u32;
            }
        }
        Self { starts, items }
    }
}

impl Index<u32> for Lists {
    type Output = [u32];

    #[inline]
    fn index(&self, at: u32) -> &[u32] {
        &self.items[self.starts[at as usize] as usize..self.starts[at as usize + 1] as usize]
    }
}
