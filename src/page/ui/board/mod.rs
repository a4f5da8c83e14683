//! The board: a grid of cells for the eye, the finger and the screen reader, under one SVG overlay.

mod arrow;
mod cell;
mod lines;
mod overlay;
mod pointer;
pub mod rules;
mod sketch;
mod slots;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use cell::CellView;
use pointer::{Phase, Pointer};
use yew::html::{onclick, onpointerdown, onpointermove, onpointerup};
use yew::prelude::*;
use yew::virtual_dom::Listener;

use crate::model::grid::outlines::SIDE;
use crate::model::grid::{Cell, Geometry};
use crate::model::message::{Message, msg};
use crate::model::rule::Layer;
use crate::page::IS_FULL;
use crate::page::game::picture::Picture;
use crate::page::game::{Select, Sweep};
use crate::page::platform::focus;
use crate::page::ui::element::{element, fragment};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub picture: Rc<Picture>,
    pub on_select: Callback<Select>,
    #[prop_or_default]
    pub on_sweep: Option<Callback<Sweep>>,
    /// A zoomed board pans under the finger, so dragging does not select.
    #[prop_or(1)]
    pub zoom: usize,
    /// What a screen reader calls it.
    #[prop_or(msg::board_name())]
    pub name: Message,
}

#[derive(Default)]
pub struct Board {
    /// Shared with the listeners. As a message to the board, a tap could be overtaken by the key that follows it.
    pointer: Rc<RefCell<Pointer>>,
    /// Drawn once for each geometry.
    lines: Html,
    sums: Html,
    beneath: Html,
    cursor: Cell,
}

impl Board {
    fn draw_lines(&mut self, geometry: &Geometry) {
        (self.lines, self.sums) = (lines::lines(geometry), lines::sums(geometry));
        if IS_FULL {
            self.beneath = rules::layer(geometry, Layer::Under);
        }
    }

    fn grid_listeners(&self, props: &BoardProps) -> Vec<Option<Rc<dyn Listener>>> {
        let (pointer, picture, zoom) = (self.pointer.clone(), props.picture.clone(), props.zoom);
        let on_select = props.on_select.clone();
        let on_phase = Callback::from(move |phase| {
            if let Some(select) = pointer.borrow_mut().select(&picture, zoom, &phase) {
                on_select.emit(select);
            }
        });
        vec![
            Some(Rc::new(onpointerdown::Wrapper::new(on_phase.reform(Phase::Down)))),
            Some(Rc::new(onpointermove::Wrapper::new(on_phase.reform(Phase::Move)))),
            Some(Rc::new(onclick::Wrapper::new(on_phase.reform(Phase::Click)))),
        ]
    }

    fn sweep_listeners(&self, picture: &Rc<Picture>, on_sweep: Callback<Sweep>) -> Vec<Option<Rc<dyn Listener>>> {
        let (pointer, shown) = (self.pointer.clone(), picture.clone());
        let land = move |event| pointer.borrow_mut().land(&shown, &event);
        let (pointer, shown) = (self.pointer.clone(), picture.clone());
        let lift = move |event| {
            if let Some(sweep) = pointer.borrow_mut().lift(&shown, &event) {
                on_sweep.emit(sweep);
            }
        };
        vec![
            Some(Rc::new(onpointerdown::Wrapper::new(land.into()))),
            Some(Rc::new(onpointerup::Wrapper::new(lift.into()))),
        ]
    }
}

impl Component for Board {
    type Message = ();
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        let mut board = Self::default();
        board.draw_lines(&context.props().picture.geometry);
        board
    }

    fn changed(&mut self, context: &Context<Self>, before: &BoardProps) -> bool {
        let geometry = &context.props().picture.geometry;
        if !Arc::ptr_eq(geometry, &before.picture.geometry) {
            self.draw_lines(geometry);
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let cursor = context.props().picture.cursor;
        if std::mem::replace(&mut self.cursor, cursor) != cursor && focus::is_within("[role=grid]") {
            focus::move_to_board();
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let BoardProps { picture, on_select, on_sweep, zoom, .. } = context.props();
        let geometry = &picture.geometry;
        let square = |cell| {
            let (geometry, symbols, face) = (geometry.clone(), picture.symbols.clone(), picture.face(cell).clone());
            let (is_cursor, on_select) = (cell == picture.cursor, on_select.clone());
            html!(<CellView {geometry} {symbols} {cell} {face} {is_cursor} {on_select} />)
        };
        let mut rows = Vec::new();
        for row in &geometry.houses()[..geometry.size()] {
            rows.push(element("div", "").with("role", "row").holding(row.cells.iter().copied().map(square).collect()));
        }
        let grid = element("div", "")
            .bound_to(&self.pointer.borrow().grid)
            .with("role", "grid")
            .named(context.props().name.clone())
            .with("aria-multiselectable", "true")
            .listening(self.grid_listeners(context.props()))
            .holding(rows);
        let side = SIDE * geometry.size() as i32;
        let [drawing, labels] = overlay::drawing(picture);
        let sheet = |class| {
            element("svg", class).with_text("viewBox", format!("0 0 {side} {side}")).with("aria-hidden", "true")
        };
        let (mut underlay, mut sketch) = Default::default();
        if IS_FULL {
            underlay =
                sheet("overlay underlay").holding(vec![self.beneath.clone(), rules::stressed(picture, Layer::Under)]);
            sketch = fragment(vec![rules::stressed(picture, Layer::Over), sketch::sketch(picture)]);
        }
        let overlay = sheet("overlay").holding(vec![self.lines.clone(), sketch, drawing, self.sums.clone(), labels]);
        let board = element("div", if geometry.cages().is_empty() { "board" } else { "board caged" })
            .with_number("data-size", geometry.size() as i32)
            .with_if(IS_FULL && geometry.needs_margin(), "data-margin", "")
            .holding(vec![grid, underlay, overlay]);
        let mut viewport = element("div", "viewport").with_number("data-zoom", *zoom as i32);
        if IS_FULL && let Some(on_sweep) = on_sweep {
            viewport = viewport.listening(self.sweep_listeners(picture, on_sweep.clone()));
        }
        viewport.around(board)
    }
}

#[inline(never)]
fn path(class: &'static str, d: String) -> Html {
    element("path", class).with_text("d", d).empty()
}

#[inline(never)]
fn lettering(class: &'static str, (x, y): (i32, i32), size: i32, text: String) -> Html {
    element("text", class).with_number("x", x).with_number("y", y).with_number("font-size", size).showing(text)
}
