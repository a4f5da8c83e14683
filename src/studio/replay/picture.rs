//! The board at each frame.

use super::{Frame, Replay};
use crate::game::picture::Picture;
use crate::grid::{Candidate, Cell, DigitSet, Position};
use crate::protocol::{Constraint, Group, SearchEvent};
use crate::step::{Drawing, Mark, Role};

impl Replay {
    /// The candidates after so many narrowings.
    fn reduced(&self, count: usize) -> Vec<DigitSet> {
        let start = |cell| self.puzzle.givens()[cell].map_or(self.puzzle.allowed(cell), DigitSet::only);
        let mut candidates: Vec<DigitSet> = self.puzzle.geometry().cells().map(start).collect();
        self.trace.narrowings[..count]
            .iter()
            .flat_map(|it| &it.removed)
            .for_each(|&(cell, gone)| candidates[cell.index()] -= gone);
        candidates
    }

    pub fn picture(&self, frame: Frame) -> Picture {
        let mut picture = Picture::of(&Position::start(self.puzzle.clone()));
        picture.show_conflicts();
        let count = match frame {
            Frame::Validating(count) => {
                let houses = picture.geometry.houses()[..count].last().map(|house| house.id).into_iter().collect();
                picture.draw(Drawing { houses, ..Drawing::default() });
                return picture;
            }
            Frame::Reducing(count) => count,
            _ => self.trace.narrowings.len(),
        };
        let search = self.search(frame);
        for (face, digits) in picture.faces.iter_mut().zip(self.reduced(count)) {
            face.value = digits.single();
            face.corner = if face.value.is_some() || search.is_some() { DigitSet::EMPTY } else { digits };
        }
        if let Some(search) = search {
            let candidate = |option: usize| self.trace.options[option].0;
            search
                .live_options()
                .into_iter()
                .filter_map(candidate)
                .for_each(|it| picture.faces[it.cell.index()].corner.insert(it.digit));
            search
                .chosen
                .iter()
                .filter_map(|&option| candidate(option as usize))
                .for_each(|it| picture.faces[it.cell.index()].value = Some(it.digit));
        }
        picture.draw(self.drawing(frame, &picture));
        picture
    }

    fn drawing(&self, frame: Frame, picture: &Picture) -> Drawing {
        let mut drawing = Drawing::default();
        let candidate = |option: &u32| self.trace.options[*option as usize].0;
        let mut mark = |role, candidates: Vec<Candidate>| {
            let open = candidates.into_iter().filter(|it| picture.face(it.cell).value.is_none());
            drawing.marks.extend(open.map(|candidate| Mark { candidate, role }));
        };
        let (mut house, mut cell): (_, Option<Cell>) = (None, None);
        match frame {
            Frame::Reducing(count @ 1..) => {
                let narrowing = &self.trace.narrowings[count - 1];
                mark(
                    Role::Eliminated,
                    narrowing
                        .removed
                        .iter()
                        .flat_map(|&(cell, gone)| gone.iter().map(move |it| cell.holding(it)))
                        .collect(),
                );
                house = if let Group::House(id) = narrowing.group { Some(id) } else { None };
            }
            Frame::Searching(count @ 1..) => match &self.trace.search[count - 1] {
                SearchEvent::Choose { constraint, .. } => {
                    let takers = self
                        .trace
                        .options
                        .iter()
                        .filter(|option| option.1.contains(constraint))
                        .filter_map(|option| option.0);
                    mark(Role::Pattern, takers.filter(|it| picture.face(it.cell).corner.contains(it.digit)).collect());
                    match self.trace.constraints[*constraint as usize] {
                        Constraint::House(id, _) => house = Some(id),
                        Constraint::Cell(own) => cell = Some(own),
                        Constraint::Cage(_) => {}
                    }
                }
                SearchEvent::Cover { option, removed } => {
                    mark(Role::Eliminated, removed.iter().filter_map(candidate).collect());
                    cell = candidate(option).map(|it| it.cell);
                }
                SearchEvent::BackUp(option) => mark(Role::Eliminated, candidate(option).into_iter().collect()),
                SearchEvent::Solution => {}
            },
            _ => {}
        }
        Drawing { houses: house.into_iter().collect(), witnesses: cell.into_iter().collect(), ..drawing }
    }
}
