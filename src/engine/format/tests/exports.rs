//! What each export keeps, and that it names the rest.

use super::*;

/// No givens: each cell allows its digit of the solution and the next one.
fn sukaku() -> Document {
    let crate::Verdict::Unique(solution) = crate::solve(&LINE.parse().unwrap()) else { panic!() };
    let allowed = |value: usize| [value - 1, value % 9].map(Digit::from_index).into_iter().collect();
    let blank: crate::Puzzle = ".".repeat(81).parse().unwrap();
    Position::start(blank.with_limits(solution.values().map(allowed).collect())).into()
}

fn sudokupad_json(document: &Document) -> serde_json::Value {
    let link = export(document, Format::SudokuPad).unwrap();
    let data = percent_encoding::percent_decode_str(link.trim().split_once("fpuzzles").unwrap().1).decode_utf8_lossy();
    serde_json::from_str(&String::from_utf16_lossy(&lz_str::decompress_from_base64(&data).unwrap())).unwrap()
}

#[test]
fn a_sukaku_keeps_its_candidates_or_is_refused() {
    let document = sukaku();
    for format in Format::ALL {
        match export(&document, format) {
            Ok(svg) if format == Format::Svg => assert_eq!(svg.matches("<text").count(), 2 * 81),
            Ok(text) => assert_eq!(only(&text), document, "{text}"),
            Err(cause) => assert!(cause.text().contains("candidates as clues"), "{cause}"),
        }
    }
}

#[test]
fn sudokupad_gets_entries_and_candidates_as_centre_marks_and_the_rules_as_text() {
    let json = sudokupad_json(&sukaku());
    assert_eq!(json["grid"][0][0]["centerPencilMarks"], serde_json::json!([1, 2]));
    assert!(json["ruleset"].as_str().unwrap().contains("centre marks"));
    let played = only(r#"{"givens":"1...............","entries":".2..............","diagonals":true}"#);
    let json = sudokupad_json(&played);
    assert_eq!(json["grid"][0][1], serde_json::json!({"value": 2, "centerPencilMarks": [2]}));
    assert!(json["ruleset"].as_str().unwrap().contains("diagonal"));
    assert_eq!(only(&export(&played, Format::SudokuPad).unwrap()), played);
}

#[test]
fn whatever_does_not_come_back_is_named() {
    let mut document = Document { title: "Tuesday".into(), comment: "Gentle.".into(), ..only(LINE) };
    let open = 2;
    document.position.values[Cell::new(1)] = Digit::new(9, 9);
    document.position.struck[open] = DigitSet::only(Digit::from_index(2));
    document.notes = vec![DigitSet::EMPTY; 81];
    document.notes[3] = DigitSet::only(Digit::from_index(3));
    for format in Format::ALL.into_iter().filter(|&format| format != Format::Svg) {
        let (read, losses) = (only(&export(&document, format).unwrap()), left_out(&document, format));
        assert_eq!(read.position.puzzle, document.position.puzzle, "{format:?}");
        let kept = [
            ("your entries", read.position.values == document.position.values),
            ("your notes", read.notes == document.notes),
            ("your struck candidates", read.position.candidates()[open] == document.position.candidates()[open]),
            ("its title", read.title == document.title),
            ("its rules text or comment", read.comment == document.comment),
        ];
        for (loss, is_kept) in kept {
            assert_ne!(losses.iter().any(|lost| lost.message() == loss), is_kept, "{format:?}: {loss}");
        }
    }
}

#[test]
fn csv_quotes_a_symbol_that_would_end_its_cell() {
    let puzzle: crate::Puzzle = "1.3..4..2..3.3.1".parse().unwrap();
    let document = Position::start(puzzle.with_symbols(Symbols::Custom(vec![',', 'b', '"', 'd']))).into();
    assert_eq!(export(&document, Format::Csv).unwrap().lines().next(), Some(r#"",",,"""","#));
}
