//! One puzzle large, or a sheet of several, with the solutions on a page of their own.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::{status, store};
use crate::model::grid::Position;
use crate::model::protocol::Reply;
use crate::model::step::Grade;
use crate::page::game::pairs::Pairs;
use crate::page::game::picture::Picture;
use crate::page::game::settings::Settings;
use crate::page::platform::engine::Engine;
use crate::page::platform::{events, page};
use crate::page::studio::printout::Printout;
use crate::page::studio::sheet::{COUNTS, MOST, Sheet};
use crate::page::ui::board::Board;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, group, note, switch, tag, text, when};

/// The store's key for the last sheet of new puzzles that went to a printer, and the name of its one pair.
const PRINTED: &str = "printed";
const ADDRESS: &str = "address";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Sheet,
}

#[derive(Clone)]
pub enum Message {
    Make(Grade, usize),
    FlipSolutions,
    Printing,
    Replied(Option<Box<Reply>>),
}

pub struct Print {
    printout: Printout,
    settings: Settings,
    count: usize,
    engine: Engine,
    _printing: EventListener,
}

impl Print {
    fn ask(&mut self) {
        if let Some(request) = self.printout.request() {
            self.engine.send(&request);
        }
    }

    fn make(&mut self, has_solutions: bool) {
        let recipes = (0..self.count).map(|_| self.settings.recipe(page::seed())).collect();
        self.printout = Printout::new(Sheet { puzzles: Vec::new(), has_solutions }, recipes);
        self.engine.interrupt();
    }

    fn address_with_solutions(&self) -> String {
        Sheet { has_solutions: true, ..self.printout.sheet.clone() }.address()
    }

    fn last_printed(&self) -> Option<Html> {
        let address = store().pairs(PRINTED).get(ADDRESS)?.to_owned();
        let link = button("The sheet that you printed last, with its solutions").class("link");
        (address != self.address_with_solutions()).then(|| div("chips", vec![link.links(format!("#{address}"))]))
    }

    /// `boards` has a position, or a gap, for each of the sheet's puzzles.
    fn paper(&self, heading: &'static str, boards: &[Option<Position>]) -> Html {
        let mut figures = Vec::new();
        for (number, (position, (_, grade))) in (1..).zip(boards.iter().zip(&self.printout.sheet.puzzles)) {
            let Some(position) = position else { continue };
            let grade = grade.map(Grade::name).unwrap_or_default().text();
            let caption = if self.count > 1 { format!("{number}. {grade}") } else { grade.into() };
            let board = html!(<Board picture={Rc::new(Picture::of(position))} on_select={Callback::noop()} />);
            figures.push(tag("figure", "", vec![text("figcaption", "", caption), board]));
        }
        let figures = div(if self.count > 1 { "several" } else { "" }, figures);
        html!(<section class="paper" inert=true>{text("h2", "brand", heading)}{figures}</section>)
    }
}

impl Component for Print {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (sheet, link) = (context.props().sheet.clone(), context.link());
        let mut settings = store().settings();
        settings.grade = sheet.puzzles.first().and_then(|(_, grade)| *grade).unwrap_or(settings.grade);
        let mut print = Self {
            count: sheet.puzzles.len(),
            printout: Printout::new(sheet, Vec::new()),
            settings,
            engine: Engine::new(link.callback(Message::Replied)),
            _printing: events::on("beforeprint", link.callback(|()| Message::Printing)),
        };
        if print.count == 0 {
            print.count = MOST;
            print.make(true);
        }
        print.ask();
        print
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Make(grade, count) => {
                (self.settings.grade, self.count) = (grade, count);
                self.make(self.printout.sheet.has_solutions);
                self.ask();
            }
            Message::FlipSolutions => self.printout.sheet.has_solutions ^= true,
            Message::Printing if self.printout.sheet.is_own() || self.printout.sheet.puzzles.is_empty() => {}
            Message::Printing => {
                let mut pairs = Pairs::default();
                pairs.set(ADDRESS, &self.address_with_solutions());
                store().set_pairs(PRINTED, &pairs);
            }
            Message::Replied(reply) => {
                self.printout.take(reply.map(|reply| *reply));
                self.ask();
            }
        }
        // The address holds the puzzles themselves, since a seed makes others in another release.
        if self.printout.is_ready() {
            page::set_address(&self.printout.sheet.address());
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (send, Self { printout, settings, count, .. }) = (context.link().callback(|it| it), self);
        let grade = |grade: Grade| {
            button(grade.name().text()).pressed(settings.grade == grade).sends(&send, Message::Make(grade, *count))
        };
        let number = |number: usize| {
            button(format!("{number} a page"))
                .pressed(*count == number)
                .sends(&send, Message::Make(settings.grade, number))
        };
        let choices = vec![
            group("Grade", "chips", Grade::OFFERED.map(grade).to_vec()),
            group("How many", "chips", COUNTS.map(number).to_vec()),
            note(format!("New ones are {}, as chosen under New game.", settings.kind().name())),
            self.last_printed().unwrap_or_default(),
        ];
        let controls = vec![
            when(!printout.sheet.is_own(), div("stack", choices)),
            switch(
                "Solutions, on a page of their own",
                "",
                printout.sheet.has_solutions,
                &send,
                Message::FlipSolutions,
            ),
            status(if printout.is_ready() { printout.fault.clone() } else { "Making the puzzles…".into() }),
            button("Print")
                .class("primary")
                .icon(icons::PRINT)
                .enabled(printout.is_ready())
                .on(Callback::from(|_| page::print())),
        ];
        let starts: Vec<_> = printout.sheet.puzzles.iter().map(|(it, _)| Some(Position::start(it.clone()))).collect();
        let has_solutions = printout.sheet.has_solutions && printout.solutions.iter().any(Option::is_some);
        let solutions = when(has_solutions, self.paper("Solutions", &printout.solutions));
        div("printing", vec![div("stack screen-only", controls), self.paper("Ninefold", &starts), solutions])
    }
}
