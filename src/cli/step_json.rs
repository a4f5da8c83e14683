//! Steps as JSON.

use std::fmt::Write;

use crate::engine::format::quote;
use crate::model::grid::{Candidate, Cell, DigitSet, Geometry, numeral};
use crate::model::step::{Premise, Step};

/// Written straight into the answer: a path has thousands of small parts.
pub fn write_json(steps: &[Step], geometry: &Geometry, text: &mut String) {
    let candidate = |it: &Candidate, text: &mut String| {
        text.extend(["\"", numeral(it.digit.value()), "@"]);
        geometry.write_cell_name(it.cell, text);
        text.push('"');
    };
    write_list(steps, text, |step, text| {
        text.extend([r#"{"technique":""#, step.technique.id(), r#"","family":""#, step.technique.family().id()]);
        _ = write!(text, r#"","rating":{},"premises":"#, step.rating);
        write_list(&step.premises, text, |premise, text| text.extend(["\"", &notation(premise, geometry), "\""]));
        *text += r#","place":"#;
        write_list(&step.place, text, candidate);
        *text += r#","eliminate":"#;
        write_list(&step.eliminate, text, candidate);
        text.extend([r#","text":"#, &quote(&step.proof.text.text()), "}"]);
    });
}

fn write_list<T>(items: &[T], text: &mut String, write: impl Fn(&T, &mut String)) {
    text.push('[');
    for (at, item) in items.iter().enumerate() {
        text.extend((at > 0).then_some(','));
        write(item, text);
    }
    text.push(']');
}

fn notation(premise: &Premise, geometry: &Geometry) -> String {
    match *premise {
        Premise::Cell(cell) => geometry.cell_name(cell),
        Premise::InHouse(digit, house) => format!("{}@{}", numeral(digit.value()), geometry.house(house)),
        Premise::House(house) => geometry.house(house).to_string(),
        Premise::Cage(index) => format!("k{}", index + 1),
        Premise::Unique(ref pairs) => {
            let pair = |&(cell, digits): &(Cell, DigitSet)| {
                let digits: Vec<_> = digits.iter().map(|digit| digit.value().to_string()).collect();
                format!("{}={}", geometry.cell_name(cell), digits.join("/"))
            };
            format!("unique:{}", pairs.iter().map(pair).collect::<Vec<_>>().join(","))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Digit;

    #[test]
    fn premises_have_their_notation_with_digits_as_numbers() {
        let geometry = Geometry::classic(12).unwrap();
        let (last_box, twelve) = (geometry.box_of(Cell::new(143)).id, Digit::from_index(11));
        let pairs = [0, 3].map(|at| (Cell::new(at), DigitSet::from(0b110))).to_vec();
        let premises = [
            Premise::Cell(Cell::new(14)),
            Premise::InHouse(twelve, last_box),
            Premise::House(last_box),
            Premise::Cage(2),
            Premise::Unique(pairs),
        ];
        let written = premises.map(|premise| notation(&premise, &geometry));
        assert_eq!(written, ["r2c3", "12@b12", "b12", "k3", "unique:r1c1=2/3,r1c4=2/3"]);
    }
}
