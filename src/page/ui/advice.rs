//! The panel in which a step is read: in stages, along its walk, or among others.

use std::rc::Rc;

use yew::prelude::*;

use super::element::{element, fragment};
use super::icons;
use super::widgets::{button, div, tag, text, when};
use crate::model::grid::Puzzle;
use crate::model::message::{Message, msg};
use crate::model::step::Step;
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::reading::{Stage, Turn};
use crate::page::game::speech;

/// `corner` sits beside the title, `extra` under the text, and `actions` among the buttons at the foot.
pub fn panel(it: &Consultation, puzzle: &Puzzle, turn: &Callback<Turn>, [corner, extra, actions]: [Html; 3]) -> Html {
    let is_list = it.topic == Topic::AllSteps && it.step().is_none();
    let is_whole = it.reading.stage == Stage::Proof;
    // Where the argument has to scroll, its conclusion stays in view.
    let concluded = it.step().filter(|_| it.reading.stage == Stage::Proof && it.reading.inference.is_none());
    let upshot = match concluded {
        Some(step) => text("span", "upshot", speech::conclusion(puzzle, step)),
        None => Html::default(),
    };
    let legend = speech::legend(&it.text()).map(|legend| text("p", "legend", legend));
    // New words get a new element, which starts at its top.
    let key = format!("{} {} {}", it.at, it.reading.stage as u8, it.reading.inference.map_or(0, |at| at + 1));
    let head = div("advice-head", vec![text("h2", "", it.title()), text("span", "progress", it.progress()), corner]);
    let body = element("div", "scrolls").with("tabindex", "0").keyed(key).holding(vec![
        when(!it.question.is_empty(), text("p", "question", it.question.clone())),
        text("p", "", it.text()),
        legend.unwrap_or_default(),
        if is_list { list(it, puzzle, turn) } else { extra },
    ]);
    let foot = div("advice-foot", vec![controls(it, turn), upshot, actions]);
    element("section", if is_whole { "advice whole" } else { "advice" })
        .named(msg::label_hint())
        .holding(vec![head, body, foot])
}

fn list(it: &Consultation, puzzle: &Puzzle, turn: &Callback<Turn>) -> Html {
    let item = |(at, step): (usize, &Rc<Step>)| {
        let conclusion = speech::conclusion(puzzle, step);
        tag("li", "", vec![button(step.technique.name()).class("row").detail(conclusion).sends(turn, Turn::Step(at))])
    };
    tag("ul", "rows", it.steps.iter().enumerate().map(item).collect())
}

fn controls(it: &Consultation, turn: &Callback<Turn>) -> Html {
    let arrows = |back: Message, forward: Message, can_go_back, can_go_on| {
        let back = button(back).class("bare").icon(icons::BACK).enabled(can_go_back).sends(turn, Turn::Back);
        vec![back, button(forward).class("bare").icon(icons::FORWARD).enabled(can_go_on).sends(turn, Turn::Forward)]
    };
    let mut controls = Vec::new();
    if let Some((step, at)) = it.step().zip(it.reading.inference) {
        controls.append(&mut arrows(
            msg::label_previous_inference(),
            msg::label_next_inference(),
            true,
            at + 1 < step.walk.len(),
        ));
        let fold = button(if it.reading.is_unfolded(at) { msg::label_fold() } else { msg::label_unfold() })
            .sends(turn, Turn::Fold);
        controls.push(if it.reading.inner(step) > 0 {
            fold
        } else {
            button(msg::label_whole()).sends(turn, Turn::Walk(None))
        });
    } else {
        if it.is_run() {
            controls.append(&mut arrows(
                msg::label_previous_step(),
                msg::label_next_step(),
                it.at > 0,
                it.at < it.last(),
            ));
        } else if it.topic == Topic::AllSteps && it.step().is_some() {
            controls.push(button(msg::label_list()).icon(icons::BACK).sends(turn, Turn::Step(usize::MAX)));
        }
        if it.step().is_some_and(|step| !step.walk.is_empty()) && it.reading.stage == Stage::Proof {
            controls.push(button(msg::label_step_by_step()).sends(turn, Turn::Walk(Some(0))));
        }
    }
    fragment(controls)
}
