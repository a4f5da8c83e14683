//! One cell. It is drawn again only when its face changes.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use crate::game::picture::Face;
use crate::game::{Select, speech, tint_of};
use crate::grid::{Cell, Digit, DigitSet, Geometry, Symbols};
use crate::platform::focus;
use crate::ui::widgets::{div, text, truth};

#[derive(Properties)]
pub struct Props {
    pub geometry: Arc<Geometry>,
    pub symbols: Rc<Symbols>,
    pub cell: Cell,
    pub face: Face,
    pub is_cursor: bool,
    pub on_select: Callback<Select>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (&self.face, self.cell, self.is_cursor, &self.symbols)
            == (&other.face, other.cell, other.is_cursor, &other.symbols)
            && Arc::ptr_eq(&self.geometry, &other.geometry)
    }
}

pub struct Square;

impl Component for Square {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        context.props().on_select.emit(Select::Focus(context.props().cell));
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { geometry, symbols, cell, face, is_cursor, .. } = context.props();
        let value = face.value.map(|digit| symbols.show(digit));
        let light = ["", "peer", "twin", "place", "hinted"][face.light as usize];
        html! {
            <div
                role="gridcell"
                class={classes!(light, face.wrong.then_some("wrong"), face.colour.map(|colour| colour.name()))}
                tabindex={if *is_cursor { "0" } else { "-1" }}
                aria-label={speech::cell(geometry, symbols, *cell, face)}
                aria-selected={truth(face.selected)}
                aria-readonly={face.given.then_some("true")}
                aria-invalid={face.invalid.then_some("true")}
                data-value={value.clone().unwrap_or_default()}
                data-notes={speech::digits(symbols, face.notes(), "")}
                data-conflict={face.clashes.contains(&true).then(|| face.clash_kinds().join(" "))}
                onfocus={context.link().batch_callback(|_| (!focus::is_following_cursor()).then_some(()))}
            >
                {value.map_or_else(|| notes(geometry, symbols, face), |value| text("span", "value", value))}
            </div>
        }
    }
}

fn notes(geometry: &Geometry, symbols: &Symbols, face: &Face) -> Html {
    let note = |digit: Digit, shown: DigitSet| {
        let lit = if face.lit_note == Some(digit) { "lit" } else { "" };
        match shown.contains(digit) {
            true => text("span", tint_of(&face.tints, digit).map_or(lit, |colour| colour.name()), symbols.show(digit)),
            false => text("span", "", ""),
        }
    };
    let corner = face.corner - face.marked;
    let crowding = if face.centre.len() > 4 { "centre crowded" } else { "centre" };
    let layers = [("corner", corner, geometry.digits()), (crowding, face.centre, face.centre)];
    let layers = layers.into_iter().filter(|layer| !layer.1.is_empty());
    layers.map(|(class, shown, slots)| div(class, slots.iter().map(|digit| note(digit, shown)).collect())).collect()
}
