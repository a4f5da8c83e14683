//! What the player draws: links between candidates, and free lines between cells.

use super::{Colour, Game};
use crate::model::grid::{Cell, CellSet, Digit};
use crate::model::message::{Key, Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Strong,
    Weak,
    Line,
}

/// A candidate, or the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct End {
    pub cell: Cell,
    pub digit: Option<Digit>,
}

/// It is kept in the square of its first end, so drawing is a move like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// In reading order.
    pub ends: [End; 2],
    pub pen: Pen,
    /// Of a free line.
    pub colour: Colour,
}

impl Pen {
    /// Saves hold its place here.
    pub const ALL: [Self; 3] = [Self::Strong, Self::Weak, Self::Line];

    pub fn id(self) -> &'static str {
        ["strong", "weak", "line"][self as usize]
    }

    pub fn name(self) -> Message {
        msg::pen_name(Key(self.id()))
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl Stroke {
    pub fn new(one: End, other: End, pen: Pen, colour: Colour) -> Self {
        Self {
            ends: [one.min(other), one.max(other)],
            pen,
            colour: if pen == Pen::Line { colour } else { Colour::Blue },
        }
    }
}

impl Game {
    pub fn strokes(&self) -> impl Iterator<Item = &Stroke> {
        self.squares().iter().flat_map(|square| &square.strokes)
    }

    /// Draws them in place of whatever joins the same ends, or rubs them out if all are there. Tells whether it drew.
    pub fn toggle_strokes(&mut self, strokes: &[Stroke]) -> bool {
        let draws = !strokes.iter().all(|stroke| self.strokes().any(|own| own == stroke));
        let mut next = self.squares().to_vec();
        for stroke in strokes {
            let own = &mut next[stroke.ends[0].cell.index()].strokes;
            own.retain(|other| other.ends != stroke.ends);
            own.extend(draws.then_some(*stroke));
        }
        self.history.commit(next);
        draws
    }

    /// Rubs out every stroke that has an end in one of these cells.
    pub fn erase_strokes(&mut self, cells: CellSet) {
        let mut next = self.squares().to_vec();
        for square in &mut next {
            square.strokes.retain(|stroke| !stroke.ends.iter().any(|end| cells.contains(end.cell)));
        }
        self.history.commit(next);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::game::Mode;
    use crate::page::game::testing::{cells, digit, small_game};

    fn link(from: usize, to: usize, pen: Pen) -> Stroke {
        let [one, other] = [from, to].map(|cell| End { cell: Cell::new(cell), digit: Some(digit(2)) });
        Stroke::new(one, other, pen, Colour::Green)
    }

    #[test]
    fn another_pen_replaces_a_link_and_the_same_one_rubs_it_out_from_either_end() {
        let mut game = small_game();
        assert!(game.toggle_strokes(&[link(1, 5, Pen::Strong)]) && game.toggle_strokes(&[link(5, 1, Pen::Weak)]));
        assert_eq!(game.strokes().map(|it| it.pen).collect::<Vec<_>>(), [Pen::Weak]);
        assert!(!game.toggle_strokes(&[link(1, 5, Pen::Weak)]));
        assert_eq!(game.strokes().count(), 0);
        game.history.undo();
        assert_eq!(game.strokes().count(), 1);
    }

    #[test]
    fn erasing_notes_leaves_strokes_and_erasing_strokes_takes_those_that_end_there() {
        let mut game = small_game();
        game.toggle_strokes(&[link(1, 5, Pen::Strong), link(1, 2, Pen::Weak)]);
        game.toggle_note(cells([1]), digit(2), false);
        game.erase(cells([1]), Mode::Corner);
        game.erase_strokes(cells([5]));
        assert_eq!(game.strokes().copied().collect::<Vec<_>>(), [link(1, 2, Pen::Weak)]);
    }
}
