//! The solver view, with its transport.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::{Subject, board, diagrams};
use crate::model::grid::{Position, Puzzle};
use crate::model::protocol::{Reply, Request};
use crate::page::platform::engine::Engine;
use crate::page::platform::focus;
use crate::page::studio::replay::{Frame, Replay};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, group, note, switch, text};

/// Events a second.
const SPEEDS: [u32; 4] = [1, 3, 10, 30];
/// The first has several solutions, since reduction alone finishes any 4×4 that has one.
const SAMPLES: [(&str, &str); 2] = [
    ("Try a 4×4", "1.3..4..2......."),
    ("Try a hard 9×9", "6.52..4....41......71.64...5.67......3.....4......25.7...52.16......69....9..82.5"),
];

#[derive(Clone)]
pub enum Message {
    GoTo(usize),
    Tick,
    /// With the index of a speed, or none to pause.
    Run(Option<usize>),
    Speed,
    FlipReduction,
    Replied(Option<Box<Reply>>),
}

pub struct Watch {
    puzzle: Puzzle,
    reduces: bool,
    replay: Result<Replay, &'static str>,
    at: usize,
    speed: usize,
    clock: Option<Interval>,
    engine: Engine,
}

impl Watch {
    fn ask(&mut self) {
        (self.replay, self.at, self.clock) = (Err("Solving…"), 0, None);
        self.engine.interrupt();
        self.engine.send(&Request::Trace(Position::start(self.puzzle.clone()), self.reduces));
    }

    fn transport(&self, replay: &Replay, send: &Callback<Message>) -> Html {
        let (at, last, is_running) = (self.at, replay.frames.len() - 1, self.clock.is_some());
        let run = button(if is_running { "Pause" } else { "Play" }).class("primary").icon(if is_running {
            icons::PAUSE
        } else {
            icons::PLAY
        });
        let controls = vec![
            button("Back")
                .class("bare")
                .icon(icons::BACK)
                .enabled(at > 0)
                .sends(send, Message::GoTo(at.saturating_sub(1))),
            run.sends(send, Message::Run((!is_running).then_some(self.speed))),
            button("Step").class("bare").icon(icons::FORWARD).enabled(at < last).sends(send, Message::GoTo(at + 1)),
            button(format!("Speed {}×", SPEEDS[self.speed])).sends(send, Message::Speed),
        ];
        let phase = |name: &'static str, start: Frame| {
            let first = replay.frames.iter().position(|&frame| frame == start);
            let is_now = std::mem::discriminant(&replay.frames[at]) == std::mem::discriminant(&start);
            button(name).pressed(is_now).enabled(first.is_some()).sends(send, Message::GoTo(first.unwrap_or(0)))
        };
        let phases = vec![
            phase("Validator", Frame::Validating(0)),
            phase("Reduction", Frame::Reducing(0)),
            phase("Algorithm X", Frame::Searching(0)),
            phase("Verdict", Frame::End),
        ];
        let oninput = send.reform(|_| Message::GoTo(focus::value_of("moment").parse().unwrap_or(0)));
        let (max, value) = (last.to_string(), at.to_string());
        let slider = html!(<input id="moment" type="range" aria-label="Event" {max} {value} {oninput} />);
        div("transport", vec![group("Phase", "segments", phases), group("Playback", "chips", controls), slider])
    }
}

impl Component for Watch {
    type Message = Message;
    type Properties = Subject;

    fn create(context: &Context<Self>) -> Self {
        let puzzle =
            context.props().puzzle.clone().unwrap_or_else(|| SAMPLES[0].1.parse().expect("it is a puzzle line"));
        let engine = Engine::new(context.link().callback(Message::Replied));
        let mut watch = Self { reduces: true, puzzle, replay: Err(""), at: 0, speed: 1, clock: None, engine };
        watch.ask();
        watch
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let last = self.replay.as_ref().map_or(0, |replay| replay.frames.len() - 1);
        match message {
            Message::GoTo(at) => (self.at, self.clock) = (at.min(last), None),
            Message::Tick if self.at < last => self.at += 1,
            Message::Tick => self.clock = None,
            Message::Run(speed) => {
                let link = context.link().clone();
                self.at = if speed.is_some() && self.at == last { 0 } else { self.at };
                self.clock =
                    speed.map(|speed| Interval::new(1000 / SPEEDS[speed], move || link.send_message(Message::Tick)));
            }
            Message::Speed => {
                self.speed = (self.speed + 1) % SPEEDS.len();
                context.link().send_message(Message::Run(self.clock.is_some().then_some(self.speed)));
            }
            Message::FlipReduction => {
                self.reduces ^= true;
                self.ask();
            }
            Message::Replied(reply) => {
                self.replay = match reply.map(|reply| *reply) {
                    Some(Reply::Traced(trace)) => Ok(Replay::new(self.puzzle.clone(), trace)),
                    _ => Err("The engine failed. Reload the page to try again."),
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|it| it);
        let player = match &self.replay {
            Err(words) => note(*words),
            Ok(replay) => {
                let frame = replay.frames[self.at];
                // While it plays, a screen reader would only fall behind.
                let live = if self.clock.is_some() { "off" } else { "polite" };
                let sentence = html!(<div class="lead" aria-live={live}>{text("p", "", replay.sentence(frame))}</div>);
                let panes = [div("stage", vec![board(replay.picture(frame), Callback::noop())])]
                    .into_iter()
                    .chain(diagrams::diagrams(replay, frame));
                div("stack", vec![self.transport(replay, &send), sentence, div("panes", panes.collect())])
            }
        };
        let samples = SAMPLES.map(|(label, line)| button(label).links(format!("#watch/p={line}")));
        let reduction = switch(
            "Reduce first",
            "Without it, Algorithm X does all the work",
            self.reduces,
            &send,
            Message::FlipReduction,
        );
        div("watch stack", vec![player, div("footing stack", vec![reduction, div("chips", samples.to_vec())])])
    }
}
