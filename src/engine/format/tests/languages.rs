//! All that importing and exporting say comes from the catalogue.

use super::*;
use crate::model::message::language::{in_pseudo, unmarked_words};

/// `say` may quote `input`, and must have no other word outside the catalogue's marks.
fn check(input: &str, say: impl FnOnce() -> Message) {
    let text = in_pseudo(|| say().text());
    assert!(text.contains('⟦'), "{input}: {text}");
    let strays: Vec<_> = unmarked_words(&text).into_iter().filter(|word| !input.contains(word)).collect();
    assert!(strays.is_empty(), "{input}: {text}");
}

#[test]
fn refusals_of_an_import() {
    let json = |more: &str| format!(r#"{{"givens":"{LINE}",{more}}}"#);
    let inputs = [
        String::new(),
        "Hello there".into(),
        "\u{1}\u{2}\u{3}".into(),
        LINE[1..].into(),
        LINE.replace('5', "é"),
        "1 2 3 4\n1 2 3 4 1\n1 2 3 4\n1 2 3 4".into(),
        "1".repeat(MAX_LINE_BYTES + 1),
        "[".repeat(99),
        "{\"givens\":".into(),
        "[[1,2,3,4],[1,2,3,4]]".into(),
        json(r#""zigzag":[1]"#),
        json(r#""diagonals":7"#),
        json(r#""cages":[{"cells":["r0c0"]}]"#),
        json(r#""entries":"12""#),
        "<html></html>".into(),
        "<opensudoku><game/></opensudoku>".into(),
        "<ksudoku></ksudoku>".into(),
        "3x3:a1b2".into(),
        "https://example.org/".into(),
        "https://sudokupad.app/abc".into(),
        "https://f-puzzles.com/?load=AAAA".into(),
        "https://www.sudokuwiki.org/killersudoku.htm?bd=1".into(),
    ];
    for input in inputs {
        check(&input, || import(input.as_bytes(), "", 0).unwrap_err());
    }
    check("", || parse_symbols("aabc").unwrap_err());
}

#[test]
fn what_is_passed_over_refused_or_left_out() {
    let input = format!(r#"{{"puzzle":"{LINE}","variant":"zigzag","rules":"?","title":"?"}}"#);
    check(&input, || readings(&input).remove(0).label);
    check("", || Message::and(left_out(&only(&input), Format::Line).into_iter().map(Loss::message)));
    let diagonal = only(&format!(r#"{{"givens":"{LINE}","diagonals":true}}"#));
    check(Format::Csv.id(), || export(&diagonal, Format::Csv).unwrap_err());
}
