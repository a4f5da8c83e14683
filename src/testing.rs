//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::model::grid::{Cell, Geometry, Grid, Layout, Puzzle};
use crate::model::random::Random;
use crate::model::rule::{CellCount, FieldType, Rule, RuleKind, kinds};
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
        CellCount::Two => 2,
        CellCount::AtLeast(least) | CellCount::Different(least) => least + random.below(4),
        CellCount::House | CellCount::Line | CellCount::OneAndHouse => size,
    });
    if matches!(kind.cells, CellCount::Line | CellCount::OneAndHouse) {
        let (line, is_row, is_backwards) = (random.below(size), random.below(2) == 0, random.below(2) == 0);
        let along = (0..size).map(|at| if is_backwards { size - 1 - at } else { at });
        cells = along.map(|at| Cell::new(if is_row { line * size + at } else { at * size + line })).collect();
    }
    match kind.cells {
        CellCount::OneAndHouse => cells.insert(0, cells[random.below(size)]),
        CellCount::AtLeast(_) if random.below(8) == 0 => cells.push(cells[0]),
        _ => (),
    }
    let mut values = Vec::new();
    for field in kind.fields {
        let is_total = kind.id.ends_with("sum") || kind.id == "sandwich";
        values.extend(match field.holds {
            FieldType::Flag => vec![random.below(2)],
            FieldType::Number => vec![random.below(if is_total { size * cells.len() * 2 / 3 + 2 } else { size + 1 })],
            FieldType::Count => vec![1 + random.below(6) / 5],
            FieldType::Word(words) => vec![random.below(words.len())],
            FieldType::Digits => (0..=random.below(3)).map(|_| 1 + random.below(size)).collect(),
            FieldType::Groups => {
                let count = 2 + random.below(2);
                random.shuffled((0..size).map(|at| at % count))
            }
            FieldType::Pairs => {
                random.shuffled(0..size * size - 1)[..size].iter().flat_map(|&at| [at, at + 1]).collect()
            }
        });
    }
    Rule { kind, cells, values: values.into_iter().map(|value| value as u16).collect() }
}
