//! The board in words, for a screen reader.

use super::picture::{CLASH_IDS, Face, Picture};
use crate::model::grid::{Cell, DigitSet, Geometry, HouseKind, Symbols};
use crate::model::message::{Argument, Key, Message, Reference, msg};

/// The digits' symbols, with this between them.
pub fn digits(symbols: &Symbols, digits: DigitSet, between: &str) -> String {
    let mut text = String::new();
    for digit in digits.iter() {
        if !text.is_empty() {
            text += between;
        }
        text += &symbols.show(digit);
    }
    text
}

/// “a, b, c”, with no word before the last.
pub fn series(items: Vec<Argument>) -> Message {
    Message::list(items, msg::list_comma(), msg::list_comma())
}

/// “a · b · c”, for the parts of a caption.
pub fn dotted(parts: Vec<Argument>) -> Message {
    Message::list(parts, msg::list_dot(), msg::list_dot())
}

/// The word for one of `CLASH_IDS`.
pub fn kind(id: &'static str) -> Message {
    msg::spoken_kind(Key(id))
}

pub fn place(geometry: &Geometry, cell: Cell) -> Message {
    msg::spoken_place(geometry.row(cell) + 1, geometry.column(cell) + 1)
}

fn value(symbols: &Symbols, face: &Face) -> Message {
    match face.value {
        Some(digit) => Message::verbatim(symbols.show(digit)),
        None => msg::spoken_empty(),
    }
}

/// A cell's accessible name: its place, what it holds, and the rules that cannot be told from its place.
pub fn cell(geometry: &Geometry, symbols: &Symbols, cell: Cell, face: &Face) -> Message {
    let mut parts = Vec::new();
    let mut add = |part: Message| parts.push(part.into());
    add(place(geometry, cell));
    add(value(symbols, face));
    if face.given {
        add(msg::spoken_given());
    }
    if face.invalid {
        let kinds = Message::joined(face.clash_ids().into_iter().map(kind), msg::list_and());
        add(if kinds.is_empty() { msg::spoken_not_allowed() } else { msg::spoken_clash(kinds) });
    }
    if face.is_doubtful {
        add(msg::spoken_doubtful());
    }
    if face.wrong {
        add(msg::spoken_wrong());
    }
    let corner = face.corner | face.marked;
    if !corner.is_empty() {
        add(msg::spoken_notes(digits(symbols, corner, " ")));
    }
    if !face.centre.is_empty() {
        add(msg::spoken_centre_notes(digits(symbols, face.centre, " ")));
    }
    for &(digit, colour) in &face.tints {
        if face.notes().contains(digit) {
            add(msg::spoken_tint(symbols.show(digit), colour.name()));
        }
    }
    if geometry.layout().regions.is_some() {
        add(msg::spoken_region(geometry.box_of(cell).number));
    }
    if geometry.houses_of(cell).any(|house| house.kind == HouseKind::Diagonal) {
        add(msg::spoken_diagonal());
    }
    if let Some(colour) = face.colour {
        add(colour.name());
    }
    if let Some(at) = geometry.cage_of(cell) {
        let cage = &geometry.cages()[at];
        add(msg::spoken_cage(at + 1, cage.cells.len()));
        if let Some(sum) = cage.sum {
            add(msg::spoken_sum(sum));
        }
    }
    for (id, rule) in geometry.listed_rules().filter(|_| crate::page::IS_FULL) {
        if let Some(at) = rule.cells.iter().position(|&own| own == cell) {
            add(msg::spoken_rule(at + 1, geometry.rule_name(id)));
        }
    }
    series(parts)
}

/// The cursor's row, column or box, cell by cell.
pub fn house(picture: &Picture, kind: HouseKind) -> Message {
    let geometry = &picture.geometry;
    let house = geometry.house(geometry.memberships(picture.cursor)[kind as usize].0);
    let mut values = Vec::new();
    for &cell in &house.cells {
        values.push(value(&picture.symbols, picture.face(cell)).into());
    }
    msg::spoken_house(Key(CLASH_IDS[kind as usize]), house.number, series(values))
}

/// Spells out the first cell that a text names in short.
pub fn legend(text: &Message) -> Option<Message> {
    text.spanned().spans.into_iter().find_map(|span| match span.reference {
        Reference::Cell { row, column, is_short: true } => {
            Some(msg::advice_legend(Argument::Cell { row, column }, row, column))
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{generate, logic};
    use crate::model::advice::{Advice, Inquiry, Question};
    use crate::model::recipe::Recipe;
    use crate::model::step::{Family, Technique, TechniqueSet};

    #[test]
    fn only_hints_beyond_singles_and_intersections_name_cells_in_short() {
        for &technique in Technique::TAUGHT.iter().filter(|it| it.family() != Family::Cage) {
            let position = generate::make(&Recipe { practice: Some(technique), ..Recipe::new(1) }).unwrap().position;
            let inquiry = Inquiry { question: Question::Instances, techniques: TechniqueSet::NONE.with(technique) };
            let sent = postcard::to_allocvec(&logic::advise(&position, &inquiry)).unwrap();
            let Ok(Advice::Steps { steps, .. }) = postcard::from_bytes(&sent) else { panic!("{technique:?}") };
            let text = steps[0].look.text.clone().then(steps[0].pattern.text.clone()).then(steps[0].text());
            match technique.family() {
                Family::Single | Family::Intersection => assert_eq!(legend(&text), None, "{text}"),
                Family::Wing | Family::Chain => assert!(legend(&text).unwrap().text().contains(" is row "), "{text}"),
                _ => {}
            }
        }
    }
}
