//! The board: a grid of cells for the eye, the finger and the screen reader, under one SVG overlay.

mod arrow;
mod cell;
mod lines;
mod overlay;
pub mod rules;
mod sketch;
mod slots;

use std::rc::Rc;
use std::sync::Arc;

use cell::CellView;
use slots::{Slots, distance};
use yew::html::{onclick, onpointerdown, onpointermove, onpointerup};
use yew::prelude::*;

use crate::model::grid::outlines::SIDE;
use crate::model::grid::{Cell, DigitSet, Geometry};
use crate::model::message::{Message, msg};
use crate::model::rule::Layer;
use crate::page::IS_FULL;
use crate::page::game::picture::Picture;
use crate::page::game::{Select, Spot, Sweep};
use crate::page::platform::events::{cell_under, point_under};
use crate::page::platform::focus;
use crate::page::platform::taps::DOUBLE_TAP_MS;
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

pub enum Pointer {
    Down(PointerEvent),
    Move(PointerEvent),
    Click(MouseEvent),
    /// These two count in the margin too.
    Land(PointerEvent),
    Lift(PointerEvent),
}

#[derive(Default)]
pub struct Board {
    grid: NodeRef,
    /// Drawn once for each geometry.
    lines: Html,
    sums: Html,
    beneath: Html,
    cursor: Cell,
    is_dragging: bool,
    /// A touch on a board that pans is a tap only if it ends in a click.
    awaits_click: bool,
    /// Where the pointer went down. A drag ends elsewhere, and is no tap.
    pressed: Option<Cell>,
    /// The last tap's cell, with the notes that it showed, and its time. Browsers count clicks too loosely, or not at all.
    last_tap: Option<((Cell, DigitSet), f64)>,
    landed: Option<Spot>,
}

impl Board {
    fn draw_lines(&mut self, geometry: &Geometry) {
        (self.lines, self.sums) = (lines::lines(geometry), lines::sums(geometry));
        if IS_FULL {
            self.beneath = rules::layer(geometry, Layer::Under);
        }
    }

    fn spot(&self, picture: &Picture, event: &MouseEvent) -> Option<Spot> {
        let (geometry, slots) = (&picture.geometry, Slots::new(&picture.geometry));
        let point = point_under(event, &self.grid, SIDE * geometry.size() as i32)?;
        let cell = cell_under(event, &self.grid, geometry.size()).map(|(row, column, _)| geometry.cell_at(row, column));
        let nearest = |cell: Cell| {
            picture.digits_in(cell).iter().min_by_key(|&it| distance(slots.centre(cell.holding(it)), point))
        };
        Some(Spot { point, cell, digit: cell.and_then(nearest) })
    }

    fn follow_sweep(&mut self, props: &BoardProps, event: &PointerEvent, is_down: bool) {
        let spot = self.spot(&props.picture, event).filter(|_| event.button() == 0 && event.is_primary());
        if is_down {
            self.landed = spot;
        } else if let (Some(from), Some(to), Some(on_sweep)) = (self.landed.take(), spot, &props.on_sweep) {
            on_sweep.emit(Sweep { from, to });
        }
    }

    fn is_double_tap(&mut self, cell: Cell, notes: DigitSet, time: f64) -> bool {
        let last = self.last_tap.take();
        if self.pressed.take() != Some(cell) {
            return false;
        }
        self.last_tap = Some(((cell, notes), time));
        last.is_some_and(|(tapped, then)| tapped == (cell, notes) && time - then < DOUBLE_TAP_MS)
    }
}

impl Component for Board {
    type Message = Pointer;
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

    fn update(&mut self, context: &Context<Self>, pointer: Pointer) -> bool {
        let BoardProps { picture, on_select, zoom, .. } = context.props();
        let event: &MouseEvent = match &pointer {
            Pointer::Down(event) | Pointer::Move(event) => event,
            Pointer::Click(event) => event,
            Pointer::Land(event) | Pointer::Lift(event) => {
                if IS_FULL {
                    self.follow_sweep(context.props(), event, matches!(pointer, Pointer::Land(_)));
                }
                return false;
            }
        };
        let Some((row, column, is_central)) = cell_under(event, &self.grid, picture.geometry.size()) else {
            return false;
        };
        let cell = picture.geometry.cell_at(row, column);
        let extends = event.ctrl_key() || event.meta_key() || event.shift_key();
        let select = match &pointer {
            Pointer::Down(event) => {
                self.pressed = (!extends).then_some(cell);
                self.awaits_click = *zoom > 1 && event.pointer_type() == "touch";
                self.is_dragging = event.button() == 0 && !self.awaits_click;
                self.is_dragging.then_some(if extends { Select::Toggle(cell) } else { Select::Tap(cell) })
            }
            Pointer::Move(event) => {
                self.is_dragging &= event.buttons() == 1;
                // Corners do not count, so a diagonal drag takes only the diagonal.
                (self.is_dragging && is_central && cell != picture.cursor).then_some(Select::Drag(cell))
            }
            Pointer::Click(event) => match self.is_double_tap(cell, picture.face(cell).notes(), event.time_stamp()) {
                true => Some(Select::DoubleTap(cell)),
                false => self.awaits_click.then_some(Select::Tap(cell)),
            },
            Pointer::Land(_) | Pointer::Lift(_) => None,
        };
        if let Some(select) = select {
            on_select.emit(select);
        }
        false
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let cursor = context.props().picture.cursor;
        if std::mem::replace(&mut self.cursor, cursor) != cursor && focus::is_within("[role=grid]") {
            focus::move_to_board();
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (BoardProps { picture, on_select, zoom, .. }, link) = (context.props(), context.link());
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
            .bound_to(&self.grid)
            .with("role", "grid")
            .named(context.props().name.clone())
            .with("aria-multiselectable", "true")
            .listening(vec![
                Some(Rc::new(onpointerdown::Wrapper::new(link.callback(Pointer::Down)))),
                Some(Rc::new(onpointermove::Wrapper::new(link.callback(Pointer::Move)))),
                Some(Rc::new(onclick::Wrapper::new(link.callback(Pointer::Click)))),
            ])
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
        if IS_FULL {
            viewport = viewport.listening(vec![
                Some(Rc::new(onpointerdown::Wrapper::new(link.callback(Pointer::Land)))),
                Some(Rc::new(onpointerup::Wrapper::new(link.callback(Pointer::Lift)))),
            ]);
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
