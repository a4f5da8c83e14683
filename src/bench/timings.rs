//! Collecting times, and summing them up in a line.

use std::hint::black_box;

pub type Clock<'a> = &'a dyn Fn() -> f64;

pub struct Timings<'a> {
    now: Clock<'a>,
    milliseconds: Vec<f64>,
}

impl<'a> Timings<'a> {
    pub fn new(now: Clock<'a>) -> Self {
        Self { now, milliseconds: Vec::new() }
    }

    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = (self.now)();
        let result = black_box(work());
        self.milliseconds.push((self.now)() - start);
        result
    }

    /// Keeps the quickest of several runs, which leaves out the machine's hiccups.
    pub fn time_each<T>(&mut self, repeats: usize, work: impl Fn() -> T) {
        for _ in 0..repeats {
            _ = self.time(&work);
        }
        let quickest = self.milliseconds.drain(self.milliseconds.len() - repeats..).fold(f64::INFINITY, f64::min);
        self.milliseconds.push(quickest);
    }

    pub fn line(mut self, name: &str) -> String {
        self.milliseconds.sort_by(f64::total_cmp);
        let count = self.milliseconds.len();
        let at = |percent: usize| {
            self.milliseconds.get((count * percent / 100).min(count.saturating_sub(1))).map_or(0.0, |&it| it)
        };
        let mean = self.milliseconds.iter().sum::<f64>() / count.max(1) as f64;
        format!(
            "{name:32}{count:7} runs, ms: mean {mean:9.4}  median {:9.4}  99% {:9.4}  worst {:9.4}",
            at(50),
            at(99),
            at(100)
        )
    }
}
