//! From what the network knows to a grid's digits.

/// A blank, the numbers 1 to 16, a nought, and A to G.
pub const CLASSES: usize = 25;
const NOUGHT: usize = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Numbers,
    /// 1 to 9, and then A to G.
    Letters,
    /// 0 to 9, and then A to F.
    Hexadecimal,
}

impl Alphabet {
    pub fn for_size(size: usize) -> &'static [Self] {
        if size > 9 { &[Self::Letters, Self::Numbers, Self::Hexadecimal] } else { &[Self::Letters] }
    }

    fn class(self, digit: usize) -> usize {
        match (self, digit) {
            (Self::Letters, 10..) => NOUGHT + digit - 9,
            (Self::Hexadecimal, 1) => NOUGHT,
            (Self::Hexadecimal, 2..) => Self::Letters.class(digit - 1),
            _ => digit,
        }
    }

    /// The chance of a blank, and then of each digit. What is left is the chance of a symbol that the grid lacks.
    pub fn chances(self, symbols: &[f32; CLASSES], size: usize) -> Vec<f32> {
        let mut chances: Vec<f32> = (0..=size).map(|digit| symbols[self.class(digit)]).collect();
        // Where no number has two figures, they are two notes.
        if size <= 9 {
            chances[0] += symbols[12..=16].iter().sum::<f32>();
        }
        chances
    }
}
