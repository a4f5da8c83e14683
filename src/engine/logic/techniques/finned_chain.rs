//! A chain with a link or two that would be strong but for a fin. What falls is what both ends and the fins rule out.

use super::prelude::*;

/// The finding for a chain that the search made against this target, if it has fins.
pub fn finding(grid: &Candidates, chain: Chain, rating: u8, target: Candidate) -> Option<Finding> {
    let target = Node::at(target.cell, target.digit);
    let fins: Vec<Option<Node>> = chain.0.iter().map(|link| fin_of(link, &target, grid)).collect();
    let (mut victims, count) = (chain.start().rivals(grid), fins.iter().flatten().count());
    for node in fins.iter().flatten().chain([&chain.end()]) {
        victims.retain(|victim| node.excludes(&Node::at(victim.cell, victim.digit), grid));
    }
    victims.first().filter(|_| count > 0)?;
    let premises: Vec<_> = chain.0.iter().flat_map(Strong::premises).collect();
    let strain = 3 * count + chain.0.iter().map(Strong::strain).sum::<usize>();
    let finding = Finding::new(Technique::FinnedChain, rating, move |say| tell(say, &chain, &fins));
    Some(finding.eliminating(victims).because(premises).straining(strain))
}

/// What else may be true if both ends of the link are false.
fn fin_of(link: &Strong, target: &Node, grid: &Candidates) -> Option<Node> {
    let Strong { from, to, basis } = link;
    if let Basis::House(house) = *basis {
        let cells = grid.places(from.digit, grid.geometry.house(house)) - from.cells - to.cells;
        return cells.first().map(|_| Node { cells, ..*from });
    }
    let cells = link.filled();
    let others = grid.digits_in(cells).without(from.digit).without(to.digit);
    let mut nodes = others.iter().map(|digit| Node { digit, cells: cells & grid.holders(digit) });
    nodes.find(|fin| others.len() == cells.len() && fin.excludes(target, grid))
}

fn tell(say: Words, chain: &Chain, fins: &[Option<Node>]) -> Story {
    let (mut aside, mut closing, mut claims) = (draw(), chain.closing(say), Vec::new());
    for fin in fins.iter().flatten() {
        let drawing = draw().marking(Role::Contrast, &fin.candidates()).labelling(fin.cells, msg::tag_fin());
        (aside, closing) = (aside.under(&drawing), closing.under(&drawing).striking(&fin.candidates(), say.victims));
        claims.push(msg::phrase_digit_at(say.digit(fin.digit), say.any_cell(fin.cells)));
    }
    claims.dedup();
    let fin_count = claims.len();
    let story = Story::new(chain.look(say)).line(msg::pattern_fins_aside(Message::and(claims)), aside.clone());
    let (start, end, marked) = chain.ends(say);
    let is_knot = chain.start() == chain.end();
    let ends = if is_knot { start } else { Message::or([start, end]) };
    chain
        .tell_links(story, say, fins)
        .line(msg::pattern_fins_ends(is_knot, ends, fin_count), aside.under(&marked))
        .line(msg::pattern_fins_each(say.denial(say.victims)), closing)
}

#[cfg(test)]
mod tests {
    use crate::engine::logic::testing::sketch::*;

    #[test]
    fn a_third_candidate_is_a_fin_if_it_sees_the_victim() {
        let sketch = Sketch::new("r1c5=12 r2c5=23 r2c2=134 r7c2=45 r7c1=51");
        sketch.check(FinnedChain, "-1@r1c1", "r2c2=346");
        assert!(!sketch.concludes(FinnedChain, "-1@r7c5") && sketch.finds(XyChain).is_empty());
    }

    #[test]
    fn so_is_a_third_place_in_a_house() {
        let sketch = Sketch::new("1@r5=r5c1,r5c4 1@c5=r1c5,r6c5,r9c5 r9c9=12 r2c9=23 r2c2=31");
        sketch.check(FinnedChain, "-1@r1c1", "1@c5=r3c5,r6c5,r9c5");
    }

    #[test]
    fn so_is_a_spare_digit_of_a_set() {
        let sketch = Sketch::new("r1c5=12 r2c5=23 r2c2=1346 r3c2=146 r7c2=45 r7c1=51");
        sketch.check(FinnedChain, "-1@r1c1", "r3c2=1467");
    }
}
