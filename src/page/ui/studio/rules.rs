//! The introduction to the rules.

use gloo::events::EventListener;
use yew::prelude::*;

use super::{board, on_keys, split, status};
use crate::model::grid::{Geometry, Puzzle};
use crate::model::message::msg;
use crate::page::session::{Action, Edit};
use crate::page::studio::introduction::Introduction;
use crate::page::ui::pad::plain_pad;
use crate::page::ui::widgets::{button, div};

pub struct RulesScreen {
    introduction: Introduction,
    blank: Puzzle,
    _keys: EventListener,
}

impl Component for RulesScreen {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let blank = Puzzle::blank(Geometry::classic(4).expect("4×4 has boxes"));
        let wanted = |action, _: &str| {
            matches!(action, Action::Select(_) | Action::Edit(Edit::Enter(..) | Edit::Erase)).then_some(action)
        };
        Self {
            introduction: Introduction::default(),
            _keys: on_keys(&blank, context.link().callback(|it| it), wanted),
            blank,
        }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Select(select) => self.introduction.select(select),
            Action::Press(digit) | Action::Edit(Edit::Enter(digit, _)) => self.introduction.enter(Some(digit)),
            _ => self.introduction.enter(None),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|it| it);
        let controls = match self.introduction.is_done() {
            true => div(
                "tiles",
                vec![
                    button(msg::label_play()).class("primary").links("./".into()),
                    button(msg::label_learn_techniques()).links("#learn".into()),
                ],
            ),
            false => plain_pad(&self.blank, &send, Action::Press),
        };
        let words = div("lead", vec![status(self.introduction.text())]);
        div(
            "small",
            vec![split(board(self.introduction.picture(), send.reform(Action::Select)), vec![words, controls])],
        )
    }
}
