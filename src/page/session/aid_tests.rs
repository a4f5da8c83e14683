//! The aids beside Notes, and the lit digit.

use super::testing::{TINY, Tab};
use super::*;
use crate::model::grid::Cell;
use crate::page::game::picture::Light;
use crate::page::game::testing::digit;
use crate::page::game::{Mode, Select};

fn cells_in(tab: &Tab, light: Light) -> Vec<usize> {
    let faces = tab.session.picture().faces;
    (0..faces.len()).filter(|&at| faces[at].light == light).collect()
}

#[test]
fn filling_notes_is_one_move_that_leaves_the_players_own() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::Select(Select::Tap(Cell::new(3))));
    let own = tab.act(Action::Edit(Edit::Enter(digit(4), Mode::Corner))).game().notes();
    let filled = tab.act(Action::Edit(Edit::FillNotes)).game().notes();
    assert_eq!((filled[3], filled.iter().filter(|notes| !notes.is_empty()).count()), (own[3], 9));
    assert_eq!(tab.act(Action::Edit(Edit::Undo)).game().notes(), own);
}

#[test]
fn a_digit_pressed_with_nothing_selected_stays_lit_while_editing() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::Press(digit(1)));
    assert_eq!((cells_in(&tab, Light::Twin), cells_in(&tab, Light::Place)), (vec![0, 15], vec![6, 9]));
    tab.enter(6, 1);
    assert_eq!((cells_in(&tab, Light::Twin), cells_in(&tab, Light::Place)), (vec![0, 6, 15], vec![9]));
    // On a given, the pad lights too.
    tab.enter(0, 1);
    assert_eq!(tab.session.controls().lit(), None);
}

#[test]
fn the_filter_lights_cells_with_two_candidates() {
    let mut tab = Tab::new(TINY);
    tab.act(Action::LightPairs);
    assert_eq!(cells_in(&tab, Light::Hinted), [3, 6, 14]);
}

#[test]
fn a_combination_stays_crossed_off_after_a_reload() {
    let mut tab = Tab::new("p=1...............&k=5-ABAC");
    tab.act(Action::CrossOff(0, 0b1001.into()));
    tab.reload();
    assert_eq!(tab.session.game().history.crossed_off, [(0, 0b1001.into())]);
}
