//! Solo, of Simon Tatham's puzzles: game ids such as `3x3k:givens,walls,sums`, and saved games.

use super::cells::{self, Content};
use super::{Readings, certain, excerpt, jigsaw};
use crate::model::exchange::Document;
use crate::model::grid::{Cage, Cell, Digit, DigitSet, Layout, MAX_SIZE, MIN_SIZE, box_number};
use crate::model::message::{Key, Message, msg};

pub const SAVE_OPENING: &str = "SAVEFILE:";

struct Parameters {
    size: usize,
    /// Rows and columns of a box. A jigsaw has none.
    boxes: Option<(usize, usize)>,
    has_diagonals: bool,
    is_killer: bool,
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

impl Parameters {
    fn read(text: &str) -> Option<Self> {
        let (height, rest) = split_number(text)?;
        let (width, flags) = match rest.strip_prefix('x').and_then(split_number) {
            Some(pair) => pair,
            None if rest.contains('j') => (1, rest),
            None => return None,
        };
        let size = height.checked_mul(width).filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size))?;
        // The other letters name a symmetry and a difficulty.
        flags.chars().all(|flag| "jxkrmdatbieu248".contains(flag)).then(|| Self {
            size,
            boxes: (width > 1 && !flags.contains('j')).then_some((height, width)),
            has_diagonals: flags.contains('x'),
            is_killer: flags.contains('k'),
        })
    }
}

/// Reads the game id in a line or an address, if it has one.
pub fn read_id(line: &str) -> Option<Readings> {
    if !line.contains([':', '#']) {
        return None;
    }
    for word in line.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"_,:#".contains(symbol)) {
        let parts: Vec<&str> = word.split_inclusive([':', '#']).collect();
        for pair in parts.windows(2) {
            let (parameters, mark) = pair[0].split_at(pair[0].len() - 1);
            let Some(parameters) = Parameters::read(parameters) else { continue };
            if mark == "#" && pair[1].len() > 9 && pair[1].bytes().all(|byte| byte.is_ascii_digit()) {
                return Some(Err(msg::import_solo_seed()));
            }
            if mark == ":" && pair[1].contains(|symbol: char| symbol.is_ascii_lowercase() || symbol == '_') {
                let game = read_game(&parameters, pair[1].trim_end_matches(','));
                // A plain word, as in “3x3:easy”, is a remark.
                if game.is_ok() || !pair[1].bytes().all(|byte| byte.is_ascii_alphabetic()) {
                    return Some(game.and_then(certain));
                }
            }
        }
    }
    None
}

fn read_game(parameters: &Parameters, description: &str) -> Result<Document, Message> {
    let size = parameters.size;
    let mut parts = description.split(',');
    let mut part = |what: Key, read: fn(&str, usize) -> Option<Vec<usize>>| {
        let numbers = parts.next().and_then(|text| read(text, size));
        numbers.ok_or_else(|| msg::import_solo_damaged(what, size))
    };
    let givens = part(Key("givens"), read_numbers)?;
    let regions = match parameters.boxes {
        Some(shape) => (0..size * size).map(|at| box_number(at, shape)).collect(),
        None => part(Key("regions"), read_walls)?,
    };
    let cages = match parameters.is_killer {
        true => cages(&part(Key("cages"), read_walls)?, &part(Key("sums"), read_numbers)?),
        false => Vec::new(),
    };
    if let Some(extra) = parts.next() {
        return Err(msg::import_solo_surplus(excerpt(extra)));
    }
    let regions = jigsaw::unless_boxes(&jigsaw::numbered(&regions));
    let contents: Vec<Content> = givens.into_iter().map(|value| Content::value(value, true)).collect();
    cells::assemble(
        Layout { regions, diagonals: [parameters.has_diagonals; 2], cages, ..Layout::classic(size) },
        &contents,
    )
}

/// A number for each cell. A letter is a run of blanks, `a` for one, and `_` parts two numbers.
fn read_numbers(mut text: &str, size: usize) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let Some(first) = text.bytes().next() {
        text = match first {
            _ if numbers.len() > size * size => return None,
            b'_' => &text[1..],
            b'a'..=b'z' => {
                numbers.resize(numbers.len() + usize::from(first - b'a') + 1, 0);
                &text[1..]
            }
            _ => {
                let (number, rest) = split_number(text)?;
                numbers.push(usize::from(u16::try_from(number).ok()?));
                rest
            }
        };
    }
    (numbers.len() == size * size).then_some(numbers)
}

/// For each cell, the first cell of its walled area. The edges run along the rows and then down the columns, with
/// one more wall at the end. A letter counts the open edges before a wall, `_` none; `z` is 25 and no wall.
fn read_walls(text: &str, size: usize) -> Option<Vec<usize>> {
    let each_way = size * (size - 1);
    let mut areas: Vec<usize> = (0..size * size).collect();
    let mut edge = 0;
    for letter in text.bytes() {
        let (open, walls) = match letter {
            b'_' => (0, 1),
            b'z' => (25, 0),
            b'a'..=b'y' => (usize::from(letter - b'a') + 1, 1),
            _ => return None,
        };
        if edge + open > 2 * each_way {
            return None;
        }
        for at in edge..edge + open {
            let (line, step) = (at % each_way / (size - 1), at % (size - 1));
            let (cell, stride) = if at < each_way { (line * size + step, 1) } else { (step * size + line, size) };
            let (one, other) = (areas[cell], areas[cell + stride]);
            for area in areas.iter_mut().filter(|area| **area == one.max(other)) {
                *area = one.min(other);
            }
        }
        edge += open + walls;
    }
    (edge == 2 * each_way + 1).then_some(areas)
}

fn cages(areas: &[usize], sums: &[usize]) -> Vec<Cage> {
    let cage = |first: usize| {
        let cells: Vec<Cell> = (first..areas.len()).filter(|&at| areas[at] == first).map(Cell::new).collect();
        let sum = cells.iter().map(|cell| sums[cell.index()] as u16).find(|&sum| sum > 0);
        Cage { sum, cells }
    };
    (0..areas.len()).filter(|&at| areas[at] == at).map(cage).collect()
}

/// A saved game has a `KEY :length:value` on each line.
pub fn read_save(text: &str) -> Readings {
    let records = || {
        text.lines().filter_map(|line| {
            let (key, rest) = line.split_once(':')?;
            Some((key.trim(), rest.split_once(':')?.1))
        })
    };
    let value = |wanted: &str| records().find(|&(key, _)| key == wanted).map_or("", |(_, value)| value);
    if value("GAME") != "Solo" {
        return Err(msg::import_solo_other_game(excerpt(value("GAME"))));
    }
    let parameters = Parameters::read(value("CPARAMS")).ok_or(msg::import_solo_size())?;
    let start = read_game(&parameters, value("DESC"))?;
    // The moves after the current state were undone.
    let made = value("STATEPOS").parse::<usize>().unwrap_or(1).saturating_sub(1);
    let mut document = start.clone();
    for (key, action) in records().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key)).take(made) {
        match key {
            "RESTART" => document = start.clone(),
            _ => play(&mut document, action),
        }
    }
    certain(document)
}

/// `R` enters a digit and `P` toggles a note, at a column and a row. Other moves are Solo's own help.
fn play(document: &mut Document, action: &str) {
    let size = document.position.puzzle.size();
    let Some((kind @ ("R" | "P"), rest)) = action.split_at_checked(1) else { return };
    let numbers: Vec<usize> = rest.splitn(3, ',').filter_map(|number| number.parse().ok()).collect();
    let [column, row, value] = numbers[..] else { return };
    if column >= size || row >= size {
        return;
    }
    let cell = Cell::new(row * size + column);
    document.notes.resize(size * size, DigitSet::EMPTY);
    let notes = &mut document.notes[cell.index()];
    match Digit::new(value, size) {
        Some(digit) if kind == "P" && notes.contains(digit) => *notes = notes.without(digit),
        Some(digit) if kind == "P" => notes.insert(digit),
        digit => {
            *notes = DigitSet::EMPTY;
            document.position.values[cell] = document.position.puzzle.givens()[cell].or(digit);
        }
    }
}
