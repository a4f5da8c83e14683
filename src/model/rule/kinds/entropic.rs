//! The digits are shared out among k groups, and any k cells in a row on a line take one from each.

use crate::model::grid::DigitSet;
use crate::model::message::{Key, Message, msg};
use crate::model::rule::clues::{Texture, line};
use crate::model::rule::{CellCount, Field, FieldType, Lowering, Mark, Paint, Rule, RuleKind};

pub const KIND: RuleKind = RuleKind {
    id: "entropic",
    cells: CellCount::AtLeast(2),
    fields: &[Field::required("groups", FieldType::Groups)],
    lower,
    draw,
    name: |rule, size| msg::entropic_name(form(rule), rule.cell(0, size)),
    meaning,
};

fn groups(rule: &Rule) -> Vec<DigitSet> {
    let members = |group| DigitSet::all(rule.values.len()).iter().filter(|it| rule.values[it.index()] == group).collect();
    (0..=rule.values.iter().copied().max().unwrap_or(0)).map(members).collect()
}

fn form(rule: &Rule) -> Key {
    let count = groups(rule).len();
    let cycles = rule.values.iter().zip(&rule.values[count..]).all(|(group, later)| group == later);
    Key(match count {
        2 if cycles => "parity",
        _ if cycles => "modular",
        _ => "entropic",
    })
}

fn meaning(rule: &Rule, _: usize) -> Message {
    let listed = |group: DigitSet| Message::joined(group.iter().map(|digit| digit.value()), Message::verbatim('/'));
    let groups = groups(rule);
    msg::entropic_meaning(form(rule), groups.len(), Message::and(groups.iter().copied().map(listed)))
}

fn lower(rule: &Rule, lowering: &mut Lowering) {
    let (groups, agree) = (groups(rule), |a: usize, b: usize| rule.values[a - 1] == rule.values[b - 1]);
    for places in 1..groups.len() {
        lowering.apart(&rule.cells, places, &|a, b| !agree(a, b));
    }
    lowering.implied().apart(&rule.cells, groups.len(), &agree);
    if let Some(run) = rule.cells.get(..groups.len()).filter(|run| run.len() > 2) {
        lowering.filter(run, move |cells| {
            for &group in &groups {
                let mut homes = cells.iter_mut().filter(|digits| !(**digits & group).is_empty());
                if let (home, None) = (homes.next()?, homes.next()) {
                    *home &= group;
                }
            }
            Some(DigitSet::EMPTY)
        });
    }
}

fn draw(rule: &Rule, size: usize) -> Vec<Mark> {
    let (colour, texture) = match form(rule).0 {
        "parity" => (0xf04a4a, Texture::Rungs),
        "modular" => (0x14b3a6, Texture::Blocks),
        _ => (0xf58a42, Texture::Beads),
    };
    line(&rule.cells, size, 16, Paint::rgb(colour), texture)
}

#[cfg(test)]
mod tests {
    use crate::testing::{breaks, rule};

    #[test]
    fn cells_fewer_than_k_apart_take_different_groups() {
        assert!(!breaks(&rule("entropic", &[0, 1, 2, 3], &[0, 1, 0, 1]), "1234............"));
        assert!(breaks(&rule("entropic", &[0, 1, 2, 3], &[0, 1, 0, 1]), "13.............."));
        assert!(breaks(&rule("entropic", &[0, 1, 2, 3], &[0, 1, 0, 1]), "1.2............."));
        assert!(!breaks(&rule("entropic", &[0, 1, 2, 7], &[0, 1, 1, 2]), "124....1........"));
        assert!(breaks(&rule("entropic", &[0, 1, 2, 7], &[0, 1, 1, 2]), "2.3............."));
    }
}
