//! One deduction.

use std::sync::Arc;

use super::{Candidate, Technique};
use crate::model::grid::{Cell, DigitSet, Geometry, numeral};
use crate::model::step::{self, Premise};

/// A proof that digits go in, or that candidates come out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) inner: step::Step,
    pub(crate) geometry: Arc<Geometry>,
}

impl Step {
    /// The kind of argument.
    pub fn technique(&self) -> Technique {
        Technique(self.inner.technique)
    }

    /// On Sudoku Explainer's scale.
    pub fn rating(&self) -> f64 {
        self.inner.rating.into()
    }

    /// The digits that go in.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.inner.place.iter().map(|placed| Candidate::of(placed, &self.geometry))
    }

    /// The candidates that come out. Those that a placement takes from its peers are not listed.
    pub fn eliminations(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.inner.eliminate.iter().map(|gone| Candidate::of(gone, &self.geometry))
    }

    /// What it rests on, in the command's notation: `r2c3` is a cell, and `7@r2` a digit in a house.
    pub fn premises(&self) -> impl Iterator<Item = String> + '_ {
        self.inner.premises.iter().map(|premise| notation(premise, &self.geometry))
    }

    /// The conclusion and its argument, for a person. The wording may change.
    pub fn text(&self) -> String {
        // Room for most, so that the text is seldom moved as it grows.
        let mut text = String::with_capacity(512);
        self.inner.text().write(&mut text);
        text
    }
}

fn notation(premise: &Premise, geometry: &Geometry) -> String {
    match *premise {
        Premise::Cell(cell) => geometry.cell_name(cell),
        Premise::InHouse(digit, house) => format!("{}@{}", numeral(digit.value()), geometry.house(house)),
        Premise::House(house) => geometry.house(house).to_string(),
        Premise::Cage(index) => format!("k{}", index + 1),
        Premise::Rule(rule) => geometry.label(rule).to_string(),
        Premise::Unique(ref pairs) => {
            let pair = |&(cell, digits): &(Cell, DigitSet)| {
                let digits: Vec<_> = digits.iter().map(|digit| digit.value().to_string()).collect();
                format!("{}={}", geometry.cell_name(cell), digits.join("/"))
            };
            format!("unique:{}", pairs.iter().map(pair).collect::<Vec<_>>().join(","))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Digit;

    #[test]
    fn premises_have_their_notation_with_digits_as_numbers() {
        let geometry = Geometry::classic(12).unwrap();
        let (last_box, twelve) = (geometry.box_of(Cell::new(143)).id, Digit::from_index(11));
        let pairs = [0, 3].map(|at| (Cell::new(at), DigitSet::from(0b110))).to_vec();
        let premises = [
            Premise::Cell(Cell::new(14)),
            Premise::InHouse(twelve, last_box),
            Premise::House(last_box),
            Premise::Cage(2),
            Premise::Unique(pairs),
        ];
        let written = premises.map(|premise| notation(&premise, &geometry));
        assert_eq!(written, ["r2c3", "12@b12", "b12", "k3", "unique:r1c1=2/3,r1c4=2/3"]);
    }
}
