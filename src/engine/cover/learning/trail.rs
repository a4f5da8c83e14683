//! What is known so far, in the order in which it became known, and why.

use std::ops::Not;

/// That an option is chosen, or that it is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(pub u32);

impl Literal {
    #[inline]
    pub fn chosen(option: u32) -> Self {
        Self(option << 1)
    }

    #[inline]
    pub fn option(self) -> u32 {
        self.0 >> 1
    }

    #[inline]
    pub fn is_choice(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The alternatives to a fact, all of which were false when it was forced.
#[derive(Clone, Copy)]
pub enum Antecedent {
    /// It is a guess, or it holds outright.
    None,
    /// The removal of an option that shares a constraint.
    Rival(Literal),
    /// The rest of the clause at this place, which has the fact first.
    Clause(u32),
}

pub struct Trail {
    holds: Vec<bool>,
    /// For each option that has a value, how many guesses stood at the time, and the cause.
    origins: Vec<(u32, Antecedent)>,
    facts: Vec<Literal>,
    /// Where each guess is in `facts`.
    guesses: Vec<usize>,
    /// How many of the facts have had their consequences drawn.
    followed: usize,
}

impl Trail {
    pub fn new(options: usize) -> Self {
        let (holds, origins) = (vec![false; 2 * options], vec![(0, Antecedent::None); options]);
        Self { holds, origins, facts: Vec::with_capacity(options), guesses: Vec::new(), followed: 0 }
    }

    #[inline]
    pub fn holds(&self, fact: Literal) -> bool {
        self.holds[fact.index()]
    }

    pub fn is_open(&self, option: u32) -> bool {
        !self.holds(Literal::chosen(option)) && !self.holds(!Literal::chosen(option))
    }

    /// The number of guesses that stand.
    #[inline]
    pub fn depth(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline]
    pub fn depth_of(&self, fact: Literal) -> u32 {
        self.origins[fact.option() as usize].0
    }

    #[inline]
    pub fn cause_of(&self, fact: Literal) -> Antecedent {
        self.origins[fact.option() as usize].1
    }

    pub fn facts(&self) -> &[Literal] {
        &self.facts
    }

    #[inline]
    pub fn push(&mut self, fact: Literal, cause: Antecedent) {
        self.holds[fact.index()] = true;
        self.origins[fact.option() as usize] = (self.depth(), cause);
        self.facts.push(fact);
    }

    pub fn guess(&mut self, fact: Literal) {
        self.guesses.push(self.facts.len());
        self.push(fact, Antecedent::None);
    }

    /// The oldest fact whose consequences are yet to be drawn.
    #[inline]
    pub fn next_new(&mut self) -> Option<Literal> {
        let fact = *self.facts.get(self.followed)?;
        self.followed += 1;
        Some(fact)
    }

    /// Keeps this many guesses and their consequences, and shows `undone` each fact that goes.
    pub fn back_up(&mut self, depth: u32, mut undone: impl FnMut(Literal)) {
        let Some(&kept) = self.guesses.get(depth as usize) else { return };
        for fact in self.facts.drain(kept..) {
            self.holds[fact.index()] = false;
            undone(fact);
        }
        self.guesses.truncate(depth as usize);
        self.followed = kept;
    }
}
