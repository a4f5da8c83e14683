//! Steps as JSON.

use serde::Serialize;

use super::answer::verdict_word;
use crate::model::message::write_number;
use crate::{Candidate, Step, Verdict};

/// Enough for most paths, so that the text is seldom moved as it grows.
const BYTES_PER_STEP: usize = 512;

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
    let answer = JsonAnswer { verdict: verdict.map(verdict_word), steps };
    let mut json = Vec::with_capacity(BYTES_PER_STEP * answer.steps.len());
    _ = serde_json::to_writer(&mut json, &answer);
    String::from_utf8(json).unwrap_or_default()
}

fn describe(step: &Step) -> JsonStep {
    JsonStep {
        technique: step.technique().id(),
        family: step.technique().family(),
        rating: step.rating(),
        premises: step.premises().collect(),
        place: step.placements().map(notation).collect(),
        eliminate: step.eliminations().map(notation).collect(),
        text: step.text(),
    }
}

/// `7@r2c3`. Its parts are too short to be worth copying as strings, and a path has hundreds.
fn notation(candidate: Candidate) -> String {
    let mut text = String::with_capacity(9);
    write_number(candidate.digit, &mut text);
    text += "@r";
    write_number(candidate.row, &mut text);
    text.push('c');
    write_number(candidate.column, &mut text);
    text
}
