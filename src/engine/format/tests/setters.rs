//! The links of f-puzzles, SudokuMaker and SudokuPad.

use proptest::prelude::*;

use crate::engine::format::{Importer, Origin, export_item, packing};
use crate::model::exchange::{Document, Format};
use crate::model::grid::{Geometry, Layout, Position, Puzzle};
use crate::model::link;
use crate::model::random::Random;
use crate::model::rule::{Figure, Rule};
use crate::testing::{any_rule, rule};

fn open(text: &str) -> Result<Document, String> {
    let found = Importer::new(None, Origin::File).read(text.as_bytes()).next().unwrap();
    found.readings.map(|mut readings| readings.remove(0).document).map_err(|cause| cause.text())
}

fn fpuzzles(keys: &str) -> Result<Document, String> {
    let grid = ["[{},{},{},{}]"; 4].join(",");
    open(&format!(
        "https://www.f-puzzles.com/?load={}",
        packing::pack(&format!(r#"{{"size":4,"grid":[{grid}],{keys}}}"#))
    ))
}

fn maker(constraints: &str) -> Result<Document, String> {
    let (cells, boxes) = (["{}"; 15].join(","), r#"{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}"#);
    let puzzle = format!(r#"{{"name":"Dots","cells":[{{"value":2}},{cells}],"constraints":[{boxes},{constraints}]}}"#);
    let data =
        lz_str::compress_to_encoded_uri_component(format!(r#"{{"formatVersion":"1.5.0","puzzle":{puzzle}}}"#).as_str());
    open(&format!("https://sudokumaker.app/?puzzle={}", data.replace('+', "%2B")))
}

/// A 4×4 in a ring of cells.
fn scl(keys: &str) -> Result<Document, String> {
    let block =
        |top: usize, left: usize| format!("[[{top},{left}],[{top},{}],[{},{left}],[{1},{0}]]", left + 1, top + 1);
    let regions = [(1, 1), (1, 3), (3, 1), (3, 3)].map(|(top, left)| block(top, left)).join(",");
    let text = format!("{{ce:[[,{{v:7}},,,,],[,{{v:1}},,,,],[],[],[],[]],re:[{regions}],{keys}}}");
    open(&format!("https://sudokupad.app/scl{}", packing::pack(&text)))
}

fn layout(document: &Document) -> &Layout {
    document.position.puzzle.geometry().layout()
}

fn rules(document: Result<Document, String>) -> Vec<Rule> {
    layout(&document.unwrap()).rules.clone()
}

#[test]
fn f_puzzles_keys_become_rules() {
    let cases = [
        (r#""thermometer":[{"lines":[["R1C1","R1C2"],["R4C4"]]}]"#, vec![rule("thermo", &[0, 1], &[0])]),
        (r#""arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C3"]]}]"#, vec![rule("arrow", &[0, 1, 6], &[2])]),
        (r#""xv":[{"cells":["R1C1","R1C2"],"value":"V"},{"cells":["R2C1","R2C2"]}]"#, vec![rule("sum", &[0, 1], &[5])]),
        (r#""littlekillersum":[{"cell":"R0C3","direction":"DL","value":"4"}]"#, vec![rule("sum", &[1, 4], &[4])]),
        (r#""sandwichsum":[{"cell":"R1C5","value":"0"}]"#, vec![rule("sandwich", &[3, 2, 1, 0], &[0])]),
        (
            r#""maximum":[{"cell":"R1C1"},{"cell":"R2C1"}]"#,
            vec![rule("greater", &[0, 1], &[]), rule("greater", &[4, 5, 8], &[])],
        ),
        (r#""rowindexer":[{"cells":["R2C1"]}]"#, vec![rule("index", &[4, 0, 4, 8, 12], &[2])]),
        (
            r#""ratio":[{"cells":["R1C2","R1C1"]}],"nonconsecutive":true"#,
            vec![rule("ratio", &[1, 0], &[2]), rule("negative", &[], &[0, 1, 0, 1])],
        ),
    ];
    for (keys, wanted) in cases {
        let sorted = |mut rules: Vec<Rule>| {
            for rule in rules.iter_mut().filter(|rule| rule.kind.id == "greater") {
                rule.cells[1..].sort_unstable();
            }
            rules
        };
        assert_eq!(sorted(rules(fpuzzles(keys))), wanted, "{keys}");
    }
    assert_eq!(fpuzzles(r#""odd":[{"cell":"R9C1"}]"#).unwrap_err(), "in “odd”, “R9C1” is no cell of a 4×4 grid");
}

#[test]
fn the_picture_of_a_known_rule_is_not_drawn_twice_and_that_of_an_unknown_one_is_kept() {
    let line = |name| format!(r#""line":[{{"lines":[["R1C1","R1C2"]],"fromConstraint":"{name}"}}]"#);
    let known = fpuzzles(&format!(r#""renban":[{{"lines":[["R1C1","R1C2"]]}}],{}"#, line("Renban"))).unwrap();
    assert!(layout(&known).drawings.is_empty() && known.partial.is_none());
    let unknown = fpuzzles(&format!(r#""nabner":[{{"lines":[["R1C1","R1C2"]]}}],{}"#, line("Nabner"))).unwrap();
    assert_eq!((layout(&unknown).drawings.len(), layout(&unknown).rules.len()), (1, 0));
    assert!(unknown.partial.unwrap().contains("“nabner”"));
}

#[test]
fn sudokumaker_types_become_rules() {
    let dots =
        r#"{"type":200,"clues":[{"edge":1,"value":1}],"overrideNegativeRatios":true},{"type":201,"negative":[2]}"#;
    assert_eq!(rules(maker(dots)), [rule("difference", &[0, 1], &[1]), rule("negative", &[], &[1, 2, 0, 1])]);
    assert_eq!(rules(maker(r#"{"type":202,"clues":[{"edge":4,"value":5}]}"#)), [rule("sum", &[0, 4], &[5])]);
    assert_eq!(
        rules(maker(r#"{"type":303,"clues":[{"corner":6,"digits":[3]}]}"#)),
        [rule("quadruple", &[0, 1, 4, 5], &[3])]
    );
    let outside = r#"{"type":500,"clues":[{"outerCell":18,"diagonal":1,"value":3}]},{"type":13,"disabled":true}"#;
    assert_eq!(rules(maker(outside)), [rule("sum", &[4, 1], &[3])]);
    assert_eq!(
        rules(maker(r#"{"type":406,"lines":[[0,1]],"groups":[11,20]}"#)),
        [rule("entropic", &[0, 1], &[0, 1, 0, 1])]
    );
    let coded = maker(r#"{"type":1000,"definition":{"name":"Mirror"}}"#).unwrap();
    assert_eq!((coded.title.as_str(), coded.position.values.filled().count()), ("Dots", 0));
    assert_eq!(coded.partial.unwrap(), "the rule “Mirror”");
}

#[test]
fn a_picture_is_drawn_and_never_guessed_at_and_keeps_its_solution() {
    let solution = "?????? ?1234? ?3412? ?2143? ?4321? ??????".replace(' ', "");
    let keys = format!(
        "l:[{{wp:[[1.5,1.5],[1.5,2.5]],c:cfcfcf,th:16}}],ca:[{{v:'solution: {solution}'}},{{v:'title: Lines'}}]"
    );
    let document = scl(&keys).unwrap();
    let Layout { rules, drawings, stored_solution, .. } = layout(&document);
    assert!(rules.is_empty() && document.partial.is_some() && document.title == "Lines");
    assert_eq!(drawings[0].figure, Figure::Line(vec![(50, 50), (150, 50)]));
    assert!(matches!(&drawings[1].figure, Figure::Text { centre: (50, -50), text, .. } if text == "7"));
    assert!(link::write(&document.position.puzzle).ends_with("&w=1234341221434321") && stored_solution.is_some());
    for format in [Format::Json, Format::SudokuPad] {
        assert_eq!(open(&export_item(&document, format).unwrap()).unwrap(), document, "{format:?}");
    }
}

#[test]
fn a_short_link_says_how_to_get_a_long_one() {
    assert!(open("https://sudokupad.app/abcdefghij").unwrap_err().contains("Ask its setter for the long link"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn an_export_brings_back_the_same_solutions_or_names_the_rule_that_it_cannot_carry(seed: u64) {
        let random = &mut Random::new(seed);
        let Ok(geometry) = Geometry::new(Layout { rules: vec![any_rule(4, random), any_rule(4, random)], ..Layout::classic(4) }) else { return Ok(()) };
        let document = Document::from(Position::start(Puzzle::blank(geometry)));
        prop_assert_eq!(&open(&export_item(&document, Format::SudokuPad).unwrap()).unwrap(), &document);
        let all = |it: &Document| {
            let mut found = crate::engine::solve::solutions(&it.position.puzzle, 300, crate::engine::solve::Budget::FULL).solutions;
            found.sort_by_key(|grid| grid.values().to_vec());
            found
        };
        match export_item(&document, Format::FPuzzles) {
            Ok(link) => prop_assert_eq!(all(&open(&link).unwrap()), all(&document)),
            Err(cause) => prop_assert!(cause.text().contains("cannot carry the "), "{}", cause),
        }
    }
}
