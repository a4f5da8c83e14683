//! ALS-XZ: two almost locked sets that cannot both have X, so one of them has all of its other digits.

use std::iter::repeat;

use super::prelude::*;
use crate::engine::lists::Lists;
use crate::engine::logic::candidates::batch::Batch;
use crate::engine::logic::chains::Graph;
use crate::engine::logic::ladder::MOST_PREMISES;

pub fn xz(grid: &Survey, found: &mut Vec<Finding>) {
    let graph = grid.set_links();
    let mut limit = Limit::new(grid, MOST_PREMISES);
    for pair in fruitful_pairs(graph) {
        let [one, other] = pair.map(|at| graph.clauses[at]);
        if other.cost == 1 || !limit.allows((one.cost + other.cost).into()) {
            continue;
        }
        let rating = if one.cost == 1 && other.cost <= 4 { 63 } else { 75 };
        for chain in joining(grid, [one, other].map(|set| cells_at(grid.geometry.house(set.house), set.offsets))) {
            found.extend(chain.finding(grid, Technique::AlsXz, rating, tell_xz).inspect(|it| limit.tighten(it)));
        }
    }
}

/// The sets, by their clauses, that remove something between them.
fn fruitful_pairs(graph: &Graph) -> Vec<[usize; 2]> {
    let (sets_of, mut hinges) = (graph.nodes_of.transposed(graph.nodes.count()), Vec::new());
    for &[a, b] in &graph.nodes.weak {
        for (&one, &other) in sets_of[a as usize].iter().flat_map(|one| repeat(one).zip(&sets_of[b as usize])) {
            if graph.clauses[one as usize].house != graph.clauses[other as usize].house {
                hinges.push(if one < other { [one, other, a, b] } else { [other, one, b, a] });
            }
        }
    }
    let count = graph.clauses.len();
    let hinges_of = Lists::gathered(count, (0..).zip(&hinges).map(|(at, hinge)| [hinge[0], at]));
    let mut pairs = Vec::new();
    for rivals in &graph.nodes.rivals {
        let of_set = |nodes: &[u32]| nodes.iter().fold(Batch::NONE, |all, &node| all | rivals[node as usize]);
        let threatened: Vec<Batch> = graph.nodes_of.iter().map(of_set).collect();
        // For each other set, the latest hinge to it.
        let mut latest: Vec<Option<[u32; 4]>> = vec![None; count];
        for hinge in hinges_of.iter().flatten().map(|&at| hinges[at as usize]) {
            let [one, other, a, b] = hinge.map(|it| it as usize);
            let (ours, theirs) = (threatened[one] - rivals[a], threatened[other] - rivals[b]);
            let mut victims = ours & theirs;
            // A second hinge locks every other digit of both sets.
            if let Some([_, _, a, b]) = latest[other].replace(hinge).filter(|earlier| earlier[0] == hinge[0]) {
                victims |= (ours - rivals[a as usize]) | (theirs - rivals[b as usize]);
            }
            pairs.extend((!victims.is_empty()).then_some(one * count + other));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs.into_iter().map(|pair| [pair / count, pair % count]).collect()
}

/// The chains from a digit of one set, over a digit that only one of them can have, to the same digit of the other.
pub fn joining(grid: &Candidates, [one, other]: [CellSet; 2]) -> Vec<Chain> {
    let common = grid.digits_in(one) & grid.digits_in(other);
    let is_exclusive = |&digit: &Digit| {
        let holders = grid.holders(digit);
        (other & holders).is_subset(grid.seeing(digit, one & holders))
    };
    let hinges: DigitSet = common.iter().filter(is_exclusive).collect();
    let Some(hinge) = hinges.first() else { return Vec::new() };
    let has_victims = |digit: Digit| !grid.seeing(digit, (one | other) & grid.holders(digit)).is_empty();
    let chain = |end| Chain(vec![Strong::in_set(grid, one, end, hinge), Strong::in_set(grid, other, hinge, end)]);
    common.without(hinge).iter().filter(|&end| hinges.contains(end) || has_victims(end)).map(chain).collect()
}

/// That the link's cells are an almost locked set.
fn introduced(story: Story, say: Words, number: usize, link: &Strong) -> Story {
    let (cells, digits) = (link.filled(), say.grid.digits_in(link.filled()));
    let name = say.set(number, cells);
    story.line(msg::step_set(name, count(cells.len()), say.digits(digits)), draw().set(number, cells))
}

pub fn tell_xz(chain: &Chain, ending: Ending, say: Words) -> Story {
    let [one, other] = [chain.0[0], chain.0[1]];
    let story = Story::new(chain.look(say));
    let story = introduced(introduced(story, say, 0, &one), say, 1, &other).so_far();
    let sets = || draw().set(0, one.filled()).set(1, other.filled());
    let seeing = |[ours, theirs]: [Node; 2], role| {
        let (ours, theirs) = (ours.candidates(), theirs.candidates());
        sets().marking(role, &ours).marking(role, &theirs).weak(&ours, &theirs)
    };
    let (x, z) = (say.digit(one.to.digit), say.digit(one.from.digit));
    let story = story.line(msg::step_xz_x(x), seeing([one.to, other.from], Role::Pattern));
    if ending == Ending::Ring {
        let story = story.line(msg::step_xz_second_x(z), seeing([other.to, one.from], Role::Contrast));
        return chain.tell_ring(story.line(msg::step_xz_locked(), sets()), say, &|at| at);
    }
    let ends = sets().marking(Role::Contrast, &one.from.candidates()).marking(Role::Contrast, &other.to.candidates());
    let seen = msg::step_xz_seen(say.cells(cells_of(say.victims)), &z);
    story.line(msg::step_xz_z(z), ends.clone()).line(seen, chain.closing(say).under(&ends))
}

/// The middle set is the pivot: it keeps one of its two linked digits, and each of those locks a pincer.
pub fn tell_wing(chain: &Chain, ending: Ending, say: Words) -> Story {
    let (Ending::Open, &[one, pivot, other]) = (ending, &chain.0[..]) else { return chain.tell(ending, say) };
    let hinges = say.any_digit(DigitSet::from_iter([pivot.from.digit, pivot.to.digit]));
    let mut story = Story::new(chain.look(say));
    if pivot.filled().len() > 1 {
        story = introduced(story, say, 0, &pivot);
    }
    let drawing = pivot.as_choice(say, 0).set(0, pivot.filled());
    story = story.line(msg::step_set_pivot(say.set(0, pivot.filled()), hinges), drawing);
    let pincers = draw().set(0, pivot.filled()).set(1, one.filled()).set(2, other.filled());
    for (case, cause, link) in [(1, pivot.from, one.reversed()), (2, pivot.to, other)] {
        let (cells, left) = (link.filled(), say.grid.digits_in(link.filled()).without(cause.digit));
        let text =
            msg::step_set_pincer(say.digit(cause.digit), say.set(case, cells), count(cells.len()), say.digits(left));
        story = story.case(case, text, link.followed(say, case, Some(cause)).set(case, cells));
    }
    let seen = match one.from.digit == other.to.digit {
        true => msg::step_wing_seen(2u8, say.cells(cells_of(say.victims)), say.digit(other.to.digit)),
        false => say.either_way(),
    };
    story.pattern_with(msg::step_set_wing_pattern(), pincers).line(seen, chain.closing(say))
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn singly_linked() {
        Sketch::new("r1c1=13 r1c5=23 r5c5=24 r5c9=41").check(AlsXz, "-1@r1c9 -1@r5c1", "r5c9=412");
    }

    #[test]
    fn doubly_linked_sets_lock_their_other_digits() {
        Sketch::new("r1c1=13 r1c5=23 r5c5=24 r5c1=41").check(AlsXz, "-3@r1c9", "r5c1=45");
    }
}
