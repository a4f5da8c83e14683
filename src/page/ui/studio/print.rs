//! One puzzle large, or a sheet of several, with the solutions on a page of their own.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::{status, store};
use crate::model::grid::Position;
use crate::model::message::{Message, msg};
use crate::model::protocol::Reply;
use crate::model::step::Grade;
use crate::page::game::pairs::Pairs;
use crate::page::game::picture::Picture;
use crate::page::game::settings::Settings;
use crate::page::platform::engine::Engine;
use crate::page::platform::{events, page};
use crate::page::studio::print_sheet::{COUNTS, MOST, PrintSheet};
use crate::page::studio::printout::Printout;
use crate::page::ui::board::Board;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, group, note, switch, tag, text, when};

/// The store's key for the last sheet of new puzzles that went to a printer, and the name of its one pair.
const PRINTED: &str = "printed";
const ADDRESS: &str = "address";

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    pub sheet: PrintSheet,
}

#[derive(Clone)]
pub enum PrintEvent {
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
        self.printout = Printout::new(PrintSheet { puzzles: Vec::new(), has_solutions }, recipes);
        self.engine.interrupt();
    }

    fn address_with_solutions(&self) -> String {
        PrintSheet { has_solutions: true, ..self.printout.sheet.clone() }.address()
    }

    fn last_printed(&self) -> Option<Html> {
        let address = store().pairs(PRINTED).get(ADDRESS)?.to_owned();
        let link = button(msg::print_last_sheet()).class("link");
        (address != self.address_with_solutions()).then(|| div("chips", vec![link.links(format!("#{address}"))]))
    }

    /// `boards` has a position, or a gap, for each of the sheet's puzzles.
    fn paper(&self, heading: Message, boards: &[Option<Position>]) -> Html {
        let mut figures = Vec::new();
        for (number, (position, (_, grade))) in (1usize..).zip(boards.iter().zip(&self.printout.sheet.puzzles)) {
            let Some(position) = position else { continue };
            let grade = grade.map(Grade::name).unwrap_or_default();
            let caption = if self.count > 1 { msg::print_caption(number, grade) } else { grade };
            let board = html!(<Board picture={Rc::new(Picture::of(position))} on_select={Callback::noop()} />);
            figures.push(tag("figure", "", vec![text("figcaption", "", caption), board]));
        }
        let figures = div(if self.count > 1 { "several" } else { "" }, figures);
        html!(<section class="paper" inert=true>{text("h2", "brand", heading)}{self.rules()}{figures}</section>)
    }

    /// What the listed rules of the sheet's puzzles mean, each sentence once.
    fn rules(&self) -> Html {
        let mut sentences = Vec::new();
        for (_, meaning) in self.printout.sheet.puzzles.iter().flat_map(|(puzzle, _)| puzzle.geometry().meanings()) {
            if !sentences.contains(&meaning) {
                sentences.push(meaning);
            }
        }
        text("p", "rules-in-brief", sentences.into_iter().fold(Message::EMPTY, Message::then))
    }
}

impl Component for Print {
    type Message = PrintEvent;
    type Properties = PrintProps;

    fn create(context: &Context<Self>) -> Self {
        let (sheet, link) = (context.props().sheet.clone(), context.link());
        let mut settings = store().settings();
        settings.grade = sheet.puzzles.first().and_then(|(_, grade)| *grade).unwrap_or(settings.grade);
        let mut print = Self {
            count: sheet.puzzles.len(),
            printout: Printout::new(sheet, Vec::new()),
            settings,
            engine: Engine::new(link.callback(PrintEvent::Replied)),
            _printing: events::on("beforeprint", link.callback(|()| PrintEvent::Printing)),
        };
        if print.count == 0 {
            print.count = MOST;
            print.make(true);
        }
        print.ask();
        print
    }

    fn update(&mut self, _: &Context<Self>, event: PrintEvent) -> bool {
        match event {
            PrintEvent::Make(grade, count) => {
                self.settings.grade = grade;
                self.count = count;
                self.make(self.printout.sheet.has_solutions);
                self.ask();
            }
            PrintEvent::FlipSolutions => self.printout.sheet.has_solutions ^= true,
            PrintEvent::Printing if self.printout.sheet.is_own() || self.printout.sheet.puzzles.is_empty() => {}
            PrintEvent::Printing => {
                let mut pairs = Pairs::default();
                pairs.set(ADDRESS, &self.address_with_solutions());
                store().set_pairs(PRINTED, &pairs);
            }
            PrintEvent::Replied(reply) => {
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
        let grade = |&grade: &Grade| {
            button(grade.name())
                .pressed(settings.nearest_grade() == grade)
                .sends(&send, PrintEvent::Make(grade, *count))
        };
        let number = |number: usize| {
            button(msg::print_count(number))
                .pressed(*count == number)
                .sends(&send, PrintEvent::Make(settings.grade, number))
        };
        let choices = vec![
            group(msg::label_grade(), "chips", settings.grades().iter().map(grade).collect()),
            group(msg::label_how_many(), "chips", COUNTS.map(number).to_vec()),
            note(msg::print_kind(settings.kind().name())),
            self.last_printed().unwrap_or_default(),
        ];
        let controls = vec![
            when(!printout.sheet.is_own(), div("stack", choices)),
            switch(
                msg::print_with_solutions(),
                Message::EMPTY,
                printout.sheet.has_solutions,
                &send,
                PrintEvent::FlipSolutions,
            ),
            status(if printout.is_ready() { printout.fault.clone() } else { msg::label_making_the_puzzles() }),
            button(msg::label_print())
                .class("primary")
                .icon(icons::PRINT)
                .enabled(printout.is_ready())
                .on(Callback::from(|_| page::print())),
        ];
        let starts: Vec<_> = printout.sheet.puzzles.iter().map(|(it, _)| Some(Position::start(it.clone()))).collect();
        let has_solutions = printout.sheet.has_solutions && printout.solutions.iter().any(Option::is_some);
        let solutions = when(has_solutions, self.paper(msg::label_solutions(), &printout.solutions));
        div("printing", vec![div("stack screen-only", controls), self.paper(msg::label_ninefold(), &starts), solutions])
    }
}
