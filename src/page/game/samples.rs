//! An example of each sort of rule that players know by name, for pictures, lessons and the editor.

use crate::model::grid::{Cell, Digit, Geometry, Grid, Layout, Puzzle};
use crate::model::message::{Key, Message, msg};
use crate::model::recipe::Variant;
use crate::model::rule::{Rule, RuleKind, remainders, thirds};

#[derive(Debug, PartialEq, Eq)]
pub struct Sample {
    /// Its key in the catalogue and in addresses. That of a kind's first sample is the kind's own.
    pub id: &'static str,
    kind: &'static str,
    /// Each is a row and a column.
    cells: &'static str,
    values: &'static [u16],
    /// Each is a row, a column and a digit.
    givens: &'static str,
}

const fn sample(
    id: &'static str,
    kind: &'static str,
    cells: &'static str,
    values: &'static [u16],
    givens: &'static str,
) -> Sample {
    Sample { id, kind, cells, values, givens }
}

const ROW: &str = "41 42 43 44 45 46 47 48 49";
const BEND: &str = "54 55 56 46 36";

impl Sample {
    pub const SIZE: usize = 9;

    /// The commonest first.
    pub const ALL: &[Self] = &[
        sample("thermo", "thermo", "53 54 55 56 46 36", &[0], ""),
        sample("arrow", "arrow", "54 55 56 46", &[1], ""),
        sample("difference", "difference", "54 55", &[1], "545"),
        sample("ratio", "ratio", "54 55", &[2], ""),
        sample("sum", "sum", "54 55", &[10], ""),
        sample("v", "sum", "54 55", &[5], ""),
        sample("whisper", "whisper", BEND, &[5], ""),
        sample("renban", "renban", "54 55 56 46", &[], "542"),
        sample("little-killer", "sum", "13 22 31", &[7], ""),
        sample("quadruple", "quadruple", "33 34 43 44", &[1, 2, 7, 8], ""),
        sample("between", "between", "52 53 54 55 56 57 58", &[], ""),
        sample("digits", "digits", "55", &[1, 3, 5, 7, 9], ""),
        sample("even", "digits", "55", &[2, 4, 6, 8], ""),
        sample("palindrome", "palindrome", "53 54 45 36 37", &[], "534"),
        sample("sandwich", "sandwich", ROW, &[33], ""),
        sample("region-sum", "region-sum", "53 54 55 56", &[], ""),
        sample("region", "region", "22 23 24 32 33 34 42 43 44", &[], "335"),
        sample("anti-knight", "anti-knight", "", &[], "445"),
        sample("anti-king", "anti-king", "", &[], "445"),
        sample("disjoint", "disjoint", "", &[], "445"),
        sample("negative", "negative", "", &[0, 1], "555"),
        sample("no-ratio", "negative", "", &[1, 2], "554"),
        sample("no-sum", "negative", "", &[2, 10], "553"),
        sample("greater", "greater", "54 55", &[], "544"),
        sample("less", "less", "55 45 54 56 65", &[], "556"),
        sample("clone", "clone", "53 44", &[], "537"),
        sample("zipper", "zipper", "54 55 56", &[], ""),
        sample("lockout", "lockout", "53 54 55 56", &[4], "533 568"),
        sample("entropic", "entropic", BEND, &[], "542"),
        sample("modular", "entropic", BEND, &[], "542"),
        sample("parity", "entropic", BEND, &[], "542"),
        sample("slow-thermo", "thermo", "53 44 35 36", &[1], "536"),
        sample("x-sum", "x-sum", ROW, &[8], ""),
        sample("skyscraper", "skyscraper", ROW, &[5], ""),
        sample("index", "index", "41 41 42 43 44 45 46 47 48 49", &[1], "416"),
        sample("column-index", "index", "14 14 24 34 44 54 64 74 84 94", &[1], "146"),
        sample("room", "index", "41 41 42 43 44 45 46 47 48 49", &[7], "413"),
        sample("listed", "digits", "55", &[2, 3, 7], ""),
        sample("loose-sum", "sum", "53 54 45 36", &[8], ""),
    ];

    pub fn named(id: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|sample| sample.id == id)
    }

    pub fn of_variant(variant: Variant) -> Option<&'static Self> {
        Self::ALL.iter().find(|sample| sample.variant() == variant && sample.id != "difference")
    }

    /// The nearest to a rule, for its lesson.
    pub fn like(rule: &Rule, size: usize) -> Option<&'static Self> {
        let of_kind = || Self::ALL.iter().filter(|sample| sample.kind == rule.kind.id);
        let meaning = (rule.kind.meaning)(rule, size);
        of_kind().find(|sample| sample.meaning() == meaning).or(of_kind().next())
    }

    pub fn name(&self) -> Message {
        msg::sample_name(Key(self.id))
    }

    pub fn meaning(&self) -> Message {
        let rule = self.rule();
        (rule.kind.meaning)(&rule, Self::SIZE)
    }

    pub fn variant(&self) -> Variant {
        Variant::of_rule(&self.rule(), Self::SIZE)
    }

    /// What it states on a grid of this size, before the setter changes that.
    pub fn values(&self, size: usize) -> Vec<u16> {
        match self.id {
            "digits" | "even" => (self.values[0]..=size as u16).step_by(2).collect(),
            "whisper" => vec![size.div_ceil(2) as u16],
            "entropic" => thirds(size),
            "modular" => remainders(size),
            "parity" => (0..size as u16).map(|at| at % 2).collect(),
            _ => self.values.into(),
        }
    }

    pub fn rule(&self) -> Rule {
        let Some(kind) = RuleKind::from_id(self.kind) else { unreachable!("a test holds each sample to a kind") };
        Rule { kind, cells: self.cells.split_whitespace().map(cell).collect(), values: self.values(Self::SIZE) }
    }

    /// The rule alone on a grid, with the digit or two that its example starts from.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let mut givens = Grid::blank(Self::SIZE);
        for given in self.givens.split_whitespace() {
            givens[cell(given)] = Digit::new(figure(given, 2) + 1, Self::SIZE);
        }
        Some(Puzzle::new(
            Geometry::new(Layout { rules: vec![self.rule()], ..Layout::classic(Self::SIZE) }).ok()?,
            givens,
        ))
    }
}

/// From 0.
fn figure(word: &str, at: usize) -> usize {
    usize::from(word.as_bytes()[at] - b'1')
}

fn cell(word: &str) -> Cell {
    Cell::new(figure(word, 0) * Sample::SIZE + figure(word, 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::rule::kinds;

    #[test]
    fn every_kind_and_variant_has_a_sample_and_each_has_a_name_of_its_own() {
        assert!(kinds::ALL.iter().all(|kind| Sample::named(kind.id).is_some_and(|it| it.kind == kind.id)));
        assert!(Variant::LISTED.iter().all(|&variant| Sample::of_variant(variant).is_some()));
        for (at, sample) in Sample::ALL.iter().enumerate() {
            assert!(
                sample.puzzle().is_some() && Sample::ALL[..at].iter().all(|it| it.name() != sample.name()),
                "{}",
                sample.id
            );
        }
    }
}
