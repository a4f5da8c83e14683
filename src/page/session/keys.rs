//! What each key does.

use super::{Action, Ask, Edit};
use crate::model::grid::{Digit, HouseKind, MAX_SIZE, Puzzle, Symbols, western};
use crate::model::message::{Message, msg};
use crate::page::game::Mode;
use crate::page::game::Select;
use crate::page::game::reading::Turn;

/// A key as the browser reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    /// What the layout makes of it, such as `&` or `ArrowUp`.
    pub key: &'a str,
    /// Where it lies, such as `Digit7`.
    pub code: &'a str,
    pub shift: bool,
    /// Ctrl, or Command.
    pub control: bool,
    pub num_lock: bool,
    /// The keyboard has brought the focus to a button or a link, and so Space and Enter are its own.
    pub on_control: bool,
    /// The player has been writing notes with Shift and a digit.
    pub notes_with_shift: bool,
}

/// For the help sheet: the keys, and what they do.
pub static KEYS: [(Message, Message); 20] = [
    (msg::keys_digit(), msg::keys_digit_meaning()),
    (msg::keys_corner_note(), msg::keys_corner_note_meaning()),
    (msg::keys_centre_note(), msg::keys_centre_note_meaning()),
    (msg::keys_colour(), msg::keys_colour_meaning()),
    (msg::keys_modes(), msg::keys_modes_meaning()),
    (msg::keys_draw(), msg::keys_draw_meaning()),
    (msg::keys_next_mode(), msg::keys_next_mode_meaning()),
    (msg::keys_move(), msg::keys_move_meaning()),
    (msg::keys_row_ends(), msg::keys_row_ends_meaning()),
    (msg::keys_select_all(), msg::keys_select_all_meaning()),
    (msg::keys_escape(), msg::keys_escape_meaning()),
    (msg::keys_erase(), msg::keys_erase_meaning()),
    (msg::keys_undo(), msg::keys_undo_meaning()),
    (msg::keys_redo(), msg::keys_redo_meaning()),
    (msg::keys_hint(), msg::keys_hint_meaning()),
    (msg::keys_proceed(), msg::keys_proceed_meaning()),
    (msg::keys_turn(), msg::keys_turn_meaning()),
    (msg::keys_why(), msg::keys_why_meaning()),
    (msg::keys_read_out(), msg::keys_read_out_meaning()),
    (msg::keys_pause(), msg::keys_pause_meaning()),
];

impl KeyPress<'_> {
    pub fn action(&self, puzzle: &Puzzle, mode: Mode, letter_keys: bool) -> Option<Action> {
        let mut characters = self.key.chars();
        let typed = characters.next().filter(|_| characters.next().is_none()).map(western);
        // Many layouts put these on Shift+7. There they are shortcuts, until the player shows that they mean notes.
        let is_shortcut = letter_keys && matches!(typed, Some('/' | '?')) && !self.control && !self.notes_with_shift;
        if !is_shortcut && let Some(action) = self.digit_key(puzzle, mode, typed) {
            return Some(action);
        }
        let value = |letter| puzzle.symbols().read(letter, puzzle.size());
        let own_symbol = typed.filter(|&letter| !self.control && value(letter).is_some());
        match own_symbol.or_else(|| self.latin()).or(typed) {
            Some(letter) if self.control => self.chord(letter.to_ascii_lowercase()),
            Some(' ') if !self.on_control => Some(Action::SetMode(mode.next())),
            // Where letters are values, values win.
            Some(letter) => match value(letter) {
                Some(digit) => {
                    let noting = self.shift && letter.is_ascii_alphabetic();
                    Some(Action::Edit(Edit::Enter(digit, if noting { Mode::Corner } else { mode })))
                }
                None => shortcut(letter.to_ascii_lowercase(), mode).filter(|_| letter_keys),
            },
            None => self.named_key(),
        }
    }

    /// For a key of another script, the Latin character that is printed beside it.
    fn latin(&self) -> Option<char> {
        match self.code {
            // An input method hides the key that it takes.
            _ if self.key.is_ascii() && self.key != "Process" => None,
            "Comma" => Some(','),
            "Period" => Some('.'),
            "Slash" => Some('/'),
            code => code.strip_prefix("Key")?.chars().next(),
        }
    }

    /// Digits go by the key's place, so that they work with Shift and on every layout.
    fn digit_key(&self, puzzle: &Puzzle, mode: Mode, character: Option<char>) -> Option<Action> {
        let on_pad = self.code.strip_prefix("Numpad").filter(|_| self.num_lock || character.is_some());
        let figure = on_pad.or(self.code.strip_prefix("Digit")).filter(|rest| rest.len() == 1)?.chars().next()?;
        let shift = match on_pad {
            // Windows reports Shift with the number pad as an arrow, and Shift as released.
            Some(_) => self.shift || character.is_none(),
            // AZERTY needs Shift to type the digit itself.
            None => self.shift && (self.control || character != Some(figure)),
        };
        let mode = match (shift, self.control) {
            (false, false) => mode,
            (true, false) => Mode::Corner,
            (false, true) => Mode::Centre,
            (true, true) => Mode::Colour,
        };
        let by_rank = |size| Symbols::Standard.read(figure, size);
        let digit: Option<Digit> = match mode {
            Mode::Colour => by_rank(MAX_SIZE),
            _ => puzzle.symbols().read(figure, puzzle.size()).or(by_rank(puzzle.size())),
        };
        // Ctrl+0 is left to reset the browser's zoom.
        let erase = (figure == '0' && !self.control).then_some(Edit::Blank);
        digit.map(|digit| Edit::Enter(digit, mode)).or(erase).map(Action::Edit)
    }

    fn chord(&self, letter: char) -> Option<Action> {
        match letter {
            'z' if !self.shift => Some(Action::Edit(Edit::Undo)),
            'z' | 'y' => Some(Action::Edit(Edit::Redo)),
            'a' => Some(Action::Select(Select::All)),
            _ => None,
        }
    }

    fn named_key(&self) -> Option<Action> {
        let edge = MAX_SIZE as isize;
        let by = match self.key {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            "Home" => (0, -edge),
            "End" => (0, edge),
            "Delete" | "Backspace" => return Some(Action::Edit(Edit::Erase)),
            "Escape" => return Some(Action::Escape),
            "Enter" if !self.on_control => return Some(Action::Proceed),
            _ => return None,
        };
        Some(Action::Select(Select::Move { by, extend: self.shift || self.control }))
    }
}

fn shortcut(letter: char, mode: Mode) -> Option<Action> {
    Some(match letter {
        'z' => Action::SetMode(Mode::Digit),
        'x' => Action::SetMode(Mode::Corner),
        'c' => Action::SetMode(Mode::Centre),
        'v' => Action::SetMode(Mode::Colour),
        'b' => Action::SetMode(Mode::Tint),
        'n' if mode == Mode::Draw => Action::NextPen,
        'n' => Action::SetMode(Mode::Draw),
        'h' | '/' => Action::Ask(Ask::Hint),
        'w' => Action::Ask(Ask::AboutCell),
        ',' => Action::Turn(Turn::Back),
        '.' => Action::Turn(Turn::Forward),
        'r' => Action::ReadOut(HouseKind::Row),
        't' => Action::ReadOut(HouseKind::Column),
        's' => Action::ReadOut(HouseKind::Box),
        'p' => Action::TogglePause,
        '?' => Action::Visit("studio.html#help"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Geometry;
    use crate::page::game::testing::digit;

    fn on(size: usize, key: &str, code: &str, shift: bool, num_lock: bool) -> Option<Action> {
        let puzzle = Puzzle::blank(Geometry::classic(size).unwrap());
        KeyPress { key, code, shift, num_lock, ..KeyPress::default() }.action(&puzzle, Mode::Digit, true)
    }

    fn enters(value: usize, mode: Mode) -> Option<Action> {
        Some(Action::Edit(Edit::Enter(digit(value), mode)))
    }

    #[test]
    fn digits_work_on_every_layout() {
        assert_eq!(on(9, "&", "Digit7", true, false), enters(7, Mode::Corner));
        assert_eq!(on(9, "è", "Digit7", false, false), enters(7, Mode::Digit));
        assert_eq!(on(9, "7", "Digit7", true, false), enters(7, Mode::Digit));
        assert_eq!(on(4, "7", "Digit7", false, false), None);
    }

    #[test]
    fn the_number_pad_notes_with_shift_and_moves_without_num_lock() {
        assert_eq!(on(9, "ArrowLeft", "Numpad4", false, true), enters(4, Mode::Corner));
        assert!(matches!(on(9, "ArrowLeft", "Numpad4", false, false), Some(Action::Select(_))));
    }

    #[test]
    fn letters_of_another_script_go_by_their_place() {
        assert_eq!(on(9, "р", "KeyH", false, false), Some(Action::Ask(Ask::Hint)));
        assert_eq!(on(16, "ф", "KeyA", false, false), enters(10, Mode::Digit));
        assert_eq!(on(16, "Ф", "KeyA", true, false), enters(10, Mode::Corner));
        let puzzle = Puzzle::blank(Geometry::standard());
        let chord = |key, code| KeyPress { key, code, control: true, ..KeyPress::default() };
        for press in [chord("я", "KeyZ"), chord("ζ", "KeyZ"), chord("z", "KeyY")] {
            assert_eq!(press.action(&puzzle, Mode::Digit, true), Some(Action::Edit(Edit::Undo)));
        }
    }

    #[test]
    fn a_slash_on_shift_7_hints_until_the_player_notes_with_shift() {
        assert_eq!(on(9, "/", "Digit7", true, false), Some(Action::Ask(Ask::Hint)));
        let press = KeyPress { key: "/", code: "Digit7", shift: true, notes_with_shift: true, ..KeyPress::default() };
        assert_eq!(press.action(&Puzzle::blank(Geometry::standard()), Mode::Digit, true), enters(7, Mode::Corner));
    }

    #[test]
    fn values_win_over_shortcuts() {
        assert_eq!(on(9, "c", "KeyC", false, false), Some(Action::SetMode(Mode::Centre)));
        assert_eq!(on(16, "c", "KeyC", false, false), enters(12, Mode::Digit));
        assert_eq!(on(16, "C", "KeyC", true, false), enters(12, Mode::Corner));
    }
}
