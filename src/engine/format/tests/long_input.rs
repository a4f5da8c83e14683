//! Input past a limit, and documents that are read a puzzle at a time.

use super::*;

#[test]
fn a_line_that_cannot_be_read_spares_the_puzzles_after_it() {
    let lines = [
        "1".repeat(MAX_LINE_BYTES + 1),
        "[".repeat(99),
        "[".repeat(99) + &"]".repeat(99),
        format!("[{}]", "0 ".repeat(40_000)),
    ];
    for line in lines {
        let read = givens(format!("{line}\n{LINE}\n{line}\n{LINE}"));
        assert_eq!(read.iter().map(|it| it == LINE).collect::<Vec<_>>(), [false, true, false, true], "{read:?}");
    }
    assert_eq!(givens(format!("{LINE}\n12\u{0}34\n{LINE}")).iter().filter(|it| *it == LINE).count(), 2);
}

#[test]
fn a_long_document_gives_every_puzzle_with_its_rules() {
    let many = |item: &str, between: &str| vec![item; 14_000].join(between);
    let matrix = format!("[{}]", table(",", "0", ("[", "],")).trim_end().trim_end_matches(','));
    let texts = [
        format!("[{}]", many(&matrix, ",")),
        format!("[{}]", many(&format!("'{LINE}'"), ",\n")),
        format!("<opensudoku>{}</opensudoku>", many(&format!("<game data='{LINE}'/>"), "\n")),
        format!(r#"{{"all":[{}],"variant":"x"}}"#, many(&format!(r#"{{"puzzle":"{LINE}"}}"#), " , ")),
    ];
    for (at, text) in texts.iter().enumerate() {
        let mut collection = import(text.as_bytes(), "", 13_999).unwrap();
        let last = collection.entries.remove(0).unwrap().remove(0).document.position.puzzle;
        assert_eq!((collection.total, last.to_string().as_str()), (14_000, LINE));
        assert_eq!(last.geometry().layout().diagonals, [at == 3; 2]);
    }
}

#[test]
fn a_long_list_of_cells_is_one_error() {
    let read = givens(format!("[{}0]", "0,".repeat(600_000)));
    assert!(matches!(&read[..], [cause] if cause.contains("more cells than any grid")), "{read:?}");
}
