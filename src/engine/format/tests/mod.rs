mod exports;
mod languages;
mod long_input;
mod other_programs;
mod setters;
mod spellings;
mod unread_rules;

use proptest::prelude::*;

use super::exchange::import;
use super::*;
use crate::model::exchange::Format;
use crate::model::grid::{Cell, Digit, DigitSet, Position, Symbols};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant, Variants};
use crate::testing::seeded;

const LINE: &str = "1...5.2..4......39..71.6....2..15.4....8.9....8.64..5....2.15..51......3..2.7...6";

fn documents(text: impl AsRef<[u8]>) -> Vec<Result<Document, Message>> {
    let first = |readings: Vec<Reading>| readings[0].document.clone();
    import(text.as_ref(), "", 0)
        .map_or_else(|cause| vec![Err(cause)], |it| it.entries.into_iter().map(|it| it.map(first)).collect())
}

fn givens(text: impl AsRef<[u8]>) -> Vec<String> {
    documents(text)
        .into_iter()
        .map(|read| read.map_or_else(|cause| cause.text(), |it| it.position.puzzle.to_string()))
        .collect()
}

fn only(text: &str) -> Document {
    let [document] = &documents(text)[..] else { panic!("{:?}", givens(text)) };
    document.clone().unwrap()
}

fn readings(text: &str) -> Vec<Reading> {
    import(text.as_bytes(), "", 0).unwrap().entries.remove(0).unwrap()
}

fn made(size: usize, variants: Variants) -> Document {
    let recipe = Recipe { size, variants, grade: Some(crate::model::step::Grade::Easy), ..Recipe::new(1) };
    crate::engine::generate::make(&recipe).unwrap().position.into()
}

fn table(between: &str, blank: &str, around: (&str, &str)) -> String {
    let row = |row: &[u8]| {
        row.iter().map(|&it| if it == b'.' { blank.into() } else { char::from(it).to_string() }).collect::<Vec<_>>()
    };
    LINE.as_bytes().chunks(9).map(|cells| format!("{}{}{}\n", around.0, row(cells).join(between), around.1)).collect()
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let (bare, csv) = (table("", ".", ("", "")), table(",", "", ("", "")));
    let wide: String = bare
        .chars()
        .map(|it| if it.is_ascii_digit() { char::from_u32(it as u32 + 0xFEE0).unwrap() } else { it })
        .collect();
    let labelled: String = csv.lines().zip(1..).map(|(row, number)| format!("r{number},{row}\n")).collect();
    let texts = [
        format!("\u{feff}My puzzle 12\r\n\r\n{}", bare.replace('\n', "\r\n\r\n")),
        format!("Sunday,,,,,,,,\n,,,,,,,,\n{csv},,,,,,,,\n"),
        format!("Puzzle,12,,,,,,,\n{csv}"),
        format!("{LINE} from https://example.org/"),
        format!("a;b;c;d;e;f;g;h;i\n{}", table(";", "0", ("", ";"))),
        format!("1 2 3 4 5 6 7 8 9\n{}", table(" ", "_", ("", ""))),
        format!(",A,B,C,D,E,F,G,H,I\n{labelled}"),
        format!(
            "{{\"level\":\"easy\",\"board\":[{}]}}",
            table(",", "null", ("[", "],")).trim_end().trim_end_matches(',')
        ),
        format!("[{}]", table(", ", "None", ("[", "],"))),
        format!("{LINE},{}", "123456789".repeat(9)),
        format!("https://sudokuexchange.com/play/?s={}&d=2", LINE.replace('.', "0")),
        format!("https://example.org/sudoku/#p={LINE}"),
        table("\",\"", "x", ("\"", "\"")),
        table("\t", "", ("\t\t", "")),
        table(" | ", " ", ("| ", " |")),
        table("", "-", ("", "")),
        table("", "*", ("", "")),
        table(" ", "0", ("[", "]")),
        bare.replace('\n', " "),
        csv.replace('\n', ","),
        wide,
    ];
    for text in &texts {
        assert_eq!(givens(text), [LINE], "{text}");
    }
    assert_eq!(
        givens([0xFEFF].into_iter().chain(bare.encode_utf16()).flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        [LINE]
    );
}

#[test]
fn a_fault_names_its_cause_and_place_and_spares_the_rest() {
    let bare = table("", ".", ("", ""));
    let faults = [
        (LINE[1..].to_owned(), "80 cells"),
        (bare.replacen("..71.6...", "..71.6..", 1), "line 3, row 3 has 8 cells"),
        (table(",", "0", ("", "")).replacen('7', "10", 1), "“10” at row 3, column 3"),
        (table(",", "", ("", "")).replacen('4', "#REF!", 1), "“#REF!” at row 2, column 1"),
        (String::new(), "empty"),
        ("Dear editor, hello.".into(), "not a puzzle"),
        (format!("{{\"givens\":\"{LINE}\",\"thermo\":[]}}"), "“thermo”"),
        ("[".repeat(99), "nested"),
        ("<html></html>".into(), "“html”"),
        ("https://sudokupad.app/abc123".into(), "short"),
    ];
    for (text, words) in faults {
        assert!(matches!(&givens(&text)[..], [cause] if cause.contains(words)), "{text}: {:?}", givens(&text));
    }
    let among = |middle: &str, around: &str| {
        documents(format!("{around}\n{middle}\n{around}")).iter().map(Result::is_ok).collect::<Vec<_>>()
    };
    assert_eq!(among("oops", LINE), [true, false, true]);
    assert_eq!(among("1234.", LINE), [true, false, true]);
    assert_eq!(among(&bare[10..], &bare), [true, false, true]);
    assert_eq!(among("{\"givens\":", &format!("{{\"givens\":\"{LINE}\"}}")), [true, false, true]);
}

#[test]
fn what_can_be_read_two_ways_is_offered_both_ways() {
    let wide =
        crate::engine::generate::make(&Recipe { size: 6, ..Recipe::new(1) }).unwrap().position.puzzle.to_string();
    let tall: String =
        (0..42).map(|at| if at % 7 == 6 { '\n' } else { wide.as_bytes()[at % 7 * 6 + at / 7].into() }).collect();
    assert_eq!(
        readings(&tall).iter().map(|it| it.label.text()[..15].to_owned()).collect::<Vec<_>>(),
        ["Boxes of 3 rows", "Boxes of 2 rows"]
    );
    assert_eq!(readings(",1,,,\n,,2,,\n,,,3,\n,4,,,").len(), 2);
}

#[test]
fn an_alphabet_is_inferred_or_named_and_kept() {
    let letters = |text: &str| {
        text.chars().map(|it| it.to_digit(10).map_or(it, |at| b"WORDPLAYS"[at as usize - 1].into())).collect::<String>()
    };
    let named = import(letters(LINE).as_bytes(), "WORDPLAYS", 0).unwrap().entries.remove(0).unwrap().remove(0).document;
    assert_eq!(named.position.puzzle.to_string(), LINE);
    assert!(export(&named, Format::Csv).unwrap().starts_with("W,,,,P,,O,,\n"));
    let small = import(b"W.R..D..O..R.R.W", "WORD", 0).unwrap().entries.remove(0).unwrap().remove(0).document;
    assert_eq!(small.position.puzzle.to_string(), "1.3..4..2..3.3.1");
    assert!(givens(format!("0F{}", ".".repeat(254)))[0].starts_with("1G."));
}

#[test]
fn progress_and_candidates_are_kept() {
    let moved = only(&format!("{}\nI019\nE020068", table("", ".", ("", "")))).position;
    assert_eq!((moved.entries().count(), moved.struck[2].bits()), (1, 0b1010_0000));
    let wiki = only(&format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B040a0l{}", "00".repeat(78))).position;
    assert_eq!(
        (wiki.entries().count(), wiki.candidates()[2].bits(), wiki.puzzle.givens().filled().count()),
        (1, 0b10, 1)
    );
    assert_eq!(only("1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 14").notes[15].bits(), 0b1001);
    // Version 1, a given 3, and then empty cells.
    assert!(givens(format!("https://sudokui.app/#s=FM{}", "A".repeat(550)))[0].starts_with("3.."));
    let packed = "https://sudokuexchange.com/play/?s=".to_owned() + &"Y".repeat(20) + "5";
    assert_eq!(givens(packed), ["4...".repeat(20) + "5"]);
}

#[test]
fn a_title_stays_text() {
    let title = "</title><script>\"&\n#A";
    let document = Document { title: title.into(), ..only(LINE) };
    assert!(!export(&document, Format::Svg).unwrap().contains("<script"));
    for format in [Format::Sdk, Format::OpenSudoku, Format::Json, Format::SudokuPad] {
        assert_eq!(only(&export(&document, format).unwrap()).title.replace('\n', " "), title.replace('\n', " "));
    }
}

fn played(seed: u64, size: usize, variants: Variants) -> Document {
    let recipe = Recipe { size, variants, grade: Some(crate::model::step::Grade::Beginner), ..Recipe::new(seed) };
    let mut position: Position = crate::engine::generate::make(&recipe).unwrap().position;
    let (mut random, mut notes) = (Random::new(seed), vec![DigitSet::EMPTY; size * size]);
    let empty: Vec<Cell> = position.puzzle.geometry().cells().filter(|&cell| position.values[cell].is_none()).collect();
    position.values[empty[0]] = position.candidates()[empty[0].index()].first();
    notes[empty[1].index()].insert(Digit::from_index(random.below(size)));
    Document { notes, ..position.into() }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn what_is_written_reads_back(seed: u64, size in prop::sample::select(vec![4, 6, 9, 9, 12, 16]), rules: [bool; 3], is_classic: bool) {
        let [diagonal, jigsaw, killer] = rules.map(|rule| rule && !is_classic && size < 12);
        let document = played(seed, size, Variants::default().with(Variant::Diagonal, diagonal).with(Variant::Jigsaw, jigsaw).with(Variant::Killer, killer));
        let standard = |document: &Document| document.position.puzzle.clone().with_symbols(Symbols::Standard);
        for format in Format::ALL.into_iter().filter(|&format| format != Format::Svg) {
            let Ok(text) = export(&document, format) else { continue };
            let read = only(&text);
            match format {
                Format::PencilMarks => prop_assert_eq!((&read.position.values, read.position.puzzle.givens()), (&document.position.values, document.position.puzzle.givens())),
                _ => prop_assert_eq!(crate::model::link::write(&standard(&read)), crate::model::link::write(&standard(&document)), "{}", text),
            }
            if matches!(format, Format::Sdk | Format::OpenSudoku | Format::Json | Format::SudokuPad) {
                prop_assert_eq!((&read.position.values, &read.notes), (&document.position.values, &document.notes), "{}", text);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_file_never_panics(kind in 0..64usize, edits in prop::collection::vec((0..2000usize, 0..4usize, "[0-9A-Gux.,;:|#%&=+*\\[\\]{}<>\"é\t\n -]{0,3}"), 1..5)) {
        static SAMPLES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
            let (classic, killer) = (played(1, 9, Variants::default()), played(1, 4, Variants::default().with(Variant::Killer, true).with(Variant::Jigsaw, true).with(Variant::Diagonal, true)));
            let mut samples: Vec<String> = Format::ALL.iter().filter_map(|&format| export(&classic, format).ok()).collect();
            samples.extend([export(&killer, Format::Json).unwrap(), format!(":0000:x:{LINE}:213 214:::"), table("\t", "", ("", "")) + "I019\nE020068"]);
            samples.extend([format!("https://a/#s=FM{}", "A".repeat(550)), "1.3..4..2..3.3.1\n".repeat(3), "1.3456789".repeat(81)]);
            samples.extend(spellings::all().into_iter().chain(other_programs::all()));
            samples
        });
        let mut text = SAMPLES[kind % SAMPLES.len()].clone().into_bytes();
        for (at, length, insert) in edits {
            let at = at % (text.len() + 1);
            text.splice(at..(at + length).min(text.len()), insert.bytes());
        }
        prop_assert!(!documents(text).is_empty());
    }

    #[test]
    fn any_bytes_give_a_puzzle_or_a_cause(bytes: Vec<u8>, text in "([0-9a-c.,;|\t -]{0,20}\n){0,12}") {
        prop_assert!(!documents(bytes).is_empty() && !documents(text).is_empty());
    }
}
