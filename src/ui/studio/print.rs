//! One puzzle large, or a sheet of several, with the solutions on a page of their own.

use std::rc::Rc;

use yew::prelude::*;

use super::{Subject, status, store};
use crate::game::picture::Picture;
use crate::game::settings::Settings;
use crate::grid::Position;
use crate::platform::engine::Engine;
use crate::platform::page;
use crate::protocol::Reply;
use crate::step::Grade;
use crate::studio::printout::{Item, Printout};
use crate::ui::board::Board;
use crate::ui::icons;
use crate::ui::widgets::{button, div, group, note, switch, tag, text, when};

#[derive(Clone)]
pub enum Message {
    Make(Grade, usize),
    FlipSolutions,
    Replied(Option<Box<Reply>>),
}

pub struct Print {
    printout: Printout,
    settings: Settings,
    count: usize,
    has_solutions: bool,
    engine: Engine,
}

impl Component for Print {
    type Message = Message;
    type Properties = Subject;

    fn create(context: &Context<Self>) -> Self {
        let (settings, is_sheet) = (store().settings(), context.props().puzzle.is_none());
        context.link().send_message(Message::Make(settings.grade, if is_sheet { 6 } else { 1 }));
        let engine = Engine::new(context.link().callback(Message::Replied));
        Self { printout: Printout::default(), settings, count: 0, has_solutions: is_sheet, engine }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let mut request = None;
        match message {
            Message::Make(grade, count) => {
                self.engine.interrupt();
                (self.settings.grade, self.count) = (grade, count);
                let fresh = || Printout::fresh((0..count).map(|_| self.settings.recipe(page::seed())).collect());
                (self.printout, request) = context.props().puzzle.clone().map_or_else(fresh, Printout::of);
            }
            Message::FlipSolutions => self.has_solutions ^= true,
            Message::Replied(reply) => request = self.printout.take(reply.map(|reply| *reply)),
        }
        request.iter().for_each(|request| self.engine.send(request));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (send, Self { printout, settings, count, .. }) = (context.link().callback(|it| it), self);
        let grade = |grade: Grade| {
            button(grade.name()).pressed(settings.grade == grade).sends(&send, Message::Make(grade, *count))
        };
        let number = |number: usize| {
            button(format!("{number} a page"))
                .pressed(*count == number)
                .sends(&send, Message::Make(settings.grade, number))
        };
        let choices = vec![
            group("Grade", "chips", Grade::OFFERED.map(grade).to_vec()),
            group("How many", "chips", [1, 4, 6].map(number).to_vec()),
            note(format!("They are {}, as chosen under New game.", settings.kind().name())),
        ];
        let controls = vec![
            when(context.props().puzzle.is_none(), div("stack", choices)),
            switch("Solutions, on a page of their own", "", self.has_solutions, &send, Message::FlipSolutions),
            status(if printout.is_ready { printout.fault.clone() } else { "Making the puzzles…".into() }),
            button("Print")
                .class("primary")
                .icon(icons::PRINT)
                .enabled(printout.is_ready)
                .on(Callback::from(|_| page::print())),
        ];
        let sheet = |heading: &'static str, shown: fn(&Item) -> Option<&Position>| {
            let figure = |(number, item): (usize, &Item)| {
                let board = html!(<Board picture={Rc::new(Picture::of(shown(item)?))} on_select={Callback::noop()} />);
                let caption = if *count > 1 { format!("{number}. {}", item.grade) } else { item.grade.into() };
                Some(tag("figure", "", vec![text("figcaption", "", caption), board]))
            };
            let figures =
                div(if *count > 1 { "several" } else { "" }, (1..).zip(&printout.items).filter_map(figure).collect());
            html!(<section class="paper" inert=true>{text("h2", "brand", heading)}{figures}</section>)
        };
        let has_solutions = self.has_solutions && printout.items.iter().any(|item| item.solution.is_some());
        let solutions = when(has_solutions, sheet("Solutions", |item| item.solution.as_ref()));
        div(
            "printing",
            vec![div("stack screen-only", controls), sheet("Ninefold", |item| Some(&item.start)), solutions],
        )
    }
}
