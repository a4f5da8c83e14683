//! The picture, with four corners to put on the grid by dragging, tapping or the arrow keys.

use yew::prelude::*;

use crate::model::message::msg;
use crate::model::scanning::Corners;
use crate::page::platform::events::shares_under;
use crate::page::ui::element::{element, fragment};
use crate::page::ui::widgets::{button, div};

/// An arrow key moves a corner by this share of the picture.
const NUDGE: f32 = 0.01;

#[derive(PartialEq, Properties)]
pub struct CornerProps {
    pub address: String,
    pub size: [u32; 2],
    pub corners: Corners,
    pub on_done: Callback<Corners>,
}

pub enum Handling {
    Pointer(PointerEvent),
    Key(usize, KeyboardEvent),
}

pub struct CornerPicker {
    corners: Corners,
    held: usize,
    photo: NodeRef,
}

impl Component for CornerPicker {
    type Message = Handling;
    type Properties = CornerProps;

    fn create(context: &Context<Self>) -> Self {
        Self { corners: context.props().corners, held: 0, photo: NodeRef::default() }
    }

    fn update(&mut self, _: &Context<Self>, handling: Handling) -> bool {
        let place = match handling {
            Handling::Pointer(event) => {
                let Some([x, y]) = shares_under(&event, &self.photo).filter(|_| event.buttons() == 1) else {
                    return false;
                };
                let distance =
                    |at: usize| ((self.corners[at][0] - x).abs() + (self.corners[at][1] - y).abs()).to_bits();
                if event.type_() == "pointerdown" {
                    self.held = (0..4).min_by_key(|&at| distance(at)).unwrap_or(0);
                }
                [x, y]
            }
            Handling::Key(at, event) => {
                let [x, y] = self.corners[at];
                self.held = at;
                match event.key().as_str() {
                    "ArrowLeft" => [x - NUDGE, y],
                    "ArrowRight" => [x + NUDGE, y],
                    "ArrowUp" => [x, y - NUDGE],
                    "ArrowDown" => [x, y + NUDGE],
                    _ => return false,
                }
            }
        };
        self.corners[self.held] = place.map(|share| share.clamp(0.0, 1.0));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (CornerProps { address, size: [width, height], on_done, .. }, link) = (context.props(), context.link());
        let places = self.corners.map(|[x, y]| [(x * *width as f32) as i32, (y * *height as f32) as i32]);
        let outline: String = places.iter().map(|[x, y]| format!("{x},{y} ")).collect();
        let handle = |(at, [x, y]): (usize, [i32; 2])| {
            let (d, name) = (format!("M{x} {y}h0"), msg::scan_corner(at + 1).text());
            let onkeydown = link.callback(move |event| Handling::Key(at, event));
            html!(<path class="handle" {d} tabindex="0" role="button" aria-label={name} {onkeydown} />)
        };
        let photo = element("image", "").bound_to(&self.photo).with_text("href", address.clone());
        let photo = photo.with_number("width", *width as i32).with_number("height", *height as i32).empty();
        let mut parts = vec![photo, element("polygon", "").with_text("points", outline).empty()];
        parts.extend(places.into_iter().enumerate().map(handle));
        let (onpointerdown, onpointermove) = (link.callback(Handling::Pointer), link.callback(Handling::Pointer));
        let (frame, name) = (format!("0 0 {width} {height}"), msg::scan_photo().text());
        let sheet = html!(<svg viewBox={frame} role="group" aria-label={name} {onpointerdown} {onpointermove}>{fragment(parts)}</svg>);
        fragment(vec![
            div("photo", vec![sheet]),
            button(msg::scan_read_corners()).class("primary").sends(on_done, self.corners),
        ])
    }
}
