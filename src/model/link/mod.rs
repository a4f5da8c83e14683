//! Puzzles and positions as the part of an address after `#`. docs/saves.md describes the fields.

pub mod base64;
mod credit;
mod drawings;
mod fields;
mod rules;

pub use credit::{Credit, LONGEST_CREDIT, Remarks};
pub use drawings::{read_drawings, write_drawings};
use fields::*;
pub use rules::read_rules;
use rules::write_rules;

use crate::model::grid::{Cell, Digit, DigitSet, Geometry, Grid, Layout, Position, Puzzle, Symbols};
use crate::model::message::{Key, Message, msg};

use super::rule::kinds::ARE_BUILT_IN;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Linked {
    pub position: Position,
    /// Each cell's corner notes, and each cell's centre notes.
    pub notes: [Vec<DigitSet>; 2],
    pub shades: Vec<Shade>,
}

/// The player's colour on a cell, or on one of its notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    pub cell: Cell,
    pub note: Option<Digit>,
    /// Its place in the palette.
    pub colour: u8,
}

const FIELDS: [&str; 19] =
    ["p", "r", "d", "k", "u", "g", "w", "a", "l", "v", "n", "c", "x", "o", "t", "b", "m", "q", ""];
/// Corner notes, centre notes and strikes.
const LAYERS: [&str; 3] = ["n", "c", "x"];
const DIAGONALS: [(&str, [bool; 2]); 4] =
    [("", [false, false]), ("1", [true, false]), ("2", [false, true]), ("12", [true, true])];

/// `p=` and the puzzle line, then any other rules.
pub fn write(puzzle: &Puzzle) -> String {
    let layout = puzzle.geometry().layout();
    let mut link = format!("p={}", puzzle.givens().line(&Symbols::Standard));
    if layout.regions.is_some() {
        add(&mut link, "r", &write_regions(puzzle.geometry()));
    }
    add(&mut link, "d", DIAGONALS.iter().find(|known| known.1 == layout.diagonals).map_or("", |known| known.0));
    add(&mut link, "k", &write_cages(&layout.cages));
    if ARE_BUILT_IN {
        add(&mut link, "u", &write_rules(&layout.rules));
        add(&mut link, "g", &write_drawings(&layout.drawings));
        let solution = layout.stored_solution.as_ref().map(|grid| for_sharing(&grid.line(&Symbols::Standard)));
        add(&mut link, "w", &solution.unwrap_or_default());
    }
    add(&mut link, "a", &write_symbols(puzzle.symbols()));
    add(&mut link, "l", &write_sets(puzzle.limits().unwrap_or_default(), puzzle.size()));
    link
}

/// The puzzle with its entries and colours, and the notes and strikes of the cells that are still empty.
pub fn write_position(Linked { position, notes, shades }: &Linked) -> String {
    let mut link = write(&position.puzzle);
    if position.entries().next().is_some() {
        let mut entries = Grid::blank(position.puzzle.size());
        for entry in position.entries() {
            entries[entry.cell] = Some(entry.digit);
        }
        add(&mut link, "v", &for_sharing(&entries.line(&Symbols::Standard)));
    }
    for (name, layer) in LAYERS.into_iter().zip([&notes[0], &notes[1], &position.struck]) {
        let sets: Vec<_> = empty_cells(position).map(|cell| layer[cell.index()]).collect();
        if sets.iter().any(|set| !set.is_empty()) {
            add(&mut link, name, &write_sets(&sets, position.puzzle.size()));
        }
    }
    add(&mut link, "o", &write_shades(shades));
    link
}

/// Whether it is a puzzle's link with a part that a build without listed rules cannot be trusted to read.
pub fn goes_beyond_basics(link: &str) -> bool {
    let is_basic = |field: &str| {
        matches!(
            field.as_bytes(),
            [] | [b'p' | b'r' | b'd' | b'k' | b'a' | b'l' | b'v' | b'n' | b'c' | b'x' | b'o' | b't' | b'b', b'=', ..]
        )
    };
    link.contains("p=") && !link.split('&').all(is_basic)
}

fn empty_cells(position: &Position) -> impl Iterator<Item = Cell> {
    position.puzzle.geometry().cells().filter(|&cell| position.values[cell].is_none())
}

/// The link with `0` for each blank, since chat apps drop full stops from the end of one.
pub fn for_sharing(link: &str) -> String {
    let (line, rest) = link.split_at(link.find('&').unwrap_or(link.len()));
    line.replace('.', "0") + rest
}

fn add(link: &mut String, name: &str, value: &str) {
    if !value.is_empty() {
        link.extend(["&", name, "=", value]);
    }
}

/// Reads what `write` or `write_position` gave. An error is a clause that names the cause and the place.
pub fn read(link: &str) -> Result<Linked, Message> {
    let fields: Vec<_> = link.split('&').map(|field| field.split_once('=').unwrap_or((field, ""))).collect();
    if let Some((name, _)) = fields.iter().find(|(name, _)| !FIELDS.contains(name)) {
        return Err(unknown_part(name));
    }
    let field = |name| fields.iter().find(|field| field.0 == name).map_or("", |field| field.1);
    if let Some((name, _)) = fields.iter().find(|(name, value)| field(*name) != *value) {
        return Err(msg::link_repeated_part(*name));
    }
    let (givens, size) = Grid::from_line(field("p")).map_err(|error| error.message())?;
    let diagonals =
        DIAGONALS.iter().find(|known| known.0 == field("d")).ok_or_else(|| damaged(Key("diagonals"), "d"))?.1;
    let regions = Some(field("r").as_bytes().to_vec()).filter(|labels| !labels.is_empty());
    let cages = read_cages(field("k")).ok_or_else(|| damaged(Key("cages"), "k"))?;
    let mut layout = Layout { regions, diagonals, cages, ..Layout::classic(size) };
    if ARE_BUILT_IN {
        layout.rules = read_rules(field("u"))?;
        layout.drawings = read_drawings(field("g")).ok_or_else(|| damaged(Key("drawings"), "g"))?;
        if !field("w").is_empty() {
            let solution = Grid::from_line(field("w")).ok().filter(|read| read.1 == size);
            layout.stored_solution = Some(solution.ok_or_else(|| damaged(Key("solution"), "w"))?.0);
        }
    } else if goes_beyond_basics(link) {
        return Err(Message::EMPTY);
    }
    let geometry = Geometry::new(layout).map_err(|error| error.message())?;
    let symbols = read_symbols(field("a"), size).ok_or_else(|| damaged(Key("symbols"), "a"))?;
    let limits = read_sets(field("l"), size, size * size).ok_or_else(|| damaged(Key("allowed"), "l"))?;
    let puzzle = Puzzle::new(geometry, givens).with_limits(limits).with_symbols(symbols);

    let mut position = Position::start(puzzle);
    if !field("v").is_empty() {
        let entries = Grid::from_line(field("v")).ok().filter(|read| read.1 == size);
        for entry in entries.ok_or_else(|| damaged(Key("entries"), "v"))?.0.filled() {
            position.values[entry.cell].get_or_insert(entry.digit);
        }
    }
    let layer = |name| {
        let sets =
            read_sets(field(name), size, empty_cells(&position).count()).ok_or_else(|| damaged(Key("notes"), name))?;
        let mut layer = vec![DigitSet::EMPTY; size * size];
        for (cell, set) in empty_cells(&position).zip(sets) {
            layer[cell.index()] = set;
        }
        Ok::<_, Message>(layer)
    };
    let [corner, centre, struck] = LAYERS.map(layer);
    let shades = read_shades(field("o"), size).ok_or_else(|| damaged(Key("colours"), "o"))?;
    Ok(Linked { position: Position { struck: struck?, ..position }, notes: [corner?, centre?], shades })
}

fn damaged(what: Key, name: &str) -> Message {
    msg::link_damaged(what, name)
}

fn unknown_part(name: &str) -> Message {
    msg::link_unknown_part(name.chars().take(20).collect::<String>())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const EVERY_RULE: &str = "p=1..............2&r=AAABABBBCCCDCDDD&d=2&k=7-ABAC_-AP&u=anti-knight_thermo.AEAFAK.1&a=77-6f-72-1f600&l=PPPPPPPHPPPPPPPP";

    #[test]
    fn every_rule_comes_back() {
        let puzzle = read(EVERY_RULE).unwrap().position.puzzle;
        assert_eq!(puzzle.symbols().show(Digit::from_index(3)), "😀");
        assert_eq!(puzzle.geometry().cages()[0].sum, Some(7));
        assert_eq!(write(&puzzle), EVERY_RULE);
        assert_eq!(read(&for_sharing(EVERY_RULE)).unwrap().position.puzzle, puzzle);
    }

    #[test]
    fn a_position_comes_back() {
        let link = "p=1..............2&v=0200000000000000&n=IIAAAAAAAAAAA&c=AEAAAAAAAAAAA&x=AAIAAAAAAAAAA&o=AAADACEB";
        let linked = read(link).unwrap();
        assert_eq!((linked.position.entries().count(), linked.position.struck[4].bits()), (1, 0b1000));
        assert_eq!([linked.notes[0][2].bits(), linked.notes[1][3].bits()], [0b1000, 0b100]);
        assert_eq!(linked.shades[1], Shade { cell: Cell::new(2), note: Digit::new(4, 4), colour: 1 });
        assert_eq!(write_position(&linked), link);
    }

    #[test]
    fn errors_name_the_cause_and_the_place() {
        let faults = [("p=", "empty"), ("p=1.x.............", "row 1, column 3"), ("p=1&thermo=2", "“thermo”")];
        let in_fields =
            [("p=1...............&n=AB", "“n=”"), ("p=1...............&d=1&d=2", "two different parts named “d”")];
        for (link, words) in faults.into_iter().chain(in_fields) {
            assert!(read(link).unwrap_err().text().contains(words), "{link}");
        }
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn whatever_is_read_can_be_written(name in "[rdkugwalvncxo]", value in "[A-P0-9_é-]{0,18}") {
            if let Ok(linked) = read(&format!("p=1..............2&{name}={value}")) {
                let link = write_position(&linked);
                prop_assert_eq!(read(&link).unwrap(), linked);
            }
        }
    }
}
