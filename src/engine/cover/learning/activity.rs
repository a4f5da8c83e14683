//! Failure weights for options: those in recent dead ends are guessed first.
//!
//! The weights are floats, but they are only added, multiplied and compared, which gives the same bits on every target.

const ABSENT: u32 = u32::MAX;
const GROWTH: f64 = 1.02;
const TOO_LARGE: f64 = 1e100;

pub struct Activity {
    weights: Vec<f64>,
    /// What a dead end adds to a weight. It grows, so that older ones fade.
    increment: f64,
    /// A binary heap, heaviest first, of at least the open options.
    heap: Vec<u32>,
    places: Vec<u32>,
}

impl Activity {
    pub fn new(options: usize) -> Self {
        let in_order: Vec<u32> = (0..options as u32).collect();
        Self { weights: vec![0.0; options], increment: 1.0, heap: in_order.clone(), places: in_order }
    }

    #[inline]
    pub fn blame(&mut self, option: u32) {
        self.weights[option as usize] += self.increment;
        if self.places[option as usize] != ABSENT {
            self.rise(option, self.places[option as usize] as usize);
        }
    }

    pub fn fade(&mut self) {
        self.increment *= GROWTH;
        if self.increment > TOO_LARGE {
            for weight in &mut self.weights {
                *weight /= TOO_LARGE;
            }
            self.increment /= TOO_LARGE;
        }
    }

    #[inline]
    pub fn reopen(&mut self, option: u32) {
        if self.places[option as usize] == ABSENT {
            self.heap.push(option);
            self.rise(option, self.heap.len() - 1);
        }
    }

    pub fn most_active(&mut self, is_open: impl Fn(u32) -> bool) -> Option<u32> {
        std::iter::from_fn(|| self.pop()).find(|&option| is_open(option))
    }

    fn pop(&mut self) -> Option<u32> {
        let (top, last) = (*self.heap.first()?, self.heap.pop()?);
        self.places[top as usize] = ABSENT;
        if top != last {
            // The last option probably belongs near the bottom, so the gap sinks all the way before it is filled.
            let mut gap = 0;
            while let Some(&left) = self.heap.get(2 * gap + 1) {
                let right = self.heap.get(2 * gap + 2).copied().unwrap_or(left);
                let child = 2 * gap + 1 + usize::from(self.outweighs(right, left));
                self.put(self.heap[child], gap);
                gap = child;
            }
            self.rise(last, gap);
        }
        Some(top)
    }

    fn rise(&mut self, option: u32, mut place: usize) {
        while place > 0 && self.outweighs(option, self.heap[(place - 1) / 2]) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(option, place);
    }

    #[inline]
    fn outweighs(&self, one: u32, other: u32) -> bool {
        self.weights[one as usize] > self.weights[other as usize]
    }

    #[inline]
    fn put(&mut self, option: u32, place: usize) {
        self.heap[place] = option;
        self.places[option as usize] = place as u32;
    }
}
