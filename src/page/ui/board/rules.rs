//! Listed rules and a setter's drawings, on the board and in small.

use yew::prelude::*;

use super::SIDE;
use crate::model::grid::Geometry;
use crate::model::rule::mark::{Point, middle};
use crate::model::rule::{Layer, Mark, Paint, Rule, RuleId};
use crate::page::game::picture::Picture;
use crate::page::ui::element::{element, fragment};

/// The side of a rule's small picture.
const WINDOW: i32 = 240;

pub fn marks(marks: &[Mark], layer: Layer, class: &'static str) -> Html {
    let mut figures = Vec::new();
    for mark in marks.iter().filter(|mark| mark.layer == layer) {
        let (name, attributes, text) = mark.element("var(--ink)", "var(--card)");
        let figure = attributes.into_iter().fold(element(name, ""), |it, (key, value)| it.with_text(key, value));
        figures.push(figure.holding(vec![Html::from(text.to_owned())]));
    }
    match figures.is_empty() {
        true => Html::default(),
        false => element("g", class).with_if(layer == Layer::Under, "opacity", Mark::OPACITY).holding(figures),
    }
}

/// All that lies in one layer. Rules of a kind are translucent together, so that a branch shows no seam.
pub fn layer(geometry: &Geometry, layer: Layer) -> Html {
    let mut kinds: Vec<(&str, Vec<Mark>)> = vec![("", geometry.layout().drawings.clone())];
    for (rule, drawn) in geometry.layout().rules.iter().zip(geometry.marks()) {
        match kinds.iter_mut().find(|kind| kind.0 == rule.kind.id) {
            Some(kind) => kind.1.extend(drawn),
            None => kinds.push((rule.kind.id, drawn)),
        }
    }
    fragment(kinds.iter().map(|kind| marks(&kind.1, layer, "rule")).collect())
}

/// The rules that are lit or broken, drawn again.
pub fn stressed(picture: &Picture, layer: Layer) -> Html {
    let geometry = &picture.geometry;
    let again = |id: &RuleId, class| {
        geometry.listed_rule(*id).map(|rule| marks(&(rule.kind.draw)(rule, geometry.size()), layer, class))
    };
    let lit = picture.lit_rules.iter().filter_map(|id| again(id, "rule lit"));
    fragment(lit.chain(picture.broken_rules.iter().filter_map(|id| again(id, "rule broken"))).collect())
}

/// The start of a rule as the board draws it or, if it holds everywhere, the cells that it ties to one.
pub fn in_small(rule: &Rule, size: usize) -> Html {
    let (drawn, centre, side) = match rule.cells[..] {
        [] => everywhere(rule),
        _ => {
            let drawn = (rule.kind.draw)(rule, size);
            let outside = drawn.iter().find(|mark| mark.leaves_grid(size)).map(Mark::start);
            let near = rule.cells.iter().take(if rule.kind.id == "quadruple" { 4 } else { 2 });
            let near: Vec<Point> = outside.into_iter().chain(near.map(|&cell| middle(cell, size))).collect();
            let near = &near[..if outside.is_some() { 2 } else { near.len() }];
            let mean = |part: fn(&Point) -> i32| near.iter().map(part).sum::<i32>() / near.len() as i32;
            let is_close = (near[0].0 - mean(|it| it.0)).abs().max((near[0].1 - mean(|it| it.1)).abs()) < SIDE;
            (drawn, if is_close { (mean(|it| it.0), mean(|it| it.1)) } else { near[0] }, WINDOW)
        }
    };
    let (whole, mut grid) = (SIDE * size.max(if rule.cells.is_empty() { 5 } else { 0 }) as i32, String::new());
    for at in (0..=whole).step_by(SIDE as usize) {
        grid += &format!("M{at} 0V{whole}M0 {at}H{whole}");
    }
    element("svg", "rule-picture")
        .with_text("viewBox", format!("{} {} {side} {side}", centre.0 - side / 2, centre.1 - side / 2))
        .with("aria-hidden", "true")
        .holding(vec![
            marks(&drawn, Layer::Under, "rule"),
            super::path("thin", grid),
            marks(&drawn, Layer::Over, "rule"),
        ])
}

/// A dot, and a cross on each cell that the rule ties to it.
fn everywhere(rule: &Rule) -> (Vec<Mark>, Point, i32) {
    let is_tied = |across: i32, down: i32| match rule.kind.id {
        "anti-knight" => across.abs() * down.abs() == 2,
        "anti-king" => across.abs() * down.abs() == 1,
        "disjoint" => across % 2 == 0 && down % 2 == 0 && (across, down) != (0, 0),
        _ => across.abs() + down.abs() == 1,
    };
    let (at, mut drawn) = (5 * SIDE / 2, Vec::new());
    drawn.push(Mark::disc((at, at), 56).filled(Paint::Ink).over());
    for (across, down) in (0..25).map(|cell| (cell % 5 - 2, cell / 5 - 2)).filter(|it| is_tied(it.0, it.1)) {
        let (x, y) = (at + SIDE * across, at + SIDE * down);
        let stroke =
            |slope: i32| Mark::line(vec![(x - 22, y - 22 * slope), (x + 22, y + 22 * slope)], 13, Paint::rgb(0xd9534f));
        drawn.extend([stroke(1).over(), stroke(-1).over()]);
    }
    let is_wide = matches!(rule.kind.id, "anti-knight" | "disjoint");
    (drawn, (at, at), SIDE * if is_wide { 5 } else { 3 })
}
