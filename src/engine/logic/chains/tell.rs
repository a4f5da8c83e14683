//! Links and chains in words and arrows.

use super::{Basis, Chain, Ending, Node, Strong};
use crate::engine::logic::telling::conclusion::cells_of;
use crate::engine::logic::telling::drawing::draw;
use crate::engine::logic::telling::words::{count, letter};
use crate::engine::logic::{Story, Words};
use crate::model::grid::{Candidate, Digit};
use crate::model::message::{Message, msg};
use crate::model::step::{Drawing, Role, Scene};

impl Node {
    #[inline(never)]
    pub fn is(&self, say: Words) -> Message {
        let grouped = || msg::phrase_is_in(say.digit(self.digit), say.any_cell(self.cells));
        self.single().map_or_else(grouped, |only| say.is(only))
    }
}

/// Where a link goes through a set, `set` is the number that gives the set its letter.
impl Strong {
    /// That `from` is false.
    #[inline(never)]
    pub fn falsehood(&self, say: Words, set: usize) -> Message {
        let digit = say.digit(self.from.digit);
        match (self.basis, self.from.single()) {
            (Basis::Set(cells), _) => msg::phrase_set_lacks(say.set(set, cells), digit),
            (_, Some(only)) => msg::phrase_is_not(say.cell(only.cell), digit),
            (_, None) => msg::phrase_is_not_in(digit, say.any_cell(self.from.cells)),
        }
    }

    /// That `to` is true.
    fn truth(&self, say: Words, set: usize) -> Message {
        match self.basis {
            Basis::Set(_) => msg::phrase_set_has(letter(set), say.digit(self.to.digit)),
            _ => self.to.is(say),
        }
    }

    /// What follows once `from` is false.
    pub fn consequence(&self, say: Words) -> Message {
        self.consequence_without(say, None)
    }

    /// The same, with its fin false too.
    #[inline(never)]
    fn consequence_without(&self, say: Words, fin: Option<Digit>) -> Message {
        let digit = say.digit(self.to.digit);
        match self.basis {
            Basis::Cell(_) => msg::step_link_in_cell(digit),
            Basis::House(house) => msg::step_link_in_house(digit, say.house(house), say.any_cell(self.to.cells)),
            Basis::Set(cells) => {
                let left = say.grid.digits_in(cells).without(self.from.digit).without(fin.unwrap_or(self.from.digit));
                msg::step_link_in_set(count(cells.len()), say.digits(left))
            }
        }
    }

    /// Why its ends cannot both be false: the house with the digit absent elsewhere, or the cells' candidates.
    #[inline(never)]
    pub fn evidence(&self, say: Words, set: usize) -> Drawing {
        match self.basis {
            Basis::House(house) => say.blocked(self.from.digit, &[house]),
            Basis::Cell(_) => draw().cells(self.filled()),
            Basis::Set(cells) => draw().set(set, cells),
        }
    }

    /// The link as it is followed, after the node that makes `from` false, if there is one.
    #[inline(never)]
    pub fn followed(&self, say: Words, set: usize, cause: Option<Node>) -> Drawing {
        say.staging(|| {
            let (from, to) = (self.from.candidates(), self.to.candidates());
            let drawing = cause
                .iter()
                .map(Node::candidates)
                .fold(self.evidence(say, set), |drawing, cause| drawing.marking(Role::On, &cause).weak(&cause, &from));
            drawing.marking(Role::Off, &from).marking(Role::On, &to).strong(&from, &to)
        })
    }

    /// The link as a choice between its ends.
    #[inline(never)]
    pub fn as_choice(&self, say: Words, set: usize) -> Drawing {
        let (from, to) = (self.from.candidates(), self.to.candidates());
        self.evidence(say, set).marking(Role::Pattern, &from).marking(Role::Pattern, &to)
    }
}

impl Chain {
    /// Link by link, from supposing that its start is false. `fins` has those of the links, if they have any.
    pub fn tell_links(&self, story: Story, say: Words, fins: &[Option<Node>]) -> Story {
        let (start, mut story, mut cause) = (self.start(), story.numbered(), None);
        for (at, link) in self.0.iter().enumerate() {
            let set = self.sets_before(at);
            let fin = fins.get(at).and_then(|fin| Some(fin.as_ref()?.digit));
            let (falsehood, consequence) = (link.falsehood(say, set), link.consequence_without(say, fin));
            let drawing = link.followed(say, set, cause);
            story = match cause.replace(link.to) {
                None => {
                    let first = start.cells.iter().take(1).collect();
                    story
                        .line(msg::step_chain_first(falsehood, consequence), drawing.labelling(first, msg::tag_start()))
                }
                Some(_) => story.line(msg::step_chain_next(falsehood, consequence), drawing),
            };
        }
        story.pattern(say.staging(|| msg::step_chain_pattern(self.0[0].falsehood(say, 0))))
    }

    /// That its start is true, that its end is, and the two marked.
    pub fn ends(&self, say: Words) -> (Message, Message, Drawing) {
        let (last, start, end) = (self.0.len() - 1, self.start().candidates(), self.end().candidates());
        let marked = draw().marking(Role::Pattern, &start).marking(Role::Pattern, &end);
        (self.0[0].reversed().truth(say, 0), self.0[last].truth(say, self.sets_before(last)), marked)
    }

    pub fn tell(&self, ending: Ending, say: Words) -> Story {
        let (start, end, story) = (self.start(), self.end(), self.tell_links(Story::new(self.look(say)), say, &[]));
        match ending {
            Ending::Knot(placed) => story.line(msg::step_chain_knot(say.is(placed)), draw()),
            Ending::Open => {
                let (start, end, marked) = self.ends(say);
                story
                    .line(msg::step_chain_ends(start, end), marked.clone())
                    .line(self.either_way(say), self.closing(say).under(&marked))
            }
            Ending::Ring => {
                let last = self.0.len() - 1;
                let turned =
                    msg::step_chain_ring(start.is(say), self.0[last].reversed().falsehood(say, self.sets_before(last)));
                let closing = draw().weak(&end.candidates(), &start.candidates());
                self.tell_ring(story.line(turned, closing), say, &|at| self.sets_before(at))
            }
        }
    }

    /// Why both ends rule out the victims.
    fn either_way(&self, say: Words) -> Message {
        let ([start, end], cells) = ([self.start(), self.end()], cells_of(say.victims));
        match *say.victims {
            _ if start.digit == end.digit => msg::step_wing_seen(2u8, say.cells(cells), say.digit(end.digit)),
            [victim] if start.cells != end.cells => {
                let own = if start.digit == victim.digit { end } else { start };
                msg::step_chain_own_or_seen(say.denial(say.victims), say.digit(own.digit), say.digit(victim.digit))
            }
            _ => say.either_way(),
        }
    }

    fn sets_before(&self, at: usize) -> usize {
        self.0[..at].iter().filter(|link| matches!(link.basis, Basis::Set(_))).count()
    }

    /// Both ends as true, with weak links to the victims.
    #[inline(never)]
    pub fn closing(&self, say: Words) -> Drawing {
        let closed = |all: Drawing, end: Vec<Candidate>| all.marking(Role::On, &end).striking(&end, say.victims);
        say.staging(|| [self.start(), self.end()].iter().map(Node::candidates).fold(draw(), closed))
    }

    /// A line for each weak link and each set of a ring that removes something. `set_at` numbers a link's set.
    pub fn tell_ring(&self, mut story: Story, say: Words, set_at: &dyn Fn(usize) -> usize) -> Story {
        let mut untold = say.victims.to_vec();
        let mut take = |mut victims: Vec<Candidate>| {
            victims.retain(|victim| untold.contains(victim));
            untold.retain(|victim| !victims.contains(victim));
            (!victims.is_empty()).then(|| (say.denial(&victims), draw().marking(Role::Eliminated, &victims)))
        };
        for (at, link) in self.0.iter().enumerate() {
            let (one, other) = (link.to, self.0[(at + 1) % self.0.len()].from);
            if let Some((denial, drawing)) = take(one.rivals_with(&other, say.grid)) {
                let drawing = drawing.marking(Role::On, &one.candidates()).marking(Role::Off, &other.candidates());
                let either = match one.digit == other.digit {
                    true => Node { cells: one.cells | other.cells, ..one }.is(say),
                    false => {
                        msg::phrase_is(say.cells(one.cells), Message::or([one, other].map(|it| say.digit(it.digit))))
                    }
                };
                story = story.line(msg::step_ring_link(either, denial), drawing);
            }
            let (cells, kept) = (link.filled(), link.bystanders(say.grid));
            if let Some((denial, drawing)) = take(say.grid.locked_victims(cells, kept)) {
                let drawing = drawing.set(set_at(at), cells).marking(Role::Pattern, &say.grid.among(cells, kept));
                story = story.line(msg::step_ring_set(letter(set_at(at)), say.digits(kept), denial), drawing);
            }
        }
        story
    }

    pub fn look(&self, say: Words) -> Scene {
        let digit = self.start().digit;
        let house = |link: &Strong| match link.basis {
            Basis::House(house) if link.from.digit == digit => Some(house),
            _ => None,
        };
        match self.0.iter().map(house).collect::<Option<Vec<_>>>() {
            Some(houses) if houses.len() <= 3 => say.look_for(digit, &houses),
            _ => say.look_around(self.start().cells | self.end().cells),
        }
    }
}
