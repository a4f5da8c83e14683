//! What a player's notes already show of listed rules.

use super::depends::read_by;
use crate::engine::logic::ladder::{Ladder, Reach};
use crate::engine::logic::rules::kinds;
use crate::engine::logic::{Candidates, Finding};
use crate::model::grid::{Candidate, DigitSet};
use crate::model::step::{Family, Step, Technique};

/// Proves the removals that leave a single in the notes, if each follows from one rule alone, as those of automatic
/// candidates do. The steps remove nothing that the notes still hold.
pub fn steps_to_single<'a>(
    ladder: Ladder,
    start: &Candidates<'a>,
    is_shown: &dyn Fn(&Candidate) -> bool,
) -> Option<(Vec<Step>, Candidates<'a>)> {
    let keeping = |keeps: fn(Technique) -> bool| Ladder::new(ladder.allowed.keeping(keeps));
    let (singles, by_one_rule) = (keeping(|it| it.family() == Family::Single), keeping(reads_one_rule));
    if start.geometry.relations().is_empty() || singles.next(start).is_some() {
        return None;
    }
    let as_noted = |cell| start.of(cell).iter().filter(|&digit| !is_shown(&cell.holding(digit))).collect();
    let noted: Vec<DigitSet> = start.geometry.cells().map(as_noted).collect();
    let single = singles.next(&start.with_candidates(&noted))?;
    let wanted: Vec<Candidate> = read_by(&single, start).into_iter().filter(is_shown).collect();

    let (mut grid, mut steps) = (start.clone(), Vec::new());
    while let Some(gone) = wanted.iter().find(|&&it| grid.has(it)) {
        let removes_it = |it: &Finding| it.place.is_empty() && it.eliminate.contains(gone);
        let mut finding = by_one_rule.all(&grid, Reach::Every).into_iter().find(removes_it)?;
        finding.eliminate.retain(is_shown);
        steps.push(finding.step(&grid));
        finding.apply(&mut grid);
    }
    Some((steps, grid))
}

fn reads_one_rule(technique: Technique) -> bool {
    kinds::TECHNIQUES.contains(&technique) || matches!(technique, Technique::RuleFillings | Technique::RuleCandidates)
}
