//! How each field of a link is spelt. A reader gives nothing for a damaged field, and takes an empty one as absent.

use super::Shade;
use super::base64::{letter, value};
use crate::model::grid::{Cage, Cell, Digit, DigitSet, Geometry, Symbols};

/// Writes a number in this many letters, the highest first.
fn write_number(text: &mut String, number: u32, width: usize) {
    text.extend((0..width).rev().map(|place| letter((number >> (6 * place)) as u8)));
}

fn read_numbers(text: &str, width: usize) -> Option<Vec<u32>> {
    let number = |letters: &[u8]| letters.iter().try_fold(0, |high, &low| Some(high << 6 | u32::from(value(low)?)));
    text.len().is_multiple_of(width).then(|| text.as_bytes().chunks(width).map(number).collect())?
}

pub fn write_regions(geometry: &Geometry) -> String {
    geometry.cells().map(|cell| letter(geometry.box_of(cell).number as u8 - 1)).collect()
}

pub fn write_sets(sets: &[DigitSet], size: usize) -> String {
    let mut text = String::new();
    for set in sets {
        write_number(&mut text, set.bits(), size.div_ceil(6));
    }
    text
}

pub fn read_sets(text: &str, size: usize, count: usize) -> Option<Vec<DigitSet>> {
    let numbers = read_numbers(text, size.div_ceil(6))?;
    let whole = (numbers.is_empty() || numbers.len() == count) && numbers.iter().all(|bits| bits >> size == 0);
    whole.then(|| numbers.into_iter().map(DigitSet::from).collect())
}

/// A cell takes two letters of 32, which leaves `-` and `_` free to separate.
const CELL_BASE: usize = 32;

pub fn write_cells(cells: &[Cell]) -> String {
    let places = cells.iter().flat_map(|cell| [cell.index() / CELL_BASE, cell.index() % CELL_BASE]);
    places.map(|place| letter(place as u8)).collect()
}

pub fn read_cells(text: &str) -> Option<Vec<Cell>> {
    let cell = |number: u32| Cell::new(number as usize / 64 * CELL_BASE + number as usize % 64);
    Some(read_numbers(text, 2)?.into_iter().map(cell).collect())
}

pub fn write_cages(cages: &[Cage]) -> String {
    let cage =
        |it: &Cage| format!("{}-{}", it.sum.map(|sum| sum.to_string()).unwrap_or_default(), write_cells(&it.cells));
    cages.iter().map(cage).collect::<Vec<_>>().join("_")
}

pub fn read_cages(text: &str) -> Option<Vec<Cage>> {
    let cage = |text: &str| {
        let (sum, cells) = text.split_once('-')?;
        let sum = if sum.is_empty() { None } else { Some(sum.parse().ok()?) };
        Some(Cage { sum, cells: read_cells(cells)? })
    };
    text.split_terminator('_').map(cage).collect()
}

/// Two letters for the cell, one for the note or `A` for none, and one for the colour.
pub fn write_shades(shades: &[Shade]) -> String {
    let mut text = String::new();
    for shade in shades {
        write_number(&mut text, shade.cell.index() as u32, 2);
        text.extend([shade.note.map_or(0, Digit::value) as u8, shade.colour].map(letter));
    }
    text
}

pub fn read_shades(text: &str, size: usize) -> Option<Vec<Shade>> {
    const COLOURS: usize = 6;
    let shade = |number: u32| {
        let [cell, note, colour] = [number >> 12, number >> 6 & 63, number & 63].map(|part| part as usize);
        let fits = cell < size * size && note <= size && colour < COLOURS;
        fits.then(|| Shade { cell: Cell::new(cell), note: Digit::new(note, size), colour: colour as u8 })
    };
    read_numbers(text, 4)?.into_iter().map(shade).collect()
}

pub fn write_symbols(symbols: &Symbols) -> String {
    match symbols {
        Symbols::Standard => String::new(),
        Symbols::Numbers => "numbers".into(),
        Symbols::Custom(own) => own.iter().map(|&it| format!("{:x}", u32::from(it))).collect::<Vec<_>>().join("-"),
    }
}

pub fn read_symbols(text: &str, size: usize) -> Option<Symbols> {
    match text {
        "" => Some(Symbols::Standard),
        "numbers" => Some(Symbols::Numbers),
        _ => {
            let symbol = |code| char::from_u32(u32::from_str_radix(code, 16).ok()?).filter(|it| !it.is_control());
            let own: Vec<char> = text.split('-').map(symbol).collect::<Option<_>>()?;
            let distinct = (size..=64).contains(&own.len()) && (1..own.len()).all(|at| !own[..at].contains(&own[at]));
            distinct.then_some(Symbols::Custom(own))
        }
    }
}
