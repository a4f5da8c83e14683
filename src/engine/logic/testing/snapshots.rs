//! The words and drawing of one hint for every technique, so that no change to them goes unseen.

use std::fmt::Write;

use super::sketch::Sketch;
use crate::model::grid::{Candidate, Geometry, Position};
use crate::model::link;
use crate::model::message::language::{in_pseudo, unmarked_words};
use crate::model::step::{Scene, Shape, Technique};

/// A line for each technique: its id, and the link of a position where it is the next step.
const POSITIONS: &str = include_str!("../../../../tests/fixtures/positions.txt");

fn position_for(technique: Technique) -> Position {
    let mut lines = POSITIONS.lines().filter_map(|line| line.split_once(' '));
    let (_, link) = lines.find(|line| line.0 == technique.id()).expect("every technique has a position");
    link::read(link).unwrap().position
}

fn describe(stage: &str, Scene { text, drawing }: &Scene, geometry: &Geometry) -> String {
    let candidate = |it: &Candidate| format!("{}@{}", it.digit.value(), geometry.cell_name(it.cell));
    let group = |candidates: &[Candidate]| candidates.iter().map(candidate).collect::<Vec<_>>().join("|");
    let arrow = |strong| if strong { "=" } else { "-" };
    let name = |&cell| geometry.cell_name(cell);
    let mut parts: Vec<(&str, Vec<String>)> = Vec::new();
    for shape in &drawing.0 {
        let (kind, item) = match shape {
            Shape::Shaded(id) => ("shaded", geometry.house(*id).to_string()),
            Shape::Framed(id) => ("framed", geometry.house(*id).to_string()),
            Shape::Cell(cell) => ("cells", name(cell)),
            Shape::Left(cell, digits) => ("left", group(&digits.iter().map(|it| cell.holding(it)).collect::<Vec<_>>())),
            Shape::Set(_, cells) => ("sets", cells.iter().map(name).collect::<Vec<_>>().join("|")),
            Shape::Rule(id) => ("rules", id.0.to_string()),
            Shape::Cage(at) => ("cages", format!("k{}", at + 1)),
            Shape::Witness(cell) => ("witnesses", name(cell)),
            Shape::Ray(from, to) => ("rays", name(from) + ">" + &name(to)),
            Shape::Absent(it) => ("absent", candidate(it)),
            Shape::Mark(it, role) => ("marks", format!("{role:?}:{}", candidate(it))),
            Shape::Link(it) => ("links", group(&it.from) + arrow(it.strong) + &group(&it.to)),
            Shape::Label(cell, label) => ("labels", format!("{label}:{}", name(cell))),
            Shape::Goal(cell) => ("goal", name(cell)),
        };
        match parts.iter_mut().find(|part| part.0 == kind) {
            Some(part) if part.1.contains(&item) => {}
            Some(part) => part.1.push(item),
            None => parts.push((kind, vec![item])),
        }
    }
    let mut description = format!("{stage}: {text}\n");
    for (name, items) in parts {
        writeln!(description, "    {name} {}", items.join(" ")).unwrap();
    }
    description
}

#[test]
fn hints() {
    let mut told = String::new();
    for &technique in Technique::TAUGHT {
        let position = position_for(technique);
        let (step, geometry) = (Sketch::at(position.clone()).step(technique), position.puzzle.geometry());
        writeln!(told, "\n# {} {}", technique.id(), step.rating).unwrap();
        for (stage, scene) in [("look", &step.look), ("pattern", &step.pattern), ("proof", &step.proof)] {
            told += &describe(stage, scene, geometry);
        }
        for line in &step.lines {
            let case = if line.case > 0 { format!(", case {}", line.case) } else { String::new() };
            writeln!(told, "{}line{case}: {}", "  ".repeat(line.depth.into()), line.scene.text).unwrap();
        }
        writeln!(told, "outlook: {}", step.outlook).unwrap();
    }
    insta::with_settings!({ snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"), prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(told);
    });
}

#[test]
fn every_word_of_a_hint_is_from_the_catalogue() {
    for &technique in Technique::TAUGHT {
        let step = Sketch::at(position_for(technique)).step(technique);
        let lines = step.lines.iter().map(|line| &line.scene);
        for scene in [&step.look, &step.pattern, &step.proof].into_iter().chain(lines) {
            let text = in_pseudo(|| technique.name().then(scene.text.clone()).text());
            assert_eq!(unmarked_words(&text), [""; 0], "{text}");
        }
    }
}

#[test]
#[ignore = "writes the fixture, for a technique that it lacks"]
fn add_positions() {
    let mut lines = String::from(POSITIONS);
    for &technique in
        Technique::TAUGHT.iter().filter(|it| !POSITIONS.lines().any(|line| line.split(' ').next() == Some(it.id())))
    {
        let position = Sketch::needing(technique).position();
        let blank = vec![Default::default(); position.struck.len()];
        let linked = link::Linked { position, notes: [blank.clone(), blank], shades: Vec::new() };
        writeln!(lines, "{} {}", technique.id(), link::write_position(&linked)).unwrap();
    }
    std::fs::write("tests/fixtures/positions.txt", lines).unwrap();
}
