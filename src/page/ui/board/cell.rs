//! One cell. It is drawn again only when its face changes.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use yew::html::onfocus;
use yew::prelude::*;

use super::slots::notes_across;
use crate::model::grid::{Cell, Digit, DigitSet, Geometry, Symbols};
use crate::page::game::picture::Face;
use crate::page::game::{Colour, Select, speech, tint_of};
use crate::page::platform::focus;
use crate::page::ui::element::element;
use crate::page::ui::widgets::{div, verbatim};

#[derive(Properties)]
pub struct CellProps {
    pub geometry: Arc<Geometry>,
    pub symbols: Rc<Symbols>,
    pub cell: Cell,
    pub face: Face,
    pub is_cursor: bool,
    pub on_select: Callback<Select>,
}

impl PartialEq for CellProps {
    fn eq(&self, other: &Self) -> bool {
        (&self.face, self.cell, self.is_cursor, &self.symbols)
            == (&other.face, other.cell, other.is_cursor, &other.symbols)
            && Arc::ptr_eq(&self.geometry, &other.geometry)
    }
}

pub struct CellView;

impl Component for CellView {
    type Message = ();
    type Properties = CellProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        context.props().on_select.emit(Select::Focus(context.props().cell));
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let CellProps { geometry, symbols, cell, face, is_cursor, .. } = context.props();
        let value = face.value.map(|digit| symbols.show(digit));
        let light = ["", "peer", "twin", "place", "hinted"][face.light as usize];
        let on_focus = context.link().batch_callback(|_| (!focus::is_following_cursor()).then_some(()));
        let mut view = element("div", "")
            .with("role", "gridcell")
            .with_classes(&[
                light,
                if face.is_cited { "cited" } else { "" },
                if face.wrong { "wrong" } else { "" },
                if face.is_doubtful { "doubtful" } else { "" },
                if face.is_fresh { "fresh" } else { "" },
                face.colour.map_or("", Colour::id),
            ])
            .with("tabindex", if *is_cursor { "0" } else { "-1" })
            .named(speech::cell(geometry, symbols, *cell, face))
            .with_state("aria-selected", face.selected)
            .with_if(face.given, "aria-readonly", "true")
            .with_if(face.invalid, "aria-invalid", "true")
            .with_text("data-value", value.clone().unwrap_or_default())
            .with_text("data-notes", speech::digits(symbols, face.notes(), ""))
            .listening(vec![Some(Rc::new(onfocus::Wrapper::new(on_focus)))]);
        if face.clashes.contains(&true) {
            view = view.with_text("data-conflict", face.clash_ids().join(" "));
        }
        if let Some(ring) = face.ripple {
            view = view.with_number("data-ripple", ring.into());
        }
        view.around(match value {
            Some(value) => verbatim("span", "value", value),
            None => notes(geometry, symbols, face),
        })
    }
}

fn notes(geometry: &Geometry, symbols: &Symbols, face: &Face) -> Html {
    let note = |digit: Digit, shown: DigitSet| {
        let lit = if face.lit_note == Some(digit) { "lit" } else { "" };
        let class = tint_of(&face.tints, digit).map_or(lit, |colour| colour.id());
        // As text, notes 3 and 7 would read as 37. The style sheet draws them, and the cell's name spells them out.
        match shown.contains(digit) {
            true => element("span", class).with_text("data-note", symbols.show(digit)).empty(),
            false => verbatim("span", "", String::new()),
        }
    };
    let corner = face.corner - face.marked;
    let slots = || geometry.digits().iter().map(|digit| note(digit, corner)).collect::<Vec<_>>();
    let centre = |class| div(class, face.centre.iter().map(|digit| note(digit, face.centre)).collect());
    match (corner.is_empty(), face.centre.is_empty()) {
        (true, true) => Html::default(),
        (false, true) => div("corner", slots()),
        (true, false) => centre(if face.centre.len() > 4 { "centre crowded" } else { "centre" }),
        (false, false) => {
            let (class, displaced) = centre_line(geometry.size(), corner);
            let mut slots = slots();
            slots.drain(displaced.clone());
            slots.insert(displaced.start, centre(line_class(symbols, face.centre)));
            div(class, slots)
        }
    }
}

/// Among corner notes, centre notes get a line of their own: the middle one if it is free, or else one more.
/// Gives the corner notes' class, and the slots that make way.
fn centre_line(size: usize, corner: DigitSet) -> (&'static str, Range<usize>) {
    let across = notes_across(size);
    let down = size.div_ceil(across);
    let middle = down / 2 * across..down.div_ceil(2) * across;
    if middle.is_empty() || corner.iter().any(|digit| middle.contains(&digit.index())) {
        ("corner taller", middle.end..middle.end)
    } else {
        ("corner", middle)
    }
}

/// The line cannot wrap, so `board.css` shrinks it to fit so many characters.
fn line_class(symbols: &Symbols, centre: DigitSet) -> &'static str {
    match speech::digits(symbols, centre, "").chars().count() {
        ..=4 => "centre fits-4",
        5..=6 => "centre fits-6",
        7..=9 => "centre fits-9",
        10..=16 => "centre fits-16",
        _ => "centre fits-41",
    }
}
