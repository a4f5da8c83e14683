//! What one rule says of its own cells.

use super::prelude::*;

/// A candidate that cannot be part of any filling of a rule is false.
pub fn narrowing(grid: &Survey, found: &mut Vec<Finding>) {
    for relation in grid.geometry.relations() {
        let Some(left) = relation.narrow(&|cell| grid.possible(cell)) else { continue };
        let unused = |(&cell, &left): (&Cell, &DigitSet)| grid.among(CellSet::only(cell), grid.of(cell) - left);
        let victims: Vec<Candidate> = relation.cells.iter().zip(&left).flat_map(unused).collect();
        if victims.is_empty() {
            continue;
        }
        let (rule, cells) = (relation.rule, relation.cells.iter().copied().collect::<CellSet>());
        let tell = move |say: Words| {
            let geometry = say.grid.geometry;
            let drawing = draw().cells(cells & say.grid.empty()).witnesses(cells - say.grid.empty());
            let look = Scene { text: msg::look_at_rule(geometry.rule_name(rule)), drawing: drawing.clone() };
            let meaning =
                geometry.listed_rule(rule).map(|rule| (rule.kind.meaning)(rule, geometry.size())).unwrap_or_default();
            let room = msg::rule_leaves_no_room(geometry.rule_name(rule));
            Story::new(look).line(meaning, drawing.clone()).so_far().line(room, drawing).leaving()
        };
        found.push(
            Finding::new(Technique::RuleCandidates, 20, tell).eliminating(victims).because([Premise::Rule(rule)]),
        );
    }
}
