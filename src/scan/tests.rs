use proptest::prelude::*;

use super::sample::Sample;
use super::*;
use crate::engine::generate::make;
use crate::model::recipe::Recipe;

const PUZZLE: &str = "1...5.2..4......39..71.6....2..15.4....8.9....8.64..5....2.15..51......3..2.7...6";

fn scanned(sample: &Sample) -> Scanned {
    scan(&sample.photo(560).unwrap(), None).expect("there is a grid")
}

/// The clues, and every digit.
fn lines(Scanned { position, .. }: &Scanned) -> [String; 2] {
    [position.puzzle.givens(), &position.values].map(|grid| grid.line(&Symbols::Standard))
}

#[test]
fn a_tilted_curled_and_shadowed_page_is_read_at_every_turn() {
    let mut sample = Sample::of(PUZZLE).photographed();
    for _ in 0..4 {
        assert_eq!(lines(&scanned(&sample)), [PUZZLE; 2]);
        sample.corners.rotate_left(1);
    }
}

#[test]
fn a_dark_screenshot_is_read_without_its_notes() {
    let found = scanned(&Sample { paper: [24.0; 3], ink: [225.0; 3], has_notes: true, ..Sample::of(PUZZLE) });
    assert_eq!((lines(&found), found.has_marks), ([PUZZLE; 2].map(String::from), false));
}

#[test]
fn small_grids_are_read_at_their_own_size() {
    for size in [4, 6] {
        let line = make(&Recipe { size, ..Recipe::new(3) }).unwrap().position.puzzle.to_string();
        assert_eq!(lines(&scanned(&Sample::of(&line))), [line.as_str(); 2]);
    }
}

#[test]
fn digits_of_another_colour_are_the_players_even_when_wrong() {
    let mut sample = Sample::of(PUZZLE);
    for (at, digit) in [(1, "1"), (22, "3"), (40, "2"), (62, "8"), (72, "9")] {
        sample.entries.0.replace_range(at..=at, digit);
    }
    let all: String = PUZZLE.chars().zip(sample.entries.0.chars()).map(|(clue, entry)| clue.max(entry)).collect();
    assert_eq!(lines(&scanned(&sample)), [PUZZLE, &all]);
}

#[test]
fn cages_are_noticed() {
    assert!(scanned(&Sample { has_cages: true, ..Sample::of(PUZZLE) }).has_marks);
}

#[test]
fn an_empty_grid_is_no_puzzle_until_its_corners_are_given() {
    let sample = Sample::of(&".".repeat(81));
    assert_eq!(scan(&sample.photo(400).unwrap(), None), None);
    let within = scan(&sample.photo(400).unwrap(), Some(sample.corners)).unwrap();
    assert_eq!(lines(&within), [sample.clues.as_str(); 2]);
}

#[test]
fn corners_that_are_a_little_out_are_moved_onto_the_grid() {
    let sample = Sample::of(PUZZLE).photographed();
    let corners = sample.corners.map(|[x, y]| [x + 0.012, y - 0.01]);
    assert_eq!(lines(&scan(&sample.photo(560).unwrap(), Some(corners)).unwrap()), [PUZZLE; 2]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(8))]

    #[test]
    fn noise_of_any_shape_is_no_puzzle_and_any_corners_are_taken(
        width in 1..40usize,
        bytes in prop::collection::vec(any::<u8>(), 160..2000),
        corners in prop::array::uniform4(prop::array::uniform2(prop::sample::select(&[0.0f32, 0.3, 1.0]))),
    ) {
        let photo = Photo::from_rgba(width, &bytes).unwrap();
        prop_assert_eq!(scan(&photo, None), None);
        prop_assert!(scan(&photo, Some(corners)).is_some());
    }
}
