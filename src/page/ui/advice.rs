//! The panel in which a step is read: in stages, line by line, or among others.

use std::rc::Rc;

use yew::html::onclick;
use yew::prelude::*;
use yew::virtual_dom::VText;

use super::element::{ElementBuilder, element, fragment};
use super::icons;
use super::widgets::{button, div, tag, text, when};
use crate::model::grid::{Geometry, Puzzle};
use crate::model::message::{Message, Reference, Span, Spanned, msg};
use crate::model::step::Step;
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::reading::{Stage, Turn, number_of};
use crate::page::game::speech;

/// `extra` sits under the text, and `actions` beside the title.
pub fn panel(it: &Consultation, puzzle: &Puzzle, turn: &Callback<Turn>, [extra, actions]: [Html; 2]) -> Html {
    let panel = Panel { it, geometry: puzzle.geometry(), turn };
    let is_list = it.topic == Topic::AllSteps && it.step().is_none();
    let all = it.argued().map_or_else(|| it.text(), Step::text);
    let legend = speech::legend(&all).map(|legend| text("p", "legend", legend));
    let title = div("title", vec![text("h2", "", it.title()), text("span", "progress", it.progress())]);
    let words = match it.argued() {
        Some(step) => panel.argument(step),
        None => tag("p", "", panel.words(&all)),
    };
    // New words get a new element, which starts at its top.
    let key = format!("{} {}", it.at, it.reading.stage as u8);
    let body = element("div", "scrolls").with("tabindex", "0").keyed(key).holding(vec![
        when(!it.question.is_empty(), text("p", "question", it.question.clone())),
        words,
        legend.unwrap_or_default(),
        if is_list { panel.list() } else { extra },
    ]);
    let whole = if it.reading.stage == Stage::Proof && it.topic != Topic::Cell { "whole" } else { "" };
    element("section", "")
        .with_classes(&["advice", whole, if it.topic == Topic::Cell { "asking" } else { "on-board" }])
        .named(msg::label_hint())
        .holding(vec![div("advice-head", vec![title, panel.arrows(), actions]), body])
}

struct Panel<'a> {
    it: &'a Consultation,
    geometry: &'a Geometry,
    turn: &'a Callback<Turn>,
}

impl Panel<'_> {
    /// For a finger or a mouse. The keys have the arrows and the lines' numbers, and the board has its own numbers.
    fn tapping(&self, element: ElementBuilder, turn: Turn) -> ElementBuilder {
        let tap = self.turn.reform(move |event: MouseEvent| {
            event.stop_propagation();
            turn
        });
        element.listening(vec![Some(Rc::new(onclick::Wrapper::new(tap)))])
    }

    /// A cell's name lights the cell. Words that lean on the drawing are read out as the names that they stand for.
    fn words(&self, message: &Message) -> Vec<Html> {
        let (Spanned { text, spans }, mut parts, mut done) = (message.spanned(), Vec::new(), 0);
        let part = |start: usize, end: usize| String::from(text.get(start..end).unwrap_or_default());
        for Span { start, end, reference } in spans {
            parts.push(VText::new(part(done, start)).into());
            parts.push(match reference {
                Reference::Cell { row, column, .. } => {
                    let cell = self.geometry.cell_at(usize::from(row - 1), usize::from(column - 1));
                    let class = if self.it.reading.spot == Some(cell) { "name lit" } else { "name" };
                    self.tapping(element("span", class), Turn::Spot(cell)).showing(part(start, end))
                }
                Reference::Drawn(shown) => {
                    element("span", "").with("role", "img").with_text("aria-label", part(start, end)).showing(shown)
                }
            });
            done = end;
        }
        parts.push(VText::new(part(done, text.len())).into());
        parts
    }

    fn argument(&self, step: &Step) -> Html {
        let (reading, mut lines) = (&self.it.reading, Vec::new());
        for at in reading.visible(step) {
            let (line, number, is_current) = (&step.lines[at], number_of(step, at), reading.line == Some(at));
            let select = Turn::Line(Some(at).filter(|_| !is_current));
            let mut words = self.words(&line.scene.text);
            if step.lines.get(at + 1).is_some_and(|next| next.depth > line.depth) {
                let label = if reading.is_unfolded(at) { msg::label_fold() } else { msg::label_unfold() };
                words
                    .push(self.tapping(element("button", "link").with("type", "button"), Turn::Fold(at)).saying(label));
            }
            let badge = element("button", "badge").with("type", "button").named(msg::label_line(number));
            let badge = self.tapping(badge.with_state("aria-pressed", is_current), select);
            let item = element("li", "").with_number("data-depth", line.depth.min(3).into());
            let item = self.tapping(item.with_if(is_current, "aria-current", "step"), select);
            lines.push(
                item.holding(vec![badge.around(element("span", "").showing(number.to_string())), tag("p", "", words)]),
            );
        }
        fragment(vec![
            self.tapping(element("p", "conclusion"), Turn::Line(None)).holding(self.words(&step.proof.text)),
            tag("ol", "lines", lines),
            when(!step.outlook.is_empty(), tag("p", "outlook", self.words(&step.outlook))),
        ])
    }

    /// The steps by technique. The first group is open.
    fn list(&self) -> Html {
        let (mut groups, mut at) = (Vec::new(), 0);
        for steps in self.it.steps.chunk_by(|one, other| one.technique == other.technique) {
            let (is_first, mut rows) = (at == 0, Vec::new());
            let giving = |step: &Step| if step.gives_digit() { msg::advice_gives_digit() } else { Message::EMPTY };
            for step in steps {
                let detail = if step.place.is_empty() { giving(step) } else { Message::EMPTY };
                let row = button(step.proof.text.clone()).class("row").detail(detail);
                rows.push(tag("li", "", vec![row.sends(self.turn, Turn::Step(at))]));
                at += 1;
            }
            let name = text("span", "", msg::advice_group(steps[0].technique.name(), steps.len()));
            let summary = tag("summary", "", vec![name, text("small", "", giving(&steps[0]))]);
            groups.push(
                element("details", "").with_if(is_first, "open", "").holding(vec![summary, tag("ul", "rows", rows)]),
            );
        }
        div("techniques", groups)
    }

    fn arrows(&self) -> Html {
        let (it, mut arrows) = (self.it, Vec::new());
        let mut add = |label: Message, icon, is_enabled, turn| {
            arrows.push(button(label).class("quiet bare").icon(icon).enabled(is_enabled).sends(self.turn, turn));
        };
        if it.topic == Topic::AllSteps && it.step().is_some() {
            add(msg::label_list(), icons::LIST, true, Turn::Step(usize::MAX));
        }
        if it.turns_along_run() {
            add(msg::label_previous_step(), icons::BACK, it.at > 0, Turn::Back);
            add(msg::label_next_step(), icons::FORWARD, it.at < it.last(), Turn::Forward);
        } else if it.argued().is_some_and(|step| step.lines.len() > 1) {
            add(msg::label_previous_line(), icons::BACK, it.reading.line.is_some(), Turn::Back);
            add(msg::label_next_line(), icons::FORWARD, true, Turn::Forward);
        }
        fragment(arrows)
    }
}
