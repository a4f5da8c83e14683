//! The board at each frame.

use super::{Frame, Replay};
use crate::model::grid::{Candidate, Cell, DigitSet, Position};
use crate::model::outcome::{Constraint, Group, Outcome};
use crate::model::step::{Drawing, Role, Shape};
use crate::model::trace::{SearchEvent, Trace};
use crate::page::game::picture::Picture;

impl Replay {
    /// The candidates after so many narrowings.
    fn reduced(&self, count: usize) -> Vec<DigitSet> {
        let start = |cell| self.puzzle.givens()[cell].map_or(self.puzzle.allowed(cell), DigitSet::only);
        let mut candidates: Vec<DigitSet> = self.puzzle.geometry().cells().map(start).collect();
        for &(cell, gone) in self.trace.narrowings[..count].iter().flat_map(|it| &it.removed) {
            candidates[cell.index()] -= gone;
        }
        candidates
    }

    pub fn picture(&self, frame: Frame) -> Picture {
        let mut picture = Picture::of(&Position::start(self.puzzle.clone()));
        picture.show_conflicts();
        if let Some(group @ (Group::Cage(_) | Group::Rule(_))) = self.group_at(frame) {
            picture.light_cells(self.cells_of(group));
        }
        let count = match frame {
            Frame::Validating(_) => {
                picture.draw(self.drawing(frame, &picture));
                return picture;
            }
            Frame::End if let Some(Outcome::Unique(solution) | Outcome::Multiple(solution)) = &self.trace.sequel => {
                return Picture::of(&Position { values: solution.clone(), ..Position::start(self.puzzle.clone()) });
            }
            // The validator has stopped it, so there is nothing more to show.
            Frame::End if self.trace == Trace::default() => return picture,
            Frame::Reducing(count) => count,
            _ => self.trace.narrowings.len(),
        };
        let search = self.search(frame);
        for (face, digits) in picture.faces.iter_mut().zip(self.reduced(count)) {
            face.value = digits.single();
            face.corner = if face.value.is_some() || search.is_some() { DigitSet::EMPTY } else { digits };
        }
        if let Some(search) = search {
            let candidate = |option: usize| self.trace.options[option].0.candidate();
            for it in search.live_options().into_iter().filter_map(candidate) {
                picture.faces[it.cell.index()].corner.insert(it.digit);
            }
            for it in search.chosen.iter().filter_map(|&option| candidate(option as usize)) {
                picture.faces[it.cell.index()].value = Some(it.digit);
            }
        }
        picture.draw(self.drawing(frame, &picture));
        picture
    }

    /// The house or cage that a frame is about.
    fn group_at(&self, frame: Frame) -> Option<Group> {
        match frame {
            Frame::Validating(count @ 1..) => Some(self.groups[count - 1].0),
            Frame::Reducing(count @ 1..) => Some(self.trace.narrowings[count - 1].group),
            Frame::Searching(count @ 1..) => match self.trace.search[count - 1] {
                SearchEvent::Choose { constraint, .. } => match self.trace.constraints[constraint as usize] {
                    Constraint::House(id, _) => Some(Group::House(id)),
                    Constraint::Cage(at, _) => Some(Group::Cage(at)),
                    Constraint::Rule(rule) => Some(Group::Rule(rule)),
                    Constraint::Cell(_) => None,
                },
                SearchEvent::Cover { option, .. } | SearchEvent::BackUp(option) => {
                    self.trace.options[option as usize].0.cage().map(Group::Cage)
                }
                SearchEvent::Solution => None,
            },
            Frame::End => self.trace.impossible,
            _ => None,
        }
    }

    fn drawing(&self, frame: Frame, picture: &Picture) -> Drawing {
        let mut drawing = Drawing::default();
        let candidate = |option: &u32| self.trace.options[*option as usize].0.candidate();
        let mut mark = |role, candidates: Vec<Candidate>| {
            let open = candidates.into_iter().filter(|it| picture.face(it.cell).value.is_none());
            drawing.0.extend(open.map(|candidate| Shape::Mark(candidate, role)));
        };
        let house = if let Some(Group::House(id)) = self.group_at(frame) { Some(id) } else { None };
        let mut cell: Option<Cell> = None;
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
            }
            Frame::Searching(count @ 1..) => match &self.trace.search[count - 1] {
                SearchEvent::Choose { constraint, .. } => {
                    let takers = self
                        .trace
                        .options
                        .iter()
                        .filter(|option| option.1.contains(constraint))
                        .filter_map(|option| option.0.candidate());
                    mark(Role::Pattern, takers.filter(|it| picture.face(it.cell).corner.contains(it.digit)).collect());
                    if let Constraint::Cell(own) = self.trace.constraints[*constraint as usize] {
                        cell = Some(own);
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
        drawing.0.extend(house.map(Shape::Shaded));
        drawing.0.extend(cell.map(Shape::Witness));
        drawing
    }
}
