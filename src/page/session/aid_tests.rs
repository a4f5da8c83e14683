//! The aids beside Notes, and the lit digit.

use super::testing::{TINY, Tab};
use super::*;
use crate::engine::generate::make;
use crate::model::grid::Cell;
use crate::model::link;
use crate::model::recipe::{Recipe, Variant, Variants};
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

#[test]
fn where_automatic_candidates_show_a_single_the_hint_gives_a_digit() {
    let mut singles_shown = 0;
    for variants in Variant::ALL.iter().map(|&it| Variants::default().with(it, true)).filter(|it| it.has_listed()) {
        let recipe = Recipe { variants, ..Recipe::new(1) };
        let mut tab = Tab::new(&link::write(&make(&recipe).unwrap().position.puzzle));
        tab.act(Action::Change(Change::Flip(Switch::Candidates)));
        while !tab.session.playing().is_solved() {
            let shows_single = tab.session.game().plain_candidates().iter().any(|digits| digits.len() == 1);
            let hint = tab.act(Action::Ask(Ask::Hint)).consultation().unwrap().step().unwrap().clone();
            assert!(!shows_single || !hint.place.is_empty(), "{}", hint.text());
            singles_shown += usize::from(shows_single);
            tab.act(Action::Turn(Turn::More));
            tab.act(Action::Turn(Turn::More));
            tab.act(Action::Edit(Edit::Apply));
        }
    }
    assert!(singles_shown > 100);
}
