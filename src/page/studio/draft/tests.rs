use super::*;
use crate::model::grid::Digit;
use crate::page::game::Select;

fn small_with(cells: &[usize]) -> Draft {
    let mut draft = Draft::new(None);
    draft.change(DraftEdit::Size(4)).unwrap();
    choose(&mut draft, cells.iter().copied().map(Cell::new).collect());
    draft
}

fn choose(draft: &mut Draft, cells: CellSet) {
    draft.selection.clear();
    for cell in cells.iter() {
        draft.select(Select::Drag(cell));
    }
}

/// Presses keys: a digit, a space, `<` for Backspace, `x` for Erase and `u` for Undo. Gives the top row.
fn press(draft: &mut Draft, keys: &str) -> String {
    for key in keys.chars() {
        let change = match key {
            '<' => DraftEdit::Backspace,
            'x' => DraftEdit::Erase,
            'u' => DraftEdit::Undo,
            _ => DraftEdit::Type(key.to_digit(10).and_then(|value| Digit::new(value as usize, 9))),
        };
        draft.change(change).unwrap();
    }
    draft.puzzle.to_string()[..draft.puzzle.size()].into()
}

#[test]
fn taps_gather_a_cage_and_redo_brings_it_back_until_something_else_changes() {
    let mut draft = Draft::new(None);
    draft.take_up(Tool::Cages);
    for cell in [0, 1, 2, 1, 9] {
        draft.select(Select::Tap(Cell::new(cell)));
    }
    for change in [DraftEdit::MakeCage("7".into()), DraftEdit::Undo, DraftEdit::Redo] {
        draft.change(change).unwrap();
    }
    assert_eq!(draft.puzzle.geometry().cages()[0].cells, [0, 2, 9].map(Cell::new));
    assert!(draft.selection.is_empty());
    for change in [DraftEdit::Undo, DraftEdit::Diagonal(0)] {
        draft.change(change).unwrap();
    }
    assert!(!draft.can_redo());
}

#[test]
fn backspace_erase_and_undo_take_back_what_was_typed() {
    let cases = [
        ("5  7", "5..7....."),
        ("534<", "53......."),
        ("534x", "53......."),
        ("534<<7", "57......."),
        ("5 <3", "53......."),
        ("5<<<3", "3........"),
        ("534u7", "537......"),
        ("53 u7", "537......"),
        ("534<u7", "5347....."),
    ];
    for (keys, row) in cases {
        assert_eq!(press(&mut Draft::new(None), keys), row, "{keys}");
    }
}

#[test]
fn a_chosen_clue_is_erased_in_place() {
    for (keys, row) in
        [("<", "5.4......"), ("x", "5.4......"), ("xx", "5.4......"), ("7<", "5.4......"), ("7x", "57.......")]
    {
        let mut draft = Draft::new(None);
        press(&mut draft, "534");
        draft.select(Select::Tap(Cell::new(1)));
        assert_eq!(press(&mut draft, keys), row, "{keys}");
    }
}

#[test]
fn typing_stops_at_the_last_cell() {
    let mut draft = small_with(&[0]);
    press(&mut draft, "1              2");
    assert!(draft.change(DraftEdit::Type(Digit::new(3, 4))).is_err());
    press(&mut draft, "<4");
    assert_eq!(draft.puzzle.to_string(), "1..............4");
}

#[test]
fn typing_follows_the_clues_of_a_link_and_starts_over_after_clear() {
    let mut draft = Draft::new("12..............".parse().ok());
    assert_eq!(press(&mut draft, "3"), "123.");
    draft.change(DraftEdit::Clear).unwrap();
    assert_eq!(press(&mut draft, "4"), "4...");
    assert_eq!(press(&mut draft, "uu4"), "1234");
}

#[test]
fn regions_drawn_one_by_one_all_stay() {
    let mut draft = small_with(&[]);
    let regions = [[0, 1, 2, 4], [3, 6, 7, 11], [5, 8, 9, 10]]
        .map(|region| region.map(Cell::new).into_iter().collect::<CellSet>());
    for region in regions {
        choose(&mut draft, region);
        draft.change(DraftEdit::MakeRegion).unwrap();
    }
    assert!(regions.iter().all(|region| draft.puzzle.geometry().box_of(region.first().unwrap()).set == *region));
}

#[test]
fn a_cage_needs_a_sum_within_reach() {
    let mut draft = small_with(&[0, 1]);
    assert!(draft.change(DraftEdit::MakeCage("8".into())).unwrap_err().text().contains("3 to 7"));
    draft.change(DraftEdit::MakeCage(" 7".into())).unwrap();
    assert_eq!(draft.puzzle.geometry().cages()[0].sum, Some(7));
}
