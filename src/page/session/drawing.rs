//! Drawing links and lines: by a drag, or by naming one end and then the other.

use super::Session;
use crate::model::grid::{Cell, Digit};
use crate::model::message::{Argument, Key, Message, msg};
use crate::page::IS_FULL;
use crate::page::game::sketch::{End, Pen, Stroke};
use crate::page::game::{Colour, Mode, Spot, Sweep};

impl Session {
    #[inline(always)]
    pub fn is_drawing(&self) -> bool {
        IS_FULL && self.controls.mode() == Mode::Draw
    }

    /// What to do next with the pen in hand.
    pub fn pen_advice(&self) -> Message {
        let is_line = Key::from(self.controls.pen() == Pen::Line);
        match self.controls.anchor() {
            Some(end) => msg::pen_choose_end(self.end_name(end), is_line),
            None => msg::pen_choose_start(is_line),
        }
    }

    pub(super) fn take_pen(&mut self, pen: Pen) {
        self.controls.take_pen(pen);
        self.notices.clear_message();
        self.notices.speak(msg::spoken_pen(pen.name(), self.pen_advice()));
    }

    /// For a link the key is a digit, and for a line it is a colour.
    pub(super) fn press_with_pen(&mut self, digit: Digit) {
        let (selection, is_line) = (self.controls.selection().clone(), self.controls.pen() == Pen::Line);
        if is_line {
            let Some(&colour) = Colour::ALL.get(digit.index()) else { return };
            self.controls.set_colour(colour);
        }
        let cell = selection.cursor();
        match selection.in_order() {
            [] if is_line => {}
            [] => self.light_digit(digit),
            [_] if is_line => self.choose_end(End { cell, digit: None }),
            path if is_line => self.join(path),
            _ if self.game().values()[cell].is_some() => self.notices.say(msg::pen_needs_empty_cell()),
            _ => self.choose_end(End { cell, digit: Some(digit) }),
        }
    }

    pub(super) fn sweep_pen(&mut self, sweep: Sweep) {
        let candidate = |spot: Spot| Some(End { cell: spot.cell?, digit: Some(spot.digit?) });
        if self.controls.pen() == Pen::Line {
            let selection = self.controls.selection().clone();
            if !sweep.is_tap() && selection.in_order().len() > 1 {
                self.join(selection.in_order());
            }
        } else if let Some((from, to)) = candidate(sweep.from).zip(candidate(sweep.to))
            && !sweep.is_tap()
            && from != to
        {
            self.draw(&[from, to]);
            self.controls.select_only(to.cell);
        }
    }

    fn choose_end(&mut self, end: End) {
        match self.controls.anchor() {
            Some(anchor) if anchor != end => self.draw(&[anchor, end]),
            anchor => {
                self.controls.set_anchor(anchor.is_none().then_some(end));
                self.notices.clear_message();
                self.notices.speak(self.pen_advice());
            }
        }
    }

    /// The selection goes, so that the next colour is only chosen, and starts no line.
    fn join(&mut self, path: &[Cell]) {
        self.draw(&path.iter().map(|&cell| End { cell, digit: None }).collect::<Vec<_>>());
        self.controls.clear();
    }

    fn draw(&mut self, ends: &[End]) {
        self.controls.set_anchor(None);
        if self.is_game_hidden() {
            return self.notices.say(msg::edit_close_steps());
        }
        let (pen, colour, mut drew) = (self.controls.pen(), self.controls.colour(), false);
        let strokes: Vec<Stroke> = ends.windows(2).map(|pair| Stroke::new(pair[0], pair[1], pen, colour)).collect();
        if !self.playing.is_solved() && self.play(&mut |game| drew = game.toggle_strokes(&strokes)) {
            let [first, last] = [ends[0], ends[ends.len() - 1]].map(|end| self.end_name(end));
            self.notices.speak(msg::spoken_stroke(pen.name(), first, last, drew));
        }
    }

    fn end_name(&self, End { cell, digit }: End) -> Message {
        let (puzzle, cell) = (&self.game().puzzle, Argument::cell(self.game().puzzle.geometry(), cell));
        match digit {
            Some(digit) => msg::pen_candidate(puzzle.symbols().show(digit), cell),
            None => Message::verbatim(cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::game::Select;
    use crate::page::game::testing::digit;
    use crate::page::session::testing::{TINY, Tab};
    use crate::page::session::{Action, Edit};

    fn drawing() -> Tab {
        let mut tab = Tab::new(TINY);
        tab.act(Action::SetMode(Mode::Draw));
        tab
    }

    fn ends(tab: &Tab) -> Vec<[(usize, usize); 2]> {
        let place = |end: End| (end.cell.index(), end.digit.map_or(0, Digit::value));
        tab.session.picture().strokes.iter().map(|stroke| stroke.ends.map(place)).collect()
    }

    #[test]
    fn two_keys_draw_a_link_that_outlasts_a_reload_and_can_be_undone() {
        let mut tab = drawing();
        tab.enter(3, 2);
        tab.enter(0, 2);
        assert_eq!(*tab.session.notices().message(), msg::pen_needs_empty_cell());
        tab.enter(1, 2);
        tab.reload();
        assert_eq!((ends(&tab), tab.line()), (vec![[(1, 2), (3, 2)]], TINY[2..].into()));
        tab.enter(1, 2);
        assert!(ends(&tab).is_empty(), "a link is hidden under a digit");
        tab.act(Action::Edit(Edit::Undo));
        assert_eq!(ends(&tab).len(), 1);
        tab.act(Action::Edit(Edit::Undo));
        assert!(ends(&tab).is_empty());
    }

    #[test]
    fn a_drag_draws_a_line_through_its_cells_as_one_move_and_a_tap_draws_nothing() {
        let mut tab = drawing();
        tab.act(Action::SetPen(Pen::Line));
        let spot = |x| Spot { point: (x, 50), cell: Some(Cell::new(x as usize / 100)), digit: Some(digit(2)) };
        tab.act(Action::Select(Select::Tap(Cell::new(0))));
        tab.act(Action::Sweep(Sweep { from: spot(50), to: spot(55) }));
        assert!(ends(&tab).is_empty());
        for cell in [1, 2] {
            tab.act(Action::Select(Select::Drag(Cell::new(cell))));
        }
        tab.act(Action::Sweep(Sweep { from: spot(50), to: spot(250) }));
        assert_eq!(ends(&tab), [[(0, 0), (1, 0)], [(1, 0), (2, 0)]]);
        tab.act(Action::Edit(Edit::Undo));
        assert!(ends(&tab).is_empty());
    }
}
