//! Answering a player's questions from where they are.

use super::hint::next_hint;
use super::{explain, open_steps, sound_ladder};
use super::{mistake, why};
use crate::engine::logic::ladder::Reach;
use crate::engine::logic::{Candidates, Detail};
use crate::engine::solve::Verdict;
use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::grid::Position;
use crate::model::step::{Scene, Step};

pub fn advise(position: &Position, inquiry: &Inquiry) -> Advice {
    let (ladder, verdict) = sound_ladder(position, inquiry.techniques);
    let remarking =
        |steps: Vec<Step>, text: &str| Advice::Steps { steps, remark: Scene { text: text.into(), ..Scene::default() } };
    if matches!(verdict, Verdict::None) {
        let hopeless = || remarking(Vec::new(), "This puzzle has no solution: its givens cannot all be right.");
        return mistake::find(position).map_or_else(hopeless, Advice::Mistake);
    }

    let grid = Candidates::new(position);
    let steps = match inquiry.question {
        Question::Why(cell, digit) => {
            let (steps, remark) = why::why(ladder, &grid, cell, digit);
            return Advice::Steps { steps, remark };
        }
        _ if grid.empty().is_empty() => {
            return remarking(Vec::new(), "Every cell is filled, and the puzzle is solved.");
        }
        Question::Hint => next_hint(ladder, &grid).iter().map(|finding| finding.step(&grid)).collect(),
        Question::AllSteps => open_steps(position, inquiry.techniques),
        Question::Instances => {
            let mut found = ladder.all(&grid, Reach::Every);
            std::iter::from_fn(|| {
                let shortest = (0..found.len()).min_by_key(|&at| found[at].premises.len())?;
                Some(found.remove(shortest).step(&grid))
            })
            .collect()
        }
        Question::Path => explain(position, inquiry.techniques, Detail::Whole).steps,
    };
    let stops_short = match inquiry.question {
        Question::Path => steps.iter().map(|step| step.place.len()).sum::<usize>() < grid.empty().len(),
        _ => steps.is_empty(),
    };
    let remark = match verdict {
        _ if !stops_short => "",
        Verdict::Multiple(_) => {
            "The steps stop here, because this puzzle has more than one solution. To finish it you will have to choose."
        }
        Verdict::Unknown => {
            "The steps stop here, and the solver could not tell whether this puzzle has just one solution."
        }
        _ if inquiry.question == Question::AllSteps => {
            "No pattern or chain is open here. Hint can find a forcing step."
        }
        _ => "The chosen techniques reach no further. The next step needs a harder one.",
    };
    remarking(steps, remark)
}
