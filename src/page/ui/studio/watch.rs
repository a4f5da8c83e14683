//! The solver view, with its transport.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::{PuzzleProps, board, diagrams};
use crate::model::grid::{Position, Puzzle};
use crate::model::message::{Message, msg};
use crate::model::protocol::Request;
use crate::model::trace::Trace;
use crate::page::platform::engine::Engine;
use crate::page::platform::focus;
use crate::page::studio::replay::{Frame, Replay};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, group, note, switch, text};

/// Events a second.
const SPEEDS: [u32; 4] = [1, 3, 10, 30];
/// It has several solutions, since reduction alone finishes any 4×4 that has one.
const SMALL_SAMPLE: &str = "1.3..4..2.......";
const SAMPLES: [(Message, &str); 2] = [
    (msg::label_try_a_4_4(), SMALL_SAMPLE),
    (msg::label_try_hard_9_9(), "6.52..4....41......71.64...5.67......3.....4......25.7...52.16......69....9..82.5"),
];

#[derive(Clone)]
pub enum WatchEvent {
    GoTo(usize),
    Tick,
    /// With the index of a speed, or none to pause.
    Run(Option<usize>),
    Speed,
    FlipReduction,
    Replied(Option<Box<Trace>>),
}

pub struct Watch {
    puzzle: Puzzle,
    reduces: bool,
    replay: Result<Replay, Message>,
    at: usize,
    speed: usize,
    clock: Option<Interval>,
    engine: Engine,
}

impl Watch {
    fn ask(&mut self) {
        self.replay = Err(msg::label_solving());
        self.at = 0;
        self.clock = None;
        self.engine.interrupt();
        self.engine.send(&Request::Trace(Position::start(self.puzzle.clone()), self.reduces));
    }

    fn transport(&self, replay: &Replay, send: &Callback<WatchEvent>) -> Html {
        let (at, last, is_running) = (self.at, replay.frames.len() - 1, self.clock.is_some());
        let run = button(if is_running { msg::watch_pause() } else { msg::watch_play() })
            .class("primary")
            .icon(if is_running { icons::PAUSE } else { icons::PLAY });
        let controls = vec![
            button(msg::label_back())
                .class("bare")
                .icon(icons::BACK)
                .enabled(at > 0)
                .sends(send, WatchEvent::GoTo(at.saturating_sub(1))),
            run.sends(send, WatchEvent::Run((!is_running).then_some(self.speed))),
            button(msg::label_step())
                .class("bare")
                .icon(icons::FORWARD)
                .enabled(at < last)
                .sends(send, WatchEvent::GoTo(at + 1)),
            button(msg::watch_speed(SPEEDS[self.speed])).sends(send, WatchEvent::Speed),
        ];
        let phase = |name: Message, start: Frame| {
            let first = replay.frames.iter().position(|&frame| frame == start);
            let is_now = std::mem::discriminant(&replay.frames[at]) == std::mem::discriminant(&start);
            button(name).pressed(is_now).enabled(first.is_some()).sends(send, WatchEvent::GoTo(first.unwrap_or(0)))
        };
        let phases = vec![
            phase(msg::label_validator(), Frame::Validating(0)),
            phase(msg::label_reduction(), Frame::Reducing(0)),
            phase(msg::label_algorithm_x(), Frame::Searching(0)),
            phase(msg::label_verdict(), Frame::End),
        ];
        let oninput = send.reform(|_| WatchEvent::GoTo(focus::value_of("moment").parse().unwrap_or(0)));
        let (max, value) = (last.to_string(), at.to_string());
        let slider =
            html!(<input id="moment" type="range" aria-label={msg::label_event().text()} {max} {value} {oninput} />);
        div(
            "transport",
            vec![
                group(msg::label_phase(), "segments", phases),
                group(msg::label_playback(), "chips", controls),
                slider,
            ],
        )
    }
}

impl Component for Watch {
    type Message = WatchEvent;
    type Properties = PuzzleProps;

    fn create(context: &Context<Self>) -> Self {
        let puzzle =
            context.props().puzzle.clone().unwrap_or_else(|| SMALL_SAMPLE.parse().expect("it is a puzzle line"));
        let engine = Engine::for_files(context.link().callback(WatchEvent::Replied));
        let mut watch =
            Self { reduces: true, puzzle, replay: Err(Message::EMPTY), at: 0, speed: 1, clock: None, engine };
        watch.ask();
        watch
    }

    fn update(&mut self, context: &Context<Self>, event: WatchEvent) -> bool {
        let last = self.replay.as_ref().map_or(0, |replay| replay.frames.len() - 1);
        match event {
            WatchEvent::GoTo(at) => {
                self.at = at.min(last);
                self.clock = None;
            }
            WatchEvent::Tick if self.at < last => self.at += 1,
            WatchEvent::Tick => self.clock = None,
            WatchEvent::Run(speed) => {
                let link = context.link().clone();
                self.at = if speed.is_some() && self.at == last { 0 } else { self.at };
                self.clock =
                    speed.map(|speed| Interval::new(1000 / SPEEDS[speed], move || link.send_message(WatchEvent::Tick)));
            }
            WatchEvent::Speed => {
                self.speed = (self.speed + 1) % SPEEDS.len();
                context.link().send_message(WatchEvent::Run(self.clock.is_some().then_some(self.speed)));
            }
            WatchEvent::FlipReduction => {
                self.reduces ^= true;
                self.ask();
            }
            WatchEvent::Replied(reply) => {
                self.replay = match reply {
                    Some(trace) => Ok(Replay::new(self.puzzle.clone(), *trace)),
                    None => Err(msg::engine_failed()),
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|it| it);
        let player = match &self.replay {
            Err(words) => note(words.clone()),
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
            msg::label_reduce_first(),
            msg::watch_without_reduction(),
            self.reduces,
            &send,
            WatchEvent::FlipReduction,
        );
        div("watch stack", vec![player, div("footing stack", vec![reduction, div("chips", samples.to_vec())])])
    }
}
