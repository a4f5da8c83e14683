//! Puzzles that come with more than Ninefold reads.

use super::*;

const SETTLED: &str = "1.3..4..2..3.3.1";
const OPEN: &str = "1...............";

/// An f-puzzles link, with more for its last cell and more beside its grid.
fn link(line: &str, in_cell: &str, beside: &str) -> String {
    let square = |(at, symbol): (usize, char)| match symbol {
        '.' if at == 14 => format!("{{{in_cell}}}"),
        '.' => "{}".into(),
        _ => format!(r#"{{"value":{symbol},"given":true}}"#),
    };
    let squares: Vec<String> = line.char_indices().map(square).collect();
    let rows: Vec<String> = squares.chunks(4).map(|row| format!("[{}]", row.join(","))).collect();
    let json = format!(r#"{{"size":4,"grid":[{}],{beside}}}"#, rows.join(","));
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(json.as_str()))
}

#[test]
fn a_link_with_more_is_partial_unless_its_known_rules_settle_it() {
    let cases = [
        ("", r#""ruleset":"No repeats on the main diagonals.""#, "its rules text"),
        ("", r#""metadata":{"antiqueen":true}"#, "the rule “antiqueen”"),
        ("", r#""cage":[{"value":"rules: Odd corners."}],"spiral":[{}]"#, "its rules text, and the rule “spiral”"),
        ("", r##""line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#808080","width":0.2}]"##, "what its drawings mean"),
        (r##""c":"#FFA0A0""##, r#""title":"Hues""#, "what its colours mean"),
    ];
    for (in_cell, beside, clause) in cases {
        assert_eq!(only(&link(OPEN, in_cell, beside)).partial.as_deref(), Some(clause));
        let settled = readings(&link(SETTLED, in_cell, beside)).remove(0);
        assert_eq!((settled.document.partial, settled.label.is_empty()), (None, clause == "its rules text"));
    }
}

#[test]
fn what_is_no_rule_leaves_a_link_whole() {
    let harmless = [r#""antiknight":false"#, r#""fogofwar":["R1C1"],"cage":[{"cells":["R1C1"],"value":"FOW"}]"#];
    for beside in harmless {
        assert_eq!(only(&link(OPEN, "", beside)).partial, None, "{beside}");
    }
    let stored = r#""cage":[{"cells":[],"value":"solution: 1234341221434321"}]"#;
    assert_eq!(only(&link(SETTLED, "", stored)).partial, None);
    assert_eq!(only(&link(OPEN, "", stored)).partial.as_deref(), Some("what singles out its stored solution"));
}

#[test]
fn a_stored_solution_that_differs_shows_that_a_rule_is_missing() {
    let with = |solution: &str| {
        only(&link(SETTLED, "", &format!(r#""ruleset":"Set by Stephen King","metadata":{{"solution":"{solution}"}}"#)))
    };
    let agreeing = with("12343412214343?1");
    assert_eq!((agreeing.partial, agreeing.comment.as_str()), (None, "Set by Stephen King"));
    assert_eq!(with("1432341221434321").partial.as_deref(), Some("its rules text"));
}

#[test]
fn rules_text_is_kept_whole() {
    let text = "Go on. ".repeat(900) + "Stop.";
    assert_eq!(only(&link(SETTLED, "", &format!(r#""ruleset":"{text}""#))).comment, text);
}

#[test]
fn a_variant_that_json_names_is_kept_or_named() {
    let texts = [
        format!(r#"{{"puzzle":"{OPEN}","variant":"diagonal"}}"#),
        format!(r#"{{"puzzle":"{OPEN}","type":"Sudoku X"}}"#),
        format!(r#"{{"grid":"{OPEN}","meta":{{"diagonal":true}}}}"#),
        format!(r#"{{"variants":["x"],"puzzles":[{{"puzzle":"{OPEN}"}}]}}"#),
    ];
    for text in texts {
        let Document { position, partial, .. } = only(&text);
        assert_eq!((position.puzzle.geometry().layout().diagonals, partial), ([true; 2], None), "{text}");
    }
    let partial = |more: &str| only(&format!(r#"{{"puzzle":"{OPEN}",{more}}}"#)).partial;
    assert_eq!(partial(r#""variant":"killer""#).as_deref(), Some("the rule “killer”"));
    assert_eq!(partial(r#""rules":"Corners are odd.""#).as_deref(), Some("its rules text"));
    assert_eq!(partial(r#""variant":"classic","page":1"#), None);
}

#[test]
fn a_partial_puzzle_stays_so_or_its_export_says_that_it_does_not() {
    let document = only(&link(OPEN, "", r#""ruleset":"Odd corners.\n\nEnjoy.","antiqueen":true"#));
    for format in Format::ALL {
        let is_named = left_out(&document, format).contains(&Loss::PartialWarning);
        if !is_named {
            let read = only(&export(&document, format).unwrap());
            assert_eq!((&read.partial, &read.comment), (&document.partial, &document.comment));
        }
        assert_eq!(is_named, !matches!(format, Format::Json | Format::SudokuPad | Format::FPuzzles));
    }
}
