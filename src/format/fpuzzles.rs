//! The f-puzzles format, which SudokuPad reads too: JSON, packed by lz-string.

use super::cells::{self, Content, notes_at, with_puzzle};
use super::json::{is_listed, read_cage};
use super::value::{Value, list, quote};
use super::{certain, titled, unknown_rule};
use crate::grid::{Cage, Digit, DigitSet, Geometry, Layout, MAX_SIZE, MIN_SIZE, box_number, box_shape};
use crate::protocol::Document;

/// The most characters that a link may unpack to.
const MAX_UNPACKED: usize = 1 << 20;
const KNOWN: &str = "size grid diagonal+ diagonal- killercage title author ruleset solution metadata disabledlogic \
    truecandidatesoptions highlightConflicts successMessage";
/// Words that give away a rule which the text states and no key shows.
const RULE_WORDS: &str = "knight knight's knights antiknight king king's kings antiking consecutive nonconsecutive \
    disjoint thermometer thermometers thermo arrow arrows kropki whisper whispers renban palindrome sandwich fog";

pub fn is_one(value: &Value) -> bool {
    let first_cell = value.get("grid").items().first().and_then(|row| row.items().first());
    value.get("size").number().is_some() && matches!(first_cell, Some(Value::Object(_)))
}

pub fn unpack(data: &str) -> Result<Document, String> {
    let damaged = "the link’s puzzle is damaged or cut short";
    if unpacked_length(data).ok_or(damaged)? > MAX_UNPACKED {
        return Err(format!("the link unpacks to more than the limit of {} MB", MAX_UNPACKED >> 20));
    }
    let text = String::from_utf16_lossy(&lz_str::decompress_from_base64(data).ok_or(damaged)?);
    read(&Value::parse(&text).map_err(|(_, cause)| format!("{damaged}: {cause}"))?)
}

/// Follows the packing with lengths alone. The crate has no limit, and a short link can unpack to gigabytes.
fn unpacked_length(data: &str) -> Option<usize> {
    let sextets =
        data.replace('+', "-").replace('/', "_").into_bytes().into_iter().map_while(crate::link::base64::value);
    let mut bits = sextets.flat_map(|six| (0..6).rev().map(move |at| usize::from(six >> at & 1)));
    let mut take = |count: u32| (0..count).try_fold(0, |low, at| Some(low | bits.next()? << at));
    let (mut lengths, mut total, mut previous) = (vec![0; 3], 0, 0);
    while total <= MAX_UNPACKED {
        let length = match take(lengths.len().ilog2() + 1)? {
            2 => break,
            wide @ 0..=1 => take(8 << wide).map(|_| lengths.push(1)).and(Some(1))?,
            code => lengths.get(code).copied().or((code == lengths.len()).then_some(previous + 1))?,
        };
        lengths.extend((previous > 0).then_some(previous + 1));
        (total, previous) = (total + length, length);
    }
    Some(total)
}

pub fn read(value: &Value) -> Result<Document, String> {
    let unknown: Vec<&str> = value
        .entries()
        .iter()
        .filter(|it| !is_listed(&it.0, KNOWN) && !it.1.is_empty())
        .map(|it| it.0.as_str())
        .collect();
    let rules = value.get("ruleset").text();
    let stated = rules.split(|it: char| !it.is_alphabetic() && it != '\'').find(|word| is_listed(word, RULE_WORDS));
    let drawings = "line rectangle circle text cage";
    if let Some(rule) =
        unknown.iter().copied().find(|key| !is_listed(key, drawings)).or(stated).or(unknown.first().copied())
    {
        return Err(unknown_rule(rule));
    }
    let size = value.get("size").number().filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
    let size = size.ok_or_else(|| format!("its size is not from {MIN_SIZE} to {MAX_SIZE}"))?;
    let squares: Vec<&Value> = value.get("grid").items().iter().flat_map(Value::items).collect();
    let digits =
        |list: &Value| list.items().iter().filter_map(|it| Digit::new(it.number()?, size)).collect::<DigitSet>();
    let content = |square: &&Value| {
        let is_given = !square.get("given").is_empty();
        let notes = digits(square.get("centerPencilMarks")) | digits(square.get("cornerPencilMarks"));
        Content { notes, ..Content::value(square.get("value").number().unwrap_or(0), is_given) }
    };
    let mut contents: Vec<Content> = squares.iter().map(content).collect();
    // Setters often leave the whole solution in, which is no progress of the player's.
    if contents.iter().all(|content| content.value > 0) {
        contents.iter_mut().filter(|content| !content.is_given).for_each(|content| *content = Content::default());
    }
    let document = cells::assemble(read_layout(value, &squares, size)?, &contents)?;
    let limit = |square: &&Value| {
        Some(digits(square.get("givenPencilMarks"))).filter(|it| !it.is_empty()).unwrap_or(DigitSet::all(size))
    };
    let document = with_puzzle(document, |puzzle| puzzle.with_limits(squares.iter().map(limit).collect()));
    Ok(titled(certain(document), value.get("title").text(), rules)?.remove(0).document)
}

fn default_region(at: usize, size: usize) -> usize {
    box_number(at, box_shape(size).unwrap_or((1, size)))
}

fn read_layout(value: &Value, squares: &[&Value], size: usize) -> Result<Layout, String> {
    let region = |(at, square): (usize, &&Value)| match square.entries().iter().find(|(key, _)| key == "region") {
        None => Ok(default_region(at, size) as u8),
        Some((_, region)) => region
            .number()
            .and_then(|it| u8::try_from(it).ok())
            .ok_or_else(|| format!("{} is in no region, which Ninefold cannot play", cells::place(at, size))),
    };
    let regions: Vec<u8> = squares.iter().enumerate().map(region).collect::<Result<_, _>>()?;
    let is_boxes = box_shape(size).is_some()
        && regions.iter().enumerate().all(|(at, &region)| usize::from(region) == default_region(at, size));
    let cage = |(number, cage): (usize, &Value)| read_cage(cage.get("cells"), cage.get("value"), number, size);
    Ok(Layout {
        size,
        regions: (!is_boxes).then_some(regions),
        diagonals: ["diagonal-", "diagonal+"].map(|key| !value.get(key).is_empty()),
        cages: (1..).zip(value.get("killercage").items()).map(cage).collect::<Result<_, _>>()?,
    })
}

pub fn write(document: &Document) -> String {
    let (position, puzzle) = (&document.position, &document.position.puzzle);
    let (geometry, size): (&Geometry, _) = (puzzle.geometry(), puzzle.size());
    let numbers = |digits: DigitSet| list(&mut digits.iter().map(|digit| digit.value().to_string()));
    let square = |cell| {
        let (notes, allowed) = (notes_at(document, cell), puzzle.allowed(cell));
        let fields = [
            position.values[cell].map(|digit| format!("\"value\":{}", digit.value())),
            puzzle.givens()[cell].map(|_| "\"given\":true".into()),
            geometry.layout().regions.as_ref().map(|_| format!("\"region\":{}", geometry.box_of(cell).number - 1)),
            (!notes.is_empty()).then(|| format!("\"centerPencilMarks\":{}", numbers(notes))),
            (allowed != geometry.digits()).then(|| format!("\"givenPencilMarks\":{}", numbers(allowed))),
        ];
        format!("{{{}}}", fields.into_iter().flatten().collect::<Vec<_>>().join(","))
    };
    let cage = |cage: &Cage| {
        let names = list(&mut cage.cells.iter().map(|&cell| quote(&geometry.cell_name(cell).to_uppercase())));
        format!("{{\"cells\":{names}{}}}", cage.sum.map(|sum| format!(",\"value\":\"{sum}\"")).unwrap_or_default())
    };
    let grid = list(&mut geometry.houses()[..size].iter().map(|row| list(&mut row.cells.iter().copied().map(square))));
    let ([falling, rising], cages) = (geometry.layout().diagonals, list(&mut geometry.cages().iter().map(cage)));
    let title = quote(&document.title);
    let json = format!(
        r#"{{"size":{size},"title":{title},"grid":{grid},"diagonal-":{falling},"diagonal+":{rising},"killercage":{cages}}}"#
    );
    let data = lz_str::compress_to_base64(json.as_str()).replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    format!("https://sudokupad.app/fpuzzles{data}")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_link_that_unpacks_to_too_much_is_refused() {
        let data = lz_str::compress_to_base64(" ".repeat(MAX_UNPACKED + 9).as_str());
        assert!(data.len() < 4000 && unpack(&data).unwrap_err().contains("limit"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn the_length_is_known_before_unpacking(text in "[abé€]{1,300}") {
            prop_assert_eq!(unpacked_length(&lz_str::compress_to_base64(text.as_str())), Some(text.chars().count()));
        }
    }
}
