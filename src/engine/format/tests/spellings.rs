//! Grids as people type them, and as they stand in programs and documents.

use super::*;

fn rows(blank: &str) -> Vec<String> {
    (0..9).map(|row| LINE[9 * row..][..9].replace('.', blank)).collect()
}

fn spread(text: &str, between: &str) -> String {
    cells::characters(text).join(between)
}

/// Each row's boxes, between what `around` gives for the row, with a rule above each band.
fn framed(blank: &str, gap: &str, around: &dyn Fn(usize) -> (String, String)) -> String {
    let mut text = String::new();
    for (at, row) in rows(blank).iter().enumerate() {
        let boxes = [0, 3, 6].map(|start| spread(&row[start..start + 3], gap)).join(&format!("{gap}|{gap}"));
        let (before, after) = around(at);
        text += if at % 3 == 0 { "+-------+-------+\n" } else { "" };
        text += &format!("{}\n", format!("{before}{boxes}{after}").trim_end());
    }
    text
}

fn lists(blank: &str, (opening, closing): (&str, &str), between: &str) -> String {
    let rows: Vec<String> = rows(blank).iter().map(|row| format!("{opening}{}{closing}", spread(row, ", "))).collect();
    rows.join(between)
}

fn markdown(rule: &str) -> String {
    table(" | ", " ", ("| ", " |")).replacen('\n', &format!("\n|{}\n", format!("{rule}|").repeat(9)), 1)
}

fn bold(text: &str) -> String {
    ('1'..='9').fold(text.into(), |text: String, digit| text.replace(digit, &format!("**{digit}**")))
}

pub fn all() -> Vec<String> {
    let sides = |before: &'static str, after: &'static str| move |_| (before.to_owned(), after.to_owned());
    let letters = |at: usize| (format!("{} | ", &"ABCDEFGHJ"[at..=at]), " |".to_owned());
    let both_sides = |at: usize| (format!("{} | ", at + 1), format!(" | {}", at + 1));
    let numbers = "    1 2 3   4 5 6   7 8 9\n";
    vec![
        framed(" ", " ", &sides("| ", " |")),
        framed(" ", " ", &sides("", "")),
        framed(" ", "", &sides("|", "|")),
        framed(" ", " ", &sides("| ", " |")).replace('|', "│").replace('-', "─"),
        rows(" ").join("\n"),
        LINE.replace('.', " "),
        format!("puzzle = \"{}\";", LINE.replace('.', " ")),
        format!("{numbers}{}", framed(".", " ", &letters)),
        format!("{numbers}{}", framed(" ", " ", &letters)),
        format!("{numbers}{}{numbers}", framed(".", " ", &both_sides)),
        framed(".", "", &letters),
        format!("int cells[9][9] = {{{}}};", lists("0", ("{", "}"), ", /* next */\n  ")),
        format!("int cells[81] = {{{}}};", lists("0", ("", ""), ",\n  ")),
        format!("start = [{}]", table("','", ".", ("['", "'],")).replace('\n', "")),
        format!("start = np.array([{}], dtype=int)\nprint(start)", lists("0", ("[", "]"), ",\n")),
        format!("val start = arrayOf(\n{}\n)", lists("0", ("intArrayOf(", ")"), ",\n")),
        format!("start = [\"{}\"]", rows(".").join("\",\n\"")),
        format!("A = [{}];", table(" ", "0", ("", ";")).replace('\n', " ")),
        markdown(":-:"),
        markdown("-"),
        format!("|{}\n|{}\n{}", "  |".repeat(9), "---|".repeat(9), bold(&table("|", "", ("|", "|")))),
        rows(".").join("/"),
        format!("Today: {}", rows("0").join(" / ")),
        format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}", table("|", " ", ("|", "|."))),
        format!("\\begin{{tabular}}{{|c|c|}}\n{}\\end{{tabular}}", table(" & ", "", ("", " \\\\ \\hline"))),
        format!("https://sudoku.coach/de/play/{}", LINE.replace('.', "0")),
        format!("https://example.org/play?cells={LINE}&level=2"),
    ]
}

#[test]
fn each_spelling_is_the_one_puzzle() {
    for text in all() {
        assert_eq!((givens(&text), readings(&text).len()), (vec![LINE.to_owned()], 1), "{text}");
    }
}

#[test]
fn plain_digits_among_bold_ones_may_be_entries() {
    let read = readings(&bold(&markdown(":-:")).replacen("|   |", "| 3 |", 1));
    let counts = |reading: &Reading| reading.document.position.entries().count();
    assert_eq!(read.iter().map(counts).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_forum_s_flags_leave_the_candidates_as_they_were() {
    let plain = only("1 2 3 4\n3 4 1 2\n2 1 134 34\n4 3 12 12");
    for flagged in ["-134", "1-34", "34-1", "*134", "(13)4", "a134"] {
        assert_eq!(only(&format!("1 2 3 4\n3 4 1 2\n2 1 {flagged} 34\n4 3 12 12")), plain, "{flagged}");
    }
}

#[test]
fn a_region_map_joins_its_givens() {
    for size in [6, 7, 9] {
        let jigsaw = made(size, Variants::default().with(Variant::Jigsaw, true)).position.puzzle;
        let (geometry, line) = (jigsaw.geometry(), jigsaw.to_string());
        let grid =
            |line: &str| -> String { (0..size).map(|row| spread(&line[row * size..][..size], " ") + "\n").collect() };
        for first in [b'0', b'1', b'A'] {
            let map: String =
                geometry.cells().map(|cell| char::from(first + geometry.box_of(cell).number as u8 - 1)).collect();
            let mut texts = vec![
                format!("{line} {map}"),
                format!("{map} {line}"),
                format!("{},{map}", line.replace('.', "0")),
                format!("{size} {size}\n{}{}", grid(&line), grid(&map)),
                format!("{}\n{}", grid(&map), grid(&line)),
            ];
            if size != 7 {
                texts.extend([format!("{line}\n{map}"), format!("{}\nRegions:\n{}", grid(&line), grid(&map))]);
            }
            for text in texts {
                assert_eq!(
                    crate::model::link::write(&only(&text).position.puzzle),
                    crate::model::link::write(&jigsaw),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_slip_in_a_region_map_is_named() {
    assert!(givens("1.3..4..2..3.3.1 AAAAABBBCCDDCCDD")[0].contains("row 1, column 1 has 5 cells"));
}
