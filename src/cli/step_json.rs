//! Steps as JSON.

use serde::Serialize;

use super::answer::verdict_word;
use crate::engine::solve::Verdict;
use crate::model::grid::{Candidate, Cell, DigitSet, Geometry, numeral};
use crate::model::message::Message;
use crate::model::step::{Premise, Step};

#[derive(Serialize)]
struct JsonAnswer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    steps: Vec<JsonStep<'a>>,
}

#[derive(Serialize)]
struct JsonStep<'a> {
    technique: &'static str,
    family: &'static str,
    rating: f64,
    premises: Vec<String>,
    place: Vec<String>,
    eliminate: Vec<String>,
    text: &'a Message,
}

pub fn to_json(verdict: Option<&Verdict>, steps: &[Step], geometry: &Geometry) -> String {
    let steps = steps.iter().map(|step| describe(step, geometry)).collect();
    serde_json::to_string(&JsonAnswer { verdict: verdict.map(verdict_word), steps }).unwrap_or_default()
}

fn describe<'a>(step: &'a Step, geometry: &Geometry) -> JsonStep<'a> {
    let candidate = |it: &Candidate| {
        let mut text = String::with_capacity(9);
        text.extend([numeral(it.digit.value()), "@"]);
        geometry.write_cell_name(it.cell, &mut text);
        text
    };
    JsonStep {
        technique: step.technique.id(),
        family: step.technique.family().id(),
        rating: f64::from(step.rating.0) / 10.0,
        premises: step.premises.iter().map(|premise| notation(premise, geometry)).collect(),
        place: step.place.iter().map(candidate).collect(),
        eliminate: step.eliminate.iter().map(candidate).collect(),
        text: &step.proof.text,
    }
}

fn notation(premise: &Premise, geometry: &Geometry) -> String {
    match *premise {
        Premise::Cell(cell) => geometry.cell_name(cell),
        Premise::InHouse(digit, house) => format!("{}@{}", numeral(digit.value()), geometry.house(house)),
        Premise::House(house) => geometry.house(house).to_string(),
        Premise::Cage(index) => format!("k{}", index + 1),
        Premise::Rule(rule) => geometry.label(rule).to_string(),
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
