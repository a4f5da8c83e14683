//! Steps as JSON.

use serde::Serialize;

use super::answer::verdict_word;
use crate::model::grid::numeral;
use crate::{Candidate, Step, Verdict};

#[derive(Serialize)]
struct JsonAnswer {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    steps: Vec<JsonStep>,
}

#[derive(Serialize)]
struct JsonStep {
    technique: &'static str,
    family: &'static str,
    rating: f64,
    premises: Vec<String>,
    place: Vec<String>,
    eliminate: Vec<String>,
    text: String,
}

pub fn to_json(verdict: Option<&Verdict>, steps: &[Step]) -> String {
    let steps = steps.iter().map(describe).collect();
    serde_json::to_string(&JsonAnswer { verdict: verdict.map(verdict_word), steps }).unwrap_or_default()
}

fn describe(step: &Step) -> JsonStep {
    let candidate = |it: Candidate| [numeral(it.digit), "@r", numeral(it.row), "c", numeral(it.column)].concat();
    JsonStep {
        technique: step.technique().id(),
        family: step.technique().family(),
        rating: step.rating(),
        premises: step.premises().collect(),
        place: step.placements().map(candidate).collect(),
        eliminate: step.eliminations().map(candidate).collect(),
        text: step.text(),
    }
}
