//! No two cells that share an edge have a certain difference, ratio or sum, but for those that are excepted.

use crate::model::grid::Cell;
use crate::model::message::{Key, msg};
use crate::model::rule::{CellCount, Field, FieldType, Lowering, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "negative",
    cells: CellCount::None,
    fields: &[
        Field::required("of", FieldType::Word(&RELATIONS)),
        Field::VALUE,
        Field::required("except", FieldType::Pairs),
    ],
    lower,
    draw: |_, _| Vec::new(),
    name: |rule, _| msg::negative_name(relation(rule), rule.values[1]),
    meaning: |rule, _| match rule.values.len() {
        2 => msg::negative_meaning(relation(rule), rule.values[1]),
        _ => msg::negative_unmarked_meaning(relation(rule), rule.values[1]),
    },
};

const RELATIONS: [&str; 3] = ["difference", "ratio", "sum"];

fn relation(rule: &Rule) -> Key {
    Key(RELATIONS[rule.value()])
}

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let mut pairs = lowering.joined_by(&[(0, 1), (1, 0)]);
    for spared in rule.values[2..].chunks(2) {
        let spared = [spared[0].min(spared[1]), spared[0].max(spared[1])].map(|cell| Cell::new(cell.into()));
        pairs.retain(|&pair| pair != spared);
    }
    let value = usize::from(rule.values[1]);
    lowering.each_pair(&pairs, &|a, b| match relation(rule).0 {
        "difference" => a.abs_diff(b) != value,
        "ratio" => a != b * value && b != a * value,
        _ => a + b != value,
    });
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn neighbours_lack_the_relation_unless_they_are_excepted() {
        assert!(!breaks(&rule("negative", &[], &[0, 1]), "13.............."));
        assert!(!breaks(&rule("negative", &[], &[0, 1]), "...12..........."));
        assert!(breaks(&rule("negative", &[], &[0, 1]), "12.............."));
        assert!(breaks(&rule("negative", &[], &[0, 1]), "1...2..........."));
        assert!(!breaks(&rule("negative", &[], &[1, 2, 1, 0]), "12.............."));
        assert!(breaks(&rule("negative", &[], &[1, 2, 1, 0]), ".42............."));
        assert!(!breaks(&rule("negative", &[], &[2, 5]), "13.............."));
        assert!(breaks(&rule("negative", &[], &[2, 5]), "14.............."));
    }
}
