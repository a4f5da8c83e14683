//! Answering a player's questions from where they are.

use super::{explain, hint, menu, mistake, sound_ladder, why};
use crate::engine::logic::ladder::Reach;
use crate::engine::logic::{Candidates, Detail};
use crate::engine::solve::Verdict;
use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::grid::Position;
use crate::model::message::{Message, msg};
use crate::model::step::{Scene, Step, Technique};

pub fn advise(position: &Position, inquiry: &Inquiry) -> Advice {
    let (ladder, verdict) = sound_ladder(position, inquiry.techniques);
    let remarking =
        |steps: Vec<Step>, text: Message| Advice::Steps { steps, remark: Scene { text, ..Scene::default() } };
    if matches!(verdict, Verdict::None) {
        let hopeless = || remarking(Vec::new(), msg::advice_no_solution());
        return mistake::find(position).map_or_else(hopeless, Advice::Mistake);
    }

    let grid = Candidates::new(position);
    let steps = match inquiry.question {
        Question::Why(cell, digit) => {
            let (steps, remark) = why::why(ladder, &grid, cell, digit);
            return Advice::Steps { steps, remark };
        }
        _ if grid.empty().is_empty() => {
            return remarking(Vec::new(), msg::advice_solved());
        }
        Question::Hint(ref reader) => match hint::hint(ladder, &grid, reader) {
            Some((steps, plan)) => return Advice::Hint { steps, plan },
            None => Vec::new(),
        },
        Question::AllSteps => menu::menu(ladder, &grid),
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
        _ if !stops_short => Message::EMPTY,
        Verdict::Multiple(_) => msg::advice_several_solutions(),
        Verdict::Unknown => msg::advice_unknown_solutions(),
        _ if inquiry.question == Question::AllSteps => msg::advice_only_forcing(),
        _ if inquiry.techniques.contains(Technique::NestedNet) => msg::advice_out_of_reach(),
        _ => msg::advice_too_hard(),
    };
    remarking(steps, remark)
}
