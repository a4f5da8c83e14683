//! The ids and saved games of other programs.

use super::*;
use crate::model::grid::Cage;

const SMALL: &str = "1.3..4..2..3.3.1";

fn ksudoku(graph: &str, history: &str) -> String {
    format!("<ksudoku><game><puzzle>\n{graph}<values>b_c__e_dd_____db</values></puzzle>{history}</game></ksudoku>")
}

pub fn all() -> Vec<String> {
    vec![
        "2x2:1a3b4b2b3a3a1".into(),
        "https://example.org/solo.html#2x2%3A1a3b4b2b3a3a1".into(),
        "SAVEFILE:1:x\nGAME    :4:Solo\nCPARAMS :3:2x2\nDESC    :13:1a3b4b2b3a3a1\nSTATEPOS:1:3\n\
         MOVE    :6:R1,0,2\nMOVE    :6:P3,0,4\nMOVE    :6:R0,1,3"
            .into(),
        ksudoku(
            r#"<graph order="4" type="sudoku"/>"#,
            r#"<history><simple-event index="4" value="2"/><simple-event index="12" markers="0001"/></history>"#,
        ),
    ]
}

#[test]
fn solo_and_ksudoku_give_their_puzzle_and_moves() {
    for (at, text) in all().iter().enumerate() {
        let Document { position, notes, .. } = only(text);
        assert_eq!(position.puzzle.to_string(), SMALL, "{text}");
        if at >= 2 {
            assert_eq!((position.values.line(&Symbols::Standard).as_str(), notes[3].bits()), ("123..4..2..3.3.1", 8));
        }
    }
}

#[test]
fn a_solo_id_keeps_its_rules() {
    let link = |text: &str| crate::model::link::write(&only(text).position.puzzle);
    assert_eq!(link("4jx:p,b__cd__a___b_"), "p=................&r=AAABACBBCCCBDDDD&d=12");
    assert!(link("3x2:zj").ends_with("r=AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF"));
    // Each row is two cages of two cells.
    let killer = only("2x2k:p,abbba____________,3a7a7a3a3a7a7a3a").position.puzzle;
    let cages = killer.geometry().cages();
    assert_eq!((cages.len(), &cages[1]), (8, &Cage { sum: Some(7), cells: vec![Cell::new(2), Cell::new(3)] }));
    assert!(givens("2x2k:p,abb,p")[0].contains("cage walls"));
    assert!(givens("3x3#123456789012345")[0].contains("seed"));
}

#[test]
fn a_ksudoku_shape_keeps_its_rules_or_is_refused() {
    let custom =
        |parts: &str| ksudoku(&format!(r#"<graph order="4" type="custom"><sudokugroups/>{parts}</graph>"#), "");
    let puzzle = only(&custom(r#"<clique>0 5 10 15</clique><cage operator="4" value="5">4 8</cage>"#)).position.puzzle;
    let layout = puzzle.geometry().layout();
    assert_eq!((layout.diagonals, &layout.cages[0].cells[..]), ([true, false], &[Cell::new(1), Cell::new(2)][..]));
    assert!(givens(custom(r#"<cage operator="3" value="6">4 8</cage>"#))[0].contains("multiply"));
    assert!(givens(custom("<clique>5 6 9 10</clique>"))[0].contains("groups"));
    assert!(givens(ksudoku(r#"<graph order="9" type="roxdoku"/>"#, ""))[0].contains("roxdoku"));
}

/// A given 4, an entry 1, and then a cell whose notes are 2 and 3.
fn assert_opening(text: &str) {
    let Document { position, notes, .. } = only(text);
    assert_eq!(position.puzzle.to_string(), format!("4{}", ".".repeat(80)), "{text}");
    assert_eq!((position.values[Cell::new(1)], notes[2].bits()), (Digit::new(1, 9), 0b110), "{text}");
}

#[test]
fn givens_entries_and_notes_are_told_apart() {
    assert_opening(
        r#"{"time_elapsed":2.5,"cells":[{"position":[0,0],"value":4,"fixed":true,"earmarks":[]},
        {"position":[0,1],"value":1,"fixed":false},{"position":[0,2],"value":0,"fixed":false,"earmarks":[2,3]}]}"#,
    );
    for attribute in ["data", "cells_data"] {
        let records = format!("4|0|0|0|0|1|0|0|3|1|0|2|4|0|1|{}", "0|0|0|0|1|".repeat(78));
        assert_opening(&format!("<opensudoku><game {attribute}=\"version: 5&#10;{records}\"/></opensudoku>"));
    }
    let rest = "00".repeat(78);
    for board in [format!("S9B040a0o{rest}"), format!("0h020c{rest}")] {
        assert_opening(&board);
        assert_opening(&format!("https://www.sudokuwiki.org/sudoku.htm?bd={board}"));
    }
}

#[test]
fn a_link_that_cannot_be_read_says_why() {
    let data = "N4Ig".repeat(20);
    for (format, cause) in [("scl", "damaged"), ("ctc", "damaged"), ("scf", "“scf” format")] {
        assert!(givens(format!("https://sudokupad.app/{format}{data}"))[0].contains(cause), "{format}");
    }
    assert!(givens("https://sudokupad.app/sclxyz1234")[0].contains("short"));
}
