//! The board: a grid of cells for the eye, the finger and the screen reader, under one SVG overlay.

mod cell;
mod lines;
mod overlay;

use std::rc::Rc;

use cell::CellView;
use yew::prelude::*;

use crate::model::grid::outlines::SIDE;
use crate::model::grid::{Cell, DigitSet, House};
use crate::model::message::msg;
use crate::page::game::Select;
use crate::page::game::picture::Picture;
use crate::page::platform::events::cell_under;
use crate::page::platform::focus;
use crate::page::platform::taps::DOUBLE_TAP_MS;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub picture: Rc<Picture>,
    pub on_select: Callback<Select>,
    /// A zoomed board pans under the finger, so dragging does not select.
    #[prop_or(1)]
    pub zoom: usize,
}

pub enum Pointer {
    Down(PointerEvent),
    Move(PointerEvent),
    Click(MouseEvent),
}

#[derive(Default)]
pub struct Board {
    grid: NodeRef,
    cursor: Cell,
    is_dragging: bool,
    /// A touch on a board that pans is a tap only if it ends in a click.
    awaits_click: bool,
    /// Where the pointer went down. A drag ends elsewhere, and is no tap.
    pressed: Option<Cell>,
    /// The last tap's cell, with the notes that it showed, and its time. Browsers count clicks too loosely, or not at all.
    last_tap: Option<((Cell, DigitSet), f64)>,
}

impl Board {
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

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, pointer: Pointer) -> bool {
        let BoardProps { picture, on_select, zoom, .. } = context.props();
        let event: &MouseEvent = match &pointer {
            Pointer::Down(event) | Pointer::Move(event) => event,
            Pointer::Click(event) => event,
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
        let (BoardProps { picture, on_select, zoom }, link) = (context.props(), context.link());
        let geometry = &picture.geometry;
        let square = |cell| {
            let (geometry, symbols, face) = (geometry.clone(), picture.symbols.clone(), picture.face(cell).clone());
            let (is_cursor, on_select) = (cell == picture.cursor, on_select.clone());
            html!(<CellView {geometry} {symbols} {cell} {face} {is_cursor} {on_select} />)
        };
        let row = |row: &House| html!(<div role="row">{row.cells.iter().copied().map(square).collect::<Html>()}</div>);
        let class = if geometry.cages().is_empty() { "board" } else { "board caged" };
        let side = SIDE * geometry.size() as i32;
        html! {
            <div class="viewport" data-zoom={zoom.to_string()}>
                <div {class} data-size={geometry.size().to_string()} data-margin={geometry.needs_margin().then_some("")}>
                    <div
                        ref={&self.grid}
                        role="grid"
                        aria-label={msg::board_name().text()}
                        aria-multiselectable="true"
                        onpointerdown={link.callback(Pointer::Down)}
                        onpointermove={link.callback(Pointer::Move)}
                        onclick={link.callback(Pointer::Click)}
                    >
                        {geometry.houses()[..geometry.size()].iter().map(row).collect::<Html>()}
                    </div>
                    <svg class="overlay" viewBox={format!("0 0 {side} {side}")} aria-hidden="true">
                        <lines::Lines geometry={geometry.clone()} />
                        {overlay::drawing(picture)}
                    </svg>
                </div>
            </div>
        }
    }
}

#[inline(never)]
fn path(class: &'static str, d: String) -> Html {
    html!(<path {class} {d} />)
}

#[inline(never)]
fn lettering(class: &'static str, (x, y): (i32, i32), size: i32, text: String) -> Html {
    html!(<text {class} x={x.to_string()} y={y.to_string()} font-size={size.to_string()}>{text}</text>)
}
