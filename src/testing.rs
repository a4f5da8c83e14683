//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::model::grid::{Cell, Geometry, Grid, Layout, Puzzle};
use crate::model::random::Random;
use crate::model::rule::{CellCount, Rule, RuleKind, kinds};
use crate::model::validator::validate;

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for a longer or another one.
pub fn seeded(cases: u32) -> Config {
    let asked = Config::default();
    Config {
        cases: if std::env::var_os("PROPTEST_CASES").is_some() { asked.cases } else { cases },
        rng_seed: if asked.rng_seed == RngSeed::Random { RngSeed::Fixed(9) } else { asked.rng_seed },
        failure_persistence: None,
        ..asked
    }
}

/// A rule over cells by their indices.
pub fn rule(kind: &str, cells: &[usize], values: &[u16]) -> Rule {
    Rule {
        kind: RuleKind::from_id(kind).unwrap(),
        cells: cells.iter().copied().map(Cell::new).collect(),
        values: values.into(),
    }
}

/// Whether the digits of a puzzle line break this rule, whatever else they break.
pub fn breaks(rule: &Rule, line: &str) -> bool {
    let (values, size) = Grid::from_line(line).unwrap();
    let geometry = Geometry::new(Layout { rules: vec![rule.clone()], ..Layout::classic(size) }).unwrap();
    let (id, _) = geometry.listed_rules().next().unwrap();
    validate(&Puzzle::blank(geometry), &values).breaks(id)
}

/// A rule of any kind, so that the property tests try a new kind with no change.
pub fn any_rule(size: usize, random: &mut Random) -> Rule {
    let kind = kinds::ALL[random.below(kinds::ALL.len())];
    let mut cells = random.shuffled((0..size * size).map(Cell::new));
    cells.truncate(match kind.cells {
        CellCount::None => 0,
        CellCount::AtLeast(least) | CellCount::Different(least) => least + random.below(3),
        CellCount::House => size,
    });
    let values = kind.fields.iter().map(|field| random.below(if field.is_flag { 2 } else { size }) as u16).collect();
    Rule { kind, cells, values }
}
